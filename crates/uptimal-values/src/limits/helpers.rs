//! Other threads that work under the limits of this one.

use super::stack::STACK_SEGMENT;
use super::{CURRENT, Interrupt, Limits, check};
use crate::error::Result;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::LazyLock;
use std::thread::{Scope, ScopedJoinHandle};
use std::time::Duration;

/// How many threads the current run may use.
pub fn threads() -> usize {
    static CORES: LazyLock<usize> =
        LazyLock::new(|| std::thread::available_parallelism().map_or(1, usize::from));
    CURRENT
        .with_borrow(|budget| budget.as_ref()?.chain().filter_map(|b| b.limits.threads).min())
        .unwrap_or_else(|| *CORES)
}

/// Takes a lock that another thread may hold for long, and keeps to the limits while it waits.
pub fn lock<T>(mutex: &parking_lot::Mutex<T>) -> parking_lot::MutexGuard<'_, T> {
    loop {
        match mutex.try_lock_for(Duration::from_millis(20)) {
            Some(guard) => return guard,
            None => check(),
        }
    }
}

/// The result of `work`, or else the error or the other thing that it unwound with.
pub(crate) fn caught<T>(work: impl FnOnce() -> T) -> std::thread::Result<Result<T>> {
    catch_unwind(AssertUnwindSafe(work)).map(Ok).or_else(|payload| Ok(Err(*payload.downcast()?)))
}

/// A thread's result, or what it unwound with.
type Helper<'scope, T> = ScopedJoinHandle<'scope, std::thread::Result<Result<T>>>;

/// Starts `work` on another thread, under the current limits and `dismissal`, with no helpers of its
/// own. Gives `None` if the system has no thread to give.
pub fn spawn_helper<'scope, T: Send + 'scope>(
    scope: &'scope Scope<'scope, '_>,
    dismissal: &Interrupt,
    work: impl FnOnce() -> T + Send + 'scope,
) -> Option<Helper<'scope, T>> {
    spawn_with(scope, dismissal, 1, work)
}

/// The same, where `work` may use this many `threads`.
pub(crate) fn spawn_with<'scope, T: Send + 'scope>(
    scope: &'scope Scope<'scope, '_>,
    dismissal: &Interrupt,
    threads: usize,
    work: impl FnOnce() -> T + Send + 'scope,
) -> Option<Helper<'scope, T>> {
    let outer = CURRENT.with_borrow(Clone::clone);
    let limits = Limits::default().threads(threads).interrupt(dismissal.clone());
    let thread = std::thread::Builder::new().stack_size(STACK_SEGMENT);
    let guarded = move || catch_unwind(AssertUnwindSafe(|| limits.run_inside(outer, work)));
    thread.spawn_scoped(scope, guarded).ok()
}

/// Raises an interrupt when dropped, so helpers stop however their leader leaves.
#[derive(Default)]
pub struct Dismissal(pub Interrupt);

impl Drop for Dismissal {
    fn drop(&mut self) {
        self.0.raise();
    }
}
