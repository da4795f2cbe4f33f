//! Games on a grid that are given by rules which rewrite a few cells.

use super::games::drawing;
use super::own_rules::for_players;
use super::scoring::{Awarded, Points, WithAwards};
use crate::declare::{FromValue, function};
use crate::failure::{Result, fail};
use crate::value::{Arguments, Builtin, Context, Document, Function, Key, Object, Value};
use crate::warnings::warn;
use std::sync::{Arc, OnceLock};
use uptimal::Argument;
use uptimal::rulesets::{self, Derived, Directions, GridGame};
use uptimal_rules::boards::text::Grid;
use uptimal_rules::described::placements::Placements;

pub fn functions() -> Vec<Builtin> {
    vec![
        function("grid_game(rules, left, right, directions, start, name)", grid_game)
            .about(
                "A game of your own on a grid, from one rule or a list of them: for both players, or for `left` and \
                 `right`. A rule is `BEFORE -> AFTER`, two drawings of one shape. `.` is empty, a letter is a piece, \
                 `#` is out of play or outside, `?` is any cell, and in one row `(...)*` repeats. The `directions` \
                 are \"drawn\", \"orthogonal\", \"diagonal\" or \"all\". Call the result with a drawing, or with rows \
                 and columns for a board that is empty, or tiled with the drawing `start`. Its positions are written \
                 with its `name`, which by default is the first that it is defined as. A rule in an \
                 `award` earns points.",
            )
            .example("grid_game(left = \".|. -> #|#\", right = \".. -> ##\")(2, 3)", "{2|-1/2}")
            .example("grid_game(\".. -> ##\", directions = \"orthogonal\")(3, 6)", "*4"),
    ]
}

/// One rule, or a list of them.
struct Rules(WithAwards<Arc<str>>);

impl FromValue for Rules {
    const KIND: &'static str = "any";

    fn from_value(value: &Value) -> Result<Rules> {
        match value {
            Value::List(_) => WithAwards::from_value(value).map(Rules),
            _ if matches!(Awarded::of(value).option, Value::Text(_)) => {
                WithAwards::new(vec![value.clone()]).map(Rules)
            }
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
    let (Rules(first), right) = for_players([both, left, right], "a game needs rules")?;
    let right = right.as_ref().map(|right| &right.0);
    let mut game = match right {
        None => GridGame::impartial(&first.rules, directions)?,
        Some(right) => GridGame::new(&first.rules, &right.rules, directions)?,
    };
    if let Some(tile) = &start {
        game = game.starting_with(tile)?;
    }
    let points = Points::of(&first, right)?.map(|points| {
        let start = start.map_or(String::new(), |tile| format!(", start = {tile:?}"));
        let call = format!("grid_game({}, directions = \"{directions}\"{start})", points.arguments);
        (points, call)
    });
    let named = name.map_or_else(OnceLock::new, |name| game.clone().named(&name).into());
    Ok(GridRuleset { game, named, points })
}

pub struct GridRuleset {
    game: GridGame,
    /// The same, under the first name that it was given.
    named: OnceLock<GridGame>,
    /// What its rules earn, with the call that says so, if it is played for points.
    points: Option<(Points, String)>,
}

impl GridRuleset {
    fn call_made(&self) -> String {
        self.points.as_ref().map_or_else(|| self.game.to_string(), |(_, call)| call.clone())
    }

    fn position(&self, arguments: Arguments) -> Result<Value> {
        let game = self.named.get().unwrap_or(&self.game);
        let on = |board: Grid| -> Result<Value> {
            Ok(match &self.points {
                Some((points, call)) => points
                    .start(Placements::on_grid(game, board)?, call.clone(), game.name())
                    .into(),
                None => rulesets::grid_game(game, board)?.into(),
            })
        };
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
            [rows, columns] => {
                on(Grid::Size(usize::from_value(rows)?, usize::from_value(columns)?))
            }
            [board] if let Argument::Text(text) = drawing(board)? => {
                let position = on(Grid::Drawing(&text))?;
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
        Ok(Document::inline().name(self.call_made()))
    }

    fn identity(&self, _: bool) -> Result<Key> {
        Ok(Key::Text(self.call_made().into()))
    }

    fn christen(&self, name: &'static str) {
        self.named.get_or_init(|| self.game.clone().named(name));
    }

    fn call(&self, _: &Context, arguments: Arguments) -> Option<Result<Value>> {
        Some(self.position(arguments))
    }
}

/// What follows from the rules, if `value` is a ruleset from `grid_game`, or a game of the library that is one.
pub fn derived(value: &Value) -> Option<Derived> {
    match value {
        Value::Function(Function::Builtin(builtin)) => {
            derived(&super::scripted::definition(builtin.name)?)
        }
        _ => {
            Some(value.as_object::<GridRuleset>().filter(|it| it.points.is_none())?.game.derived())
        }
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
