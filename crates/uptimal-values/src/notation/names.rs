//! Writing a value with its shared subgames named, so that the text grows only as the value does.

use super::print::{Printed, Writer, written_options};
use super::shape::Atom;
use super::style::Style;
use crate::game::Game;
use crate::limits;
use rustc_hash::FxHashMap;

/// A subgame that would be nested deeper than this is named even if it is used once.
const MAX_DEPTH: usize = 8;

impl Printed {
    /// Definitions `g1 = ...` of the subgames that occur more than once, each before its uses, and
    /// last of all the value itself. As a script, these lines give the value back.
    pub fn named(self) -> Vec<String> {
        let mut uses = FxHashMap::default();
        let mut order = Vec::new();
        count_uses(self.game, &mut uses, &mut order);
        let mut writer = Writer::new(self.style, usize::MAX, usize::MAX);
        let mut depths: FxHashMap<Game, usize> = FxHashMap::default();
        let mut lines = Vec::new();
        for game in order.into_iter().filter(|&game| game != self.game) {
            limits::poll();
            let inner = written_options(game).filter_map(|option| depths.get(&option)).max();
            let depth = inner.map_or(1, |inner| inner + 1);
            // Naming a plain {a|b} would only make the text harder to read.
            if depth < MAX_DEPTH && (uses[&game] == 1 || game.all_options().all(Game::is_nus)) {
                depths.insert(game, depth);
                continue;
            }
            let name = match self.style {
                Style::Latex => format!("g_{{{}}}", lines.len() + 1),
                _ => format!("g{}", lines.len() + 1),
            };
            lines.extend(writer.finish(game).map(|text| format!("{name} = {text}")));
            writer.names.insert(game, name);
        }
        lines.extend(writer.finish(self.game));
        lines
    }
}

/// Counts the uses of each subgame that needs braces, and lists each after its options.
fn count_uses(game: Game, uses: &mut FxHashMap<Game, usize>, order: &mut Vec<Game>) {
    if let Some(count) = uses.get_mut(&game) {
        *count += 1;
    } else if Atom::of(game).is_none() {
        uses.insert(game, 1);
        limits::descend(|| {
            written_options(game).for_each(|option| count_uses(option, uses, order))
        });
        order.push(game);
    }
}
