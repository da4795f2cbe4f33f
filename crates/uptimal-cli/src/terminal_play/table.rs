//! Taking turns at the terminal, in a game of either kind.

use crate::runner::print;
use std::io::{ErrorKind, Write};
use uptimal::Player;
use uptimal_lang::Failure;

const HELP: &str =
    "Type a move, or: moves, hint, undo, values, help, quit. `2: MOVE` plays in part 2, or heap 2.";
const LISTED_MOVES: usize = 60;

/// A game in progress.
pub trait Played {
    type Move;

    /// How it is won, as a sentence.
    fn rule(&self) -> String;
    fn show(&self, with_values: bool);
    fn mover(&self) -> Player;
    /// How it has ended, if it has.
    fn verdict(&self) -> Option<String>;
    fn moves(&self) -> Vec<Self::Move>;
    /// These moves as they would be typed.
    fn names(&self, moves: &[Self::Move]) -> Vec<String>;
    /// The different moves that `typed` may mean.
    fn read(&self, typed: &str) -> Vec<Self::Move>;
    /// Why `typed` is no move, as the end of a sentence, if that is not plain.
    fn why_not(&self, _typed: &str) -> &'static str {
        ""
    }
    /// The computer's move.
    fn choose(&mut self) -> Option<Self::Move>;
    fn hint(&self) -> String;
    fn play(&mut self, made: Self::Move) -> Result<(), Failure>;
    /// Who made each move so far.
    fn movers(&self) -> Vec<Player>;
    fn undo(&mut self);
}

pub fn play<G: Played>(game: &mut G, computer: Option<Player>) -> Result<(), Failure> {
    let sides =
        computer.map_or("Two people play".into(), |it| format!("You are {}", it.opponent()));
    print(&format!("{sides}. {}\n{HELP}", game.rule()));
    let mut table = Table { game, computer, shows_values: false };
    loop {
        print("");
        table.game.show(table.shows_values);
        if let Some(verdict) = table.game.verdict() {
            print(&verdict);
            return Ok(());
        }
        let mover = table.game.mover();
        match computer.filter(|&computer| computer == mover).and_then(|_| table.game.choose()) {
            Some(choice) => {
                print(&format!("{mover} plays {}.", table.list(std::slice::from_ref(&choice))));
                table.game.play(choice)?;
            }
            None if table.ask()? => {}
            None => return Ok(()),
        }
    }
}

struct Table<'a, G> {
    game: &'a mut G,
    computer: Option<Player>,
    shows_values: bool,
}

impl<G: Played> Table<'_, G> {
    fn list(&self, moves: &[G::Move]) -> String {
        let names = self.game.names(&moves[..moves.len().min(LISTED_MOVES)]);
        let more = moves
            .len()
            .checked_sub(LISTED_MOVES + 1)
            .map_or(String::new(), |more| format!(" and {} more", more + 1));
        names.join(", ") + &more
    }

    /// Takes commands until the table has to be shown again. Gives whether the player stays.
    fn ask(&mut self) -> Result<bool, Failure> {
        loop {
            let _ = write!(std::io::stdout(), "{}> ", self.game.mover())
                .and_then(|()| std::io::stdout().flush());
            let mut line = String::new();
            // A line that is not text gets the help. Any other failure would only come again.
            if std::io::stdin()
                .read_line(&mut line)
                .map_or_else(|error| error.kind() != ErrorKind::InvalidData, |count| count == 0)
            {
                print("");
                return Ok(false);
            }
            let answer = match line.trim() {
                "quit" | "exit" => return Ok(false),
                "" | "help" | "?" => HELP.into(),
                "moves" => self.list(&self.game.moves()),
                "hint" => self.game.hint(),
                "values" | "value" => {
                    self.shows_values = !self.shows_values;
                    return Ok(true);
                }
                "undo" if self.undo() => return Ok(true),
                "undo" => "There is no move of yours to take back.".into(),
                typed => match <[_; 1]>::try_from(self.game.read(typed)) {
                    Ok([made]) => return self.game.play(made).map(|()| true),
                    Err(none) if none.is_empty() => format!(
                        "`{}` is not a move here{}. The moves are: {}",
                        typed.escape_debug(),
                        self.game.why_not(typed),
                        self.list(&self.game.moves())
                    ),
                    Err(several) => format!("That could be: {}", self.list(&several)),
                },
            };
            print(&answer);
        }
    }

    /// Takes back a person's last move, with the computer's replies.
    fn undo(&mut self) -> bool {
        let last = self.game.movers().into_iter().rev().position(|by| Some(by) != self.computer);
        last.inspect(|&replies| (0..=replies).for_each(|_| self.game.undo())).is_some()
    }
}
