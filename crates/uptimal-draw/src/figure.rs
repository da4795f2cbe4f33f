//! A finished figure, and its formats.

use crate::scene::Scene;
use std::fmt;
use uptimal::Result;

/// A figure that has been laid out, and can be written in each format.
#[derive(Clone)]
pub struct Figure {
    pub(crate) scene: Scene,
    /// What a terminal shows, where that is better than the scene in dots.
    text: Option<String>,
}

impl Scene {
    /// A figure that a terminal shows in dots.
    pub fn into_figure(self) -> Figure {
        Figure { scene: self, text: None }
    }

    /// A figure that a terminal shows as `text`.
    pub fn with_text(self, text: String) -> Figure {
        Figure { scene: self, text: Some(text) }
    }
}

impl Figure {
    /// The same figure under a heading, if one is given: a `&str` or an `Option<&str>`.
    ///
    /// ```
    /// use uptimal::rulesets::nim;
    /// use uptimal_draw::{Figure, Marks};
    ///
    /// let figure = Figure::position(&nim([3u8, 1]), Marks::None)?.titled("Two heaps");
    /// assert!(figure.text().starts_with("Two heaps\nnim(3, 1)"));
    /// # Ok::<(), uptimal::Error>(())
    /// ```
    pub fn titled<'a>(self, title: impl Into<Option<&'a str>>) -> Figure {
        let Some(title) = title.into() else { return self };
        Figure {
            scene: self.scene.titled(title),
            text: self.text.map(|text| format!("{title}\n{text}")),
        }
    }

    /// An `svg` element, with no style sheet and no script.
    pub fn svg(&self) -> String {
        self.scene.svg()
    }

    /// The bytes of a PNG file, at three pixels to a point, or fewer where that would be over 32 million pixels.
    pub fn png(&self) -> Result<Vec<u8>> {
        self.scene.png()
    }

    /// A `tikzpicture`, which needs the packages `tikz`, `amssymb` and `amsmath`.
    pub fn tikz(&self) -> String {
        self.scene.tikz()
    }

    /// Lines for a terminal: a board in plain characters, and other figures in dots.
    pub fn text(&self) -> String {
        self.text.clone().unwrap_or_else(|| self.scene.terminal())
    }
}

impl fmt::Debug for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Figure").field(&self.scene.description).finish()
    }
}
