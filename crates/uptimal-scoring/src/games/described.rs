//! Games on a grid, and games that remove things, in which each rule may earn points.

use super::sum::Scoring;
use crate::part::{Award, Part, Scored, Visit};
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;
use uptimal_rules::described::placements::Placements;
use uptimal_rules::picture::Picture;
use uptimal_values::Player;

/// One game on one board.
pub struct Rules {
    /// Each way to apply a rule.
    pub placements: Placements,
    /// For Left and for Right, what each rule earns.
    pub awards: [Vec<Award>; 2],
    /// The call that makes the game in the language.
    pub call: String,
    /// What the user calls it.
    pub name: Option<String>,
}

/// A position.
#[derive(Clone)]
pub struct Board {
    /// Its game.
    pub rules: Arc<Rules>,
    /// What is in each cell.
    pub cells: Box<[u8]>,
}

impl From<Rules> for Scoring {
    /// The position before any move.
    fn from(rules: Rules) -> Scoring {
        Part::new(Board { cells: rules.placements.start.clone(), rules: rules.into() }).into()
    }
}

impl Scored for Board {
    fn moves(&self, by: Player, visit: Visit) {
        let Rules { placements, awards, .. } = &*self.rules;
        let (awards, mut seen) = (&awards[by.index()], Vec::new());
        for (placement, cells) in placements.legal(&self.cells, by) {
            let award = awards[placement.rule];
            let part = Part::new(Board { rules: self.rules.clone(), cells });
            // Rules that overlap give one move, and not two.
            let made = (part, award, placement.short_name());
            if !seen.contains(&made) {
                visit(
                    &|| placements.name(&self.cells, by, placement),
                    award,
                    [made.0.clone()].into(),
                );
                seen.push(made);
            }
        }
    }

    fn picture(&self) -> Option<Picture> {
        self.rules.placements.picture(&self.cells)
    }

    fn size(&self) -> u64 {
        self.cells.iter().filter(|&&cell| cell != b'#').count() as u64
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Board) -> bool {
        let [a, b] = [&self.rules, &other.rules];
        self.cells == other.cells
            && (Arc::ptr_eq(a, b)
                || (&a.call, a.placements.columns()) == (&b.call, b.placements.columns()))
    }
}

impl Eq for Board {}

impl Hash for Board {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.cells.hash(state);
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Rules { placements, call, name, .. } = &*self.rules;
        let game = name.as_ref().filter(|_| !f.alternate()).unwrap_or(call);
        f.write_str(&placements.call(game, &self.cells))
    }
}
