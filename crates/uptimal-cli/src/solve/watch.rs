//! How far a search has got: its nodes, their rate, and the first moves that are settled.

use indicatif::{HumanCount, ProgressBar, ProgressFinish};
use serde::Serialize;
use serde_json::{Value as Json, json};
use std::io::Write;
use std::time::{Duration, Instant};
use uptimal::unstable::visited;
use uptimal::{Form, Limits, Player, Proved};
use uptimal_lang::failure::guarded;

/// How long one look at the first moves may take.
const LOOKING: Duration = Duration::from_millis(250);
/// The time between lines on a terminal, and in the log of a batch job. A log gets fewer as the run goes on.
const BETWEEN_LINES: [Duration; 2] = [Duration::from_millis(500), Duration::from_secs(5)];

pub struct Watch {
    starters: &'static [Player],
    proved: Proved,
    /// Whether each player is known to have no winning move.
    is_loser: [bool; 2],
    first_moves: [Option<FirstMoves>; 2],
    started: Instant,
    at_end: Option<(u64, f64)>,
    next_line: Instant,
    spinner: ProgressBar,
}

impl Watch {
    /// It watches the first moves in `form` of each of the `starters`.
    pub fn new(form: &Form, starters: &'static [Player]) -> Watch {
        let spinner = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
        let (proved, started) = (Proved::new(form.clone()), Instant::now());
        let next_line = started + BETWEEN_LINES[usize::from(spinner.is_hidden())];
        Watch {
            starters,
            proved,
            is_loser: [false; 2],
            first_moves: [None, None],
            started,
            at_end: None,
            next_line,
            spinner,
        }
    }

    pub fn note_losers(&mut self, is_loser: [bool; 2]) {
        self.is_loser = is_loser;
    }

    /// Looks in the search's tables for the first moves that are settled.
    fn look(&mut self) {
        let limits = Limits::default().timeout(LOOKING).threads(1);
        for &player in self.starters {
            let (proved, is_loser) = (&mut self.proved, &mut self.is_loser[player.index()]);
            let look = || {
                if !*is_loser {
                    proved.look_up(player);
                    *is_loser = proved.wins_first(player) == Some(false);
                }
                Ok(FirstMoves::of(proved, player, *is_loser))
            };
            // What fails here would fail in the search too, if it mattered.
            if let Ok(found) = guarded(&limits, look) {
                self.first_moves[player.index()] = found;
            }
        }
    }

    /// Shows a line on standard error if one is due, which starts with `doing`.
    pub fn show_if_due(&mut self, doing: &str) {
        let now = Instant::now();
        if now < self.next_line {
            return;
        }
        self.look();
        let mut wait = BETWEEN_LINES[usize::from(self.spinner.is_hidden())].max(20 * now.elapsed());
        let line = format!("{doing}: {}", self.line());
        if self.spinner.is_hidden() {
            let _ = writeln!(std::io::stderr(), "{line}");
            wait = wait.max(self.started.elapsed() / 20);
        }
        self.spinner.set_message(line);
        self.next_line = now + wait;
    }

    /// Does `work`, which prints, with the line out of its way.
    pub fn suspend<T>(&self, work: impl FnOnce() -> T) -> T {
        self.spinner.suspend(work)
    }

    /// Ends the counts, and then takes a last look, which is no part of the work.
    pub fn stop(&mut self) {
        self.spinner.finish_and_clear();
        self.at_end = Some(self.counts());
        self.look();
    }

    /// The nodes and the seconds.
    fn counts(&self) -> (u64, f64) {
        self.at_end.unwrap_or_else(|| (visited(), self.started.elapsed().as_secs_f64()))
    }

    fn listed(&self) -> impl Iterator<Item = (Player, &FirstMoves)> {
        let each = Player::BOTH.into_iter().zip(&self.first_moves);
        each.filter_map(|(player, moves)| Some((player, moves.as_ref()?)))
    }

    pub fn line(&self) -> String {
        let (nodes, seconds) = self.counts();
        let rate = HumanCount((nodes as f64 / seconds) as u64);
        let mut line = format!("Nodes: {} in {seconds:.1} s, {rate} a second.", HumanCount(nodes));
        for (player, FirstMoves { settled, count, winning }) in self.listed() {
            let wins = winning.first().map_or(String::new(), |made| format!(", and {made} wins"));
            line += &format!(" {player}'s first moves: {settled} of {count} settled{wins}.");
        }
        line
    }

    /// Adds the same to the fields of a result.
    pub fn add_to(&self, report: &mut Json) {
        let (nodes, seconds) = self.counts();
        (report["nodes"], report["seconds"]) =
            (nodes.into(), ((1000.0 * seconds).round() / 1000.0).into());
        let field =
            |(player, moves): (Player, _)| (player.to_string().to_lowercase(), json!(moves));
        report["first_moves"] = Json::Object(self.listed().map(field).collect());
    }
}

#[derive(Serialize)]
struct FirstMoves {
    settled: usize,
    count: usize,
    winning: Vec<String>,
}

impl FirstMoves {
    /// Those of `player`, unless they are too many to have been listed.
    fn of(proved: &Proved, player: Player, is_loser: bool) -> Option<FirstMoves> {
        if is_loser {
            let count = proved.form().moves(player).len().try_into().ok()?;
            return Some(FirstMoves { settled: count, count, winning: Vec::new() });
        }
        let moves = proved.first_moves(player)?;
        let winning = moves.iter().filter(|first| first.1 == Some(true));
        Some(FirstMoves {
            settled: moves.iter().filter(|first| first.1.is_some()).count(),
            count: moves.len(),
            winning: winning.map(|first| first.0.to_string()).collect(),
        })
    }
}
