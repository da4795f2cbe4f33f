//! Limits on time, memory and threads.
//!
//! Long computations call [`poll`] on each cache miss. Past a limit it unwinds to the nearest
//! [`Limits::run`], so operators stay infallible and only finished results are ever cached.

use super::error::{Error, Result};
use super::table;
use std::cell::{Cell, RefCell};
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, LazyLock, OnceLock};
use std::thread::{Scope, ScopedJoinHandle};
use std::time::{Duration, Instant};

/// The most items in a list of options, moves or parts that is built whole.
pub const MAX_LIST: usize = 1 << 21;

/// The most levels of a recursion into the options of a game. A stack so deep takes about a second to unwind.
const MAX_DEPTH: usize = 300_000;

const POLLS_PER_CHECK: u32 = 256;
const MEMORY_CHECK_INTERVAL: Duration = Duration::from_millis(4);
const STACK_RED_ZONE: usize = 256 << 10;
const STACK_SEGMENT: usize = 16 << 20;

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
    /// Whether `timeout` is the length of an engine's turn, and no limit of the user's.
    is_turn: bool,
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

    /// Keeps every optional table at its least size, so that tests can show that no answer depends on one.
    #[doc(hidden)]
    pub fn frugal(self) -> Limits {
        Limits { is_frugal: true, ..self }
    }

    pub(super) fn turn(length: Duration) -> Limits {
        Limits { timeout: Some(length), is_turn: true, ..Limits::default() }
    }

    /// Does `work` under these limits, and under those of any run around it.
    ///
    /// A run also catches the failures of operations that return no `Result`, such as a cycle in a
    /// ruleset or a list too long to build. Outside a run those panic.
    pub fn run<T>(&self, work: impl FnOnce() -> T) -> Result<T> {
        let result = self.run_inside(CURRENT.with_borrow(Clone::clone), work);
        if matches!(result, Err(Error::Memory(_))) {
            table::release_all();
        }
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

/// A run stops short of the limit, and the next run may use some of what is left. So small
/// statements still work after a large one has filled the store, which is never freed.
fn memory_ceiling(limit: u64) -> u64 {
    let reserve = limit / 10;
    (memory_in_use() + reserve / 4).clamp(limit - reserve, limit)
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

    fn expired(&self, now: Instant) -> Option<Duration> {
        self.limits.timeout.filter(|timeout| now - self.started > *timeout)
    }

    fn exceeded(&self, now: Instant, memory: impl Fn() -> u64) -> Option<Error> {
        if self.limits.interrupt.as_ref().is_some_and(Interrupt::is_raised) {
            return Some(Error::Interrupted);
        }
        if let Some(timeout) = self.expired(now).filter(|_| !self.limits.is_turn) {
            return Some(Error::Timeout(timeout));
        }
        self.memory_ceiling.filter(|ceiling| memory() > *ceiling)?;
        self.limits.memory.map(Error::Memory)
    }
}

thread_local! {
    static CURRENT: RefCell<Option<Arc<Budget>>> = const { RefCell::new(None) };
    static COUNTDOWN: Cell<u32> = const { Cell::new(POLLS_PER_CHECK) };
    static DEPTH: Cell<usize> = const { Cell::new(0) };
    static MEMORY_CHECKED: Cell<Option<Instant>> = const { Cell::new(None) };
}

static WATCH: OnceLock<fn()> = OnceLock::new();

/// Has every computing thread call `watch` each few milliseconds: for a host that must look for its own signals.
pub fn set_watch(watch: fn()) {
    WATCH.get_or_init(|| watch);
}

/// The bytes that this process holds.
pub fn memory_in_use() -> u64 {
    memory_stats::memory_stats().map_or(0, |stats| stats.physical_mem as u64)
}

/// Counts one small step of work, and now and then checks the limits.
#[inline]
pub fn poll() {
    match COUNTDOWN.get() {
        0 => check(),
        left => COUNTDOWN.set(left - 1),
    }
}

/// Checks the limits now: for a step that may be long.
#[cold]
pub fn check() {
    COUNTDOWN.set(POLLS_PER_CHECK);
    let now = Instant::now();
    let due = MEMORY_CHECKED.get().is_none_or(|then| now - then > MEMORY_CHECK_INTERVAL);
    if due {
        MEMORY_CHECKED.set(Some(now));
        WATCH.get().inspect(|watch| watch());
    }
    if let Some(error) = exceeded(now, || if due { memory_in_use() } else { 0 }) {
        stop(error);
    }
    let is_over = |budget: &Budget| budget.limits.is_turn && budget.expired(now).is_some();
    if CURRENT.with_borrow(|budget| budget.iter().flat_map(|budget| budget.chain()).any(is_over)) {
        end_turn();
    }
}

/// What the end of an engine's turn unwinds with. It is no [`Error`], so no [`Limits::run`] on the way can take it
/// for a limit that somebody set.
pub struct EndOfTurn;

/// Abandons the current turn.
#[cold]
pub(crate) fn end_turn() -> ! {
    resume_unwind(Box::new(EndOfTurn))
}

fn exceeded(now: Instant, memory: impl Fn() -> u64) -> Option<Error> {
    CURRENT.with_borrow(|budget| budget.as_ref()?.chain().find_map(|b| b.exceeded(now, &memory)))
}

/// Stops unless `bytes` more fit within the memory limit: for one large allocation.
pub fn reserve(bytes: usize) {
    if bytes >= 1 << 20
        && let Some(error) = exceeded(Instant::now(), || memory_in_use() + bytes as u64)
    {
        stop(error);
    }
}

/// Adds `item` to `items`, within the memory limit.
#[inline]
pub fn push<T>(items: &mut Vec<T>, item: T) {
    if items.len() == items.capacity() {
        reserve(2 * size_of_val(&items[..]));
    }
    items.push(item);
}

/// All the `items`, gathered within the limits.
pub fn gather<T>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut gathered = Vec::new();
    for item in items {
        poll();
        push(&mut gathered, item);
    }
    gathered
}

/// Whether an optional table of `bytes` leaves half of the allowed memory for what is not optional.
pub(crate) fn can_spare(bytes: usize) -> bool {
    let is_frugal = CURRENT.with_borrow(|budget| {
        budget.iter().flat_map(|budget| budget.chain()).any(|b| b.limits.is_frugal)
    });
    !is_frugal
        && (bytes < 1 << 20
            || exceeded(Instant::now(), || 2 * (memory_in_use() + bytes as u64)).is_none())
}

/// Takes a lock that another thread may hold for long, and keeps to the limits while it waits.
pub(crate) fn lock<T>(mutex: &parking_lot::Mutex<T>) -> parking_lot::MutexGuard<'_, T> {
    loop {
        match mutex.try_lock_for(Duration::from_millis(20)) {
            Some(guard) => return guard,
            None => check(),
        }
    }
}

/// Abandons the current run with `error`.
#[cold]
pub fn stop(error: Error) -> ! {
    if CURRENT.with_borrow(Option::is_some) {
        // Unlike `panic!`, this does not call the panic hook, so it prints nothing.
        resume_unwind(Box::new(error));
    }
    panic!("{error}")
}

/// `count` as a length, or a stop if a list of that many `things` is past [`MAX_LIST`].
pub fn list_length<N: std::fmt::Display>(count: &N, things: &str) -> usize
where
    for<'a> usize: TryFrom<&'a N>,
{
    usize::try_from(count).ok().filter(|length| *length <= MAX_LIST).unwrap_or_else(|| {
        stop(Error::TooLarge(format!("{count} {things} are too many: the limit is {MAX_LIST}")))
    })
}

/// One level of a recursion that may be deep or long: polls, and grows the stack when it is low.
#[inline]
pub fn descend<T>(work: impl FnOnce() -> T) -> T {
    poll();
    grow_stack(work)
}

/// [`descend`], into an option of a game. A number or a multiple of up may be billions of moves deep.
#[inline]
pub(crate) fn descend_game<T>(work: impl FnOnce() -> T) -> T {
    let depth = DEPTH.get();
    if depth == MAX_DEPTH {
        too_deep();
    }
    // A run restores the count when it is stopped, which spares every level a guard to unwind through.
    DEPTH.set(depth + 1);
    let result = descend(work);
    DEPTH.set(depth);
    result
}

/// Stops at once if a recursion is going to be this deep, which spares the way down and the way back.
pub(crate) fn expect_depth(depth: &super::dyadic::Natural) {
    if *depth >= MAX_DEPTH.into() {
        too_deep();
    }
}

#[cold]
fn too_deep() -> ! {
    stop(Error::TooLarge(format!(
        "this game is too deep to work through: the limit is {MAX_DEPTH} moves"
    )))
}

/// Runs `work` with stack to spare. It never stops the run, so it is safe in `Drop`.
#[inline]
pub fn grow_stack<T>(work: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(STACK_RED_ZONE, STACK_SEGMENT, work)
}

/// How long the current run has before its first time limit, if it has one.
pub fn time_left() -> Option<Duration> {
    let left =
        |budget: &Budget| Some(budget.limits.timeout?.saturating_sub(budget.started.elapsed()));
    CURRENT.with_borrow(|budget| budget.as_ref()?.chain().filter_map(left).min())
}

/// How many threads the current run may use.
pub fn threads() -> usize {
    static CORES: LazyLock<usize> =
        LazyLock::new(|| std::thread::available_parallelism().map_or(1, usize::from));
    CURRENT
        .with_borrow(|budget| budget.as_ref()?.chain().filter_map(|b| b.limits.threads).min())
        .unwrap_or_else(|| *CORES)
}

/// The result of `work`, or else the [`Error`] or the other thing that it unwound with.
pub(super) fn caught<T>(work: impl FnOnce() -> T) -> std::thread::Result<Result<T>> {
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
pub(super) fn spawn_with<'scope, T: Send + 'scope>(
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
