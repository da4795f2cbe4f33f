//! Games on boards.

use crate::declare::{FromValue, function};
use crate::failure::{Result, fail};
use crate::value::{Builtin, Topic, Value};
use std::sync::Arc;
use uptimal::Form;
use uptimal::rulesets::{self, Grid};

pub fn topic() -> Topic {
    let functions = vec![
        on_grid("domineering(board, columns)", |grid| rulesets::domineering(grid))
            .about(
                "Domineering: Left places vertical dominoes and Right horizontal ones. Like every \
                 game on a grid, it takes rows and columns for the usual starting board, or a \
                 drawing with rows split by `|`, `.` for empty and `#` for blocked.",
            )
            .example("domineering(2, 3)", "{2|-1/2}")
            .example("domineering(\".#|..\")", "*"),
        on_grid("cram(board, columns)", |grid| rulesets::cram(grid))
            .about("Cram: either player places a domino either way.")
            .example("cram(3, 6)", "*4"),
        on_grid("clobber(board, columns)", |grid| rulesets::clobber(grid))
            .about(
                "Clobber: move your stone (`x` for Left, `o` for Right) onto an adjacent enemy \
                 stone, which is removed. The usual board alternates from `x`.",
            )
            .example("clobber(\"xxo\")", "^"),
        on_grid("cannibal_clobber(board, columns)", |grid| rulesets::cannibal_clobber(grid))
            .about("Clobber in which the stone that is removed may be your own.")
            .example("cannibal_clobber(\"xx\")", "1"),
        on_grid("amazons(board, columns)", |grid| rulesets::amazons(grid))
            .about(
                "Amazons: move your amazon (`x` or `o`) like a queen, then shoot an arrow like a \
                 queen, which blocks its cell. A move is written from-to-arrow. The usual board, \
                 from 4 by 4 up, has four amazons a side.",
            )
            .example("amazons(\"x...o\")", "+-2"),
        on_grid("konane(board, columns)", |grid| rulesets::konane(grid))
            .about(
                "Konane: jump your stone (`x` or `o`) over an enemy into an empty cell and remove \
                 the enemy; the jump may go on in a straight line. The usual board alternates \
                 from `x`, with two stones taken from the middle.",
            )
            .example("konane(\"xo.o.\")", "1"),
        on_grid("nogo(board, columns)", |grid| rulesets::nogo(grid))
            .about(
                "NoGo: place your stone (`x` or `o`) so that every group of either colour still \
                 touches an empty point.",
            )
            .example("nogo(1, 3)", "+-1"),
        on_grid("fission(board, columns)", |grid| rulesets::fission(grid))
            .about(
                "Fission: replace a stone `x` by two on either side of it, vertically for Left \
                 and horizontally for Right. The usual board has one stone in the middle.",
            )
            .example("fission(\".x.\")", "-1"),
        function(
            "king_dirt(board, left, right, must_place)",
            |board: Value, left: usize, right: usize, must_place: Option<bool>| {
                with_grid(&board, None, |grid| {
                    rulesets::king_dirt(grid, [left, right], must_place == Some(true))
                })
            },
        )
        .about(
            "King Dirt: place one of your `left` or `right` unplaced kings, or move a king (`x` \
             or `o`) one step, which blocks the cell that it leaves. With `must_place = true` \
             nobody may move while they can place.",
        )
        .example("king_dirt(\"x..\", 0, 1)", "{*|-1}"),
        function("sheep(rows)", |rows: Vec<Vec<i64>>| rulesets::sheep(&rows))
            .about(
                "Battle Sheep on rows of herds, positive for Left and negative for Right: split \
                 off part of a herd and slide it as far as it goes to the north, north-east, \
                 east, south, south-west or west. A move is written from-to-count.",
            )
            .example("sheep([[3, 0, 0, -2]])", "{1|0}"),
        on_strip("toads_and_frogs(board)", |grid| rulesets::toads_and_frogs(grid))
            .about(
                "Toads and Frogs: Left's toads `t` go east and Right's frogs `f` west, one cell \
                 or over one enemy.",
            )
            .example("toads_and_frogs(\"t.tff\")", "^"),
        on_strip("elephants(board)", |grid| rulesets::elephants(grid))
            .about("Elephants and Rhinos: Toads and Frogs with no jumps.")
            .example("elephants(\"tt.f\")", "{1|0}"),
        function(
            "generalised_toads(board, min_slide, max_slide, max_jump, friendly)",
            |board: Value, least: usize, most: usize, jump: usize, friendly: Option<bool>| {
                with_grid(&board, None, |grid| {
                    rulesets::generalised_toads(grid, least..=most, jump, friendly == Some(true))
                })
            },
        )
        .about(
            "Toads and Frogs with longer slides, and jumps over a run of enemies, or of any \
             pieces if `friendly = true`.",
        )
        .example("generalised_toads(\"t..\", 1, 2, 2)", "2"),
        on_strip("toppling_dominoes(board)", |grid| rulesets::toppling_dominoes(grid))
            .about(
                "Toppling Dominoes: topple one of yours (`l`, `r`, or `e` for either) east or \
                 west, with all on that side.",
            )
            .example("toppling_dominoes(\"lrl\")", "1/2"),
        on_strip("ski_jumps(board)", |grid| rulesets::ski_jumps(grid))
            .about(
                "Ski Jumps: Left slides east and Right west, any distance without passing a \
                 skier, even off the board. A jumper (`L`, `R`) may jump an enemy directly below \
                 into the empty cell below that, which makes the enemy a slipper (`l`, `r`).",
            )
            .example("ski_jumps(\"L..R|....|....\")", "*2"),
    ];
    Topic { title: "Games on grids and strips", functions }
}

/// A ruleset that has no usual board, and is called with a drawing.
fn on_strip(signature: &'static str, position: fn(Grid) -> uptimal::Result<Form>) -> Builtin {
    function(signature, move |board: Arc<str>| position(Grid::Drawing(&board)))
}

/// A ruleset that is called with a drawing, a list of rows, or a size.
pub fn on_grid(signature: &'static str, position: fn(Grid) -> uptimal::Result<Form>) -> Builtin {
    function(signature, move |board: Value, columns: Option<usize>| {
        with_grid(&board, columns, position)
    })
}

fn with_grid(
    board: &Value,
    columns: Option<usize>,
    position: impl FnOnce(Grid) -> uptimal::Result<Form>,
) -> Result<Form> {
    Ok(match (board, columns) {
        (Value::Text(drawing), None) => position(Grid::Drawing(drawing))?,
        (Value::List(_), None) => {
            position(Grid::Drawing(&Vec::<Arc<str>>::from_value(board)?.join("|")))?
        }
        (rows, Some(columns)) => position(Grid::Size(usize::from_value(rows)?, columns))?,
        _ => fail!(
            "a board is rows and columns, as in (4, 5), or a drawing in quotes, as in \
             (\"..#|...\"): an argument is missing"
        ),
    })
}
