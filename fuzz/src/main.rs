//! Feeds libFuzzer's inputs to the parser that `UPTIMAL_FUZZ` names, and on to the code behind it.
//! Any panic is a finding.

#![no_main]

#[allow(dead_code)]
#[path = "../../crates/uptimal-cli/src/checkpoint.rs"]
mod checkpoint;
#[path = "../../crates/uptimal-cli/src/journal.rs"]
mod journal;
mod proofs;
mod saved;
#[allow(dead_code)]
#[path = "../../crates/uptimal-cli/src/mcgs"]
mod mcgs {
    mod basic;
    pub mod games;
    pub mod notation;
    pub mod syntax;
}

use std::sync::LazyLock;
use std::time::Duration;
use uptimal::rulesets::HeapGame;
use uptimal::{Certificate, Limits, Player};
use uptimal_lang::figures::{self, Marks};
use uptimal_lang::{Format, Output, Script, Session, Value, library};
use uptimal_system::{files, saving};

static PARSER: LazyLock<String> =
    LazyLock::new(|| std::env::var("UPTIMAL_FUZZ").expect("see fuzz/run"));

fn limits() -> Limits {
    Limits::default().timeout(Duration::from_millis(20)).max_memory(2 << 30).threads(1)
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match (PARSER.as_str(), files::decode(bytes)) {
        ("checkpoints", _) => resume(bytes),
        ("proofs", _) => proofs::proof(bytes),
        ("searches", _) => proofs::search(bytes),
        ("stores", _) => saved::store(bytes),
        (_, None) => {}
        ("periods", Some(text)) => proofs::period(&text),
        ("values", Some(text)) => saved::value(&text),
        ("language", Some(text)) => script(&text),
        ("boards", Some(text)) => call_each(&text, "board"),
        ("rules", Some(text)) => call_each(&text, "rules"),
        ("graphs", Some(text)) => call_each(&text, "graph"),
        ("points", Some(text)) => for_points(&text),
        ("mcgs", Some(text)) => solve(&text),
        ("certificates", Some(text)) => {
            drop(limits().run(|| Certificate::from_json(&text)?.verify()))
        }
        (other, _) => panic!("there is no parser {other}"),
    }
});

fn script(text: &str) {
    let format = [Format::Text, Format::Unicode, Format::Latex, Format::Csv][text.len() % 4];
    let output = Output {
        format,
        json: text.len().is_multiple_of(3),
        shorten: text.len().is_multiple_of(5),
    };
    let (mut session, mut script) =
        (Session::new(library(), limits(), output), Script::new("input", text));
    for failure in std::iter::from_fn(|| session.step(&mut script)).take(8).filter_map(Result::err)
    {
        drop((failure.rendered(), failure.to_json()));
    }
}

/// Reads the text as a Go board or an SGF file, as a scoring form, and as lines of Dots and Boxes.
fn for_points(text: &str) {
    let mut session = Session::new(library(), limits(), Output::default());
    session.define("t", text.into());
    for game in ["go(t)", "scoring(t)", "dots_and_boxes(2, 2, t)"] {
        drop(session.evaluate("input", &format!("[text(describe({game})), draw({game}).svg]")));
    }
}

/// The text's first byte picks one of the calls that read a board, a graph or a rule. What is read must also read back.
fn call_each(text: &str, kind: &str) {
    let of_graphs = [
        "snort(graph(t))",
        "col(graph6(t))",
        "arc_kayles(t)",
        "hackenbush(t)",
        "hackenbush(blue = t)",
        "hackenbush(green = t, red = \"0-1\")",
        "loopy(t)",
        "hydra_chops(t)",
    ];
    let calls: Vec<String> = match kind {
        "rules" => ["drawn", "orthogonal", "diagonal", "all"]
            .map(|way| format!("grid_game(t, directions = {way:?})(\"xo.|.#x|o..\")"))
            .into(),
        "graph" => of_graphs.map(String::from).into(),
        _ => library()
            .functions()
            .filter(|f| f.parameters.first().is_some_and(|first| first.name == "board"))
            .map(|f| {
                format!(
                    "{}(t{})",
                    f.name,
                    if f.parameters.len() > 2 {
                        ", 1, 2, 2".get(..3 * (f.parameters.len() - 2)).unwrap_or_default()
                    } else {
                        ""
                    }
                )
            })
            .collect(),
    };
    let Some(first) = text.chars().next() else { return };
    let mut session = Session::new(library(), limits(), Output::default());
    session.define("t", text[first.len_utf8()..].into());
    let Ok(Value::Game(form)) = session.evaluate("input", &calls[first as usize % calls.len()])
    else {
        return;
    };
    let name = form.abridged(1 << 20);
    match session.evaluate("name", &name) {
        Ok(again) => assert!(
            name.contains("loopy")
                || again.form().is_ok_and(|again| again.abridged(1 << 20) == name),
            "{name}"
        ),
        Err(failure) => {
            assert!(failure.cause() != uptimal_lang::Cause::Input, "{name}: {}", failure.message())
        }
    }
    drop(
        session.work(|_| figures::of(&form.clone().into(), Marks::None).map(|figure| figure.svg())),
    );
    drop(limits().run(|| (form.winning_moves(Player::Left).get(0u8), form.short_value())));
}

fn solve(text: &str) {
    for block in mcgs::syntax::parse(text).into_iter().flat_map(|(blocks, _)| blocks).take(4) {
        for summand in block.summands.iter().take(4) {
            let _ = limits().run(|| {
                let (game, notation) = mcgs::games::game(summand).ok()?;
                Some(
                    game.winning_moves(Player::Left)
                        .iter()
                        .map(|made| notation.write(made.action()))
                        .count(),
                )
            });
        }
    }
}

/// The input is a manifest, a zero byte, and the values. An empty manifest is replaced by a true one, so that the
/// checksum does not keep the fuzzer from the values.
fn resume(bytes: &[u8]) {
    let folder = std::env::temp_dir().join(format!("uptimal-fuzz-{}", std::process::id()));
    let split = bytes.iter().position(|&byte| byte == 0).unwrap_or(bytes.len());
    let (game, values) = (
        HeapGame::octal(["0.77", "0.6", "0.161"][bytes.len() % 3]).unwrap(),
        bytes.get(split + 1..).unwrap_or_default(),
    );
    let true_one = serde_json::json!({
        "format": "uptimal-octal-checkpoint", "version": 1, "game": game.to_string(), "bytes": values.len(),
        "heaps": values.iter().filter(|&&byte| byte < 0x80).count(),
        "crc32": journal::checksum(journal::checksum(0, game.to_string().as_bytes()), values),
    });
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(
        folder.join("checkpoint.json"),
        if split == 0 { true_one.to_string().into() } else { bytes[..split].to_vec() },
    )
    .unwrap();
    std::fs::write(folder.join("values.bin"), values).unwrap();
    if let Ok((_, values)) = checkpoint::Checkpoint::open(&folder, &game.to_string()) {
        uptimal_values::limits::release_all();
        drop(limits().run(|| {
            game.restore(checkpoint::decode(&values))
                .and_then(|()| game.nim_values(values.len() as u64 + 200))
        }));
    }
}
