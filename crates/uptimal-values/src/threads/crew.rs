//! Several threads on one recursion. Each walks it from the root, and they meet only in its tables.

use crate::limits::{self, Dismissal, Turn};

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

    /// The turn that this thread keeps to. A helper has none: it is dismissed when the leader pauses.
    pub fn turn(&self, of_leader: Turn) -> Turn {
        if self.rank == 0 { of_leader } else { Turn::ENDLESS }
    }

    /// Starts the helpers. The leader calls this once, when the work has turned out to be large.
    pub fn call_helpers(&self) {
        (self.call_helpers)();
    }
}

/// Does `work` on this thread, and on as many others as the limits allow if it calls for them.
pub fn cooperate<T>(work: impl Fn(Crew) -> T + Sync) -> T {
    let mut result = None;
    // A helper's result needs no report: the leader meets the same failure, if it matters.
    with_helpers(&|crew| drop(work(crew)), &mut |crew| result = Some(work(crew)));
    result.expect("the leader has worked")
}

/// It is not generic, so that starting threads is compiled once.
fn with_helpers(help: &(dyn Fn(Crew) + Sync), lead: &mut dyn FnMut(Crew)) {
    std::thread::scope(|scope| {
        let dismissal = Dismissal::default();
        let call_helpers = || {
            for rank in 1..limits::threads() {
                limits::spawn_helper(scope, &dismissal.0, move || {
                    help(Crew { rank, ..Crew::ALONE })
                });
            }
        };
        lead(Crew { rank: 0, call_helpers: &call_helpers });
    })
}
