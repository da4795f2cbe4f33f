//! `uptimal solve`: one hard question, in a run that can be resumed and that can prove its answer.

mod checkpoint;
mod question;
mod saver;
mod spelling;
mod watch;

use crate::arguments::SolveRun;
use crate::proofs;
use crate::runner::{Exit, Runner, print, warn};
use checkpoint::Checkpoint;
use indicatif::{HumanBytes, HumanCount};
use question::{Answer, Question};
use saver::Saver;
use serde_json::{Value as Json, json};
use std::path::Path;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;
use uptimal::unstable::{Tables, prove, watch_tables};
use uptimal_lang::failure::guarded;
use uptimal_lang::{Cause, Failure};
use uptimal_proofs::file::Proof;
use uptimal_system::provenance;
use watch::Watch;

const TICK: Duration = Duration::from_millis(100);

pub fn run(runner: &Runner, run: &SolveRun) -> Exit {
    runner.catch_interrupts();
    if run.checkpoint.is_some() {
        watch_tables();
    }
    let question = match Question::read(&runner.session, run) {
        Ok(question) => question,
        Err(failure) => return runner.report(&failure),
    };
    let mut job = Job {
        runner,
        run,
        question: &question,
        watch: Watch::new(&question.form, question.asked.starters()),
        report: json!({"ok": true}),
    };
    let result = guarded(&runner.limits, || job.work());
    job.finish(result)
}

struct Job<'a> {
    runner: &'a Runner,
    run: &'a SolveRun,
    question: &'a Question,
    watch: Watch,
    /// What has been found so far.
    report: Json,
}

impl Job<'_> {
    fn work(&mut self) -> Result<(), Failure> {
        let question = self.question;
        let tables = Tables::of(&question.form, &spelling::OwnPositions);
        let (mut saver, mut known) = (None, None);
        if let Some(folder) = &self.run.checkpoint {
            let (checkpoint, done) = Checkpoint::open(folder, question, &tables)?;
            if let Some(path) =
                self.run.proof.as_ref().filter(|path| checkpoint::owns(folder, path))
            {
                let cause = "is part of the checkpoint: write the proof to another file";
                return Err(Failure::new(format!("{} {cause}", path.display())));
            }
            if done.nodes > 0 {
                let (nodes, seconds) = (HumanCount(done.nodes), done.milliseconds / 1000);
                warn(&format!("Resuming after {nodes} nodes and {seconds} s."));
            }
            self.report["earlier_nodes"] = done.nodes.into();
            (saver, known) = (Some(Saver::new(checkpoint, done)), done.answer);
        }
        // The proof may go into the folder that the checkpoint has just made.
        self.run.proof.iter().try_for_each(|path| proofs::check_path(path))?;
        let answer = match known {
            Some(answer) => answer,
            None => self.watched("Solving", saver.as_mut(), || question.solve())?,
        };
        self.watch.note_losers(question.claims_of(answer).map(|wins| wins == Some(false)));
        self.note(question.report(answer));
        saver
            .iter_mut()
            .filter(|_| known.is_none())
            .try_for_each(|saver| saver.save(Some(answer)))?;
        self.run.proof.iter().try_for_each(|path| self.prove(answer, path))
    }

    /// Does `work`, while another thread shows its progress and saves it. If it is stopped, it is saved once more.
    fn watched<T>(
        &mut self,
        doing: &str,
        mut saver: Option<&mut Saver>,
        work: impl FnOnce() -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let (watch, interrupt) = (&mut self.watch, &self.runner.interrupt);
        let (working, done) = channel::<()>();
        std::thread::scope(|scope| {
            let watcher = scope.spawn(move || {
                while done.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                    watch.show_if_due(doing);
                    let saved = saver.iter_mut().try_for_each(|saver| saver.save_if_due());
                    saved.inspect_err(|_| interrupt.raise())?;
                }
                Ok::<_, Failure>(saver)
            });
            let result = guarded(&Default::default(), work);
            drop(working);
            let saver = watcher.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
            // This thread is past its limits, and another has none.
            if let Some(saver) = saver.filter(|_| result.is_err()) {
                let saving = scope.spawn(|| saver.save(None));
                saving.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
            }
            result
        })
    }

    fn prove(&mut self, answer: Answer, path: &Path) -> Result<(), Failure> {
        let (subject, games) = self.question.subject_of(answer)?;
        let (claims, is_plain) = (self.question.claims_of(answer), self.run.plain);
        let steps =
            self.watched("Proving", None, || Ok(prove(&games.difference(), claims, is_plain)?))?;
        let proof = Proof { uptimal: provenance::json(), subject, claims, is_plain, steps };
        let bytes = proofs::write(&proof, path)?;
        self.report["proof"] = json!({"file": path.to_string_lossy(), "bytes": bytes});
        Ok(())
    }

    /// Adds `fields` to the report. A person sees their text at once, since a proof may take long.
    fn note(&mut self, fields: Json) {
        if !self.runner.json {
            self.watch.suspend(|| print(fields["text"].as_str().unwrap_or_default()));
        }
        fields
            .as_object()
            .into_iter()
            .flatten()
            .for_each(|(name, value)| self.report[name] = value.clone());
    }

    fn finish(mut self, result: Result<(), Failure>) -> Exit {
        self.watch.stop();
        let has_answer = self.report.get("text").is_some();
        if let Err(failure) = result.as_ref()
            && failure.cause() == Cause::Input
            && !has_answer
        {
            return self.runner.report(failure);
        }
        self.watch.add_to(&mut self.report);
        if !self.runner.json {
            warn(&self.watch.line());
            if let Some(bytes) = self.report["proof"]["bytes"].as_u64() {
                warn(&format!("The proof takes {}.", HumanBytes(bytes)));
            }
        }
        match result {
            Ok(()) if self.runner.json => self.runner.print_result(&self.report.to_string()),
            Ok(()) => Exit::Done,
            Err(failure) => {
                let failure = self.with_what_is_left(failure, has_answer);
                self.runner.report_with(&failure, self.report)
            }
        }
    }

    fn with_what_is_left(&self, failure: Failure, has_answer: bool) -> Failure {
        let resumes = match failure.cause() {
            Cause::Memory => "with more memory, the command resumes from its last save",
            _ => "the same command resumes",
        };
        failure.reworded(|message| match (has_answer, &self.run.proof, &self.run.checkpoint) {
            (true, Some(_), _) => format!("no proof was written: {message}"),
            (false, _, Some(_)) => format!("{message}; {resumes}"),
            _ => message.into(),
        })
    }
}
