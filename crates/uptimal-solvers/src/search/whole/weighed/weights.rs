//! From the surveyed parts to their [`Graph`]. A part with a simple canonical form becomes that form, so that equal
//! parts are one and have no needless moves. Each other part keeps its moves, and gets its weight by the atomic weight
//! calculus.

use super::graph::{Graph, Options, Part, Sum, weight_of};
use crate::search::table::SearchId;
use crate::search::walk::Effort;
use rustc_hash::FxHashMap;
use uptimal_values::game::Stored;
use uptimal_values::limits::{self, Halt};
use uptimal_values::{Game, Player};

/// Values are added up only while their game trees are this small, when multiplied.
const MOST_NODES: f32 = 2000.0;

struct Builder<'a> {
    graph: Graph,
    options: &'a [Options],
    /// The value of each surveyed part that has been given one.
    values: Vec<Option<Game>>,
    /// Each value that has been met, as a sum, and the nodes of its game tree.
    known: FxHashMap<Game, (Sum, f32)>,
    most_nodes: f32,
    effort: Effort,
}

impl Graph {
    /// Its searches use the table `id`. Equal `options` must always give equal numbers to the parts, in every release,
    /// since checkpoints hold that table.
    pub fn new(options: &[Options], id: SearchId, effort: Effort) -> Result<Graph, Halt> {
        Graph::with_most_nodes(options, id, MOST_NODES, effort)
    }

    fn with_most_nodes(
        options: &[Options],
        id: SearchId,
        most_nodes: f32,
        effort: Effort,
    ) -> Result<Graph, Halt> {
        let graph = Graph { parts: Vec::new(), surveyed: vec![None; options.len()], id };
        let values = vec![None; options.len()];
        let mut builder =
            Builder { graph, options, values, known: FxHashMap::default(), most_nodes, effort };
        // Those that were found last are mostly the smallest, so the recursion is shallow.
        (0..options.len()).rev().try_for_each(|place| builder.take_in(place, 0))?;
        Ok(builder.graph)
    }
}

impl Builder<'_> {
    fn take_in(&mut self, place: usize, depth: usize) -> Result<(), Halt> {
        if self.graph.surveyed[place].is_some() {
            return Ok(());
        }
        if depth == self.effort.deepest {
            return Err(Halt::Paused);
        }
        let (options, turn) = (&self.options[place], self.effort.turn);
        for &(other, _) in options.iter().flatten().flatten() {
            limits::descend(|| self.take_in(other, depth + 1))?;
        }
        self.values[place] = turn.bound(|| self.value(options))?;
        self.graph.surveyed[place] = Some(match self.values[place] {
            Some(value) => turn.bound(|| self.of_value(value).0)?,
            None => {
                let sums = turn.bound(|| {
                    options
                        .each_ref()
                        .map(|own| own.iter().map(|terms| self.graph.sum_of(terms)).collect())
                })?;
                let sides = self.sides(sums);
                let weight = self.weight(&sides)?;
                self.add(sides, weight)
            }
        });
        Ok(())
    }

    /// The value of a part with these `options`, if theirs are known and quick to add up.
    fn value(&self, options: &Options) -> Option<Game> {
        let term = |&(place, negated): &(usize, bool)| {
            self.values[place].map(|value| if negated { -value } else { value })
        };
        for terms in options.iter().flatten() {
            let nodes = terms.iter().map(|&(place, _)| Some(self.known[&self.values[place]?].1));
            nodes.product::<Option<f32>>().filter(|&nodes| nodes <= self.most_nodes)?;
        }
        let [left, right] = options.each_ref().map(|own| {
            own.iter().map(|terms| terms.iter().filter_map(term).sum()).collect::<Vec<Game>>()
        });
        Some(Game::new(left, right))
    }

    fn of_value(&mut self, value: Game) -> (Sum, f32) {
        if let Some(known) = self.known.get(&value) {
            return known.clone();
        }
        let mut nodes = 1.0;
        let sum = match value.is_nus() {
            true => Sum::of_value(value),
            false => {
                // Their order decides the numbers of parts, and so must not depend on handles.
                let options = Player::BOTH.map(|player| {
                    let known = value
                        .options(player)
                        .into_iter()
                        .map(|option| limits::descend(|| self.of_value(option)));
                    known.inspect(|option| nodes += option.1).map(|option| option.0).collect()
                });
                self.add(self.sides(options), weight_of(value))
            }
        };
        self.known.insert(-value, (self.graph.negative(sum.clone()), nodes));
        self.known.insert(value, (sum.clone(), nodes));
        (sum, nodes)
    }

    /// From Left's and Right's options, Left's options in a part and in its negative, each once.
    fn sides(&self, [left, right]: [Vec<Sum>; 2]) -> [Vec<Sum>; 2] {
        [left, right.into_iter().map(|option| self.graph.negative(option)).collect()].map(
            |options: Vec<Sum>| {
                let mut distinct = Vec::new();
                for option in options {
                    if !distinct.contains(&option) {
                        distinct.push(option);
                    }
                }
                distinct
            },
        )
    }

    /// Numbers a new part, and its negative if that is another.
    fn add(&mut self, sides: [Vec<Sum>; 2], weight: Game) -> Sum {
        let number = self.graph.parts.len() as u32;
        let length =
            1 + sides.iter().flatten().map(|option| self.graph.length(option)).max().unwrap_or(0);
        let [own, other] = sides;
        let is_own_negative =
            own.len() == other.len() && own.iter().all(|option| other.contains(option));
        let negative = number + u32::from(!is_own_negative);
        self.graph.parts.push(Part { negative, weight, length, options: own });
        if !is_own_negative {
            self.graph.parts.push(Part {
                negative: number,
                weight: -weight,
                length,
                options: other,
            });
        }
        Sum { parts: [number].into_iter().collect(), rest: Game::zero(), weight }
    }

    /// The atomic weight of a part G is {w(G^L) - 2 | w(G^R) + 2}, unless that is an integer. Then it is the greatest
    /// integer that fits between those options if G exceeds a remote star, the least if G is below one, and otherwise
    /// 0.
    fn weight(&self, sides: &[Vec<Sum>; 2]) -> Result<Game, Halt> {
        let (ordinary, reach) = self.effort.turn.bound(|| {
            let [left, right] = sides.each_ref().map(|own| {
                own.iter().map(|option| option.weight - Game::from(2)).collect::<Vec<_>>()
            });
            // How far each player can push the integer: it may not reach any option of the other's.
            let reach = [&right, &left]
                .map(|others| others.iter().map(|&option| (-option).integer_above() - 1).min());
            (Game::new(left, right.into_iter().map(|option| -option)), reach)
        })?;
        if ordinary.as_integer().is_none() {
            return Ok(ordinary);
        }
        let reach = reach.map(|most| most.expect("a part with no options has a value"));
        for player in Player::BOTH {
            let (own, other) = (player.index(), player.opponent().index());
            // If only weights of her sign fit, she must be the one who exceeds the star.
            if reach[own] > 0
                && (reach[other] < 0 || self.exceeds_remote_star([&sides[own], &sides[other]])?)
            {
                return Ok(player.view(Game::from(reach[own])));
            }
        }
        Ok(Game::zero())
    }

    /// Whether a part G exceeds a remote star, given Left's options in G and in -G, if Right has no option of weight -1
    /// or less. Such an option is one that is below a remote star, so he can only win by moving the star, to some G +
    /// *k <= 0. If instead some G + *k > 0, then Left wins every G + *j moving first, and he cannot. Until one of those
    /// turns up, each G + *j is won by whoever starts, so a move in *k never wins.
    fn exceeds_remote_star(&self, sides: [&[Sum]; 2]) -> Result<bool, Halt> {
        let wins_first = |options: &[Sum], star: Game| {
            for option in options {
                let after =
                    self.effort.turn.bound(|| self.graph.plus(option, &Sum::of_value(star)))?;
                if !self.graph.is_won(self.graph.negative(after), self.effort)? {
                    return Ok(true);
                }
            }
            Ok(false)
        };
        for star in (0u32..).map(Game::nimber) {
            for (options, exceeds) in sides.into_iter().zip([false, true]) {
                if !wins_first(options, star)? {
                    return Ok(exceeds);
                }
            }
        }
        unreachable!("a remote star is among them")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::whole::weighed::graph::Terms;

    /// All-small parts, each with options that are earlier parts, their negatives or sums of two, and their values.
    fn random_parts(rng: &mut fastrand::Rng, count: usize) -> (Vec<Options>, Vec<Game>) {
        let (mut parts, mut values) = (vec![Options::default()], vec![Game::zero()]);
        while parts.len() < count {
            let mut option = || -> Terms {
                let first = (rng.usize(..parts.len()), rng.u8(..4) == 0);
                let second =
                    (rng.u8(..3) == 0).then(|| (rng.usize(..parts.len().min(4)), rng.bool()));
                [first].into_iter().chain(second).collect()
            };
            let mut options = [(); 2].map(|()| vec![option(), option()]);
            options.iter_mut().for_each(|own| own.truncate(rng.usize(1..=2)));
            let [left, right] = options
                .each_ref()
                .map(|own| own.iter().map(|terms| value_of(terms, &values)).collect::<Vec<_>>());
            values.push(Game::new(left, right));
            parts.push(options);
        }
        (parts, values)
    }

    fn value_of(terms: &[(usize, bool)], values: &[Game]) -> Game {
        terms
            .iter()
            .map(|&(place, negated)| if negated { -values[place] } else { values[place] })
            .sum()
    }

    #[test]
    fn weights_and_winners_are_those_of_the_canonical_forms() {
        let mut rng = fastrand::Rng::with_seed(1);
        for most_nodes in [0.0, 0.0, 4.0, MOST_NODES].repeat(60) {
            let (parts, values) = random_parts(&mut rng, 14);
            let graph =
                Graph::with_most_nodes(&parts, SearchId::new(), most_nodes, Effort::ANY).unwrap();
            for (place, &value) in values.iter().enumerate() {
                assert_eq!(graph.sum_of(&[(place, false)]).weight, weight_of(value), "{value}");
                let terms = [(place, rng.bool()), (rng.usize(..parts.len()), rng.bool())];
                let rest = Game::ups(rng.i8(-2..=2)) + Game::nimber(rng.u8(..3));
                let sum = value_of(&terms, &values) + rest;
                assert_eq!(
                    graph.wins_first(&terms, rest, Effort::ANY),
                    Ok(sum.wins_first(Player::Left)),
                    "{sum}"
                );
            }
        }
    }
}
