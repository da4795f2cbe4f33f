//! The scene model: shapes on a page, in points, with y growing downwards.

use crate::label::Label;
use crate::paint::{Colour, Pen};
use crate::palette::{INK, MUTED};

pub type Point = [f64; 2];

pub const TEXT: f64 = 12.0;
pub const SMALL: f64 = 10.0;
pub const MARGIN: f64 = 12.0;
const LINE: f64 = 19.0;

/// Which part of a text is at its point. It is always centred vertically.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    Start,
    Middle,
    End,
    /// The middle of a text that runs upwards.
    Upwards,
}

#[derive(Clone, Debug)]
pub enum Mark {
    Line(Pen),
    Polygon(Colour, Option<Pen>),
    /// A disc of this radius at each point.
    Discs(f64, Option<Colour>, Option<Pen>),
    /// A box between each two points.
    Boxes(Colour),
    Text(Label, f64, Anchor, Colour),
    /// An unseen polygon that a page can let users click, and its name.
    Target(String),
}

#[derive(Clone, Debug)]
pub struct Shape {
    pub mark: Mark,
    pub points: Vec<Point>,
}

/// A page of shapes, in the order in which they are painted.
#[derive(Clone, Debug, Default)]
pub struct Scene {
    pub(crate) width: f64,
    pub(crate) height: f64,
    pub(crate) shapes: Vec<Shape>,
    /// What a screen reader says.
    pub description: String,
}

pub fn corners([x, y]: Point, [width, height]: Point) -> Vec<Point> {
    vec![[x, y], [x + width, y], [x + width, y + height], [x, y + height]]
}

pub fn distance(a: Point, b: Point) -> f64 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}

/// The point that is `along` from `from` towards `to`, and `aside` to the left of that line.
pub fn towards(from: Point, to: Point, along: f64, aside: f64) -> Point {
    let [x, y] = [0, 1].map(|k| (to[k] - from[k]) / distance(from, to).max(1e-9));
    [from[0] + along * x + aside * y, from[1] + along * y - aside * x]
}

/// A curve from `from` to `to` whose middle lies `bend` to the left of the straight line.
pub fn bow(from: Point, to: Point, bend: f64) -> Vec<Point> {
    let steps = if bend == 0.0 { 1 } else { 24 };
    let point = |t: f64| towards(from, to, t * distance(from, to), 4.0 * bend * t * (1.0 - t));
    (0..=steps).map(|step| point(f64::from(step) / f64::from(steps))).collect()
}

/// A circle that leaves `at` and comes back to it, with its centre in the direction of `away`.
pub fn ring_through(at: Point, away: Point, radius: f64) -> Vec<Point> {
    let point = |turn: f64| towards(at, away, radius * (1.0 - turn.cos()), radius * turn.sin());
    (0..=36).map(|step| point(f64::from(step) * std::f64::consts::TAU / 36.0)).collect()
}

impl Scene {
    pub(crate) fn new(width: f64, height: f64, description: impl Into<String>) -> Scene {
        Scene { width, height, shapes: Vec::new(), description: description.into() }
    }

    pub(crate) fn add(&mut self, mark: Mark, points: impl Into<Vec<Point>>) {
        self.shapes.push(Shape { mark, points: points.into() });
    }

    pub(crate) fn line(&mut self, points: impl Into<Vec<Point>>, pen: Pen) {
        self.add(Mark::Line(pen), points);
    }

    pub(crate) fn disc(&mut self, centre: Point, radius: f64, fill: Colour, pen: Pen) {
        self.add(Mark::Discs(radius, Some(fill), Some(pen)), [centre]);
    }

    pub(crate) fn text(&mut self, at: Point, label: Label, size: f64, anchor: Anchor) {
        self.add(Mark::Text(label, size, anchor, INK), [at]);
    }

    /// Small grey text, such as a coordinate.
    pub(crate) fn note(&mut self, at: Point, text: &str) {
        self.add(Mark::Text(Label::words(text), SMALL, Anchor::Middle, MUTED), [at]);
    }

    /// A line with a head at its last point.
    pub(crate) fn arrow(&mut self, mut points: Vec<Point>, pen: Pen) {
        let [.., before, tip] = points[..] else { return };
        let length = 4.0 + 2.0 * pen.width;
        points.retain(|&point| distance(point, tip) > length);
        points.push(towards(tip, before, 0.8 * length, 0.0));
        self.line(points, pen);
        let [a, b] = [0.45, -0.45].map(|side| towards(tip, before, length, side * length));
        self.add(Mark::Polygon(pen.colour, None), [tip, a, b]);
    }

    /// Puts `other` in with its top left corner at `at`, and grows to hold it.
    pub(crate) fn place(&mut self, other: Scene, at: Point) {
        self.width = self.width.max(at[0] + other.width);
        self.height = self.height.max(at[1] + other.height);
        for mut shape in other.shapes {
            shape.points.iter_mut().for_each(|point| *point = [0, 1].map(|k| point[k] + at[k]));
            self.shapes.push(shape);
        }
    }

    /// Widens the page to at least `width`, and keeps what is on it in the middle.
    pub(crate) fn widen(&mut self, width: f64) {
        let page = Scene::new(width, 0.0, self.description.clone());
        let old = std::mem::replace(self, page);
        let shift = (width - old.width).max(0.0) / 2.0;
        self.place(old, [shift, 0.0]);
    }

    pub(crate) fn titled(mut self, title: &str) -> Scene {
        let label = Label::words(title);
        self.widen(label.width(14.0) + 2.0 * MARGIN);
        let mut page = Scene::new(0.0, 0.0, format!("{}. {}", label.plain, self.description));
        page.text([self.width / 2.0, 18.0], label, 14.0, Anchor::Middle);
        page.place(self, [0.0, 26.0]);
        page
    }

    /// Adds a line of text at the foot.
    pub fn caption(&mut self, label: Label) {
        self.widen(label.width(TEXT) + 2.0 * MARGIN);
        self.text([self.width / 2.0, self.height + 4.0], label, TEXT, Anchor::Middle);
        self.height += LINE;
    }

    /// Adds a line to the legend at the foot: a sample of a line or of a fill, and what it means.
    pub(crate) fn legend(&mut self, entries: Vec<(Mark, Label)>) {
        const SAMPLE: f64 = 36.0;
        let widest = entries.iter().map(|entry| entry.1.width(TEXT)).fold(0.0, f64::max) + SAMPLE;
        self.widen(widest + 2.0 * MARGIN);
        let x = (self.width - widest) / 2.0;
        for (mark, label) in entries {
            let y = self.height + 4.0;
            let sample = match mark {
                Mark::Line(_) => vec![[x, y], [x + 26.0, y]],
                _ => corners([x + 8.0, y - 6.0], [18.0, 12.0]),
            };
            self.add(mark, sample);
            self.text([x + SAMPLE, y], label, TEXT, Anchor::Start);
            self.height += LINE;
        }
    }
}
