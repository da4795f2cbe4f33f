//! The value of a region, or bounds on it.
//!
//! Pointless kos make even a small room cycle. But if one player may capture only so often with a stone that stays
//! mortal, all play ends: after that, only her opponent's moves can remove stones without making one immortal. She is
//! no better off for being held back, so the two such games bound the value, and a region is *settled* if they agree.

use super::shape::{Play, Shape};
use std::sync::LazyLock;
use uptimal_values::tables::Table;
use uptimal_values::{Dyadic, Game, Player};

/// The most such captures that the bounds allow in a line of play. A snapback needs one.
const MOST_CAPTURES: u8 = 2;

/// The player who is held back, and the captures that she has left.
type Held = (Player, u8);
type Games = LazyLock<Table<(Shape, Held), Game>>;

static BOUNDS: Games = LazyLock::new(Table::default);
static PLAYED: Games = LazyLock::new(Table::default);

/// What `play` leaves, where `worth` gives that of each region.
pub fn result(play: &Play, worth: &dyn Fn(Shape) -> Game) -> Game {
    let mut sum = Game::zero();
    let points = play.after.split(|region| sum += worth(region.normal())) + play.prisoners;
    if points == 0 { sum } else { sum + points.into() }
}

fn options(shape: Shape, (held, captures): Held, worth: fn(Shape, Held) -> Game) -> [Vec<Game>; 2] {
    Player::BOTH.map(|by| {
        let option = |play: Play| {
            let left = captures.checked_sub(u8::from(play.may_repeat && by == held))?;
            Some(result(&play, &|region| worth(region, (held, left))))
        };
        shape.plays(by).filter_map(option).collect()
    })
}

fn bound(shape: Shape, held: Held) -> Game {
    BOUNDS.get_or_compute(&(shape, held), || {
        held.1.checked_sub(1).and_then(|fewer| settled(shape, fewer)).unwrap_or_else(|| {
            let [left, right] = options(shape, held, bound);
            Game::new(left, right)
        })
    })
}

fn settled(shape: Shape, captures: u8) -> Option<Game> {
    let [low, high] = Player::BOTH.map(|player| bound(shape, (player, captures)));
    (low == high).then_some(low)
}

/// The value of a region, if it is settled.
pub fn value(shape: Shape) -> Option<Game> {
    settled(shape.normal(), MOST_CAPTURES)
}

/// A game whose stops in any sum are what `loser` is sure of in a region, though she lose every ko there.
pub fn as_played(shape: Shape, loser: Player) -> Game {
    played(shape.normal(), (loser, MOST_CAPTURES))
}

/// This is her bound, but for one thing. Where she cannot take a ko and has no other good move, the bound pays her
/// opponent a point for the free move that connects it. On a real board she passes, and loses nothing. So a position in
/// which nobody is eager to move is worth 0, unless one player gains by moving in it once nothing else is left.
fn played(shape: Shape, held: Held) -> Game {
    PLAYED.get_or_compute(&(shape, held), || {
        value(shape).unwrap_or_else(|| {
            let [left, right] = options(shape, held, played);
            let game = Game::new(left.clone(), right.clone());
            let least =
                left.iter().map(|it| it.stop(Player::Right)).fold(Dyadic::ZERO, Dyadic::max);
            let score = right.iter().map(|it| it.stop(Player::Left)).fold(least, Dyadic::min);
            if game.as_number().is_some() { score.into() } else { game }
        })
    })
}
