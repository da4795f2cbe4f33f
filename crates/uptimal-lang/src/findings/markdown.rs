//! The findings as a page of the manual.

use super::{Recomputed, THEMES};
use crate::failure::Result;
use crate::value::plain;

const OPENING: &str = "\
# Findings

Forty claims from essays on what survives when games are added, each recomputed by a short script.
\"Holds\" means on the pool that the script goes through: it is a check, not a proof. Where a claim is a law that
the engine itself relies on, the script plays the games out move by move.

`uptimal findings` recomputes them all, and `uptimal findings ID --script` prints one's script, to change and
run with `uptimal run`. `uptimal findings --markdown` writes this page. Each script also draws a picture, which
the web page of `uptimal serve` shows.
";

/// Grouped by theme, whatever the order of `findings`.
pub fn markdown(findings: &[Recomputed]) -> Result<String> {
    let mut page = String::from(OPENING);
    for theme in THEMES {
        let named = |id: &&str| findings.iter().find(|found| found.finding.id == *id);
        let sections =
            theme.ids.iter().filter_map(named).map(section).collect::<Result<String>>()?;
        if !sections.is_empty() {
            page += &format!("\n## {}\n\n{}\n{sections}", theme.title, prose(theme.about));
        }
    }
    Ok(page)
}

fn section(found: &Recomputed) -> Result<String> {
    let finding = found.finding;
    let mut paragraphs = vec![
        format!("### {}", prose(&finding.title())),
        format!("[`{0}`](../crates/uptimal-lang/findings/{0}.upt)", finding.id),
    ];
    paragraphs.extend(finding.background().iter().map(|paragraph| prose(paragraph)));
    paragraphs.push(format!("**Claim.** {}", prose(&finding.claim())));
    paragraphs.push(format!("**Verdict.** {}", prose(&found.verdict)));
    if let Some(counterexample) = &found.counterexample {
        paragraphs.push(format!("**Counterexample.** `{}`", plain(counterexample)?));
    }
    paragraphs.push(format!("```text\n{}\n```", plain(&found.figures)?));
    Ok(format!("\n{}\n", paragraphs.join("\n\n")))
}

/// A star would start emphasis, except in code, where a backslash would show.
fn prose(text: &str) -> String {
    let escaped = |(place, piece): (usize, &str)| {
        if place % 2 == 0 { piece.replace('*', "\\*") } else { piece.to_string() }
    };
    text.split('`').enumerate().map(escaped).collect::<Vec<_>>().join("`")
}
