//! A form as it was given, as a label. A name is never cut off: it is whole, or it is left out.

use crate::label::Label;
use uptimal::Form;

/// The most bytes in a name.
const NAME_LENGTH: usize = 400;

impl Label {
    /// `form` as it was given, with its braces and values as mathematics, unless that is far too long for a figure.
    pub(crate) fn name(form: &Form) -> Option<Label> {
        if form.as_canonical().is_some() {
            return Some(Label::value(form));
        }
        let text = Some(form.abridged(NAME_LENGTH + 8)).filter(|text| text.len() <= NAME_LENGTH)?;
        let terms = terms(&text).into_iter().map(|term| match term {
            " + " => Label::formula(" + ", "{}+{}"),
            " - " => Label::formula(" − ", "{}-{}"),
            _ => formula(term).unwrap_or_else(|| Label::words(term)),
        });
        // A call of a ruleset stays plain words, so that it can be wrapped.
        Some(match form.parts().iter().all(|part| part.picture().is_some()) {
            true => Label::words(&text),
            false => terms.fold(Label::default(), |name, term| name.then(&term)),
        })
    }

    /// The same within `width` at this `size`, or else nothing.
    pub(crate) fn name_within(form: &Form, width: f64, size: f64) -> Option<Label> {
        Label::name(form).filter(|name| name.width(size) <= width)
    }

    /// The name of the ruleset of `part`, or of its negative, for when the picture has to say the rest.
    pub(crate) fn ruleset(part: &Form) -> Option<Label> {
        part.abridged(60).split_once('(').map(|(head, _)| Label::words(head))
    }
}

/// The terms of a sum and the signs between them.
fn terms(text: &str) -> Vec<&str> {
    let (mut terms, mut start, mut depth, mut is_quoted) = (Vec::new(), 0, 0, false);
    for (place, c) in text.char_indices() {
        match c {
            '"' => is_quoted = !is_quoted,
            _ if is_quoted => {}
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth -= 1,
            ' ' if depth == 0
                && place >= start
                && matches!(text.get(place..place + 3), Some(" + " | " - ")) =>
            {
                terms.extend([&text[start..place], &text[place..place + 3]]);
                start = place + 3;
            }
            _ => {}
        }
    }
    terms.push(&text[start..]);
    terms
}

/// `text` as mathematics, if it is made only of braces, operators and values.
fn formula(text: &str) -> Option<Label> {
    let is_sign = |c: char| "{}|,(): ".contains(c);
    let (mut plain, mut latex) = (String::new(), String::new());
    for piece in text.split_inclusive(is_sign) {
        let (atom, sign) = piece.split_at(piece.trim_end_matches(is_sign).len());
        let atom = match atom {
            "" | "+" => Label::formula(atom, atom),
            "-" => Label::formula("−", "-"),
            "+-" => Label::formula("±", "\\pm "),
            _ => Label::value(
                &atom.parse::<Form>().ok().filter(|form| form.as_canonical().is_some())?,
            ),
        };
        plain += &(atom.plain + sign);
        latex += atom.latex.strip_prefix('$')?.strip_suffix('$')?;
        latex += match sign {
            "{" => "\\{",
            "}" => "\\}",
            "|" => " \\mid ",
            other => other,
        };
    }
    Some(Label::formula(&plain, &latex))
}
