//! The nim values of one game, computed as far as they have been needed.

use super::lanes::{self, Instructions, Lane, Values, each_width};
use super::period::{self, Period, Periodicity};
use super::plain::Octal;
use super::rare::Mask;
use super::solver::Solver;
use parking_lot::Mutex;
use std::sync::{Arc, LazyLock};
use uptimal_rules::heaps::Code;
use uptimal_values::tables::Table;
use uptimal_values::{Error, Result, limits};

/// The last heap of a list of nim values.
const MAX_HEAP: u64 = if usize::BITS < 64 { 1 << 30 } else { 1 << 36 };
/// With no limit given, a search for a period stops when the number of heaps times the cost of one more
/// passes this. That is some seconds, and the same on every machine.
const DEFAULT_WORK: u64 = 1 << 34;

/// The nim values of heaps 0 to n, stored in one, two or four bytes each, and only as far as a proved period.
///
/// ```
/// use uptimal::rulesets::HeapGame;
///
/// let values = HeapGame::kayles().nim_values(7)?;
/// assert_eq!(values.iter().collect::<Vec<_>>(), [0, 1, 2, 3, 1, 4, 3, 2]);
/// # Ok::<(), uptimal::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct NimValues {
    values: Arc<Values>,
    period: Option<Period>,
    last: u64,
}

/// The heaps whose values are rare under the mask that leaves the fewest.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RareHeaps {
    /// A value is rare if it has an even number of these bits.
    pub mask: u64,
    /// The parity of the heaps at which it is the other way round, if there are such heaps.
    pub flipped_parity: Option<u64>,
    /// The rare heaps, from 1 on.
    pub heaps: Vec<u64>,
}

impl NimValues {
    /// The last heap that a list of nim values may have.
    pub const MAX_HEAP: u64 = MAX_HEAP;

    /// Whether a period has been proved, so that further values cost nothing.
    pub fn is_periodic(&self) -> bool {
        self.period.is_some()
    }

    /// The last heap.
    pub fn last_heap(&self) -> u64 {
        self.last
    }

    /// The nim value of `heap`, unless it is past the last.
    #[inline]
    pub fn get(&self, heap: u64) -> Option<u64> {
        (heap <= self.last).then(|| self.at(heap))
    }

    /// The values, from heap 0 on.
    pub fn iter(&self) -> impl Iterator<Item = u64> {
        (0..=self.last).map(|heap| self.at(heap))
    }

    /// The sum of the values.
    pub fn sum(&self) -> u128 {
        let stored: u64 = each_width!(&*self.values, values => {
            values[..self.stored()].iter().map(|value| value.index() as u64).sum()
        });
        let repeated = (self.stored() as u64..=self.last)
            .inspect(|_| limits::poll())
            .map(|heap| u128::from(self.at(heap)));
        u128::from(stored) + repeated.sum::<u128>()
    }

    /// The first heap that has the largest value, and that value.
    pub fn largest(&self) -> (u64, u64) {
        if let Some(period) = self.period.filter(|period| period.saltus > 0) {
            let heaps = (0..self.stored() as u64)
                .chain(self.last.saturating_sub(period.period)..=self.last);
            return heaps
                .rev()
                .map(|heap| (heap, self.at(heap)))
                .max_by_key(|pair| pair.1)
                .unwrap_or_default();
        }
        each_width!(&*self.values, values => {
            let largest = lanes::largest(&values[..self.stored()]);
            (values.iter().position(|value| value.index() == largest).unwrap_or(0) as u64, largest as u64)
        })
    }

    #[inline]
    pub(super) fn at(&self, heap: u64) -> u64 {
        match self.period.filter(|_| heap >= self.values.len() as u64) {
            Some(period) => {
                let (early, gain) = period.fold(heap);
                (self.values.get(early as usize) as u128 + gain).try_into().unwrap_or_else(|_| {
                    limits::stop(Error::TooLarge(format!(
                        "the nim value of heap {heap} is too large: the limit is {}",
                        u64::MAX
                    )))
                })
            }
            None => self.values.get(heap as usize) as u64,
        }
    }

    pub(super) fn shared(&self) -> Arc<Values> {
        self.values.clone()
    }

    pub(super) fn period(&self) -> Option<Period> {
        self.period
    }

    fn stored(&self) -> usize {
        self.values
            .len()
            .min(usize::try_from(self.last).map_or(usize::MAX, |last| last.saturating_add(1)))
    }
}

/// The rare heaps among the nim `values` of `code`.
pub fn rare_heaps(values: &NimValues, code: &Code) -> RareHeaps {
    let stored = values.stored();
    each_width!(&*values.values, values => {
        let mask = Mask::best(&values[..stored], &Octal::new(code));
        let heaps = mask.rare_heaps(&values[..stored]).into_iter().map(|heap| heap as u64).collect();
        RareHeaps { mask: mask.bits as u64, flipped_parity: mask.flipped.map(|parity| parity as u64), heaps }
    })
}

/// Does `work` on the one sequence that this process keeps for `code`.
pub fn with_sequence<T>(code: &Code, work: impl FnOnce(&mut Sequence) -> T) -> T {
    work(&mut limits::lock(&sequence_of(code)))
}

fn sequence_of(code: &Code) -> Arc<Mutex<Sequence>> {
    static SEQUENCES: LazyLock<Table<Code, Arc<Mutex<Sequence>>>> = LazyLock::new(Table::default);
    SEQUENCES.get_or_compute(code, || Arc::new(Mutex::new(Sequence::new(code))))
}

/// The nim values of one game as far as they are known, and the means to go on.
pub struct Sequence {
    code: Code,
    values: Arc<Values>,
    /// It is taken out while it works, so a run that is stopped leaves none that is half way through a step.
    solver: Option<Solver>,
    period: Option<Period>,
    /// How many of the values have been searched for a period.
    searched: usize,
}

impl Sequence {
    fn new(code: &Code) -> Sequence {
        let mut sequence = Sequence {
            code: code.clone(),
            values: Arc::default(),
            solver: None,
            period: None,
            searched: 0,
        };
        // Bouton's theorem for Nim, and Sprague's for Lasker's Nim, give the period; the values still come
        // from the rules.
        let known = [("0.(3)", (1, 0, 1)), ("4.(3)", (4, 1, 4))]
            .into_iter()
            .find(|known| Code::parse(known.0).as_ref() == Ok(code));
        if let Some((_, (period, preperiod, saltus))) = known {
            sequence.compute((preperiod + period) as usize);
            sequence.period = Some(Period { period, preperiod, saltus });
        }
        sequence
    }

    /// Goes on from `values`, which are trusted if they are possible. A nim value is at most the length of the longest
    /// play, in which each move takes a counter or makes one more heap.
    pub fn restore(&mut self, values: impl Iterator<Item = u32>) -> Result<()> {
        let mut restored = Values::default();
        for (heap, value) in values.enumerate() {
            if value as usize > 2 * heap {
                return Err(Error::invalid(format!(
                    "heap {heap} cannot have the nim value {value}"
                )));
            }
            restored.push(value as usize);
        }
        if self.period.is_none() && restored.len() > self.values.len() {
            (self.values, self.solver) = (Arc::new(restored), None);
        }
        Ok(())
    }

    fn compute(&mut self, length: usize) {
        if self.values.len() < length {
            let mut solver =
                self.solver.take().unwrap_or_else(|| Solver::new(&self.code, Instructions::Widest));
            solver.extend(Arc::make_mut(&mut self.values), length);
            self.solver = Some(solver);
        }
    }

    /// Computes until there are `length` values, the period is proved, or `enough` says so.
    fn extend(&mut self, length: usize, enough: impl Fn(&Sequence) -> bool) {
        loop {
            let known = self.values.len();
            if self.period.is_none() && known >= self.next_search() {
                self.search(known);
            }
            if self.period.is_some() || known >= length || enough(self) {
                return;
            }
            self.compute(length.max(known + 32).min(self.next_search()));
        }
    }

    /// A search reads all the values, so searches are spaced in proportion: more closely where going too far
    /// would cost seconds.
    fn next_search(&self) -> usize {
        self.searched + self.searched / if self.searched < 1 << 24 { 3 } else { 16 } + 32
    }

    fn search(&mut self, length: usize) {
        self.period = period::prove(&self.code, &self.values, length);
        self.searched = length;
    }

    fn has_done_default_work(&self) -> bool {
        let length = self.values.len();
        self.solver.as_ref().is_some_and(|solver| {
            (solver.cost(length) as u64).saturating_mul(length as u64) > DEFAULT_WORK
        })
    }

    /// The values up to `last`. Past the limit they exist only if a period is proved.
    pub fn through(&mut self, last: u64) -> Result<NimValues> {
        self.extend(
            usize::try_from(last).map_or(usize::MAX, |last| last.saturating_add(1)),
            |sequence| last > MAX_HEAP && sequence.has_done_default_work(),
        );
        if self.period.is_none() && last >= self.values.len() as u64 {
            return Err(Error::TooLarge(format!(
                "heap {last} is out of reach: the limit is {MAX_HEAP} unless a period is proved, and none \
                 is by heap {}",
                self.values.len() - 1
            )));
        }
        Ok(NimValues { values: self.values.clone(), period: self.period, last })
    }

    pub fn periodicity(&mut self, limit: Option<u64>) -> Periodicity {
        let length = limit.map_or(usize::MAX, |last| last.min(MAX_HEAP) as usize + 1);
        self.extend(length, |sequence| limit.is_none() && sequence.has_done_default_work());
        if self.period.is_none() && self.searched < self.values.len() {
            self.search(self.values.len());
        }
        // The answer depends on the limit alone, not on what earlier questions have computed.
        let needed = |period: Period| {
            if period.saltus > 0 {
                period.preperiod + period.period
            } else {
                period::proof_length(&self.code, period)
            }
        };
        match self.period.filter(|&period| period.saltus > 0 || needed(period) <= length as u64) {
            Some(period) => Periodicity::Proved { period, through: needed(period) - 1 },
            None => period::observe(&self.values, length.min(self.values.len())),
        }
    }
}
