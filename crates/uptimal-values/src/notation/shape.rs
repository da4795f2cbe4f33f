//! Canonical forms that have a short name.

use crate::dyadic::{Dyadic, Integer, Natural};
use crate::game::{Game, nus::Nus};
use crate::limits;
use crate::player::Player::{Left, Right};
use dashu_base::UnsignedAbs;

/// A value that is written with no braces: a number, a small part and a nimber.
pub struct Atom {
    pub number: Dyadic,
    pub small: Small,
    /// Whether the small part is subtracted: downs or miny.
    pub negative: bool,
    pub nimber: Natural,
}

pub enum Small {
    Ups(Natural),
    Nth(usize),
    First(usize),
    Tiny(Box<Atom>),
}

impl Atom {
    pub fn of(game: Game) -> Option<Atom> {
        if let Some(nus) = game.nus() {
            return Some(Atom::of_nus(nus));
        }
        let negated = |atom: Atom| Atom { number: -atom.number, negative: true, ..atom };
        Atom::positive(game).or_else(|| Atom::positive(-game).map(negated))
    }

    fn of_nus(nus: &Nus) -> Atom {
        Atom {
            number: nus.number.clone(),
            small: Small::Ups((&nus.ups).unsigned_abs()),
            negative: nus.ups < Integer::ZERO,
            nimber: nus.nimber.clone(),
        }
    }

    /// Recognises x + ↑[n], x + ↑ⁿ, either with a star, and x + tiny.
    fn positive(game: Game) -> Option<Atom> {
        let number = game.nearby_number()?;
        let x = Game::from(number.clone());
        let shapes = Shapes { x, x_star: x + Game::star() };
        let starred = |star: bool| {
            let small = shapes.first_ups(game, star).map(Small::First);
            Some((small.or_else(|| shapes.up_nth(game, star).map(Small::Nth))?, star))
        };
        let (small, star) = [false, true]
            .into_iter()
            .find_map(starred)
            .or_else(|| Some((Small::Tiny(Box::new(Atom::of_nus(&shapes.tiny(game)?))), false)))?;
        Some(Atom { number, small, negative: false, nimber: u8::from(star).into() })
    }
}

/// Recognisers for values that are infinitesimally above the number x, or above x*.
struct Shapes {
    x: Game,
    x_star: Game,
}

impl Shapes {
    /// ↑[n] = {↑[n-1] | *} and ↑[n]* = {0, ↑[n-1]* | 0}.
    fn first_ups(&self, mut game: Game, star: bool) -> Option<usize> {
        let (end, right) = if star { (self.x_star, self.x) } else { (self.x, self.x_star) };
        let mut n = 0;
        while game != end {
            limits::poll();
            if game.nus().is_some_and(|nus| !nus.ups.is_one()) {
                return None;
            }
            let lefts = game.unordered_options(Left);
            let fits = lefts.len() == 1 + usize::from(star)
                && only(game.unordered_options(Right))? == right;
            game = only(lefts.filter(|&option| !star || option != self.x)).filter(|_| fits)?;
            n += 1;
        }
        Some(n)
    }

    /// ↑ⁿ = {0 | ↓[n-1]*} and ↑ⁿ* = {0, * | ↓[n-1]}.
    fn up_nth(&self, game: Game, star: bool) -> Option<usize> {
        let expected = &[self.x, self.x_star][..1 + usize::from(star)];
        let mut lefts = game.unordered_options(Left);
        if lefts.len() != expected.len() || !lefts.all(|option| expected.contains(&option)) {
            return None;
        }
        let mirror = Shapes { x: -self.x, x_star: -self.x_star };
        Some(mirror.first_ups(-only(game.unordered_options(Right))?, !star)? + 1)
    }

    /// The G of tiny-G = {0 || 0 | -G}, if it is a positive number, perhaps with ups and a star.
    fn tiny(&self, game: Game) -> Option<Nus> {
        let reply = |game: Game| {
            let fits = !game.is_nus() && only(game.unordered_options(Left))? == self.x;
            if fits { only(game.unordered_options(Right)) } else { None }
        };
        let of = self.x.nus()? + (-reply(reply(game)?)?).nus()?;
        (of.number > Dyadic::ZERO).then_some(of)
    }
}

fn only(mut options: impl Iterator<Item = Game>) -> Option<Game> {
    options.next().filter(|_| options.next().is_none())
}
