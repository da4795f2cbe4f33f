//! Games on a grid that are given by rules which rewrite a few cells.

use super::games::drawing;
use super::own_rules::for_players;
use crate::declare::{FromValue, function};
use crate::failure::{Result, fail};
use crate::value::{Arguments, Builtin, Context, Document, Function, Key, Object, Value};
use crate::warnings::warn;
use std::sync::{Arc, OnceLock};
use uptimal::rulesets::{self, Derived, Directions, GridGame};
use uptimal::{Argument, Form};

pub fn functions() -> Vec<Builtin> {
    vec![
        function("grid_game(rules, left, right, directions, start, name)", grid_game)
            .about(
                "A game of your own on a grid, from one rule or a list of them: for both players, or for `left` and \
                 `right`. A rule is `BEFORE -> AFTER`, two drawings of one shape. `.` is empty, a letter is a piece, \
                 `#` is out of play or outside, `?` is any cell, and in one row `(...)*` repeats. The `directions` \
                 are \"drawn\", \"orthogonal\", \"diagonal\" or \"all\". Call the result with a drawing, or with rows \
                 and columns for a board that is empty, or tiled with the drawing `start`. Its positions are written \
                 with its `name`, which by default is the first that it is defined as.",
            )
            .example("grid_game(left = \".|. -> #|#\", right = \".. -> ##\")(2, 3)", "{2|-1/2}")
            .example("grid_game(\".. -> ##\", directions = \"orthogonal\")(3, 6)", "*4"),
    ]
}

/// One rule, or a list of them.
struct Rules(Vec<Arc<str>>);

impl FromValue for Rules {
    const KIND: &'static str = "any";

    fn from_value(value: &Value) -> Result<Rules> {
        match value {
            Value::Text(_) => Ok(Rules(vec![Arc::from_value(value)?])),
            Value::List(_) => Vec::from_value(value).map(Rules),
            _ => Err(value.is_not("a rule in quotes, such as \".. -> ##\", or a list of rules")),
        }
    }
}

impl FromValue for Directions {
    const KIND: &'static str = "string";

    fn from_value(value: &Value) -> Result<Directions> {
        Ok(Arc::<str>::from_value(value)?.parse()?)
    }
}

fn grid_game(
    both: Option<Rules>,
    left: Option<Rules>,
    right: Option<Rules>,
    directions: Option<Directions>,
    start: Option<Arc<str>>,
    name: Option<Arc<str>>,
) -> Result<GridRuleset> {
    let directions = directions.unwrap_or_default();
    let mut game = match for_players([both, left, right], "a game needs rules")? {
        (both, None) => GridGame::impartial(&both.0, directions)?,
        (left, Some(right)) => GridGame::new(&left.0, &right.0, directions)?,
    };
    if let Some(tile) = start {
        game = game.starting_with(&tile)?;
    }
    let named = name.map_or_else(OnceLock::new, |name| game.clone().named(&name).into());
    Ok(GridRuleset { game, named })
}

pub struct GridRuleset {
    game: GridGame,
    /// The same, under the first name that it was given.
    named: OnceLock<GridGame>,
}

impl GridRuleset {
    fn position(&self, arguments: Arguments) -> Result<Form> {
        let game = self.named.get().unwrap_or(&self.game);
        let is_in_place = |(place, keyword): (usize, &str)| {
            [&["board", "rows"][..], &["columns"]]
                .get(place)
                .is_some_and(|names| names.contains(&keyword))
        };
        let mut arguments = arguments;
        for (place, argument) in arguments.0.iter_mut().enumerate() {
            argument.keyword.take_if(|keyword| is_in_place((place, keyword.as_str())));
        }
        match &arguments.positional("a game on a grid")?[..] {
            [rows, columns] => Ok(rulesets::grid_game(
                game,
                (usize::from_value(rows)?, usize::from_value(columns)?),
            )?),
            [board] if let Argument::Text(text) = drawing(board)? => {
                let position = rulesets::grid_game(game, &text)?;
                let is_known = |letter: &char| {
                    game.pieces().contains(letter)
                        || game.pieces().contains(&letter.to_ascii_lowercase())
                };
                if let Some(letter) =
                    text.chars().filter(char::is_ascii_alphabetic).find(|letter| !is_known(letter))
                {
                    warn(format!(
                        "no rule mentions `{letter}`, so it is taken as a piece that never changes"
                    ));
                }
                Ok(position)
            }
            _ => fail!(
                "a game on a grid is called with rows and columns, as in (4, 5), or with a drawing in quotes"
            ),
        }
    }
}

impl Object for GridRuleset {
    fn kind(&self) -> &'static str {
        "ruleset"
    }

    fn show(&self) -> Result<Document> {
        Ok(Document::inline().name(self.game.to_string()))
    }

    fn identity(&self, _: bool) -> Result<Key> {
        Ok(Key::Text(self.game.to_string().into()))
    }

    fn christen(&self, name: &'static str) {
        self.named.get_or_init(|| self.game.clone().named(name));
    }

    fn call(&self, _: &Context, arguments: Arguments) -> Option<Result<Value>> {
        Some(self.position(arguments).map(Value::from))
    }
}

/// What follows from the rules, if `value` is a ruleset from `grid_game`, or a game of the library that is one.
pub fn derived(value: &Value) -> Option<Derived> {
    match value {
        Value::Function(Function::Builtin(builtin)) => {
            derived(&super::scripted::definition(builtin.name)?)
        }
        _ => Some(value.as_object::<GridRuleset>()?.game.derived()),
    }
}

impl Object for Derived {
    fn kind(&self) -> &'static str {
        "description of rules"
    }

    fn show(&self) -> Result<Document> {
        Ok(self.to_string().lines().fold(Document::default(), Document::line))
    }

    fn fields(&self) -> Vec<(&'static str, Value)> {
        vec![
            ("impartial", self.is_impartial.into()),
            ("ends", self.ends.into()),
            ("all_small", self.is_all_small.into()),
            ("symmetries", self.symmetries.clone().into()),
            ("negations", self.negations.clone().into()),
            ("idle", self.idle.iter().map(char::to_string).collect::<Vec<_>>().into()),
        ]
    }
}
