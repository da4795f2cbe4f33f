//! The documented items of release 0.1.0, which must stay as they are. Additions break nothing here.
//!
//! Nearly all of it is checked by the compiler and never called, so no engine is generated for its
//! rulesets. An error in these files means that users' code would stop compiling too.

#![allow(dead_code, clippy::type_complexity)]
// The macros declare `'a` for the few lines that need it.
#![allow(clippy::extra_unused_lifetimes, clippy::needless_lifetimes)]

mod data;
mod functions;
mod ruleset;
mod traits;

// Naming each item here pins its path, which a glob would not.
use uptimal::rulesets::{
    Graph, Grid, HeapGame, Hydra, TopEntails, amazons, arc_kayles, backsliding_toads_and_frogs,
    cannibal_clobber, clobber, col, cram, domineering, elephants, fibonacci_nim, fission,
    fox_and_geese, generalised_toads, hackenbush, hackenbush_stalk, king_dirt, konane, moore, nim,
    nogo, sheep, ski_jumps, snort, sylver, sylver_gaps, toads_and_frogs, toppling_dominoes, welter,
    wythoff,
};
use uptimal::{
    Certificate, Compound, Dyadic, Error, Evaluator, Explanation, Form, Game, Genus, Integer,
    Interrupt, Limits, LoopyNimValue, LoopyOption, Misere, Move, Moves, Natural, NimValues,
    Outcome, Period, Periodicity, Player, Printed, Quotient, RareHeaps, Result, Richman, Ruleset,
    Step, Style, Thermograph, Uptimal, Word,
};
