//! A ruleset with its own type erased. Solvers are written against this, so one copy of each serves all the games whose
//! positions have one type.

use super::Ruleset;
use super::facets::{Facets, Hints, Oracle};
use super::tactics::Opening;
use crate::action::Action;
use std::any::Any;
use std::fmt::Display;
use std::hash::Hash;
use std::sync::Arc;
use uptimal_values::limits::Halt;
use uptimal_values::{Game, Player};

/// What a table needs of a position.
pub trait Hashable: Clone + Eq + Hash + Send + Sync + 'static {}

impl<P: Clone + Eq + Hash + Send + Sync + 'static> Hashable for P {}

/// What must be true of the options or the parts that are listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keep {
    /// They give the same game tree.
    Form,
    /// They give the same value in normal play.
    Value,
}

/// The methods of [`Ruleset`], for any ruleset whose positions are of type `P`.
#[allow(missing_docs)]
pub trait ErasedRules<P>: Any + Send + Sync {
    fn moves(&self, at: &P, by: Player, visit: &mut dyn FnMut(Action, P));
    fn options(&self, at: &P, by: Player, keep: Keep, visit: &mut dyn FnMut(P));
    fn parts(&self, at: P, keep: Keep, visit: &mut dyn FnMut(P));
    fn normalize_signed(&self, at: P) -> (P, bool);
    fn is_impartial(&self) -> bool;
    fn value_shortcut(&self, at: &P) -> Option<Game>;
    fn wins_alone(&self, at: &P, by: Player, misere: bool) -> Option<bool>;
    fn is_short(&self, at: &P) -> bool;
    fn size(&self, at: &P) -> Option<usize>;
    fn small_size(&self) -> usize;
    fn promise(&self, at: &P, player: Player) -> i32;
    fn name(&self, at: &P) -> String;
    fn facets(&self) -> Facets<'_, P>;

    /// All that the rules and their [`Knowledge`](super::Knowledge) promise of `at`.
    fn hints(&self, at: &P) -> Hints;

    /// Whether both players have either player's moves, though the ruleset does not give them so.
    fn is_made_impartial(&self) -> bool;

    /// Whether the ruleset names its positions outside the process.
    fn has_identities(&self) -> bool;

    /// The same ruleset, made impartial.
    fn made_impartial(&self) -> Box<dyn ErasedRules<P>>;
}

impl<P: 'static> dyn ErasedRules<P> {
    /// See [`Reductions::sole_owner`](super::Reductions::sole_owner).
    pub fn sole_owner(&self, at: &P) -> Option<Player> {
        self.facets().reductions.filter(|_| !self.is_made_impartial())?.sole_owner(at)
    }

    /// See [`Reductions::opening`](super::Reductions::opening).
    pub fn opening(&self, at: &P) -> Option<Opening> {
        self.facets().reductions.filter(|_| !self.is_made_impartial())?.opening(at)
    }

    /// The value of `at`, if it follows from that of the same part on a smaller board, or from those of other games.
    pub fn value_from_others(&self, at: &P, oracle: Oracle) -> Result<Option<Game>, Halt> {
        let Some(reductions) = self.facets().reductions else { return Ok(None) };
        match reductions.is_wider_than_a_word().then(|| reductions.on_shared_word(at)).flatten() {
            Some(part) => {
                (oracle.value)(&part.made_impartial_if(self.is_made_impartial()), oracle.turn)
                    .map(Some)
            }
            None if self.is_made_impartial() => Ok(None),
            None => reductions.value_from_others(at, oracle),
        }
    }
}

/// A ruleset as it is, or *made impartial*, so that both players have either's moves.
/// That is chosen at run time, so `impartial(G)` needs no second copy of its code.
/// It keeps what is true of forms, but none of the shortcuts for values.
pub struct Erased<R> {
    pub(super) rules: Arc<R>,
    pub(super) is_made_impartial: bool,
}

impl<R> Erased<R> {
    /// `rules`, as they are.
    pub fn new(rules: Arc<R>) -> Erased<R> {
        Erased { rules, is_made_impartial: false }
    }

    /// Whose moves `by` may make.
    #[inline]
    fn movers(&self, by: Player) -> impl Iterator<Item = Player> {
        Player::BOTH.into_iter().filter(move |&player| self.is_made_impartial || player == by)
    }

    /// The rules, for asking what is true only of their own values.
    #[inline]
    fn as_given(&self) -> Option<&R> {
        (!self.is_made_impartial).then_some(&self.rules)
    }
}

/// A ruleset's move is an action already, or else is known by its label.
fn action<M: Display + 'static>(made: M) -> Action {
    let mut made = Some(made);
    let action =
        (&mut made as &mut dyn Any).downcast_mut::<Option<Action>>().and_then(Option::take);
    action.or_else(|| Some(Action::Described(made?.to_string()))).expect("it is one or the other")
}

impl<R: Ruleset> ErasedRules<R::Position> for Erased<R> {
    fn moves(&self, at: &R::Position, by: Player, visit: &mut dyn FnMut(Action, R::Position)) {
        for player in self.movers(by) {
            self.rules.moves(at, player, |made, option| visit(action(made), option));
        }
    }

    fn options(
        &self,
        at: &R::Position,
        by: Player,
        keep: Keep,
        visit: &mut dyn FnMut(R::Position),
    ) {
        if keep == Keep::Value && !self.is_made_impartial {
            return self.rules.value_options(at, by, visit);
        }
        for player in self.movers(by) {
            self.rules.options(at, player, &mut *visit);
        }
    }

    fn parts(&self, at: R::Position, keep: Keep, visit: &mut dyn FnMut(R::Position)) {
        match keep == Keep::Value && !self.is_made_impartial {
            true => self.rules.value_parts(at, visit),
            false => self.rules.parts(at, visit),
        }
    }

    fn normalize_signed(&self, at: R::Position) -> (R::Position, bool) {
        let (at, negated) = self.rules.normalize_signed(at);
        (at, negated && !self.is_made_impartial)
    }

    fn is_impartial(&self) -> bool {
        self.is_made_impartial || self.rules.is_impartial()
    }

    fn value_shortcut(&self, at: &R::Position) -> Option<Game> {
        self.as_given()?.value_shortcut(at)
    }

    fn wins_alone(&self, at: &R::Position, by: Player, misere: bool) -> Option<bool> {
        let rules = self.as_given()?;
        if misere { rules.misere_wins_alone(at, by) } else { rules.wins_alone(at, by) }
    }

    fn is_short(&self, at: &R::Position) -> bool {
        self.rules.is_short(at)
    }

    fn size(&self, at: &R::Position) -> Option<usize> {
        self.rules.size(at)
    }

    fn small_size(&self) -> usize {
        self.rules.small_size() / if self.is_made_impartial { 2 } else { 1 }
    }

    fn promise(&self, at: &R::Position, player: Player) -> i32 {
        self.as_given().map_or(0, |rules| rules.promise(at, player))
    }

    fn name(&self, at: &R::Position) -> String {
        self.rules.name(at)
    }

    fn facets(&self) -> Facets<'_, R::Position> {
        let facets = self.rules.facets();
        if self.is_made_impartial {
            Facets { knowledge: None, heaps: None, ..facets }
        } else {
            facets
        }
    }

    fn hints(&self, at: &R::Position) -> Hints {
        let is_short = self.rules.is_short(at);
        let mut hints = Hints {
            is_short,
            is_infinitesimal: is_short && self.is_impartial(),
            ..Hints::default()
        };
        if let Some(rules) = self.as_given() {
            for player in Player::BOTH {
                hints.bounds[player.index()] = rules.value_bound(at, player);
            }
            rules.facets().knowledge.inspect(|knowledge| knowledge.add_hints(at, &mut hints));
        }
        hints
    }

    fn is_made_impartial(&self) -> bool {
        self.is_made_impartial
    }

    fn has_identities(&self) -> bool {
        self.rules.facets().identity.is_some()
    }

    fn made_impartial(&self) -> Box<dyn ErasedRules<R::Position>> {
        Box::new(Erased { rules: self.rules.clone(), is_made_impartial: true })
    }
}
