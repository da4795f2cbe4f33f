//! A published finding held against its script, and how the command line writes it.

use super::Finding;
use super::run::Run;
use crate::failure::{Result, fail};
use crate::output::json::structure;
use crate::output::{Format, Output};
use crate::session::Session;
use crate::value::{Document, List, Object, Table, Value};

impl Finding {
    /// It is a failure if the script does not bear out the verdict that it states.
    pub fn recompute(&'static self, session: Session) -> Result<Recomputed> {
        let mut run = Run::of(self.id, self.script, session)?;
        let is_borne_out = run.holds()? == Some(self.is_said_to_hold());
        let Some(figures) = run.last.take().filter(|_| is_borne_out) else {
            fail!("the finding {} does not come out as it states", self.id);
        };
        let counterexample = run.counterexample()?;
        if counterexample.is_none() && run.names_a_counterexample() {
            fail!("the counterexample of the finding {} is none", self.id);
        }
        let verdict = run.fill(&self.header().verdict.unwrap_or_default())?;
        Ok(Recomputed { finding: self, verdict, figures, counterexample })
    }
}

#[derive(Clone)]
pub struct Recomputed {
    pub(super) finding: &'static Finding,
    pub verdict: String,
    pub(super) figures: Value,
    pub(super) counterexample: Option<Value>,
}

impl Object for Recomputed {
    fn kind(&self) -> &'static str {
        "finding"
    }

    fn show(&self) -> Result<Document> {
        let finding = self.finding;
        let mut document = Document::default()
            .line(format!("{} ({})", finding.title(), finding.id))
            .line(format!("Claim: {}", finding.claim()))
            .line(format!("Verdict: {}", self.verdict));
        if let Some(counterexample) = &self.counterexample {
            document = document.line("Counterexample: ").value(counterexample.clone());
        }
        Ok(document.table(Table::new(&["figure", "value"], self.rows(&[]))))
    }
}

impl Recomputed {
    /// Each figure's name and value, after `head`.
    fn rows(&self, head: &[Value]) -> Vec<Value> {
        let row = |(name, value): (&str, Value)| [head, &[name.into(), value]].concat().into();
        self.figures.fields().into_iter().map(row).collect()
    }
}

/// Each runs in a copy of `session`, under its limits.
pub fn recompute(session: &Session, findings: &'static [Finding]) -> Result<Vec<Recomputed>> {
    findings.iter().map(|finding| finding.recompute(session.clone())).collect()
}

/// One object, with each finding's figures under its id.
pub fn json(findings: &[Recomputed]) -> Result<String> {
    let entry =
        |found: &Recomputed| Ok((found.finding.id.to_string(), structure(&found.figures, 0)?));
    Ok(serde_json::Value::Object(findings.iter().map(entry).collect::<Result<_>>()?).to_string())
}

pub fn written(findings: &[Recomputed], output: Output) -> Result<String> {
    if output.format == Format::Csv {
        let rows = findings.iter().flat_map(|found| found.rows(&[found.finding.id.into()]));
        return output
            .write(&Table::new(&["finding", "figure", "value"], rows.collect::<List>()).into());
    }
    let output = Output { shorten: false, ..output };
    Ok(findings
        .iter()
        .map(|found| output.write(&found.clone().into()))
        .collect::<Result<Vec<_>>>()?
        .join("\n\n"))
}
