//! Keeping within the limit on memory: asking before a large step, and emptying tables when it is reached.

use super::{CURRENT, Instant, exceeded, memory_in_use, poll, stop, stop_if_exceeded};
use crate::error::Error;
use parking_lot::Mutex;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::{OnceLock, Weak};

/// The most items in a list of options, moves or parts that is built whole.
pub const MAX_LIST: usize = 1 << 21;

/// A run stops short of the limit, and the next run may use some of what is left. So small
/// statements still work after a large one has filled the store, which is never freed.
pub(super) fn memory_ceiling(limit: u64) -> u64 {
    let reserve = limit / 10;
    (memory_in_use() + reserve / 4).clamp(limit - reserve, limit)
}

static PURGE: OnceLock<fn()> = OnceLock::new();

/// Has `purge` called before a run is stopped for its memory. An allocator keeps what was freed for a while, and
/// `purge` should give that back to the system, so that whether a run fits does not depend on the moment.
pub fn set_purge(purge: fn()) {
    PURGE.get_or_init(|| purge);
}

pub(super) fn purge() {
    PURGE.get().inspect(|purge| purge());
}

/// Stops unless `bytes` more fit within the memory limit: for one large allocation.
pub fn reserve(bytes: usize) {
    if bytes >= 1 << 20 {
        stop_if_exceeded(Instant::now(), || memory_in_use() + bytes as u64);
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
pub fn can_spare(bytes: usize) -> bool {
    let is_frugal = CURRENT.with_borrow(|budget| {
        budget.iter().flat_map(|budget| budget.chain()).any(|b| b.limits.is_frugal)
    });
    !is_frugal
        && (bytes < 1 << 20
            || exceeded(Instant::now(), || 2 * (memory_in_use() + bytes as u64)).is_none())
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

/// A table whose entries can all be computed again.
pub(crate) trait Release: Send + Sync {
    fn release(&self);
}

static TABLES: Mutex<Vec<Weak<dyn Release>>> = Mutex::new(Vec::new());

static RELEASES: AtomicU32 = AtomicU32::new(0);

/// Empties every `Table`. Caches that belong to a thread follow when they see `releases` change.
pub fn release_all() {
    RELEASES.fetch_add(1, Relaxed);
    let tables: Vec<_> = TABLES.lock().iter().filter_map(Weak::upgrade).collect();
    tables.iter().for_each(|table| table.release());
}

/// How often [`release_all`] has run.
#[inline]
pub fn releases() -> u32 {
    RELEASES.load(Relaxed)
}

/// Has [`release_all`] empty `table` for as long as it lives.
pub(crate) fn register(table: Weak<dyn Release>) {
    let mut tables = TABLES.lock();
    if tables.len() == tables.capacity() {
        tables.retain(|table| table.strong_count() > 0);
    }
    tables.push(table);
}
