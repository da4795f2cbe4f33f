//! The child process: a job on each line of its input, and lines of JSON in answer. It reads no files.

use crate::arguments::Options;
use crate::runner::{Exit, print};
use uptimal_page::{Allowance, Engine};
use uptimal_system::machine;

const USUAL_MEMORY: u64 = 2 << 30;

/// Without `--max-memory`, the page's user may raise the limit to half of what the command would have.
pub fn allowance(options: &Options) -> Allowance {
    let half = || machine::default_memory_limit().map_or(USUAL_MEMORY, |machine| machine / 2);
    Allowance {
        timeout: options.timeout,
        usual_memory: options.max_memory.unwrap_or(USUAL_MEMORY),
        most_memory: options.max_memory.unwrap_or_else(half),
        threads: options.threads.map(usize::from),
    }
}

pub fn run(options: &Options) -> Exit {
    let (sender, jobs) = std::sync::mpsc::channel();
    // The input ends when the server does, and then no computation should outlive it.
    std::thread::spawn(move || {
        let _ =
            std::io::stdin().lines().map_while(Result::ok).try_for_each(|line| sender.send(line));
        std::process::exit(Exit::Done as i32)
    });
    let mut engine = Engine::new(allowance(options)).telling(|line| _ = print(line));
    for job in jobs {
        engine.answer(&job, &mut |line| _ = print(line));
    }
    Exit::Done
}
