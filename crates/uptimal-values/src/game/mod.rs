//! Values of short games in normal play.

mod cache;
mod cut;
pub mod nus;
mod order;
mod ordinal;
mod simplify;
mod stops;
mod store;
mod stored;
mod structure;
mod sum;

pub use ordinal::graft;
pub use store::{Game, stored_bytes};
pub use stored::Stored;

use crate::dyadic::{Dyadic, Integer, Natural};
use crate::outcome::Outcome;
use crate::player::Player;
use cache::{Arithmetic, Games};
use dashu_base::{BitTest, UnsignedAbs};
use nus::Nus;
use std::cmp::Ordering;
use std::ops::{Add, AddAssign, Sub, SubAssign};
use std::sync::LazyLock;

impl Game {
    /// The value of the game with these Left and Right options.
    pub fn new(
        left: impl IntoIterator<Item = Game>,
        right: impl IntoIterator<Item = Game>,
    ) -> Game {
        let mut own: Games = left.into_iter().collect();
        let mut negative: Games = right.into_iter().map(|option| -option).collect();
        Arithmetic::with(|arithmetic| arithmetic.simplify(&mut own, &mut negative))
    }

    /// 0 = {|}.
    #[inline]
    pub fn zero() -> Game {
        static ZERO: LazyLock<Game> = LazyLock::new(|| Game::from_nus_unpolled(Nus::default()));
        *ZERO
    }

    /// \* = {0|0}.
    pub fn star() -> Game {
        Game::nimber(1u8)
    }

    /// ↑ = {0|\*}.
    pub fn up() -> Game {
        Game::ups(1)
    }

    /// The nimber \*n.
    pub fn nimber(n: impl Into<Natural>) -> Game {
        Game::from_nus(Nus { nimber: n.into(), ..Nus::default() })
    }

    /// `count` ups, or downs if it is negative.
    pub fn ups(count: impl Into<Integer>) -> Game {
        Game::from_nus(Nus { ups: count.into(), ..Nus::default() })
    }

    /// The switch ±G = {G|-G}.
    pub fn switch(self) -> Game {
        Game::new([self], [-self])
    }

    /// Tiny-G = {0||0|-G}. Its negative is miny-G.
    pub fn tiny(self) -> Game {
        Game::new([Game::zero()], [Game::new([Game::zero()], [-self])])
    }

    /// This value, if it is a number.
    pub fn as_number(self) -> Option<&'static Dyadic> {
        self.nus().filter(|nus| nus.is_number()).map(|nus| &nus.number)
    }

    /// This value, if it is an integer.
    pub fn as_integer(self) -> Option<&'static Integer> {
        self.as_number()?.as_integer()
    }

    /// The n of \*n, if this value is a nimber.
    pub fn as_nimber(self) -> Option<&'static Natural> {
        self.nus().filter(|nus| nus.is_nimber()).map(|nus| &nus.nimber)
    }

    /// The options of the canonical form for `player`, in the order in which they print.
    pub fn options(self, player: Player) -> Vec<Game> {
        let mut options: Vec<Game> = player.view(self).lefts().iter().collect();
        Game::sort_by_structure(&mut options);
        options.into_iter().map(|option| player.view(option)).collect()
    }

    /// The options for `player`, in an order that no output may depend on.
    pub(crate) fn unordered_options(
        self,
        player: Player,
    ) -> impl ExactSizeIterator<Item = Game> + Clone {
        player.view(self).lefts().iter().map(move |option| player.view(option))
    }

    /// Whether `player` wins moving first.
    pub fn wins_first(self, player: Player) -> bool {
        // Zero is on the grid of cuts, so they are never in doubt about it.
        player.view(self).is_surely_not_at_most(0, false)
    }

    /// Who wins.
    pub fn outcome(self) -> Outcome {
        Outcome::from_wins_first(|player| self.wins_first(player))
    }

    /// Whether this game is confused with `other`: neither at most nor at least it.
    pub fn is_confused_with(self, other: Game) -> bool {
        self.partial_cmp(&other).is_none()
    }

    /// The sum of `count` copies of this game, or of its negative.
    pub fn times(self, count: impl Into<Integer>) -> Game {
        let count: Integer = count.into();
        if let Some(nus) = self.nus() {
            let nimber = if count.bit(0) { nus.nimber.clone() } else { Natural::ZERO };
            let ups = &nus.ups * &count;
            return Game::from_nus(Nus { number: &nus.number * &count.into(), ups, nimber });
        }
        let unit = if count < Integer::ZERO { -self } else { self };
        let count = count.unsigned_abs();
        (0..count.bit_len()).rev().fold(Game::zero(), |half, bit| {
            if count.bit(bit) { half + half + unit } else { half + half }
        })
    }
}

impl Default for Game {
    fn default() -> Game {
        Game::zero()
    }
}

impl<T: Into<Dyadic>> From<T> for Game {
    fn from(number: T) -> Game {
        Game::from_nus(number.into().into())
    }
}

impl PartialOrd for Game {
    fn partial_cmp(&self, other: &Game) -> Option<Ordering> {
        Outcome::from_wins_first(|player| !player.view(*self).le(&player.view(*other))).sign()
    }

    fn le(&self, other: &Game) -> bool {
        Arithmetic::with(|arithmetic| arithmetic.at_most(*self, *other))
    }

    fn ge(&self, other: &Game) -> bool {
        other.le(self)
    }

    fn lt(&self, other: &Game) -> bool {
        self != other && self.le(other)
    }

    fn gt(&self, other: &Game) -> bool {
        other.lt(self)
    }
}

impl Add for Game {
    type Output = Game;
    fn add(self, other: Game) -> Game {
        Arithmetic::with(|arithmetic| arithmetic.add(self, other))
    }
}

impl Sub for Game {
    type Output = Game;
    fn sub(self, other: Game) -> Game {
        self + -other
    }
}

impl AddAssign for Game {
    fn add_assign(&mut self, other: Game) {
        *self = *self + other;
    }
}

impl SubAssign for Game {
    fn sub_assign(&mut self, other: Game) {
        *self = *self - other;
    }
}

impl std::iter::Sum for Game {
    /// Adds the numbers, ups and nimbers last and together, since those cancel in O(1).
    fn sum<I: Iterator<Item = Game>>(games: I) -> Game {
        let mut totals = [Game::zero(); 2];
        games.for_each(|game| totals[usize::from(game.is_nus())] += game);
        totals[0] + totals[1]
    }
}
