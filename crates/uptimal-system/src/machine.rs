//! How much memory this machine can give.

use sysinfo::{
    MemoryRefreshKind, Process, ProcessRefreshKind, ProcessesToUpdate, RefreshKind, System,
};

/// Most of the machine's memory, or of what its container, its batch job, its systemd unit or `ulimit` allows.
pub fn default_memory_limit() -> Option<u64> {
    let mut system = System::new_with_specifics(
        RefreshKind::nothing().with_memory(MemoryRefreshKind::nothing().with_ram()),
    )
    .ok()?;
    // A container limits the root of the cgroups that it shows, but Slurm and systemd limit the process's own.
    let own = sysinfo::get_current_pid().ok().and_then(|id| {
        let only_itself = ProcessRefreshKind::nothing().without_tasks();
        system.refresh_processes_specifics(ProcessesToUpdate::Some(&[id]), false, only_itself);
        system.process(id).and_then(Process::cgroup_limits)
    });
    let groups =
        [own, system.cgroup_limits()].into_iter().flatten().map(|limits| limits.total_memory);
    let physical =
        groups.chain([system.total_memory()]).filter(|&total| total > 0).map(|total| total / 5 * 4);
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
