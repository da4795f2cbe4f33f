//! What a position is, in terms that outlive the process: the call that makes it.
//!
//! Its bytes are a JSON array: the version of this format, the ruleset's name, whether the position is played
//! impartially, and then each argument. An argument that is no plain JSON value is an object with one field, which
//! names its kind. Numbers in `counts` are strings, since they may be of any size. So `clobber("xo")` is
//! `[1,"clobber",false,"xo"]`, and `nim(3)` is `[1,"nim",false,{"counts":["3"]}]`.
//!
//! A `graph` or a `digraph` is its vertices, its edges and, if it has them, its coordinates. Those are strings in
//! decimal notation, so that their bytes do not depend on a library's way of writing numbers.

use crate::argument::Argument;
use crate::graphs::Graph;
use serde_json::{Value as Json, json};
use uptimal_values::notation::literal::overlong_number;
use uptimal_values::{Error, Result};

const VERSION: u64 = 1;

/// A position as its ruleset's name and the arguments that make it. It does not depend on the process, the machine or
/// the way in which a board is stored, and every later release reads its bytes.
///
/// ```
/// use uptimal::{Form, Identity, rulesets::clobber};
///
/// let board = clobber((2, 2))?;
/// let bytes = board.identity().unwrap().to_bytes();
/// assert_eq!(bytes, br#"[1,"clobber",false,"xo|ox"]"#);
/// assert_eq!(Form::from_identity(&Identity::from_bytes(&bytes)?)?, board);
/// # Ok::<(), uptimal::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Identity {
    /// The name of the ruleset, as in the language.
    pub ruleset: String,
    /// Its parameters and the position, in the order of the language's call. Heaps come last.
    pub arguments: Vec<Argument>,
    /// Whether both players may make either player's moves, though the rules do not say so.
    pub is_made_impartial: bool,
}

impl Identity {
    /// The position that `ruleset` gives for these `arguments`.
    #[inline(never)]
    pub fn new(ruleset: &str, arguments: impl IntoIterator<Item = Argument>) -> Identity {
        Identity {
            ruleset: ruleset.into(),
            arguments: arguments.into_iter().collect(),
            is_made_impartial: false,
        }
    }

    /// Its bytes, which are text in UTF-8. Two identities are equal just when their bytes are.
    pub fn to_bytes(&self) -> Vec<u8> {
        let head = [json!(VERSION), json!(self.ruleset), json!(self.is_made_impartial)];
        head.into_iter()
            .chain(self.arguments.iter().map(written))
            .collect::<Json>()
            .to_string()
            .into()
    }

    /// Reads what [`Identity::to_bytes`] wrote.
    pub fn from_bytes(bytes: &[u8]) -> Result<Identity> {
        let damaged = |cause: &dyn std::fmt::Display| {
            Error::invalid(format!("this is no position's identity: {cause}"))
        };
        match &serde_json::from_slice::<Vec<Json>>(bytes).map_err(|error| damaged(&error))?[..] {
            [Json::Number(version), ..] if version.as_u64() != Some(VERSION) => {
                Err(Error::invalid(format!(
                    "this identity is of version {version}, and this release reads version {VERSION}"
                )))
            }
            [
                Json::Number(_),
                Json::String(ruleset),
                Json::Bool(is_made_impartial),
                arguments @ ..,
            ] => {
                let argument = |(place, json)| {
                    read(json).ok_or_else(|| damaged(&format!("argument {place} is malformed")))
                };
                let arguments = (1..).zip(arguments).map(argument).collect::<Result<_>>()?;
                Ok(Identity {
                    ruleset: ruleset.clone(),
                    arguments,
                    is_made_impartial: *is_made_impartial,
                })
            }
            _ => Err(damaged(&"it must start with a version, a name, and true or false")),
        }
    }
}

fn written(argument: &Argument) -> Json {
    match argument {
        Argument::Absent => Json::Null,
        Argument::Flag(flag) => json!(flag),
        Argument::Count(count) => json!(count),
        Argument::Text(text) => json!(text),
        Argument::Counts(counts) => {
            json!({"counts": counts.iter().map(ToString::to_string).collect::<Json>()})
        }
        Argument::Rows(rows) => json!({"rows": rows}),
        Argument::Graph(graph) => {
            let mut parts = vec![json!(graph.vertices()), json!(graph.edges())];
            let pair = |pair: [f64; 2]| json!(pair.map(|length| length.to_string()));
            parts.extend(graph.coordinates().map(|all| all.into_iter().map(pair).collect()));
            if graph.is_directed() { json!({"digraph": parts}) } else { json!({"graph": parts}) }
        }
    }
}

fn read(json: &Json) -> Option<Argument> {
    Some(match json {
        Json::Null => Argument::Absent,
        Json::Bool(flag) => Argument::Flag(*flag),
        Json::Number(count) => Argument::Count(count.as_u64()?),
        Json::String(text) => Argument::Text(text.clone()),
        _ if let Some(counts) = json.get("counts") => {
            let count = |count: &Json| {
                count.as_str().filter(|text| overlong_number(text).is_none())?.parse().ok()
            };
            Argument::Counts(counts.as_array()?.iter().map(count).collect::<Option<_>>()?)
        }
        _ if let Some(rows) = json.get("rows") => {
            Argument::Rows(serde_json::from_value(rows.clone()).ok()?)
        }
        _ if let Some(parts) = json.get("digraph") => Argument::Graph(read_graph(parts, true)?),
        _ => Argument::Graph(read_graph(json.get("graph")?, false)?),
    })
}

fn read_graph(parts: &Json, is_directed: bool) -> Option<Graph> {
    let [vertices, edges, rest @ ..] = &parts.as_array()?[..] else { return None };
    let vertices = serde_json::from_value(vertices.clone()).ok()?;
    let graph =
        Graph::checked(vertices, serde_json::from_value(edges.clone()).ok()?, is_directed).ok()?;
    match rest {
        [] => Some(graph),
        [pairs] => {
            let pairs: Vec<[String; 2]> = serde_json::from_value(pairs.clone()).ok()?;
            let pair =
                |[row, column]: &[String; 2]| Some([row.parse().ok()?, column.parse().ok()?]);
            graph.with_coordinates(&pairs.iter().map(pair).collect::<Option<Vec<_>>>()?).ok()
        }
        _ => None,
    }
}
