//! The scene model: shapes on a page, in points, with y growing downwards.

use crate::label::Label;
use crate::paint::{Colour, Pen};
use crate::palette::{INK, MUTED};

pub type Point = [f64; 2];

pub const TEXT: f64 = 12.0;
pub const SMALL: f64 = 10.0;
pub const MARGIN: f64 = 12.0;
const LINE: f64 = 19.0;
/// The widest that a figure can be and still fit a paper's text width at its usual scale.
pub const TEXT_WIDTH: f64 = 490.0;
/// The room for a sample in a legend.
pub const SAMPLE: f64 = 36.0;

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
    let [x, y] = [a[0] - b[0], a[1] - b[1]];
    (x * x + y * y).sqrt()
}

/// The top left and the bottom right corner of the box around `points`.
pub fn bounds(points: impl Iterator<Item = Point>) -> [Point; 2] {
    let wider = |[a, b]: [Point; 2], [c, d]: [Point; 2]| {
        [[a[0].min(c[0]), a[1].min(c[1])], [b[0].max(d[0]), b[1].max(d[1])]]
    };
    points.map(|point| [point; 2]).reduce(wider).unwrap_or_default()
}

/// The point between `from` and `to` that is nearest to `point`.
pub fn nearest_on(from: Point, to: Point, point: Point) -> Point {
    let [x, y] = [to[0] - from[0], to[1] - from[1]];
    let share = ((point[0] - from[0]) * x + (point[1] - from[1]) * y) / (x * x + y * y).max(1e-18);
    let share = share.clamp(0.0, 1.0);
    [from[0] + share * x, from[1] + share * y]
}

/// The point that is `along` from `from` towards `to`, and `aside` to the left of that line.
pub fn towards(from: Point, to: Point, along: f64, aside: f64) -> Point {
    let length = distance(from, to).max(1e-9);
    let [x, y] = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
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

    /// A page that just holds `label`.
    pub(crate) fn of_text(label: Label, size: f64) -> Scene {
        let mut scene = Scene::new(label.width(size) + 4.0, size + 8.0, "");
        scene.text([scene.width / 2.0, scene.height / 2.0], label, size, Anchor::Middle);
        scene
    }

    /// `scenes` side by side. Each has this `share` of its spare height above it.
    pub(crate) fn row(scenes: Vec<Scene>, share: f64) -> Scene {
        let mut row =
            Scene::new(0.0, scenes.iter().map(|scene| scene.height).fold(0.0, f64::max), "");
        for scene in scenes {
            let corner = [row.width, share * (row.height - scene.height)];
            row.place(scene, corner);
        }
        row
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

    /// Puts `other` in the middle at the foot.
    pub(crate) fn stack(&mut self, other: Scene) {
        self.widen(other.width);
        let corner = [(self.width - other.width) / 2.0, self.height];
        self.place(other, corner);
    }

    /// The same page at a smaller scale. Lines and letters shrink less, so that they still show.
    pub(crate) fn shrunk(mut self, factor: f64) -> Scene {
        let gently = factor.sqrt();
        for Shape { mark, points } in &mut self.shapes {
            points.iter_mut().for_each(|point| *point = point.map(|length| factor * length));
            if let Mark::Discs(radius, ..) = mark {
                *radius *= factor;
            }
            match mark {
                Mark::Line(pen) | Mark::Polygon(_, Some(pen)) | Mark::Discs(_, _, Some(pen)) => {
                    pen.width *= gently
                }
                Mark::Text(_, size, ..) => *size = (*size * gently).round(),
                _ => {}
            }
        }
        Scene { width: factor * self.width, height: factor * self.height, ..self }
    }

    /// The same shapes on a page that leaves only this `margin` around them. All texts are taken to be centred.
    pub(crate) fn cropped(self, margin: f64) -> Scene {
        let reach = |Shape { mark, points }: &Shape| {
            let half = match mark {
                Mark::Discs(radius, ..) => [*radius; 2],
                Mark::Text(label, size, ..) => [label.width(*size) / 2.0, size / 2.0],
                _ => [0.0; 2],
            };
            let [low, high] = bounds(points.iter().copied());
            [[0, 1].map(|k| low[k] - half[k] - margin), [0, 1].map(|k| high[k] + half[k] + margin)]
        };
        let [low, high] = bounds(self.shapes.iter().flat_map(reach));
        let mut page = Scene::new(0.0, 0.0, self.description.clone());
        page.place(self, low.map(|length| -length));
        Scene { width: high[0] - low[0], height: high[1] - low[1], ..page }
    }

    /// Widens the page to at least `width`, and keeps what is on it in the middle.
    pub(crate) fn widen(&mut self, width: f64) {
        let page = Scene::new(width, 0.0, self.description.clone());
        let old = std::mem::replace(self, page);
        let shift = (width - old.width).max(0.0) / 2.0;
        self.place(old, [shift, 0.0]);
    }

    pub(crate) fn titled(self, title: &str) -> Scene {
        let label = Label::words(title);
        let mut page = Scene::new(0.0, 7.0, format!("{}. {}", label.plain, self.description));
        label
            .wrapped(self.room_for_text(), 14.0)
            .into_iter()
            .for_each(|line| page.stack(Scene::of_text(line, 14.0)));
        page.widen(page.width + 2.0 * MARGIN);
        page.stack(self);
        page
    }

    /// How long a line of text may be before it is wrapped.
    fn room_for_text(&self) -> f64 {
        self.width.max(TEXT_WIDTH) - 2.0 * MARGIN
    }

    /// Adds text at the foot.
    pub fn caption(&mut self, label: Label) {
        for line in label.wrapped(self.room_for_text(), TEXT) {
            self.widen(line.width(TEXT) + 2.0 * MARGIN);
            self.text([self.width / 2.0, self.height + 4.0], line, TEXT, Anchor::Middle);
            self.height += LINE;
        }
    }

    /// Adds a legend at the foot. Each entry is a sample of a line or of a fill, and what it means, in pieces that
    /// share a line as far as they fit.
    pub(crate) fn legend(&mut self, entries: Vec<(Mark, Vec<Label>)>) {
        let room = self.room_for_text() - SAMPLE;
        let entries: Vec<_> = entries
            .into_iter()
            .map(|(mark, pieces)| (mark, Label::in_lines(pieces, room, TEXT)))
            .collect();
        let lines = entries.iter().flat_map(|entry| &entry.1);
        let widest = lines.map(|line| line.width(TEXT)).fold(0.0, f64::max) + SAMPLE;
        self.widen(widest + 2.0 * MARGIN);
        let x = (self.width - widest) / 2.0;
        for (mark, lines) in entries {
            let y = self.height + 4.0;
            let sample = match mark {
                Mark::Line(_) => vec![[x, y], [x + 26.0, y]],
                _ => corners([x + 8.0, y - 6.0], [18.0, 12.0]),
            };
            self.add(mark, sample);
            for line in lines {
                self.text([x + SAMPLE, self.height + 4.0], line, TEXT, Anchor::Start);
                self.height += LINE;
            }
        }
    }
}
