//! Who wins in misère play, and by which moves.

use super::genus::Genus;
use super::quotient;
use super::sums::Impartial;
use crate::base::dyadic::Natural;
use crate::base::error::Error;
use crate::base::limits;
use crate::base::outcome::Outcome;
use crate::base::player::Player;
use crate::base::table::{Table, hash_of};
use crate::base::turns::{FIRST_TURN, Method, is_out_of_room, within};
use crate::engine::decide::SEARCH_SHARE;
use crate::engine::fold::check_path;
use crate::engine::play::{Move, Moves};
use crate::form::Form;
use crate::game::Game;
use crate::heaps::game::HeapGame;
use std::ops::ControlFlow;
use std::sync::{Arc, LazyLock};
use std::time::Instant;

impl Form {
    /// Whether `player` wins moving first, in misère play.
    pub fn misere_wins_first(&self, player: Player) -> bool {
        if let Some(heaps) = self.as_nim_heaps() {
            return !Genus::of_nim(&heaps).tail()[0].is_zero();
        }
        if let Some(wins) = self.as_position().and_then(|placed| placed.wins_alone(player, true)) {
            return wins;
        }
        let by_search = || Search::default().wins(&[], self.clone(), player);
        // The genus counts the copies of each misère form, where the search would tell their positions apart.
        let by_genus = || Impartial::of(self).tail()[0] != 0;
        match self.as_heaps_of_one_game() {
            Some((game, heaps)) => beside_quotient(&game, &heaps, by_genus),
            None if self.is_plainly_impartial() => {
                let is_one_board =
                    self.as_position().is_some_and(|placed| placed.sizes().is_some());
                in_turns(by_genus, by_search, if is_one_board { SEARCH_SHARE } else { 1 })
            }
            None => by_search(),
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

/// The quotient decides every position at once, but may be infinite. So it gets as much time as the genus has had,
/// over all the questions about this game.
fn beside_quotient(game: &HeapGame, heaps: &[u64], by_genus: impl Fn() -> bool) -> bool {
    let mut turn = FIRST_TURN;
    loop {
        if let Some(wins) = quotient::decide(game, heaps) {
            return wins;
        }
        let started = Instant::now();
        let wins = within(turn, &by_genus);
        quotient::earn(game, started.elapsed());
        if let Some(wins) = wins {
            return wins;
        }
        turn *= 2;
    }
}

/// The genus needs every position, and the search only a proof, which may keep clear of a cycle.
fn in_turns(by_genus: impl Fn() -> bool, by_search: impl Fn() -> bool, share: u32) -> bool {
    let is_its_own = |error: &Error| {
        is_out_of_room(error) || matches!(error, Error::Cycle(_) | Error::TooLong(_))
    };
    let (mut genus, mut search) = (Method::new(is_its_own), Method::new(is_its_own));
    let mut turn = FIRST_TURN;
    loop {
        let wins =
            genus.take_turn(turn, &by_genus).or_else(|| search.take_turn(turn * share, &by_search));
        if let Some(wins) = wins {
            return wins;
        }
        search.give_up_if(genus.has_failed());
        turn *= 2;
    }
}

/// A normalised part, and how many copies of it there are.
type Copies = (Form, u32);

/// A sum, with its parts in a fixed order, and the player to move.
type Node = (Arc<[Copies]>, Player);

fn sum_of(parts: &[Copies]) -> Form {
    parts.iter().map(|(part, count)| part.times(*count)).sum()
}

static KNOWN: LazyLock<Table<Node, bool>> = LazyLock::new(Table::default);

/// Win/loss search on any sum.
#[derive(Default)]
struct Search {
    path: Vec<Node>,
}

impl Search {
    /// Whether `mover` wins `form` plus the normalised parts `others`. Each move of a line of play has a frame of this
    /// on the stack, so what needs room is in functions that have returned by the time that it recurses.
    fn wins(&mut self, others: &[Copies], form: Form, mover: Player) -> bool {
        let node = match self.enter(others, form, mover) {
            ControlFlow::Break(wins) => return wins,
            ControlFlow::Continue(node) => node,
        };
        let wins = limits::descend(|| self.has_no_move_or_a_winning_one(&node.0, mover));
        self.path.pop();
        KNOWN.put(&node, wins);
        wins
    }

    /// The answer if it needs no search, and otherwise the node, which is now on the path.
    #[inline(never)]
    fn enter(&mut self, others: &[Copies], form: Form, mover: Player) -> ControlFlow<bool, Node> {
        let mut parts = others.to_vec();
        parts.extend(
            form.normal_parts().chunk_by(Form::eq).map(|same| (same[0].clone(), same.len() as u32)),
        );
        parts.sort_by_key(|(part, _)| hash_of(part));
        parts.dedup_by(|later, earlier| {
            let is_same = later.0 == earlier.0;
            earlier.1 += if is_same { later.1 } else { 0 };
            is_same
        });
        let node: Node = (parts.into(), mover);
        let is_impartial_heap = |(part, _): &Copies| {
            part.as_position()
                .is_some_and(|placed| placed.has_impartial_rules() && placed.heaps().is_some())
        };
        let by_genus = || {
            let has_genus = !node.0.is_empty() && node.0.iter().all(is_impartial_heap);
            has_genus.then(|| Impartial::of(&sum_of(&node.0)).tail()[0] != 0)
        };
        if let Some(wins) =
            KNOWN.get(&node).or_else(|| by_genus().inspect(|&wins| KNOWN.put(&node, wins)))
        {
            return ControlFlow::Break(wins);
        }
        check_path(&self.path, &node, |node| sum_of(&node.0).abridged(120));
        self.path.push(node.clone());
        ControlFlow::Continue(node)
    }

    fn has_no_move_or_a_winning_one(&mut self, parts: &[Copies], mover: Player) -> bool {
        let mut can_move = false;
        for (place, (part, _)) in parts.iter().enumerate() {
            let mut others = parts.to_vec();
            others[place].1 -= 1;
            others.retain(|(_, count)| *count > 0);
            // A sum of many different parts makes each of these steps long.
            if parts.len() > 1 << 8 {
                limits::check();
            }
            for option in part.plain_options(mover, false) {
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
