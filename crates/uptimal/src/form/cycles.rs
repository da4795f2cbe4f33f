//! Naming a cycle as a player would meet it.

use super::Form;
use uptimal_rules::ruleset::{Keep, Position};
use uptimal_solvers::path::Line;
use uptimal_values::Player;
use uptimal_values::limits::{self, Halt, Turn};
use uptimal_values::tables::Table;

/// The steps that a better message is worth, in each part of a sum.
const EFFORT: u64 = 1 << 18;
const MAX_PARTS: u64 = 16;

impl Form {
    /// Stops with `halt`, which a solver gave for this form. Solvers meet a cycle among parts that they have cut out of
    /// a board and turned round, so one among whole boards is named instead, if that is quick to find.
    #[cold]
    pub(crate) fn raise(&self, halt: Halt) -> ! {
        let in_part = |part: &Form| {
            let position = part.unsigned().0.as_position().filter(|at| at.alphabet().is_some())?;
            walk(&mut Line::default(), &Table::default(), position.clone(), Turn::of(EFFORT))
                .err()
                .filter(|halt| matches!(halt, Halt::Cycle(_)))
        };
        let as_played = match halt {
            Halt::Cycle(_) if self.part_count() <= MAX_PARTS => {
                self.parts().iter().find_map(in_part)
            }
            _ => None,
        };
        as_played.unwrap_or(halt).raise()
    }
}

/// Goes through all that can follow `at`, with no shortcut.
fn walk(
    line: &mut Line<Position>,
    ended: &Table<Position, ()>,
    at: Position,
    turn: Turn,
) -> Result<(), Halt> {
    limits::poll();
    turn.go_on()?;
    line.visit(
        (ended, at),
        |at| at.rules().name(at.at()),
        |line, at| {
            let mut options = Vec::new();
            for by in Player::BOTH {
                at.options(by, Keep::Form, &mut |option| options.push(option));
            }
            options.into_iter().try_for_each(|option| walk(line, ended, option, turn))
        },
    )
}
