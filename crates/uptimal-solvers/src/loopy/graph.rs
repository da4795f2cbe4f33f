//! A game as a finite graph, with Left's edges and Right's. Node 0 is the start.

use hashbrown::HashTable;
use smallvec::SmallVec;
use std::hash::Hash;
use uptimal_values::tables::hash_of;
use uptimal_values::{Error, Game, Player, limits};

/// The most positions of a graph.
pub const MAX_NODES: usize = 1 << 24;

pub type Targets = SmallVec<[u32; 4]>;

#[derive(Clone)]
pub struct Graph(pub Vec<[Targets; 2]>);

impl Graph {
    /// The graph of all that `options` reaches from `start`, and what each node stands for.
    pub fn explore<K: Clone + Eq + Hash>(
        start: K,
        mut options: impl FnMut(&K, Player, &mut dyn FnMut(K)),
    ) -> (Graph, Vec<K>) {
        // The table holds only numbers, so that each key is stored once.
        let mut numbers: HashTable<u32> = HashTable::new();
        numbers.insert_unique(hash_of(&start), 0, |_| 0);
        let (mut keys, mut nodes) = (vec![start], Vec::new());
        while let Some(key) = keys.get(nodes.len()).cloned() {
            if keys.len() > MAX_NODES {
                too_many_positions();
            }
            limits::poll();
            let sides = Player::BOTH.map(|player| {
                let mut targets = Targets::new();
                options(&key, player, &mut |option| {
                    let entry = numbers.entry(
                        hash_of(&option),
                        |&number| keys[number as usize] == option,
                        |&number| hash_of(&keys[number as usize]),
                    );
                    let number = *entry.or_insert(keys.len() as u32).get();
                    if number as usize == keys.len() {
                        limits::push(&mut keys, option);
                    }
                    targets.push(number);
                });
                targets.sort_unstable();
                targets.dedup();
                targets
            });
            limits::push(&mut nodes, sides);
        }
        (Graph(nodes), keys)
    }

    #[inline]
    pub fn options(&self, node: u32, player: Player) -> impl Iterator<Item = u32> + Clone {
        self.0[node as usize][player.index()].iter().copied()
    }

    pub fn nodes(&self) -> std::ops::Range<u32> {
        0..self.0.len() as u32
    }

    pub fn plus(&self, other: &Graph) -> Graph {
        let options = |&(a, b): &(u32, u32), player, visit: &mut dyn FnMut((u32, u32))| {
            self.options(a, player)
                .map(|a| (a, b))
                .chain(other.options(b, player).map(|b| (a, b)))
                .for_each(visit);
        };
        Graph::explore((0, 0), options).0
    }

    /// This graph as `player` sees it: its negative, for Right.
    pub fn seen_by(mut self, player: Player) -> Graph {
        self.0.iter_mut().for_each(|sides| sides.rotate_left(player.index()));
        self
    }

    pub fn is_impartial(&self) -> bool {
        self.0.iter().all(|[left, right]| left == right)
    }

    /// For each node and player to move, at 2·node + player: whether alternating play from there must end.
    pub fn stopping(&self) -> Vec<bool> {
        let next = |state: u32| {
            let mover = Player::BOTH[state as usize % 2];
            self.options(state / 2, mover)
                .map(move |option| 2 * option + mover.opponent().index() as u32)
        };
        let mut stops = vec![false; 2 * self.0.len()];
        from_the_ends(stops.len(), next).into_iter().for_each(|state| stops[state as usize] = true);
        stops
    }

    pub fn is_stopper(&self) -> bool {
        !self.stopping().contains(&false)
    }

    /// The value of each node from which no cycle can be reached.
    pub fn short_values(&self) -> Vec<Option<Game>> {
        let mut values = vec![None; self.0.len()];
        for node in
            from_the_ends(self.0.len(), |node| self.0[node as usize].iter().flatten().copied())
        {
            let side =
                |player| self.options(node, player).filter_map(|option| values[option as usize]);
            values[node as usize] = Some(Game::new(side(Player::Left), side(Player::Right)));
        }
        values
    }
}

/// Stops, since a graph would be past [`MAX_NODES`].
pub fn too_many_positions() -> ! {
    limits::stop(Error::TooLarge(format!(
        "this loopy game has too many positions: the limit is {MAX_NODES}"
    )))
}

/// For each of `count` states, those that lead to it.
pub struct Predecessors {
    starts: Vec<usize>,
    sources: Vec<u32>,
}

impl Predecessors {
    pub fn new<I: Iterator<Item = u32>>(count: usize, next: impl Fn(u32) -> I) -> Predecessors {
        let edges = || {
            (0..count as u32)
                .inspect(|_| limits::poll())
                .flat_map(|state| next(state).map(move |target| (state, target as usize)))
        };
        let mut starts = vec![0; count + 2];
        edges().for_each(|(_, target)| starts[target + 2] += 1);
        (2..count + 2).for_each(|place| starts[place] += starts[place - 1]);
        limits::reserve(4 * starts[count + 1]);
        let mut sources = vec![0; starts[count + 1]];
        for (source, target) in edges() {
            sources[starts[target + 1]] = source;
            starts[target + 1] += 1;
        }
        Predecessors { starts, sources }
    }

    pub fn of(&self, state: u32) -> &[u32] {
        limits::poll();
        &self.sources[self.starts[state as usize]..self.starts[state as usize + 1]]
    }
}

/// The states from which every path ends, each after all those that it leads to.
fn from_the_ends<I: Iterator<Item = u32>>(count: usize, next: impl Fn(u32) -> I) -> Vec<u32> {
    let predecessors = Predecessors::new(count, &next);
    let mut open: Vec<usize> = (0..count as u32).map(|state| next(state).count()).collect();
    let mut order: Vec<u32> =
        (0..count as u32).filter(|&state| open[state as usize] == 0).collect();
    let mut done = 0;
    while let Some(&state) = order.get(done) {
        for &source in predecessors.of(state) {
            open[source as usize] -= 1;
            order.extend(Some(source).filter(|_| open[source as usize] == 0));
        }
        done += 1;
    }
    order
}
