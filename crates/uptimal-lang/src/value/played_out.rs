//! Playing every game out for the length of one case of a census or a check.
//!
//! The engine takes a sum's value from those of its parts, so a law about sums that is tested on it may be assumed
//! and not tested. Here each game that is made or used becomes `played_out` of itself. The switch belongs to the
//! thread, so that it reaches functions written in Python too.

use crate::failure::{Result, guarded};
use std::cell::Cell;
use uptimal::{Form, Limits};

thread_local! {
    static IS_ON: Cell<bool> = const { Cell::new(false) };
}

/// Puts the switch back, however the work ends.
struct Before(bool);

impl Drop for Before {
    fn drop(&mut self) {
        IS_ON.set(self.0);
    }
}

/// Does `work`, with every game played out if that is `wanted`.
pub fn during<T>(wanted: bool, work: impl FnOnce() -> Result<T>) -> Result<T> {
    if !wanted {
        return work();
    }
    let _before = Before(IS_ON.replace(true));
    guarded(&Limits::default().threads(1), work)
}

pub fn is_on() -> bool {
    IS_ON.get()
}

/// `form`, played out if that is wanted now. A canonical form has no parts and no shortcut to switch off.
#[inline]
pub fn as_wanted(form: Form) -> Form {
    if form.as_canonical().is_none() && is_on() { form.played_out() } else { form }
}

/// `form` without what [`as_wanted`] did to it: for reading its parts or its heaps.
pub fn as_built(form: Form) -> Form {
    if is_on() { form.as_built() } else { form }
}
