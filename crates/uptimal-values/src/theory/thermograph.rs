//! Thermographs: the stops of a game when every move is taxed by t, as functions of t.

use super::wall::Wall;
use crate::dyadic::{Dyadic, Integer, Natural};
use crate::game::Game;
use crate::player::Player;
use crate::tables::{Interner, Recent, Table, hash_of};
use dashu_base::BitTest;
use std::cell::RefCell;
use std::sync::LazyLock;

/// The two walls of a game, exactly, for every tax from -1 up.
///
/// ```
/// use uptimal::{Dyadic, Game, Player};
///
/// let thermograph = "{3|1||0}".parse::<Game>()?.thermograph();
/// assert_eq!(thermograph.temperature(), &Dyadic::from(1));
/// assert_eq!(thermograph.wall(Player::Right, &Dyadic::new(1, 1)), Dyadic::new(1, 1));
/// # Ok::<(), uptimal::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Thermograph {
    /// Each player's wall in that player's own view, so that it never rises.
    walls: [Wall; 2],
    temperature: Dyadic,
    mean: Dyadic,
}

impl Thermograph {
    /// The tax at which the mast starts.
    pub fn temperature(&self) -> &Dyadic {
        &self.temperature
    }

    /// The value at which the mast stands.
    pub fn mean(&self) -> &Dyadic {
        &self.mean
    }

    /// The value of `player`'s wall at `tax`, which should be at least -1.
    pub fn wall(&self, player: Player, tax: &Dyadic) -> Dyadic {
        player.view(self.walls[player.index()].at(tax))
    }

    /// The corners of `player`'s wall as (value, tax), rising from tax -1. Above the last corner the
    /// wall is vertical.
    pub fn corners(&self, player: Player) -> Vec<(Dyadic, Dyadic)> {
        let pieces = self.walls[player.index()].0.iter();
        pieces.map(|piece| (player.view(piece.value.clone()), piece.from.clone())).collect()
    }

    fn mast(from: Dyadic, mean: &Dyadic) -> Thermograph {
        let walls =
            Player::BOTH.map(|player| Wall::vertical(from.clone(), player.view(mean.clone())));
        Thermograph { walls, temperature: from, mean: mean.clone() }
    }
}

/// The lowest tax that is drawn. Below zero the walls of a number have a shape, which costs as much
/// as its denominator has bits, so means and temperatures do not look there.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Floor {
    Zero,
    MinusOne,
}

/// Millions of games share a few thousand thermographs, so each is kept once and known by its number.
static SHAPES: LazyLock<Interner<Thermograph>> = LazyLock::new(Interner::default);
static OF_GAME: LazyLock<Table<(Game, Floor), u32>> = LazyLock::new(Table::default);
static OF_OPTIONS: LazyLock<Table<[Shapes; 2], u32>> = LazyLock::new(Table::default);

type Shapes = smallvec::SmallVec<[u32; 4]>;

fn thermograph(game: Game, floor: Floor) -> &'static Thermograph {
    thread_local! {
        /// Over a pool a few values recur all the time, and threads would queue for their places in the shared table.
        static LATEST: RefCell<Recent<(Game, Floor), u32>> = const { RefCell::new(Recent::new(1 << 14)) };
    }
    let (key, hash) = ((game, floor), hash_of(&(game, floor)));
    SHAPES.get(LATEST.with_borrow(|latest| latest.get(hash, &key)).unwrap_or_else(|| {
        let shape = shape(game, floor);
        LATEST.with_borrow_mut(|latest| latest.put(hash, key, shape));
        shape
    }))
}

fn shape(game: Game, floor: Floor) -> u32 {
    OF_GAME.get_or_compute(&(game, floor), || match (floor, game.nus()) {
        (Floor::Zero, Some(nus)) => SHAPES.number(Thermograph::mast(Dyadic::ZERO, &nus.number)),
        (_, Some(nus)) if game.as_integer().is_some() => {
            SHAPES.number(Thermograph::mast((-1).into(), &nus.number))
        }
        _ => {
            let options = Player::BOTH.map(|player| {
                let options = with_few_ups_and_stars(game).unordered_options(player);
                let mut shapes: Shapes = options.map(|option| shape(option, floor)).collect();
                shapes.sort_unstable();
                shapes.dedup();
                shapes
            });
            OF_OPTIONS.get_or_compute(&options, || SHAPES.number(from_options(&options)))
        }
    })
}

/// Past the first few, further ups and larger nimbers do not change a thermograph.
fn with_few_ups_and_stars(game: Game) -> Game {
    let Some(nus) = game.nus() else { return game };
    let ups = nus.ups.clone().clamp(Integer::from(-3), Integer::from(3));
    let nimber = nus.nimber.clone().min(Natural::from(2 + u8::from(nus.nimber.bit(0))));
    Game::from_nus(nus.with(ups, nimber))
}

fn from_options(options: &[Shapes; 2]) -> Thermograph {
    let scaffolds = Player::BOTH.map(|player| {
        let taxed =
            |&option: &u32| SHAPES.get(option).walls[player.opponent().index()].mirrored(-1);
        let walls = options[player.index()].iter().map(taxed);
        walls.reduce(|a, b| a.max(&b)).expect("only integers lack options")
    });
    let temperature = scaffolds[0].meets(&scaffolds[1].mirrored(0));
    let mean = scaffolds[0].at(&temperature);
    Thermograph { walls: scaffolds.map(|wall| wall.with_mast(&temperature)), temperature, mean }
}

impl Game {
    /// The thermograph.
    pub fn thermograph(self) -> Thermograph {
        thermograph(self, Floor::MinusOne).clone()
    }

    /// The value that each of many copies of this game is worth.
    pub fn mean(self) -> Dyadic {
        thermograph(self, Floor::Zero).mean.clone()
    }

    /// How urgent it is to move. The number m/2^k in lowest terms has temperature -1/2^k.
    ///
    /// ```
    /// use uptimal::{Dyadic, Game};
    ///
    /// let game: Game = "{4|1}".parse()?;
    /// assert_eq!((game.mean(), game.temperature()), (Dyadic::new(5, 1), Dyadic::new(3, 1)));
    /// # Ok::<(), uptimal::Error>(())
    /// ```
    pub fn temperature(self) -> Dyadic {
        match self.as_number() {
            Some(number) => Dyadic::new(-1, number.exponent()),
            None => thermograph(self, Floor::Zero).temperature.clone(),
        }
    }

    /// The values of the Left and Right walls at `tax`, which should be at least -1.
    pub fn walls(self, tax: &Dyadic) -> [Dyadic; 2] {
        let thermograph =
            thermograph(self, if tax.is_negative() { Floor::MinusOne } else { Floor::Zero });
        Player::BOTH.map(|player| thermograph.wall(player, tax))
    }
}
