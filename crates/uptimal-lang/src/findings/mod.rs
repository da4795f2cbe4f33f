//! Forty claims about what survives addition, each a script that recomputes it.
//!
//! A script opens with paragraphs of comment: a title, the background, `Claim:`, `Verdict:` and `Caption:`. The title
//! names a subject and states nothing, so that it cannot be taken for the claim that is judged. Text between backticks
//! is code. Each count or bound in the verdict and the caption is an expression between `<<` and `>>`, which is
//! evaluated after the script.
//!
//! The script defines `holds` and `picture`, and ends with a report of its figures. If it names a `counterexample`, it
//! also defines `claim`, a test of one case, which that must fail. Whatever may fail for want of an example belongs in
//! the definition of `picture`, since an article outlives a failure there and nowhere else.

mod article;
mod header;
mod markdown;
mod recomputed;
mod run;
mod themes;

pub use article::Article;
pub use markdown::markdown;
pub use recomputed::{Recomputed, json, recompute, written};
pub use themes::{THEMES, Theme};

use crate::failure::{Failure, Result, suggestion};
use header::Header;

pub struct Finding {
    pub id: &'static str,
    pub script: &'static str,
}

macro_rules! findings {
    ($($id:literal)*) => {
        &[$(Finding { id: $id, script: include_str!(concat!("../../findings/", $id, ".upt")) }),*]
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

    fn header(&self) -> Header {
        Header::of(self.script)
    }

    pub fn title(&self) -> String {
        self.header().title.unwrap_or_default()
    }

    /// The paragraphs that lead up to the claim.
    pub fn background(&self) -> Vec<String> {
        self.header().background
    }

    pub fn claim(&self) -> String {
        self.header().claim.unwrap_or_default()
    }

    pub fn is_said_to_hold(&self) -> bool {
        !self.header().verdict.is_some_and(|verdict| verdict.starts_with("False"))
    }
}
