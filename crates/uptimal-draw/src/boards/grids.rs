//! Grids and strips.

use super::{Spot, Spots};
use crate::label::Label;
use crate::palette::{INK, MUTED, PAPER, fill_of, pen_of};
use crate::scene::{Anchor, MARGIN, Mark, Point, SMALL, Scene, TEXT, corners};
use uptimal::grid::Cell;
use uptimal::picture::{Square, Tiling};

const CELL: f64 = 32.0;
/// The most characters that are shown of a piece's name.
const NAME_LENGTH: usize = 16;

/// The letters that head a column.
pub fn column_name(column: usize) -> String {
    Cell { row: 0, column }.to_string().trim_end_matches('1').into()
}

pub fn draw(columns: usize, squares: &[Square], tiling: Tiling) -> (Scene, Spots) {
    let columns = columns.max(1);
    let is_long = |square: &Square| match square {
        Square::Piece(_, text) => Label::words(text).width(TEXT) > 0.8 * CELL,
        _ => false,
    };
    if tiling == Tiling::Numbered && squares.iter().any(is_long) {
        return with_names_below(columns, squares);
    }
    let rows = squares.len().div_ceil(columns);
    let (shear, pitch) =
        if tiling == Tiling::Hexagonal { (0.5, 0.866 * CELL) } else { (0.0, CELL) };
    let first = MARGIN + CELL / 2.0 + if tiling == Tiling::Numbered { 0.0 } else { 12.0 };
    let centre = |row: usize, column: usize| {
        [first + CELL * (column as f64 + shear * row as f64), first + pitch * row as f64]
    };
    let [width, height] =
        centre(rows.saturating_sub(1), columns - 1).map(|length| length + CELL / 2.0 + MARGIN);
    let (mut scene, mut spots) = (Scene::new(width, height, ""), Spots::new());
    for (index, square) in squares.iter().enumerate() {
        let (row, column) = (index / columns, index % columns);
        let at @ [x, y] = centre(row, column);
        let mut spot = Spot::square(at, CELL);
        if tiling == Tiling::Hexagonal {
            spot.outline = hexagon(at);
        }
        lay(&mut scene, &spot, square);
        match square {
            Square::Piece(owner, text) => {
                let [_, ink] = fill_of(*owner);
                scene.add(Mark::Text(Label::words(text), TEXT, Anchor::Middle, ink), [at]);
            }
            Square::Empty if tiling == Tiling::Numbered => scene.note(at, &index.to_string()),
            _ => {}
        }
        if tiling != Tiling::Numbered && row == 0 {
            scene.note([x, y - CELL / 2.0 - 11.0], &column_name(column));
        }
        if tiling != Tiling::Numbered && column == 0 {
            scene.note([x - CELL / 2.0 - 12.0, y], &(row + 1).to_string());
        }
        spots.insert(
            if tiling == Tiling::Numbered {
                index.to_string()
            } else {
                Cell { row, column }.to_string()
            },
            spot,
        );
    }
    (scene, spots)
}

/// Numbered squares that are wide enough to have each piece's name under it.
fn with_names_below(columns: usize, squares: &[Square]) -> (Scene, Spots) {
    let name = |(index, square): (usize, &Square)| match square {
        Square::Piece(_, text) if text.chars().count() > NAME_LENGTH => {
            Label::words(&format!("{}...", String::from_iter(text.chars().take(NAME_LENGTH - 3))))
        }
        Square::Piece(_, text) => Label::words(text),
        Square::Empty => Label::words(&index.to_string()),
        _ => Label::default(),
    };
    let names: Vec<Label> = squares.iter().enumerate().map(name).collect();
    let width = names.iter().map(|name| name.width(SMALL)).fold(CELL, f64::max) + 8.0;
    let height = CELL + 20.0;
    let corner =
        |row: usize, column: usize| [MARGIN + width * column as f64, MARGIN + height * row as f64];
    let [right, bottom] = corner(squares.len().div_ceil(columns), columns);
    let (mut scene, mut spots) = (Scene::new(right + MARGIN, bottom + MARGIN, ""), Spots::new());
    for (index, (square, name)) in squares.iter().zip(names).enumerate() {
        let at @ [x, y] = corner(index / columns, index % columns);
        let centre = [x + width / 2.0, y + CELL / 2.0 + 3.0];
        let spot = Spot { outline: corners(at, [width, height]), ..Spot::square(centre, CELL) };
        lay(&mut scene, &spot, square);
        scene.text([centre[0], y + height - 9.0], name, SMALL, Anchor::Middle);
        spots.insert(index.to_string(), spot);
    }
    (scene, spots)
}

/// Draws a square and its piece, with nothing written on either.
fn lay(scene: &mut Scene, spot: &Spot, square: &Square) {
    let fill = if *square == Square::Blocked { MUTED.towards(PAPER, 0.25) } else { PAPER };
    scene.add(Mark::Polygon(fill, Some(INK.pen(0.8))), spot.outline.clone());
    if let Square::Piece(owner, _) = *square {
        let [fill, _] = fill_of(owner);
        scene.disc(spot.centre, 0.34 * CELL, fill, pen_of(owner, 1.0).colour.pen(1.2));
    }
}

fn hexagon([x, y]: Point) -> Vec<Point> {
    let corner = |sixth: u8| (f64::from(sixth) * std::f64::consts::FRAC_PI_3).sin_cos();
    (0..6).map(corner).map(|(sin, cos)| [x + 0.577 * CELL * sin, y + 0.577 * CELL * cos]).collect()
}
