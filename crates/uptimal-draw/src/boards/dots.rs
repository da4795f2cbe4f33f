//! Boards of Dots and Boxes.

use super::grids::column_name;
use crate::palette::{INK, PAPER, RULE, pen_of};
use crate::scene::{MARGIN, Mark, Scene, corners, towards};
use uptimal::grid::Cell;
use uptimal::{Action, Player};
use uptimal_scoring::dots::Coins;
use uptimal_scoring::part::Part;

const BOX: f64 = 40.0;

/// The board with these `moves` marked on it, each as one player's or as either's. Complete boxes are shaded.
pub fn draw(part: &Part, moves: &[(Option<Player>, &Action)]) -> Option<Scene> {
    let (coins, rows, columns) = Coins::board_of(part)?;
    let at = |Cell { row, column }| [column, row].map(|place| MARGIN + 20.0 + BOX * place as f64);
    let [width, height] = at(Cell { row: rows, column: columns }).map(|it| it + MARGIN + 4.0);
    let mut scene = Scene::new(width, height, "");
    for (place, _) in coins.degrees().into_iter().enumerate().filter(|(_, left)| *left == 0) {
        let corner = at(Cell { row: place / columns, column: place % columns });
        scene.add(Mark::Polygon(RULE.towards(PAPER, 0.3), None), corners(corner, [BOX; 2]));
    }
    coins.lines().into_iter().for_each(|ends| scene.line(ends.map(at), INK.pen(2.4)));
    for (by, action) in moves {
        let [from, to] = [0, 1].map(|end| at(action.cells()[end]));
        let aside = by.map_or(0.0, |by| by.view(2.0));
        scene.line([8.0, BOX - 8.0].map(|along| towards(from, to, along, aside)), pen_of(*by, 2.4));
    }
    let dots = (0..=rows).flat_map(|row| (0..=columns).map(move |column| at(Cell { row, column })));
    scene.add(Mark::Discs(3.2, Some(INK), None), Vec::from_iter(dots));
    for column in 0..=columns {
        scene.note([at(Cell { row: 0, column })[0], MARGIN + 4.0], &column_name(column));
    }
    for row in 0..=rows {
        scene.note([MARGIN + 4.0, at(Cell { row, column: 0 })[1]], &(row + 1).to_string());
    }
    Some(scene)
}

/// A part of a scoring game in plain characters: its board, or else its name.
pub fn part_text(part: &Part) -> String {
    let Some((coins, rows, columns)) = Coins::board_of(part) else {
        return part.picture().map_or_else(|| part.to_string(), |picture| super::text(&picture));
    };
    let mut lines = vec![vec![' '; 4 * columns + 1]; 2 * rows + 1];
    lines
        .iter_mut()
        .step_by(2)
        .flat_map(|line| line.iter_mut().step_by(4))
        .for_each(|dot| *dot = '+');
    for [from, to] in coins.lines() {
        match from.row == to.row {
            true => lines[2 * from.row][4 * from.column + 1..4 * to.column].fill('-'),
            false => lines[2 * from.row + 1][4 * from.column] = '|',
        }
    }
    let width = (rows + 1).to_string().len();
    let heads = String::from_iter((0..=columns).map(|column| format!("{:4}", column_name(column))));
    let numbered = lines.into_iter().enumerate().map(|(place, line)| {
        let number = if place % 2 == 0 { (place / 2 + 1).to_string() } else { String::new() };
        format!("{number:>width$} {}", String::from_iter(line))
    });
    let all = [format!("{:width$} {heads}", "")].into_iter().chain(numbered);
    Vec::from_iter(all.map(|line| line.trim_end().to_string())).join("\n")
}
