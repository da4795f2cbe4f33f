//! Prints the canonical form that `cgt` finds for one position: `cgt-driver RULESET POSITION`.

use cgt::short::partizan::{
    games::domineering::Domineering, partizan_game::PartizanGame,
    transposition_table::ParallelTranspositionTable,
};
use std::str::FromStr;

fn print_value(game: impl PartizanGame) {
    println!("{}", game.canonical_form(&ParallelTranspositionTable::new()));
}

fn parse<G: FromStr>(position: &str) -> G {
    position.parse().ok().expect("a valid position")
}

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [ruleset, position] = &arguments[..] else {
        panic!("usage: cgt-driver RULESET POSITION");
    };
    match ruleset.as_str() {
        "domineering" => print_value(parse::<Domineering>(position)),
        other => panic!("unknown ruleset {other}"),
    }
}
