//! One case among many: trying it under limits of its own, measuring it, and showing it.

use crate::failure::{Cause, Failure, Result, guarded};
use crate::value::{Document, Value, brief};
use std::ops::Range;
use std::time::Duration;
use uptimal::Limits;
use uptimal::internal::{Extent, check, descend, in_order, reserve};

/// A case's result, or the message of the limit that stopped it.
pub type Tried<T> = std::result::Result<T, String>;

/// Tries `work` on the case that `item` gives. Any other failure, and a limit on the whole run, is an error.
pub fn attempt<T>(
    timeout: Option<Duration>,
    item: impl Fn() -> Value,
    work: impl Fn() -> Result<T>,
) -> Result<Tried<T>> {
    let limits = timeout.map_or_else(Limits::default, |timeout| Limits::default().timeout(timeout));
    let result = guarded(&limits, &work).or_else(|failure| match failure.cause() {
        // Earlier cases may have filled the tables, which are empty now.
        Cause::Memory => guarded(&limits, &work),
        _ => Err(failure),
    });
    match result {
        Ok(result) => Ok(Ok(result)),
        Err(failure)
            if failure.is_too_large()
                || matches!(failure.cause(), Cause::Timeout | Cause::Memory) =>
        {
            check();
            reserve(1 << 20);
            Ok(Err(failure.message().to_string()))
        }
        Err(failure) if failure.cause() == Cause::Interrupted => Err(failure),
        Err(failure) => {
            Err(failure.reworded(|message| format!("{message} (in the case {})", brief(&item()))))
        }
    }
}

/// The line of a report that says how its games were solved.
pub fn method(is_played_out: bool) -> &'static str {
    match is_played_out {
        true => "Each game was played out move by move.",
        false => {
            "The engine's laws of sums were assumed: to test one of those, add play_out = true."
        }
    }
}

/// The cases that a limit stopped.
#[derive(Clone, Default)]
pub struct Stopped {
    pub count: u64,
    /// The index of the first, and why.
    pub first: Option<(u64, String)>,
}

impl Stopped {
    pub fn one(index: u64, reason: String) -> Stopped {
        Stopped { count: 1, first: Some((index, reason)) }
    }

    pub fn merge(&mut self, other: Stopped) {
        self.count += other.count;
        self.first = self.first.take().into_iter().chain(other.first).min();
    }

    pub fn show(&self, document: Document, item: impl Fn(u64) -> Value) -> Document {
        match &self.first {
            None => document,
            Some((index, reason)) => document
                .line(format!("Stopped by a limit, and so unknown: {}. The first is ", self.count))
                .name(brief(&item(*index)))
                .words(format!(": {reason}.")),
        }
    }
}

/// What some cases have shown. Merging must not depend on how the cases were divided.
pub trait Tally: Default + Send {
    fn merge(&mut self, other: Self);
}

/// The tally of `cases`, on all cores. A limit on the whole run says how far it had got.
pub fn tally<T: Tally>(
    cases: Range<u64>,
    add: impl Fn(&mut T, u64) -> Result<()> + Sync,
) -> Result<T> {
    let work = |mut stretch: Range<u64>| {
        let mut tally = T::default();
        stretch.try_for_each(|index| add(&mut tally, index))?;
        Ok::<_, Failure>((stretch.end, tally))
    };
    let (mut whole, mut done) = (T::default(), cases.start);
    let all = || {
        let mut result = Ok(());
        in_order(cases.clone(), &work, &mut |part| {
            result = part.map(|(end, tally)| {
                done = end;
                whole.merge(tally);
            });
            result.is_ok()
        });
        result
    };
    match guarded(&Limits::default(), all) {
        Err(failure) if failure.cause() != Cause::Input => Err(failure
            .reworded(|message| format!("{message}; {done} of {} cases were done", cases.end))),
        result => result.map(|()| whole),
    }
}

/// Several things together are born with the last of them, and are as large as all of them.
pub fn together(a: Extent, b: Extent) -> Extent {
    Extent {
        birthday: a.birthday.max(b.birthday),
        size: a.size.saturating_add(b.size),
        material: a.material.saturating_add(b.material),
    }
}

/// How large a case is. Among equals, the first in the pool counts as the smallest.
pub fn extent(value: &Value) -> Extent {
    let of_all = |values: &mut dyn Iterator<Item = Value>| {
        descend(|| values.map(|value| extent(&value)).fold(Extent::default(), together))
    };
    match (value, value.form()) {
        (_, Ok(form)) => Extent::of(&form),
        (Value::Text(text), _) => Extent { birthday: 0, size: text.len() as u64, material: 0 },
        (Value::List(list), _) if let Ok(mut items) = list.iter() => of_all(&mut items),
        (Value::Object(object), _) => of_all(&mut object.fields().into_iter().map(|field| field.1)),
        _ => Extent::default(),
    }
}
