//! A position together with its evaluator, as a form holds it.

use super::any_form::AnyForm;
use super::evaluator::Evaluator;
use super::ruleset::Ruleset;
use crate::base::dyadic::Natural;
use crate::base::error::Result;
use crate::base::limits;
use crate::base::player::Player;
use crate::base::table::hash_of;
use crate::form::Form;
use crate::form::picture::{Alphabet, Picture};
use crate::form::placed::{Placed, Rest, Run};
use crate::form::tree::Tree;
use crate::game::Game;
use crate::heaps::game::HeapGame;
use std::any::Any;

pub struct Position<R: Ruleset> {
    pub evaluator: Evaluator<R>,
    pub at: R::Position,
}

impl<R: Ruleset> Position<R> {
    fn form(&self, at: R::Position) -> Form {
        limits::poll();
        self.evaluator.form(at)
    }

    /// The position of `other`, if it has the same evaluator.
    fn beside<'a>(&self, other: &'a dyn Placed) -> Option<&'a R::Position> {
        let other = (other as &dyn Any).downcast_ref::<Position<R>>()?;
        (self.evaluator.id() == other.evaluator.id()).then_some(&other.at)
    }
}

impl<R: Ruleset> Placed for Position<R> {
    fn name(&self) -> String {
        self.evaluator.played().call(&self.at)
    }

    fn moves(&self, by: Player) -> Vec<(String, Form)> {
        let played = self.evaluator.played();
        let mut moves = Vec::new();
        played.moves(&self.at, by, |label, option| {
            moves.push((label.to_string(), self.form(option)))
        });
        if played.merged {
            // A move that both players had is one move.
            let mut seen = rustc_hash::FxHashSet::default();
            moves.retain(|labelled| seen.insert(labelled.clone()));
        }
        moves
    }

    fn options(&self, by: Player, value_only: bool) -> Vec<Form> {
        let (played, mut options) = (self.evaluator.played(), Vec::new());
        let visit: &mut dyn FnMut(R::Position) = &mut |option| options.push(self.form(option));
        if value_only {
            played.value_options(&self.at, by, visit)
        } else {
            played.options(&self.at, by, visit)
        }
        options
    }

    fn split(&self, value_only: bool, visit: &mut dyn FnMut(Form)) {
        let played = self.evaluator.played();
        let visit: &mut dyn FnMut(R::Position) = &mut |part| {
            let faster = if R::IS_TUNED { None } else { played.delegate(&part) };
            visit(faster.unwrap_or_else(|| self.form(part)));
        };
        if value_only {
            played.value_parts(self.at.clone(), visit)
        } else {
            played.parts(self.at.clone(), visit)
        }
    }

    fn normalized(&self) -> (Form, bool) {
        let (at, negated) = self.evaluator.played().normalize_signed(self.at.clone());
        (self.form(at), negated)
    }

    fn cropped(&self) -> Option<Form> {
        self.evaluator.played().cropped(&self.at)
    }

    fn delegated(&self) -> Option<Form> {
        self.evaluator.played().delegate(&self.at)
    }

    fn merged(&self) -> Form {
        self.evaluator.merged().form(self.at.clone())
    }

    fn value(&self) -> Game {
        self.evaluator.value(&self.at)
    }

    fn tree(&self) -> Tree {
        AnyForm::read(&self.form(self.at.clone()))
    }

    fn has_impartial_rules(&self) -> bool {
        self.evaluator.played().is_impartial()
    }

    fn is_short(&self) -> bool {
        self.evaluator.played().is_short(&self.at)
    }

    fn is_infinitesimal(&self) -> bool {
        self.evaluator.played().is_infinitesimal(&self.at)
    }

    fn value_bound(&self, player: Player) -> Option<i32> {
        self.evaluator.played().value_bound(&self.at, player)
    }

    fn wins_alone(&self, by: Player, misere: bool) -> Option<bool> {
        let played = self.evaluator.played();
        if misere {
            played.misere_wins_alone(&self.at, by)
        } else {
            played.wins_alone(&self.at, by)
        }
    }

    fn heaps(&self) -> Option<(HeapGame, Vec<Natural>)> {
        self.evaluator.played().heaps(&self.at)
    }

    fn picture(&self) -> Option<Picture> {
        self.evaluator.rules().picture(&self.at)
    }

    fn alphabet(&self) -> Option<Alphabet> {
        self.evaluator.rules().alphabet()
    }

    fn redrawn(&self, cells: &[char]) -> Option<Result<Form>> {
        Some(self.evaluator.rules().redrawn(cells)?.map(|at| self.form(at)))
    }

    fn sizes(&self) -> Option<(usize, usize)> {
        let played = self.evaluator.played();
        Some((played.size(&self.at)?, played.small_size()))
    }

    fn promise(&self, player: Player) -> i32 {
        self.evaluator.played().promise(&self.at, player)
    }

    fn search(
        &self,
        sum: &[(&dyn Placed, bool)],
        rest: Game,
        mover: Player,
        deepest: usize,
    ) -> Option<bool> {
        if !R::IS_TUNED {
            return None;
        }
        let own = |&(placed, negated): &(&dyn Placed, bool)| {
            Some((self.beside(placed)?.clone(), negated))
        };
        let positions: Vec<_> = sum.iter().map(own).collect::<Option<_>>()?;
        Some(self.evaluator.search(deepest).wins_first(&positions, rest, mover))
    }

    fn ruleset(&self) -> u64 {
        self.evaluator.id()
    }

    fn winning_runs(&self, by: Player, rest: Rest, wanted: usize) -> Option<Vec<Run<Form>>> {
        let erase = |run: Run<R::Position>| {
            let evaluator = self.evaluator.clone();
            run.map(move |at| evaluator.form(at))
        };
        Some(
            self.evaluator
                .played()
                .winning_runs(&self.at, by, rest, wanted)?
                .into_iter()
                .map(erase)
                .collect(),
        )
    }

    fn equals(&self, other: &dyn Placed) -> bool {
        self.beside(other) == Some(&self.at)
    }

    fn fingerprint(&self) -> u64 {
        hash_of(&(self.evaluator.id(), &self.at))
    }
}
