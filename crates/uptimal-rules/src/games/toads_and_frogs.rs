//! Toads and Frogs, and its relatives. Left's toads go east and Right's frogs west, by a slide
//! into empty cells or by a jump over others into the first empty cell.

use crate::action::GridMove;
use crate::argument::Argument;
use crate::boards;
use crate::boards::bits::Bits;
use crate::boards::grid::{GridRules, alphabet, moved, within};
use crate::boards::layout::{ALONG_ROWS, EAST, Layout, WEST};
use crate::boards::symmetry::{Colours, Symmetry, union};
use crate::boards::text::Grid;
use crate::entry::{Entry, Kind, Section};
use crate::ruleset::Position;
use std::ops::RangeInclusive;
use uptimal_values::{Error, Player, Result};

/// What this file adds to the catalogue.
pub const ENTRIES: &[Entry] = &[
    Entry {
        name: "toads_and_frogs",
        title: "Toads and Frogs",
        rules: "Toads and Frogs: Left's toads `t` go east and Right's frogs `f` west, one cell or over one enemy.",
        plainly: "Left's toads face right, and Right's frogs face left. Move one of yours forward onto an \
                empty square, or jump it over one enemy onto an empty square.",
        opening: &["\"ttt..fff\""],
        examples: &[("toads_and_frogs(\"t.tff\")", "^")],
        ..Entry::on_strip(alphabet::<Toads, _, _>, |given| toads_and_frogs(given.board()?))
    },
    Entry {
        name: "elephants",
        title: "Elephants and Rhinos",
        rules: "Elephants and Rhinos: Toads and Frogs with no jumps.",
        plainly: "Left's elephants face right, and Right's rhinos face left. Move one of yours one step \
                forward onto an empty square. They are too heavy to jump.",
        opening: &["\"t.t...f.f\""],
        examples: &[("elephants(\"tt.f\")", "{1|0}")],
        mcgs: &[Section::strip("elephants", ".XO", ".tf")],
        ..Entry::on_strip(alphabet::<Toads, _, _>, |given| elephants(given.board()?))
    },
    Entry {
        name: "generalised_toads",
        title: "Generalised Toads and Frogs",
        rules: "Toads and Frogs with longer slides, and jumps over a run of enemies, or of any pieces if `friendly \
            = true`.",
        plainly: "Left's toads face right, and Right's frogs face left. Slide one of yours forward over empty \
                squares, or jump it over a run of enemies onto an empty square. The settings say how far a \
                slide goes, and how many can be jumped.",
        opening: &["\"ttt...fff\"", "1", "2", "2"],
        examples: &[("generalised_toads(\"t..\", 1, 2, 2)", "2")],
        parameters: &[
            Kind::Board.named("board"),
            Kind::Count.named("min_slide"),
            Kind::Count.named("max_slide"),
            Kind::Count.named("max_jump"),
            Kind::Flag.optional("friendly"),
        ],
        mcgs: &[Section {
            settings: Some("min,max,jump,friendly"),
            ..Section::strip("gen_toads", ".XO", ".tf")
        }],
        ..Entry::on_grid(alphabet::<Toads, _, _>, |given| {
            let slide = given.count(1)?..=given.count(2)?;
            generalised_toads(Grid::Drawing(given.text(0)?), slide, given.count(3)?, given.flag(4)?)
        })
    },
];

/// A position of Toads and Frogs, with `t`, `f` and `.`: slide one cell, or jump one enemy.
pub fn toads_and_frogs(board: Grid) -> Result<Position> {
    boards::position(CLASSIC, board)
}

/// A position of Elephants and Rhinos, which is Toads and Frogs with no jumps.
pub fn elephants(board: Grid) -> Result<Position> {
    boards::position(ELEPHANTS, board)
}

/// A position of Toads and Frogs in which a piece slides any distance in `slide`, or else jumps a run
/// of at most `jump` pieces, which must all be enemies unless `friendly`.
pub fn generalised_toads(
    board: Grid,
    slide: RangeInclusive<usize>,
    jump: usize,
    friendly: bool,
) -> Result<Position> {
    let (shortest, longest) = slide.into_inner();
    if shortest == 0 || longest < shortest {
        return Err(Error::invalid(format!(
            "a slide cannot be from {shortest} to {longest} cells: the least must be at least 1, and at \
             most the greatest"
        )));
    }
    boards::position(Toads { shortest, longest, jump, friendly }, board)
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Toads {
    shortest: usize,
    longest: usize,
    jump: usize,
    friendly: bool,
}

const CLASSIC: Toads = Toads { shortest: 1, longest: 1, jump: 1, friendly: false };
const ELEPHANTS: Toads = Toads { jump: 0, ..CLASSIC };

impl GridRules<3> for Toads {
    const SYMBOLS: [char; 3] = ['.', 't', 'f'];
    const SYMMETRY: Symmetry = Symmetry::Facing;
    const MAY_LOOP: bool = false;
    const COLOURS: Colours = &[(1, 2)];

    fn name(&self) -> &'static str {
        match *self {
            CLASSIC => "toads_and_frogs",
            ELEPHANTS => "elephants",
            _ => "generalised_toads",
        }
    }

    fn settings(&self, (): &()) -> Vec<Argument> {
        let [shortest, longest, jump] =
            [self.shortest, self.longest, self.jump].map(|n| Argument::Count(n as u64));
        match *self {
            CLASSIC | ELEPHANTS => Vec::new(),
            _ => vec![shortest, longest, jump, Argument::Flag(self.friendly)],
        }
    }

    #[inline]
    fn moves<B: Bits>(
        &self,
        grid: &Layout<B>,
        at: &[B; 3],
        by: Player,
        mut visit: impl FnMut(GridMove, [B; 3]),
    ) {
        let (own, forward) = (1 + by.index(), [EAST, WEST][by.index()]);
        let hurdles =
            if self.friendly { at[1].or(&at[2]) } else { at[1 + by.opponent().index()].clone() };
        // All pieces advance together over `through`, and land after any number of steps in `steps`.
        for (through, steps) in
            [(&at[0], self.shortest..=self.longest), (&hurdles, 2..=self.jump.saturating_add(1))]
        {
            let mut front = at[own].clone();
            for step in 1..=*steps.end() {
                front = grid.shift(&front, forward);
                for to in front.and(&at[0]).members().filter(|_| steps.contains(&step)) {
                    let from = if forward == EAST { to - step } else { to + step };
                    visit(GridMove::Step { from, to }, moved(at, own, from, to));
                }
                front = front.and(through);
                if front.is_empty() {
                    break;
                }
            }
        }
    }

    /// Pieces that face a wall never move again, and nor do two runs that face each other and are both too
    /// long to jump. They become walls.
    #[inline]
    fn parts<B: Bits>(&self, grid: &Layout<B>, at: [B; 3], mut visit: impl FnMut([B; 3])) {
        let cells = union(&at);
        let sides = [(&at[1], EAST, WEST), (&at[2], WEST, EAST)];
        let [toad_heads, frog_heads] = sides.map(|(pieces, _, back)| {
            let depth = self.jump.min(grid.columns);
            (0..depth).fold(pieces.clone(), |heads, _| pieces.and(&grid.before(&heads, back)))
        });
        let jammed = if self.friendly {
            B::default()
        } else {
            toad_heads.and(&grid.before(&frog_heads, EAST))
        };
        let jammed = jammed.or(&grid.shift(&jammed, EAST));
        let stuck = sides.iter().fold(B::default(), |stuck, &(pieces, forward, back)| {
            let heads = pieces.without(&grid.before(&cells, forward)).or(&jammed.and(pieces));
            stuck.or(&grid.flood(heads, pieces, [back]))
        });
        let live = cells.without(&stuck);
        if stuck.is_empty()
            && grid.rows == 1
            && live.and(&grid.before(&live, EAST)).count() + 1 == live.count()
        {
            return visit(at);
        }
        grid.regions(live, ALONG_ROWS, |region| {
            if at[0].meets(&region) && !region.without(&at[0]).is_empty() {
                visit(within(&at, &region));
            }
        });
    }

    /// Each move takes a piece forwards, and the opponent's pieces can go no further than to fill the end of their row.
    fn value_bound<B: Bits>(&self, grid: &Layout<B>, at: &[B; 3], player: Player) -> Option<i32> {
        let (pieces, forward) = (&at[1 + player.opponent().index()], [WEST, EAST][player.index()]);
        let (cells, mut front, mut steps) = (union(at), pieces.clone(), 0);
        while !front.is_empty() {
            front = grid.shift(&front, forward).and(&cells);
            steps += front.without(pieces).count();
        }
        Some(-2 * steps as i32)
    }

    fn small_size<B: Bits>(&self, _: &Layout<B>) -> usize {
        9
    }

    /// Play is a race to have steps left.
    fn promise<B: Bits>(&self, _: &Layout<B>, at: &[B; 3], player: Player) -> i32 {
        player.view(-(at[1].or(&at[2]).members().sum::<usize>() as i32))
    }
}
