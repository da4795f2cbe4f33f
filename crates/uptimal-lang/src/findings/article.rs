//! A finding as a short article, which says no more than its run bears out.

use super::Finding;
use super::header::Header;
use super::run::{Run, survived};
use crate::failure::{Failure, Result};
use crate::figures::Figure;
use crate::session::{Script, Session};
use crate::syntax::statements;
use crate::value::Value;

/// In its prose, text between backticks is code.
pub struct Article {
    pub title: String,
    /// Paragraphs.
    pub background: Vec<String>,
    pub claim: String,
    /// What this run found, or `None` if the script defines no `holds`.
    pub holds: Option<bool>,
    pub verdict: String,
    /// A case that failed the script's `claim` in this run.
    pub counterexample: Option<Value>,
    pub picture: Option<Figure>,
    /// If the picture could not be drawn, it says why. It is empty if the script has no picture.
    pub caption: String,
    /// The script's last result.
    pub figures: Option<Value>,
}

impl Finding {
    /// Runs the published script, or `edited` in its place, which may be any text.
    ///
    /// The written verdict and caption say things that only the published code was checked to bear out, so other code
    /// gets plain sentences. A verdict that the user wrote is never shown, since no run checks it.
    pub fn article(&self, edited: Option<&str>, session: Session) -> Result<Article> {
        let script = Script::new(self.id, edited.unwrap_or(self.script));
        let (own, published) = (Header::of(script.text()), self.header());
        let mut run = Run::of(self.id, script.text(), session)?;
        let holds = run.holds()?;
        let is_same_code = code(script.text()) == code(Script::new(self.id, self.script).text());
        let is_as_published = is_same_code && holds == Some(self.is_said_to_hold());
        let is_same_claim = own.claim.is_none() || own.claim == published.claim;

        let counterexample = survived(run.counterexample())?.unwrap_or_default();
        let verdict = match published.verdict.filter(|_| is_as_published && is_same_claim) {
            Some(written) => run.fill(&written)?,
            None => plain_verdict(holds, counterexample.is_some(), is_same_claim),
        };
        let own_caption = own.caption.filter(|caption| Some(caption) != published.caption.as_ref());
        let caption = own_caption.or(published.caption.filter(|_| is_as_published));
        let (picture, caption) = illustration(&mut run, caption)?;
        Ok(Article {
            title: own.title.or(published.title).unwrap_or_default(),
            background: if own.background.is_empty() {
                published.background
            } else {
                own.background
            },
            claim: own.claim.or(published.claim).unwrap_or_default(),
            holds,
            verdict,
            counterexample,
            picture,
            caption,
            figures: run.last,
        })
    }
}

/// The statements of a script, without the comments and blank lines between them.
fn code(text: &str) -> Vec<&str> {
    let next = |place| statements::next(text, place).map(|(span, _)| span);
    std::iter::successors(next(0), |span| next(span.end)).map(|span| &text[span.range()]).collect()
}

fn plain_verdict(holds: Option<bool>, is_refuted: bool, is_same_claim: bool) -> String {
    let found = match (holds, is_refuted) {
        (None, _) => return "No verdict: the edited script does not define `holds`.".into(),
        (Some(true), false) => {
            "Holds on the cases that the edited script tries: its `holds` is true. That is a check, not a proof."
        }
        (Some(true), true) => {
            "Holds by the edited script's `holds`, but the script contradicts itself: its `counterexample` fails its \
             `claim`."
        }
        (Some(false), false) => {
            "False on the cases that the edited script tries: its `holds` is false."
        }
        (Some(false), true) => {
            "False: the edited script's `holds` is false, and its `counterexample` fails its `claim`."
        }
    };
    let reworded =
        " The claim is not worded as published, and the run tests the code, not the words.";
    found.to_string() + if is_same_claim { "" } else { reworded }
}

/// The picture, and the words to put under it.
fn illustration(run: &mut Run, caption: Option<String>) -> Result<(Option<Figure>, String)> {
    let picture = match survived(run.picture())? {
        Ok(Some(picture)) => picture,
        Ok(None) => return Ok((None, String::new())),
        Err(failure) => return Ok((None, apology("picture could not be drawn", &failure))),
    };
    let caption = caption.as_deref().unwrap_or("The picture that the edited script draws.");
    // The place of such a failure is in an expression of the caption, and would mislead as a line of the script.
    let unplaced = |failure: Failure| Failure::new(failure.message());
    let caption = survived(run.fill(caption))?
        .unwrap_or_else(|failure| apology("caption could not be written", &unplaced(failure)));
    Ok((Some(picture), caption))
}

fn apology(what: &str, failure: &Failure) -> String {
    let place = failure.place().map(|(line, column)| format!(" (line {line}, column {column})"));
    format!("The {what}{}: {failure}", place.unwrap_or_default())
}
