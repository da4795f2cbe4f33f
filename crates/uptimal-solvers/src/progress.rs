//! How much the engines of this process have done, so that a long job can say how far it got.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

static NODES: AtomicU64 = AtomicU64::new(0);
static POSITIONS: AtomicU64 = AtomicU64::new(0);

/// Adds `nodes` to the count. Threads share it, so a search calls this once for some hundreds of nodes.
#[inline]
pub fn count(nodes: u64) {
    NODES.fetch_add(nodes, Relaxed);
}

/// The nodes that have been counted, on every thread.
pub fn nodes() -> u64 {
    NODES.load(Relaxed)
}

/// The same for the positions whose readings the fold works out.
#[inline]
pub fn count_positions(positions: u64) {
    POSITIONS.fetch_add(positions, Relaxed);
}

/// The nodes of the searches and the positions of the fold, together.
pub fn visited() -> u64 {
    nodes() + POSITIONS.load(Relaxed)
}
