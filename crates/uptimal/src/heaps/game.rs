//! Heap rulesets as values.

use super::code::Code;
use super::period::Periodicity;
use super::sequence::{MAX_HEAP, NimValues, RareHeaps, Sequence};
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::player::Player;
use crate::base::table::Table;
use crate::engine::evaluator::Evaluator;
use crate::form::Form;
use parking_lot::Mutex;
use std::fmt;
use std::sync::{Arc, LazyLock};

/// The most that a move of a subtraction game may take.
const MAX_SUBTRACTED: u64 = 1 << 32;

/// A game in which a move replaces one heap of counters by some smaller heaps.
///
/// ```
/// use uptimal::rulesets::HeapGame;
///
/// let dawson = HeapGame::octal("0.137")?;
/// assert_eq!(dawson.period(None)?.proved().map(|proved| proved.period), Some(34));
/// assert_eq!(dawson.position([1_000_000_000_000]).value().to_string(), "*5");
/// # Ok::<(), uptimal::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct HeapGame(Arc<Definition>);

#[derive(Debug, PartialEq, Eq, Hash)]
struct Definition {
    name: String,
    /// Left's moves and Right's.
    codes: [Code; 2],
    is_impartial: bool,
}

impl HeapGame {
    fn new(name: impl Into<String>, codes: [Code; 2]) -> HeapGame {
        HeapGame(Arc::new(Definition {
            name: name.into(),
            is_impartial: codes[0] == codes[1],
            codes,
        }))
    }

    fn impartial(name: impl Into<String>, code: Code) -> HeapGame {
        HeapGame::new(name, [code.clone(), code])
    }

    fn named(name: &str, code: &str) -> HeapGame {
        HeapGame::impartial(name, Code::parse(code).expect("a valid code"))
    }

    /// The game with this octal or hexadecimal code, such as `0.137`, `4.7`, `0.3F`, or `0.1(37)` with digits
    /// that repeat. Digit k says what may be left after taking k counters: bit 1 nothing, bit 2 one heap,
    /// bit 4 two heaps and bit 8 three.
    pub fn octal(code: &str) -> Result<HeapGame> {
        let code = Code::parse(code)?;
        Ok(HeapGame::impartial(format!("octal(\"{code}\")"), code))
    }

    /// Nim: take any number of counters.
    pub fn nim() -> HeapGame {
        HeapGame::named("nim", "0.(3)")
    }

    /// Lasker's Nim: take any number of counters, or split a heap in two.
    pub fn laskers_nim() -> HeapGame {
        HeapGame::named("laskers_nim", "4.(3)")
    }

    /// Kayles, 0.77: knock down one pin, or two that are neighbours.
    pub fn kayles() -> HeapGame {
        HeapGame::named("kayles", "0.77")
    }

    /// Dawson's chess, 0.137.
    pub fn dawsons_chess() -> HeapGame {
        HeapGame::named("dawsons_chess", "0.137")
    }

    /// Dawson's Kayles, 0.07: knock down two pins that are neighbours.
    pub fn dawsons_kayles() -> HeapGame {
        HeapGame::named("dawsons_kayles", "0.07")
    }

    /// Grundy's game: split a heap into two of different sizes.
    pub fn grundys_game() -> HeapGame {
        HeapGame::impartial("grundys_game", Code { unequal: true, ..Code::finite([(0, 4)]) })
    }

    /// The game in which a move takes one of these amounts.
    pub fn subtraction(amounts: &[u64]) -> Result<HeapGame> {
        let (code, amounts) = subtracting(amounts)?;
        Ok(HeapGame::impartial(format!("subtraction({amounts})"), code))
    }

    /// The game in which Left takes one of the amounts `left`, and Right one of `right`.
    pub fn partizan_subtraction(left: &[u64], right: &[u64]) -> Result<HeapGame> {
        let (left, right) = (subtracting(left)?, subtracting(right)?);
        Ok(HeapGame::new(
            format!("partizan_subtraction([{}], [{}])", left.1, right.1),
            [left.0, right.0],
        ))
    }

    /// The position with these heaps.
    pub fn position(&self, heaps: impl IntoIterator<Item = u64>) -> Form {
        match self.is_nim() {
            true => crate::rulesets::nim(heaps),
            false => Evaluator::shared(super::play::Rules(self.clone()))
                .form(heaps.into_iter().collect()),
        }
    }

    /// Whether this is Nim, whose heaps may also be larger than a word.
    pub fn is_nim(&self) -> bool {
        self.0.name == "nim"
    }

    /// Whether both players have the same moves.
    pub fn is_impartial(&self) -> bool {
        self.0.is_impartial
    }

    /// The nim values of heaps 0 to `last`, which is at most 2^36.
    pub fn nim_values(&self, last: u64) -> Result<NimValues> {
        if last > MAX_HEAP {
            return Err(Error::TooLarge(format!(
                "nim values up to heap {last} are too many: the limit is {MAX_HEAP}"
            )));
        }
        self.values_through(last)
    }

    /// Looks for the period of the nim values, and stops as soon as it is proved, or at the heap `limit`.
    /// With no limit it stops after some seconds' worth of heaps.
    pub fn period(&self, limit: Option<u64>) -> Result<Periodicity> {
        self.with_sequence(|sequence| sequence.periodicity(limit))
    }

    /// The rare heaps up to `last`, or up to where the period is proved if that comes first.
    pub fn rare_heaps(&self, last: u64) -> Result<RareHeaps> {
        let last = match self.period(Some(last))? {
            Periodicity::Proved { through, .. } => through.min(last),
            Periodicity::Unproved { .. } => last,
        };
        Ok(self.nim_values(last)?.rare_heaps(self.code(Player::Left)))
    }

    /// Takes `values` to be the nim values of the first heaps, as an earlier run found them.
    #[doc(hidden)]
    pub fn restore(&self, values: impl Iterator<Item = u32>) -> Result<()> {
        self.with_sequence(|sequence| sequence.restore(values))?
    }

    pub(crate) fn code(&self, player: Player) -> &Code {
        &self.0.codes[player.index()]
    }

    pub(super) fn values_through(&self, last: u64) -> Result<NimValues> {
        self.with_sequence(|sequence| sequence.through(last))?
    }

    fn with_sequence<T>(&self, work: impl FnOnce(&mut Sequence) -> T) -> Result<T> {
        static SEQUENCES: LazyLock<Table<Code, Arc<Mutex<Sequence>>>> =
            LazyLock::new(Table::default);
        if !self.is_impartial() {
            return Err(Error::invalid(format!(
                "{self} is not impartial, so it has no nim values"
            )));
        }
        let code = self.code(Player::Left);
        let sequence = SEQUENCES.get_or_compute(code, || Arc::new(Mutex::new(Sequence::new(code))));
        Ok(work(&mut limits::lock(&sequence)))
    }
}

/// The code of a subtraction game, and its amounts as text.
fn subtracting(amounts: &[u64]) -> Result<(Code, String)> {
    if amounts.contains(&0) {
        return Err(Error::invalid("a move must take at least 1 counter, or play would never end"));
    }
    if let Some(amount) = amounts.iter().find(|&&amount| amount > MAX_SUBTRACTED) {
        return Err(Error::TooLarge(format!(
            "the amount {amount} is too large: the limit is {MAX_SUBTRACTED}"
        )));
    }
    let code = Code::finite(amounts.iter().map(|&amount| (amount, 3)));
    let text = code.takes.iter().map(|take| take.0.to_string()).collect::<Vec<_>>().join(", ");
    Ok((code, text))
}

impl fmt::Display for HeapGame {
    /// Writes the expression that makes this ruleset in the language.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.name)
    }
}
