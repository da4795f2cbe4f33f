//! Users' text as LaTeX that only typesets it.

use uptimal_values::notation::literal::{SUBSCRIPTS, SUPERSCRIPTS};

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
            '\n' => escaped.push(c),
            _ => escaped.push(printable(c)),
        }
    }
    escaped
}

/// `text` for maths mode, in the font of `command`. MathJax knows none of the commands of text mode, so each special
/// character stands between the runs of text, as a formula.
pub fn escape_latex_in_maths(command: &str, text: &str) -> String {
    let formula = |c: char| match c {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => Some(format!("\\{c}")),
        '\\' => Some("{\\backslash}".into()),
        '^' => Some("{{}^\\wedge}".into()),
        '~' => Some("{\\sim}".into()),
        '"' if command != "texttt" => Some("\\texttt{\"}".into()),
        '|' | '<' | '>' => Some(format!("{{{c}}}")),
        _ => symbol(c).map(|formula| format!("{{{formula}}}")),
    };
    let mut escaped = String::with_capacity(text.len());
    for piece in text.split_inclusive(|c| formula(c).is_some()) {
        let special = piece.chars().next_back().and_then(formula);
        let mut run: String = piece.chars().map(printable).collect();
        if special.is_some() {
            run.pop();
        }
        if !run.is_empty() {
            escaped += &format!("\\{command}{{{run}}}");
        }
        escaped.extend(special);
    }
    escaped
}

/// pdfLaTeX stops at a control character, and at the invisible ones that editors leave behind.
fn printable(c: char) -> char {
    let is_invisible =
        matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}');
    if c.is_control() || c.is_whitespace() || is_invisible { ' ' } else { c }
}

/// The formula for a character that pdfLaTeX does not know.
fn symbol(c: char) -> Option<String> {
    const SIGNS: &str = "\
        ∗ast ⋆star □square →to ⧾boxplus ⧿boxminus ⧏lhd ⧐rhd ↑uparrow ↓downarrow \
        ⇑Uparrow ⇓Downarrow ≤le ≥ge ⩽le ⩾ge ≠ne ∥parallel ‖parallel ∣mid ⋅cdot ∅emptyset ∞infty ⊕oplus \
        αalpha βbeta γgamma δdelta εepsilon ζzeta ηeta θtheta ιiota κkappa λlambda μmu \
        νnu ξxi πpi ρrho σsigma τtau υupsilon φphi χchi ψpsi ωomega \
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
