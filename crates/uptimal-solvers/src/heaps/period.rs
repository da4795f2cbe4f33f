//! Periods of sequences of nim values: proved by a theorem, or only observed.

use super::lanes::{Lane, Values, each_width};
use std::fmt;
use uptimal_rules::heaps::Code;
use uptimal_values::limits;

/// From heap `preperiod` on, adding `period` to a heap adds `saltus` to its nim value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Period {
    /// The least period.
    pub period: u64,
    /// The first heap from which the sequence repeats, counting from heap 0.
    pub preperiod: u64,
    /// What each period adds to the values. It is 0 if they simply repeat.
    pub saltus: u64,
}

impl Period {
    /// The heap in the first period, or before it, that `heap` repeats, and what it adds to that heap's value.
    #[inline]
    pub(crate) fn fold(self, heap: u64) -> (u64, u128) {
        let rounds = heap.saturating_sub(self.preperiod) / self.period;
        (heap - rounds * self.period, u128::from(rounds) * u128::from(self.saltus))
    }
}

/// What is known of the period of a sequence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Periodicity {
    /// It holds for every heap.
    #[non_exhaustive]
    Proved {
        /// The period.
        period: Period,
        /// The last heap that the proof needs.
        through: u64,
    },
    /// Nothing is proved.
    #[non_exhaustive]
    Unproved {
        /// The last heap that was looked at.
        through: u64,
        /// A pattern that at least the later half of those heaps follows, three times over or more.
        observed: Option<Period>,
    },
}

impl Periodicity {
    /// The period, if it is proved.
    pub fn proved(self) -> Option<Period> {
        match self {
            Periodicity::Proved { period, .. } => Some(period),
            Periodicity::Unproved { .. } => None,
        }
    }

    /// The pattern, if any, in the nim `values` of heaps 0, 1, 2 and so on. No theorem stands behind it.
    pub fn observe(values: &[u32]) -> Periodicity {
        observe(&Values::Words(values.to_vec()), values.len())
    }
}

/// How many values prove `period`, if a theorem covers this code.
///
/// Let a move take at most k and leave at most m heaps, and let n >= 1 be a start. The largest part of
/// any option of a heap from m(n + p) + k on is at least n + p, and taking p from that part gives an
/// option of the heap p smaller. So if the period holds below there, it holds for ever.
pub(super) fn proof_length(code: &Code, period: Period) -> u64 {
    code.most_parts() * (period.preperiod.max(1) + period.period) + code.reach()
}

/// The period that the first `length` of `values` prove.
pub(super) fn prove(code: &Code, values: &Values, length: usize) -> Option<Period> {
    if !code.has_periodicity_theorem() {
        return None;
    }
    let repeats_from = length.checked_sub(code.reach() as usize)? / code.most_parts() as usize;
    let period = each_width!(values, values => least_period(&values[..length], repeats_from))?;
    (proof_length(code, period) <= length as u64).then_some(period)
}

/// The least p such that `values[from..]` also stands p places earlier, though not at heap 0.
pub(crate) fn least_period<T: Lane>(values: &[T], from: usize) -> Option<Period> {
    let (bytes, width): (&[u8], _) = (bytemuck::cast_slice(values), size_of::<T>());
    let tail = values.get(from..).filter(|_| from > 1)?;
    let fits = |start: usize| values[start..].starts_with(tail);
    // A short needle is fastest, but a sequence that nearly repeats needs a longer one.
    let mut needle = tail.len().min(32 / width);
    let mut end = from - 1;
    let start = 'search: loop {
        let finder = memchr::memmem::FinderRev::new(&bytes[from * width..][..needle * width]);
        let haystack = |end: usize| &bytes[width..(end + needle) * width];
        // Searching forwards is far faster, and there is usually nothing to find.
        memchr::memmem::find(haystack(end), finder.needle())?;
        for _ in 0..8 {
            limits::check();
            let start = 1 + finder.rfind(haystack(end))?.div_ceil(width);
            if fits(start) {
                break 'search start;
            }
            end = Some(start - 1).filter(|&end| end > 0)?;
        }
        needle = tail.len().min(8 * needle);
    };
    let period = from - start;
    let preperiod =
        (0..start).rfind(|&heap| values[heap] != values[heap + period]).map_or(0, |heap| heap + 1);
    Some(Period { period: period as u64, preperiod: preperiod as u64, saltus: 0 })
}

/// Only this many heaps are searched for a pattern with a saltus.
const MAX_DIFFERENCES: usize = 1 << 22;

pub(super) fn observe(values: &Values, length: usize) -> Periodicity {
    let convincing = |period: &Period, length: usize| {
        2 * period.preperiod <= length as u64
            && period.preperiod + 3 * period.period <= length as u64
    };
    let repeating =
        each_width!(values, values => least_period(&values[..length], length - length / 4));
    // A sequence has a saltus when its differences repeat.
    let rising = || {
        let steps = (1..length)
            .map(|heap| (values.get(heap) as u32).wrapping_sub(values.get(heap - 1) as u32));
        let steps: Vec<u32> = (length <= MAX_DIFFERENCES).then(|| steps.collect())?;
        let period = least_period(&steps, steps.len() - length / 4)
            .filter(|period| convincing(period, length))?;
        let start = period.preperiod as usize;
        Some(Period {
            saltus: values.get(start + period.period as usize).checked_sub(values.get(start))?
                as u64,
            ..period
        })
    };
    let observed = (length >= 8)
        .then(|| repeating.filter(|period| convincing(period, length)).or_else(rising))
        .flatten();
    Periodicity::Unproved { through: length.saturating_sub(1) as u64, observed }
}

impl fmt::Display for Period {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let saltus =
            if self.saltus > 0 { format!(" with saltus {}", self.saltus) } else { String::new() };
        write!(f, "period {}{saltus} from heap {}", self.period, self.preperiod)
    }
}

impl fmt::Display for Periodicity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Periodicity::Proved { period, .. } if period.saltus > 0 => {
                write!(f, "Proved: {period}, by a known theorem for this game.")
            }
            Periodicity::Proved { period, through } => {
                write!(f, "Proved: {period}, by the values through heap {through}.")
            }
            Periodicity::Unproved { through, observed: None } => {
                write!(f, "No period is proved or seen: checked to heap {through}.")
            }
            Periodicity::Unproved { through, observed: Some(period) } => {
                write!(f, "Checked to heap {through}, not proved: {period}.")
            }
        }
    }
}
