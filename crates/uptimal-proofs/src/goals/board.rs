//! One board whose game has [`Tactics`], plus a value.

use super::{Goals, Options, Proved};
use crate::lemmas::{Lemma, Used};
use uptimal_rules::ruleset::{Counted, Tactics};
use uptimal_values::Game;

/// The words of a board's key, which have no padding beside the value, and the value.
type Key = ([u32; 4], Game);

/// What has been proved of the boards of one ruleset.
#[derive(Default)]
pub struct Book {
    proved: Proved<Key>,
    options: Options,
    pub used: Used,
}

pub struct Boards<'a> {
    pub tactics: &'a dyn Tactics,
    pub book: &'a mut Book,
    listed: Vec<u32>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Move {
    OnBoard(u32),
    InRest(Game),
}

impl<'a> Boards<'a> {
    pub fn new(tactics: &'a dyn Tactics, book: &'a mut Book) -> Boards<'a> {
        for lemma in [Lemma::Symmetry, Lemma::Tactics, Lemma::Count] {
            book.used.note(lemma, true);
        }
        Boards { tactics, book, listed: Vec::new() }
    }
}

impl Goals for Boards<'_> {
    type Goal = Counted;
    type Move = Move;
    type Key = Key;

    #[inline]
    fn verdict(&mut self, goal: &mut Counted, claim: bool) -> Option<bool> {
        match claim {
            // A winning move is named by its place among them all, so nothing is noted on the board.
            true => self.tactics.count(&mut goal.board.clone(), goal.targets, true),
            false => self.tactics.count(&mut goal.board, goal.targets, false),
        }
    }

    #[inline]
    fn narrow(&mut self, goal: &mut Counted) {
        self.verdict(goal, false);
    }

    #[inline]
    fn moves(&mut self, goal: &Counted) -> Vec<Move> {
        self.tactics.list(&goal.board, &mut self.listed);
        let in_rest = self.book.options.of(goal.rest).map(Move::InRest);
        self.listed.drain(..).map(Move::OnBoard).chain(in_rest).collect()
    }

    #[inline]
    fn after(&mut self, goal: &Counted, made: &Move) -> Counted {
        match *made {
            Move::OnBoard(listed) => goal.after_move(self.tactics, listed),
            Move::InRest(option) => goal.after_option(self.tactics, option),
        }
    }

    #[inline]
    fn key(&mut self, goal: &mut Counted) -> Option<Key> {
        let key = self.tactics.key(&goal.board);
        Some(([0, 32, 64, 96].map(|shift| (key >> shift) as u32), goal.rest))
    }

    #[inline]
    fn proved(&mut self) -> &mut Proved<Key> {
        &mut self.book.proved
    }
}
