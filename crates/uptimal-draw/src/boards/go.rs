//! Go boards.

use super::grids::column_name;
use crate::paint::Colour;
use crate::palette::{INK, PAPER, pen_of};
use crate::scene::{MARGIN, Mark, Scene, corners};
use uptimal::Player;
use uptimal::grid::Cell;
use uptimal::picture::{Picture, Square, Tiling};
use uptimal::scoring::{Go, Point};

const PITCH: f64 = 24.0;
const WOOD: Colour = Colour([0xe9, 0xc9, 0x8b]);

/// The board with a cross on each mortal stone, and a ring on each of these `moves`.
pub fn draw(go: &Go, moves: &[(Player, Cell)]) -> Scene {
    let (columns, points) = (go.columns(), go.points());
    let at = |Cell { row, column }| [column, row].map(|place| MARGIN + 26.0 + PITCH * place as f64);
    let [width, height] =
        at(go.cell(points.len().saturating_sub(1))).map(|it| it + PITCH / 2.0 + MARGIN);
    let mut scene = Scene::new(width, height, "A Go board");
    let on_board = || (0..points.len()).filter(|&index| points[index] != Point::Off);
    let square = |index| corners(at(go.cell(index)).map(|it| it - PITCH / 2.0), [PITCH; 2]);
    on_board().for_each(|index| scene.add(Mark::Polygon(WOOD, Some(WOOD.pen(0.8))), square(index)));
    for index in on_board() {
        let beside = [(index + 1, (index + 1) % columns > 0), (index + columns, true)];
        for (other, _) in beside.into_iter().filter(|&(other, is_beside)| {
            is_beside && points.get(other).is_some_and(|&it| it != Point::Off)
        }) {
            scene.line([index, other].map(|end| at(go.cell(end))), INK.pen(0.7));
        }
    }
    for (index, &point) in points.iter().enumerate() {
        let (cell, [x, y]) = (go.cell(index), at(go.cell(index)));
        if let Point::Immortal(owner) | Point::Mortal(owner) = point {
            let [fill, ink] = if owner == Player::Left { [INK, PAPER] } else { [PAPER, INK] };
            scene.disc([x, y], 0.47 * PITCH, fill, INK.pen(0.8));
            for slope in [-5.0, 5.0].into_iter().filter(|_| point == Point::Mortal(owner)) {
                scene.line([[x - 5.0, y - slope], [x + 5.0, y + slope]], ink.pen(1.6));
            }
        }
        if cell.row == 0 {
            scene.note([x, MARGIN + 4.0], &column_name(cell.column));
        }
        if cell.column == 0 {
            scene.note([MARGIN + 4.0, y], &(cell.row + 1).to_string());
        }
    }
    for &(by, cell) in moves {
        // The players' rings differ in size, so that both show.
        let radius = if by == Player::Left { 6.0 } else { 9.5 };
        scene.add(Mark::Discs(radius, None, Some(pen_of(Some(by), 2.0))), [at(cell)]);
    }
    scene
}

/// The board in plain characters.
pub fn text(go: &Go) -> String {
    let square = |point: &Point| match point {
        Point::Empty => Square::Empty,
        Point::Off => Square::Blocked,
        _ => Square::Piece(None, point.symbol().into()),
    };
    let squares = go.points().iter().map(square).collect();
    super::text(&Picture::Grid { columns: go.columns(), squares, tiling: Tiling::Lettered })
}
