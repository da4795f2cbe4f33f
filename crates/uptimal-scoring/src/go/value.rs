//! The value of a region, or bounds on it.
//!
//! Pointless kos make even a small room cycle. But if one player may not capture with a stone that stays mortal, all play
//! ends: only her opponent's moves can then remove stones without making one immortal. She is no better off for that, so
//! the two such games bound the value, and a region is *settled* if they agree.
//!
//! A capture that leaves only settled regions cannot begin a cycle either. So the regions that are not settled at first
//! are bounded again with those captures allowed, until no more of them settle.

use super::shape::{Play, Shape};
use rustc_hash::{FxHashMap, FxHashSet};
use std::sync::LazyLock;
use uptimal_values::tables::Table;
use uptimal_values::{Dyadic, Game, Player, limits};

/// For Left and for Right, the game in which that player is held back. They are the lower bound and the upper.
pub type Bounds = [Game; 2];

static FIRST: LazyLock<Table<(Shape, Player), Game>> = LazyLock::new(Table::default);
static LAST: LazyLock<Table<Shape, Bounds>> = LazyLock::new(Table::default);
static PLAYED: LazyLock<Table<(Shape, Player), Game>> = LazyLock::new(Table::default);

/// What `play` leaves, where `worth` gives that of each region.
pub fn result(play: &Play, worth: &mut dyn FnMut(Shape) -> Game) -> Game {
    let mut sum = Game::zero();
    let points = play.after.split(|region| sum += worth(region.normal())) + play.prisoners;
    if points == 0 { sum } else { sum + points.into() }
}

/// The options of a region, when the player `held` may capture with a mortal stone only if all the regions that are
/// left are settled.
fn options(
    shape: Shape,
    held: Player,
    is_settled: &dyn Fn(Shape) -> bool,
    worth: &mut dyn FnMut(Shape) -> Game,
) -> [Vec<Game>; 2] {
    Player::BOTH.map(|by| {
        let is_allowed = |play: &Play| {
            let mut is_allowed = true;
            if play.may_repeat && by == held {
                play.after.split(|region| is_allowed &= is_settled(region.normal()));
            }
            is_allowed
        };
        shape.plays(by).filter(is_allowed).map(|play| result(&play, worth)).collect()
    })
}

fn first_bound(shape: Shape, held: Player) -> Game {
    FIRST.get_or_compute(&(shape, held), || {
        let [left, right] =
            options(shape, held, &|_| false, &mut |region| first_bound(region, held));
        Game::new(left, right)
    })
}

/// The last word on a region, if that needs no more work than its first bounds.
fn known(shape: Shape) -> Option<Bounds> {
    let first = Player::BOTH.map(|held| first_bound(shape, held));
    if first[0] == first[1] { Some(first) } else { LAST.get(&shape) }
}

/// The best bounds on the value of a region.
pub fn bounds(shape: Shape) -> Bounds {
    let shape = shape.normal();
    known(shape).unwrap_or_else(|| tightened(shape))
}

/// The value of a region, if it is settled.
pub fn value(shape: Shape) -> Option<Game> {
    let [low, high] = bounds(shape);
    (low == high).then_some(low)
}

fn tightened(shape: Shape) -> Bounds {
    let (mut open, mut met, mut done) = (vec![shape], FxHashSet::from_iter([shape]), 0);
    let mut settled = FxHashMap::<Shape, Game>::default();
    while let Some(region) = open.get(done).copied() {
        for play in Player::BOTH.into_iter().flat_map(|by| region.plays(by)) {
            play.after.split(|next| {
                let next = next.normal();
                match met.insert(next).then(|| known(next)) {
                    Some(Some([low, high])) if low == high => _ = settled.insert(next, low),
                    Some(_) => limits::push(&mut open, next),
                    None => {}
                }
            });
        }
        done += 1;
    }
    loop {
        let mut found =
            Player::BOTH.map(|held| Round { held, settled: &settled, found: FxHashMap::default() });
        let all = Vec::from_iter(
            open.iter().map(|&region| (region, found.each_mut().map(|it| it.bound(region)))),
        );
        let (agreed, others): (Vec<_>, Vec<_>) =
            all.into_iter().partition(|(_, [low, high])| low == high);
        let is_over = agreed.is_empty() || others.is_empty();
        for &(region, bounds) in agreed.iter().chain(others.iter().filter(|_| is_over)) {
            LAST.put(&region, bounds);
        }
        settled.extend(agreed.iter().map(|&(region, [value, _])| (region, value)));
        if is_over {
            let own = others.iter().find(|other| other.0 == shape);
            return own.map_or_else(|| [settled[&shape]; 2], |own| own.1);
        }
        open = others.into_iter().map(|other| other.0).collect();
    }
}

/// One round of bounds for one player.
struct Round<'a> {
    held: Player,
    settled: &'a FxHashMap<Shape, Game>,
    found: FxHashMap<Shape, Game>,
}

impl Round<'_> {
    fn bound(&mut self, shape: Shape) -> Game {
        let settled = self.settled;
        if let Some(&game) = settled.get(&shape).or(self.found.get(&shape)) {
            return game;
        }
        let [left, right] =
            options(shape, self.held, &|region| settled.contains_key(&region), &mut |region| {
                limits::descend(|| self.bound(region))
            });
        *self.found.entry(shape).or_insert(Game::new(left, right))
    }
}

/// A game whose stops in any sum are what `loser` is sure of in a region, though she lose every ko there.
///
/// It is her bound, but for one thing. Where she may not take a ko and has no other good move, the bound pays her
/// opponent a point for the free move that connects it. On a real board she passes, and the point is not lost. So such a
/// position is just the score that her opponent can reach, or that she reaches herself once nothing else is left.
pub fn as_played(shape: Shape, loser: Player) -> Game {
    let shape = shape.normal();
    value(shape).unwrap_or_else(|| {
        PLAYED.get_or_compute(&(shape, loser), || {
            let all =
                options(shape, loser, &|it| value(it).is_some(), &mut |it| as_played(it, loser));
            let game = Game::new(all[0].clone(), all[1].clone());
            let winner = loser.opponent();
            let scores = |by: Player| all[by.index()].iter().map(|it| winner.view(it.stop(winner)));
            let unmoved = scores(loser).fold(Dyadic::ZERO, Dyadic::min);
            match game.as_number() {
                Some(_) => winner.view(scores(winner).fold(unmoved, Dyadic::max)).into(),
                None => game,
            }
        })
    })
}
