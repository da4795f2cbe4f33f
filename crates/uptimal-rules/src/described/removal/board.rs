//! A removal game as a ruleset with all its facets. A position is the set of cells that are left.

use super::game::{FAMILY, RemovalGame, Take};
use super::kernel::{Kernel, set_of};
use super::shapes::Shapes;
use crate::action::Action;
use crate::argument::{Argument, Arguments};
use crate::boards::bits::{Bits, with_bits};
use crate::described::{promise_of, split_in_words, visit_distinct};
use crate::identity::Identity;
use crate::picture::Picture;
use crate::ruleset::{Facets, Identified, Position, Presentation, Ruleset};
use rustc_hash::FxHashMap;
use std::hash::{Hash, Hasher};
use std::sync::OnceLock;
use uptimal_values::{Error, Player, Result};

/// The position of `game` in which the cells at these places are gone.
pub fn position(game: &RemovalGame, gone: &[usize]) -> Result<Position> {
    let count = game.cells().count();
    if let Some(place) = gone.iter().find(|&&place| place >= count) {
        return Err(Error::invalid(format!(
            "there is no cell at place {place}: there are {count} cells"
        )));
    }
    with_bits!(count, B => {
        let at = set_of::<B>(0..count).without(&set_of(gone.iter().copied()));
        Ok(Position::of(Board::<B> { game: game.clone(), kernel: OnceLock::new() }, [at]))
    })
}

/// The game, and the places of the cells that are gone, if `position` is one of a removal game.
pub fn parts_of(position: &Position) -> Option<(RemovalGame, Vec<usize>)> {
    [0, 128, 256, usize::MAX].into_iter().find_map(|count| {
        with_bits!(count, B => {
            position.downcast::<Board<B>>().map(|(board, [at])| (board.game.clone(), board.gone(at)))
        })
    })
}

/// `position`, which has been read as bare words, unless it is a removal game's and has a cell that the game has not.
/// The first position of each shape stands for the others, so one that stood for them when it was saved is met again.
pub fn met(position: Position) -> Option<Position> {
    fn meet<B: Bits>(position: &Position) -> Option<()> {
        let Some((board, [at])) = position.downcast::<Board<B>>() else { return Some(()) };
        (at.span() <= board.game.cells().count()).then(|| _ = board.normalize_signed([at.clone()]))
    }
    meet::<u64>(&position).and(meet::<u128>(&position)).map(|()| position)
}

/// The position whose identity has these arguments.
pub fn restore(given: Arguments) -> Result<Position> {
    position(&RemovalGame::from_arguments(given)?, &given.counts(4)?)
}

struct Board<B> {
    game: RemovalGame,
    /// Equal rules are shared, so these are made only for the first of them.
    kernel: OnceLock<(Kernel<B>, Shapes<B>)>,
}

impl<B> PartialEq for Board<B> {
    fn eq(&self, other: &Self) -> bool {
        self.game == other.game
    }
}

impl<B> Eq for Board<B> {}

impl<B> Hash for Board<B> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.game.hash(state);
    }
}

impl<B: Bits> Board<B> {
    #[inline]
    fn compiled(&self) -> &(Kernel<B>, Shapes<B>) {
        self.kernel.get_or_init(|| (Kernel::new(&self.game), Shapes::default()))
    }

    #[inline]
    fn kernel(&self) -> &Kernel<B> {
        &self.compiled().0
    }

    fn gone(&self, at: &B) -> Vec<usize> {
        (0..self.game.cells().count()).filter(|&place| !at.has(place)).collect()
    }
}

impl<B: Bits> Ruleset for Board<B> {
    /// An array of one, as in Cram, so that the two share engines.
    type Position = [B; 1];
    type Move = Action;

    fn moves(&self, [at]: &[B; 1], by: Player, mut visit: impl FnMut(Action, [B; 1])) {
        let made = |take: &Take| {
            let removed: Vec<usize> =
                take.removes.iter().copied().filter(|&cell| at.has(cell)).collect();
            (!removed.is_empty() && take.needs.iter().all(|&cell| at.has(cell))).then_some(())?;
            let (cells, named) = (self.game.cells(), take.named_by());
            let names = [cells.action(named), cells.full_action(named, &removed)];
            Some((names, [at.without(&set_of(removed))]))
        };
        visit_distinct(self.game.moves(by).iter().filter_map(made).collect(), &mut visit);
    }

    #[inline]
    fn options(&self, [at]: &[B; 1], by: Player, mut visit: impl FnMut([B; 1])) {
        self.kernel().legal(at, |made, removed| {
            if made.players[by.index()] {
                visit([at.xor(&removed)]);
            }
        });
    }

    #[inline]
    fn parts(&self, [at]: [B; 1], mut visit: impl FnMut([B; 1])) {
        self.kernel().split(&at, |_, part| visit([part]));
    }

    #[inline]
    fn normalize_signed(&self, [at]: [B; 1]) -> ([B; 1], bool) {
        let (kernel, shapes) = self.compiled();
        let (at, negated) = shapes.normalize(kernel, at);
        ([at], negated)
    }

    fn is_impartial(&self) -> bool {
        self.kernel().is_impartial
    }

    /// The opponent can make each of his moves at most once, and each takes at least one cell.
    fn value_bound(&self, [at]: &[B; 1], player: Player) -> Option<i32> {
        let (mut moves, mut cells) = (0, B::default());
        self.kernel().legal(at, |made, removed| {
            if made.players[player.opponent().index()] {
                (moves, cells) = (moves + 1, cells.or(&removed));
            }
        });
        Some(-2 * cells.count().min(moves) as i32)
    }

    fn is_short(&self, _: &[B; 1]) -> bool {
        true
    }

    #[inline]
    fn size(&self, [at]: &[B; 1]) -> Option<usize> {
        Some(at.count())
    }

    fn small_size(&self) -> usize {
        12
    }

    fn promise(&self, [at]: &[B; 1], player: Player) -> i32 {
        let mut counts = [0; 2];
        self.kernel().legal(at, |made, _| {
            counts = [0, 1].map(|by| counts[by] + i32::from(made.players[by]))
        });
        promise_of(counts[player.index()], counts[player.opponent().index()])
    }

    fn name(&self, [at]: &[B; 1]) -> String {
        match self.gone(at) {
            gone if gone.is_empty() => self.game.to_string(),
            gone => format!("remove_cells({}, {})", self.game, self.game.cells().list(gone)),
        }
    }

    fn facets(&self) -> Facets<'_, [B; 1]> {
        Facets::none().presentation(self).identity(self)
    }
}

impl<B: Bits> Presentation<[B; 1]> for Board<B> {
    fn picture(&self, [at]: &[B; 1]) -> Option<Picture> {
        picture(&self.game, &|place| at.has(place))
    }

    fn derived(&self, [at]: &[B; 1]) -> Vec<String> {
        let names = |cells: &B| {
            cells.members().map(|place| self.game.cells().name(place)).collect::<Vec<_>>()
        };
        let (mut parts, mut shapes, mut idle) = (Vec::new(), Vec::new(), at.clone());
        self.kernel().split(at, |live, part| {
            idle = idle.without(&part);
            parts.push(names(&live));
            shapes.push(self.normalize_signed([part]).0);
        });
        shapes.sort_unstable();
        shapes.dedup();
        let kind = if self.is_impartial() { "impartial" } else { "partizan" };
        let mut lines =
            vec![format!("The game is {kind}, and play ends, since every move removes a cell.")];
        lines.extend(split_in_words(&parts, &names(&idle)));
        lines.extend(
            (parts.len() > 1)
                .then(|| format!("Different shapes among those parts: {}.", shapes.len())),
        );
        let negatives =
            if self.is_impartial() { "" } else { ", with the players exchanged or not," };
        lines.push(format!("Parts that are isomorphic{negatives} are solved once."));
        lines
    }
}

/// A cell or an edge is drawn in a player's colour if it names moves of hers, and none of the opponent's.
fn picture(game: &RemovalGame, is_present: &dyn Fn(usize) -> bool) -> Option<Picture> {
    let mut owners = FxHashMap::<&[usize], Option<Player>>::default();
    for by in Player::BOTH {
        for take in game.moves(by) {
            let owner = owners.entry(take.named_by()).or_insert(Some(by));
            *owner = owner.filter(|&owner| owner == by);
        }
    }
    game.cells().picture(is_present, &|places| owners.get(places).copied().flatten())
}

impl<B: Bits> Identified<[B; 1]> for Board<B> {
    fn identity(&self, [at]: &[B; 1]) -> Option<Identity> {
        Some(Identity::new(
            FAMILY,
            self.game.arguments().into_iter().chain([Argument::counts(self.gone(at))]),
        ))
    }
}
