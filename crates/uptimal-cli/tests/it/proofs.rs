//! Proofs and certificates as files: `solve --proof`, `octal --proof`, `verify`, and `play --proof`.

use crate::{stderr, stdout, uptimal};
use serde_json::{Value as Json, json};
use std::fs;
use std::path::{Path, PathBuf};
use tempfile::TempDir;
use uptimal_proofs::file::Proof;
use uptimal_proofs::statement::Term;

fn sample(name: &str) -> PathBuf {
    Path::new("tests/samples/proofs-1").join(name)
}

/// A folder with the proof for this `question` in its file `p`.
fn proved(question: &[&str]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    uptimal(&["solve", "--proof", "p"]).args(question).current_dir(&folder).assert().success();
    folder
}

fn verified(bytes: Vec<u8>, options: &[&str], code: i32) -> Json {
    let printed =
        uptimal(&["verify", "-", "--json"]).args(options).write_stdin(bytes).assert().code(code);
    stdout(printed).parse().unwrap()
}

fn refusal(bytes: Vec<u8>) -> String {
    verified(bytes, &[], 1)["error"].as_str().unwrap().into()
}

/// This fails if the order of a game's moves or parts changes, or if a lemma comes to show less.
#[test]
fn the_proofs_of_version_1_are_verified() {
    let statements = fs::read_to_string(sample("statements.tsv")).unwrap();
    for (name, statement) in statements.lines().map(|line| line.split_once('\t').unwrap()) {
        assert_eq!(verified(fs::read(sample(name)).unwrap(), &[], 0)["statement"], statement);
    }
    assert_eq!(statements.lines().count() + 1, fs::read_dir(sample("")).unwrap().count());
}

#[test]
fn the_statement_is_that_of_the_question() {
    let cases: [(&[&str], &str); 6] = [
        (&["domineering(5, 5)", "--first", "right"], "Right loses domineering(5, 5) moving first"),
        (
            &["nim(3, 5) - clobber(2, 3) + {2|1}"],
            "nim(3, 5) - clobber(2, 3) + {2|1} has the outcome L",
        ),
        (&["node_kayles(grid(3, 6))", "--nim-value"], "node_kayles(grid(3, 6)) = *3"),
        (&["domineering(4, 5)", "--against", "1"], "domineering(4, 5) = 1"),
        (&["domineering(2, 2)", "--against", "1/2"], "domineering(2, 2) is confused with 1/2"),
        (
            &["{domineering(3, 3)|nim(2)}", "--first", "left"],
            "by the author's own definitions, Left loses {dom",
        ),
    ];
    for (question, statement) in cases {
        let report = verified(fs::read(proved(question).path().join("p")).unwrap(), &[], 0);
        assert!(report["statement"].as_str().unwrap().starts_with(statement), "{report}");
        assert!(statement.contains("{dom") || report["definitions"] == json!([]), "{report}");
        assert_eq!(report["written_by"], report["uptimal"]);
    }
}

#[test]
fn a_proof_holds_the_users_rules_and_shows_them() {
    let folder = tempfile::tempdir().unwrap();
    let rules = "r = ruleset(n -> [parts(a, n - a) for a in 1..(n - 1) if 2 * a < n])";
    fs::write(folder.path().join("rules.upt"), rules).unwrap();
    let solve = ["solve", "import \"rules.upt\"; r(20)", "--nim-value", "--proof", "p"];
    uptimal(&solve).current_dir(&folder).assert().success();
    let text = verified(fs::read(folder.path().join("p")).unwrap(), &[], 0)["text"].to_string();
    assert!(text.contains("r(20) = 0") && text.contains(rules), "{text}");

    let folder = proved(&["save(5, \"n\"); chomp(2, load(\"n\"))"]);
    fs::remove_file(folder.path().join("n")).unwrap();
    uptimal(&["verify", "p"]).current_dir(&folder).assert().success();
    assert!(!folder.path().join("n").exists());

    let folder = proved(&["cram = grid_game(\".. -> ##\"); cram(2, 5)"]);
    let text = verified(fs::read(folder.path().join("p")).unwrap(), &[], 0)["text"].to_string();
    assert!(
        text.contains("cram(2, 5) is the author's name") && text.contains(".. -> ##"),
        "{text}"
    );
}

#[test]
fn no_lemma_goes_unnamed_and_none_is_a_solver() {
    let lemmas = |question: &[&str]| {
        let report = verified(fs::read(proved(question).path().join("p")).unwrap(), &[], 0);
        report["lemmas"].as_array().unwrap().iter().map(|it| it["lemma"].clone()).collect::<Json>()
    };
    assert_eq!(lemmas(&["kayles(12)", "--nim-value"]), json!(["split", "impartial"]));
    let worth = "ruleset(left = n -> [worth(domineering(3, 4))], right = n -> [])(1)";
    assert_eq!(lemmas(&[worth]), json!([]));
    let folder = tempfile::tempdir().unwrap();
    let mut stored = uptimal(&["verify", "--store"]);
    let stored = stored.arg(folder.path().join("s")).arg(sample("script.proof")).assert();
    assert!(stderr(stored.code(1)).contains("trusts no store"));
}

#[test]
fn a_proof_never_replaces_what_its_run_reads() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("rules"), "g = nim(2)").unwrap();
    let cases: [(&[&str], &str); 3] = [
        (&["import \"rules\"; g", "--proof", "./rules"], "the question reads"),
        (&["1", "--store", "s", "--proof", "s"], "the store of results"),
        (&["1", "--checkpoint", "c", "--proof", "c/search.bin"], "part of the checkpoint"),
    ];
    for (arguments, cause) in cases {
        let run = uptimal(&["solve"]).args(arguments).current_dir(&folder).assert();
        assert!(stderr(run.code(1)).contains(cause));
    }
    let beside = ["solve", "1", "--checkpoint", "new", "--proof", "new/proof"];
    uptimal(&beside).current_dir(&folder).assert().success();
    uptimal(&["verify", "new/proof"]).current_dir(&folder).assert().success();
}

#[test]
fn plain_mode_trusts_no_lemma() {
    let plain = fs::read(proved(&["domineering(4, 4)", "--plain"]).path().join("p")).unwrap();
    assert_eq!(verified(plain, &["--plain"], 0)["lemmas"], json!([]));
    let bytes = fs::read(sample("counted.proof")).unwrap();
    assert!(verified(bytes.clone(), &[], 0)["lemmas"].to_string().contains("count"));
    assert!(verified(bytes.clone(), &["--plain"], 1)["error"].to_string().contains("with lemmas"));
    let called_plain = Proof { is_plain: true, ..Proof::from_bytes(&bytes).unwrap() };
    assert!(refusal(called_plain.to_bytes()).contains("step 1 uses a lemma"));
}

#[test]
fn forgeries_with_true_checksums_are_refused() {
    let forgeries: [&dyn Fn(&mut Proof); 7] = [
        &|proof| proof.claims = proof.claims.map(|wins| wins.map(|wins| !wins)),
        &|proof| proof.claims = [None; 2],
        &|proof| {
            proof.subject.against =
                Some(vec![Term::Value("{9|-9||-20}".into()), Term::Value("30".into())])
        },
        &|proof| proof.subject.game = vec![Term::Script("read_lines(\"Cargo.toml\")".into())],
        &|proof| _ = proof.steps.pop(),
        &|proof| proof.steps.push(0),
        // The first winning move becomes one that is not there.
        &|proof| *proof.steps.iter_mut().find(|code| **code % 8 == 3).unwrap() = 3 + 8 * 31,
    ];
    for name in ["plain.proof", "counted.proof", "split.proof"] {
        for forge in forgeries {
            let mut proof = Proof::from_bytes(&fs::read(sample(name)).unwrap()).unwrap();
            forge(&mut proof);
            assert!(!refusal(proof.to_bytes()).contains("internal"));
        }
    }
}

#[test]
fn a_damaged_proof_is_refused_with_the_cause() {
    let bytes = fs::read(sample("counted.proof")).unwrap();
    for length in [30, bytes.len() / 2, bytes.len() - 1] {
        assert!(refusal(bytes[..length].into()).contains("is damaged"));
    }
    let (body, summed) = (&bytes[..bytes.len() - 4], |body: Vec<u8>| {
        [&body[..], &crc32fast::hash(&body).to_le_bytes()].concat()
    });
    assert!(refusal(summed([body, b"more"].concat())).contains("do not unpack"));
    assert!(
        refusal(summed([b"{\"misere\":true,", &body[1..]].concat()))
            .contains("the field \"misere\"")
    );
    assert!(refusal([b"\xef\xbb\xbf", &bytes[..]].concat()).contains("is damaged"));
    let place = bytes.windows(11).position(|it| it == b"\"version\":1").unwrap() + 10;
    assert!(
        refusal([&bytes[..place], b"7", &bytes[place + 1..]].concat()).contains("has version 7")
    );
}

#[test]
fn a_draw_is_answered_but_has_no_proof() {
    let folder = tempfile::tempdir().unwrap();
    for question in
        [&["dud"][..], &["dud", "--first", "left"], &["dud", "--first", "left", "--plain"]]
    {
        let run = uptimal(&["solve", "--proof", "p"]).args(question).current_dir(&folder).assert();
        assert!(stderr(run.code(1)).contains("no proof was written"));
        assert!(!folder.path().join("p").exists());
    }
}

#[test]
fn a_period_has_a_certificate_that_holds_only_as_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let octal = |code| {
        uptimal(&["octal", code, "--to", "9000", "--proof", "p"]).current_dir(&folder).assert()
    };
    assert!(stderr(octal("0.6").code(1)).contains("No period is proved"));
    octal(".156").success();
    let mut certificate: Json =
        fs::read_to_string(folder.path().join("p")).unwrap().parse().unwrap();
    let report = verified(certificate.to_string().into(), &[], 0);
    assert_eq!(report["statement"], "the nim values of 0.156 have period 349 from heap 3479");
    verified(certificate.to_string().into(), &["--plain"], 1);
    certificate["preperiod"] = 3478.into();
    assert!(refusal(certificate.to_string().into()).contains("heap 3478 has the nim value"));
}

/// Plays from `proof` by typing each of `moves` in turn again and again, of which those that are not legal are refused.
fn transcript(proof: &Path, options: &[&str], moves: &[String]) -> String {
    let mut play = uptimal(&["play", "--proof"]);
    stdout(play.arg(proof).args(options).write_stdin(moves.concat().repeat(20)).assert().success())
}

#[test]
fn the_computer_wins_from_a_proof() {
    let cells = |count: u8| {
        (0..count).flat_map(move |row| (b'a'..b'a' + count).map(move |file| (file, row + 1)))
    };
    let domino =
        |(file, row): (u8, u8)| format!("{}{row}-{}{row}\n", file as char, (file + 1) as char);
    let mut rng = fastrand::Rng::with_seed(1);
    for (name, size) in [("plain.proof", 4), ("counted.proof", 6)] {
        for _ in 0..5 {
            let mut moves: Vec<String> = cells(size).map(domino).collect();
            rng.shuffle(&mut moves);
            let played = transcript(&sample(name), &[], &moves);
            assert!(
                played.contains("You are Right") && played.ends_with("Left wins.\n"),
                "{played}"
            );
            let first_move = played.split("Left plays").next().unwrap();
            assert!(
                !if size == 4 { &played } else { first_move }.contains("the engine's"),
                "{played}"
            );
        }
    }
    let refused = uptimal(&["play", "--as", "left", "--proof"]).arg(sample("plain.proof")).assert();
    assert!(stderr(refused.code(1)).contains("only for Left when Left starts"));
}
