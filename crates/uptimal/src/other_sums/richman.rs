//! Richman bidding: the players bid for each move, and the winner pays the other.

use super::recursion::{Recursion, with_rule};
use crate::form::Form;
use crate::moves::Move;
use uptimal_values::{Dyadic, Player};

/// What a form is worth when moves are auctioned. Whoever wins a bid must move, and loses if unable to.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Richman {
    /// Left wins with more than this share of all the money.
    pub threshold: Dyadic,
    /// The share to bid. If it is negative then moving is a burden, and the threshold is that of an auction in
    /// which the players pay to be spared the move.
    pub bid: Dyadic,
    /// The best move of Left and of Right, if they have one.
    pub moves: [Option<Move>; 2],
}

/// The threshold after the best of `thresholds` for `player`. Having no move is a certain loss.
fn best(thresholds: Vec<Dyadic>, player: Player) -> Dyadic {
    thresholds
        .into_iter()
        .min_by_key(|threshold| player.view(threshold.clone()))
        .unwrap_or_else(|| i32::from(player == Player::Left).into())
}

impl Form {
    /// The Richman threshold of this form, with the best bid and moves.
    pub fn richman(&self) -> Richman {
        let rule = |game: &mut Recursion<Dyadic>, form: &Form, _| {
            let [left, right] = Player::BOTH
                .map(|player| best(game.of_options(form, player, Player::Left), player));
            (left + right).half()
        };
        with_rule(&rule, |game| {
            let threshold = game.of(self, Player::Left);
            let moves = Player::BOTH.map(|player| {
                self.moves(player)
                    .iter()
                    .min_by_key(|option| player.view(game.of(&option.result(), Player::Left)))
            });
            let bid =
                &threshold - &best(game.of_options(self, Player::Left, Player::Left), Player::Left);
            Richman { threshold, bid, moves }
        })
    }
}
