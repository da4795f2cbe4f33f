//! The language, through the session that every front end uses.

mod as_printed;
mod census;
mod errors;
mod for_points;
mod games;
mod language;
mod limits;
mod manual;
mod output;
mod own_games;
mod played_out;
mod roads;
mod saved;
mod scale;
mod theory;
mod typed_moves;

use uptimal::Limits;
use uptimal_lang::{Failure, Output, Script, Session, library};

fn results(session: &mut Session, source: &str) -> Vec<Result<String, Failure>> {
    let mut script = Script::new("test", source);
    std::iter::from_fn(|| session.step(&mut script)).filter_map(Result::transpose).collect()
}

/// What `source` prints, with a line for each error.
fn transcript(session: &mut Session, source: &str) -> String {
    let line = |result: Result<String, Failure>| {
        result.unwrap_or_else(|failure| format!("error: {}", failure.message()))
    };
    results(session, source).into_iter().map(line).collect::<Vec<_>>().join("\n")
}

fn session() -> Session {
    Session::new(library(), Limits::default(), Output::default())
}

fn run(source: &str) -> String {
    transcript(&mut session(), source)
}

/// Checks lines of the form `expression  =>  printed`. One that ends in a backslash goes on in the next.
fn check(cases: &str) {
    let cases: String = cases.split("\\\n").map(str::trim_start).collect();
    for (source, expected) in cases
        .lines()
        .filter(|line| !line.trim().is_empty())
        .map(|line| line.split_once("  =>  ").unwrap())
    {
        assert_eq!(run(source), expected, "{source}");
    }
}
