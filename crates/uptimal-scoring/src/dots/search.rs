//! The margin of Dots and Boxes, by a search that asks whether it reaches a target.
//!
//! A node is a core and a bag, so no coin can be captured. A move there takes in the opponent's capture, and her choice
//! whether to double-deal. Free chains and loops count only by their lengths, which merges many positions.

use super::bags::{Bag, Bags};
use super::coins::Coins;
use super::core::Core;
use super::strings::{Capture, Reduced, Strings};
use super::table::Table;
use uptimal_values::limits;

/// A position in which nothing can be captured.
#[derive(Clone, Copy)]
struct Node {
    strings: u64,
    bag: Bag,
    coins: i32,
}

/// A move that is good enough just if the margin of the `node` that it leaves lies in a `range`.
#[derive(Clone, Copy)]
struct Try {
    node: Node,
    range: [i32; 2],
    rank: u32,
    string: u8,
}

/// The search of one position and those that follow it.
pub struct Solver {
    whole: Strings,
    core: Core,
    bags: Bags,
    table: Table,
    /// The moves of each node on the path, one node after another.
    tries: Vec<Try>,
    /// How much cutting each string has proved.
    merits: [u64; 65],
}

impl Solver {
    /// The solver of the sum of `parts`. It stops the run if that is too large.
    pub fn new(parts: &[&Coins]) -> Solver {
        let whole = Strings::new(parts);
        let core = Core::new(parts, &whole, &whole.reduced(None).core);
        Solver {
            whole,
            core,
            bags: Bags::default(),
            table: Table::new(),
            tries: Vec::new(),
            merits: [0; 65],
        }
    }

    /// The boxes that the player to move gets with best play, less her opponent's.
    pub fn margin(&mut self) -> i64 {
        let (capture, node) = self.after(None);
        let mut margin = node.coins % 2;
        if node.strings == 0 {
            margin = self.bags.margin(node.bag);
        } else if self.reaches(node, margin) {
            while self.reaches(node, margin + 2) {
                margin += 2;
            }
        } else {
            while !self.reaches(node, margin) {
                margin -= 2;
            }
        }
        capture.margin(margin).into()
    }

    /// Whether the move at this `place` among all gets her at least `margin`.
    pub fn gains(&mut self, place: usize, margin: i64) -> bool {
        let string = self.whole.uncut[place];
        let (freed, (capture, node)) = (self.whole.freed(string), self.after(Some(string)));
        let (is_her_turn, margin) = (freed > 0, margin as i32);
        let most = if is_her_turn { margin - freed - 1 } else { -margin };
        self.lies_in(node, range(capture, most)) != is_her_turn
    }

    fn after(&mut self, cut: Option<usize>) -> (Capture, Node) {
        let Reduced { capture, loose, core } = self.whole.reduced(cut);
        let strings = self.core.word(&core);
        let coins = self.core.coins(strings) + loose.iter().map(|it| it.coins).sum::<i32>();
        (capture, Node { strings: self.core.normal(strings), bag: self.bags.of(&loose), coins })
    }

    fn lies_in(&mut self, node: Node, [low, high]: [i32; 2]) -> bool {
        low <= high && self.reaches(node, low) && !self.reaches(node, high + 1)
    }

    /// What is known of the margin without a search. It has the parity of the coins.
    #[inline]
    fn bounds(&mut self, node: Node) -> [i32; 2] {
        if node.strings == 0 {
            return [self.bags.margin(node.bag); 2];
        }
        let [low, high] = self.table.bounds((node.strings, node.bag));
        [low.max(-node.coins), high.min(node.coins)]
    }

    /// Whether the margin of the player to move is at least `target`.
    fn reaches(&mut self, node: Node, target: i32) -> bool {
        let target = target + ((target ^ node.coins) & 1);
        let [low, high] = self.bounds(node);
        if low >= target || high < target {
            return low >= target;
        }
        let first = self.tries.len();
        let does = self.list(node, target) || limits::descend(|| self.try_each(node, first));
        self.tries.truncate(first);
        self.table
            .put((node.strings, node.bag), if does { [target, high] } else { [low, target - 2] });
        does
    }

    /// Lists the moves that may reach `target`, unless one is already known to.
    fn list(&mut self, node: Node, target: i32) -> bool {
        let (first, Solver { core, bags, table, tries, merits, .. }) =
            (self.tries.len(), &mut *self);
        let mut add = |capture: Capture, strings: u64, bag: Bag, string: u8| {
            let (range, coins) = (range(capture, -target), node.coins - capture.coins);
            if range[0].max(-coins) <= range[1] {
                let strings = core.normal(strings);
                table.prefetch((strings, bag));
                let merit = (merits[usize::from(string)] as f32).to_bits() >> 8;
                let rank = (capture.coins.min(255) as u32) << 24 | (0xff_ffff - merit);
                tries.push(Try { node: Node { strings, bag, coins }, range, rank, string });
            }
        };
        core.cuts(node.strings, |cut| {
            let bag =
                cut.freed.into_iter().flatten().fold(node.bag, |bag, kind| bags.with(bag, kind));
            add(cut.capture, cut.left, bag, cut.string);
        });
        for (capture, bag) in bags.openings(node.bag) {
            add(capture, node.strings, bag, 64);
        }
        let mut place = first;
        while let Some(&Try { node, range, .. }) = self.tries.get(place) {
            match self.bounds(node) {
                [low, high] if range[0] <= low && high <= range[1] => return true,
                [low, high] if high < range[0] || range[1] < low => {
                    _ = self.tries.swap_remove(place)
                }
                _ => place += 1,
            }
        }
        false
    }

    fn try_each(&mut self, node: Node, first: usize) -> bool {
        self.tries[first..].sort_unstable_by_key(|it| it.rank);
        (first..self.tries.len()).any(|place| {
            let Try { node: after, range, string, .. } = self.tries[place];
            let works = self.lies_in(after, range);
            if works {
                self.merits[usize::from(string)] += 1 << (node.strings.count_ones() / 2);
            }
            works
        })
    }
}

/// The margins of the rest with which the player who makes `capture` gets at `most` so much.
fn range(Capture { coins, gift }: Capture, most: i32) -> [i32; 2] {
    [if gift == 0 { i16::MIN.into() } else { coins - 2 * gift - most }, most - coins]
}
