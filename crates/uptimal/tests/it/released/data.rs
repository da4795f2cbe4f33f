//! Aliases, public fields, variants with their payloads, and the values of constants.

use super::*;
use std::collections::BTreeSet;
use std::time::Duration;

fn aliases<T, E>() {
    let _: fn(Integer) -> dashu_int::IBig = |same| same;
    let _: fn(Natural) -> dashu_int::UBig = |same| same;
    let _: fn(Word) -> Vec<u32> = |same| same;
    let _: fn(Result<T>) -> std::result::Result<T, Error> = |same| same;
    let _: fn(Result<T, E>) -> std::result::Result<T, E> = |same| same;
}

fn fields() {
    let _: fn(Explanation) -> ([Vec<Game>; 2], Vec<Step>, Game) =
        |it| (it.options, it.steps, it.value);
    let _: fn(Period) -> [u64; 3] = |it| [it.period, it.preperiod, it.saltus];
    let _: fn(RareHeaps) -> (u64, Option<u64>, Vec<u64>) =
        |it| (it.mask, it.flipped_parity, it.heaps);
    let _: fn(Richman) -> (Dyadic, Dyadic, [Option<Move>; 2]) =
        |it| (it.threshold, it.bid, it.moves);
    let _: fn(Uptimal) -> (Dyadic, Vec<Integer>, Natural) = |it| (it.number, it.digits, it.nimber);
}

fn variants_that_users_can_make<'a>(player: Player, option: Game, replacements: Vec<Game>) {
    let _ = [Compound::Conjunctive, Compound::ContinuedConjunctive, Compound::Selective];
    let _ = [Style::Text, Style::Unicode, Style::Latex];
    let _: [fn(String) -> Error; 3] = [Error::Invalid, Error::TooLarge, Error::TooLong];
    let _: fn(Vec<String>) -> Error = Error::Cycle;
    let _: fn(Duration) -> Error = Error::Timeout;
    let _: fn(u64) -> Error = Error::Memory;
    let _: Error = Error::Interrupted;
    let _: fn(usize, usize) -> Grid<'a> = Grid::Size;
    let _: fn(&'a str) -> Grid<'a> = Grid::Drawing;
    let _: fn(Natural) -> LoopyNimValue = LoopyNimValue::Finite;
    let _: fn(BTreeSet<Natural>) -> LoopyNimValue = LoopyNimValue::Infinite;
    let _: fn(usize) -> LoopyOption = LoopyOption::Node;
    let _: fn(Form) -> LoopyOption = LoopyOption::Game;
    let _ = Step::Dominated { player, option, by: option };
    let _ = Step::Reversible { player, option, through: option, replacements };
}

fn variants_that_users_can_only_read(error: Error, periodicity: Periodicity) {
    if let Error::Unfinished { cause, progress, .. } = error {
        let _: (Box<Error>, String) = (cause, progress);
    }
    if let Periodicity::Proved { period, through, .. } = periodicity {
        let _: (Period, u64) = (period, through);
    }
    if let Periodicity::Unproved { through, observed, .. } = periodicity {
        let _: (u64, Option<Period>) = (through, observed);
    }
}

/// These are not `non_exhaustive`, so a new variant would break a user's `match`.
fn closed_enums(player: Player, value: LoopyNimValue, option: LoopyOption) {
    let (Player::Left | Player::Right) = player;
    let (LoopyNimValue::Finite(_) | LoopyNimValue::Infinite(_)) = value;
    let (LoopyOption::Node(_) | LoopyOption::Game(_)) = option;
}

#[test]
fn constants_keep_their_values() {
    assert_eq!(Dyadic::ZERO, Dyadic::from(0));
    assert_eq!(Player::BOTH, [Player::Left, Player::Right]);
    assert_eq!(Player::BOTH.map(|player| player as usize), [0, 1]);
    let outcomes = [Outcome::L, Outcome::R, Outcome::N, Outcome::P];
    assert_eq!(outcomes.map(|outcome| outcome.to_string()), ["L", "R", "N", "P"]);
    assert_eq!(
        Outcome::WITH_DRAWS.map(|outcome| outcome.to_string()),
        ["D", "LD", "DL", "RD", "DR"]
    );
    // A limit may rise.
    const { assert!(NimValues::MAX_HEAP >= 1 << 36) };
}
