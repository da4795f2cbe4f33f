//! The games that are written in the language, in the folder `games`.
//!
//! Each script opens with comments: the call with the kinds of its parameters, the rules in words, and examples after
//! `> `. A second paragraph is for the page's gallery: the title, what a move is, and the arguments of an opening
//! position. Only those are read at the start. The script itself is run when its game is first called.

use super::Exhibit;
use super::grid_games::GridRuleset;
use super::own_rules::{OwnRules, OwnRuleset, Parts};
use crate::declare::{FromValue, Slots, function};
use crate::failure::{Cause, Failure, Result, fail, suggestion};
use crate::session::{Script, Session};
use crate::value::{
    Argument, Arguments, Arity, Builtin, Context, Function, List, Parameter, Topic, Value, abridged,
};
use std::any::type_name;
use std::sync::{Arc, OnceLock};
use uptimal::limits::descend;
use uptimal::rulesets::Graph;
use uptimal::{Error, Form, Integer, Style};

struct Scripted {
    name: &'static str,
    script: &'static str,
    /// The script's definitions, and that of the game.
    run: OnceLock<(Context, Value)>,
}

macro_rules! games {
    ($($name:ident,)*) => {
        static GAMES: [Scripted; [$(stringify!($name)),*].len()] = [$(Scripted {
            name: stringify!($name),
            script: include_str!(concat!("../../games/", stringify!($name), ".upt")),
            run: OnceLock::new(),
        }),*];
    };
}

games! {
    triomineering,
    diagonal_clobber,
    rook_clobber,
    anti_clobber,
    node_kayles,
    domination_game,
    digraph_placement,
    partizan_arc_kayles,
    chomp,
    cutcake,
    maundy_cake,
    push,
    shove,
}

pub fn topic() -> Topic {
    let mut functions: Vec<Builtin> = GAMES.iter().map(Scripted::declared).collect();
    functions.extend([
        function("source(game)", source)
            .about("The script that defines one of the games above, to read or to copy.")
            .example("len(source(chomp)) > 100", "true"),
        function("error(message)", |message: Arc<str>| Err::<Value, _>(Failure::new(&*message)))
            .about("Stops with this message, as rules should on a position that makes no sense.")
            .example("if 1 > 2 then error(\"one is more than two\") else 0", "0"),
    ]);
    Topic { title: "Games written in the language", functions }
}

fn source(game: Value) -> Result<&'static str> {
    let name = match &game {
        Value::Function(Function::Builtin(builtin)) => builtin.name,
        Value::Text(name) => name,
        _ => return Err(game.is_not("a game that is written in the language, such as chomp")),
    };
    let names = || GAMES.iter().map(|game| game.name);
    match named(name) {
        Some(game) => Ok(game.script.trim_end()),
        None => match suggestion(name, names()) {
            near if near.is_empty() || matches!(game, Value::Function(_)) => fail!(
                "`{name}` is not written in the language, but these are: {}",
                names().collect::<Vec<_>>().join(", ")
            ),
            near => fail!("`{name}` has no script{near}"),
        },
    }
}

fn named(name: &str) -> Option<&'static Scripted> {
    GAMES.iter().find(|game| game.name == name)
}

/// What the script of the game with this name defines it as.
pub fn definition(name: &str) -> Option<Value> {
    Some(named(name)?.definitions().ok()?.1.clone())
}

/// The call that makes `form`, if that is a position of one of these games that is a `ruleset`, and has a text within
/// `room` bytes.
pub fn call_of(form: &Form, room: usize) -> Option<String> {
    let (name, position) = position_of(form)?;
    let (text, was_shortened) = abridged(position, Style::Text, room).ok()?;
    (!was_shortened).then(|| format!("{name}({text})"))
}

/// The game's name and its own position, if `form` is one of these games that is a `ruleset`.
pub fn position_of(form: &Form) -> Option<(&'static str, &Value)> {
    let (rules, at) = form.as_position_of::<OwnRules>()?;
    let has_them = |game: &&Scripted| {
        let ruleset = game.run.get().and_then(|(_, game)| game.as_object::<OwnRuleset>());
        ruleset.is_some_and(|ruleset| std::ptr::eq(ruleset.0.rules(), rules))
    };
    Some((GAMES.iter().find(has_them)?.name, &at.value))
}

/// What each script tells the gallery.
pub fn exhibits() -> impl Iterator<Item = Exhibit> {
    GAMES.iter().filter_map(|game| {
        let second = game.script.lines().skip_while(|line| *line != "#").skip(1);
        let mut lines: Vec<&str> = second.map_while(|line| line.strip_prefix("# ")).collect();
        let opening = lines.pop()?.strip_prefix("Opening: ")?.split("; ").collect();
        let words = lines.join(" ");
        let (title, plainly) = words.split_once(": ")?;
        Some(Exhibit { name: game.name, title: title.into(), plainly: plainly.into(), opening })
    })
}

impl Scripted {
    fn declared(&'static self) -> Builtin {
        let mut lines = self.script.lines().map_while(|line| line.strip_prefix("# ")).peekable();
        let call = lines
            .next()
            .and_then(|call| call.strip_prefix(self.name))
            .expect("a script opens with its call");
        let parameter = |written: &'static str| {
            let (name, kind) = written.split_once(": ").unwrap_or((written, Value::KIND));
            let arity = if name.ends_with('?') { Arity::Optional } else { Arity::Required };
            Parameter { name: name.trim_end_matches('?'), kind, arity }
        };
        let parameters = call.trim_matches(['(', ')']).split(", ").map(parameter).collect();
        let rules: Vec<&str> =
            std::iter::from_fn(|| lines.next_if(|line| !line.starts_with("> "))).collect();
        let body = Box::new(|function: &Builtin, _: &Context, arguments: &Arguments| {
            self.call(function, arguments)
        });
        let mut builtin = Builtin::new(self.name, parameters, type_name::<Form>(), body)
            .about(rules.join(" ").leak());
        while let Some((expression, printed)) = lines.next().zip(lines.next()) {
            builtin = builtin.example(expression.trim_start_matches("> "), printed);
        }
        builtin
    }

    /// They are made apart from any user's, which must not change the rules.
    fn definitions(&self) -> Result<&(Context, Value)> {
        if let Some(run) = self.run.get() {
            return Ok(run);
        }
        let mut session = Session::from(Context::new(super::library()));
        session.run(Script::new(self.name, self.script))?;
        let game = session.definition(self.name).expect("a script defines its game");
        let context = session.work(|context| Ok(context.clone()))?;
        Ok(self.run.get_or_init(|| (context, game)))
    }

    fn call(&self, function: &Builtin, arguments: &Arguments) -> Result<Value> {
        let (context, game) = self.definitions()?;
        let is_ruleset = game.as_object::<OwnRuleset>().is_some();
        let given = match &arguments.0[..] {
            [Argument { keyword: None, value, .. }]
                if is_ruleset && function.parameters.len() > 1 && is_whole(value) =>
            {
                vec![position(function, value)?]
            }
            // A game on a grid checks its own board.
            _ => checked(function, arguments, game.as_object::<GridRuleset>().is_none())?,
        };
        // The fault is in the user's call, and not at some line of the script.
        context.call(game, given).map_err(|failure| match failure.cause() {
            Cause::Input if failure.is_too_large() => {
                Error::TooLarge(failure.message().into()).into()
            }
            Cause::Input => Failure::new(failure.message()),
            _ => failure,
        })
    }
}

/// The values of `arguments`. If they are to be `converted`, each is made the kind that its parameter has.
fn checked(function: &Builtin, arguments: &Arguments, converted: bool) -> Result<Vec<Value>> {
    let (mut slots, mut given) = (Slots::fill(function, arguments)?, Vec::new());
    for parameter in &function.parameters {
        given.extend(match converted.then_some(parameter.kind) {
            Some("integer") => slots.one()?.map(|Positive(count)| count.into()),
            Some("graph") => slots.one::<Graph>()?.map(Value::from),
            Some("list") => slots.one::<List>()?.map(Value::from),
            Some("strip") => slots.one()?.map(|Strip(strip)| strip.into()),
            _ => slots.one::<Value>()?,
        });
    }
    Ok(given)
}

/// Whether `value` is a position as a ruleset of several parameters prints it: a list of them, or `parts` of such.
fn is_whole(value: &Value) -> bool {
    matches!(value, Value::List(_)) || value.as_object::<Parts>().is_some()
}

/// Such a position, with every list checked as the arguments of `function`.
fn position(function: &Builtin, value: &Value) -> Result<Value> {
    if let Some(Parts(pieces)) = value.as_object() {
        let pieces = pieces.iter().map(|piece| descend(|| position(function, piece)));
        return Ok(Parts(pieces.collect::<Result<_>>()?).into());
    }
    Ok(checked(function, &Arguments::of(value.list()?.to_vec()?), true)?.into())
}

struct Positive(u64);

impl FromValue for Positive {
    const KIND: &'static str = "integer";

    fn from_value(value: &Value) -> Result<Positive> {
        if value.integer()? < Integer::ONE {
            return Err(value.is_not("an integer that is at least 1"));
        }
        u64::from_value(value).map(Positive)
    }
}

/// One row of `x`, `o` and `.`.
struct Strip(String);

impl FromValue for Strip {
    const KIND: &'static str = "strip";

    fn from_value(value: &Value) -> Result<Strip> {
        let strip = Arc::<str>::from_value(value)?.trim().to_lowercase().replace('…', "...");
        match (1..).zip(strip.chars()).find(|(_, symbol)| !"xo.".contains(*symbol)) {
            Some((place, symbol)) => fail!(
                "`{}` at cell {place} means nothing here: use `x`, `o` or `.`",
                symbol.escape_debug()
            ),
            None => Ok(Strip(strip)),
        }
    }
}
