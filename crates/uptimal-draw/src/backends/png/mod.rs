//! PNG, drawn with a built-in font, so that it is the same on every machine.

mod encoding;
mod lettering;

use super::BASELINE;
use crate::paint::{Colour, Pen};
use crate::scene::{Anchor, Mark, Point, Scene, Shape};
use lettering::Font;
use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, StrokeDash,
    Transform,
};
use uptimal::{Error, Result};

/// Pixels to a point: about 300 to the inch at the width of a page.
const SCALE: f64 = 3.0;
const MAX_PIXELS: f64 = 32e6;

impl Scene {
    pub(crate) fn png(&self) -> Result<Vec<u8>> {
        let [width, height] = [self.width, self.height].map(f64::ceil);
        let scale = SCALE.min((MAX_PIXELS / (width * height)).sqrt());
        let mut pixels = Pixmap::new((width * scale) as u32, (height * scale) as u32)
            .ok_or_else(|| Error::Invalid("cannot make a PNG: the figure is empty".into()))?;
        pixels.fill(Color::WHITE);
        let to_pixels = Transform::from_scale(scale as f32, scale as f32);
        let mut canvas = Canvas { pixels, to_pixels, font: Font::built_in() };
        self.shapes.iter().for_each(|shape| canvas.draw(shape));
        Ok(encoding::file(&canvas.pixels))
    }
}

struct Canvas {
    pixels: Pixmap,
    to_pixels: Transform,
    font: Font,
}

impl Canvas {
    fn draw(&mut self, Shape { mark, points }: &Shape) {
        match mark {
            Mark::Line(pen) => self.paint(through(points).finish(), None, Some(*pen)),
            Mark::Polygon(fill, pen) => {
                let mut path = through(points);
                path.close();
                self.paint(path.finish(), Some(*fill), *pen);
            }
            Mark::Discs(radius, fill, pen) => {
                for &[x, y] in points {
                    let disc = PathBuilder::from_circle(x as f32, y as f32, *radius as f32);
                    self.paint(disc, *fill, *pen);
                }
            }
            Mark::Boxes(fill) => {
                // Boxes that touch are filled as one path, or a seam would show between them.
                let mut path = PathBuilder::new();
                for ends in points.chunks_exact(2) {
                    let ([left, top], [right, bottom]) = (ends[0], ends[1]);
                    trace(&mut path, &[ends[0], [right, top], ends[1], [left, bottom]]);
                    path.close();
                }
                self.paint(path.finish(), Some(*fill), None);
            }
            Mark::Text(label, size, anchor, colour) => {
                let letters = self.letters(&label.plain, points[0], *size, *anchor);
                self.paint(letters, Some(*colour), None);
            }
        }
    }

    fn letters(&self, text: &str, [x, y]: Point, size: f64, anchor: Anchor) -> Option<Path> {
        let (outline, width) = self.font.set(text, size as f32)?;
        let (share_before, degrees) = match anchor {
            Anchor::Start => (0.0, 0.0),
            Anchor::Middle => (0.5, 0.0),
            Anchor::End => (1.0, 0.0),
            Anchor::Upwards => (0.5, -90.0),
        };
        outline.transform(
            Transform::from_translate(-share_before * width, (BASELINE * size) as f32)
                .post_rotate(degrees)
                .post_translate(x as f32, y as f32),
        )
    }

    /// A shape with no extent, such as a line of one point, has no path.
    fn paint(&mut self, path: Option<Path>, fill: Option<Colour>, pen: Option<Pen>) {
        let Some(path) = path else { return };
        if let Some(colour) = fill {
            self.pixels.fill_path(&path, &solid(colour), FillRule::Winding, self.to_pixels, None);
        }
        if let Some(pen) = pen {
            self.pixels.stroke_path(&path, &solid(pen.colour), &stroke(pen), self.to_pixels, None);
        }
    }
}

fn through(points: &[Point]) -> PathBuilder {
    let mut path = PathBuilder::new();
    trace(&mut path, points);
    path
}

fn trace(path: &mut PathBuilder, points: &[Point]) {
    let [[x, y], rest @ ..] = points else { return };
    path.move_to(*x as f32, *y as f32);
    rest.iter().for_each(|&[x, y]| path.line_to(x as f32, y as f32));
}

fn solid(Colour([red, green, blue]): Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    paint
}

fn stroke(pen: Pen) -> Stroke {
    let dash = |[dash, gap]: [f64; 2]| StrokeDash::new(vec![dash as f32, gap as f32], 0.0);
    Stroke {
        width: pen.width as f32,
        line_cap: LineCap::Round,
        line_join: LineJoin::Round,
        dash: pen.pattern().and_then(dash),
        ..Stroke::default()
    }
}
