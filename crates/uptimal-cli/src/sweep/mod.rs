//! `uptimal sweep`: a function over a pool too large for one sitting.

mod merge;
mod rows_file;
mod state;

use crate::arguments::SweepRun;
use crate::progress::Meter;
use crate::runner::{Exit, Runner, print};
use rows_file::RowsFile;
use state::Job;
use uptimal_lang::{Failure, Format, Rows, Script, Shard, Sweep};
use uptimal_system::files;

pub fn run(runner: &mut Runner, run: &SweepRun) -> Exit {
    runner.catch_interrupts();
    let stopped = match (&run.pool, &run.function) {
        (Some(pool), Some(function)) => sweep(runner, run, pool, function),
        _ => merge::merge(&run.merge, run.output.as_deref().expect("--merge requires --output")),
    };
    match stopped {
        Ok(0) => Exit::Done,
        Ok(stopped) => {
            crate::runner::warn(&format!(
                "Stopped by a limit: {stopped}. Their rows have `stopped` for `result`; \
                 to try them again, sweep into a new file"
            ));
            Exit::Limit
        }
        Err(failure) => runner.report(&failure),
    }
}

/// Gives how many items were stopped.
fn sweep(runner: &mut Runner, run: &SweepRun, pool: &str, function: &str) -> Result<u64, Failure> {
    if runner.session.output().format != Format::Text {
        return Err(Failure::new(
            "a sweep writes JSON Lines, and takes no --format: for CSV or LaTeX, print a table(...)",
        ));
    }
    // The time limit is for each item.
    let mut session = runner.session.limited(runner.untimed.clone());
    let mut script = String::new();
    if let Some(path) = &run.script {
        let read = Script::new(&files::name(path), &files::read(path)?);
        script = read.text().to_string();
        session.run(read)?;
    }
    let items = crate::progress::showing(|| session.evaluate("pool", pool))?;
    let sweep = Sweep {
        pool: session.work(|_| items.list())?,
        function: session.evaluate("function", function)?,
        filter: run.filter.as_ref().map(|filter| session.evaluate("filter", filter)).transpose()?,
        timeout: runner.timeout,
    };
    let (shard, items) = (run.shard.unwrap_or(Shard::WHOLE), sweep.pool.count()?);
    let job = Job {
        script: session.imported().fold(script, |script, imported| script + "\n" + imported),
        pool: pool.into(),
        function: function.into(),
        filter: run.filter.clone(),
        items,
        probe: session.work(|_| sweep.probe())?,
    };
    let mut file =
        run.output.as_deref().map(|path| RowsFile::open(path, job, shard)).transpose()?;
    let indices = shard.of(items);
    let next = file.as_ref().map_or(indices.start, RowsFile::next);
    let mut meter = Meter::new(next - indices.start, indices.end - indices.start, "items");
    let mut stopped = 0;
    let take = |rows: Rows| {
        meter.show(rows.next - indices.start);
        stopped += rows.stopped;
        match &mut file {
            Some(file) => file.add(rows),
            None => {
                rows.text.strip_suffix('\n').map(print);
                Ok(())
            }
        }
    };
    let result = session.work(|context| sweep.run(context, next..indices.end, take));
    // What was done before a failure or Ctrl-C is kept.
    let saved = file.as_mut().map_or(Ok(()), RowsFile::save);
    result.and(saved).map(|()| file.map_or(stopped, |file| file.stopped()))
}
