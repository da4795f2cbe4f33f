//! `uptimal findings`, and the findings as articles.

use crate::{stderr, stdout, uptimal};
use uptimal::Limits;
use uptimal_lang::findings::{Article, FINDINGS, Finding, THEMES};
use uptimal_lang::{Failure, Output, Session, library};

fn article(id: &str, edited: Option<&str>) -> Result<Article, Failure> {
    let session = Session::new(library(), Limits::default(), Output::default());
    Finding::named(id)?.article(edited, session)
}

/// The script of a finding, with `from` replaced.
fn changed(id: &str, from: &str, to: &str) -> String {
    let script = Finding::named(id).unwrap().script;
    assert!(script.contains(from), "{id} has no `{from}`");
    script.replace(from, to)
}

fn edit(id: &str, from: &str, to: &str) -> Article {
    article(id, Some(&changed(id, from, to))).unwrap()
}

/// Recomputing a finding also checks its verdict, and that its counterexample fails its claim.
#[test]
fn the_page_of_findings_is_what_the_scripts_give() {
    let page = stdout(uptimal(&["findings", "--markdown"]).assert().success());
    assert!(
        page == include_str!("../../../../docs/findings.md"),
        "see: uptimal findings --markdown"
    );
    assert_eq!(page.matches("**Claim.**").count(), 40);
    assert!(!page.contains("<<") && page.contains("**Counterexample.**"));
    assert_eq!(page.matches("\n## ").count(), THEMES.len());
}

#[test]
fn a_script_runs_as_it_is_printed() {
    let script = stdout(uptimal(&["findings", "nogo-one-row", "--script"]).assert().success());
    assert!(
        stdout(uptimal(&["run", "-"]).write_stdin(script).assert().success()).contains("PNNPNNNNN")
    );
    let json = stdout(
        uptimal(&["findings", "--json", "fibonacci-nim-no-grundy-value"]).assert().success(),
    );
    assert_eq!(
        json,
        "{\"fibonacci-nim-no-grundy-value\":{\"heap_6_caps_1_to_6\":[1,1,1,1,4,4]}}\n"
    );
    assert!(
        stderr(uptimal(&["findings", "hidra"]).assert().code(1)).contains("did you mean `hydra`")
    );
}

#[test]
fn every_finding_is_in_one_theme() {
    let mut themed: Vec<_> = THEMES.iter().flat_map(|theme| theme.ids).copied().collect();
    let mut ids: Vec<_> = FINDINGS.iter().map(|finding| finding.id).collect();
    themed.sort_unstable();
    ids.sort_unstable();
    assert_eq!(themed, ids);
}

#[test]
fn every_published_article_is_whole() {
    // These claim that an example exists, which no single case can refute.
    let existential = ["colon-principle", "atomic-weights-do-not-add", "only-winning-move-in-zero"];
    for finding in FINDINGS {
        let (id, holds) = (finding.id, finding.is_said_to_hold());
        let article = article(id, None).unwrap();
        assert_eq!(article.holds, Some(holds), "{id}");
        assert!(article.verdict.starts_with(if holds { "Holds" } else { "False" }), "{id}");
        assert_eq!(article.counterexample.is_some(), !holds && !existential.contains(&id), "{id}");
        assert!(article.picture.is_some(), "{id}: {}", article.caption);
        assert_eq!(article.figures.unwrap().kind(), "report", "{id}");
        assert!((1..=2).contains(&article.background.len()), "{id}");
        let prose = [article.title, article.claim, article.verdict, article.caption];
        for text in prose.iter().chain(&article.background) {
            let is_stand_in = text.contains("edited script") || text.contains("could not be");
            assert!(!text.is_empty() && !text.contains("<<") && !is_stand_in, "{id}: {text}");
            assert_eq!(text.matches('`').count() % 2, 0, "{id}: {text}");
        }
    }
}

#[test]
fn a_wider_pool_can_turn_the_verdict() {
    let id = "genus-composition-rule";
    let wider = edit(id, "\".333\"]", "\".333\", \".314\"]");
    assert_eq!(wider.holds, Some(false));
    assert_eq!(
        wider.verdict,
        "False on the cases that the edited script tries: its `holds` is false."
    );
    assert_eq!(wider.claim, Finding::named(id).unwrap().claim());
    assert!(wider.picture.is_some());
    assert_eq!(wider.caption, "The picture that the edited script draws.");
}

#[test]
fn a_narrower_pool_loses_the_counterexample_and_keeps_a_verdict() {
    let narrower = edit("genus-pair-determines-sum", "top = 12", "top = 6");
    assert_eq!(narrower.holds, Some(true));
    assert!(narrower.verdict.starts_with("Holds") && narrower.verdict.ends_with("not a proof."));
    assert!(narrower.counterexample.is_none() && narrower.picture.is_none());
    assert!(narrower.caption.starts_with("The picture could not be drawn (line "));
    assert_eq!(narrower.figures.unwrap().kind(), "report");
}

#[test]
fn the_written_verdict_needs_the_published_code_and_claim() {
    let id = "sylver-gaps";
    let published = article(id, None).unwrap();
    for (from, to) in [("\ntop = 7", "\n# Mine.\n\ntop = 7  # too"), ("\n", "\r\n")] {
        let same = edit(id, from, to);
        assert_eq!((&same.verdict, &same.caption), (&published.verdict, &published.caption));
    }
    assert_eq!(edit(id, "Verdict: Holds", "Verdict: Proved").verdict, published.verdict);
    assert!(edit(id, "top = 7", "top = 6").verdict.starts_with("Holds on the cases"));
    let reworded = edit(id, "Claim: After", "Claim: Never after");
    assert!(reworded.claim.starts_with("Never") && reworded.verdict.ends_with("not the words."));
}

#[test]
fn a_counterexample_must_fail_the_claim_in_this_run() {
    let with = |rest: &str| article("hydra", Some(&format!("counterexample = 3\n{rest}"))).unwrap();
    assert!(with("holds = false").counterexample.is_none());
    assert!(with("holds = false; claim(n) = n < 5").counterexample.is_none());
    let refuted = with("holds = false; claim(n) = n < 2");
    assert!(refuted.counterexample.is_some() && refuted.verdict.starts_with("False"));
    assert!(with("holds = true; claim(n) = n < 2").verdict.contains("contradicts itself"));
}

#[test]
fn any_text_makes_an_article() {
    let hydra = Finding::named("hydra").unwrap();
    for text in ["6 * 7", "# A note.\n6 * 7", ""] {
        let bare = article("hydra", Some(text)).unwrap();
        assert_eq!((bare.title, bare.claim), (hydra.title(), hydra.claim()));
        assert_eq!((bare.background, bare.holds), (hydra.background(), None));
        assert!(bare.verdict.starts_with("No verdict"));
        assert!(bare.picture.is_none() && bare.caption.is_empty());
        assert_eq!(bare.figures.is_some(), !text.is_empty());
    }
    let short_header = "# Mine\n#\n# Claim: It is so.\n#\n# Verdict: Holds for <<top>>.\n\n\
                        holds = false\nplot([1, 2])\nreport(a = 1)";
    let saved = article("hydra", Some(short_header)).unwrap();
    assert_eq!((&*saved.title, &*saved.claim), ("Mine", "It is so."));
    assert_eq!(saved.background, hydra.background());
    assert!(saved.verdict.starts_with("False") && saved.picture.is_some());
}

#[test]
fn a_caption_of_ones_own_is_filled_in() {
    let caption = |words: &str| {
        let text = format!("# Caption: {words}\nn = 2\npicture = nim(n)");
        article("hydra", Some(&text)).unwrap().caption
    };
    assert_eq!(caption("A heap of <<n>>, and 1 << 2."), "A heap of 2, and 1 << 2.");
    assert!(caption("<<missing>>").starts_with("The caption could not be written: "));
}

#[test]
fn a_failure_keeps_its_place() {
    let failure = |text| article("hydra", Some(text)).err().unwrap();
    assert_eq!(failure("holds = true\r\n\r\npictures = missing").place(), Some((3, 12)));
    assert!(failure("holds = 3").message().starts_with("in `holds`"));
}
