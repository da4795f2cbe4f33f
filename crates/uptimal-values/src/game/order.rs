//! The partial order: G <= H unless some G^L >= H or some H^R <= G.

use super::cache::Arithmetic;
use super::store::Game;
use super::stored::Stored;
use crate::limits;
use dashu_base::BitTest;

impl Arithmetic {
    /// Whether `g <= h`.
    #[inline]
    pub fn at_most(&mut self, g: Game, h: Game) -> bool {
        g.cuts().settle_at_most(h.cuts()).unwrap_or_else(|| g == h || self.search_at_most(g, h))
    }

    fn search_at_most(&mut self, g: Game, h: Game) -> bool {
        // G <= H and -H <= -G are one question.
        let (g, h) = if g.bits() < (-h).bits() { (g, h) } else { (-h, -g) };
        if let Some(known) = self.order.get(g.bits(), h.bits()) {
            return known != 0;
        }
        let result = limits::descend_game(|| self.decide_at_most(g, h));
        self.order.put(g.bits(), h.bits(), result.into());
        result
    }

    #[inline]
    fn decide_at_most(&mut self, g: Game, h: Game) -> bool {
        let (g, h) = match (g.nus(), (-h).nus()) {
            (Some(g), Some(minus_h)) => return (g + minus_h).is_at_most_zero(),
            (Some(_), None) => (nearest_remote(g, h), h),
            (None, Some(_)) => (g, nearest_remote(h, g)),
            (None, None) => (g, h),
        };
        !self.any_left_at_least(g, h) && !self.any_left_at_least(-h, -g)
    }

    /// Whether some Left option of `g` is at least `h`.
    #[inline]
    pub fn any_left_at_least(&mut self, g: Game, h: Game) -> bool {
        g.lefts().iter().any(|option| self.at_most(h, option))
    }
}

/// `game`, with its nimber made as small as it can be while it compares the same with `other`.
fn nearest_remote(game: Game, other: Game) -> Game {
    match game.nus() {
        Some(nus) if nus.nimber.bit_len() > usize::from(other.star_bits()) + 1 => other
            .first_remote()
            .map_or(game, |remote| Game::from_nus(nus.with(nus.ups.clone(), remote))),
        _ => game,
    }
}
