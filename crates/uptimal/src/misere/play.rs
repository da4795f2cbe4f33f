//! Who wins in misère play, and by which moves.

use super::genus::Genus;
use super::quotient;
use super::sums::Impartial;
use crate::base::dyadic::Natural;
use crate::base::limits;
use crate::base::outcome::Outcome;
use crate::base::player::Player;
use crate::base::table::{Table, hash_of};
use crate::engine::any_form::AnyForm;
use crate::engine::decide::within;
use crate::engine::fold::check_path;
use crate::engine::play::{Move, Moves};
use crate::engine::ruleset::Ruleset;
use crate::form::Form;
use crate::game::Game;
use crate::heaps::game::HeapGame;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

impl Form {
    /// Whether `player` wins moving first, in misère play.
    pub fn misere_wins_first(&self, player: Player) -> bool {
        if let Some(heaps) = self.as_nim_heaps() {
            return !Genus::of_nim(&heaps).tail()[0].is_zero();
        }
        if let Some(wins) = self.as_position().and_then(|placed| placed.wins_alone(player, true)) {
            return wins;
        }
        let Some((game, heaps)) = self.as_heaps_of_one_game() else {
            return Search::default().wins(&[], self.clone(), player);
        };
        // The quotient decides every position at once, but may be infinite; so it takes turns with the genus.
        let (mut turn, mut has_hope) = (Duration::from_millis(2), true);
        loop {
            if has_hope {
                match within(turn, || quotient::decide(&game, &heaps)) {
                    Some(Some(wins)) => return wins,
                    Some(None) => has_hope = false,
                    None => {}
                }
            }
            if let Some(wins) = within(turn, || Impartial::of(self).tail()[0] != 0) {
                return wins;
            }
            turn *= 2;
        }
    }

    /// Who wins in misère play, where a player who cannot move wins.
    ///
    /// ```
    /// use uptimal::{Outcome, rulesets::nim};
    ///
    /// assert_eq!(nim([1u8, 1]).misere_outcome(), Outcome::N);
    /// assert_eq!(nim([2u8, 2]).misere_outcome(), Outcome::P);
    /// ```
    pub fn misere_outcome(&self) -> Outcome {
        Outcome::from_wins_first(|player| self.misere_wins_first(player))
    }

    /// The moves with which `player` wins in misère play. A player who wins by having no move has none.
    pub fn misere_winning_moves(&self, player: Player) -> Moves {
        self.first_misere_winning_moves(player, usize::MAX)
    }

    /// One of the moves with which `player` wins in misère play.
    pub fn misere_winning_move(&self, player: Player) -> Option<Move> {
        self.first_misere_winning_moves(player, 1).get(0u8)
    }

    fn first_misere_winning_moves(&self, player: Player, wanted: usize) -> Moves {
        let wins = |result: &Form| !result.misere_wins_first(player.opponent());
        let parts: Arc<[Form]> = self.parts().into();
        if self.as_nim_heaps().is_none() {
            return Moves::where_result(parts, player, wanted, wins);
        }
        // A winning move in Nim leaves a nim-sum of 0, or of 1 if it leaves no large heap.
        let goals =
            [0u8, 1].map(|sum| (self.clone() + Game::nimber(sum).into()).winning_moves(player));
        let mut candidates: Vec<Move> = goals
            .iter()
            .flat_map(Moves::iter)
            .filter(|found| found.part() < parts.len() && !self.is_empty())
            .collect();
        candidates.sort_by_key(Move::part);
        Moves::among(
            parts,
            candidates
                .into_iter()
                .map(|found| (found.part(), found.label().into(), found.after().clone())),
            wanted,
            wins,
        )
    }

    fn as_heaps_of_one_game(&self) -> Option<(HeapGame, Vec<u64>)> {
        let parts: Vec<(HeapGame, Vec<Natural>)> =
            self.parts().iter().map(|part| part.unsigned().0.as_heaps()).collect::<Option<_>>()?;
        let game = parts.first().map(|part| &part.0).filter(|game| game.is_impartial())?;
        let is_same = parts.iter().all(|part| {
            part.0.is_impartial() && part.0.code(Player::Left) == game.code(Player::Left)
        });
        let heaps = parts
            .iter()
            .flat_map(|part| &part.1)
            .map(|heap| heap.try_into().ok())
            .collect::<Option<_>>()?;
        is_same.then(|| (game.clone(), heaps))
    }
}

/// A sum as its normalised parts, in a fixed order, and the player to move.
type Node = (Arc<[Form]>, Player);

/// Win/loss search on any sum.
#[derive(Default)]
struct Search {
    path: Vec<Node>,
}

impl Search {
    /// Whether `mover` wins `form` plus the normalised parts `others`.
    fn wins(&mut self, others: &[Form], form: Form, mover: Player) -> bool {
        static KNOWN: LazyLock<Table<Node, bool>> = LazyLock::new(Table::default);
        let mut parts = [others, &form.normal_parts()].concat();
        parts.sort_by_key(hash_of);
        let node: Node = (parts.into(), mover);
        KNOWN.get_or_compute(&node, || {
            check_path(&self.path, &node, |node| {
                node.0.iter().cloned().sum::<Form>().abridged(120)
            });
            self.path.push(node.clone());
            let wins = self.has_no_move_or_a_winning_one(&node.0, mover);
            self.path.pop();
            wins
        })
    }

    fn has_no_move_or_a_winning_one(&mut self, parts: &[Form], mover: Player) -> bool {
        let is_impartial = |part: &Form| {
            part.as_position()
                .is_some_and(|placed| placed.has_impartial_rules() && placed.heaps().is_some())
        };
        if !parts.is_empty() && parts.iter().all(is_impartial) {
            return Impartial::of(&parts.iter().cloned().sum()).tail()[0] != 0;
        }
        let mut can_move = false;
        for place in
            (0..parts.len()).filter(|&place| place == 0 || parts[place - 1] != parts[place])
        {
            let (others, mut options) =
                ([&parts[..place], &parts[place + 1..]].concat(), Vec::new());
            AnyForm.options(&parts[place], mover, |option| options.push(option));
            for option in options {
                limits::poll();
                can_move = true;
                if !self.wins(&others, option, mover.opponent()) {
                    return true;
                }
            }
        }
        !can_move
    }
}
