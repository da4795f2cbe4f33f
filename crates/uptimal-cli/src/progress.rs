//! A line on the terminal that shows that long work is going on.

use indicatif::{HumanBytes, ProgressBar};
use std::io::IsTerminal;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::{Duration, Instant};
use uptimal::internal::{memory_in_use, stored_bytes};

const QUIET: Duration = Duration::from_millis(700);
const TICK: Duration = Duration::from_millis(150);

/// Does `work`, and if it takes long and standard error is a terminal, shows its progress there.
pub fn showing<T>(work: impl FnOnce() -> T) -> T {
    if !std::io::stderr().is_terminal() {
        return work();
    }
    let started = Instant::now();
    let (working, done) = channel::<()>();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            if done.recv_timeout(QUIET) != Err(RecvTimeoutError::Timeout) {
                return;
            }
            let spinner = ProgressBar::new_spinner();
            while done.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                let (seconds, values, memory) = (
                    started.elapsed().as_secs(),
                    HumanBytes(stored_bytes()),
                    HumanBytes(memory_in_use()),
                );
                spinner.set_message(format!(
                    "{seconds} s, {values} of values, {memory} in all. Ctrl-C stops."
                ));
            }
            spinner.finish_and_clear();
        });
        let _working = working;
        work()
    })
}
