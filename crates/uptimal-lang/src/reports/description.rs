//! `describe`: everything about a sum on one screen.

use super::list_of;
use crate::failure::Result;
use crate::value::{Document, Object, Record, Table, Value};
use uptimal::{Form, Game, Moves, Natural, Outcome, Player};

/// The winning moves that are listed for each player. The fields have them all.
const LISTED_MOVES: usize = 40;
const NAME_LENGTH: usize = 200;

pub struct Description {
    parts: Vec<Form>,
    pub form: Form,
    outcome: Outcome,
    /// The value, unless play can loop; then there may be drawing moves.
    short: Option<Game>,
    moves: [Moves; 2],
}

impl Description {
    pub fn of(form: Form) -> Description {
        let (short, moves) =
            (form.short_value(), Player::BOTH.map(|player| form.winning_moves(player)));
        Description { parts: form.parts(), outcome: form.outcome(), short, moves, form }
    }

    /// The quantities that only a short game has.
    fn heat(&self) -> Vec<(&'static str, Value)> {
        self.short
            .iter()
            .flat_map(|game| {
                [("mean", game.mean().into()), ("temperature", game.temperature().into())]
            })
            .collect()
    }

    fn show_moves(&self, document: Document, player: Player) -> Document {
        let draws = self.outcome.winner(player).is_none();
        let moves = if draws {
            self.form.drawing_moves(player)
        } else {
            self.moves[player.index()].clone()
        };
        if moves.is_empty() {
            return document.line(format!("{player} has no winning move."));
        }
        let mut document =
            document.line(format!("{player} {} by moving:", if draws { "draws" } else { "wins" }));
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
                    .value(part.clone());
            }
        }
        document = document.line("Value: ").value(self.form.clone());
        document = document
            .line(format!("Outcome: {} (", self.outcome.in_words()))
            .value(self.outcome)
            .words(")");
        for (title, (_, value)) in ["Mean: ", "Temperature: "].into_iter().zip(self.heat()) {
            document = document.line(title).value(value);
        }
        for player in Player::BOTH {
            document = self.show_moves(document, player);
        }
        for (place, sentence) in self.form.derived().into_iter().enumerate() {
            document = if place == 0 { document.line("From the rules alone:") } else { document };
            document = document.line(format!("  {sentence}"));
        }
        Ok(document)
    }

    fn table(&self) -> Option<Table> {
        let game = ("game", self.form.abridged(1 << 16).into());
        Some(Table::of_one_row(&[&[game], &self.fields()[1..]].concat()))
    }

    fn fields(&self) -> Vec<(&'static str, Value)> {
        let part = |part: &Form| {
            Record(vec![
                ("name", part.abridged(NAME_LENGTH).into()),
                ("value", part.clone().into()),
            ])
        };
        let [left, right] = self.moves.clone().map(list_of);
        let parts = self.parts.iter().map(part).collect::<Vec<_>>();
        let head = vec![
            ("parts", parts.into()),
            ("value", self.form.clone().into()),
            ("outcome", self.outcome.into()),
        ];
        [head, self.heat(), vec![("left_moves", left.into()), ("right_moves", right.into())]]
            .concat()
    }
}
