//! Splitting a board into independent parts, for any patterns.
//!
//! First find every symbol that each cell *may* ever hold. It may hold the one that it has. A move is *possible* if
//! each of its cells may hold what the move asks for, and then they may also hold what it writes. By induction on the
//! length of play, every move that is ever made is possible. So a cell that comes back into play is not overlooked.
//!
//! A cell is *live* if a possible move changes it. All others keep their symbols for good. Join the live cells that one
//! possible move looks at. Each move then reads and changes the live cells of one component only, so the game is the
//! sum of the components, move for move. That holds in misère play, and with cycles.
//!
//! A part is a component with the fixed cells that its moves look at, which several parts may share. Every other cell
//! is put out of play. That takes away the moves of the other components, since each needs a cell that it changes. It
//! could add a move only where a pattern asks for a wall. So a cell that a pattern could take for one gets the
//! *filler* instead, a piece that no rule mentions.

use super::matcher::{Matcher, Placed, Step, Threes, decoded, encode, in_threes};
use super::pattern::{Spot, WALL};
use crate::boards::bits::Bits;
use crate::boards::layout::Layout;
use smallvec::SmallVec;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use uptimal_values::limits;

/// The most cells of a short pattern.
const SHORT: usize = 3;

/// One cell of each of several patterns: the pattern's place, and the cell's offset from the anchor.
#[derive(Default)]
struct Cells(Vec<(u32, u32)>);

impl Cells {
    /// Where the possible moves have them.
    #[inline(always)]
    fn in_moves<B: Bits>(&self, possible: &[B]) -> B {
        let cells = |&(pattern, offset): &(u32, u32)| {
            possible[pattern as usize].shl(offset as usize % B::CAPACITY)
        };
        self.0.iter().map(cells).fold(B::default(), |all, cells| all.or(&cells))
    }
}

pub struct Splitter<B, const N: usize> {
    /// Each with the symbols that it writes and that some pattern asks for.
    matchers: Vec<(Matcher<B, N>, Threes)>,
    /// How many of them are short. Those come first.
    short: usize,
    /// Whether one move can make another possible.
    spreads: bool,
    /// The cells that are all that their patterns change.
    lone: Cells,
    /// By how far apart they are, the first of two cells that one pattern changes.
    changed: Vec<(usize, Cells)>,
    /// By the step between them, a cell that a pattern changes and one that it only looks at.
    seen: Vec<(Step<B>, Cells)>,
    /// From a cell that a pattern changes to each that it wants to be a wall.
    walls: Vec<Step<B>>,
    filler: usize,
}

impl<B: Bits, const N: usize> Splitter<B, N> {
    /// The last of `symbols` must be the filler, if any pattern asks for a wall.
    #[inline(never)]
    pub fn new(grid: &Layout<B>, symbols: &[char], mut matchers: Vec<Matcher<B, N>>) -> Self {
        let long: Vec<_> =
            matchers.extract_if(.., |matcher| matcher.pattern.spots().len() > SHORT).collect();
        let short = matchers.len();
        matchers.extend(long);
        let spots = matchers.iter().flat_map(|matcher| matcher.pattern.spots());
        let read: BTreeSet<char> = spots.map(|spot| spot.before).collect();
        let mut ties = Ties::default();
        let with_writes = |(place, matcher): (usize, Matcher<B, N>)| {
            ties.add(place, matcher.pattern.spots(), &|step| grid.offset(step));
            let writes = matcher.pattern.changes().filter(|spot| read.contains(&spot.after));
            let writes = writes.map(|spot| Placed::new(grid, symbols, spot, spot.after)).collect();
            (matcher, in_threes(writes))
        };
        let matchers: Vec<(_, Threes)> =
            matchers.into_iter().enumerate().map(with_writes).collect();
        Splitter {
            spreads: matchers.iter().any(|(_, writes)| !writes.is_empty()),
            matchers,
            short,
            lone: ties.lone,
            changed: ties.changed.into_iter().collect(),
            seen: ties
                .seen
                .into_iter()
                .map(|(step, cells)| (Step::new(grid, step), cells))
                .collect(),
            walls: ties.walls.into_iter().map(|step| Step::new(grid, step)).collect(),
            filler: symbols.len(),
        }
    }

    /// Finds the anchors of the possible moves of each pattern, from the sets of cells that hold each symbol now.
    #[inline(always)]
    fn find_possible<const K: usize>(
        &self,
        grid: &Layout<B>,
        mut may_hold: [B; K],
        possible: &mut [B],
    ) {
        // Says whether the patterns at these places let any cell hold something new.
        let mut spread = |places: Range<usize>| {
            let before = may_hold.clone();
            for ((matcher, writes), anchors) in
                self.matchers[places.clone()].iter().zip(&mut possible[places])
            {
                *anchors = matcher.matches(grid, &may_hold);
                for writes in writes {
                    for (code, offset) in writes.map(Placed::parts::<B, K>) {
                        may_hold[code] = may_hold[code].or(&anchors.shl(offset));
                    }
                }
            }
            if !B::IS_WORD {
                limits::poll();
            }
            self.spreads && may_hold != before
        };
        // A long move, such as a double jump, seldom gets anywhere that short ones do not. So it waits for them.
        while spread(0..self.short) || spread(self.short..self.matchers.len()) {}
    }

    /// Visits the live cells of each component, and the part that it makes.
    #[inline]
    pub fn split<const K: usize>(
        &self,
        grid: &Layout<B>,
        at: &[B; N],
        mut visit: impl FnMut(&B, [B; N]),
    ) {
        let sets = decoded::<B, N, K>(&grid.all, at);
        let in_play = grid.all.without(&sets[0]);
        let mut possible = SmallVec::<[B; 16]>::new();
        possible.resize(self.matchers.len(), B::default());
        self.find_possible(grid, sets, &mut possible);
        let mut live = self.lone.in_moves(&possible);
        // The lower ends of the links of each length.
        let mut links = SmallVec::<[(usize, B); 4]>::new();
        for (length, cells) in &self.changed {
            let firsts = cells.in_moves(&possible);
            live = live.or(&firsts).or(&firsts.shl(*length));
            links.push((*length, firsts));
        }
        let mut watchers = SmallVec::<[B; 4]>::new();
        for (step, cells) in &self.seen {
            let from = cells.in_moves(&possible);
            let (length, firsts) = step.lower_ends(&from.and(&step.before(&live)));
            match links.iter_mut().find(|link| link.0 == length) {
                Some(link) => link.1 = link.1.or(&firsts),
                None => links.push((length, firsts)),
            }
            watchers.push(from);
        }
        while let Some(first) = live.first() {
            let component = flood(B::bit(first), &links, &live);
            live = live.xor(&component);
            let watched = self
                .seen
                .iter()
                .zip(&watchers)
                .map(|((step, _), from)| step.after(&from.and(&component)));
            let kept = watched.fold(component.clone(), |kept, cells| kept.or(&cells));
            let mut part = at.each_ref().map(|plane| plane.and(&kept));
            for wall in &self.walls {
                encode(&mut part, &wall.after(&kept).and(&in_play).without(&kept), self.filler);
            }
            visit(&component, part);
        }
    }
}

/// The cells that `links` join to `reached`, all of which are among the `live` ones.
#[inline(always)]
fn flood<B: Bits>(mut reached: B, links: &[(usize, B)], live: &B) -> B {
    loop {
        let before = reached.clone();
        for (length, firsts) in links {
            reached =
                reached.or(&reached.and(firsts).shl(*length)).or(&reached.shr(*length).and(firsts));
        }
        if reached == before || reached == *live {
            return reached;
        }
        if !B::IS_WORD {
            limits::poll();
        }
    }
}

/// What [`Splitter`] keeps of the cells of each pattern, while it is gathered.
#[derive(Default)]
struct Ties {
    lone: Cells,
    changed: BTreeMap<usize, Cells>,
    seen: BTreeMap<(i32, i32), Cells>,
    walls: BTreeSet<(i32, i32)>,
}

impl Ties {
    /// The cells that change are live whenever the move is possible, so each other cell need only be tied to one of
    /// them. The nearest is chosen, so that few different steps are needed.
    fn add(&mut self, pattern: usize, spots: &[Spot], offset: &dyn Fn((i32, i32)) -> isize) {
        let cell = |spot: &Spot| (pattern as u32, offset(spot.step) as u32);
        let changes: Vec<&Spot> = spots.iter().filter(|spot| spot.changes()).collect();
        let nearest = |to: &Spot, among: &[&Spot]| {
            let distance = |from: &&&Spot| from.to(to).0.abs() + from.to(to).1.abs();
            among.iter().min_by_key(distance).map(|&&spot| spot)
        };
        if let [only] = changes[..] {
            self.lone.0.push(cell(only));
        }
        for (place, spot) in changes.iter().enumerate() {
            if let Some(earlier) = nearest(spot, &changes[..place]) {
                self.changed
                    .entry(offset(earlier.to(spot)) as usize)
                    .or_default()
                    .0
                    .push(cell(&earlier));
            }
        }
        for spot in spots.iter().filter(|spot| !spot.changes()) {
            let changed = nearest(spot, &changes).expect("a pattern changes a cell");
            self.seen.entry(changed.to(spot)).or_default().0.push(cell(&changed));
            self.walls.extend((spot.before == WALL).then(|| changed.to(spot)));
        }
    }
}
