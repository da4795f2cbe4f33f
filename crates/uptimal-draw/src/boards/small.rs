//! Boards in small, for the nodes of a game tree.

use super::Board;
use super::heaps::counted;
use crate::label::Label;
use crate::palette::{MUTED, RULE};
use crate::scene::{Anchor, Mark, Scene, TEXT, corners};
use uptimal::Form;
use uptimal::picture::{Picture, Tiling};

const MAX_PARTS: usize = 8;
const MAX_SIZE: f64 = 260.0;

/// The parts of `form` side by side. There is nothing if none has a board, or if they are too large for a node.
pub fn small(form: &Form) -> Option<Scene> {
    let parts = form.parts();
    if parts.len() > MAX_PARTS || parts.iter().all(|part| part.picture().is_none()) {
        return None;
    }
    let mut pieces = Vec::new();
    for part in &parts {
        pieces.extend((!pieces.is_empty()).then(|| Scene::of_text(Label::formula("+", "+"), TEXT)));
        pieces.push(small_part(part)?);
    }
    let row = Scene::row(pieces, 0.5);
    (row.width.max(row.height) <= MAX_SIZE).then_some(row)
}

fn small_part(part: &Form) -> Option<Scene> {
    let board = Board::new(part, &[]);
    let Some(picture) = &board.picture else {
        return Some(Scene::of_text(Label::name(part)?, TEXT));
    };
    // Names of cells and vertices are for finding moves, and would be too small to read.
    let is_kept = |mark: &Mark| match (mark, picture) {
        (Mark::Text(..), Picture::Grid { tiling: Tiling::Numbered, .. }) => true,
        (Mark::Text(_, _, Anchor::Middle, colour), Picture::Grid { .. }) => *colour != MUTED,
        (Mark::Text(..), Picture::Heaps(sizes)) => sizes.iter().any(|size| counted(size).is_none()),
        (Mark::Text(..), _) => false,
        _ => true,
    };
    let factor = match picture {
        Picture::Grid { tiling: Tiling::Numbered, .. } => 0.6,
        Picture::Graph { is_grounded: true, .. } => 0.35,
        _ => 0.45,
    };
    let mut scene = board.draw().ok()?;
    scene.shapes.retain(|shape| is_kept(&shape.mark));
    let scene = scene.shrunk(factor);
    if matches!(picture, Picture::Grid { .. }) {
        return Some(scene.cropped(3.0));
    }
    // Without a frame, a board's own lines would pass for moves.
    let mut scene = scene.cropped(5.0);
    let frame = corners([0.0; 2], [scene.width, scene.height]);
    scene.line([&frame[..], &frame[..1]].concat(), RULE.pen(0.8));
    Some(scene.cropped(2.0))
}
