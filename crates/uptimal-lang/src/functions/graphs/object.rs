//! A graph as a value of the language.

use crate::declare::FromValue;
use crate::failure::{Result, fail};
use crate::value::{Document, Key, List, Number, Object, Value};
use uptimal::rulesets::Graph;

/// The edges or arcs of a list of pairs.
pub struct Edges(pub Vec<(usize, usize)>);

impl FromValue for Edges {
    const KIND: &'static str = "list";

    fn from_value(value: &Value) -> Result<Edges> {
        let edge = |ends: Vec<usize>| match ends[..] {
            [a, b] => Ok((a, b)),
            _ => fail!("an edge is a pair of vertices, but one has {}", ends.len()),
        };
        Vec::from_value(value)?.into_iter().map(edge).collect::<Result<_>>().map(Edges)
    }
}

impl FromValue for Graph {
    const KIND: &'static str = "graph";

    fn from_value(value: &Value) -> Result<Graph> {
        match value {
            Value::Text(text) => Ok(text.parse()?),
            Value::List(_) => Ok(Graph::new([], Edges::from_value(value)?.0)?),
            _ => value.as_object().cloned().ok_or_else(|| value.is_not("a graph")),
        }
    }
}

/// A row and a column as exact numbers. A graph keeps six decimal places of each.
pub fn exact(coordinates: [f64; 2]) -> Value {
    let number = |length: f64| {
        let millionths = (length * 1e6).round() as i64;
        Number::from(dashu_ratio::RBig::from_parts(millionths.into(), 1_000_000u32.into()))
    };
    coordinates.map(number).into()
}

/// The coordinates of every vertex, or `none`.
pub fn all_coordinates(graph: &Graph) -> Value {
    Value::or_none(graph.coordinates().map(|all| all.into_iter().map(exact).collect::<Vec<_>>()))
}

impl Object for Graph {
    fn kind(&self) -> &'static str {
        "graph"
    }

    fn show(&self) -> Result<Document> {
        Ok(Document::inline().name(self.to_string()))
    }

    fn fields(&self) -> Vec<(&'static str, Value)> {
        let graph = self.clone();
        let edges = List::lazy(self.edges().len(), move |index| {
            <[usize; 2]>::from(graph.edges()[index as usize]).into()
        });
        vec![
            ("vertices", self.vertices().to_vec().into()),
            ("edges", edges.into()),
            ("directed", self.is_directed().into()),
        ]
    }

    /// Coordinates do not count for `==`. But a user's rules may read them, so positions that differ in them are
    /// different positions.
    fn identity(&self, by_form: bool) -> Result<Key> {
        let fields = self.fields().into_iter().map(|field| field.1);
        let parts: Vec<Value> = fields.chain(by_form.then(|| all_coordinates(self))).collect();
        Key::new(&parts.into(), by_form)
    }
}
