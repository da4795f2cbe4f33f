//! One turn of play on the page. The server keeps no game: each request brings the moves so far.

use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};
use uptimal::play::{Match, Prospect};
use uptimal::{Move, Player};
use uptimal_draw::unstable::{Board, gesture};
use uptimal_lang::play;
use uptimal_lang::{Failure, Session};

const MAX_MOVES: usize = 20_000;
const MAX_PARTS: usize = 60;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Turn {
    expression: String,
    misere: bool,
    right_first: bool,
    /// Each is a place in the list of moves that its player had.
    moves: Vec<usize>,
    /// The computer moves now if it plays the side to move: `Left` or `Right`.
    computer: Option<String>,
    hint: bool,
    reveal: bool,
}

impl Turn {
    pub fn answer(&self, mut session: Session) -> Result<Json, Failure> {
        let start = session.evaluate("position", &self.expression)?;
        session.work(|_| {
            let mut game = play::start(
                &start,
                if self.right_first { Player::Right } else { Player::Left },
                self.misere,
            )?;
            for (turn, &place) in self.moves.iter().enumerate() {
                let made = listed(&game)?.get(place).cloned();
                game.play(made.ok_or_else(|| {
                    Failure::new(format!("move {} of this game is not legal", turn + 1))
                })?)?;
            }
            let (mut places, mut notes) = (self.moves.clone(), Vec::new());
            if self.computer == Some(game.mover().to_string()) {
                let moves = listed(&game)?;
                if let Some(advice) = game.advise() {
                    places.extend(moves.iter().position(|made| *made == advice.choice));
                    if let Prospect::Unknown(reason) = advice.prospect {
                        notes.push(format!("{reason}, so the computer guessed."));
                    }
                    game.play(advice.choice)?;
                }
            }
            self.table(&game, places, notes)
        })
    }

    fn table(
        &self,
        game: &Match,
        places: Vec<usize>,
        mut notes: Vec<String>,
    ) -> Result<Json, Failure> {
        let moves = listed(game)?;
        let mut is_marked = vec![false; moves.len()];
        match self.reveal.then(|| game.winning()) {
            Some(Some(winning)) if winning.contains(&true) || moves.is_empty() => {
                is_marked = winning
            }
            Some(Some(_)) => notes.push(format!("{} has no winning move.", game.mover())),
            Some(None) => {
                notes.push(format!("{}, so the winning moves are unknown.", game.obstacle()))
            }
            None => {}
        }
        if let Some(advice) = self.hint.then(|| game.advise()).flatten() {
            notes.push(play::hint(advice.prospect, &advice.choice.to_string()));
            moves
                .iter()
                .zip(&mut is_marked)
                .for_each(|(made, is_marked)| *is_marked |= *made == advice.choice && !self.reveal);
        }
        let (mut parts, mut pictures) = (Vec::new(), Vec::new());
        for (place, part) in game.position().parts().iter().enumerate() {
            let marked = moves
                .iter()
                .zip(&is_marked)
                .filter(|(made, is_marked)| **is_marked && made.part() == place);
            let board = Board::new(
                part,
                &marked.map(|(made, _)| (Some(game.mover()), made)).collect::<Vec<_>>(),
            );
            parts.push(json!({
                "name": part.abridged(60),
                "svg": board.draw(true)?.svg(),
                "worth": self.reveal.then(|| play::worth(game, part)),
            }));
            pictures.push(board.picture);
        }
        let described = |(made, is_marked): (&Move, &bool)| {
            let ways = pictures[made.part()].as_ref().map(|picture| gesture(picture, made).ways);
            json!({
                "part": made.part(),
                "label": made.label(),
                "ways": ways.unwrap_or_default(),
                "is_marked": is_marked,
            })
        };
        let recalled = |((player, made), place): ((Player, &Move), usize)| {
            json!({
                "player": player.to_string(),
                "text": made.to_string(),
                "place": place,
            })
        };
        Ok(json!({
            "ok": true,
            "history": game.history().zip(places).map(recalled).collect::<Json>(),
            "mover": game.mover().to_string(),
            "winner": game.winner().map(|winner| winner.to_string()),
            "notes": notes,
            "parts": parts,
            "moves": moves.iter().zip(&is_marked).map(described).collect::<Json>(),
        }))
    }
}

fn listed(game: &Match) -> Result<&[Move], Failure> {
    let refuse = |things: &str, most: usize| {
        Err(Failure::new(format!(
            "this position has too many {things} to play on the page: the limit is {most}"
        )))
    };
    if game.position().parts().len() > MAX_PARTS {
        return refuse("parts", MAX_PARTS);
    }
    let moves = game.moves();
    if moves.len() > MAX_MOVES { refuse("moves", MAX_MOVES) } else { Ok(moves) }
}
