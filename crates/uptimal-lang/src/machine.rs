//! How much memory this machine can give.

use sysinfo::{MemoryRefreshKind, RefreshKind, System};

/// Most of the machine's memory, or of what its container or `ulimit` allows.
pub fn default_memory_limit() -> Option<u64> {
    let system = System::new_with_specifics(
        RefreshKind::nothing().with_memory(MemoryRefreshKind::nothing().with_ram()),
    )
    .ok()?;
    let totals =
        [Some(system.total_memory()), system.cgroup_limits().map(|limits| limits.total_memory)];
    let physical =
        totals.into_iter().flatten().filter(|&total| total > 0).map(|total| total / 5 * 4);
    // Stacks and the allocator's reserves take address space that is never touched.
    physical.chain(address_space().map(|space| space / 5 * 2)).min()
}

#[cfg(unix)]
fn address_space() -> Option<u64> {
    rlimit::Resource::AS.get_soft().ok().filter(|&limit| limit != rlimit::INFINITY)
}

#[cfg(not(unix))]
fn address_space() -> Option<u64> {
    None
}
