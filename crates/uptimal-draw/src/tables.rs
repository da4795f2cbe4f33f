//! Tables, with some cells shaded.

use crate::label::Label;
use crate::palette::{INK, ORANGE, PAPER, RULE};
use crate::scene::{Anchor, MARGIN, Mark, Scene, TEXT, corners};

/// The most cells that a caller should ask to have drawn.
pub const MAX_CELLS: usize = 10_000;
const ROW: f64 = 22.0;

/// The first row heads the columns, and perhaps the first column the rows. `shading` says what a shaded cell means.
pub fn draw(rows: &[Vec<(Label, bool)>], heads_rows: bool, shading: &str) -> Scene {
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let mut edges = vec![MARGIN];
    for column in 0..columns {
        let widths = rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.0.width(TEXT));
        edges.push(edges[column] + widths.fold(14.0, f64::max) + 18.0);
    }
    let (right, top) = (edges[columns], |row: usize| MARGIN + ROW * row as f64);
    let description = format!("A table of {} rows and {columns} columns", rows.len());
    let mut scene = Scene::new(right + MARGIN, top(rows.len()) + MARGIN, description);
    let shade = Mark::Polygon(ORANGE.towards(PAPER, 0.55), None);
    for (row, cells) in rows.iter().enumerate() {
        for (column, (label, is_shaded)) in cells.iter().enumerate() {
            let width = edges[column + 1] - edges[column];
            if *is_shaded {
                scene.add(shade.clone(), corners([edges[column], top(row)], [width, ROW]));
            }
            scene.text(
                [edges[column] + width / 2.0, top(row) + ROW / 2.0],
                label.clone(),
                TEXT,
                Anchor::Middle,
            );
        }
    }
    for row in 0..=rows.len() {
        let pen = if row <= 1 || row == rows.len() { INK.pen(0.9) } else { RULE.pen(0.5) };
        scene.line([[MARGIN, top(row)], [right, top(row)]], pen);
    }
    if heads_rows && columns > 1 {
        scene.line([[edges[1], MARGIN], [edges[1], top(rows.len())]], INK.pen(0.9));
    }
    if rows.iter().flatten().any(|cell| cell.1) {
        scene.legend(vec![(shade, vec![Label::words(shading)])]);
    }
    scene
}
