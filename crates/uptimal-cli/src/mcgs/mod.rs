//! `uptimal mcgs`: solving the test files of MCGS.

mod basic;
mod games;
mod notation;
mod syntax;

use crate::progress;
use crate::runner::{Exit, Runner, print, warn};
use notation::Notation;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use syntax::{Fault, Question, Wall};
use uptimal::{Error, Form, Player};
use uptimal_lang::{Failure, Script};
use uptimal_system::files;
use uptimal_values::notation::literal::is_minus;

#[derive(Default)]
struct Tally {
    passed: usize,
    failed: usize,
    timed_out: usize,
    /// Those of `passed` that expect no answer.
    unchecked: usize,
}

pub fn run(runner: &Runner, paths: &[PathBuf]) -> Exit {
    let mut tally = Tally::default();
    let files_of = |path: &PathBuf| {
        let files = test_files(path);
        if files.is_empty() {
            warn(&format!("warning: {} has no .test file in it", path.display()));
        }
        files
    };
    for path in paths.iter().flat_map(files_of) {
        let solved = files::read(&path).and_then(|text| {
            solve_file(
                runner,
                &Script::new(&files::name(&path), &text.replace(is_minus, "-")),
                &mut tally,
            )
        });
        if let Err(failure) = solved {
            // A file that cannot be read must not look like one that passed.
            tally.failed += 1;
            runner.report(&failure);
        }
        if runner.interrupt.is_raised() {
            break;
        }
    }
    let Tally { passed, failed, timed_out, unchecked } = tally;
    if !runner.json && unchecked > 0 {
        print(&format!(
            "{unchecked} of the {passed} that passed had no expected answer, so nothing was checked there"
        ));
    }
    if !runner.json && passed + failed + timed_out == 0 {
        print("No question was found, so nothing was checked");
    }
    match runner.json {
        true => runner.print_result(
            &serde_json::json!({"passed": passed, "failed": failed, "timed_out": timed_out, "unchecked": unchecked})
                .to_string(),
        ),
        false => print(&format!("{passed} passed, {failed} failed, {timed_out} timed out")),
    };
    let exits = [
        (runner.interrupt.is_raised(), Exit::Interrupted),
        (failed > 0, Exit::BadInput),
        (timed_out > 0, Exit::Limit),
    ];
    exits.into_iter().find(|exit| exit.0).map_or(Exit::Done, |exit| exit.1)
}

/// A file, or the `.test` files in a folder and below it, in order.
fn test_files(path: &Path) -> Vec<PathBuf> {
    let Ok(entries) = std::fs::read_dir(path) else { return vec![path.into()] };
    let wanted = |entry: &std::fs::DirEntry| {
        entry.file_type().is_ok_and(|kind| kind.is_dir())
            || entry.path().extension().is_some_and(|end| end == "test")
    };
    let paths: BTreeSet<PathBuf> =
        entries.flatten().filter(wanted).map(|entry| entry.path()).collect();
    paths.iter().flat_map(|path| test_files(path)).collect()
}

fn solve_file(runner: &Runner, file: &Script, tally: &mut Tally) -> Result<(), Failure> {
    let (blocks, version) =
        syntax::parse(file.text()).map_err(|Fault(message, span)| file.failure(message, span))?;
    if let Some(version) = version.filter(|&version| version != syntax::VERSION) {
        warn(&format!(
            "warning: {} is for version {version} of MCGS, and is read as version {}",
            file.name(),
            syntax::VERSION
        ));
    }
    if blocks.iter().all(|block| block.questions.is_empty()) {
        warn(&format!("warning: {} has no question in it", file.name()));
    }
    runner.catch_interrupts();
    let (mut line, mut counted) = (1, 0);
    for block in blocks {
        let built = |summand| match runner.limits.run(|| games::game(summand)) {
            Ok(game) => game,
            Err(error) => Err(error.to_string()),
        };
        let games = block.summands.iter().map(|summand| {
            built(summand).map_err(|message| file.failure(message, summand.span.clone()))
        });
        let games = games.collect::<Result<Vec<_>, _>>();
        let Ok(games) = games.inspect_err(|failure| _ = runner.report(failure)) else {
            tally.failed += block.questions.len().max(1);
            continue;
        };
        for (question, span) in &block.questions {
            line += file.text()[counted..span.start].matches('\n').count();
            counted = span.start;
            let answer =
                progress::showing(|| runner.limits.run(|| answer(&games, question)).flatten());
            if answer == Err(Error::Interrupted) {
                return Ok(());
            }
            record(runner, (file.name(), line), question, answer, tally);
        }
    }
    Ok(())
}

fn record(
    runner: &Runner,
    (file, line): (&str, usize),
    question: &Question,
    answer: Result<String, Error>,
    tally: &mut Tally,
) {
    let (asked, expected) = question.written();
    let (count, status, words) = match (&answer, &expected) {
        (Ok(answer), None) => (&mut tally.passed, "answered", Some(answer.clone())),
        (Ok(answer), Some(expected)) if answer == expected => (&mut tally.passed, "passed", None),
        (Ok(answer), Some(expected)) => (
            &mut tally.failed,
            "failed",
            Some(format!("FAILED: expected {expected}, but the answer is {answer}")),
        ),
        (Err(error @ (Error::Timeout(_) | Error::Memory(_))), _) => {
            (&mut tally.timed_out, "timed out", Some(error.to_string()))
        }
        (Err(error), _) => (&mut tally.failed, "failed", Some(format!("FAILED: {error}"))),
    };
    *count += 1;
    tally.unchecked += usize::from(status == "answered");
    if runner.json {
        let (answer, error) = (answer.as_ref().ok(), answer.as_ref().err().map(Error::to_string));
        let json = serde_json::json!({
            "file": file,
            "line": line,
            "command": asked,
            "status": status,
            "answer": answer,
            "expected": expected,
            "error": error,
        });
        runner.print_result(&json.to_string());
    } else if let Some(words) = words {
        print(&format!("{file}:{line}: {asked}: {words}"));
    }
}

impl Question<'_> {
    /// The command, and the expected answer as [`answer`] would write it.
    fn written(&self) -> (String, Option<String>) {
        let letter =
            |player: Option<Player>| player.map_or("N", |player| ["B", "W"][player.index()]);
        match self {
            Question::Wins(player, wins) => (letter(Some(*player)).into(), wins.map(write_result)),
            Question::NimValue(value) => ("N".into(), value.as_ref().map(ToString::to_string)),
            Question::WinningMoves(player, moves) => (
                format!("winning moves {}", letter(*player)),
                moves.as_ref().map(|moves| write_moves(moves.iter().map(ToString::to_string))),
            ),
            Question::Thermograph(walls) => ("thermograph".into(), walls.as_ref().map(write_walls)),
        }
    }
}

fn answer(games: &[(Form, Notation)], question: &Question) -> Result<String, Error> {
    let sum: Form = games.iter().map(|game| game.0.clone()).sum();
    if matches!(question, Question::NimValue(_) | Question::WinningMoves(None, _))
        && !sum.is_impartial()
    {
        return Err(Error::Invalid("N needs every game of the sum to be impartial".into()));
    }
    Ok(match question {
        Question::Wins(player, _) => write_result(sum.wins_first(*player)),
        Question::NimValue(_) => sum.value().birthday().to_string(),
        Question::Thermograph(_) => {
            let thermograph = sum.value().thermograph();
            write_walls(&Player::BOTH.map(|player| thermograph.corners(player)))
        }
        // Each game is one part of the sum, even where it has no moves.
        Question::WinningMoves(player, _) => {
            write_moves(sum.winning_moves(player.unwrap_or(Player::Left)).iter().map(|winning| {
                let label = games[winning.part()].1.write(winning.action());
                if games.len() > 1 { format!("{}:{label}", winning.part()) } else { label }
            }))
        }
    })
}

fn write_result(wins: bool) -> String {
    if wins { "win" } else { "loss" }.into()
}

fn write_moves(moves: impl Iterator<Item = String>) -> String {
    let moves: BTreeSet<String> = moves.inspect(|_| uptimal::limits::poll()).collect();
    if moves.is_empty() { "None".into() } else { Vec::from_iter(moves).join(" ") }
}

fn write_walls(walls: &[Wall; 2]) -> String {
    let [left, right] = walls.each_ref().map(|wall| {
        wall.iter().map(|(value, tax)| format!(" ({value}, {tax})")).collect::<String>()
    });
    format!("L:{left} R:{right}")
}
