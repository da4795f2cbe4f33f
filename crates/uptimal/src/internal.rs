pub use crate::base::limits::{
    EndOfTurn, MAX_LIST, check, descend, gather, grow_stack, list_length, memory_in_use, poll,
    push, reserve, set_watch, stop, threads, time_left,
};
pub use crate::base::stream::{in_order, is_streaming, progress};
pub use crate::base::table::{hash_of, release_all};
pub use crate::base::turns::{unless_turn_ends, within};
pub use crate::boards::edge_list::check_cells;
pub use crate::engine::extent::Extent;
pub use crate::engine::order::Order;
pub use crate::form::build::Build;
pub use crate::form::picture::{Alphabet, Marked, Picture, Square, Tiling};
pub use crate::game::stored_bytes;
pub use crate::heaps::packed::Packed;
pub use crate::notation::{MAX_NESTING, bars, literal};

use crate::{Form, Player, Result};

/// Whether `player` wins moving first, by the search alone: for holding it against the values.
pub fn wins_by_search(form: &Form, player: Player) -> bool {
    crate::engine::decide::wins_by_search(form, player)
}

/// Whether `player` wins moving first, if bounds or the outcomes of the parts tell: for holding those against the
/// values.
pub fn wins_by_parts(form: &Form, player: Player) -> Option<bool> {
    crate::engine::decide::wins_by_parts(form, player)
}

/// `form` with each part that is played out as it was before.
pub fn as_built(form: &Form) -> Form {
    form.as_built()
}

/// The value of a loopy form, in a style.
pub fn loopy_text(form: &Form, style: crate::Style) -> Result<String> {
    form.styled_loopy_text(style)
}

/// A key that two forms share exactly when they have the same game tree.
pub fn tree_key(form: &Form) -> (bool, u32) {
    form.tree().key()
}

/// What a position, or its negative, looks like.
pub fn picture(form: &Form) -> Option<Picture> {
    let (unsigned, negated) = form.unsigned();
    let picture = unsigned.as_position()?.picture()?;
    Some(if negated { picture.negative() } else { picture })
}

/// What the cells of a position on a grid can hold.
pub fn alphabet(form: &Form) -> Option<Alphabet> {
    form.as_position()?.alphabet()
}

/// The position of the same ruleset and size as `form` that has these cells, row by row.
pub fn redrawn(form: &Form, cells: &[char]) -> Option<Result<Form>> {
    form.as_position()?.redrawn(cells)
}

/// The name of a cell, such as `a1`.
pub fn cell_name(row: usize, column: usize) -> String {
    crate::boards::layout::Cell { row, column }.to_string()
}

/// Refuses a board that is past the limit.
pub fn check_board_size(rows: usize, columns: usize) -> Result<()> {
    crate::boards::text::check_size(rows, columns)
}

/// Top Entails as a form with the same moves. It may be played, but not added to anything.
pub fn entailing_form(game: &crate::rulesets::TopEntails) -> Form {
    game.played()
}

/// How many moves a loopy game lasts if `first` starts, the winner hurries and the loser delays.
pub fn loopy_remoteness(form: &Form, first: Player) -> Option<u32> {
    form.loopy_remoteness(first)
}
