//! The built-in functions, one file for each topic.

mod arithmetic;
mod binary;
mod boards;
mod cells;
pub mod census;
mod describe;
mod explain;
mod figures;
mod general;
mod graphs;
mod heaps;
mod infinitesimals;
mod lists;
mod loopy;
mod misere;
mod other_sums;
pub mod own_rules;
mod play;
mod pools;
mod quotients;
mod sequences;
mod temperature;
mod values;

pub use describe::Description;
pub use general::table;
pub use loopy::simplified;
pub use temperature::Heat;
pub use values::AsGiven;

use crate::registry::Topic;
use crate::value::Value;
use uptimal::{Outcome, Player};

/// Every topic, in the manual's order.
pub fn topics() -> Vec<Topic> {
    vec![
        play::topic(),
        values::topic(),
        temperature::topic(),
        infinitesimals::topic(),
        boards::topic(),
        graphs::topic(),
        cells::topic(),
        heaps::topic(),
        sequences::topic(),
        misere::topic(),
        quotients::topic(),
        loopy::topic(),
        other_sums::topic(),
        own_rules::topic(),
        census::topic(),
        pools::topic(),
        figures::topic(),
        lists::topic(),
        arithmetic::topic(),
        general::topic(),
    ]
}

pub fn constants() -> Vec<(&'static str, Value)> {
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
    simple.into_iter().chain(draws).chain(loopy::constants()).collect()
}
