//! The readers of proofs, of certificates of periods, and of the tables of a search's checkpoint.

use crate::limits;
use uptimal::rulesets::{clobber, domineering, nogo};
use uptimal::unstable::{OwnSpelling, Tables, form_of};
use uptimal::{Error, Player};
use uptimal_lang::{Output, Session, library};
use uptimal_proofs::check::check;
use uptimal_proofs::file::Proof;
use uptimal_proofs::period::Certificate;
use uptimal_rules::Position;

/// The input is a proof, or else its first line, a zero byte and its steps, so that neither the checksum nor the
/// compression keeps the fuzzer from those. A claim that is accepted must be true.
pub fn proof(bytes: &[u8]) {
    let checked = || {
        let proof = Proof::from_bytes(bytes).ok().or_else(|| unpacked(bytes))?;
        let games = proof.subject.games(&mut |_| Err(Error::invalid("a script"))).ok()?;
        check(&games.difference(), proof.claims, &proof.steps, proof.is_plain).ok()?;
        for first in Player::BOTH {
            let wins = || form_of(&games.difference()).wins_first(first);
            assert!(proof.claims[first.index()].is_none_or(|claim| claim == wins()));
        }
        Some(())
    };
    drop(limits().run(checked));
}

fn unpacked(bytes: &[u8]) -> Option<Proof> {
    let (line, steps) = bytes.split_at(bytes.iter().position(|&byte| byte == 0)?);
    let header: serde_json::Value = serde_json::from_slice(line).ok()?;
    Some(Proof {
        uptimal: ().into(),
        claims: ["left_wins_first", "right_wins_first"].map(|field| header[field].as_bool()),
        is_plain: header["plain"] == true,
        subject: serde_json::from_value(header).ok()?,
        steps: steps[1..].into(),
    })
}

pub fn period(text: &str) {
    drop(limits().run(|| Certificate::from_json(text)?.check()));
}

struct NoOwnRules;

impl OwnSpelling for NoOwnRules {
    fn write(&self, _: &Position) -> Option<Vec<u8>> {
        None
    }

    fn read(&self, _: &Position, _: &[u8]) -> Option<Position> {
        None
    }
}

/// The input is what lies between a checkpoint's first line and its checksum. The search then goes on from it.
pub fn search(bytes: &[u8]) {
    let kayles = || {
        let mut session = Session::new(library(), Default::default(), Output::default());
        session.evaluate("input", "node_kayles(grid(3, 19))").unwrap().form().unwrap()
    };
    let mixed = clobber((2, 7)).unwrap() + nogo((1, 13)).unwrap();
    for form in [domineering((7, 7)).unwrap(), clobber((1, 50)).unwrap(), mixed, kayles()] {
        uptimal_values::limits::release_all();
        drop(limits().run(|| {
            Tables::of(&form, &NoOwnRules).load(bytes).map(|()| form.wins_first(Player::Left))
        }));
    }
}
