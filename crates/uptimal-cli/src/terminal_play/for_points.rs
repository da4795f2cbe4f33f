//! A game at the terminal that is played for points.

use super::table::Played;
use crate::runner::print;
use std::cmp::Ordering;
use std::time::Duration;
use uptimal::scoring::Point;
use uptimal::{Action, Dyadic, Player};
use uptimal_draw::unstable::{go_text, part_text};
use uptimal_lang::Failure;
use uptimal_scoring::games::parts_of;
use uptimal_scoring::play::{Match, Play, Position};

pub struct ForPoints {
    pub game: Match,
    pub thinking: Duration,
}

/// Who wins by how much, if Left leads by this.
fn result(lead: &Dyadic) -> String {
    match lead.cmp(&Dyadic::ZERO) {
        Ordering::Greater => format!("Left wins by {lead}"),
        Ordering::Less => format!("Right wins by {}", -lead),
        Ordering::Equal => "it is a tie".into(),
    }
}

impl ForPoints {
    fn is_sum(&self) -> bool {
        matches!(self.game.position(), Position::Scoring(game) if parts_of(game).len() > 1)
    }

    /// In Go a stone's colour goes without saying.
    fn label(&self, action: &Action) -> String {
        match (self.game.position(), &action.cells()[..]) {
            (Position::Go(_), [cell]) => cell.to_string(),
            _ => action.to_string(),
        }
    }
}

/// A move is its place in the list.
impl Played for ForPoints {
    type Move = usize;

    fn rule(&self) -> String {
        match self.game.position() {
            Position::Go(_) => {
                "Left is Black, x. Whoever has more points at the end wins, and you may pass."
            }
            Position::Scoring(_) => "Whoever has more points at the end wins.",
        }
        .into()
    }

    fn show(&self, with_values: bool) {
        match self.game.position() {
            Position::Go(board) => _ = print(&go_text(board)),
            Position::Scoring(game) => {
                for (place, part) in parts_of(game).iter().enumerate() {
                    let head = if self.is_sum() {
                        format!("Part {}:\n", place + 1)
                    } else {
                        String::new()
                    };
                    print(&(head + &part_text(part)));
                }
            }
        }
        let ([left, right], is_over) = self.game.tally();
        print(&format!("Left {left}, Right {right}"));
        if with_values && !is_over {
            print(&match self.game.advise(self.thinking, false).score {
                Ok(lead) => format!("With best play {}.", result(&lead)),
                Err(reason) => format!("{reason}."),
            });
        }
    }

    fn mover(&self) -> Player {
        self.game.mover()
    }

    fn verdict(&self) -> Option<String> {
        let ([left, right], is_over) = self.game.tally();
        is_over.then(|| format!("The game is over, and {}.", result(&(left - right))))
    }

    fn moves(&self) -> Vec<usize> {
        (0..self.game.moves().len()).collect()
    }

    fn names(&self, places: &[usize]) -> Vec<String> {
        let moves = self.game.moves();
        let name = |Play { part, action, .. }: &Play| match self.is_sum() {
            true => format!("{}: {}", part + 1, self.label(action)),
            false => self.label(action),
        };
        places.iter().map(|&place| name(&moves[place])).collect()
    }

    fn read(&self, typed: &str) -> Vec<usize> {
        let bare = |text: &str| text.to_lowercase().replace([' ', '\t'], "");
        let (part, label) = match typed.split_once(':') {
            Some((part, label)) if let Ok(part) = part.trim().parse::<usize>() => {
                (Some(part), label)
            }
            _ => (None, typed),
        };
        let is_meant = |made: &Play| {
            let cells = Vec::from_iter(made.action.cells().iter().map(ToString::to_string));
            let mut spellings = vec![self.label(&made.action)];
            if let [a, b] = &cells[..] {
                spellings.push(format!("{a} {b}"));
                let is_line =
                    matches!(made.action, Action::OnGrid(uptimal::grid::GridMove::Cover(..)));
                spellings.extend(
                    [format!("{b}-{a}"), format!("{b} {a}")].into_iter().filter(|_| is_line),
                );
            }
            part.is_none_or(|part| part == made.part + 1)
                && spellings.iter().any(|it| bare(it) == bare(label))
        };
        let moves = self.game.moves();
        let mut meant = Vec::from_iter((0..moves.len()).filter(|&place| is_meant(&moves[place])));
        // Moves that are typed alike differ at most in what they earn.
        meant.sort_by_key(|&place| (moves[place].part, -moves[place].points));
        meant.dedup_by_key(|place| moves[*place].part);
        meant
    }

    fn why_not(&self, typed: &str) -> &'static str {
        let Position::Go(board) = self.game.position() else { return "" };
        let is_typed = |&index: &usize| board.cell(index).to_string().eq_ignore_ascii_case(typed);
        match (0..board.points().len())
            .find(is_typed)
            .filter(|&it| board.points()[it] == Point::Empty)
        {
            None => "",
            Some(index) if board.owners()[index].is_some() => ", since it is in territory",
            Some(index) if board.after(self.mover(), board.cell(index)).is_none() => {
                ", since it is suicide"
            }
            Some(_) => ", since the ko rule forbids bringing back an earlier board",
        }
    }

    fn choose(&mut self) -> Option<usize> {
        let advice = self.game.advise(self.thinking, false);
        if let Err(reason) = advice.score {
            print(&format!("{reason}, so the move is a guess."));
        }
        advice.places.first().copied()
    }

    fn hint(&self) -> String {
        let advice = self.game.advise(self.thinking, false);
        let choice = self.names(&advice.places[..1]).concat();
        match advice.score {
            Ok(lead) => format!("Play {choice}. With best play {}.", result(&lead)),
            Err(reason) => format!("{reason}. A guess is {choice}."),
        }
    }

    fn play(&mut self, place: usize) -> Result<(), Failure> {
        Ok(self.game.play(place)?)
    }

    fn movers(&self) -> Vec<Player> {
        self.game.history().iter().map(|(by, _)| *by).collect()
    }

    fn undo(&mut self) {
        self.game.undo();
    }
}
