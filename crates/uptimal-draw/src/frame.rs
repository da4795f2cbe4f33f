//! Two labelled axes around a plot.

use crate::label::Label;
use crate::palette::{INK, RULE};
use crate::scene::{Anchor, MARGIN, Point, SMALL, Scene, TEXT};
use uptimal::{Error, Result};

pub struct Axis {
    /// The values at the left or the bottom, and at the other end.
    pub ends: [f64; 2],
    pub title: Label,
    /// Earlier ones are kept where there is no room for all.
    pub ticks: Vec<(f64, Label)>,
}

/// The least and the greatest of `values`, if they can be placed on a page.
pub fn span(values: impl Iterator<Item = f64>) -> Result<[f64; 2]> {
    let [low, high] =
        values.fold([f64::MAX, f64::MIN], |[low, high], value| [low.min(value), high.max(value)]);
    if low.abs().max(high.abs()) > 1e15 {
        return Err(Error::TooLarge(
            "a coordinate is too large to draw: the limit is 10^15".into(),
        ));
    }
    Ok([low, high])
}

impl Axis {
    /// An axis with round ticks that holds the values from `low` to `high`.
    pub fn round([low, high]: [f64; 2], are_whole: bool, title: &str) -> Axis {
        let length =
            if high - low > 1e-9 * high.abs().max(1e-9) { high - low } else { high.abs().max(1.0) };
        let least = if are_whole { (length / 8.0).max(1.0) } else { length / 8.0 };
        let unit = 10f64.powf(least.log10().floor());
        let step = unit
            * [1.0, 2.0, 5.0].into_iter().find(|factor| factor * unit >= least).unwrap_or(10.0);
        let ends = [low - 0.03 * length, high + 0.03 * length];
        let places = (-step.log10().floor()).max(0.0) as usize;
        let tick = |count: i64| {
            let digits = format!("{:.places$}", count as f64 * step);
            (count as f64 * step, Label::formula(&digits.replace('-', "−"), &digits))
        };
        let ticks =
            ((ends[0] / step).ceil() as i64..=(ends[1] / step).floor() as i64).map(tick).collect();
        Axis { ends, title: Label::words(title), ticks }
    }

    fn share(&self, value: f64) -> f64 {
        (value - self.ends[0]) / (self.ends[1] - self.ends[0])
    }

    /// The ticks that fit, each with its distance along an axis of this `length`.
    fn spaced(&self, length: f64, room: impl Fn(&Label) -> f64) -> Vec<(f64, Label)> {
        let mut kept: Vec<(f64, Label)> = Vec::new();
        for (value, label) in &self.ticks {
            let at = self.share(*value) * length;
            if kept
                .iter()
                .all(|(other, text)| (at - other).abs() > (room(label) + room(text)) / 2.0)
            {
                kept.push((at, label.clone()));
            }
        }
        kept
    }
}

pub struct Frame {
    axes: [Axis; 2],
    /// The bottom left corner.
    origin: Point,
    size: Point,
}

impl Frame {
    pub fn new(axes: [Axis; 2], size: Point, description: String) -> (Frame, Scene) {
        let [across, up] = &axes;
        let widest =
            |axis: &Axis| axis.ticks.iter().map(|tick| tick.1.width(SMALL)).fold(0.0, f64::max);
        let [left, bottom] = [widest(up) + 38.0, MARGIN + size[1]];
        let [right, top] = [left + size[0], MARGIN];
        let mut scene =
            Scene::new(right + MARGIN.max(widest(across) / 2.0), bottom + 50.0, description);
        let grid = RULE.pen(0.5);
        for (at, label) in across.spaced(size[0], |label| label.width(SMALL) + 6.0) {
            scene.line([[left + at, top], [left + at, bottom]], grid);
            scene.line([[left + at, bottom], [left + at, bottom + 4.0]], INK.pen(0.8));
            scene.text([left + at, bottom + 15.0], label, SMALL, Anchor::Middle);
        }
        for (at, label) in up.spaced(size[1], |_| 14.5) {
            scene.line([[left, bottom - at], [right, bottom - at]], grid);
            scene.line([[left - 4.0, bottom - at], [left, bottom - at]], INK.pen(0.8));
            scene.text([left - 9.0, bottom - at], label, SMALL, Anchor::End);
        }
        scene.line([[left, top], [left, bottom], [right, bottom]], INK.pen(0.8));
        scene.text(
            [left + size[0] / 2.0, bottom + 33.0],
            across.title.clone(),
            TEXT,
            Anchor::Middle,
        );
        scene.text([MARGIN, top + size[1] / 2.0], up.title.clone(), TEXT, Anchor::Upwards);
        (Frame { axes, origin: [left, bottom], size }, scene)
    }

    /// Where a pair of values lies on the page.
    pub fn at(&self, [x, y]: Point) -> Point {
        [
            self.origin[0] + self.axes[0].share(x) * self.size[0],
            self.origin[1] - self.axes[1].share(y) * self.size[1],
        ]
    }
}
