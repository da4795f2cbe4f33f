//! Battle Sheep: split off part of one of your herds, leaving at least one sheep, and slide it in
//! a straight line on a hexagonal grid as far as it goes.

use crate::Cell;
use crate::action::{Action, GridMove};
use crate::argument::Argument;
use crate::boards::bits::{Bits, with_bits};
use crate::boards::layout::{Bounds, Direction, EAST, Layout, NORTH, SOUTH, WEST};
use crate::boards::text::check_size;
use crate::entry::{Constructor, Entry, Kind, Section, Topic};
use crate::identity::Identity;
use crate::picture::{Picture, Square, Tiling};
use crate::ruleset::{Facets, Identified, OwnFacets, Position, Presentation, Reductions, Ruleset};
use smallvec::SmallVec;
use uptimal_values::{Error, Player, Result};

const HEXAGONAL: [Direction; 6] = [NORTH, Direction(-1, 1), EAST, SOUTH, Direction(1, -1), WEST];
const MAX_HERD: u64 = 1000;

/// What this file adds to the catalogue.
pub const ENTRIES: &[Entry] = &[Entry {
    name: "sheep",
    title: "Battle Sheep",
    rules: "Battle Sheep on rows of herds, positive for Left and negative for Right: split off part of a herd \
            and slide it as far as it goes to the north, north-east, east, south, south-west or west. A move \
            is written from-to-count.",
    plainly: "Choose one of your herds, and send some of its sheep off in a straight line, as far as they can \
            go. At least one sheep must stay behind.",
    opening: &["[[0, 4, 0], [0, 0, 0], [0, 0, -4]]"],
    examples: &[("sheep([[3, 0, 0, -2]])", "{1|0}")],
    mcgs: &[Section::named("sheep")],
    ..Entry::new(
        Topic::Grids,
        &[Kind::Rows.named("rows")],
        Constructor::Position(|given| sheep(given.rows(0)?)),
    )
}];

/// A position of Battle Sheep: rows of herds, positive for Left, negative for Right and 0 for an empty
/// cell. The six neighbours of a cell are to its north, north-east, east, south, south-west and west.
pub fn sheep(rows: &[Vec<i64>]) -> Result<Position> {
    fn place<B: Bits>(rows: &[Vec<i64>], columns: usize) -> Position {
        let grid = Layout::<B>::new(rows.len(), columns);
        let mut at = Pasture { empty: B::default(), herds: SmallVec::new() };
        for (row, column) in
            (0..rows.len()).flat_map(|row| (0..columns).map(move |column| (row, column)))
        {
            let cell = grid.index(Cell { row, column });
            match rows[row][column] {
                0 => at.empty = at.empty.toggled(cell),
                herd => at.herds.push((cell as u16, herd as i16)),
            }
        }
        Position::of(Sheep { grid }, at)
    }
    let columns = rows.first().map_or(0, |row| row.len());
    check_size(rows.len(), columns)?;
    for (place, row) in (1..).zip(rows) {
        if row.len() != columns {
            return Err(Error::invalid(format!(
                "the rows differ in length: row 1 has length {columns}, but row {place} has length {}",
                row.len()
            )));
        }
        if let Some(herd) = row.iter().find(|herd| herd.unsigned_abs() > MAX_HERD) {
            return Err(Error::TooLarge(format!(
                "the herd {herd} in row {place} is too large: the limit is {MAX_HERD}"
            )));
        }
    }
    Ok(with_bits!(rows.len().max(1) * columns.max(1), B => place::<B>(rows, columns)))
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Sheep<B> {
    grid: Layout<B>,
}

/// The empty cells and the herds.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pasture<B> {
    empty: B,
    /// Each herd's cell and signed size, in order of cell.
    herds: SmallVec<[(u16, i16); 4]>,
}

impl<B: Bits> Pasture<B> {
    fn cells(&self) -> B {
        self.herds.iter().fold(self.empty.clone(), |cells, herd| cells.toggled(herd.0.into()))
    }

    /// The moves that `player` could make if there were always room.
    fn splits(&self, player: Player) -> i32 {
        self.herds.iter().map(|herd| (i32::from(player.view(herd.1)) - 1).max(0)).sum()
    }
}

impl<B: Bits> Ruleset for Sheep<B> {
    type Position = Pasture<B>;
    type Move = Action;

    fn moves(&self, at: &Pasture<B>, by: Player, mut visit: impl FnMut(Action, Pasture<B>)) {
        for (place, &(from, herd)) in
            at.herds.iter().enumerate().filter(|(_, herd)| by.view(herd.1) > 1)
        {
            for to in HEXAGONAL
                .iter()
                .filter_map(|&direction| self.grid.ray(from.into(), direction, &at.empty).last())
            {
                for count in 1..by.view(herd) {
                    let mut next = Pasture { empty: at.empty.toggled(to), herds: at.herds.clone() };
                    next.herds[place].1 -= by.view(count);
                    next.herds.insert(
                        at.herds.partition_point(|herd| usize::from(herd.0) < to),
                        (to as u16, by.view(count)),
                    );
                    visit(self.grid.action(GridMove::Split(from.into(), to, count as u32)), next);
                }
            }
        }
    }

    /// A herd never moves again once it is alone or shut in. A herd joins the regions around it, since they
    /// share its sheep.
    fn parts(&self, mut at: Pasture<B>, mut visit: impl FnMut(Pasture<B>)) {
        let near_room = self.grid.around(&at.empty, HEXAGONAL);
        at.herds.retain(|herd| herd.1.abs() > 1 && near_room.has(herd.0.into()));
        self.grid.regions(at.cells(), HEXAGONAL, |region| {
            let herds: SmallVec<_> =
                at.herds.iter().copied().filter(|herd| region.has(herd.0.into())).collect();
            if !herds.is_empty() {
                visit(Pasture { empty: at.empty.and(&region), herds });
            }
        });
    }

    fn normalize_signed(&self, at: Pasture<B>) -> (Pasture<B>, bool) {
        let bounds = self.grid.bounds(&at.cells());
        if at.herds.is_empty() {
            return (at, false);
        }
        let herds = at.herds.iter().map(|&(cell, herd)| (cell - bounds.start as u16, herd));
        let last = ((bounds.height - 1) * self.grid.stride + bounds.width - 1) as u16;
        let shifted = Pasture { empty: at.empty.shr(bounds.start), herds: herds.clone().collect() };
        let empty = self.grid.half_turn(&shifted.empty, bounds.height, bounds.width);
        let turned =
            Pasture { empty, herds: herds.rev().map(|(cell, herd)| (last - cell, herd)).collect() };
        let signed = |mut at: Pasture<B>| {
            let negated = at.herds[0].1 < 0;
            at.herds.iter_mut().filter(|_| negated).for_each(|herd| herd.1 = -herd.1);
            (at, negated)
        };
        signed(shifted).min(signed(turned))
    }

    fn value_bound(&self, at: &Pasture<B>, player: Player) -> Option<i32> {
        Some(-2 * at.splits(player.opponent()).min(at.empty.count() as i32))
    }

    fn is_short(&self, _: &Self::Position) -> bool {
        true
    }

    fn size(&self, at: &Pasture<B>) -> Option<usize> {
        Some(at.empty.count().min((at.splits(Player::Left) + at.splits(Player::Right)) as usize))
    }

    fn small_size(&self) -> usize {
        2
    }

    /// Sheep count as far as their herds have room around them.
    fn promise(&self, at: &Pasture<B>, player: Player) -> i32 {
        let worth = |&(cell, herd): &(u16, i16)| {
            let room =
                self.grid.around(&B::bit(cell.into()), HEXAGONAL).and(&at.empty).count() as i32;
            let spare = i32::from(herd.abs()) - 1;
            i32::from(player.view(herd).signum())
                * (4 * spare.min(room) + spare.min(1) * room + spare.min(3 * room))
        };
        at.herds.iter().map(worth).sum()
    }

    fn name(&self, at: &Pasture<B>) -> String {
        format!("sheep({:?})", self.rows(at, self.grid.whole()))
    }

    fn facets(&self) -> Facets<'_, Pasture<B>> {
        Facets::none().presentation(self).identity(self).reductions(self)
    }
}

impl<B: Bits> Presentation<Pasture<B>> for Sheep<B> {
    fn picture(&self, at: &Pasture<B>) -> Option<Picture> {
        let square = |cell: usize| match at.herds.iter().find(|herd| usize::from(herd.0) == cell) {
            Some(&(_, herd)) => {
                Square::Piece(Some(Player::BOTH[usize::from(herd < 0)]), herd.abs().to_string())
            }
            None if at.empty.has(cell) => Square::Empty,
            None => Square::Blocked,
        };
        let squares = self.grid.all.members().map(square).collect();
        Some(Picture::Grid { columns: self.grid.columns, squares, tiling: Tiling::Hexagonal })
    }
}

impl<B: Bits> Identified<Pasture<B>> for Sheep<B> {
    fn identity(&self, at: &Pasture<B>) -> Option<Identity> {
        Some(Identity::new("sheep", [Argument::Rows(self.rows(at, self.grid.whole()))]))
    }
}

impl<B: Bits> Reductions<Pasture<B>> for Sheep<B> {
    fn cropped(&self, at: &Pasture<B>) -> Option<Position> {
        let herds = at.herds.iter().filter(|herd| herd.1.abs() > 1);
        let live = herds.fold(at.empty.clone(), |cells, herd| cells.toggled(herd.0.into()));
        sheep(&self.rows(at, self.grid.inside_frame(&live)?)).ok()
    }

    fn on_shared_word(&self, at: &Pasture<B>) -> Option<Position> {
        let bounds = self.grid.bounds(&at.cells());
        if B::IS_WORD || bounds.height * bounds.width > 64 { None } else { self.cropped(at) }
    }

    fn is_wider_than_a_word(&self) -> bool {
        !B::IS_WORD
    }

    fn sole_owner(&self, at: &Pasture<B>) -> Option<Player> {
        Player::BOTH.into_iter().find(|player| at.splits(player.opponent()) == 0)
    }
}

impl<B: Bits> Sheep<B> {
    /// The herds of a rectangle. A cell that is out of play is written as a lone sheep, which is all the same.
    fn rows(&self, at: &Pasture<B>, bounds: Bounds) -> Vec<Vec<i64>> {
        let herd = |cell: usize| {
            let herd = at.herds.iter().find(|herd| usize::from(herd.0) == cell);
            herd.map_or(i64::from(!at.empty.has(cell)), |herd| herd.1.into())
        };
        self.grid.rows_of(bounds).map(|row| row.map(herd).collect()).collect()
    }
}
