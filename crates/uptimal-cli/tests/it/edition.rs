//! A store knows a built-in game by its name, so a change to its rules must come with a new edition of them.

use uptimal::{Form, Player};
use uptimal_lang::{Output, Session, library};

/// A checksum of all the options along some lines of play. It does not depend on the order of the moves.
fn fingerprint(start: &Form) -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    for _ in 0..16 {
        let mut at = start.clone();
        for _ in 0..100 {
            let mut options = Vec::new();
            for player in Player::BOTH {
                let named = |form: Form| Some((form.identity()?.to_bytes(), form));
                let mut side: Vec<_> = at.options(player).into_iter().filter_map(named).collect();
                side.sort_by(|a, b| a.0.cmp(&b.0));
                side.dedup_by(|a, b| a.0 == b.0);
                side.iter().for_each(|option| hasher.update(&option.0));
                hasher.update(b"|");
                options.extend(side);
            }
            let choice = (hasher.clone().finalize() as usize).checked_rem(options.len());
            let Some(choice) = choice else { break };
            at = options.swap_remove(choice).1;
        }
    }
    hasher.finalize()
}

#[test]
fn the_built_in_rules_are_those_of_this_edition() {
    let sample = std::fs::read_to_string("tests/samples/edition-1.tsv").unwrap();
    let mut session = Session::new(library(), Default::default(), Output::default());
    let mut changed = String::new();
    for (position, expected) in sample.lines().map(|line| line.split_once('\t').unwrap()) {
        let form = session.evaluate("sample", position).unwrap().form().unwrap();
        let found = format!("{:08x}", fingerprint(&form));
        if found != expected {
            changed += &format!("{position}\t{found}\n");
        }
    }
    assert!(
        changed.is_empty(),
        "these games have other moves now. Raise EDITION in uptimal-system, and give it a sample with:\n{changed}"
    );
}
