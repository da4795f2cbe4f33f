//! Several threads on a long list. Each takes the next stretch of it, and the results are handed over in the
//! list's order, so that nothing depends on how many threads there are.

use crate::error::Result;
use crate::limits::{self, Dismissal};
use parking_lot::{Condvar, Mutex};
use std::cell::Cell;
use std::collections::BTreeMap;
use std::ops::Range;
use std::panic::resume_unwind;
use std::time::Duration;

/// Each stretch is sized to take about this long.
const STRETCH: Duration = Duration::from_millis(1);
/// Nor is one longer than this, so that the results that wait take little room.
const LONGEST_STRETCH: u64 = 1 << 12;
/// How many finished stretches may wait for an earlier one, for each thread.
const BACKLOG: usize = 64;
/// In a list this short one item may be most of the work, so it may still call helpers of its own.
const SHORT: u64 = 256;
/// How often a thread that waits looks at the limits.
const PATIENCE: Duration = Duration::from_millis(20);

thread_local! {
    static IS_WORKER: Cell<bool> = const { Cell::new(false) };
}

static PROGRESS: Mutex<Option<(u64, u64)>> = Mutex::new(None);

/// How many items of the list that is being streamed are done, and how many it has.
pub fn progress() -> Option<(u64, u64)> {
    *PROGRESS.lock()
}

/// Holds [`PROGRESS`] for the outermost stream.
struct Reporter;

impl Reporter {
    fn claim(range: &Range<u64>) -> Option<Reporter> {
        let mut progress = PROGRESS.lock();
        progress.is_none().then(|| {
            *progress = Some((range.start, range.end));
            Reporter
        })
    }
}

impl Drop for Reporter {
    fn drop(&mut self) {
        *PROGRESS.lock() = None;
    }
}

/// Whether this thread is already one of those that share a stream.
pub fn is_streaming() -> bool {
    IS_WORKER.get()
}

/// Calls `take` on `work(stretch)` for stretches that cover `range`, in order, until it gives `false`.
pub fn in_order<T: Send>(
    range: Range<u64>,
    work: &(dyn Fn(Range<u64>) -> T + Sync),
    take: &mut dyn FnMut(T) -> bool,
) {
    // Each result waits here under the start of its stretch, so that all the rest is compiled once for every `T`.
    let waiting: Mutex<Vec<(u64, T)>> = Mutex::new(Vec::new());
    let work = |stretch: Range<u64>| {
        let result = (stretch.start, work(stretch));
        waiting.lock().push(result);
    };
    stretches_in_order(range, &work, &mut |start| {
        let mut waiting = waiting.lock();
        let place = waiting.iter().position(|result| result.0 == start).expect("its work is done");
        let (_, result) = waiting.swap_remove(place);
        drop(waiting);
        take(result)
    });
}

/// Calls `take` with the start of each stretch, once `work` has been done on it.
fn stretches_in_order(
    range: Range<u64>,
    work: &(dyn Fn(Range<u64>) + Sync),
    take: &mut dyn FnMut(u64) -> bool,
) {
    let reporter = if is_streaming() { None } else { Reporter::claim(&range) };
    let mut take = |stretch: Range<u64>| {
        if reporter.is_some() {
            *PROGRESS.lock() = Some((stretch.end, range.end));
        }
        take(stretch.start)
    };
    let count = range.end - range.start;
    let threads = if is_streaming() { 1 } else { (limits::threads() as u64).min(count) as usize };
    if threads > 1 && shared(range.clone(), threads, work, &mut take) {
        return;
    }
    let (mut next, mut length) = (range.start, 1);
    while next < range.end {
        let stretch = next..range.end.min(next.saturating_add(length));
        next = stretch.end;
        timed(&mut length, || work(stretch.clone()));
        if !take(stretch) {
            return;
        }
    }
}

/// Does one stretch, and adapts the `length` of the next.
fn timed(length: &mut u64, work: impl FnOnce()) {
    limits::check();
    let started = limits::Instant::now();
    work();
    match started.elapsed() {
        quick if quick < STRETCH => *length = (2 * *length).min(LONGEST_STRETCH),
        slow if slow > 4 * STRETCH => *length = (*length / 4).max(1),
        _ => {}
    }
}

/// A stretch's end, and what it unwound with, if anything.
type Finished = (u64, std::thread::Result<Result<()>>);

struct Queue {
    next: u64,
    finished: BTreeMap<u64, Finished>,
}

/// Gives `false`, with nothing done, if the system has no thread to give. This thread only takes results, so
/// a long item never hides the failure of an earlier one.
fn shared(
    range: Range<u64>,
    threads: usize,
    work: &(dyn Fn(Range<u64>) + Sync),
    take: &mut dyn FnMut(Range<u64>) -> bool,
) -> bool {
    let queue = Mutex::new(Queue { next: range.start, finished: BTreeMap::new() });
    let (arrived, taken) = (Condvar::new(), Condvar::new());
    let dismissal = Dismissal::default();
    let (interrupt, is_short) = (dismissal.0.clone(), range.end - range.start <= SHORT);
    let worker = || {
        IS_WORKER.set(true);
        let mut length = 1;
        while !interrupt.is_raised() {
            let mut open = queue.lock();
            if open.finished.len() > BACKLOG * threads {
                taken.wait_for(&mut open, PATIENCE);
                continue;
            }
            let stretch = open.next..range.end.min(open.next.saturating_add(length));
            if stretch.is_empty() {
                return;
            }
            open.next = stretch.end;
            drop(open);
            let result = limits::caught(|| timed(&mut length, || work(stretch.clone())));
            queue.lock().finished.insert(stretch.start, (stretch.end, result));
            arrived.notify_one();
        }
    };
    std::thread::scope(|scope| {
        let dismissal = dismissal;
        let own = if is_short { threads } else { 1 };
        let started =
            (0..threads).filter_map(|_| limits::spawn_with(scope, &dismissal.0, own, worker));
        if started.count() == 0 {
            return false;
        }
        let mut next = range.start;
        while next < range.end {
            limits::check();
            let mut open = queue.lock();
            let Some((end, result)) = open.finished.remove(&next) else {
                arrived.wait_for(&mut open, PATIENCE);
                continue;
            };
            drop(open);
            taken.notify_one();
            result
                .unwrap_or_else(|payload| resume_unwind(payload))
                .unwrap_or_else(|error| limits::stop(error));
            next = if take(next..end) { end } else { range.end };
        }
        true
    })
}
