//! Forty claims about what survives addition, each a script that recomputes it.
//!
//! A script opens with three paragraphs of comment: a title, `Claim:` and `Verdict:`. Each count or bound in the
//! verdict is an expression between `<<` and `>>`, which is evaluated after the script. The script defines `holds`, and
//! ends with a report of its figures. If it names a `counterexample`, it also defines `claim`, a test of one case,
//! which that must fail.

use crate::failure::{Failure, Result, fail, suggestion};
use crate::output::json::structure;
use crate::output::{Format, Output};
use crate::session::{Script, Session};
use crate::value::{Document, List, Object, Table, Value, plain};
use std::fmt::Write;

pub struct Finding {
    pub id: &'static str,
    pub script: &'static str,
}

macro_rules! findings {
    ($($id:literal)*) => {
        &[$(Finding { id: $id, script: include_str!(concat!("../findings/", $id, ".upt")) }),*]
    };
}

pub const FINDINGS: &[Finding] = findings! {
    "nim-small-positions"
    "nim-losing-triples"
    "nim-with-a-pass"
    "welter"
    "fibonacci-nim"
    "top-entails"
    "genus-first-wild-heap"
    "kayles-eight-stand-in"
    "genus-composition-rule"
    "dawson-staircase"
    "normal-outcome-table"
    "loopy-outcome-table"
    "ordinal-sum-reads-form"
    "birthday-of-a-sum"
    "richman-values"
    "adding-thermographs"
    "nogo-one-row"
    "hydra"
    "genus-pair-census"
    "wild-plus-wild"
    "wild-closure"
    "misere-outcome-table"
    "up-brackets"
    "cooling-and-heating"
    "temperature-of-a-sum"
    "remoteness"
    "partizan-against-nimbers"
    "domineering-boundaries"
    "nogo-regions"
    "sylver-gaps"
    "misere-game-plus-negative"
    "genus-pair-determines-sum"
    "tame-swap-in-any-sum"
    "composition-rule-on-all-tame-symbols"
    "colon-principle"
    "atomic-weights-do-not-add"
    "only-winning-move-in-zero"
    "thermographs-of-two-hot-games-never-add"
    "copies-minus-mean"
    "fibonacci-nim-no-grundy-value"
};

impl Finding {
    pub fn named(id: &str) -> Result<&'static Finding> {
        FINDINGS.iter().find(|finding| finding.id == id).ok_or_else(|| {
            let near = suggestion(id, FINDINGS.iter().map(|finding| finding.id));
            let hint =
                if near.is_empty() { ": `uptimal findings --list` lists them" } else { &near };
            Failure::new(format!("there is no finding `{id}`{hint}"))
        })
    }

    fn paragraph(&self, place: usize) -> String {
        let lines: Vec<&str> =
            self.script.lines().map_while(|line| line.strip_prefix('#')).map(str::trim).collect();
        lines.split(|line| line.is_empty()).nth(place).unwrap_or_default().join(" ")
    }

    pub fn title(&self) -> String {
        self.paragraph(0)
    }

    pub fn claim(&self) -> String {
        self.paragraph(1).replacen("Claim: ", "", 1)
    }

    /// The verdict, with the numbers that the script has left in `session`.
    fn verdict(&self, session: &mut Session) -> Result<String> {
        let template = self.paragraph(2).replacen("Verdict: ", "", 1);
        let piece = |piece: &str| match piece.split_once(">>") {
            Some((expression, words)) => {
                let value = session.evaluate("verdict", expression)?;
                Ok(session.work(|_| plain(&value))? + words)
            }
            None => Ok(piece.to_string()),
        };
        template.split("<<").map(piece).collect()
    }

    pub fn is_said_to_hold(&self) -> bool {
        !self.paragraph(2).starts_with("Verdict: False")
    }

    /// It is a failure if the script does not bear out the verdict that it states.
    pub fn recompute(&'static self, mut session: Session) -> Result<Recomputed> {
        let figures = session.run(Script::new(self.id, self.script))?;
        let holds = session.definition("holds").map(|holds| holds.boolean()).transpose()?;
        let Some(figures) = figures.filter(|_| holds == Some(self.is_said_to_hold())) else {
            fail!("the finding {} does not come out as it states", self.id);
        };
        let counterexample = session.definition("counterexample");
        if counterexample.is_some()
            && session.evaluate(self.id, "claim(counterexample)")?.boolean()?
        {
            fail!("the counterexample of the finding {} is none", self.id);
        }
        Ok(Recomputed {
            finding: self,
            verdict: self.verdict(&mut session)?,
            figures,
            counterexample,
        })
    }
}

#[derive(Clone)]
pub struct Recomputed {
    finding: &'static Finding,
    pub verdict: String,
    figures: Value,
    counterexample: Option<Value>,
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

/// The page of the manual.
pub fn markdown(findings: &[Recomputed]) -> Result<String> {
    let mut page = String::from(
        "# Findings\n\n\
         Forty claims from essays on what survives when games are added, each recomputed by a short script.\n\
         \"Holds\" means on the pool that the script goes through: it is a check, \
         not a proof. Where a claim is a law that\n\
         the engine itself relies on, the script plays the games out move by move.\n\n\
         `uptimal findings` recomputes them all, and `uptimal findings ID --script` \
         prints one's script, to change and\n\
         run with `uptimal run`. `uptimal findings --markdown` writes this page.\n",
    );
    let prose = |text: String| text.replace('*', "\\*");
    for found in findings {
        let finding = found.finding;
        let (title, claim, verdict) =
            (finding.title(), prose(finding.claim()), prose(found.verdict.clone()));
        let _ = write!(
            page,
            "\n## {title}\n\n[`{0}`](../crates/uptimal-lang/findings/{0}.upt)\n\n\
             **Claim.** {claim}\n\n**Verdict.** {verdict}\n",
            finding.id
        );
        if let Some(counterexample) = &found.counterexample {
            let _ = write!(page, "\n**Counterexample.** `{}`\n", plain(counterexample)?);
        }
        let _ = write!(page, "\n```text\n{}\n```\n", plain(&found.figures)?);
    }
    Ok(page)
}
