//! Text in a figure.

use uptimal::internal::literal::{SUBSCRIPTS, SUPERSCRIPTS};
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

/// `text` as LaTeX that typesets it, in text mode, as it stands.
pub fn escape_latex(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '#' | '$' | '%' | '&' | '_' | '{' | '}' => escaped.extend(['\\', c]),
            '\\' => escaped += "\\textbackslash{}",
            '^' => escaped += "\\textasciicircum{}",
            '~' => escaped += "\\textasciitilde{}",
            '"' => escaped += "\\texttt{\"}",
            '|' => escaped += "\\textbar{}",
            '<' => escaped += "\\textless{}",
            '>' => escaped += "\\textgreater{}",
            // After the `\\` that ends a row, these would be read as its options.
            '[' | '*' => escaped.extend(['{', c, '}']),
            _ if let Some(formula) = symbol(c) => escaped += &format!("\\ensuremath{{{formula}}}"),
            _ => escaped.push(c),
        }
    }
    escaped
}

/// The formula for a character that pdfLaTeX does not know.
fn symbol(c: char) -> Option<String> {
    const SIGNS: &str = "∗ast ↑uparrow ↓downarrow ⇑Uparrow ⇓Downarrow ≤le ≥ge ⩽le ⩾ge ≠ne ∥parallel ‖parallel ∣mid ⋅cdot ∅emptyset ∞infty ⊕oplus \
        αalpha βbeta γgamma δdelta εepsilon ζzeta ηeta θtheta ιiota κkappa λlambda μmu νnu ξxi πpi ρrho σsigma τtau υupsilon φphi χchi ψpsi ωomega \
        ΓGamma ΔDelta ΘTheta ΛLambda ΞXi ΠPi ΣSigma ΦPhi ΨPsi ΩOmega";
    if c.is_ascii() {
        return None;
    }
    let small = |digits: &str, mark: char| {
        digits.chars().position(|digit| digit == c).map(|digit| format!("{{}}{mark}{digit}"))
    };
    let named = SIGNS
        .split_whitespace()
        .find_map(|sign| sign.strip_prefix(c))
        .map(|name| format!("\\{name}"));
    named
        .or_else(|| small(SUPERSCRIPTS, '^'))
        .or_else(|| small(SUBSCRIPTS, '_'))
        .or_else(|| (c == '−').then(|| "-".into()))
}
