//! Text in a figure.

use crate::latex::escape_latex;
use uptimal::{Dyadic, Form, Game, Style};

/// The length at which a value is shortened. Its LaTeX may be ten times as long.
pub const LABEL_LENGTH: usize = 60;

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

    /// Mathematics, as a screen shows it and in the maths mode of LaTeX.
    pub fn formula(plain: &str, latex: &str) -> Label {
        Label { latex: format!("${latex}$"), ..Label::words(plain) }
    }

    pub(crate) fn number(number: &Dyadic) -> Label {
        let latex = Game::from(number.clone()).styled(Style::Latex).shortened(400);
        Label::formula(&number.to_string().replace('-', "−"), &latex)
    }

    pub(crate) fn fraction(number: &uptimal::scoring::Rational) -> Label {
        let (top, bottom) = (number.numerator(), number.denominator());
        let Some(dyadic) = Dyadic::from_fraction(top, bottom) else {
            let (text, digits) = (number.to_string(), top.to_string());
            let (sign, digits) = digits.split_at(usize::from(text.starts_with('-')));
            return Label::formula(
                &text.replace('-', "−"),
                &format!("{sign}\\frac{{{digits}}}{{{bottom}}}"),
            );
        };
        Label::number(&dyadic)
    }

    /// The value of `form`.
    pub fn value(form: &Form) -> Label {
        let Some(game) = form.short_value() else { return Label::loopy_value(form) };
        if form.as_canonical().and_then(Game::as_number).is_some() {
            let [plain, latex] = [Style::Text, Style::Latex].map(|style| game.styled(style));
            return Label::formula(&plain.to_string().replace('-', "−"), &latex.to_string());
        }
        let fitted = |style| {
            let printed = game.styled(style);
            printed.within(LABEL_LENGTH).unwrap_or_else(|| printed.shortened(LABEL_LENGTH / 3))
        };
        match game.styled(Style::Latex).within(10 * LABEL_LENGTH) {
            Some(latex) => Label::formula(&fitted(Style::Unicode), &latex),
            None => Label::words(&fitted(Style::Text)),
        }
    }

    fn loopy_value(form: &Form) -> Label {
        match [Style::Unicode, Style::Latex].map(|style| form.styled_loopy_text(style)) {
            [Ok(plain), Ok(latex)] => Label::formula(&plain, &latex),
            _ => Label::words("no value found"),
        }
    }

    pub(crate) fn then(self, other: &Label) -> Label {
        Label { plain: self.plain + &other.plain, latex: self.latex + &other.latex }
    }

    /// The label in lines of at most `width`. Mathematics is not broken.
    pub(crate) fn wrapped(self, width: f64, size: f64) -> Vec<Label> {
        if self.width(size) <= width || self.latex != escape_latex(&self.plain) {
            return vec![self];
        }
        let mut lines = vec![String::new()];
        // A board is broken between its rows, and a word only if it is longer than a line.
        for word in self.plain.split_inclusive([' ', '|']) {
            let is_long = plain_width(word.trim_end()) * size > width;
            for piece in word.split_inclusive(|_| is_long) {
                match lines.last_mut() {
                    Some(line)
                        if (plain_width(line) + plain_width(piece.trim_end())) * size <= width =>
                    {
                        *line += piece
                    }
                    _ => lines.push(piece.into()),
                }
            }
        }
        lines.iter().map(|line| Label::words(line.trim_end())).collect()
    }

    /// `pieces` with spaces between them, in lines of at most `width`.
    pub(crate) fn in_lines(pieces: Vec<Label>, width: f64, size: f64) -> Vec<Label> {
        let mut lines: Vec<Label> = Vec::new();
        for piece in pieces.into_iter().flat_map(|piece| piece.wrapped(width, size)) {
            let joined =
                lines.last().map(|line| line.clone().then(&Label::words(" ")).then(&piece));
            match joined.filter(|joined| joined.width(size) <= width) {
                Some(joined) => *lines.last_mut().expect("there was a line to join") = joined,
                None => lines.push(piece),
            }
        }
        lines
    }

    /// A little more than its width in DejaVu Sans, which is wider than the fonts that stand in for it, and than TeX's
    /// but for the space that TeX puts around a bar.
    pub(crate) fn width(&self, size: f64) -> f64 {
        size * (plain_width(&self.plain) + 0.5 * self.latex.matches("\\mid").count() as f64)
    }
}

/// The width of `text` at size 1.
fn plain_width(text: &str) -> f64 {
    let width = |c: char| match c {
        ' ' | ',' | '.' | ':' | ';' | '|' | 'i' | 'j' | 'l' | '\'' => 0.34,
        '(' | ')' | '[' | ']' | '/' | '-' | 'f' | 'r' | 't' | '"' => 0.42,
        'm' | 'M' | 'W' => 0.98,
        '0'..='9' | 'a'..='v' | 'x'..='z' | '{' | '}' | '*' | '_' => 0.64,
        _ => 0.85,
    };
    text.chars().map(width).sum()
}

/// XML has no way to write the others.
fn is_printable(c: char) -> bool {
    !c.is_control() && !matches!(c, '\u{fffe}' | '\u{ffff}')
}
