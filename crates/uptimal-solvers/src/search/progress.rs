//! How much the searches of this process have done, so that one which is stopped can say how far it got.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

static NODES: AtomicU64 = AtomicU64::new(0);

/// Adds `nodes` to the count. Threads share it, so a search calls this once for some hundreds of nodes.
#[inline]
pub fn count(nodes: u64) {
    NODES.fetch_add(nodes, Relaxed);
}

/// The nodes that have been counted, on every thread.
pub fn nodes() -> u64 {
    NODES.load(Relaxed)
}
