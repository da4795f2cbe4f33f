//! Plots of points, which stay light however many there are.

use crate::frame::{Axis, Frame, span};
use crate::palette::{BLUE, PAPER};
use crate::scene::{Mark, Point, Scene};
use uptimal::Result;
use uptimal::limits::poll;

/// Up to this many points are each drawn.
const FEW: u64 = 5000;
/// More are gathered into squares of this side, each of which is filled if a point falls in it.
const GRAIN: f64 = 2.0;

/// What lies between one point and the next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Joining {
    /// Nothing.
    Dots,
    /// A straight line.
    Line,
    /// A staircase.
    Steps,
}

/// Points in the plane, which are asked for one at a time so that millions need no memory.
pub struct Plot<'a> {
    /// How many there are.
    pub count: u64,
    /// The point at an index.
    pub point: &'a dyn Fn(u64) -> Point,
    /// How they are joined.
    pub joining: Joining,
    /// The names of the axes, across and up.
    pub titles: [String; 2],
    /// Whether the frame is as high as it is wide.
    pub is_square: bool,
}

impl Plot<'_> {
    fn points(&self) -> impl Iterator<Item = Point> {
        (0..self.count).map(self.point).inspect(|_| poll())
    }

    /// It fails if a coordinate is too large to place.
    pub fn draw(&self) -> Result<Scene> {
        let mut are_whole = [true; 2];
        let mut ends = [[f64::MAX, f64::MIN]; 2];
        for point in self.points() {
            for (k, value) in point.into_iter().enumerate() {
                are_whole[k] &= value.fract() == 0.0;
                ends[k] = [ends[k][0].min(value), ends[k][1].max(value)];
            }
        }
        let axis = |k: usize| {
            span(ends[k].into_iter()).map(|ends| Axis::round(ends, are_whole[k], &self.titles[k]))
        };
        let size = if self.is_square { [380.0, 380.0] } else { [480.0, 260.0] };
        let description = format!(
            "A plot of {} against {}, with {} points",
            self.titles[1], self.titles[0], self.count
        );
        let (frame, mut scene) = Frame::new([axis(0)?, axis(1)?], size, description);
        let placed = self.points().map(|point| frame.at(point));
        match self.joining {
            Joining::Dots if self.count > FEW => {
                let boxes = gathered(placed, &scene);
                scene.add(Mark::Boxes(BLUE), boxes);
            }
            Joining::Dots => {
                let pitch = size[0] / (ends[0][1] - ends[0][0] + 1.0);
                let radius = if are_whole[0] { (0.45 * pitch).clamp(1.0, 3.0) } else { 2.0 };
                scene.add(Mark::Discs(radius, Some(BLUE), None), placed.collect::<Vec<_>>());
            }
            _ if self.count > FEW => scene.line(thinned(placed), BLUE.pen(0.8)),
            joining => {
                let points: Vec<Point> = placed.collect();
                let step = |ends: &[Point]| [[ends[1][0], ends[0][1]], ends[1]];
                let stairs = || {
                    points[..1].iter().copied().chain(points.windows(2).flat_map(step)).collect()
                };
                scene.line(
                    if joining == Joining::Steps { stairs() } else { points.clone() },
                    BLUE.pen(if self.count > 200 { 0.8 } else { 1.8 }),
                );
                if self.count <= 60 {
                    scene.add(Mark::Discs(2.8, Some(PAPER), Some(BLUE.pen(1.5))), points);
                }
            }
        }
        Ok(scene)
    }
}

/// The corners of boxes that cover the squares with a point in them, with the runs in a row joined.
fn gathered(points: impl Iterator<Item = Point>, scene: &Scene) -> Vec<Point> {
    let [columns, rows] = [scene.width, scene.height].map(|length| (length / GRAIN) as usize + 1);
    let mut is_hit = vec![false; columns * rows];
    points.for_each(|[x, y]| is_hit[(y / GRAIN) as usize * columns + (x / GRAIN) as usize] = true);
    let mut corners = Vec::new();
    for (row, cells) in is_hit.chunks(columns).enumerate() {
        let mut column = 0;
        for run in cells.chunk_by(|a, b| a == b) {
            if run[0] {
                corners.extend(
                    [[column, row], [column + run.len(), row + 1]]
                        .map(|corner| corner.map(|k| k as f64 * GRAIN)),
                );
            }
            column += run.len();
        }
    }
    corners
}

/// The same line, with only the highest and the lowest of each run of points that share a column.
fn thinned(points: impl Iterator<Item = Point>) -> Vec<Point> {
    let mut kept: Vec<[Point; 2]> = Vec::new();
    for point in points {
        match kept.last_mut().filter(|run| run[0][0].floor() == point[0].floor()) {
            Some([top, _]) if point[1] < top[1] => *top = point,
            Some([_, bottom]) if point[1] > bottom[1] => *bottom = point,
            Some(_) => {}
            None => kept.push([point; 2]),
        }
    }
    kept.into_iter().flat_map(|[a, b]| if a[0] <= b[0] { [a, b] } else { [b, a] }).collect()
}
