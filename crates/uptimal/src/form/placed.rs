//! A position of some ruleset, with the ruleset's type erased.

use super::Form;
use super::picture::{Alphabet, Picture};
use super::tree::Tree;
use crate::base::dyadic::Natural;
use crate::base::error::Result;
use crate::base::player::Player;
use crate::game::Game;
use crate::heaps::game::HeapGame;
use std::any::Any;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

/// The type is erased here, once, at the root, so that the loops behind each method are monomorphic.
pub trait Placed: Any + Send + Sync {
    /// The call that makes this position.
    fn name(&self) -> String;
    fn moves(&self, by: Player) -> Vec<(String, Form)>;
    /// The options, perhaps without dominated ones if only the value matters.
    fn options(&self, by: Player, value_only: bool) -> Vec<Form>;
    /// Visits parts whose sum has the same form, or only the same value.
    fn split(&self, value_only: bool, visit: &mut dyn FnMut(Form));
    /// The position that stands for this one, and whether it is its negative.
    fn normalized(&self) -> (Form, bool);
    /// The same position with no frame of blocked cells, if it has one that slows the work.
    fn cropped(&self) -> Option<Form>;
    /// The same position on the board that all positions of its shape share, unless it is there.
    fn delegated(&self) -> Option<Form>;
    /// This position with both players allowed either player's moves.
    fn merged(&self) -> Form;
    fn value(&self) -> Game;
    fn tree(&self) -> Tree;
    /// Whether the rules give both players the same moves everywhere.
    fn has_impartial_rules(&self) -> bool;
    fn is_short(&self) -> bool;
    fn is_infinitesimal(&self) -> bool;
    fn value_bound(&self, player: Player) -> Option<i32>;
    fn wins_alone(&self, by: Player, misere: bool) -> Option<bool>;
    fn heaps(&self) -> Option<(HeapGame, Vec<Natural>)>;
    fn picture(&self) -> Option<Picture>;
    fn alphabet(&self) -> Option<Alphabet>;
    fn redrawn(&self, cells: &[char]) -> Option<Result<Form>>;
    /// Its size, and the largest size that its ruleset calls small.
    fn sizes(&self) -> Option<(usize, usize)>;
    fn promise(&self, player: Player) -> i32;
    /// Whether `mover` wins `sum`, whose parts may be negated, plus `rest`: if they are all positions of
    /// this one's ruleset. The turn ends if a line of play gets longer than `deepest`.
    fn search(
        &self,
        sum: &[(&dyn Placed, bool)],
        rest: Game,
        mover: Player,
        deepest: usize,
    ) -> Option<bool>;
    /// Tells which positions share their ruleset and its tables.
    fn ruleset(&self) -> u64;
    /// The moves after which this position plus `rest` is good for the mover, if the ruleset can list
    /// them without trying each.
    fn winning_runs(&self, by: Player, rest: Rest, wanted: usize) -> Option<Vec<Run<Form>>>;
    fn equals(&self, other: &dyn Placed) -> bool;
    fn fingerprint(&self) -> u64;
}

impl PartialEq for dyn Placed {
    fn eq(&self, other: &dyn Placed) -> bool {
        self.equals(other)
    }
}

impl Eq for dyn Placed {}

impl Hash for dyn Placed {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.fingerprint());
    }
}

/// The value of the other parts of a sum. The nimber is kept apart, since adding a large one to
/// another game can be costly and is not needed.
#[derive(Clone, Debug, Default)]
pub struct Rest {
    /// Everything but the nimber.
    pub game: Game,
    /// The n of the nimber \*n.
    pub nimber: Natural,
}

/// Labelled moves that are made on demand, since there may be far too many to list.
#[derive(Clone)]
pub struct Run<P> {
    /// How many moves there are.
    pub len: Natural,
    /// The label and the result of the move at an index.
    pub nth: Arc<dyn Fn(Natural) -> (String, P) + Send + Sync>,
}

impl<P: 'static> Run<P> {
    /// The same moves, with their results converted.
    pub fn map<Q>(self, convert: impl Fn(P) -> Q + Send + Sync + 'static) -> Run<Q> {
        let nth = move |index| {
            let (label, result) = (self.nth)(index);
            (label, convert(result))
        };
        Run { len: self.len, nth: Arc::new(nth) }
    }
}

impl<P: Clone + Send + Sync + 'static> Run<P> {
    /// One move.
    pub fn single(label: String, result: P) -> Run<P> {
        Run { len: Natural::ONE, nth: Arc::new(move |_| (label.clone(), result.clone())) }
    }
}
