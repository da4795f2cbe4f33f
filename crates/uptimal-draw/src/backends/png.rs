//! PNG, rendered from the SVG with a built-in font, so that it is the same on every machine.

use crate::scene::Scene;
use resvg::{tiny_skia, usvg};
use uptimal::{Error, Result};

/// Pixels to a point: about 300 to the inch at the width of a page.
const SCALE: f64 = 3.0;
const MAX_PIXELS: f64 = 32e6;

impl Scene {
    pub fn png(&self) -> Result<Vec<u8>> {
        let failed =
            |cause: &dyn std::fmt::Display| Error::Invalid(format!("cannot make a PNG: {cause}"));
        let fonts = usvg::FontdbResolver::new(|| {
            let mut fonts = usvg::fontdb::Database::new();
            fonts.load_font_data(dejavu::sans::regular().to_vec());
            fonts
        });
        let resolvers = usvg::Resolvers { font: &fonts, ..usvg::Resolvers::default() };
        let tree = usvg::Tree::from_str(&self.svg(), &usvg::Options::default(), &resolvers)
            .map_err(|error| failed(&error))?;
        let [width, height] = [self.width, self.height].map(f64::ceil);
        let scale = SCALE.min((MAX_PIXELS / (width * height)).sqrt());
        let pixels = tiny_skia::Pixmap::new((width * scale) as u32, (height * scale) as u32);
        let mut pixels = pixels.ok_or_else(|| failed(&"the figure is empty"))?;
        resvg::render(
            &tree,
            tiny_skia::Transform::from_scale(scale as f32, scale as f32),
            &mut pixels.as_mut(),
        );
        pixels.encode_png().map_err(|error| failed(&error))
    }
}
