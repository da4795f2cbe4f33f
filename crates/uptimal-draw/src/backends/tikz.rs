//! A `tikzpicture`, to `\input` into a paper that loads `tikz` and `amssymb`.

use super::short;
use crate::paint::{Colour, Pen};
use crate::scene::{Anchor, Mark, Point, Scene, Shape};
use std::collections::BTreeMap;

/// Points of TeX to a point of the scene, so that the usual figure fits the width of a page.
const SCALE: f64 = 0.7;
/// The text width of LaTeX's article class is 345 points. A wider figure is scaled down to it.
const MAX_WIDTH: f64 = 344.9;
/// TeX cannot count much further than 16,000 points.
const MAX_HEIGHT: f64 = 15_000.0;
/// The sizes in which TeX has its fonts. Smaller text is scaled from the first.
const FONTS: [f64; 8] = [5.0, 6.0, 7.0, 8.0, 9.0, 10.0, 12.0, 14.4];

impl Scene {
    pub(crate) fn tikz(&self) -> String {
        let scale = SCALE.min(MAX_WIDTH / self.width).min(MAX_HEIGHT / self.height);
        // TeX rounds a unit to 1/65536 of a point, and must not round it up.
        let scale = (scale * 1e4 + 1e-6).floor() / 1e4;
        let mut writer = Writer { scale, colours: BTreeMap::new() };
        let body: String = self.shapes.iter().map(|shape| writer.command(shape)).collect();
        let define = |(Colour([red, green, blue]), name): (&Colour, &String)| {
            format!("\\definecolor{{{name}}}{{RGB}}{{{red},{green},{blue}}}\n")
        };
        format!(
            "\\begin{{tikzpicture}}[x={scale}pt, y=-{scale}pt, line cap=round, line join=round, inner sep=0pt]\n\
             % Needs \\usepackage{{tikz,amssymb,amsmath}}.\n\
             {}\\useasboundingbox (0,0) rectangle {};\n{body}\\end{{tikzpicture}}\n",
            writer.colours.iter().map(define).collect::<String>(),
            pair([self.width, self.height])
        )
    }
}

struct Writer {
    scale: f64,
    colours: BTreeMap<Colour, String>,
}

impl Writer {
    fn colour(&mut self, colour: Colour) -> String {
        let count = self.colours.len();
        self.colours.entry(colour).or_insert_with(|| format!("uptimal{count}")).clone()
    }

    fn path(&mut self, fill: Option<Colour>, pen: Option<Pen>, outline: &str) -> String {
        let mut options = Vec::from_iter(fill.map(|fill| format!("fill={}", self.colour(fill))));
        if let Some(pen) = pen {
            options.push(format!(
                "draw={}, line width={}pt",
                self.colour(pen.colour),
                short(pen.width * self.scale)
            ));
            let lengths =
                pen.pattern().map(|pattern| pattern.map(|length| short(length * self.scale)));
            options.extend(lengths.map(|[on, off]| format!("dash pattern=on {on}pt off {off}pt")));
        }
        format!("\\path[{}] {outline};\n", options.join(", "))
    }

    fn command(&mut self, Shape { mark, points }: &Shape) -> String {
        let joined = || points.iter().map(|&point| pair(point)).collect::<Vec<_>>().join("\n  -- ");
        match mark {
            Mark::Line(pen) => self.path(None, Some(*pen), &joined()),
            Mark::Polygon(fill, pen) => self.path(Some(*fill), *pen, &(joined() + " -- cycle")),
            Mark::Discs(radius, fill, pen) => {
                let radius = short(radius * self.scale);
                points
                    .iter()
                    .map(|&point| {
                        self.path(
                            *fill,
                            *pen,
                            &format!("{} circle[radius={radius}pt]", pair(point)),
                        )
                    })
                    .collect()
            }
            Mark::Boxes(fill) => points
                .chunks(2)
                .map(|ends| {
                    self.path(
                        Some(*fill),
                        None,
                        &format!("{} rectangle {}", pair(ends[0]), pair(ends[1])),
                    )
                })
                .collect(),
            Mark::Text(label, size, anchor, colour) => {
                let anchor = match anchor {
                    Anchor::Start => "anchor=mid west",
                    Anchor::Middle => "anchor=mid",
                    Anchor::End => "anchor=mid east",
                    Anchor::Upwards => "anchor=mid, rotate=90",
                };
                // TeX's fonts are narrow, so they can be a little larger.
                let (wanted, colour) = (size * self.scale * 1.1, self.colour(*colour));
                let size =
                    FONTS.into_iter().rfind(|&size| size <= wanted + 0.35).unwrap_or(FONTS[0]);
                let anchor = match wanted < FONTS[0] {
                    true => format!("{anchor}, scale={}", short(wanted / FONTS[0])),
                    false => anchor.into(),
                };
                format!(
                    "\\node[{anchor}, text={colour}, font=\\fontsize{{{size}}}{{{size}}}\\selectfont] at {} {{{}}};\n",
                    pair(points[0]),
                    label.latex
                )
            }
        }
    }
}

fn pair([x, y]: Point) -> String {
    format!("({},{})", short(x), short(y))
}
