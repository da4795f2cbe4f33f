//! `uptimal draw`: a figure in a file or on the terminal.

use crate::arguments::DrawRun;
use crate::progress;
use crate::runner::{Exit, Runner};
use uptimal_lang::Failure;
use uptimal_lang::figures::{self, Marks};
use uptimal_system::files;

pub fn run(runner: &mut Runner, run: &DrawRun) -> Exit {
    runner.catch_interrupts();
    match progress::showing(|| draw(runner, run)) {
        Ok(text) => text.map_or(Exit::Done, |text| runner.print_result(&text)),
        Err(failure) => runner.report(&failure),
    }
}

fn draw(runner: &mut Runner, run: &DrawRun) -> Result<Option<String>, Failure> {
    // A misnamed file is refused before the work, not after it.
    run.output.as_deref().map(figures::encoder).transpose()?;
    let value = runner.session.evaluate("expression", &run.expression)?;
    runner.session.work(|_| {
        let Some(file) = &run.output else {
            let figure = figures::of(&value, Marks::IfQuick)?.titled(run.title.as_deref());
            return runner.session.output().write(&figure.into()).map(Some);
        };
        files::save_figure(&value, run.title.as_deref(), file)?;
        let file = file.display().to_string();
        Ok(runner
            .json
            .then(|| serde_json::json!({"ok": true, "text": file, "file": file}).to_string()))
    })
}
