//! The positions that play can reach, as a graph.

use super::MAX_NODES;
use crate::figure::Figure;
use crate::label::Label;
use crate::networks::{self, Arc};
use crate::scene::TEXT;
use uptimal::{Error, Form, Player, Result};

/// A node with a wider name than this gets a number instead.
const NAME_WIDTH: f64 = 320.0;

impl Figure {
    /// Every position that play can reach from `form`, once each, with an arrow for each move. The game may be loopy.
    ///
    /// It fails if there are too many positions to draw.
    ///
    /// ```
    /// use uptimal::rulesets::{domineering, toads_and_frogs};
    /// use uptimal_draw::Figure;
    ///
    /// assert!(Figure::game_graph(&toads_and_frogs("t.f")?)?.svg().contains(">.tf<"));
    /// assert!(Figure::game_graph(&domineering((5, 5))?).is_err());
    /// # Ok::<(), uptimal::Error>(())
    /// ```
    pub fn game_graph(form: &Form) -> Result<Figure> {
        let graph = form.game_graph(MAX_NODES).ok_or_else(|| too_large("graph"))?;
        let arcs_from = |(from, options)| {
            by_whom(options, true).into_iter().map(move |(by, to)| Arc { from, to, by })
        };
        let arcs: Vec<Arc> = graph.options.into_iter().enumerate().flat_map(arcs_from).collect();
        Ok(networks::graph(&names(&graph.positions), &arcs).into_figure())
    }
}

pub fn too_large(kind: &str) -> Error {
    Error::TooLarge(format!("this {kind} is too large to draw: the limit is {MAX_NODES} positions"))
}

/// Left's options and Right's, each with who may move to it. If they `may_be_shared` and are just the same, they are
/// listed once, as either player's.
pub fn by_whom<T: PartialEq>(sides: [Vec<T>; 2], may_be_shared: bool) -> Vec<(Option<Player>, T)> {
    match sides {
        [left, right] if may_be_shared && left == right => {
            left.into_iter().map(|option| (None, option)).collect()
        }
        sides => Player::BOTH
            .into_iter()
            .zip(sides)
            .flat_map(|(by, options)| options.into_iter().map(move |option| (Some(by), option)))
            .collect(),
    }
}

/// What is written in the nodes of a graph.
fn names(nodes: &[Form]) -> Vec<Label> {
    let calls: Vec<String> = nodes.iter().map(|node| node.abridged(200)).collect();
    // A ruleset's name is left out where it would be the same in every node.
    let shared = calls[0].split_inclusive('(').next().filter(|head| {
        nodes
            .iter()
            .zip(&calls)
            .all(|(node, call)| node.picture().is_some() && call.starts_with(head))
    });
    let named = |(place, node): (usize, &Form)| {
        let name = match shared {
            Some(head) => Some(Label::words(
                calls[place][head.len()..].trim_end_matches(')').trim_matches('"'),
            )),
            None if calls[place].starts_with("loopy(") => None,
            None => Label::name(node),
        };
        name.filter(|name| name.width(TEXT) <= NAME_WIDTH)
            .unwrap_or_else(|| Label::formula(&format!("G{place}"), &format!("G_{{{place}}}")))
    };
    nodes.iter().enumerate().map(named).collect()
}
