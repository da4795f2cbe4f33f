//! The stops of a sum of many small games, by a search that never adds them up.
//!
//! A stop does not feel infinitesimals. So each game is reduced, and a move is left out if another gains as much up to
//! an infinitesimal. Each is also shifted to mean 0, and then the stop of the player to move lies between 0 and the
//! greatest temperature.

use rustc_hash::FxHashMap;
use std::rc::Rc;
use uptimal_values::{Dyadic, Error, Game, Integer, Player, limits};

/// A number of points, times 2 to the power [`BITS`].
type Fixed = i128;
const BITS: usize = 90;

fn fixed(number: &Dyadic) -> Fixed {
    let scaled = BITS.checked_sub(number.exponent()).map(|shift| number.numerator() << shift);
    scaled.and_then(|scaled| scaled.try_into().ok()).unwrap_or_else(|| {
        limits::stop(Error::TooLarge(format!(
            "the score {number} is too fine or too large to search for"
        )))
    })
}

/// A reduced game of mean 0, as its player to move sees it: she is Left.
struct Hot {
    temperature: Fixed,
    /// Each Left option as what it gains, its mean, and the rest of it as her opponent sees that.
    options: Vec<(Game, Fixed, Game)>,
}

#[derive(Default)]
pub struct Stops {
    hot: FxHashMap<Game, Rc<Hot>>,
    dominance: FxHashMap<(Game, Game), bool>,
    /// For a sum, the greatest target that is known to be reached and the least that is known not to be.
    known: FxHashMap<Box<[Game]>, [Fixed; 2]>,
    /// The finest fraction in any stop, as the exponent of its denominator.
    finest: FxHashMap<Game, usize>,
}

/// The mean of `game`, and the rest of it.
fn centred(game: Game) -> (Fixed, Game) {
    let mean = game.mean();
    (fixed(&mean), (game - mean.into()).reduced())
}

fn ordered(mut games: Vec<Game>) -> Box<[Game]> {
    games.retain(|&game| game != Game::zero());
    games.sort_unstable_by_key(uptimal_values::tables::hash_of);
    games.into()
}

/// The mean of a sum and its parts of mean 0, as `mover` sees them.
fn seen_by(mover: Player, games: &[Game]) -> (Fixed, Box<[Game]>) {
    let (means, parts): (Vec<Fixed>, _) =
        games.iter().map(|&game| centred(mover.view(game))).unzip();
    (means.into_iter().sum(), ordered(parts))
}

impl Stops {
    /// The stop of the sum of `games` when `first` starts.
    pub fn stop(&mut self, games: &[Game], first: Player) -> Dyadic {
        let (mean, parts) = seen_by(first, games);
        let exponent = games.iter().map(|&game| self.finest(game)).max().unwrap_or(0);
        let unit: Fixed = 1 << (BITS - exponent.min(BITS));
        let (mut low, mut high) =
            (mean.div_euclid(unit), (mean + self.hottest(&parts)).div_euclid(unit));
        while low < high {
            let middle = (low + high + 1).div_euclid(2);
            (low, high) = if self.reaches(&parts, middle * unit - mean) {
                (middle, high)
            } else {
                (low, middle - 1)
            };
        }
        first.view(Dyadic::new(Integer::from(low), exponent.min(BITS)))
    }

    /// Whether `player` keeps `score` in the sum of `games` when her opponent starts.
    pub fn keeps(&mut self, games: &[Game], player: Player, score: &Dyadic) -> bool {
        let (mean, parts) = seen_by(player.opponent(), games);
        !self.reaches(&parts, 1 - player.view(fixed(score)) - mean)
    }

    fn finest(&mut self, game: Game) -> usize {
        if let Some(exponent) =
            self.finest.get(&game).copied().or(game.as_number().map(Dyadic::exponent))
        {
            return exponent;
        }
        let options = Player::BOTH.into_iter().flat_map(|by| game.options(by));
        let exponent = options.map(|option| limits::descend(|| self.finest(option))).max();
        *self.finest.entry(game).or_insert(exponent.unwrap_or(0))
    }

    fn hot(&mut self, game: Game) -> Rc<Hot> {
        let option = |option: Game| {
            let (mean, rest) = centred(option);
            ((option - game).reduced(), mean, -rest)
        };
        let hot = self.hot.entry(game).or_insert_with(|| {
            let options = game.options(Player::Left).into_iter().map(option).collect();
            Rc::new(Hot { temperature: fixed(&game.temperature()), options })
        });
        hot.clone()
    }

    fn hottest(&mut self, parts: &[Game]) -> Fixed {
        parts.iter().map(|&part| self.hot(part).temperature).fold(0, Fixed::max)
    }

    fn dominates(&mut self, gain: Game, other: Game) -> bool {
        gain == other
            || *self
                .dominance
                .entry((gain, other))
                .or_insert_with(|| !(gain - other).stop(Player::Right).is_negative())
    }

    /// Whether the stop of the player to move is at least `target`.
    fn reaches(&mut self, parts: &[Game], target: Fixed) -> bool {
        if target <= 0 || target > self.hottest(parts) {
            return target <= 0;
        }
        let mut known = self.known.get(parts).copied().unwrap_or([0, Fixed::MAX]);
        if target <= known[0] || target >= known[1] {
            return target <= known[0];
        }
        let mut hot =
            Vec::from_iter(parts.iter().enumerate().map(|(place, &it)| (place, self.hot(it))));
        hot.sort_by_key(|(_, hot)| -hot.temperature);
        let mut moves: Vec<(usize, &(Game, Fixed, Game))> = Vec::new();
        for (place, hot) in &hot {
            // Her opponent then starts, and so gets at least the mean.
            for option in hot.options.iter().filter(|option| option.1 >= target) {
                if !moves.iter().any(|kept| self.dominates(kept.1.0, option.0)) {
                    moves.retain(|kept| !self.dominates(option.0, kept.1.0));
                    moves.push((*place, option));
                }
            }
        }
        let does = moves.into_iter().any(|(place, &(_, mean, rest))| {
            let mut after = Vec::from_iter(parts.iter().map(|&part| -part));
            after[place] = rest;
            !limits::descend(|| self.reaches(&ordered(after), mean - target + 1))
        });
        known[usize::from(!does)] = target;
        self.known.insert(parts.into(), known);
        does
    }
}
