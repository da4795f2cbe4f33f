//! Who wins in misère play, and by which moves.

use super::genus::Genus;
use super::search;
use super::sums::Impartial;
use crate::form::Form;
use crate::moves::{Move, Moves};
use crate::outcome::SEARCH_SHARE;
use std::sync::Arc;
use uptimal_rules::heaps::{Code, TakeAndBreak};
use uptimal_solvers::turns::{FIRST_TURN, Method};
use uptimal_solvers::{quotient, turns};
use uptimal_values::limits::{Halt, Turn};
use uptimal_values::{Game, Natural, Outcome, Player, Result, limits};

impl Form {
    /// Whether `player` wins moving first, in misère play.
    pub fn misere_wins_first(&self, player: Player) -> bool {
        if let Some(heaps) = self.as_nim_heaps() {
            return !Genus::of_nim(&heaps).tail()[0].is_zero();
        }
        if let Some(wins) = self.wins_alone(player, true) {
            return wins;
        }
        let wins = match self.as_heaps_of_one_game() {
            Some((game, heaps)) => beside_quotient(self, game.code(Player::Left), &heaps),
            None if self.is_plainly_impartial() => by_genus_or_search(self, player),
            None => search::wins_first(self, player, Turn::ENDLESS),
        };
        wins.unwrap_or_else(|halt| self.raise(halt))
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
            return Moves::where_result(parts, player, wanted, &wins);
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
            &mut candidates
                .into_iter()
                .map(|found| (found.part(), found.action().clone(), found.after().clone())),
            wanted,
            &wins,
        )
    }

    fn as_heaps_of_one_game(&self) -> Option<(TakeAndBreak, Vec<u64>)> {
        let parts: Vec<(TakeAndBreak, Vec<Natural>)> =
            self.parts().iter().map(|part| part.unsigned().0.heaps()).collect::<Option<_>>()?;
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

/// The quotient decides every position at once, but may be infinite. So it gets as many steps as the genus has had,
/// over all the questions about this game.
fn beside_quotient(form: &Form, code: &Code, heaps: &[u64]) -> Result<bool, Halt> {
    let mut length = FIRST_TURN;
    loop {
        if let Some(wins) = quotient::decide(code, heaps) {
            return Ok(wins);
        }
        let before = limits::steps();
        let wins = turns::within(length, |turn| Impartial::is_won(form, turn))?;
        quotient::earn(code, limits::steps() - before);
        if let Some(wins) = wins {
            return Ok(wins);
        }
        length = length.saturating_mul(2);
    }
}

/// The genus counts the copies of each misère form, where the search would tell their positions apart. But it needs
/// every position, and the search only a proof, which may keep clear of a cycle.
fn by_genus_or_search(form: &Form, player: Player) -> Result<bool, Halt> {
    let is_one_board = form.as_position().is_some_and(|position| position.size().is_some());
    let (mut genus, mut search, mut length) = (Method::default(), Method::default(), FIRST_TURN);
    loop {
        match genus.take_turn(length, |turn| Impartial::is_won(form, turn)) {
            Ok(Some(wins)) => return Ok(wins),
            Ok(None) => {}
            Err(_endless) => return search::wins_first(form, player, Turn::ENDLESS),
        }
        let share = length.saturating_mul(if is_one_board { SEARCH_SHARE } else { 1 });
        // A cycle that the search meets is one that the genus would meet too.
        if let Some(wins) =
            search.take_turn(share, |turn| search::wins_first(form, player, turn))?
        {
            return Ok(wins);
        }
        search.give_up_if(genus.has_failed());
        length = length.saturating_mul(2);
    }
}
