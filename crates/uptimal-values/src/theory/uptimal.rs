//! Uptimals: sums of up, up-second, up-third and so on, each infinitely smaller than the last.

use super::infinitesimal::greatest;
use crate::dyadic::{Dyadic, Integer, Natural};
use crate::game::{Game, Stored};
use crate::limits;
use dashu_base::UnsignedAbs;

/// A value written as a number, a nimber, and so many each of ↑, ↑², ↑³ and so on.
///
/// ```
/// use uptimal::{Game, Integer};
///
/// let game = Game::ups(2) - Game::up_nth(3) + Game::star();
/// let uptimal = game.uptimal().expect("it is one");
/// assert_eq!(uptimal.digits, [2, 0, -1].map(Integer::from));
/// assert_eq!(Game::from(1).tiny().uptimal(), None);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Uptimal {
    /// The number part.
    pub number: Dyadic,
    /// The multiples of ↑, ↑², ↑³ and so on. The last is not zero.
    pub digits: Vec<Integer>,
    /// The n of the nimber part \*n.
    pub nimber: Natural,
}

impl Game {
    /// Up-nth, ↑ⁿ, which is written `^<n>`. By the usual convention ↑⁰ is \*.
    pub fn up_nth(n: usize) -> Game {
        match n {
            0 => Game::star(),
            _ => Game::new([Game::zero()], [Game::star() - Game::first_ups(n - 1)]),
        }
    }

    /// ↑ + ↑² + ... + ↑ⁿ, which is written `^[n]`.
    pub fn first_ups(n: usize) -> Game {
        (0..n).fold(Game::zero(), |sum, _| Game::new([sum], [Game::star()]))
    }

    /// This value as an uptimal, if it is one.
    pub fn uptimal(self) -> Option<Uptimal> {
        if let Some(nus) = self.nus() {
            let digits = [nus.ups.clone()].into_iter().filter(|ups| !ups.is_zero()).collect();
            return Some(Uptimal {
                number: nus.number.clone(),
                digits,
                nimber: nus.nimber.clone(),
            });
        }
        let number = self.nearby_number()?;
        let small = Some(self - number.clone().into()).filter(|small| small.is_all_small())?;
        // Twice the largest nimber inside is a safe bound: one that is further out is remote.
        let nimbers = small.first_remote().unwrap_or_else(|| small.birthday()) << 1;
        (0..limits::list_length(&nimbers, "nimbers to try")).find_map(|nimber| {
            let digits = digits(small + Game::nimber(nimber))?;
            Some(Uptimal { number: number.clone(), digits, nimber: nimber.into() })
        })
    }
}

/// The digits of `game`, if it is an uptimal with no number and no nimber. Such uptimals are totally
/// ordered, digit by digit, and neither a digit nor the count of them exceeds the birthday.
fn digits(game: Game) -> Option<Vec<Integer>> {
    let birthday = game.birthday();
    let mut rest = game;
    let mut digits = Vec::new();
    while rest != Game::zero() {
        let unit = Game::up_nth(digits.len() + 1);
        let reach = unit.times(&birthday + 2u8);
        let in_reach = -reach <= rest && rest <= reach && !rest.is_confused_with(Game::zero());
        if !in_reach || Natural::from(digits.len()) > birthday {
            return None;
        }
        let mut digit = greatest(|count| unit.times(count.clone()) <= rest);
        rest -= unit.times(digit.clone());
        // What is left is either a little above nothing or a little below one unit.
        if rest.partial_cmp(&(unit - rest))?.is_gt() {
            rest -= unit;
            digit += 1;
        }
        debug_assert!((&digit).unsigned_abs() <= &birthday + 3u8);
        digits.push(digit);
    }
    Some(digits)
}
