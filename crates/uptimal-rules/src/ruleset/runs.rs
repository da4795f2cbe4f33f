//! Winning moves in heaps that are too large to try each: runs of moves, and which nimbers win beside the other parts
//! of a sum.

use crate::action::Action;
use std::ops::Range;
use std::sync::Arc;
use uptimal_values::game::Stored;
use uptimal_values::limits;
use uptimal_values::{Game, Natural, Player};

/// The value of the other parts of a sum. The nimber is kept apart, since adding a large one to
/// another game can be costly and is not needed.
#[derive(Clone, Debug, Default)]
pub struct OtherParts {
    /// Everything but the nimber.
    pub game: Game,
    /// The n of the nimber \*n.
    pub nimber: Natural,
}

/// Moves that are made on demand, since there may be far too many to list.
#[derive(Clone)]
pub struct Run<P> {
    /// How many moves there are.
    pub len: Natural,
    /// The move at an index, and its result.
    pub nth: Arc<dyn Fn(Natural) -> (Action, P) + Send + Sync>,
}

impl<P: 'static> Run<P> {
    /// The same moves, with their results converted.
    pub fn map<Q>(self, convert: impl Fn(P) -> Q + Send + Sync + 'static) -> Run<Q> {
        let nth = move |index| {
            let (action, result) = (self.nth)(index);
            (action, convert(result))
        };
        Run { len: self.len, nth: Arc::new(nth) }
    }
}

impl<P: Clone + Send + Sync + 'static> Run<P> {
    /// One move.
    pub fn single(action: Action, result: P) -> Run<P> {
        Run { len: Natural::ONE, nth: Arc::new(move |_| (action.clone(), result.clone())) }
    }
}

impl<P> Run<P> {
    /// One move for each number in `range`.
    pub fn over(
        range: Range<Natural>,
        make: impl Fn(Natural) -> (Action, P) + Send + Sync + 'static,
    ) -> Run<P> {
        Run {
            len: &range.end - &range.start,
            nth: Arc::new(move |index| make(index + &range.start)),
        }
    }
}

impl OtherParts {
    /// Whether they add to zero.
    pub fn is_zero(&self) -> bool {
        self.game == Game::zero() && self.nimber.is_zero()
    }

    /// These, and one more part of this `value`.
    pub fn plus(self, value: Game) -> OtherParts {
        match value.nus() {
            Some(nus) => OtherParts {
                game: self.game + Game::from_nus(nus.with(nus.ups.clone(), 0u8)),
                nimber: self.nimber ^ &nus.nimber,
            },
            None => OtherParts { game: self.game + value, ..self },
        }
    }

    /// Whether `player` wins this plus `option` when the opponent moves first.
    pub fn is_won_second_by(&self, player: Player, option: Game) -> bool {
        let star = Game::nimber(self.nimber.clone());
        let (own, other) = match option.is_nus() || !self.game.is_nus() && self.nimber.is_zero() {
            true => (option + star, self.game),
            false if self.game.is_nus() => (option, self.game + star),
            false => (option + self.game, star),
        };
        player.view(own) >= -player.view(other)
    }

    /// The k below `end` for which `player` wins this plus \*k when the opponent moves first.
    pub fn winning_nimbers(&self, player: Player, end: &Natural) -> Vec<Range<Natural>> {
        let wins = |total: Natural| player.view(self.game) >= Game::nimber(total);
        // Only the nimbers that are not remote need to be tried one by one.
        let (near, usually) = match self.game.nus() {
            Some(nus) => (vec![nus.nimber.clone(), &nus.nimber ^ 1u8], wins(&nus.nimber ^ 2u8)),
            None if !self.game.stop(player.opponent()).is_zero() => {
                (Vec::new(), wins(Natural::ZERO))
            }
            None => match self.game.first_remote().filter(|remote| remote < end) {
                Some(remote) => (naturals_below(&remote).collect(), wins(remote)),
                None => (naturals_below(end).map(|k| k ^ &self.nimber).collect(), false),
            },
        };
        let unusual = near.into_iter().filter(|total| wins(total.clone()) != usually);
        let mut exceptions: Vec<Natural> =
            unusual.map(|total| total ^ &self.nimber).filter(|k| k < end).collect();
        exceptions.sort();
        if !usually {
            return exceptions.into_iter().map(|k| k.clone()..k + 1u8).collect();
        }
        let starts = [Natural::ZERO].into_iter().chain(exceptions.iter().map(|k| k + 1u8));
        starts.zip(exceptions.iter().chain([end])).map(|(start, end)| start..end.clone()).collect()
    }
}

fn naturals_below(end: &Natural) -> impl Iterator<Item = Natural> + use<> {
    (0..limits::list_length(end, "moves to try")).map(Natural::from)
}
