//! Who wins a sum, and by which moves.

use crate::base::dyadic::Natural;
use crate::base::player::Player;
use crate::base::turns::within;
use crate::form::placed::{Rest, Run};
use crate::form::{Form, Kind, View};
use crate::game::Game;
use crate::heaps::game::HeapGame;
use std::fmt;
use std::sync::Arc;
use std::time::Duration;

/// The longest name of a part or an option in the text of a move.
const NAME_LENGTH: usize = 120;
/// How long the values of the parts are given to settle all the moves at once.
const TURN_OF_VALUES: Duration = Duration::from_millis(100);

/// A move in one part of a sum.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    parts: Arc<[Form]>,
    part: usize,
    label: String,
    after: Form,
}

impl Move {
    /// The place in [`Form::parts`] of the part that is played.
    pub fn part(&self) -> usize {
        self.part
    }

    /// The move in its ruleset's words, such as `a1-a2` or `2 to 1`.
    pub fn label(&self) -> &str {
        &self.label
    }

    /// The part before the move.
    pub fn before(&self) -> &Form {
        &self.parts[self.part]
    }

    /// The part after the move.
    pub fn after(&self) -> &Form {
        &self.after
    }

    /// The whole sum after the move.
    pub fn result(&self) -> Form {
        let current = |(place, part): (usize, &Form)| {
            if place == self.part { self.after.clone() } else { part.clone() }
        };
        self.parts.iter().enumerate().map(current).sum()
    }
}

impl fmt::Display for Move {
    /// Writes the label, and in a sum also the part: `2 to 1 in nim(5, 2, 4)`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.label)?;
        if self.parts.len() > 1 {
            write!(f, " in {}", self.before().abridged(NAME_LENGTH))?;
        }
        if self.parts.iter().filter(|part| *part == self.before()).count() > 1 {
            write!(f, " (part {})", self.part + 1)?;
        }
        Ok(())
    }
}

/// A list of moves that are made on demand: a large Nim heap may have billions that win.
#[derive(Clone)]
pub struct Moves {
    parts: Arc<[Form]>,
    runs: Vec<(usize, Run<Form>)>,
}

impl Moves {
    /// How many moves there are.
    pub fn len(&self) -> Natural {
        self.runs.iter().map(|(_, run)| &run.len).sum()
    }

    /// Whether there is none.
    pub fn is_empty(&self) -> bool {
        self.len().is_zero()
    }

    /// The move at `index`.
    pub fn get(&self, index: impl Into<Natural>) -> Option<Move> {
        let mut index = index.into();
        for (part, run) in &self.runs {
            if index < run.len {
                return Some(self.make(*part, run, index));
            }
            index -= &run.len;
        }
        None
    }

    /// The moves, part by part.
    pub fn iter(&self) -> impl Iterator<Item = Move> {
        self.runs.iter().flat_map(move |(part, run)| {
            let indices = (0u64..).map(Natural::from).take_while(|index| *index < run.len);
            indices.map(move |index| self.make(*part, run, index))
        })
    }

    fn make(&self, part: usize, run: &Run<Form>, index: Natural) -> Move {
        let (label, after) = (run.nth)(index);
        Move { parts: self.parts.clone(), part, label, after }
    }
}

impl Form {
    /// The moves with which `player` wins in normal play, on the boards as they were given.
    ///
    /// ```
    /// use uptimal::{Player, rulesets::nim};
    ///
    /// let moves = nim([5u8, 2, 4]).winning_moves(Player::Left);
    /// assert_eq!(moves.iter().map(|m| m.to_string()).collect::<Vec<_>>(), ["2 to 1"]);
    /// ```
    pub fn winning_moves(&self, player: Player) -> Moves {
        self.first_winning_moves(player, usize::MAX)
    }

    /// One of the moves with which `player` wins in normal play.
    pub fn winning_move(&self, player: Player) -> Option<Move> {
        self.first_winning_moves(player, 1).get(0u8)
    }

    /// Every move that `player` has, on the boards as they were given.
    pub fn moves(&self, player: Player) -> Moves {
        Moves::where_result(self.parts().into(), player, usize::MAX, |_| true)
    }

    /// The game and the heaps, if this is a position of a [`HeapGame`].
    pub fn as_heaps(&self) -> Option<(HeapGame, Vec<Natural>)> {
        self.as_position()?.heaps()
    }

    /// At least the first `wanted` winning moves.
    fn first_winning_moves(&self, player: Player, wanted: usize) -> Moves {
        let parts: Arc<[Form]> = self.parts().into();
        let by_values = || Moves::by_values(parts.clone(), player, wanted);
        // The moves of heaps may be far too many to try one by one.
        if parts.iter().all(|part| part.as_canonical().is_some() || part.as_heaps().is_some()) {
            return by_values();
        }
        crate::loopy::unless_loopy_or_long(|| within(TURN_OF_VALUES, by_values))
            .flatten()
            .unwrap_or_else(|| {
                // Deciding the whole is often far cheaper than deciding every option, and may find values.
                let wins = self.wins_first(player);
                match parts.iter().all(|part| part.known_value().is_some()) && wins {
                    true => by_values(),
                    false => Moves::where_result(
                        parts.clone(),
                        player,
                        if wins { wanted } else { 0 },
                        |result| result.is_won_second_by(player),
                    ),
                }
            })
    }
}

impl Moves {
    /// The first `wanted` moves of `player` in the sum of `parts` whose results pass `test`.
    pub(crate) fn where_result(
        parts: Arc<[Form]>,
        player: Player,
        wanted: usize,
        test: impl Fn(&Form) -> bool,
    ) -> Moves {
        let in_part = |(part, form): (usize, &Form)| {
            let labelled = move |(label, after): (Option<String>, Form)| {
                (part, label.unwrap_or_else(|| label_by_result(&after)), after)
            };
            form.labelled_options(player).into_iter().map(labelled)
        };
        Moves::among(parts.clone(), parts.iter().enumerate().flat_map(in_part), wanted, test)
    }

    /// The first `wanted` of `candidates`, each a part with a label and a result, after which the sum passes `test`.
    pub(crate) fn among(
        parts: Arc<[Form]>,
        candidates: impl Iterator<Item = (usize, String, Form)>,
        wanted: usize,
        test: impl Fn(&Form) -> bool,
    ) -> Moves {
        let passing = candidates
            .map(|(part, label, after)| Move { parts: parts.clone(), part, label, after })
            .filter(|made| test(&made.result()));
        let runs = passing
            .take(wanted)
            .map(|made| (made.part, Run::single(made.label, made.after)))
            .collect();
        Moves { parts, runs }
    }

    fn by_values(parts: Arc<[Form]>, player: Player, wanted: usize) -> Moves {
        let mut later = vec![Rest::default()];
        for part in parts[1..].iter().rev() {
            later.push(later[later.len() - 1].clone().plus(part.value()));
        }
        let mut earlier = Rest::default();
        let mut runs = Vec::new();
        for (place, (part, later)) in parts.iter().zip(later.into_iter().rev()).enumerate() {
            if place > 0 {
                earlier = earlier.plus(parts[place - 1].value());
            }
            let rest = earlier.clone().plus(later.game).plus(Game::nimber(later.nimber));
            runs.extend(
                part.winning_runs(player, rest, wanted).into_iter().map(|run| (place, run)),
            );
            if runs.iter().filter(|(_, run)| !run.len.is_zero()).count() >= wanted {
                break;
            }
        }
        Moves { parts, runs }
    }
}

impl Form {
    fn winning_runs(&self, player: Player, rest: Rest, wanted: usize) -> Vec<Run<Form>> {
        let shortcut = match self.view() {
            View::Built(Kind::Position(placed)) => {
                placed.winning_runs(player, rest.clone(), wanted)
            }
            View::Built(Kind::Negative(inner)) if inner.as_position().is_some() => {
                let runs = inner.winning_runs(
                    player.opponent(),
                    Rest { game: -rest.game, ..rest },
                    wanted,
                );
                return runs.into_iter().map(|run| run.map(|option| -option)).collect();
            }
            View::Canonical(game) => winning_runs_in_star(game, player, &rest),
            View::Built(_) => None,
        };
        shortcut.unwrap_or_else(|| {
            let options = self.labelled_options(player).into_iter();
            let winning =
                options.filter(|(_, option)| rest.is_won_second_by(player, option.value()));
            winning
                .map(|(label, option)| {
                    Run::single(label.unwrap_or_else(|| label_by_result(&option)), option)
                })
                .collect()
        })
    }
}

pub(crate) fn label_by_result(option: &Form) -> String {
    format!("to {}", option.abridged(NAME_LENGTH))
}

/// The winning moves in `game`, if it is a number plus a nimber.
fn winning_runs_in_star(game: Game, player: Player, rest: &Rest) -> Option<Vec<Run<Form>>> {
    let nus = game.nus().filter(|nus| nus.ups.is_zero() && !nus.nimber.is_zero())?;
    let ranges = rest.clone().plus(nus.number.clone().into()).winning_nimbers(player, &nus.nimber);
    let option = |nimber: Natural| {
        let option = Form::from(Game::from_nus(nus.with(0, nimber)));
        (label_by_result(&option), option)
    };
    Some(ranges.into_iter().map(|range| Run::over(range, option)).collect())
}
