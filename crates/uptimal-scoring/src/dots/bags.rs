//! Free chains and loops, which no other string touches. A *bag* is a set of them with repeats, known by a number.

use super::strings::Capture;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use std::rc::Rc;
use uptimal_values::limits;

/// A chain or a loop. Chains sort first, and short ones before long ones.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Loose {
    pub is_loop: bool,
    pub coins: i32,
}

impl Loose {
    /// What the opponent gets when it is opened. A chain of 2 is cut in the middle, which leaves her no choice.
    pub fn opened(self) -> Capture {
        let gift = if self.is_loop { 4 } else { 2 * i32::from(self.coins > 2) };
        Capture { coins: self.coins, gift }
    }
}

/// The number of a bag.
pub type Bag = u32;

/// Each kind in order, with how many there are.
type Contents = Rc<[(Loose, i32)]>;
type Openings = SmallVec<[(Capture, Bag); 4]>;

struct Known {
    contents: Contents,
    openings: Option<Openings>,
    margin: Option<i32>,
}

#[derive(Default)]
pub struct Bags {
    all: Vec<Known>,
    numbers: FxHashMap<Contents, Bag>,
    additions: FxHashMap<(Bag, Loose), Bag>,
}

impl Bags {
    pub fn of(&mut self, all: &[Loose]) -> Bag {
        let mut all = all.to_vec();
        all.sort_unstable();
        self.number(all.chunk_by(Loose::eq).map(|same| (same[0], same.len() as i32)).collect())
    }

    fn number(&mut self, contents: Contents) -> Bag {
        *self.numbers.entry(contents).or_insert_with_key(|contents| {
            let known = Known { contents: contents.clone(), openings: None, margin: None };
            limits::push(&mut self.all, known);
            self.all.len() as Bag - 1
        })
    }

    /// `bag` with so many more of a kind.
    fn changed(&mut self, bag: Bag, kind: Loose, more: i32) -> Bag {
        let mut contents = self.all[bag as usize].contents.to_vec();
        match contents.binary_search_by_key(&kind, |held| held.0) {
            Ok(place) => contents[place].1 += more,
            Err(place) => contents.insert(place, (kind, more)),
        }
        self.number(contents.into_iter().filter(|held| held.1 > 0).collect())
    }

    pub fn with(&mut self, bag: Bag, kind: Loose) -> Bag {
        self.additions.get(&(bag, kind)).copied().unwrap_or_else(|| {
            let larger = self.changed(bag, kind, 1);
            *self.additions.entry((bag, kind)).or_insert(larger)
        })
    }

    /// The openings that are worth trying, each with the bag that it leaves.
    ///
    /// Of the long chains only the shortest is, and so for the loops. To lengthen one by d changes what any move gives
    /// by at most d, by induction on the position. So opening it costs d more, and what stays gains at most d.
    pub fn openings(&mut self, bag: Bag) -> Openings {
        if let Some(openings) = &self.all[bag as usize].openings {
            return openings.clone();
        }
        let mut kinds = Vec::from_iter(self.all[bag as usize].contents.iter().map(|held| held.0));
        kinds.dedup_by_key(|kind| (kind.is_loop, kind.coins.min(3)));
        let openings = kinds.into_iter().map(|kind| (kind.opened(), self.changed(bag, kind, -1)));
        let openings = openings.collect();
        self.all[bag as usize].openings.insert(openings).clone()
    }

    /// The margin of the player to move, when nothing else is left.
    pub fn margin(&mut self, bag: Bag) -> i32 {
        let Known { contents, margin, .. } = &self.all[bag as usize];
        let margin = match margin {
            Some(margin) => *margin,
            None if contents.first().is_none_or(|held| held.0.coins > 2) => -controlled(contents),
            None => {
                let openings = self.openings(bag);
                let after = |(capture, rest): (Capture, Bag)| {
                    -capture.margin(limits::descend(|| self.margin(rest)))
                };
                openings.into_iter().map(after).max().expect("it has a short chain")
            }
        };
        *self.all[bag as usize].margin.insert(margin)
    }
}

/// What the player to move loses by, in long chains and loops alone. This is Allcock's closed form, from "Best play in
/// Dots and Boxes endgames".
fn controlled(contents: &[(Loose, i32)]) -> i32 {
    let count = |wanted: &dyn Fn(&Loose) -> bool| -> i32 {
        contents.iter().filter(|held| wanted(&held.0)).map(|held| held.1).sum()
    };
    let size: i32 = contents.iter().map(|(kind, count)| kind.coins * count).sum();
    let (chains, loops) = (count(&|kind| !kind.is_loop), count(&|kind| kind.is_loop));
    let threes = count(&|kind| kind.coins == 3);
    let fours = count(&|kind| kind.is_loop && kind.coins == 4);
    let bonus = match (chains, loops) {
        (0, 0) => return 0,
        (0, _) => 8,
        (_, 1..) if threes == chains => 6,
        _ => 4,
    };
    // The margin of a player who keeps control to the end.
    let control = size - 4 * chains - 8 * loops + bonus;
    match control {
        2.. => control,
        0 if fours > 0 && (threes, size) != (2, 10) => 0,
        _ if threes > 1 || (threes == 1 && size % 4 != 3) => 2 - size % 2,
        _ if control + 4 * fours >= 2 => control.rem_euclid(8).min((-control).rem_euclid(8)),
        _ => match (size % 4, fours % 2) {
            (2, _) => 2,
            (0, odd) => 4 - 4 * odd,
            (_, odd) => 3 - 2 * odd,
        },
    }
}
