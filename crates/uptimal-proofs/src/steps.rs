//! The steps of a proof, and their bytes.
//!
//! A number takes seven bits of each of its bytes, lowest first, and the top bit says that more follow. A step starts
//! with one: its kind, plus eight times its first operand.

use uptimal_values::{Error, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Arithmetic, a bound or a count gives the claim.
    End,
    /// The proof of this goal has ended earlier.
    Known,
    /// She loses: for each of her moves in turn, a proof follows that the opponent then wins.
    All,
    /// She wins by the move at this place: a proof follows that the opponent then loses.
    Move(usize),
    /// The part at this place gives way to its value, which the checker finds by playing it out.
    Value(usize),
    /// The parts at these places are each other's negatives, and go.
    Cancel(usize, usize),
    /// The impartial part at this place gives way to this nimber. A proof that their sum is lost comes first.
    Nimber(usize, usize),
    /// Each position gives way to its independent parts.
    Split,
    /// The rest of this goal's proof splits every position that arises.
    ByParts,
    /// The rest of this goal's proof is on its one board, and counts moves.
    ByCounts,
}

impl Step {
    #[inline]
    pub fn write(self, bytes: &mut Vec<u8>) {
        let (kind, first, second) = match self {
            Step::End => (0, 0, None),
            Step::Known => (1, 0, None),
            Step::All => (2, 0, None),
            Step::Move(place) => (3, place, None),
            Step::Value(place) => (4, place, None),
            Step::Cancel(place, other) => (5, place, Some(other)),
            Step::Nimber(place, nimber) => (6, place, Some(nimber)),
            Step::Split => (7, 0, None),
            Step::ByParts => (7, 1, None),
            Step::ByCounts => (7, 2, None),
        };
        write_number(kind + 8 * first as u64, bytes);
        second.inspect(|&second| write_number(second as u64, bytes));
    }
}

#[inline]
pub fn write_number(mut number: u64, bytes: &mut Vec<u8>) {
    while number >= 0x80 {
        uptimal_values::limits::push(bytes, number as u8 | 0x80);
        number >>= 7;
    }
    uptimal_values::limits::push(bytes, number as u8);
}

/// Takes a number off the front of `bytes`, unless they end inside it or it has more than 63 bits.
#[inline]
pub fn read_number(bytes: &mut &[u8]) -> Option<u64> {
    let mut number = 0;
    for shift in (0..63).step_by(7) {
        let byte = *bytes.split_off_first()?;
        number |= u64::from(byte & 0x7f) << shift;
        if byte < 0x80 {
            return Some(number);
        }
    }
    None
}

/// The steps that are still to be read.
pub struct Steps<'a> {
    left: &'a [u8],
    count: u64,
}

impl<'a> Steps<'a> {
    pub fn new(bytes: &'a [u8]) -> Steps<'a> {
        Steps { left: bytes, count: 0 }
    }

    pub fn is_empty(&self) -> bool {
        self.left.is_empty()
    }

    /// How many have been read.
    pub fn count(&self) -> u64 {
        self.count
    }

    #[inline]
    pub fn read(&mut self) -> Result<Step> {
        self.count += 1;
        let code = self.number()?;
        Ok(match (code % 8, code / 8) {
            (0, 0) => Step::End,
            (1, 0) => Step::Known,
            (2, 0) => Step::All,
            (3, place) => Step::Move(place),
            (4, place) => Step::Value(place),
            (5, place) => Step::Cancel(place, self.number()?),
            (6, place) => Step::Nimber(place, self.number()?),
            (7, 0) => Step::Split,
            (7, 1) => Step::ByParts,
            (7, 2) => Step::ByCounts,
            _ => return Err(self.fault("is of no known kind")),
        })
    }

    #[inline]
    fn number(&mut self) -> Result<usize> {
        let number = read_number(&mut self.left).and_then(|number| number.try_into().ok());
        number.ok_or_else(|| self.fault("is missing, or cut short"))
    }

    /// What is wrong with the step that was read last.
    #[cold]
    pub fn fault(&self, cause: &str) -> Error {
        Error::invalid(format!("step {} {cause}", self.count))
    }
}
