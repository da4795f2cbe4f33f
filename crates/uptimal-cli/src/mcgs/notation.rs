//! Uptimal's moves as MCGS writes them.

use uptimal::grid::{Cell, GridMove};
use uptimal::{Action, HeapMove, Natural};
use uptimal_rules::entry::Section;

/// How the moves of one game are written. The games with no section of the catalogue label their moves as MCGS does.
pub struct Notation(pub Option<&'static Section>);

impl Notation {
    pub fn write(&self, action: &Action) -> String {
        match (self.0, action) {
            (Some(section), Action::OnGrid(made)) if section.strip.is_some() => {
                on_grid(section, made.map(|cell: Cell| cell.column + 1))
            }
            (Some(section), Action::OnGrid(made)) => on_grid(section, *made),
            (Some(_), Action::OnHeap(made)) => on_heap(made),
            _ => action.to_string(),
        }
    }
}

/// `b2_X` for a piece that is placed, and `b2_V` for one that acts vertically. Other moves are written as here.
fn on_grid(section: &Section, made: GridMove<impl std::fmt::Display>) -> String {
    match made {
        GridMove::Place(cell, symbol) => format!("{cell}_{}", symbol.to_uppercase()),
        GridMove::Act(cell, word) => match section.words.iter().find(|known| known.0 == word) {
            Some((_, theirs)) => format!("{cell}{theirs}"),
            None => format!("{cell}_{}", word.chars().take(1).collect::<String>().to_uppercase()),
        },
        other => other.to_string(),
    }
}

/// `1-1-4` for a heap of 6 that becomes 1 + 4: the counters taken, the smaller part and the larger.
fn on_heap(made: &HeapMove) -> String {
    let left: Natural = made.left.iter().sum();
    let larger = made.left.iter().max().cloned().unwrap_or_default();
    format!("{}-{}-{larger}", &made.size - &left, &left - &larger)
}
