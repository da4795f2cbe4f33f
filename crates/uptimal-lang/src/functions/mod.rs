//! The built-in functions, one file for each topic.

mod arithmetic;
mod cells;
pub mod census;
mod dots;
mod exhibit;
mod figures;
mod games;
mod general;
mod go;
mod graphs;
mod grid_games;
mod heaps;
mod infinitesimals;
mod lists;
mod loopy;
mod misere;
pub mod other_sums;
pub mod own_rules;
mod pools;
mod quotients;
mod removal_games;
mod saving;
pub mod scoring;
pub mod scripted;
mod sequences;
mod temperature;
mod transfinite;
mod universes;
mod values;
mod winning;

pub use exhibit::Exhibit;

/// The games of the gallery that are played for points.
pub fn scoring_exhibits() -> [Exhibit; 2] {
    [dots::exhibit(), go::exhibit()]
}

use crate::value::{Contents, Library, Topic, Value};
use uptimal::{Outcome, Player};
use uptimal_rules::entry;

/// The language's own functions and constants, which a front end gives to each session.
pub fn library() -> &'static Library {
    static LIBRARY: Library = Library::new(|| Contents::new(topics(), constants()));
    &LIBRARY
}

/// Every topic, in the manual's order.
fn topics() -> Vec<Topic> {
    vec![
        winning::topic(),
        values::topic(),
        temperature::topic(),
        infinitesimals::topic(),
        Topic { title: "Games on grids and strips", functions: games::of(entry::Topic::Grids) },
        graphs::topic(),
        cells::topic(),
        heaps::topic(),
        sequences::topic(),
        transfinite::topic(),
        misere::topic(),
        universes::topic(),
        quotients::topic(),
        loopy::topic(),
        Topic {
            title: "Games for points",
            functions: [scoring::functions(), go::functions(), dots::functions()]
                .into_iter()
                .flatten()
                .collect(),
        },
        other_sums::topic(),
        scripted::topic(),
        Topic {
            title: "Rules as data",
            functions: grid_games::functions()
                .into_iter()
                .chain(removal_games::functions())
                .collect(),
        },
        own_rules::topic(),
        census::topic(),
        pools::topic(),
        figures::topic(),
        lists::topic(),
        arithmetic::topic(),
        saving::topic(),
        general::topic(),
    ]
}

fn constants() -> Vec<(&'static str, Value)> {
    let simple = [
        ("true", true.into()),
        ("false", false.into()),
        ("none", crate::value::Nothing.into()),
        ("left", Player::Left.into()),
        ("right", Player::Right.into()),
        ("L", Outcome::L.into()),
        ("R", Outcome::R.into()),
        ("N", Outcome::N.into()),
        ("P", Outcome::P.into()),
    ];
    let draws = Outcome::WITH_DRAWS
        .map(|outcome| (crate::syntax::Symbol::new(&outcome.to_string()).as_str(), outcome.into()));
    simple
        .into_iter()
        .chain(draws)
        .chain(loopy::constants())
        .chain(transfinite::constants())
        .collect()
}
