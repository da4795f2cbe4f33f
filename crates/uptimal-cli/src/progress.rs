//! What a terminal shows of long work: a line that says that it is going on, and each fact as it is proved.

use indicatif::{HumanBytes, HumanCount, HumanDuration, ProgressBar, ProgressFinish};
use std::io::{IsTerminal, Write};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::{Duration, Instant};
use uptimal_lang::live::{Update, listening};
use uptimal_values::game::stored_bytes;
use uptimal_values::limits::memory_in_use;
use uptimal_values::threads::progress;

const QUIET: Duration = Duration::from_millis(700);
const TICK: Duration = Duration::from_millis(150);

/// Does `work`, and if it takes long, shows its progress on standard error if that is a terminal. Facts go there too,
/// or else to standard output if only that is one.
pub fn showing<T>(work: impl FnOnce() -> T) -> T {
    let mut terminal: Box<dyn Write + Send> = match (std::io::stderr(), std::io::stdout()) {
        (errors, _) if errors.is_terminal() => Box::new(errors),
        (_, results) if results.is_terminal() => Box::new(results),
        _ => return work(),
    };
    let started = Instant::now();
    let (working, done) = channel::<()>();
    let (proved, facts) = channel::<String>();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            if done.recv_timeout(QUIET) != Err(RecvTimeoutError::Timeout) {
                return;
            }
            let spinner = ProgressBar::new_spinner();
            while done.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                for fact in facts.try_iter() {
                    let _ = spinner.suspend(|| writeln!(terminal, "proved: {fact}"));
                }
                let (seconds, values, memory) = (
                    started.elapsed().as_secs(),
                    HumanBytes(stored_bytes()),
                    HumanBytes(memory_in_use()),
                );
                let items = progress().map_or(String::new(), |(done, total)| {
                    format!("{} of {} items, ", HumanCount(done), HumanCount(total))
                });
                spinner.set_message(format!(
                    "{seconds} s, {items}{values} of values, {memory} in all. Ctrl-C stops."
                ));
            }
            spinner.finish_and_clear();
        });
        let _working = working;
        let pass_on =
            move |update: Update| update.news.into_iter().for_each(|fact| _ = proved.send(fact));
        listening(pass_on, work)
    })
}

/// The rate and the time left of work whose size is known. It is one line on a terminal, and otherwise a
/// line now and then, for the log of a batch job.
pub struct Meter {
    total: u64,
    unit: &'static str,
    spinner: ProgressBar,
    /// When it was last shown, and how much was done then.
    shown: (Instant, u64),
}

impl Meter {
    const BETWEEN_LINES: Duration = Duration::from_secs(5);

    pub fn new(done: u64, total: u64, unit: &'static str) -> Meter {
        Meter {
            total,
            unit,
            spinner: ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear),
            shown: (Instant::now(), done),
        }
    }

    pub fn show(&mut self, done: u64) {
        let elapsed = self.shown.0.elapsed();
        if elapsed < if self.spinner.is_hidden() { Meter::BETWEEN_LINES } else { TICK } {
            return;
        }
        let rate = (done - self.shown.1) as f64 / elapsed.as_secs_f64();
        let left = HumanDuration(
            Duration::try_from_secs_f64((self.total - done) as f64 / rate).unwrap_or_default(),
        );
        let line = format!(
            "{} of {} {}, {} a second, {left} left",
            HumanCount(done),
            HumanCount(self.total),
            self.unit,
            HumanCount(rate as u64)
        );
        if self.spinner.is_hidden() {
            let _ = writeln!(std::io::stderr(), "{line}");
        }
        self.spinner.set_message(line);
        self.shown = (Instant::now(), done);
    }
}
