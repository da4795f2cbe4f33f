//! What a proof may take on trust from a ruleset, beside its moves.

use std::cell::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lemma {
    Split,
    Symmetry,
    Impartial,
    Short,
    Bound,
    Theorem,
    Tactics,
    Count,
    Period,
}

impl Lemma {
    const ALL: [Lemma; 9] = {
        use Lemma::*;
        [Split, Symmetry, Impartial, Short, Bound, Theorem, Tactics, Count, Period]
    };

    /// Its name, and what it says.
    pub fn in_words(self) -> (&'static str, &'static str) {
        match self {
            Lemma::Split => {
                ("split", "a position is worth the sum of the parts that its rules give")
            }
            Lemma::Symmetry => (
                "symmetry",
                "positions that the rules take to one normal form are equal, or opposite where they say so",
            ),
            Lemma::Impartial => ("impartial", "both players always have the same moves"),
            Lemma::Short => ("short", "all play ends, so a part cancels its negative"),
            Lemma::Bound => ("bound", "a part lies within the bounds that its rules give"),
            Lemma::Theorem => ("theorem", "a part has the value that its rules' formula gives"),
            Lemma::Tactics => (
                "tactics",
                "the game's code for whole boards lists and makes its moves, and leaves out only those that are \
                 dominated or that a count refutes",
            ),
            Lemma::Count => {
                ("count", "a player who is sure of more moves than the other can have wins")
            }
            Lemma::Period => (
                "period",
                "nim values that have repeated for long enough repeat for ever, by the theorem of Guy and Smith",
            ),
        }
    }
}

/// The lemmas that have been used so far.
#[derive(Default)]
pub struct Used(Cell<u16>);

impl Used {
    #[inline]
    pub fn note(&self, lemma: Lemma, is_used: bool) {
        self.0.set(self.0.get() | u16::from(is_used) << lemma as u16);
    }

    pub fn all(&self) -> impl Iterator<Item = Lemma> {
        Lemma::ALL.into_iter().filter(|&lemma| self.0.get() >> lemma as u16 & 1 == 1)
    }
}
