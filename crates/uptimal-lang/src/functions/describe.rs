//! `describe`: everything about a sum on one screen.

use super::play::list_of;
use crate::failure::Result;
use crate::output::Document;
use crate::value::{Object, Record, Value};
use uptimal::{Form, Game, Moves, Natural, Player};

/// The winning moves that are listed for each player. The fields have them all.
const LISTED_MOVES: usize = 40;
const NAME_LENGTH: usize = 200;

pub struct Description {
    parts: Vec<Form>,
    value: Game,
    moves: [Moves; 2],
}

impl Description {
    pub fn of(form: Form) -> Description {
        Description {
            parts: form.parts(),
            value: form.value(),
            moves: Player::BOTH.map(|player| form.winning_moves(player)),
        }
    }

    fn show_moves(&self, document: Document, player: Player) -> Document {
        let moves = &self.moves[player.index()];
        if moves.is_empty() {
            return document.line(format!("{player} has no winning move."));
        }
        let mut document = document.line(format!("{player} wins by moving:"));
        let listed: Vec<_> = moves.iter().take(LISTED_MOVES).collect();
        for in_part in listed.chunk_by(|a, b| a.part() == b.part()) {
            document = document.line("  ");
            if self.parts.len() > 1 {
                let name = in_part[0].before().abridged(NAME_LENGTH);
                document = document
                    .words(format!("in part {}, ", in_part[0].part() + 1))
                    .name(name)
                    .words(": ");
            }
            document = document
                .name(in_part.iter().map(|winning| winning.label()).collect::<Vec<_>>().join(", "));
        }
        match moves.len() - Natural::from(listed.len()) {
            more if more.is_zero() => document,
            more => document.line(format!("  and in {more} more ways")),
        }
    }
}

impl Object for Description {
    fn kind(&self) -> &'static str {
        "description"
    }

    fn show(&self) -> Result<Document> {
        let mut document = Document::default();
        if self.parts.len() > 1 {
            document = document.line("Parts:");
            for (place, part) in self.parts.iter().enumerate() {
                document = document
                    .line(format!("  {}. ", place + 1))
                    .name(part.abridged(NAME_LENGTH))
                    .words(" = ")
                    .value(part.value());
            }
        }
        let outcome = self.value.outcome();
        let document = document
            .line("Value: ")
            .value(self.value)
            .line(format!("Outcome: {} (", outcome.in_words()))
            .value(outcome)
            .words(")")
            .line("Mean: ")
            .value(self.value.mean())
            .line("Temperature: ")
            .value(self.value.temperature());
        Ok(Player::BOTH
            .into_iter()
            .fold(document, |document, player| self.show_moves(document, player)))
    }

    fn fields(&self) -> Vec<(&'static str, Value)> {
        let part = |part: &Form| {
            Record(vec![
                ("name", part.abridged(NAME_LENGTH).into()),
                ("value", part.value().into()),
            ])
        };
        let [left, right] = self.moves.clone().map(list_of);
        vec![
            ("parts", self.parts.iter().map(part).collect::<Vec<_>>().into()),
            ("value", self.value.into()),
            ("outcome", self.value.outcome().into()),
            ("mean", self.value.mean().into()),
            ("temperature", self.value.temperature().into()),
            ("left_moves", left.into()),
            ("right_moves", right.into()),
        ]
    }
}
