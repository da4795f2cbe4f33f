//! Figures of combinatorial games, for programs that use the crate `uptimal`.
//!
//! A [`Figure`] is laid out once, and can then be written as SVG, PNG, TikZ or text.
//!
//! ```
//! use uptimal::rulesets::domineering;
//! use uptimal_draw::{Figure, Marks};
//!
//! let figure = Figure::position(&domineering("..|.#")?, Marks::Always)?;
//! assert!(figure.text().contains("1 . .\n2 . #\nLeft wins by a1-a2"));
//! assert!(figure.svg().starts_with("<svg"));
//! assert!(figure.png()?.starts_with(b"\x89PNG"));
//! assert!(figure.tikz().starts_with(r"\begin{tikzpicture}"));
//! # Ok::<(), uptimal::Error>(())
//! ```
//!
//! A figure that shows values or winning moves computes them, within any [`Limits`](uptimal::Limits) around the call.
//!
//! [`Figure`] and [`Marks`], with their documented items, keep working in every later release, though the look of a
//! figure may improve. The module `unstable` is for Uptimal's own language and front ends, and may change in any.

mod backends;
mod boards;
mod cloud;
mod figure;
mod frame;
mod games;
mod label;
mod latex;
mod names;
mod networks;
mod paint;
mod palette;
mod plots;
mod scene;
mod tables;
mod thermographs;

pub use figure::Figure;
pub use games::Marks;

/// What Uptimal's own language and front ends draw with, beyond the figures of games. It may change in any release.
#[doc(hidden)]
pub mod unstable {
    pub use crate::boards::{Gesture, gesture, go_text, part_text, pointing, text as board_text};
    pub use crate::cloud::draw as cloud;
    pub use crate::games::{
        NamedThermograph, check_order_size, named_thermographs, order, top_entails,
    };
    pub use crate::label::{LABEL_LENGTH, Label};
    pub use crate::latex::{escape_latex, escape_latex_in_maths};
    pub use crate::networks::layout::{GraphLayout, graph_layout};
    pub use crate::plots::{Joining, Plot};
    pub use crate::scene::Scene;
    pub use crate::tables::{MAX_CELLS, draw as table};
}
