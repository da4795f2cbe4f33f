//! How large a form is, for choosing the smallest counterexample.

use crate::form::Form;
use crate::form::any_form::AnyForm;
use std::sync::LazyLock;
use uptimal_rules::ruleset::{ErasedRules, Keep, Oracle, Position};
use uptimal_solvers::fold::{Foldable, Memo};
use uptimal_values::game::Stored;
use uptimal_values::limits::{Halt, Limits, Turn};
use uptimal_values::{Error, Natural, Player, Result, limits};

/// A position with more moves than this is not played out just to be measured.
const MAX_MOVES: usize = 40;
/// Nor is a number, ups and a nimber born after this day.
const MAX_DAY: u64 = 32;

/// Forms are ordered by birthday, then by size, and then by material.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Extent {
    /// The height of the game tree as it was given.
    pub birthday: u64,
    /// The moves in the trees of its independent parts.
    pub size: u64,
    /// Its cells or pieces, even those that no move can use.
    pub material: u64,
}

impl Extent {
    /// One that is too large to measure. It comes after the others, in order of its moves at the start.
    fn beyond(moves: u64) -> Extent {
        Extent { birthday: u64::MAX, size: moves, material: 0 }
    }

    /// The extent of `form`. A heap counts as born on the day of its size.
    pub fn of(form: &Form) -> Extent {
        static EXTENTS: LazyLock<Memo<Form, Extent>> = LazyLock::new(Default::default);
        let of_part = |part: &Form| {
            let moves = || {
                Player::BOTH
                    .iter()
                    .map(|&by| part.plain_options(by, Keep::Form).len())
                    .sum::<usize>()
            };
            let material =
                part.unsigned().0.as_position().and_then(Position::size).unwrap_or(0) as u64;
            let extent = match closed_form(part.unsigned().0).ok_or_else(moves) {
                Ok(extent) => extent,
                Err(moves) if moves > MAX_MOVES && part.as_canonical().is_none() => {
                    Extent::beyond(moves as u64)
                }
                Err(_) => AnyForm::read(part, &EXTENTS, Turn::ENDLESS)
                    .unwrap_or_else(|halt| part.raise(halt)),
            };
            Extent { material, ..extent }
        };
        match Limits::default()
            .run(|| form.parts().iter().map(of_part).fold(Extent::zero(), Extent::plus))
        {
            Ok(extent) => extent,
            Err(error @ (Error::Timeout(_) | Error::Memory(_) | Error::Interrupted)) => {
                limits::stop(error)
            }
            Err(_) => Extent::beyond(u64::MAX),
        }
    }
}

impl Foldable<Form> for Extent {
    fn zero() -> Extent {
        Extent::default()
    }

    fn plus(self, other: Extent) -> Extent {
        Extent {
            birthday: self.birthday.saturating_add(other.birthday),
            size: self.size.saturating_add(other.size),
            material: self.material.saturating_add(other.material),
        }
    }

    fn negative(self) -> Extent {
        self
    }

    fn from_options(left: &[Extent], right: &[Extent]) -> Extent {
        left.iter().chain(right).fold(Extent::zero(), |whole, option| Extent {
            birthday: whole.birthday.max(option.birthday.saturating_add(1)),
            size: whole.size.saturating_add(option.size).saturating_add(1),
            material: 0,
        })
    }

    fn shortcut(_: &dyn ErasedRules<Form>, form: &Form, _: Oracle) -> Result<Option<Extent>, Halt> {
        Ok(closed_form(form))
    }
}

/// The reading of a form that has a closed one.
fn closed_form(form: &Form) -> Option<Extent> {
    let narrowed = |day: Natural| u64::try_from(day).unwrap_or(u64::MAX);
    let day = match form.as_canonical().filter(|game| game.is_nus()) {
        Some(game) => Some(narrowed(game.birthday()))
            .filter(|&day| day > MAX_DAY || game.as_integer().is_some()),
        None => form.heaps().map(|(_, heaps)| narrowed(heaps.iter().sum())),
    };
    day.map(|day| Extent { birthday: day, size: day, material: 0 })
}
