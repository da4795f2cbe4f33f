//! Games that are played for points: Go endgames, Dots and Boxes, and scoring forms.
//!
//! ```
//! use uptimal::Player;
//! use uptimal::scoring::{Go, Scoring, dots_and_boxes};
//!
//! let corridor = Go::new("o...|xxxx")?;
//! assert_eq!(corridor.value()?.unwrap().to_string(), "{2|{1|*}}");
//! assert_eq!(corridor.final_score(Player::Left)?.moves[0].to_string(), "b1");
//!
//! let sum = dots_and_boxes(2, 2, "")? + "<-1|1>".parse::<Scoring>()?;
//! assert_eq!(dots_and_boxes(2, 2, "")?.score(Player::Left), 2);
//! assert_eq!(sum.moves(Player::Left).len(), 13);
//! # Ok::<(), uptimal::Error>(())
//! ```

use crate::form::Form;
use crate::loopy::LoopyOption;
use rustc_hash::FxHashMap;
use uptimal_scoring::dots::Coins;
use uptimal_scoring::go::ko_graphs;
use uptimal_scoring::ko::{Edge, KoGraph, Node};
use uptimal_values::{Dyadic, Error, Game, Player, Result};

pub use uptimal_scoring::games::{Scoring, ScoringMove, Side};
pub use uptimal_scoring::go::{Endgame, FinalScore, Go, Point, Region, Sgf, Worth};
pub use uptimal_scoring::ko::{KoThermograph, Rational};

const LABEL_LENGTH: usize = 40;

/// Dots and Boxes on so many boxes, with these `lines` drawn. A line such as `a1-b1` joins two dots, of which `a1` is
/// the top left one. Lines are split by spaces or commas. Boxes that are already complete count for nobody.
pub fn dots_and_boxes(rows: usize, columns: usize, lines: &str) -> Result<Scoring> {
    Coins::board(rows, columns, lines).map(Scoring::from)
}

/// The endgame of Dots and Boxes that has chains and loops of these lengths.
pub fn chains(chains: &[usize], loops: &[usize]) -> Result<Scoring> {
    Coins::chains(chains, loops, &[]).map(Scoring::from)
}

impl Form {
    /// A Go board as the sum of its points and the values of its regions. A region with a ko is its loopy graph.
    pub fn of_go(board: &Go) -> Result<Form> {
        let (values, graphs) = ko_graphs(board)?;
        let kos = graphs.iter().map(with_prisoners);
        values.into_iter().map(|value| Ok(value.into())).chain(kos).sum()
    }

    /// The thermograph of a game whose only cycles are simple kos, when `komaster` has the threats to win them. The
    /// graph is read as it was given. Any other cycle is refused, and the error names it.
    ///
    /// ```
    /// use uptimal::scoring::Go;
    /// use uptimal::{Form, Player};
    ///
    /// let ko = Form::of_go(&Go::new("xO.o")?)?.ko_thermograph(Player::Left)?;
    /// assert_eq!([ko.mean(), ko.temperature()].map(|it| it.to_string()), ["1/3", "1/3"]);
    /// # Ok::<(), uptimal::Error>(())
    /// ```
    pub fn ko_thermograph(&self, komaster: Player) -> Result<KoThermograph> {
        // Nobody moves in an integer, so it only shifts the walls.
        let as_word = |part: &Form| i32::try_from(part.as_canonical()?.as_integer()?).ok();
        let parts = self.parts();
        let points = parts.iter().filter_map(as_word).map(i64::from).sum();
        let others = Vec::from_iter(parts.iter().filter(|part| as_word(part).is_none()).cloned());
        let expand = |form: &Form| {
            let moves = |by| {
                let is_sum = form.part_count() > 1;
                let edge = |made: crate::Move| {
                    let label = String::from_iter(made.label().chars().take(LABEL_LENGTH));
                    let part = if is_sum {
                        format!(" in part {}", made.part() + 1)
                    } else {
                        String::new()
                    };
                    Edge { label: label + &part, points: 0, to: made.result() }
                };
                form.moves(by).iter().map(edge).collect()
            };
            form.short_value().map_or_else(|| Node::Loopy(Player::BOTH.map(moves)), Node::Short)
        };
        let graph = KoGraph::explore(others.iter().cloned().sum(), ["Left", "Right"], expand);
        let explained = |error| {
            let Error::Invalid(fault) = error else { return error };
            let is_sum = others.iter().filter(|part| part.short_value().is_none()).count() > 1;
            let advice =
                if is_sum { ". Several parts can loop: take them one at a time" } else { "" };
            Error::Invalid(format!(
                "play can loop for ever, so this is not a short game, and {fault}{advice}"
            ))
        };
        Ok(graph.and_then(|graph| graph.thermograph(komaster)).map_err(explained)?.shifted(points))
    }
}

/// `graph` with the points so far in each position. They come to nothing round a ko, so it is finite.
fn with_prisoners(graph: &KoGraph) -> Result<Form> {
    let (mut order, mut places) = (vec![(0, 0)], FxHashMap::from_iter([((0, 0), 0)]));
    let mut nodes = Vec::new();
    while let Some(&(node, points)) = order.get(nodes.len()) {
        uptimal_values::limits::poll();
        let mut option = |edge: &Edge| match (&graph.nodes[edge.to], points + edge.points) {
            (&Node::Short(value), points) => {
                LoopyOption::Game((value + Game::from(Dyadic::from(points))).into())
            }
            (_, points) => {
                LoopyOption::Node(*places.entry((edge.to, points)).or_insert_with_key(|&key| {
                    order.push(key);
                    order.len() - 1
                }))
            }
        };
        nodes.push(Player::BOTH.map(|by| graph.edges(node, by).iter().map(&mut option).collect()));
    }
    Form::loopy(nodes)
}
