//! The disjunctive sum: G + H = {G^L + H, G + H^L | G^R + H, G + H^R}.

use super::cache::{Arithmetic, Games, tidy};
use super::store::{self, Game};
use crate::limits;
use dashu_base::UnsignedAbs;

impl Arithmetic {
    pub fn add(&mut self, g: Game, h: Game) -> Game {
        // G + H, H + G and their negatives share one cache entry.
        let (g, h) = if g.bits() < h.bits() { (g, h) } else { (h, g) };
        if ((-g).bits(), (-h).bits()) < (g.bits(), h.bits()) {
            return -self.add_ordered(-g, -h);
        }
        self.add_ordered(g, h)
    }

    #[inline]
    fn add_ordered(&mut self, g: Game, h: Game) -> Game {
        if let Some(known) = self.sums.get(g.bits(), h.bits()) {
            return Game::from_bits(known);
        }
        let sum = limits::descend_game(|| self.compute_sum(g, h));
        self.sums.put(g.bits(), h.bits(), sum.bits());
        sum
    }

    fn compute_sum(&mut self, g: Game, h: Game) -> Game {
        let (g, h) = if g.is_nus() { (h, g) } else { (g, h) };
        match (g.nus(), h.nus()) {
            (Some(g), Some(h)) => return Game::from_nus(g + h),
            (_, Some(small)) if small.is_number() => {
                return if small.number.is_zero() { g } else { self.translate(g, h) };
            }
            _ => {}
        }
        let [mut own, mut negative] = [(g, h), (-g, -h)].map(|(g, h)| {
            let mut options = self.moves_in(g, h);
            if !(h.is_nus() && outbids_infinitesimals(g)) {
                h.nus().inspect(|small| limits::expect_depth(&(&small.ups).unsigned_abs()));
                options.extend(h.lefts().iter().map(|option| self.add(g, option)));
            }
            options
        });
        self.simplify(&mut own, &mut negative)
    }

    /// G^L + H, for every G^L.
    fn moves_in(&mut self, g: Game, h: Game) -> Games {
        g.lefts().iter().map(|option| self.add(option, h)).collect()
    }

    /// Number translation: G + x = {G^L + x | G^R + x}, which is canonical as it stands.
    fn translate(&mut self, g: Game, number: Game) -> Game {
        let [own, negative] = [(g, number), (-g, -number)].map(|(g, number)| {
            let mut options = self.moves_in(g, number);
            tidy(&mut options);
            options
        });
        store::insert(&own, &negative)
    }
}

/// Whether Left can ignore her moves in E when playing G + E, for every E that is x + ups + star
/// and not a number. This keeps `*1000000 + {1|-1}` from visiting a million smaller sums.
///
/// Take G hot, with one Left option A that alone attains its Left stop. Then A + E dominates G + E^L
/// if Left has no winning first move in G + E^L - (A + E). Her other options in G fall short of A by
/// stops, the option A leaves E^L - E, and a move in -E or in E^L leaves Right the lower stop of G.
/// That leaves her moves in -A, which fail if no Right option of A has stops as low as G's.
fn outbids_infinitesimals(g: Game) -> bool {
    let levels = |g: Game| (g.cuts().own.level(), -g.cuts().negative.level());
    let (left_stop, right_stop) = levels(g);
    let mut best = g.lefts().iter().filter(|&option| levels(option).1 >= left_stop);
    let (Some(only), None) = (best.next(), best.next()) else { return false };
    let too_high = |reply: Game| levels(reply).0 > left_stop || levels(reply).1 > right_stop;
    left_stop > right_stop
        && (only.is_nus() || (-only).lefts().iter().all(|reply| too_high(-reply)))
}
