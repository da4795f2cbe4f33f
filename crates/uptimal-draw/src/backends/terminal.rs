//! A scene in Braille dots, eight to a character, with its texts written over them.

use crate::palette::RULE;
use crate::scene::{Anchor, Mark, Point, Scene, Shape, distance, towards};

/// Points of the scene to a character's width, unless the scene is too wide for that.
const CHARACTER: f64 = 7.0;
const MAX_COLUMNS: f64 = 160.0;
const BRAILLE: u32 = 0x2800;

struct Screen {
    /// Points to a dot.
    pitch: f64,
    rows: Vec<Vec<char>>,
}

impl Scene {
    pub(crate) fn terminal(&self) -> String {
        let pitch = CHARACTER.max(self.width / MAX_COLUMNS) / 2.0;
        let [columns, rows] =
            [self.width / pitch / 2.0, self.height / pitch / 4.0].map(|count| count as usize + 1);
        let mut screen = Screen { pitch, rows: vec![vec![' '; columns]; rows] };
        self.shapes.iter().for_each(|shape| screen.draw(shape));
        let lines: Vec<String> =
            screen.rows.iter().map(|row| String::from_iter(row).trim_end().into()).collect();
        lines.join("\n").trim_matches('\n').into()
    }
}

impl Screen {
    fn draw(&mut self, Shape { mark, points }: &Shape) {
        match mark {
            // Faint lines would be as dark as the others.
            Mark::Line(pen) if pen.colour != RULE => {
                let pattern = pen.pattern().map(|[on, _]| if on > 1.0 { [4, 6] } else { [1, 3] });
                points
                    .windows(2)
                    .for_each(|ends| self.line(ends[0], ends[1], pattern.unwrap_or([1, 1])));
            }
            Mark::Discs(..) => points.iter().for_each(|&point| self.dot(point)),
            Mark::Boxes(_) => points.chunks(2).for_each(|ends| self.line(ends[0], ends[1], [1, 1])),
            Mark::Text(label, _, anchor, _) => self.write(points[0], &label.plain, *anchor),
            _ => {}
        }
    }

    /// Of each `period` dots, the first `on` are drawn.
    fn line(&mut self, from: Point, to: Point, [on, period]: [usize; 2]) {
        for step in
            (0..=(distance(from, to) / self.pitch) as usize).filter(|step| step % period < on)
        {
            self.dot(towards(from, to, step as f64 * self.pitch, 0.0));
        }
    }

    fn dot(&mut self, point: Point) {
        let [x, y] = point.map(|length| (length / self.pitch) as usize);
        let Some(cell) = self.rows.get_mut(y / 4).and_then(|row| row.get_mut(x / 2)) else {
            return;
        };
        let dots = if *cell == ' ' { BRAILLE } else { u32::from(*cell) };
        if dots & !0xff == BRAILLE {
            *cell = char::from_u32(dots | [[1, 2, 4, 64], [8, 16, 32, 128]][x % 2][y % 4])
                .unwrap_or(*cell);
        }
    }

    fn write(&mut self, point: Point, text: &str, anchor: Anchor) {
        let (column, row) =
            ((point[0] / self.pitch / 2.0) as usize, (point[1] / self.pitch / 4.0) as usize);
        let length = text.chars().count();
        for (place, letter) in text.chars().enumerate() {
            let (row, column) = match anchor {
                Anchor::Start => (row, column + place),
                Anchor::Middle => (row, column.saturating_sub(length / 2) + place),
                Anchor::End => (row, (column + 1).saturating_sub(length) + place),
                Anchor::Upwards => (row.saturating_sub(length / 2) + place, column),
            };
            if let Some(row) = self.rows.get_mut(row) {
                row.resize(row.len().max(column + 1), ' ');
                row[column] = letter;
            }
        }
    }
}
