//! The traits that each type implements, with the automatic ones, which a private field can take away.

use super::ruleset::Least;
use super::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Mul, Neg, Sub, SubAssign};
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

trait Shared {}
impl<T: Send + Sync + Unpin> Shared for T {}

trait Unwinds {}
impl<T: UnwindSafe + RefUnwindSafe> Unwinds for T {}

macro_rules! implements {
    ($($type:ty: $($bound:path),+;)*) => {$(
        const _: () = {
            fn bounded<'a, T: $($bound +)+>(_: &'a T) {}
            fn check<'a>(value: &'a $type) {
                bounded(value);
            }
        };
    )*};
}

implements! {
    Certificate: Clone, Debug, PartialEq, Eq, Serialize, DeserializeOwned, Shared, Unwinds;
    Compound: Clone, Copy, Debug, PartialEq, Eq, Hash, Shared, Unwinds;
    Dyadic: Clone, Default, PartialEq, Eq, Hash, From<i32>, From<i64>, From<u32>, From<u64>,
        From<usize>, From<Integer>, From<Natural>, Ord, PartialOrd, Neg<Output = Dyadic>,
        Add<Output = Dyadic>, Sub<Output = Dyadic>, Mul<Output = Dyadic>, Display, Debug, Shared,
        Unwinds;
    &'a Dyadic: Neg<Output = Dyadic>, Add<Output = Dyadic>, Sub<Output = Dyadic>,
        Mul<Output = Dyadic>;
    Error: Clone, Debug, PartialEq, Eq, std::error::Error, Display, Shared, Unwinds;
    Evaluator<Least>: Clone, Shared;
    Explanation: Clone, Debug, PartialEq, Eq, Shared, Unwinds;
    Form: Display, Debug, Clone, PartialEq, Eq, Default, From<Game>, Add<Output = Form>,
        Neg<Output = Form>, Sub<Output = Form>, Sum, Hash, FromStr<Err = Error>, Shared;
    Game: Clone, Copy, PartialEq, Eq, Hash, Neg<Output = Game>, Default, PartialOrd,
        Add<Output = Game>, Sub<Output = Game>, AddAssign, SubAssign, Sum, Display, Debug,
        FromStr<Err = Error>, Shared, Unwinds;
    Genus: Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Display, FromStr<Err = Error>,
        Shared, Unwinds;
    Graph: Clone, Debug, PartialEq, Eq, Hash, FromStr<Err = Error>, Display, Shared, Unwinds;
    Grid<'a>: Clone, Copy, Debug, PartialEq, Eq, From<(usize, usize)>, From<&'a str>,
        From<&'a String>, Shared, Unwinds;
    HeapGame: Clone, Debug, PartialEq, Eq, Hash, Display, Shared, Unwinds;
    Hydra: Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, FromStr<Err = Error>,
        Display, Shared, Unwinds;
    Interrupt: Clone, Debug, Default, Shared, Unwinds;
    Limits: Clone, Debug, Default, Shared, Unwinds;
    LoopyNimValue: Clone, Debug, PartialEq, Eq, Hash, Display, Shared, Unwinds;
    LoopyOption: Clone, Debug, PartialEq, Eq, Hash, Shared;
    Misere: Clone, Copy, PartialEq, Eq, Hash, Add<Output = Misere>, Display, Debug, Shared, Unwinds;
    Move: Clone, Debug, PartialEq, Eq, Hash, Display, Shared;
    Moves: Clone, Shared;
    NimValues: Clone, Debug, Shared, Unwinds;
    Outcome: Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Display, Debug, Shared, Unwinds;
    Period: Clone, Copy, Debug, PartialEq, Eq, Hash, Display, Shared, Unwinds;
    Periodicity: Clone, Copy, Debug, PartialEq, Eq, Hash, Display, Shared, Unwinds;
    Player: Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Display, Shared, Unwinds;
    Printed: Clone, Copy, Debug, Display, Shared, Unwinds;
    Quotient: Clone, Shared, Unwinds;
    RareHeaps: Clone, Debug, PartialEq, Eq, Shared, Unwinds;
    Richman: Clone, Debug, Shared;
    Step: Clone, Debug, PartialEq, Eq, Shared, Unwinds;
    Style: Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Shared, Unwinds;
    Thermograph: Clone, Debug, PartialEq, Eq, Hash, Shared, Unwinds;
    TopEntails: Clone, Debug, Display, Shared;
    Uptimal: Clone, Debug, PartialEq, Eq, Hash, Shared, Unwinds;
}

fn every_number_is_a_game<T: Into<Dyadic>>() {
    let _: fn(T) -> Game = <Game as From<T>>::from;
}
