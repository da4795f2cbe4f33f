//! Text in a figure.

use crate::latex::escape_latex;
use uptimal::{Dyadic, Game, Style};

/// Text that is ready both for a screen and for LaTeX.
#[derive(Clone, Debug, Default)]
pub struct Label {
    pub(crate) plain: String,
    /// In text mode.
    pub(crate) latex: String,
}

impl Label {
    /// Text that stays text in every format.
    pub fn words(text: &str) -> Label {
        let plain: String = text.chars().map(|c| if is_printable(c) { c } else { ' ' }).collect();
        Label { latex: escape_latex(&plain), plain }
    }

    pub fn formula(plain: &str, latex: &str) -> Label {
        Label { latex: format!("${latex}$"), ..Label::words(plain) }
    }

    pub(crate) fn number(number: &Dyadic) -> Label {
        let latex = Game::from(number.clone()).styled(Style::Latex).shortened(400);
        Label::formula(&number.to_string().replace('-', "−"), &latex)
    }

    pub fn then(self, other: &Label) -> Label {
        Label { plain: self.plain + &other.plain, latex: self.latex + &other.latex }
    }

    /// A little more than its width in DejaVu Sans, which is wider than the fonts that stand in for it.
    pub(crate) fn width(&self, size: f64) -> f64 {
        let width = |c: char| match c {
            ' ' | ',' | '.' | ':' | ';' | '|' | 'i' | 'j' | 'l' | '\'' => 0.34,
            '(' | ')' | '[' | ']' | '/' | '-' | 'f' | 'r' | 't' | '"' => 0.42,
            'm' | 'M' | 'W' => 0.98,
            '0'..='9' | 'a'..='v' | 'x'..='z' | '{' | '}' | '*' | '_' => 0.64,
            _ => 0.85,
        };
        size * self.plain.chars().map(width).sum::<f64>()
    }
}

/// XML has no way to write the others.
fn is_printable(c: char) -> bool {
    !c.is_control() && !matches!(c, '\u{fffe}' | '\u{ffff}')
}
