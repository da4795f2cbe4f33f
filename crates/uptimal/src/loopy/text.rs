//! Writing a canonical stopper, with `pass` for a move to the same position and labels for longer cycles.

use super::graph::Graph;
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::player::Player;
use crate::game::Game;
use crate::notation::Style;

const MAX_TEXT: usize = 1 << 24;

pub fn write(graph: &Graph) -> Result<String> {
    Writer { graph, values: graph.short_values(), path: Vec::new() }.node(0)
}

struct Writer<'a> {
    graph: &'a Graph,
    values: Vec<Option<Game>>,
    /// The nodes whose braces are open, and whether each has been referred to.
    path: Vec<(u32, bool)>,
}

fn label(depth: usize) -> String {
    // No label may look like downs.
    format!(
        "{}{}",
        char::from(b'a' + (depth % 20) as u8),
        if depth < 20 { String::new() } else { (depth / 20).to_string() }
    )
}

impl Writer<'_> {
    fn node(&mut self, node: u32) -> Result<String> {
        if let Some(value) = self.values[node as usize] {
            return value.styled(Style::Text).whole();
        }
        if let Some(depth) = self.path.iter().position(|open| open.0 == node) {
            let is_pass = depth + 1 == self.path.len();
            self.path[depth].1 |= !is_pass;
            return Ok(if is_pass { "pass".into() } else { label(depth) });
        }
        self.path.push((node, false));
        let graph = self.graph;
        let [left, right] = Player::BOTH.map(|player| {
            let mut texts = graph
                .options(node, player)
                .map(|option| limits::descend(|| self.node(option)))
                .collect::<Result<Vec<_>>>()?;
            texts.sort_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
            Ok(texts.join(","))
        });
        let (left, right): (String, String) = (left?, right?);
        if left.len() + right.len() > MAX_TEXT {
            return Err(Error::TooLarge(format!(
                "this loopy value is too long to write out: the limit is {} MiB",
                MAX_TEXT >> 20
            )));
        }
        let name = if self.path.pop().is_some_and(|open| open.1) {
            label(self.path.len())
        } else {
            String::new()
        };
        let number = |text: &str| {
            text.parse::<Game>()
                .ok()
                .and_then(Game::as_number)
                .map(|number| if number.is_zero() { String::new() } else { number.to_string() })
        };
        Ok(match (left.as_str(), right.as_str()) {
            ("pass", "") => "on".into(),
            ("", "pass") => "off".into(),
            ("pass", "*") => "upon".into(),
            (other, "pass") if let Some(number) = number(other) => number + "over",
            ("pass", other) if let Some(number) = number(other) => number + "under",
            _ => format!("{name}{{{left}|{right}}}"),
        })
    }
}
