//! What a proof says, in words. They are made from the games that were checked, and not from any text of its author's.

use std::cmp::Ordering;
use std::time::Duration;
use uptimal::unstable::form_of;
use uptimal::{Form, Limits, Outcome, Player};
use uptimal_lang::failure::guarded;
use uptimal_lang::value::Context;
use uptimal_lang::{Session, library};
use uptimal_proofs::goals::sum::Sum;
use uptimal_proofs::statement::{Games, Subject, Term};
use uptimal_rules::{Position, games};

const MAX_NAME: usize = 2000;
/// How long it may take to make a position again from its name.
const NAMING: Duration = Duration::from_secs(2);

/// A terminal would obey control characters, and a name could then hide what stands beside it.
pub fn printable(text: &str) -> String {
    let shown = |c: char| match c.is_control() || c.escape_debug().len() > 2 {
        true => c.escape_debug().to_string(),
        false => c.to_string(),
    };
    text.chars().map(shown).collect()
}

pub fn name_of(form: &Form) -> String {
    printable(&form.abridged(MAX_NAME))
}

/// The `claims` about `games`, which are whether Left and Right win moving first, as a sentence without its full stop.
pub fn claim(games: &Games, claims: [Option<bool>; 2]) -> String {
    let name = |sum: &Sum| name_of(&form_of(sum));
    let [Some(left), Some(right)] = claims else {
        let first = Player::BOTH[usize::from(claims[0].is_none())];
        let result = if claims[first.index()] == Some(true) { "wins" } else { "loses" };
        return format!("{first} {result} {} moving first", name(&games.difference()));
    };
    let outcome = Outcome::from_wins_first(|player| [left, right][player.index()]);
    let Some(against) = &games.against else {
        return format!("{} has the outcome {outcome}: {}", name(&games.game), outcome.in_words());
    };
    let (symbol, words) = relation(outcome);
    let relation = outcome.sign().map_or_else(|| format!("is {words}"), |_| symbol.into());
    format!("{} {relation} {}", name(&games.game), name(against))
}

/// How G compares with H if G - H has this `outcome`: the symbol, and the words.
pub fn relation(outcome: Outcome) -> (&'static str, &'static str) {
    match outcome.sign() {
        Some(Ordering::Less) => ("<", "less than"),
        Some(Ordering::Equal) => ("=", "equal to"),
        Some(Ordering::Greater) => (">", "greater than"),
        None => ("<>", "confused with"),
    }
}

/// Lines that give the meaning of each name in the statement that is not Uptimal's own.
pub fn definitions(subject: &Subject, games: &Games) -> Vec<String> {
    let indented = |text: &str| -> Vec<String> {
        text.lines().map(|line| format!("  {}", printable(line))).collect()
    };
    let mut lines = Vec::new();
    let sides = [
        ("game", &subject.game[..]),
        ("second game", subject.against.as_deref().unwrap_or_default()),
    ];
    for (side, terms) in sides {
        for term in terms {
            if let Term::Script(script) = term {
                lines.push(format!("The {side} is what Uptimal's engine makes of this script:"));
                lines.extend(indented(script));
            }
        }
    }
    for (name, text) in &subject.files {
        lines.extend([vec![format!("The file {} is:", printable(name))], indented(text)].concat());
    }
    let positions = games.difference().parts.into_iter().map(|part| part.0);
    lines.extend(positions.filter_map(|position| authors_name(&position)));
    lines.dedup();
    lines
}

/// Rules as data carry whatever name their author gave them. That is believed only if it makes the same position here.
fn authors_name(position: &Position) -> Option<String> {
    let identity =
        position.identity().filter(|identity| games::named(&identity.ruleset).is_none())?;
    let (form, mut session) =
        (Form::from(position.clone()), Session::from(Context::new(library())));
    let by_name = || session.evaluate("name", &form.abridged(MAX_NAME))?.form();
    let named = guarded(&Limits::default().timeout(NAMING), by_name).ok();
    let bytes = identity.to_bytes();
    (named.and_then(|named| named.identity()).is_none_or(|named| named.to_bytes() != bytes)).then(
        || {
            let whole = printable(&String::from_utf8_lossy(&bytes));
            let rules =
                if whole.len() > MAX_NAME { "in the first line of the proof" } else { &whole };
            format!("{} is the author's name for the position {rules}", name_of(&form))
        },
    )
}
