//! Every game, with its rules in words, an opening position, and what an editor needs in order to change that.

use crate::picture;
use crate::play::{Trail, scored};
use serde_json::{Value as Json, json};
use std::collections::BTreeSet;
use uptimal::Player;
use uptimal::picture::Alphabet;
use uptimal::play::Match;
use uptimal::rulesets::Graph;
use uptimal_lang::failure::Result;
use uptimal_lang::functions::{Exhibit, other_sums, scoring_exhibits, scripted};
use uptimal_lang::value::{self, Arity};
use uptimal_lang::{Session, library, play, structure};
use uptimal_rules::entry::{Constructor, Entry, Kind};
use uptimal_rules::games::catalogue;
use uptimal_scoring::play::Position;

/// A parameter's name, and the kind of control that edits it.
type Parameter = (&'static str, &'static str);

struct Game {
    exhibit: Exhibit,
    parameters: Vec<Parameter>,
    /// Whether its parameters give a ruleset, which is then called with the last one.
    is_curried: bool,
    /// What a cell can hold, if it is played on a drawing.
    symbols: BTreeSet<char>,
}

pub fn games(session: &Session) -> Result<Json> {
    let others =
        scripted::exhibits().chain([other_sums::top_entails_exhibit()]).chain(scoring_exhibits());
    let games = catalogue().map(built_in).chain(others.map(from_function));
    games.map(|game| game.json(session.clone())).collect()
}

fn built_in(entry: &Entry) -> Game {
    let control = |kind| match kind {
        Kind::Board | Kind::Drawing => "board",
        Kind::Flag => "flag",
        Kind::Count => "count",
        Kind::Counts | Kind::Many => "counts",
        Kind::Rows => "herds",
        Kind::Graph => "graph",
        Kind::Edges => "edges",
        Kind::Letters(_) | Kind::Code | Kind::Game(_) => "text",
    };
    let mut parameters: Vec<Parameter> =
        entry.parameters.iter().map(|given| (given.name, control(given.kind))).collect();
    let has_heaps = !matches!(entry.constructor, Constructor::Position(_));
    let is_curried = has_heaps && !parameters.is_empty();
    parameters.extend(has_heaps.then_some(("heaps", "heaps")));
    let exhibit = Exhibit {
        name: entry.name,
        title: entry.title.into(),
        plainly: entry.plainly.into(),
        opening: entry.opening.to_vec(),
    };
    let all =
        |alphabet: Alphabet| alphabet.symbols.into_iter().chain(alphabet.blanks.first().copied());
    let symbols = entry.alphabet.into_iter().flat_map(|alphabet| all(alphabet())).collect();
    Game { exhibit, parameters, is_curried, symbols }
}

/// A game that has no entry in the catalogue, whose function says what it is called with.
fn from_function(exhibit: Exhibit) -> Game {
    let control = |given: &value::Parameter| match given.kind {
        _ if given.arity == Arity::Many => "heaps",
        _ if given.name == "lines" => "lines",
        "integer" => "count",
        "list" => "counts",
        "graph" => "graph",
        _ => "board",
    };
    let declared = library().functions().filter(|builtin| builtin.name == exhibit.name);
    let declared: Vec<_> = declared.flat_map(|builtin| &builtin.parameters).collect();
    let parameters = declared.iter().map(|given| (given.name, control(given))).collect();
    // A script does not list its pieces, but its opening shows them.
    let pieces = exhibit.opening[0].chars().filter(char::is_ascii_alphabetic);
    let symbols = pieces.chain(['.']).chain((declared[0].kind != "strip").then_some('#')).collect();
    Game { exhibit, parameters, is_curried: false, symbols }
}

impl Game {
    fn given(&self) -> impl Iterator<Item = (Parameter, &'static str)> {
        let given = self.parameters.iter().copied().zip(self.exhibit.opening.iter().copied());
        given.filter(|(_, argument)| !argument.is_empty())
    }

    fn opening(&self) -> String {
        let written = |((name, control), argument): (Parameter, &str)| match control {
            "edges" => format!("{name} = {argument}"),
            "heaps" => argument.trim_matches(['[', ']']).into(),
            _ => argument.into(),
        };
        let mut arguments: Vec<String> = self.given().map(written).collect();
        let heaps = arguments.pop_if(|_| self.is_curried).map(|heaps| format!("({heaps})"));
        format!("{}({}){}", self.exhibit.name, arguments.join(", "), heaps.unwrap_or_default())
    }

    fn json(&self, mut session: Session) -> Result<Json> {
        let mut parameters = Vec::new();
        for ((name, control), argument) in self.given() {
            let value = session.evaluate("opening", argument)?;
            let value = session.work(|_| match value.as_object::<Graph>() {
                Some(graph) => picture::json(&graph.to_picture()),
                None => structure(&value, 0),
            })?;
            parameters.push(json!({"name": name, "control": control, "value": value}));
        }
        let opening = self.opening();
        let start = session.evaluate("opening", &opening)?;
        let [parts, glimpse] = session.work(|_| {
            if let Some(mut game) = play::for_points(&start, Player::Left, false)? {
                let parts = scored::parts(&game)?;
                // An empty board of dots needs many lines before it shows anything.
                let is_empty = matches!(game.start(), Position::Scoring(_));
                for _ in 0..if is_empty { game.moves().len() * 3 / 4 } else { 0 } {
                    game.play(game.guess())?;
                }
                return Ok([parts, scored::parts(&game)?]);
            }
            let game = play::start(&start, Player::Left, false)?;
            let trail = Trail::new(&game.position(), &session);
            Ok([trail.json()?, glimpse(game, trail)?])
        })?;
        Ok(json!({
            "name": self.exhibit.name,
            "title": self.exhibit.title,
            "plainly": self.exhibit.plainly,
            "opening": opening,
            "parts": parts,
            "glimpse": glimpse,
            "parameters": parameters,
            "is_for_points": play::position(&start).is_some(),
            "is_curried": self.is_curried,
            "symbols": self.symbols,
        }))
    }
}

/// The game after a move by each player, since an empty board shows nothing of it.
fn glimpse(mut game: Match, mut trail: Trail) -> Result<Json> {
    for share in [3, 8] {
        let Some(made) = game.moves().get(game.moves().len() * share / 10).cloned() else { break };
        trail.play(game.mover(), &made);
        game.play(made)?;
    }
    trail.json()
}
