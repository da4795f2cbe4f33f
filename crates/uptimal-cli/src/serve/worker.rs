//! The child process: a job on each line of its input, and lines of JSON in answer. It reads no files.

use super::{DEFAULT_MEMORY, DEFAULT_TIMEOUT};
use crate::arguments::Options;
use crate::runner::{Exit, print};
use uptimal_page::Engine;

pub fn run(options: &Options) -> Exit {
    let (sender, jobs) = std::sync::mpsc::channel();
    // The input ends when the server does, and then no computation should outlive it.
    std::thread::spawn(move || {
        let _ =
            std::io::stdin().lines().map_while(Result::ok).try_for_each(|line| sender.send(line));
        std::process::exit(Exit::Done as i32)
    });
    let mut engine = Engine::new(
        options.timeout.unwrap_or(DEFAULT_TIMEOUT),
        options.max_memory.unwrap_or(DEFAULT_MEMORY),
        options.threads.map(usize::from),
    );
    for job in jobs {
        engine.answer(&job, &mut |line| _ = print(line));
    }
    Exit::Done
}
