//! Loopy games as forms: graphs that are written out, the named ones, and games known only by their sides.

use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::player::Player;
use crate::engine::position::Position;
use crate::engine::{evaluator::Evaluator, ruleset::Ruleset};
use crate::form::Form;
use crate::game::Game;
use std::any::Any;
use std::sync::{Arc, LazyLock};

/// An option of a node of a loopy game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum LoopyOption {
    /// The node with this index.
    Node(usize),
    /// Any other game.
    Game(Form),
}

struct Written {
    nodes: Vec<[Vec<LoopyOption>; 2]>,
    name: Option<&'static str>,
}

impl Ruleset for Written {
    type Position = LoopyOption;
    type Move = String;

    const IS_TUNED: bool = false;

    fn moves(&self, at: &LoopyOption, by: Player, mut visit: impl FnMut(String, LoopyOption)) {
        self.options(at, by, |option| {
            let label = match &option {
                _ if option == *at => "pass".into(),
                LoopyOption::Node(node) => format!("to n{node}"),
                LoopyOption::Game(form) => format!("to {}", form.abridged(120)),
            };
            visit(label, option);
        });
    }

    fn options(&self, at: &LoopyOption, by: Player, visit: impl FnMut(LoopyOption)) {
        match at {
            LoopyOption::Node(node) => {
                self.nodes[*node][by.index()].iter().cloned().for_each(visit)
            }
            LoopyOption::Game(form) => {
                form.options(by).into_iter().map(LoopyOption::Game).for_each(visit)
            }
        }
    }

    fn value_shortcut(&self, at: &LoopyOption) -> Option<Game> {
        if let LoopyOption::Game(form) = at { Some(form.value()) } else { None }
    }

    fn name(&self, at: &LoopyOption) -> String {
        let option = |option: &LoopyOption| match option {
            LoopyOption::Node(node) => format!("n{node}"),
            LoopyOption::Game(form) => form.to_string().replace('\\', "\\\\").replace('"', "\\\""),
        };
        let definition = |node: usize| {
            let [left, right] = self.nodes[node]
                .each_ref()
                .map(|side| side.iter().map(option).collect::<Vec<_>>().join(","));
            format!("n{node}={{{left}|{right}}}")
        };
        match (at, self.name) {
            (LoopyOption::Game(form), _) => form.to_string(),
            (_, Some(name)) => name.into(),
            (&LoopyOption::Node(first), _) => format!(
                "loopy(\"{}\")",
                (first..self.nodes.len())
                    .chain(0..first)
                    .map(definition)
                    .collect::<Vec<_>>()
                    .join("; ")
            ),
        }
    }
}

/// The game of one node, from which each player may have a pass, or else a move to a short game.
macro_rules! named {
    ($($(#[$doc:meta])* $name:ident: $left:expr, $right:expr;)*) => {$(
        $(#[$doc])*
        pub fn $name() -> Form {
            static NAMED: LazyLock<Form> = LazyLock::new(|| {
                Evaluator::new(Written { nodes: vec![[$left, $right]], name: Some(stringify!($name)) }).form(LoopyOption::Node(0))
            });
            NAMED.clone()
        }
    )*};
}

fn pass() -> Vec<LoopyOption> {
    vec![LoopyOption::Node(0)]
}

fn to_nimber(nimber: u8) -> Vec<LoopyOption> {
    vec![LoopyOption::Game(
        Game::from_nus_unpolled(crate::game::nus::Nus {
            nimber: nimber.into(),
            ..Default::default()
        })
        .into(),
    )]
}

impl Form {
    named! {
        /// On = {pass|}, which is greater than every other game.
        on: pass(), Vec::new();
        /// Off = {|pass}, the negative of on.
        off: Vec::new(), pass();
        /// Over = {0|pass}, which is above every infinitesimal and below every positive number.
        over: to_nimber(0), pass();
        /// Under = {pass|0}, the negative of over.
        under: pass(), to_nimber(0);
        /// Upon = {pass|\*}, the sum of up, up-second and so on for ever.
        upon: pass(), to_nimber(1);
        /// Dud = {pass|pass}, the deathless universal draw.
        dud: pass(), pass();
    }

    /// The game whose `nodes` each have these Left and Right options. It starts at node 0.
    pub fn loopy(nodes: Vec<[Vec<LoopyOption>; 2]>) -> Result<Form> {
        let indices = nodes.iter().flatten().flatten().filter_map(|option| {
            if let LoopyOption::Node(node) = option { Some(*node) } else { None }
        });
        match indices.chain([0]).find(|&node| node >= nodes.len()) {
            Some(node) => Err(Error::invalid(format!("this loopy game has no node {node}"))),
            None => Ok(Evaluator::new(Written { nodes, name: None }).form(LoopyOption::Node(0))),
        }
    }

    /// The game `onside & offside`, which is known only by those sides. It adds and compares, but has no moves
    /// to list.
    pub fn with_sides(onside: &Form, offside: &Form) -> Result<Form> {
        let sides = [onside.side(Player::Left)?, offside.side(Player::Right)?];
        match sides[0].compare(&sides[1]) {
            Some(std::cmp::Ordering::Equal) => Ok(sides[0].clone()),
            Some(std::cmp::Ordering::Greater) => Ok(Evaluator::shared(Sided).form(Arc::new(sides))),
            _ => Err(Error::invalid("the onside must be at least the offside")),
        }
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Sided;

impl Ruleset for Sided {
    type Position = Arc<[Form; 2]>;
    type Move = String;

    const IS_TUNED: bool = false;

    fn moves(&self, at: &Self::Position, _: Player, _: impl FnMut(String, Self::Position)) {
        limits::stop(Error::invalid(format!(
            "{} is known only by its sides, so it has no moves to play",
            self.name(at)
        )));
    }

    fn value_shortcut(&self, at: &Self::Position) -> Option<Game> {
        limits::stop(Error::Cycle(vec![self.name(at)]))
    }

    fn name(&self, at: &Self::Position) -> String {
        format!("({} & {})", at[0], at[1])
    }
}

/// The onside and the offside of a part that is known only by those.
pub fn sides_of(part: &Form) -> Option<[Form; 2]> {
    let (unsigned, negated) = part.unsigned();
    let [onside, offside] =
        &*(unsigned.as_position()? as &dyn Any).downcast_ref::<Position<Sided>>()?.at;
    Some(if negated {
        [-offside.clone(), -onside.clone()]
    } else {
        [onside.clone(), offside.clone()]
    })
}

/// The game that a position of a written graph is, if it is no node of that graph.
pub fn game_of(position: &Form) -> Option<Form> {
    position.under_sign(|form| {
        match &(form.as_position()? as &dyn Any).downcast_ref::<Position<Written>>()?.at {
            LoopyOption::Game(game) => Some(game.clone()),
            LoopyOption::Node(_) => None,
        }
    })
}
