//! Proofs as the command and the Python package use them: writing the file, checking it, and saying what it shows.

mod strategy;
mod wording;

pub use strategy::Strategy;
pub use wording::{name_of, printable, relation};

use serde_json::{Value as Json, json};
use std::path::Path;
use std::sync::Arc;
use uptimal::unstable::sum_of;
use uptimal_lang::failure::{catching, raising};
use uptimal_lang::value::Context;
use uptimal_lang::{Cause, Failure, Session, library};
use uptimal_proofs::check::{Checked, check};
use uptimal_proofs::file::Proof;
use uptimal_proofs::statement::Games;
use uptimal_system::disk::NoDisk;
use uptimal_system::store;

/// Refuses now a file that could not be written at the end of a long search.
pub fn check_path(path: &Path) -> Result<(), Failure> {
    let folder = path.parent().filter(|folder| *folder != "").unwrap_or(".".as_ref());
    let cause = match (path.is_dir(), folder.is_dir()) {
        _ if path == "-" => "a proof needs the name of a file",
        _ if store::is_at(path) => "it is the store of results",
        (true, _) => "it is a folder",
        (_, false) => "its folder does not exist",
        _ => return Ok(()),
    };
    Err(Failure::new(format!("cannot write {}: {cause}", path.display())))
}

/// Writes `proof` to `path`, and gives its size in bytes.
pub fn write(proof: &Proof, path: &Path) -> Result<usize, Failure> {
    let bytes = proof.to_bytes();
    let written = crate::saving::write_output(path, |file| file.write_all(&bytes));
    written.map_err(|error| Failure::new(format!("cannot write {}: {error}", path.display())))?;
    Ok(bytes.len())
}

/// A proof that has been checked.
pub struct Verified {
    pub proof: Proof,
    pub games: Games,
    pub checked: Checked,
}

/// Checks the proof in `bytes`, which messages call `name`. If it `must_be_plain`, it may use no lemma.
pub fn verify(name: &str, bytes: &[u8], must_be_plain: bool) -> Result<Verified, Failure> {
    let refuse =
        |cause: &dyn std::fmt::Display| Failure::new(format!("{name} is not verified: {cause}"));
    let proof = Proof::from_bytes(bytes).map_err(|error| refuse(&error))?;
    if must_be_plain && !proof.is_plain {
        return Err(refuse(
            &"it was written with lemmas, and `uptimal solve --plain` writes one with none",
        ));
    }
    let games = catching(|| Ok(games_of(&proof)?)).map_err(|failure| match failure.cause() {
        Cause::Input => refuse(&printable(failure.message())),
        _ => failure,
    })?;
    let checked = check(&games.difference(), proof.claims, &proof.steps, proof.is_plain);
    Ok(Verified { checked: checked.map_err(|error| refuse(&error))?, proof, games })
}

/// The scripts of a proof reach only the files that it holds.
fn games_of(proof: &Proof) -> uptimal::Result<Games> {
    let files = proof.subject.files.clone();
    let read = move |name: &str| {
        let missing = || Failure::new(format!("the proof does not hold the file {name}"));
        files.get(name).cloned().ok_or_else(missing)
    };
    let mut session =
        Session::from(Context::new(library())).with_files(Arc::new(read)).with_disk(&NoDisk);
    proof.subject.games(&mut |script| {
        Ok(sum_of(&raising(
            session.evaluate("script of the proof", script).and_then(|it| it.form()),
        )))
    })
}

impl Verified {
    /// What it shows and what it trusts, with the whole report as the field `text`.
    pub fn report(&self) -> Json {
        let Verified { proof, games, checked } = self;
        let definitions = wording::definitions(&proof.subject, games);
        // It comes first, so that no name can be mistaken for one of ours, whatever follows.
        let whose = if definitions.is_empty() { "" } else { "by the author's own definitions, " };
        let statement = whose.to_string() + &wording::claim(games, proof.claims);
        let lemma = |(game, lemma): (String, uptimal_proofs::lemmas::Lemma)| {
            let (name, says) = lemma.in_words();
            (
                format!("  {game}, {name}: {says}"),
                json!({"game": game, "lemma": name, "says": says}),
            )
        };
        let (lines, lemmas): (Vec<String>, Vec<Json>) =
            checked.ledger.trusted().into_iter().map(lemma).unzip();
        let trusts = match lines.is_empty() {
            true => "It trusts the moves of the rules and the arithmetic of values, and no lemma.",
            false => {
                "It trusts the moves of the rules, the arithmetic of values, and these lemmas:"
            }
        };
        let text = [
            vec![format!("Verified: {statement}.")],
            definitions.clone(),
            vec![trusts.into()],
            lines,
        ];
        json!({
            "ok": true, "text": text.concat().join("\n"), "statement": statement, "definitions": definitions,
            "left_wins_first": proof.claims[0], "right_wins_first": proof.claims[1], "lemmas": lemmas,
            "plain": proof.is_plain, "steps": checked.steps, "written_by": proof.uptimal,
        })
    }
}
