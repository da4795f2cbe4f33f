//! `uptimal play`: a game in the terminal.

use crate::arguments::PlayRun;
use crate::proofs::Strategy;
use crate::runner::{Exit, Runner, print};
use std::io::{ErrorKind, Write};
use uptimal::play::{Match, Prospect};
use uptimal::{Move, Player};
use uptimal_lang::Failure;
use uptimal_lang::play;

const HELP: &str =
    "Type a move, or: moves, hint, undo, values, help, quit. `2: MOVE` plays in part 2, or heap 2.";
const LISTED_MOVES: usize = 60;

pub fn run(runner: &mut Runner, run: &PlayRun) -> Exit {
    let (side, first) = (run.side.map(Player::from), run.first.map(Player::from));
    let game = run.expression.as_ref().map(|text| runner.session.evaluate("expression", text));
    let played = game.transpose().and_then(|game| {
        runner.session.limited(runner.untimed.clone()).work(|_| {
            let (game, computer, strategy) = match (game, &run.proof) {
                (Some(game), _) => {
                    let side = side.unwrap_or(Player::Left);
                    let computer = (!run.two_players).then(|| side.opponent());
                    (play::start(&game, first.unwrap_or(side), run.misere)?, computer, None)
                }
                (None, path) => {
                    let path = path.as_ref().expect("one of the two is required");
                    let (strategy, game) = Strategy::read(path, side, first)?;
                    (game, Some(strategy.winner), Some(strategy))
                }
            };
            let game = runner.timeout.into_iter().fold(game, Match::thinking);
            Table { game, computer, strategy, shows_values: false }.play()
        })
    });
    played.map_or_else(|failure| runner.report(&failure), |()| Exit::Done)
}

struct Table {
    game: Match,
    computer: Option<Player>,
    /// The proof that the computer plays from, if any.
    strategy: Option<Strategy>,
    shows_values: bool,
}

impl Table {
    fn play(mut self) -> Result<(), Failure> {
        let sides = self.computer.map_or("Two people play".into(), |computer| {
            format!("You are {}", computer.opponent())
        });
        print(&format!(
            "{sides}. A player who cannot move {}.\n{HELP}",
            if self.game.is_misere() { "wins" } else { "loses" }
        ));
        loop {
            self.show();
            let mover = self.game.mover();
            if let Some(winner) = self.game.winner() {
                print(&format!("{mover} cannot move. {winner} wins."));
                return Ok(());
            }
            match self.computer.filter(|&computer| computer == mover).and_then(|_| self.choose()) {
                Some(choice) => {
                    print(&format!("{mover} plays {}.", self.name(&choice)));
                    self.game.play(choice)?;
                }
                None if self.ask()? => {}
                None => return Ok(()),
            }
        }
    }

    /// The computer's move.
    fn choose(&mut self) -> Option<Move> {
        if let Some(strategy) = &mut self.strategy {
            match strategy.choose(&self.game) {
                None => {
                    print("The proof leaves this position to a lemma, so the move is the engine's.")
                }
                proved => return proved,
            };
        }
        let advice = self.game.advise()?;
        if let Prospect::Unknown(reason) = advice.prospect {
            print(&format!("{reason}, so the move is a guess."));
        }
        Some(advice.choice)
    }

    fn show(&self) {
        print("");
        let parts = self.game.position().parts();
        for (place, part) in parts.iter().enumerate() {
            let number =
                if parts.len() > 1 { format!("Part {}: ", place + 1) } else { String::new() };
            let worth = if self.shows_values {
                format!("  ({})", play::worth(&self.game, part))
            } else {
                String::new()
            };
            print(&format!("{number}{}{worth}", part.abridged(100)));
            if let Some(picture) = part.picture() {
                print(&uptimal_draw::unstable::board_text(&picture));
            }
        }
    }

    fn name(&self, made: &Move) -> String {
        play::names(&self.game, std::slice::from_ref(made)).concat()
    }

    fn list(&self, moves: &[Move]) -> String {
        let names = play::names(&self.game, &moves[..moves.len().min(LISTED_MOVES)]);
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
                "moves" => self.list(self.game.moves()),
                "hint" => self.hint(),
                "values" | "value" => {
                    self.shows_values = !self.shows_values;
                    return Ok(true);
                }
                "undo" if self.undo() => return Ok(true),
                "undo" => "There is no move of yours to take back.".into(),
                typed => match &play::read(&self.game, typed)[..] {
                    [] => format!(
                        "`{}` is not a move here. The moves are: {}",
                        typed.escape_debug(),
                        self.list(self.game.moves())
                    ),
                    [made, others @ ..]
                        if others.iter().all(|other| {
                            (other.part(), other.label(), other.after())
                                == (made.part(), made.label(), made.after())
                        }) =>
                    {
                        self.game.play(made.clone())?;
                        return Ok(true);
                    }
                    several => format!("That could be: {}", self.list(several)),
                },
            };
            print(&answer);
        }
    }

    fn hint(&self) -> String {
        self.game
            .advise()
            .map_or(String::new(), |advice| play::hint(advice.prospect, &self.name(&advice.choice)))
    }

    /// Takes back a person's last move, with the computer's reply.
    fn undo(&mut self) -> bool {
        let last = self.game.history().rev().position(|(player, _)| Some(player) != self.computer);
        last.inspect(|&replies| (0..=replies).for_each(|_| drop(self.game.undo()))).is_some()
    }
}
