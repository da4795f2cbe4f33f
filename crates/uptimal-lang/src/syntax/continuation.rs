//! Whether a statement goes on in the next line, though no bracket is open.
//!
//! It goes on only where one of the two lines could not be a statement by itself. So `*`, `^` and `^<2>` end a line as
//! games, and a line that starts with `-` or `*` is a new statement.

use super::cursor::{Cursor, KEYWORDS, is_space};
use uptimal_values::notation::literal::{is_minus, is_name_char, is_star};

/// No statement starts or ends with one of these.
const OPERATORS: &str = "=,/%:&<→×≠≤≥⩽⩾⧏⧐";

/// The statement from `start` has reached `end`, where its line or its code ends. Gives where it goes on, if it does.
/// `has_continued` tells whether it has already gone on in this way.
pub fn next_line(text: &str, start: usize, end: usize, has_continued: bool) -> Option<usize> {
    let mut cursor = Cursor { text, place: end, last_end: end };
    if cursor.rest().is_empty() {
        return None;
    }
    let (code, next) = (text[start..end].trim_end_matches(is_space), cursor.place);
    let goes_on = if indentation(text, next) > indentation(text, start) {
        has_continued || is_unfinished(code) || starts_in_the_middle(cursor)
    } else if matches!(cursor.word(), Some("then" | "else")) {
        code.split(|c| !is_name_char(c)).any(|word| word == "if")
    } else {
        // A slip in a list of questions must not swallow the next one, and `g = 1 *` may be meant as a game.
        let has_gap =
            text[end..next].split('\n').skip(1).filter(|line| line.trim().is_empty()).count() > 1;
        is_unfinished(code) && !has_gap && !code.ends_with(is_star) && defines(code)
    };
    goes_on.then_some(next)
}

/// The place and the sign of a statement that starts as an indented line under the one from `start` to `end`, with a
/// sign that its writer may have meant as an operator.
pub fn sign_below(text: &str, start: usize, end: usize) -> Option<(usize, char)> {
    let mut cursor = Cursor { text, place: end, last_end: end };
    let mut next = cursor.rest().chars();
    let sign = next.next()?;
    let may_join = is_minus(sign) || sign == '+' || (is_star(sign) && next.next() == Some(' '));
    (may_join && indentation(text, cursor.place) > indentation(text, start))
        .then_some((cursor.place, sign))
}

/// Whether `code` ends where an operand or a local name must follow.
pub fn is_unfinished(code: &str) -> bool {
    let code = code.trim_end_matches(is_space);
    let (before, word) = last_word(code);
    match word {
        "where" => ends_in_operand(before) || ends_in_arrow_or_star(before),
        "" => ends_in_operator(code),
        _ => KEYWORDS.contains(&word),
    }
}

fn last_word(code: &str) -> (&str, &str) {
    code.split_at(code.trim_end_matches(is_name_char).len())
}

fn ends_in_operator(code: &str) -> bool {
    if let Some(before) = code.strip_suffix(is_star) {
        return before.ends_with(is_space) && ends_in_operand(before);
    }
    if let Some(before) = code.strip_suffix('>') {
        return before.ends_with(|c| is_space(c) || is_minus(c) || c == '<');
    }
    code.ends_with("..")
        || code.ends_with(|c| OPERATORS.contains(c) || is_minus(c) || "+±".contains(c))
}

/// Whether `code` is sure to end with a whole operand.
fn ends_in_operand(code: &str) -> bool {
    let code = code.trim_end_matches(is_space);
    match last_word(code).1 {
        "" => code.ends_with([')', ']', '}', '"', '\'']),
        word => word != "where" && !KEYWORDS.contains(&word),
    }
}

/// Whether `code` ends with an up, or with a star that stands where no product could.
fn ends_in_arrow_or_star(code: &str) -> bool {
    let code = code.trim_end_matches(is_space);
    let before_star = code.strip_suffix(is_star).map(|before| before.trim_end_matches(is_space));
    code.ends_with('^') || before_star.is_some_and(ends_in_operator)
}

fn starts_in_the_middle(mut cursor: Cursor) -> bool {
    let rest = cursor.rest();
    match cursor.word() {
        Some("then" | "else" | "and" | "or" | "in") => true,
        Some("where") => starts_local_names(cursor),
        // Elsewhere this starts a comment, which must not be read as a divisor.
        _ if rest.starts_with("//") => false,
        _ => {
            rest.starts_with(|c| OPERATORS.contains(c) || c == '>')
                || ["+ ", "->", "!=", ".."].iter().any(|symbol| rest.starts_with(symbol))
        }
    }
}

/// Whether the `where` that is next is the keyword, and no name.
fn starts_local_names(mut cursor: Cursor) -> bool {
    let (text, start) = (cursor.text, cursor.start());
    cursor.eat("where");
    let next = cursor.start();
    let is_binding = match cursor.rest().strip_prefix('[') {
        Some(pattern) => {
            let is_in_pattern = |c| is_name_char(c) || is_space(c) || "[],".contains(c);
            starts_with_equals(pattern.trim_start_matches(is_in_pattern))
        }
        None => cursor.name().is_some(),
    };
    let is_defined = || {
        text[..start].match_indices("where").any(|(place, word)| {
            starts_with_equals(text[place + word.len()..].trim_start_matches(is_space))
        })
    };
    let is_alone = text[start..next].contains('\n');
    is_binding
        && (!is_alone || (indentation(text, next) >= indentation(text, start) && !is_defined()))
}

fn starts_with_equals(text: &str) -> bool {
    text.starts_with('=') && !text.starts_with("==")
}

/// Whether `code` starts as `name =` or `name(parameters) =`.
fn defines(code: &str) -> bool {
    let rest = code.trim_start_matches(|c| is_name_char(c) || is_space(c) || "()[],".contains(c));
    rest.len() < code.len() && starts_with_equals(rest)
}

/// How many spaces start the line that `place` is in.
fn indentation(text: &str, place: usize) -> usize {
    let line = text[..place].rsplit('\n').next().unwrap_or_default();
    line.chars().take_while(|c| c.is_whitespace()).count()
}
