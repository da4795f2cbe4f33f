//! SVG, with no style sheet and no script, so that a page with a strict policy can show it inline.

use super::{BASELINE, short};
use crate::label::Label;
use crate::paint::{Colour, Pen};
use crate::scene::{Anchor, Mark, Point, Scene, Shape};

impl Scene {
    pub(crate) fn svg(&self) -> String {
        let [width, height] = [self.width, self.height].map(f64::ceil);
        let shapes: String = self.shapes.iter().map(|shape| element(shape) + "\n").collect();
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" role=\"img\" aria-label=\"{}\" \
             font-family=\"DejaVu Sans, Verdana, sans-serif\" stroke-linecap=\"round\" \
             stroke-linejoin=\"round\">\n<rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n{shapes}</svg>\n",
            escape(&Label::words(&self.description).plain)
        )
    }
}

fn element(Shape { mark, points }: &Shape) -> String {
    let listed = || points.iter().map(|&point| pair(point)).collect::<Vec<_>>().join(" ");
    match mark {
        Mark::Line(pen) => {
            format!("<polyline points=\"{}\"{}/>", listed(), paint(None, Some(*pen)))
        }
        Mark::Polygon(fill, pen) => {
            format!("<polygon points=\"{}\"{}/>", listed(), paint(Some(*fill), *pen))
        }
        Mark::Discs(radius, fill, pen) => {
            let circle = |&[x, y]: &Point| {
                format!(
                    "<circle cx=\"{}\" cy=\"{}\" r=\"{}\"/>",
                    short(x),
                    short(y),
                    short(*radius)
                )
            };
            format!(
                "<g{}>{}</g>",
                paint(*fill, *pen),
                points.iter().map(circle).collect::<String>()
            )
        }
        Mark::Boxes(fill) => {
            let outline = |ends: &[Point]| {
                format!(
                    "M{}H{}V{}H{}z",
                    pair(ends[0]),
                    short(ends[1][0]),
                    short(ends[1][1]),
                    short(ends[0][0])
                )
            };
            format!(
                "<path d=\"{}\"{}/>",
                points.chunks(2).map(outline).collect::<String>(),
                paint(Some(*fill), None)
            )
        }
        Mark::Text(label, size, anchor, colour) => {
            let [x, y] = points[0];
            let anchor = match anchor {
                Anchor::Start => String::new(),
                Anchor::Middle => " text-anchor=\"middle\"".into(),
                Anchor::End => " text-anchor=\"end\"".into(),
                Anchor::Upwards => {
                    format!(" text-anchor=\"middle\" transform=\"rotate(-90 {})\"", pair([x, y]))
                }
            };
            // Not every viewer knows `dominant-baseline`, so the baseline is placed here.
            let (x, y, paint) = (short(x), short(y + BASELINE * size), paint(Some(*colour), None));
            format!(
                "<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\"{anchor}{paint}>{}</text>",
                escape(&label.plain)
            )
        }
    }
}

fn pair([x, y]: Point) -> String {
    format!("{},{}", short(x), short(y))
}

fn paint(fill: Option<Colour>, pen: Option<Pen>) -> String {
    let hex = |Colour([red, green, blue])| format!("#{red:02x}{green:02x}{blue:02x}");
    let stroke = |pen: Pen| {
        let dashes =
            pen.pattern().map(|pattern| format!(" stroke-dasharray=\"{}\"", pair(pattern)));
        format!(
            " stroke=\"{}\" stroke-width=\"{}\"{}",
            hex(pen.colour),
            short(pen.width),
            dashes.unwrap_or_default()
        )
    };
    format!(" fill=\"{}\"{}", fill.map_or("none".into(), hex), pen.map(stroke).unwrap_or_default())
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
