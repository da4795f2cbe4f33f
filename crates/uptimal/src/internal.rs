#![allow(missing_docs)]
pub use crate::Comparison as Order;
pub use crate::census::Extent;
pub use uptimal_rules::graphs::edge_list::check_cells;
pub use uptimal_rules::picture::{Alphabet, Marked, Picture, Square, Tiling};
pub use uptimal_solvers::heaps::Packed;
pub use uptimal_values::game::stored_bytes;
pub use uptimal_values::limits::*;
pub use uptimal_values::notation::{MAX_NESTING, bars, literal};
pub use uptimal_values::tables::hash_of;
pub use uptimal_values::threads::{in_order, is_streaming, progress};

use crate::*;
pub fn within<T>(time: std::time::Duration, work: impl FnOnce() -> T) -> Option<T> {
    Limits::default().timeout(time).attempt(work)
}
pub fn unless_turn_ends<T>(work: impl FnOnce() -> T) -> Option<T> {
    Some(work())
}
pub struct EndOfTurn;
pub fn as_built(form: &Form) -> Form {
    form.as_built()
}
pub fn loopy_text(form: &Form, style: Style) -> Result<String> {
    form.styled_loopy_text(style)
}
pub fn tree_key(form: &Form) -> GameTree {
    form.game_tree()
}
pub fn picture(form: &Form) -> Option<Picture> {
    form.picture()
}
pub fn alphabet(form: &Form) -> Option<Alphabet> {
    form.as_position()?.alphabet()
}
pub fn redrawn(form: &Form, cells: &[char]) -> Option<Result<Form>> {
    Some(form.as_position()?.redrawn(cells)?.map(Form::from))
}
pub fn cell_name(row: usize, column: usize) -> String {
    grid::Cell { row, column }.to_string()
}
pub use uptimal_rules::boards::text::check_size as check_board_size;
pub fn entailing_form(game: &rulesets::TopEntails) -> Form {
    game.to_play()
}
pub fn loopy_remoteness(form: &Form, first: Player) -> Option<u32> {
    form.loopy_remoteness(first)
}
pub use crate::Structure as Build;
pub use uptimal_values::game::Stored;
