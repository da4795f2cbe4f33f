//! The text that stands for a form in every process, under which the archive keeps its results.
//!
//! A position is its identity, which is a JSON array. A canonical form is its notation in quotes. The rest are `-G`,
//! `(G+H+...)`, `(G:H)` and `{G,...|H,...}`. So a key reads in only one way, and forms with one key have one value.

use super::{Form, Kind, View};
use uptimal_values::limits::descend;
use uptimal_values::notation::Style;

/// Subgames that a form shares are written out each time, so a small form may have no key.
const MAX_BYTES: usize = 1 << 20;
const MAX_PARTS: u64 = 1 << 12;
const MAX_DEPTH: usize = 64;

impl Form {
    /// There is none if it is too long, or if the form holds a position that has no identity.
    pub(super) fn key(&self) -> Option<String> {
        self.key_within(MAX_BYTES, MAX_DEPTH)
    }

    fn key_within(&self, room: usize, depth: usize) -> Option<String> {
        let (mut left, depth) = (room, depth.checked_sub(1)?);
        let mut inner = |form: &Form| {
            let key = descend(|| form.key_within(left, depth))?;
            left -= key.len();
            Some(key)
        };
        // The order of parts, or of options, makes no difference to a game.
        let mut sorted = |forms: &[Form], between: &str| {
            let mut keys = forms.iter().map(&mut inner).collect::<Option<Vec<_>>>()?;
            keys.sort_unstable();
            Some(keys.join(between))
        };
        let key = match self.view() {
            View::Canonical(game) => format!("\"{}\"", game.styled(Style::Text).within(room)?),
            View::Built(Kind::Position(position)) => {
                String::from_utf8(position.identity()?.to_bytes()).ok()?
            }
            View::Built(Kind::Sum(..)) if self.part_count() > MAX_PARTS => return None,
            View::Built(Kind::Sum(..)) => format!("({})", sorted(&self.parts(), "+")?),
            View::Built(Kind::Options([left, right])) => {
                format!("{{{}|{}}}", sorted(left, ",")?, sorted(right, ",")?)
            }
            View::Built(Kind::Negative(form)) => format!("-{}", inner(form)?),
            View::Built(Kind::Ordinal { base, branch }) => {
                format!("({}:{})", inner(base)?, inner(branch)?)
            }
        };
        (key.len() <= room).then_some(key)
    }
}
