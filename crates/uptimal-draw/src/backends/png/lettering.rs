//! A line of text as outlines in DejaVu Sans.
//!
//! Each character is one glyph, and neighbours are kerned. That is all that formulas and alphabets with separate
//! letters need. Joining letters, as Arabic does, would take a shaping engine.

use tiny_skia::{Path, PathBuilder, Transform};
use ttf_parser::{Face, GlyphId, OutlineBuilder};
use unicode_bidi::ParagraphBidiInfo;

/// The empty box that stands for a character that the font lacks.
const MISSING: GlyphId = GlyphId(0);

pub struct Font(Face<'static>);

impl Font {
    pub fn built_in() -> Font {
        Font(Face::parse(dejavu::sans::regular(), 0).expect("the built-in font is well formed"))
    }

    /// The outline of `text`, with the left end of its baseline at the origin, and its width. A blank text has none.
    pub fn set(&self, text: &str, size: f32) -> Option<(Path, f32)> {
        let mut outline = Outline { path: PathBuilder::new(), left: 0.0 };
        let mut previous = None;
        for character in left_to_right(&with_single_spaces(text)) {
            let glyph = self.0.glyph_index(character).unwrap_or(MISSING);
            let kerning = previous.replace(glyph).and_then(|before| self.kerning(before, glyph));
            outline.left += f32::from(kerning.unwrap_or(0));
            self.0.outline_glyph(glyph, &mut outline);
            outline.left += f32::from(self.0.glyph_hor_advance(glyph).unwrap_or(0));
        }
        // In a font y grows upwards.
        let scale = size / f32::from(self.0.units_per_em());
        let path = outline.path.finish()?.transform(Transform::from_scale(scale, -scale))?;
        Some((path, outline.left * scale))
    }

    fn kerning(&self, left: GlyphId, right: GlyphId) -> Option<i16> {
        let tables = self.0.tables().kern?.subtables.into_iter();
        tables.filter(|table| table.horizontal).find_map(|table| table.glyphs_kerning(left, right))
    }
}

/// Spaces as a viewer of SVG shows them, so that the two formats look alike.
fn with_single_spaces(text: &str) -> String {
    text.split_ascii_whitespace().collect::<Vec<_>>().join(" ")
}

/// The characters as they lie on the page: a run in a script such as Hebrew is reversed, and its brackets mirrored.
fn left_to_right(text: &str) -> Vec<char> {
    let paragraph = ParagraphBidiInfo::new(text, Some(unicode_bidi::Level::ltr()));
    if !paragraph.has_rtl() {
        return text.chars().collect();
    }
    let mirrored = |character| match "()[]{}<>".find(character) {
        Some(place) => char::from(b")(][}{><"[place]),
        None => character,
    };
    let (levels, runs) = paragraph.visual_runs(0..text.len());
    let mut characters = Vec::new();
    for run in runs {
        match levels[run.start].is_rtl() {
            true => characters.extend(text[run].chars().rev().map(mirrored)),
            false => characters.extend(text[run].chars()),
        }
    }
    characters
}

/// Glyphs side by side, in the font's units.
struct Outline {
    path: PathBuilder,
    /// Where the next glyph starts.
    left: f32,
}

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.left + x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.left + x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.quad_to(self.left + x1, y1, self.left + x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.path.cubic_to(self.left + x1, y1, self.left + x2, y2, self.left + x, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
