//! Loopy games as forms: graphs that are written out, the named ones, and games known only by their sides.

use crate::form::{Form, by_result};
use std::sync::{Arc, LazyLock};
use uptimal_rules::action::Action;
use uptimal_rules::ruleset::{
    Facets, Oracle, OwnFacets, Position, Reductions, Ruleset, SharedRules,
};
use uptimal_values::game::Stored;
use uptimal_values::game::nus::Nus;
use uptimal_values::limits::Halt;
use uptimal_values::{Error, Game, Player, Result, limits};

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

impl Written {
    fn start(self) -> Form {
        Position::new(SharedRules::unique(Arc::new(self)), LoopyOption::Node(0)).into()
    }
}

impl Ruleset for Written {
    type Position = LoopyOption;
    type Move = Action;

    fn moves(&self, at: &LoopyOption, by: Player, mut visit: impl FnMut(Action, LoopyOption)) {
        self.options(at, by, |option| {
            let action = match &option {
                _ if option == *at => Action::Pass,
                LoopyOption::Node(node) => Action::Described(format!("to n{node}")),
                LoopyOption::Game(form) => by_result(form),
            };
            visit(action, option);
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

    fn facets(&self) -> Facets<'_, LoopyOption> {
        Facets::none().reductions(self)
    }
}

impl Reductions<LoopyOption> for Written {
    fn value_from_others(&self, at: &LoopyOption, oracle: Oracle) -> Result<Option<Game>, Halt> {
        if let LoopyOption::Game(form) = at {
            form.value_within(oracle.turn).map(Some)
        } else {
            Ok(None)
        }
    }
}

/// The game of one node, from which each player may have a pass, or else a move to a short game.
macro_rules! named {
    ($($(#[$doc:meta])* $name:ident: $left:expr, $right:expr;)*) => {$(
        $(#[$doc])*
        pub fn $name() -> Form {
            static NAMED: LazyLock<Form> =
                LazyLock::new(|| Written { nodes: vec![[$left, $right]], name: Some(stringify!($name)) }.start());
            NAMED.clone()
        }
    )*};
}

fn pass() -> Vec<LoopyOption> {
    vec![LoopyOption::Node(0)]
}

fn to_nimber(nimber: u8) -> Vec<LoopyOption> {
    vec![LoopyOption::Game(
        Game::from_nus_unpolled(Nus { nimber: nimber.into(), ..Default::default() }).into(),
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
            None => Ok(Written { nodes, name: None }.start()),
        }
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Sided;

impl Ruleset for Sided {
    type Position = Arc<[Form; 2]>;
    type Move = Action;

    fn moves(&self, at: &Self::Position, _: Player, _: impl FnMut(Action, Self::Position)) {
        limits::stop(Error::invalid(format!(
            "{} is known only by its sides, so it has no moves to play",
            self.name(at)
        )));
    }

    fn name(&self, at: &Self::Position) -> String {
        format!("({} & {})", at[0], at[1])
    }

    fn facets(&self) -> Facets<'_, Arc<[Form; 2]>> {
        Facets::none().reductions(self)
    }
}

impl Reductions<Arc<[Form; 2]>> for Sided {
    fn value_from_others(&self, at: &Arc<[Form; 2]>, _: Oracle) -> Result<Option<Game>, Halt> {
        Err(Halt::Cycle([self.name(at)].into()))
    }
}

/// The game that is known only by this onside and this offside.
pub fn sided(sides: [Form; 2]) -> Form {
    Position::of(Sided, Arc::new(sides)).into()
}

/// The onside and the offside of a part that is known only by those.
pub fn sides_of(part: &Form) -> Option<[Form; 2]> {
    let (unsigned, negated) = part.unsigned();
    let [onside, offside] = &**unsigned.as_position_of::<Sided>()?.1;
    Some(if negated {
        [-offside.clone(), -onside.clone()]
    } else {
        [onside.clone(), offside.clone()]
    })
}

/// The game that a position of a written graph is, if it is no node of that graph.
pub fn game_of(position: &Form) -> Option<Form> {
    position.under_sign(|form| match form.as_position_of::<Written>()?.1 {
        LoopyOption::Game(game) => Some(game.clone()),
        LoopyOption::Node(_) => None,
    })
}
