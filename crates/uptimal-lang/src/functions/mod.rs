//! The built-in functions, one file for each topic.

mod arithmetic;
mod binary;
mod boards;
mod describe;
mod explain;
mod general;
mod graphs;
mod heaps;
mod infinitesimals;
mod lists;
mod misere;
mod own_rules;
mod play;
mod quotients;
mod sequences;
mod temperature;
mod values;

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
        heaps::topic(),
        sequences::topic(),
        misere::topic(),
        quotients::topic(),
        own_rules::topic(),
        lists::topic(),
        arithmetic::topic(),
        general::topic(),
    ]
}

pub fn constants() -> Vec<(&'static str, Value)> {
    vec![
        ("true", true.into()),
        ("false", false.into()),
        ("left", Player::Left.into()),
        ("right", Player::Right.into()),
        ("L", Outcome::L.into()),
        ("R", Outcome::R.into()),
        ("N", Outcome::N.into()),
        ("P", Outcome::P.into()),
    ]
}
