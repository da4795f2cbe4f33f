//! From forms to their graphs, and back.

use super::written::{LoopyOption, game_of, sides_of};
use crate::form::Form;
use uptimal_rules::ruleset::Keep;
use uptimal_solvers::loopy::{Graph, MAX_NODES, too_many_positions};
use uptimal_values::game::Stored;
use uptimal_values::{Game, Player};

type StandIn<'a> = &'a dyn Fn(Game) -> Option<Form>;

/// The graph of `form`; or its onside and its offside, if it has a part that is known only by those.
pub fn sides(form: &Form) -> Vec<Graph> {
    sides_with(form, &|_| None)
}

/// The same, with each short game in it replaced by its `stand_in`, if it has one.
pub fn sides_with(form: &Form, stand_in: StandIn) -> Vec<Graph> {
    let parts = form.parts();
    let count = 1 + usize::from(parts.iter().any(|part| sides_of(part).is_some()));
    let side = |side: usize| {
        let graphs = parts.iter().map(|part| {
            sides_of(part).map_or_else(
                || of_part(part, stand_in),
                |sides| sides_with(&sides[side], stand_in).swap_remove(0),
            )
        });
        graphs.reduce(|sum, graph| sum.plus(&graph)).expect("a form has a part")
    };
    (0..count).map(side).collect()
}

fn of_part(part: &Form, stand_in: StandIn) -> Graph {
    let start =
        with_stand_ins(part.known_value().map_or_else(|| part.cropped(), Form::from), stand_in);
    let is_impartial = start.has_impartial_rules();
    let mut listed = Vec::new();
    let options = |form: &Form, player: Player, visit: &mut dyn FnMut(Form)| {
        if player == Player::Left || !is_impartial {
            listed.clear();
            listed.extend(
                form.plain_options(player, Keep::Form)
                    .into_iter()
                    .map(|option| with_stand_ins(option, stand_in)),
            );
        }
        listed.iter().cloned().for_each(visit);
    };
    Graph::explore(start, options).0
}

/// The form that `graph` is, with its short positions as their values.
pub fn into_form(graph: Graph) -> Form {
    let values = graph.short_values();
    let option = |&node: &u32| {
        values[node as usize]
            .map_or(LoopyOption::Node(node as usize), |value| LoopyOption::Game(value.into()))
    };
    let nodes =
        graph.0.iter().map(|sides| sides.each_ref().map(|side| side.iter().map(option).collect()));
    values[0].map_or_else(
        || Form::loopy(nodes.collect()).expect("its options are its nodes"),
        Form::from,
    )
}

/// `form` with its parts that are canonical forms replaced. One that stays must not be too large to play out.
fn with_stand_ins(form: Form, stand_in: StandIn) -> Form {
    let form = game_of(&form).unwrap_or(form);
    let replaced = |part: Form| {
        let Some(value) = part.as_canonical() else { return part };
        stand_in(value).unwrap_or_else(|| {
            if value.is_nus() && value.birthday() >= MAX_NODES.into() {
                too_many_positions();
            }
            part
        })
    };
    if form.part_count() == 1 {
        replaced(form)
    } else {
        form.parts().into_iter().map(replaced).sum()
    }
}

/// Every position that play can reach, once each.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct GameGraph {
    /// The positions, nearest first. The start is the first.
    pub positions: Vec<Form>,
    /// For each of them, the places in that list of Left's options and of Right's.
    pub options: Vec<[Vec<usize>; 2]>,
}

impl Form {
    /// The graph of this form, which may loop, unless it has more than `most` positions.
    pub fn game_graph(&self, most: usize) -> Option<GameGraph> {
        let mut listed = 0;
        let (graph, positions) = Graph::explore(self.clone(), |form, player, visit| {
            listed += usize::from(player == Player::Left);
            if listed <= most {
                form.options(player).into_iter().for_each(visit);
            }
        });
        let places = |node| {
            Player::BOTH
                .map(|player| graph.options(node, player).map(|place| place as usize).collect())
        };
        (positions.len() <= most)
            .then(|| GameGraph { positions, options: graph.nodes().map(places).collect() })
    }
}
