//! `uptimal findings`: recomputing the findings.

use crate::arguments::FindingsRun;
use crate::progress;
use crate::runner::{Exit, Runner, print};
use uptimal_lang::Failure;
use uptimal_lang::findings::{self, FINDINGS, Finding};

pub fn run(runner: &Runner, run: &FindingsRun) -> Exit {
    runner.catch_interrupts();
    report(runner, run)
        .map_or_else(|failure| runner.report(&failure), |text| print(text.trim_end()))
}

fn report(runner: &Runner, run: &FindingsRun) -> Result<String, Failure> {
    let chosen = run
        .id
        .as_deref()
        .map_or(Ok(FINDINGS), |id| Finding::named(id).map(std::slice::from_ref))?;
    if run.script {
        return Ok(chosen[0].script.into());
    }
    if run.list {
        return Ok(chosen
            .iter()
            .map(|finding| format!("{:41}{}\n", finding.id, finding.title()))
            .collect());
    }
    let recomputed = progress::showing(|| findings::recompute(&runner.session, chosen))?;
    runner.session.work(|_| {
        if runner.json {
            return findings::json(&recomputed);
        }
        if run.markdown {
            return findings::markdown(&recomputed);
        }
        findings::written(&recomputed, runner.session.output())
    })
}
