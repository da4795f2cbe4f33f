//! Several threads on one recursion. Each walks it from the root, and they meet only in its tables.

use super::limits::{self, Dismissal};

/// One thread's part in a crew.
#[derive(Clone, Copy)]
pub struct Crew<'a> {
    /// 0 for the leader, whose answer counts.
    pub rank: usize,
    call_helpers: &'a dyn Fn(),
}

impl Crew<'_> {
    /// A thread that works by itself.
    pub const ALONE: Crew<'static> = Crew { rank: 0, call_helpers: &|| {} };

    /// Starts the helpers. The leader calls this once, when the work has turned out to be large.
    pub fn call_helpers(&self) {
        (self.call_helpers)();
    }
}

/// Does `work` on this thread, and on as many others as the limits allow if it calls for them.
pub fn cooperate<T>(work: impl Fn(Crew) -> T + Sync) -> T {
    let work = &work;
    std::thread::scope(|scope| {
        let dismissal = Dismissal::default();
        let call_helpers = || {
            for rank in 1..limits::threads() {
                // A helper's failure needs no report: the leader meets it too, if it matters.
                limits::spawn_helper(scope, &dismissal.0, move || {
                    drop(work(Crew { rank, ..Crew::ALONE }))
                });
            }
        };
        work(Crew { rank: 0, call_helpers: &call_helpers })
    })
}
