//! Who wins a sum, and by which moves.

use crate::base::dyadic::Natural;
use crate::base::limits;
use crate::base::outcome::Outcome;
use crate::base::player::Player;
use crate::form::placed::{Rest, Run};
use crate::form::{Form, Kind, View};
use crate::game::Game;
use std::fmt;
use std::ops::Range;
use std::sync::Arc;

/// The longest name of a part or an option in the text of a move.
const NAME_LENGTH: usize = 120;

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
    /// Whether `player` wins moving first, in normal play.
    pub fn wins_first(&self, player: Player) -> bool {
        let rest = match self.part_count() > limits::MAX_LIST as u64 {
            true => Rest::default().plus(self.value()),
            false => {
                self.parts().iter().fold(Rest::default(), |rest, part| rest.plus(part.value()))
            }
        };
        !rest.is_won_second_by(player.opponent(), Game::zero())
    }

    /// Who wins in normal play.
    pub fn outcome(&self) -> Outcome {
        Outcome::from_wins_first(|player| self.wins_first(player))
    }

    /// The moves with which `player` wins in normal play, on the boards as they were given.
    ///
    /// ```
    /// use uptimal::{Player, rulesets::nim};
    ///
    /// let moves = nim([5u8, 2, 4]).winning_moves(Player::Left);
    /// assert_eq!(moves.iter().map(|m| m.to_string()).collect::<Vec<_>>(), ["2 to 1"]);
    /// ```
    pub fn winning_moves(&self, player: Player) -> Moves {
        let parts: Arc<[Form]> = self.parts().into();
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
            runs.extend(part.winning_runs(player, rest).into_iter().map(|run| (place, run)));
        }
        Moves { parts, runs }
    }

    /// One move with which `player` wins in normal play.
    pub fn winning_move(&self, player: Player) -> Option<Move> {
        self.winning_moves(player).get(0u8)
    }

    fn winning_runs(&self, player: Player, rest: Rest) -> Vec<Run<Form>> {
        let shortcut = match self.view() {
            View::Built(Kind::Position(placed)) => placed.winning_runs(player, rest.clone()),
            View::Built(Kind::Negative(inner)) if inner.as_position().is_some() => {
                let runs = inner.winning_runs(player.opponent(), Rest { game: -rest.game, ..rest });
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

fn label_by_result(option: &Form) -> String {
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

impl<P> Run<P> {
    /// One move for each number in `range`.
    pub(crate) fn over(
        range: Range<Natural>,
        make: impl Fn(Natural) -> (String, P) + Send + Sync + 'static,
    ) -> Run<P> {
        Run {
            len: &range.end - &range.start,
            nth: Arc::new(move |index| make(index + &range.start)),
        }
    }
}

impl Rest {
    pub(crate) fn plus(self, value: Game) -> Rest {
        match value.nus() {
            Some(nus) => Rest {
                game: self.game + Game::from_nus(nus.with(nus.ups.clone(), 0u8)),
                nimber: self.nimber ^ &nus.nimber,
            },
            None => Rest { game: self.game + value, ..self },
        }
    }

    /// Whether `player` wins this plus `option` when the opponent moves first.
    pub(crate) fn is_won_second_by(&self, player: Player, option: Game) -> bool {
        let star = Game::nimber(self.nimber.clone());
        let (own, other) = match option.is_nus() || !self.game.is_nus() && self.nimber.is_zero() {
            true => (option + star, self.game),
            false if self.game.is_nus() => (option, self.game + star),
            false => (option + self.game, star),
        };
        player.view(own) >= -player.view(other)
    }

    /// The k below `end` for which `player` wins this plus \*k when the opponent moves first.
    pub(crate) fn winning_nimbers(&self, player: Player, end: &Natural) -> Vec<Range<Natural>> {
        let wins = |total: Natural| player.view(self.game) >= Game::nimber(total);
        // Only the nimbers that are not remote need to be tried one by one.
        let (near, usually) = match self.game.nus() {
            Some(nus) => (vec![nus.nimber.clone(), &nus.nimber ^ 1u8], wins(&nus.nimber ^ 2u8)),
            None if !self.game.stop(player.opponent()).is_zero() => {
                (Vec::new(), wins(Natural::ZERO))
            }
            None => match self.game.first_remote().filter(|remote| remote < end) {
                Some(remote) => (naturals_below(&remote).collect(), wins(remote)),
                None => (naturals_below(end).map(|k| k ^ &self.nimber).collect(), false),
            },
        };
        let unusual = near.into_iter().filter(|total| wins(total.clone()) != usually);
        let mut exceptions: Vec<Natural> =
            unusual.map(|total| total ^ &self.nimber).filter(|k| k < end).collect();
        exceptions.sort();
        if !usually {
            return exceptions.into_iter().map(|k| k.clone()..k + 1u8).collect();
        }
        let starts = [Natural::ZERO].into_iter().chain(exceptions.iter().map(|k| k + 1u8));
        starts.zip(exceptions.iter().chain([end])).map(|(start, end)| start..end.clone()).collect()
    }
}

fn naturals_below(end: &Natural) -> impl Iterator<Item = Natural> + use<> {
    (0..limits::list_length(end, "moves to try")).map(Natural::from)
}
