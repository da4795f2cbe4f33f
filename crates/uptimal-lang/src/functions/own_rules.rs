//! Rulesets that are written in the language.

mod position;

pub use position::{Parts, Position};

use super::scoring::{Awarded, ScoringRuleset};
use crate::declare::{FromValue, Many, function};
use crate::failure::{Failure, Result, fail, raising};
use crate::value::{Arguments, Context, Document, Object, Topic, Value, brief};
use position::Worth;
use std::fmt;
use std::sync::{Once, OnceLock};
use uptimal::{Evaluator, Facets, Form, Game, Player, Presentation, Ruleset};

pub fn topic() -> Topic {
    let functions = vec![
        function("ruleset(options, left, right, scoring)", ruleset)
            .about(
                "A game of your own, from a function that lists the options of a position: one \
                 for both players, or one for `left` and one for `right`. Call the result with a \
                 position, which may be a number, a string, a list, a record, a set or a map. With `scoring = true` \
                 it is played for points, which its options earn by `award`.",
            )
            .example("ruleset(n -> [n - k for k in 1..2 if k <= n])(5)", "*2")
            .example(
                "ruleset(left = n -> [n - 1 for k in [1] if n > 0], right = n -> [n - 2 for k in \
                 [1] if n > 1])(2)",
                "{1|0}",
            ),
        function("parts(positions)", |Many(positions): Many<Value>| match &positions[..] {
            [Value::List(list)] => list.to_vec().map(Parts),
            _ => Ok(Parts(positions)),
        })
        .about(
            "An option of your own ruleset that falls into independent positions. One list stands \
             for its items.",
        )
        .example("ruleset(n -> [parts(a, n - a) for a in 1..(n - 1) if 2 * a < n])(8)", "*2"),
        function("worth(game)", |form: Form| Worth(form))
            .about(
                "An option of your own ruleset, or one of its `parts`, that is this game itself and \
                 no position: the game's own moves are played from there on.",
            )
            .example("ruleset(left = n -> [worth({3|1})], right = n -> [worth(0)])(1)", "{{3|1}|0}"),
        function("impartial(game)", |form: Form| form.impartial())
            .about("The game in which both players may make either player's moves.")
            .example("impartial(domineering(3, 6))", "*4"),
    ];
    Topic { title: "Rulesets of your own", functions }
}

/// What both players have, or Left's and Right's, from three arguments of which the first may stand for Left's.
pub(super) fn for_players<T>(given: [Option<T>; 3], need: &str) -> Result<(T, Option<T>)> {
    match given {
        [Some(both), None, None] => Ok((both, None)),
        [None, Some(left), Some(right)] | [Some(left), Some(right), None] => {
            Ok((left, Some(right)))
        }
        given => {
            let fault = match given {
                [None, Some(_), None] => "the argument `right` is missing",
                [None, None, Some(_)] => "the argument `left` is missing",
                _ => "an argument is missing or extra",
            };
            fail!("{need} for both players, or left = and right =: {fault}")
        }
    }
}

fn ruleset(
    context: Context,
    both: Option<Value>,
    left: Option<Value>,
    right: Option<Value>,
    scoring: Option<bool>,
) -> Result<Value> {
    let (first, second) = for_players([both, left, right], "a ruleset needs one function")?;
    let (is_impartial, options) = (second.is_none(), [first.clone(), second.unwrap_or(first)]);
    if let Some(other) = options.iter().find(|options| !matches!(options, Value::Function(_))) {
        return Err(
            other.is_not("a function from a position to a list of options, such as n -> [n - 1]")
        );
    }
    if scoring == Some(true) {
        return Ok(ScoringRuleset::new(context, options[usize::from(is_impartial)..].into()).into());
    }
    let (name, warned) = (OnceLock::new(), Once::new());
    Ok(OwnRuleset(Evaluator::new(OwnRules { context, options, is_impartial, name, warned })).into())
}

/// The position that a ruleset with these `options` is called with. Several arguments are one position if the rules
/// take several parameters, and otherwise a sum.
pub(super) fn called_with(options: &Value, arguments: Arguments) -> Result<Value> {
    let mut values = arguments.positional("a ruleset")?;
    Ok(match values.len() {
        0 => fail!("a ruleset is called with a position: the argument is missing"),
        1 => values.remove(0),
        _ if matches!(options, Value::Function(function) if function.arity() > 1) => values.into(),
        _ => Parts(values).into(),
    })
}

pub struct OwnRules {
    /// The definitions as they were when the ruleset was made.
    context: Context,
    options: [Value; 2],
    is_impartial: bool,
    /// The first name that it was given.
    name: OnceLock<&'static str>,
    warned: Once,
}

impl OwnRules {
    /// The one function for both players, or Left's and Right's.
    pub fn functions(&self) -> &[Value] {
        &self.options[usize::from(self.is_impartial)..]
    }

    /// Games may be positions, but one that comes from a position of another kind was probably meant as a value.
    fn warn_of_games(&self, at: &Position, options: &[Value]) {
        let is_game = |value: &&Value| matches!(value, Value::Game(_));
        let mut pieces = options.iter().flat_map(|option| {
            option.as_object::<Parts>().map_or(std::slice::from_ref(option), |parts| &parts.0)
        });
        if let Some(game) =
            pieces.find(is_game).filter(|_| !is_game(&&at.value) && !self.warned.is_completed())
        {
            let message = format!(
                "the option {0} of the position {at:?} is a game, but it is taken as a position: \
                 the rules are called on it, and its own moves and value do not count. For \
                 the game itself, write worth({0})",
                brief(game)
            );
            self.warned.call_once(|| crate::warnings::warn(message));
        }
    }

    /// `value` as a position. Where both players have the same moves, so must a game that stands for itself.
    fn position(&self, value: Value) -> Result<Position> {
        if value.as_object::<Awarded>().is_some() {
            fail!("{} earns points, so the ruleset needs scoring = true", brief(&value));
        }
        let position = Position::new(value)?;
        if self.is_impartial && matches!(position.value, Value::Object(_)) {
            let pieces = position.pieces();
            for piece in pieces.as_deref().unwrap_or(std::slice::from_ref(&position)) {
                if piece.value.as_object::<Worth>().is_some_and(|worth| !worth.is_impartial()) {
                    fail!(
                        "{piece:?} is partizan, but these rules are impartial: give them as left = \
                         and right =, or for a Nim heap write worth(nim(n))"
                    );
                }
            }
        }
        Ok(position)
    }

    /// The options of a position that is in one piece.
    pub fn listed(&self, at: &Position, by: Player) -> Vec<Position> {
        let listed = || {
            if let Some(Worth(form)) = at.value.as_object() {
                let options = form.options(by).into_iter();
                return options.map(|option| Position::new(Worth(option).into())).collect();
            }
            let options = self.context.call(&self.options[by.index()], [at.value.clone()])?;
            let Some(list) = options.as_items() else {
                return Err(options.is_not("a list of options"));
            };
            let options = list.to_vec()?;
            self.warn_of_games(at, &options);
            let mut positions = Vec::with_capacity(options.len());
            for option in options {
                positions.push(self.position(option)?);
            }
            Ok(positions)
        };
        raising(listed().map_err(|failure: Failure| {
            failure.reworded(|message| format!("{message} (in the rules, at the position {at:?})"))
        }))
    }
}

/// A move: a position in one piece, and the option that takes its place.
pub struct Replacement(Position, Position);

impl fmt::Display for Replacement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} to {:?}", self.0, self.1)
    }
}

impl Ruleset for OwnRules {
    type Position = Position;
    type Move = Replacement;

    fn moves(&self, at: &Position, by: Player, mut visit: impl FnMut(Replacement, Position)) {
        let pieces = at.pieces();
        for (place, piece) in
            pieces.as_deref().unwrap_or(std::slice::from_ref(at)).iter().enumerate()
        {
            let mut seen = rustc_hash::FxHashSet::default();
            for option in
                self.listed(piece, by).into_iter().filter(|option| seen.insert(option.key.clone()))
            {
                let whole = pieces.as_ref().map_or_else(
                    || option.clone(),
                    |pieces| {
                        let mut values: Vec<Value> =
                            pieces.iter().map(|piece| piece.value.clone()).collect();
                        values[place] = option.value.clone();
                        raising(Position::new(Parts(values).into()))
                    },
                );
                visit(Replacement(piece.clone(), option), whole);
            }
        }
    }

    fn options(&self, at: &Position, by: Player, mut visit: impl FnMut(Position)) {
        match at.value.as_object::<Parts>() {
            Some(_) => self.moves(at, by, |_, option| visit(option)),
            None => self.listed(at, by).into_iter().for_each(visit),
        }
    }

    fn parts(&self, at: Position, mut visit: impl FnMut(Position)) {
        match at.pieces() {
            Some(pieces) => pieces.into_iter().for_each(visit),
            None => visit(at),
        }
    }

    fn value_shortcut(&self, at: &Position) -> Option<Game> {
        at.value.as_object::<Worth>()?.0.short_value()
    }

    fn facets(&self) -> Facets<'_, Position> {
        Facets::none().presentation(self)
    }

    fn is_impartial(&self) -> bool {
        self.is_impartial
    }
}

#[derive(Clone)]
pub struct OwnRuleset(pub Evaluator<OwnRules>);

impl OwnRuleset {
    /// How many parameters its rules have.
    pub fn arity(&self) -> usize {
        if let Value::Function(function) = &self.0.rules().options[0] {
            function.arity()
        } else {
            1
        }
    }

    /// The heaps that each move leaves of `heap`, if this is an impartial game on heaps.
    pub fn heap_options(&self, heap: u64, player: Player) -> Result<Vec<Vec<u64>>> {
        let rules = self.0.rules();
        let options =
            |heap: u64| Ok::<_, Failure>(rules.listed(&Position::new(heap.into())?, player));
        if heap == 1 && !options(0)?.is_empty() {
            fail!("a quotient needs a ruleset in which heap 0 has no move");
        }
        let heaps = |option: Position| {
            option
                .pieces()
                .unwrap_or_else(|| vec![option])
                .iter()
                .map(|piece| u64::from_value(&piece.value))
                .collect()
        };
        options(heap)?.into_iter().map(heaps).collect()
    }

    pub fn is_impartial(&self) -> bool {
        self.0.rules().is_impartial
    }
}

impl Object for OwnRuleset {
    fn kind(&self) -> &'static str {
        "ruleset"
    }

    fn show(&self) -> Result<Document> {
        let rules = self.0.rules();
        let [left, right] = rules.options.clone();
        let document = Document::inline().name("ruleset").symbol("(");
        let document = match rules.is_impartial {
            true => document.value(left),
            false => document
                .name("left")
                .symbol(" = ")
                .value(left)
                .symbol(", ")
                .name("right")
                .symbol(" = ")
                .value(right),
        };
        Ok(document.symbol(")"))
    }

    fn christen(&self, name: &'static str) {
        self.0.rules().name.get_or_init(|| name);
    }

    fn call(&self, _: &Context, arguments: Arguments) -> Option<Result<Value>> {
        let position = || {
            let position = called_with(&self.0.rules().options[0], arguments)?;
            Ok(self.0.form(self.0.rules().position(position)?).into())
        };
        Some(position())
    }
}

impl Presentation<Position> for OwnRules {
    fn call(&self, at: &Position) -> Option<String> {
        Some(format!("{}({at:?})", self.name.get().unwrap_or(&"ruleset(...)")))
    }
}
