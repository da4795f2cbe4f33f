//! The shape of a canonical form: its height, and an order that does not depend on handles.

use super::store::Game;
use crate::dyadic::Natural;
use crate::limits;
use crate::player::Player;
use crate::tables::Table;
use std::cmp::Ordering;
use std::sync::{Arc, LazyLock};

static BIRTHDAYS: LazyLock<Table<Game, Natural>> = LazyLock::new(Table::default);
static SORTED: LazyLock<Table<Game, Arc<[Game]>>> = LazyLock::new(Table::default);

impl Game {
    /// The height of the canonical form: the day on which this value is born.
    pub fn birthday(self) -> Natural {
        if let Some(nus) = self.nus() {
            return nus.birthday();
        }
        BIRTHDAYS.get_or_compute(&self, || {
            self.all_options().map(Game::birthday).max().unwrap_or_default() + 1u8
        })
    }

    /// The options of both players, in an order that no output may depend on.
    pub(crate) fn all_options(self) -> impl Iterator<Item = Game> {
        Player::BOTH.into_iter().flat_map(move |player| self.unordered_options(player))
    }

    /// A total order on values that is the same in every run. It is not the order of games.
    ///
    /// Values of the kind number + ups + star come first, then the others by birthday.
    pub fn cmp_structure(&self, other: &Game) -> Ordering {
        match (self.nus(), other.nus()) {
            _ if self == other => Ordering::Equal,
            (Some(a), Some(b)) => a.cmp(b),
            (Some(_), None) => Ordering::Less,
            (None, Some(_)) => Ordering::Greater,
            (None, None) => self.birthday().cmp(&other.birthday()).then_with(|| {
                limits::descend(|| {
                    cmp_lefts(*self, *other).then_with(|| cmp_lefts(-*self, -*other))
                })
            }),
        }
    }

    pub(super) fn sort_by_structure(games: &mut [Game]) {
        games.sort_unstable_by(Game::cmp_structure);
    }
}

fn cmp_lefts(g: Game, h: Game) -> Ordering {
    let [a, b] =
        [g, h].map(|game| SORTED.get_or_compute(&game, || game.options(Player::Left).into()));
    match a.iter().zip(b.iter()).find(|(x, y)| x != y) {
        Some((x, y)) => x.cmp_structure(y),
        None => a.len().cmp(&b.len()),
    }
}
