//! Limits on time, memory and threads.
//!
//! Long computations call [`poll`] on each cache miss. Past a limit it unwinds to the nearest
//! [`Limits::run`], so operators stay infallible and only finished results are ever cached.

mod helpers;
mod host;
mod memory;
mod stack;
mod steps;

pub use helpers::{Dismissal, lock, spawn_helper, threads};
pub(crate) use helpers::{caught, spawn_with};
pub(crate) use host::fresh_pages;
pub use host::{Instant, memory_in_use};
pub use memory::{
    MAX_LIST, can_spare, gather, list_length, push, release_all, releases, reserve, set_purge,
};
pub(crate) use memory::{Release, register};
pub use stack::{descend, descend_game, expect_depth, grow_stack};
pub use steps::{Halt, Turn, check, poll, poll_after, shortened, steps};

use crate::error::{Error, Result};
use memory::memory_ceiling;
use stack::DEPTH;
use std::cell::{Cell, RefCell};
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

const MEMORY_CHECK_INTERVAL: Duration = Duration::from_millis(4);

/// A flag that stops a computation from another thread or from a signal handler.
#[derive(Clone, Debug, Default)]
pub struct Interrupt(Arc<AtomicBool>);

impl Interrupt {
    /// Stops every computation that runs under this flag, until [`Interrupt::reset`].
    pub fn raise(&self) {
        self.0.store(true, Relaxed);
    }

    /// Lets computations run again.
    pub fn reset(&self) {
        self.0.store(false, Relaxed);
    }

    /// Whether the flag is raised.
    pub fn is_raised(&self) -> bool {
        self.0.load(Relaxed)
    }
}

/// Bounds on a computation. The default has none, and uses every core.
///
/// ```
/// use std::time::Duration;
/// use uptimal::{Error, Limits, rulesets::domineering};
///
/// let board = domineering((9, 9))?;
/// let limits = Limits::default().timeout(Duration::from_millis(50));
/// assert!(matches!(limits.run(|| board.value()), Err(Error::Timeout(_))));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Limits {
    timeout: Option<Duration>,
    memory: Option<u64>,
    threads: Option<usize>,
    interrupt: Option<Interrupt>,
    is_frugal: bool,
}

impl Limits {
    /// Stops each run after this long.
    pub fn timeout(self, timeout: Duration) -> Limits {
        Limits { timeout: Some(timeout), ..self }
    }

    /// Stops a run before the whole process holds this many bytes.
    pub fn max_memory(self, bytes: u64) -> Limits {
        Limits { memory: Some(bytes), ..self }
    }

    /// Uses at most this many threads.
    pub fn threads(self, threads: usize) -> Limits {
        Limits { threads: Some(threads.max(1)), ..self }
    }

    /// Stops a run when `interrupt` is raised.
    pub fn interrupt(self, interrupt: Interrupt) -> Limits {
        Limits { interrupt: Some(interrupt), ..self }
    }

    /// Keeps every optional table at its least size, which saves memory and costs time. No answer changes.
    pub fn frugal(self) -> Limits {
        Limits { is_frugal: true, ..self }
    }

    /// Does `work` under these limits, and under those of any run around it.
    ///
    /// A run also catches the failures of operations that return no `Result`, such as a cycle in a
    /// ruleset or a list too long to build. Outside a run those panic.
    pub fn run<T>(&self, work: impl FnOnce() -> T) -> Result<T> {
        let result = self.run_inside(CURRENT.with_borrow(Clone::clone), work);
        if matches!(result, Err(Error::Memory(_))) {
            release_all();
        }
        result
    }

    /// The result of `work`, unless it fails or meets one of these limits: for what is worth having only if it comes
    /// cheaply. The limits of any run around it still stop that run.
    pub fn attempt<T>(&self, work: impl FnOnce() -> T) -> Option<T> {
        let result = self.run(work).ok();
        check();
        result
    }

    fn run_inside<T>(&self, outer: Option<Arc<Budget>>, work: impl FnOnce() -> T) -> Result<T> {
        let budget = Budget {
            limits: self.clone(),
            started: Instant::now(),
            memory_ceiling: self.memory.map(memory_ceiling),
            outer,
        };
        let before = CURRENT.replace(Some(Arc::new(budget)));
        let depth = DEPTH.get();
        let result = catch_unwind(AssertUnwindSafe(work));
        CURRENT.set(before);
        DEPTH.set(depth);
        result.map_err(|payload| match payload.downcast::<Error>() {
            Ok(error) => *error,
            Err(other) => resume_unwind(other),
        })
    }
}

struct Budget {
    limits: Limits,
    started: Instant,
    memory_ceiling: Option<u64>,
    outer: Option<Arc<Budget>>,
}

impl Budget {
    fn chain(&self) -> impl Iterator<Item = &Budget> {
        std::iter::successors(Some(self), |budget| budget.outer.as_deref())
    }

    fn exceeded(&self, now: Instant, memory: impl Fn() -> u64) -> Option<Error> {
        if self.limits.interrupt.as_ref().is_some_and(Interrupt::is_raised) {
            return Some(Error::Interrupted);
        }
        if let Some(timeout) = self.limits.timeout.filter(|&timeout| now - self.started > timeout) {
            return Some(Error::Timeout(timeout));
        }
        self.memory_ceiling.filter(|ceiling| memory() > *ceiling)?;
        self.limits.memory.map(Error::Memory)
    }
}

thread_local! {
    static CURRENT: RefCell<Option<Arc<Budget>>> = const { RefCell::new(None) };
    static MEMORY_CHECKED: Cell<Option<Instant>> = const { Cell::new(None) };
}

static WATCH: OnceLock<fn()> = OnceLock::new();

/// Has every computing thread call `watch` each few milliseconds: for a host that must look for its own signals.
pub fn set_watch(watch: fn()) {
    WATCH.get_or_init(|| watch);
}

/// Stops if a limit has been reached.
fn check_budgets() {
    let now = Instant::now();
    let due = MEMORY_CHECKED.get().is_none_or(|then| now - then > MEMORY_CHECK_INTERVAL);
    if due {
        MEMORY_CHECKED.set(Some(now));
        WATCH.get().inspect(|watch| watch());
    }
    stop_if_exceeded(now, || if due { memory_in_use() } else { 0 });
}

fn stop_if_exceeded(now: Instant, memory: impl Fn() -> u64) {
    let mut reached = exceeded(now, &memory);
    if matches!(reached, Some(Error::Memory(_))) {
        memory::purge();
        reached = exceeded(now, &memory);
    }
    if let Some(error) = reached {
        stop(error);
    }
}

fn exceeded(now: Instant, memory: impl Fn() -> u64) -> Option<Error> {
    CURRENT.with_borrow(|budget| budget.as_ref()?.chain().find_map(|b| b.exceeded(now, &memory)))
}

/// Abandons the current run with `error`, which [`Limits::run`] then gives. Outside a run it panics.
#[cold]
pub fn stop(error: Error) -> ! {
    if CURRENT.with_borrow(Option::is_some) {
        // Unlike `panic!`, this does not call the panic hook, so it prints nothing.
        resume_unwind(Box::new(error));
    }
    panic!("{error}")
}

/// Limits for a little more work after a run under `limits` was stopped: the same memory, but this `time`, one thread
/// and no interrupt.
pub fn afterwards(limits: &Limits, time: Duration) -> Limits {
    Limits { timeout: Some(time), threads: Some(1), interrupt: None, ..*limits }
}

/// How long the current run has before its first time limit, if it has one.
pub fn time_left() -> Option<Duration> {
    let left =
        |budget: &Budget| Some(budget.limits.timeout?.saturating_sub(budget.started.elapsed()));
    CURRENT.with_borrow(|budget| budget.as_ref()?.chain().filter_map(left).min())
}
