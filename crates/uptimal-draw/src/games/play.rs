//! The positions that play can reach, as a tree or as a graph.

use super::MAX_NODES;
use crate::figure::Figure;
use crate::label::Label;
use crate::networks::{self, Arc};
use uptimal::{Error, Form, Player, Result};

/// A tree with no given depth stops before it has more nodes than this.
const READABLE_NODES: usize = 60;

impl Figure {
    /// The tree of `form`, with the value of each position. It goes `depth` moves down, or as far as stays readable.
    ///
    /// It fails if that depth has too many positions to draw.
    ///
    /// ```
    /// use uptimal::rulesets::domineering;
    /// use uptimal_draw::Figure;
    ///
    /// let board = domineering((2, 2))?;
    /// assert!(Figure::game_tree(&board, Some(1))?.svg().contains("Play goes on below"));
    /// assert!(!Figure::game_tree(&board, None)?.svg().contains("Play goes on below"));
    /// # Ok::<(), uptimal::Error>(())
    /// ```
    pub fn game_tree(form: &Form, depth: Option<usize>) -> Result<Figure> {
        let is_impartial =
            form.short_value().is_some() && form.is_impartial() && form.as_canonical().is_none();
        let options = |node: &Form| by_whom(Player::BOTH.map(|by| node.options(by)), is_impartial);
        let (mut nodes, mut arcs, mut level) = (vec![form.clone()], Vec::new(), 0..1);
        let mut levels = 0;
        while !level.is_empty() && depth.is_none_or(|depth| levels < depth) {
            let next: Vec<_> = level
                .clone()
                .flat_map(|from| {
                    options(&nodes[from]).into_iter().map(move |option| (from, option))
                })
                .take(MAX_NODES)
                .collect();
            if depth.is_none() && levels > 0 && nodes.len() + next.len() > READABLE_NODES {
                break;
            }
            if nodes.len() + next.len() > MAX_NODES {
                return Err(too_large("tree"));
            }
            (level, levels) = (nodes.len()..nodes.len() + next.len(), levels + 1);
            for (from, (by, option)) in next {
                arcs.push(Arc { from, to: nodes.len(), by });
                nodes.push(option);
            }
        }
        let mut scene = networks::tree(&nodes.iter().map(Label::value).collect::<Vec<_>>(), &arcs);
        if nodes[level].iter().any(|node| !options(node).is_empty()) {
            scene.caption(Label::words(&format!("Play goes on below the first {levels} moves")));
        }
        Ok(scene.into_figure())
    }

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

fn too_large(kind: &str) -> Error {
    Error::TooLarge(format!("this {kind} is too large to draw: the limit is {MAX_NODES} positions"))
}

/// Left's options and Right's, each with who may move to it. If they `may_be_shared` and are just the same, they are
/// listed once, as either player's.
fn by_whom<T: PartialEq>(sides: [Vec<T>; 2], may_be_shared: bool) -> Vec<(Option<Player>, T)> {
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
    let named = |(place, node): (usize, &Form)| match shared {
        Some(head) => {
            Label::words(calls[place][head.len()..].trim_end_matches(')').trim_matches('"'))
        }
        None if calls[place].starts_with("loopy(") => {
            Label::formula(&format!("G{place}"), &format!("G_{{{place}}}"))
        }
        None => Label::name(node),
    };
    nodes.iter().enumerate().map(named).collect()
}
