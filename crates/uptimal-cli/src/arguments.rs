//! The command line.

use clap::error::ErrorKind;
use clap::{Args, CommandFactory, Parser, Subcommand, ValueEnum};
use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;
use uptimal::Player;
use uptimal_lang::Shard;

const AFTER_HELP: &str = "\
Examples:
  uptimal 'describe(domineering(5, 5) + nim(5, 2, 4) + {2|0})'
  uptimal 'g = {3|2||1}; temperature(g)'
  uptimal 'help(cool)'

Exit codes: 0 done, 1 bad input or a failed check, 2 bad usage, 3 stopped by a limit, 130 interrupted.";

/// A workbench for combinatorial game theory: who wins, by how much, and where to move.
///
/// With no arguments it starts a REPL on a terminal, and otherwise runs standard input.
#[derive(Parser)]
#[command(name = "uptimal", version, after_help = AFTER_HELP, disable_help_subcommand = true)]
#[command(long_version = uptimal_system::provenance::LONG_VERSION)]
pub struct Arguments {
    /// Statements to evaluate and print, split by `;`
    #[arg(allow_hyphen_values = true)]
    pub expression: Option<String>,
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub options: Options,
}

// Only the arguments of the command that is given are set up, which shortens every start.
#[derive(Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Runs a script, printing the result of each expression
    Run {
        /// The script, or `-` for standard input
        file: PathBuf,
    },
    /// Solves the test files of MCGS, and checks the results that they expect
    Mcgs {
        /// `.test` files, folders of them, or `-` for standard input
        #[arg(required = true)]
        files: Vec<PathBuf>,
    },
    /// Computes the nim values of an octal or hexadecimal game, in a run that can be resumed
    Octal(OctalRun),
    /// Finds who wins one hard position, in a run that can be resumed and can write a proof
    Solve(SolveRun),
    /// Checks a proof, the certificate of a period, or a saved misère quotient
    Verify(VerifyRun),
    /// Recomputes the forty findings, or one of them
    Findings(FindingsRun),
    /// Runs a function over a pool and writes JSON Lines, in a run that can be sharded and resumed
    Sweep(SweepRun),
    /// Draws the figure that suits a result
    Draw(DrawRun),
    /// Plays a position in the terminal
    Play(PlayRun),
    /// Serves the web page to this machine
    Serve {
        /// 0 picks a free one
        #[arg(long, default_value_t = 8457)]
        port: u16,
    },
    /// Answers the requests that `serve` passes on
    #[command(hide = true)]
    ServeWorker,
    /// Prints the reference manual of every function, in Markdown
    Reference,
}

#[derive(Args)]
#[command(after_help = "\
Examples:
  uptimal solve 'domineering(8, 9)' --first left --checkpoint work --proof 8x9.proof
  uptimal solve 'cram(5, 7)' --nim-value
  uptimal solve 'clobber(\"xxoxxo\")' --against '^'")]
pub struct SolveRun {
    /// Statements, of which the last gives the position
    #[arg(allow_hyphen_values = true)]
    pub expression: String,
    /// Asks only whether this player wins moving first [default: the outcome]
    #[arg(long, value_enum, value_name = "PLAYER", ignore_case = true)]
    pub first: Option<Side>,
    /// Compares the position with this game, by solving their difference
    #[arg(long, value_name = "GAME", allow_hyphen_values = true, conflicts_with = "first")]
    pub against: Option<String>,
    /// Finds the n for which the position equals *n, as every impartial one does for some n
    #[arg(long, conflicts_with_all = ["first", "against"])]
    pub nim_value: bool,
    /// Saves the work in this folder as it goes, and resumes from it
    #[arg(long, value_name = "DIR")]
    pub checkpoint: Option<PathBuf>,
    /// Writes a proof of the answer to this file, for `uptimal verify`
    #[arg(long, value_name = "FILE")]
    pub proof: Option<PathBuf>,
    /// Has the proof use no lemma, and play every line to its end. It is far larger
    #[arg(long, requires = "proof")]
    pub plain: bool,
}

#[derive(Args)]
pub struct VerifyRun {
    /// What `--proof` wrote or `certificate(quotient(...))` printed, or `-` for standard input
    pub file: PathBuf,
    /// Trusts nothing but the moves, and so refuses a proof that uses a lemma
    #[arg(long)]
    pub plain: bool,
}

#[derive(Args)]
pub struct OctalRun {
    /// The code, such as 0.137, or `grundy` for Grundy's game
    pub code: String,
    /// The last heap, such as 1000000, 1e9 or 2^30
    #[arg(long, value_name = "N", value_parser = heap)]
    pub to: u64,
    /// Saves the values in this folder as they come, and resumes from it
    #[arg(long, value_name = "DIR")]
    pub checkpoint: Option<PathBuf>,
    /// Writes the values to this file: CSV if its name ends in .csv, and otherwise a b-file of the OEIS
    #[arg(long, value_name = "FILE")]
    pub export: Option<PathBuf>,
    /// The first heap that is exported, such as 1 for most entries of the OEIS [default: 0]
    #[arg(long, value_name = "N", value_parser = heap, requires = "export")]
    pub from: Option<u64>,
    /// Writes a certificate of the period to this file, for `uptimal verify`
    #[arg(long, value_name = "FILE")]
    pub proof: Option<PathBuf>,
}

#[derive(Args)]
pub struct DrawRun {
    /// Statements, of which the last gives what is drawn
    #[arg(allow_hyphen_values = true)]
    pub expression: String,
    /// A file whose name ends in .svg, .png or .tex [default: the terminal]
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// A heading over the figure
    #[arg(long, value_name = "TEXT")]
    pub title: Option<String>,
}

#[derive(Args)]
#[command(
    after_help = "Here --timeout is how long the computer may think about one move [default: 5]."
)]
pub struct PlayRun {
    /// Statements, of which the last gives the position
    #[arg(allow_hyphen_values = true, required_unless_present = "proof")]
    pub expression: Option<String>,
    /// Plays the position of this proof, in which the computer has the winner's side and takes its moves from the proof
    #[arg(long, value_name = "FILE", conflicts_with_all = ["expression", "misere", "two_players"])]
    pub proof: Option<PathBuf>,
    /// The player who makes the last move loses
    #[arg(long)]
    pub misere: bool,
    /// The side that you play [default: left]
    #[arg(long = "as", value_enum, value_name = "PLAYER")]
    pub side: Option<Side>,
    /// Who starts [default: you]
    #[arg(long, value_enum, value_name = "PLAYER")]
    pub first: Option<Side>,
    /// Two people play each other
    #[arg(long)]
    pub two_players: bool,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Side {
    Left,
    Right,
}

impl From<Side> for Player {
    fn from(side: Side) -> Player {
        if matches!(side, Side::Left) { Player::Left } else { Player::Right }
    }
}

#[derive(Args)]
pub struct FindingsRun {
    /// Such as nim-with-a-pass
    pub id: Option<String>,
    /// Prints the finding's script, to change and run with `uptimal run`
    #[arg(long, requires = "id")]
    pub script: bool,
    /// Lists the ids and the titles
    #[arg(long, conflicts_with = "id")]
    pub list: bool,
    /// Prints the page of the manual, in Markdown
    #[arg(long, conflicts_with_all = ["id", "list", "json"])]
    pub markdown: bool,
}

#[derive(Args)]
#[command(after_help = "\
Example:
  uptimal sweep 'positions(domineering, 4, 4)' temperature --filter 't -> t > 1' -o hot.jsonl

Here --timeout is for each item. An item that a limit stops gets a row that says so.")]
pub struct SweepRun {
    /// An expression for the pool
    #[arg(required_unless_present = "merge")]
    pub pool: Option<String>,
    /// An expression for the function, such as `temperature` or `p -> mean(p + p)`
    #[arg(required_unless_present = "merge")]
    pub function: Option<String>,
    /// Keeps only the rows that this function passes. It takes the result, or the item and the result
    #[arg(long, value_name = "FUNCTION")]
    pub filter: Option<String>,
    /// Runs this script first, for its definitions
    #[arg(long, value_name = "FILE")]
    pub script: Option<PathBuf>,
    /// Does only the I-th of N stretches of the pool, counted from 1
    #[arg(long, value_name = "I/N", value_parser = shard)]
    pub shard: Option<Shard>,
    /// Writes the rows to this file, and resumes from it
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Joins these finished shards into the output, having checked that none is missing
    #[arg(long, value_name = "FILE", num_args = 1.., requires = "output")]
    #[arg(conflicts_with_all = ["pool", "filter", "script", "shard"])]
    pub merge: Vec<PathBuf>,
}

#[derive(Args)]
pub struct Options {
    /// Prints one JSON object for each result
    #[arg(long, global = true)]
    pub json: bool,
    /// How results are written
    #[arg(long, global = true, value_enum, default_value = "text")]
    pub format: Format,
    /// Uses at most this many threads [default: every core]
    #[arg(long, global = true, value_name = "N")]
    pub threads: Option<NonZeroUsize>,
    /// Stops each statement after this long
    #[arg(long, global = true, value_name = "SECONDS", value_parser = seconds)]
    pub timeout: Option<Duration>,
    /// Stops a statement before the process holds this much, such as 512M [default: most of the machine's]
    #[arg(long, global = true, value_name = "SIZE", value_parser = size)]
    pub max_memory: Option<u64>,
    /// Goes on with the next line after one fails
    #[arg(long, global = true)]
    pub keep_going: bool,
    /// Keeps costly values and outcomes in this file, and starts from those that it has
    #[arg(long, global = true, value_name = "FILE")]
    pub store: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Format {
    Text,
    Unicode,
    Latex,
    Csv,
}

impl Arguments {
    pub fn read(words: &[OsString]) -> Arguments {
        // Messages name `uptimal`, whatever file or interpreter it was started from.
        let line = || std::iter::once("uptimal".into()).chain(words.iter().cloned());
        let arguments = Arguments::parse_from(line());
        // An expression may start with a minus sign, so a misspelt option arrives as one.
        if let Some(expression) = &arguments.expression {
            let name = expression.split('=').next().unwrap_or_default().strip_prefix("--");
            if name.is_some_and(|name| {
                name.len() > 1 && name.chars().all(|c| c.is_ascii_alphabetic() || c == '-')
            }) {
                let strict = Arguments::command()
                    .mut_arg("expression", |arg| arg.allow_hyphen_values(false));
                strict.get_matches_from(line());
            }
            if arguments.command.is_some() {
                Arguments::command()
                    .error(ErrorKind::ArgumentConflict, "give an expression or a command, not both")
                    .exit();
            }
        }
        arguments
    }
}

fn seconds(text: &str) -> Result<Duration, String> {
    let seconds =
        text.strip_suffix('s').unwrap_or(text).parse().ok().filter(|seconds| *seconds > 0.0);
    seconds
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("expected a positive number of seconds".into())
}

fn size(text: &str) -> Result<u64, String> {
    match parse_size::Config::new().with_binary().parse_size(text) {
        Ok(bytes) if bytes >= 16 << 20 => Ok(bytes),
        Ok(_) => Err("the least is 16M; a size with no unit is in bytes".into()),
        Err(_) => Err("expected a size such as 512M or 2G".into()),
    }
}

fn heap(text: &str) -> Result<u64, String> {
    let text = text.replace(['_', ','], "");
    let power = |base: u64, exponent: &str| base.checked_pow(exponent.parse().ok()?);
    let heap = || match (text.split_once('^'), text.split_once(['e', 'E'])) {
        (Some((base, exponent)), _) => power(base.parse().ok()?, exponent),
        (_, Some((factor, exponent))) => power(10, exponent)?.checked_mul(factor.parse().ok()?),
        _ => text.parse().ok(),
    };
    heap().ok_or("expected a whole number such as 1000000, 1e9 or 2^30".into())
}

fn shard(text: &str) -> Result<Shard, String> {
    let parsed =
        text.split_once('/').and_then(|(i, n)| Shard::new(i.parse().ok()?, n.parse().ok()?));
    parsed.ok_or("expected I/N with I from 1 to N, such as 3/8".into())
}
