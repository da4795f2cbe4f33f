//! `describe`: everything about a sum on one screen.

use super::list_of;
use super::moves::{NAME_LENGTH, show_moves};
use super::so_far::{Asked, SoFar};
use crate::failure::Result;
use crate::live::{self, Update};
use crate::stopped::noting;
use crate::value::{Document, Object, Record, Table, Value};
use uptimal::{Form, Game, Inquiry, Limits, Moves, Outcome, Player, Proved, limits};

/// With no new fact, a listener still hears of the bounds and of the moves that are settled after so many steps.
const STEPS_BETWEEN_UPDATES: u64 = 1 << 22;

pub struct Description {
    parts: Vec<Form>,
    pub form: Form,
    /// Everything, since the inquiry has finished.
    proved: Proved,
}

impl Description {
    pub fn of(form: Form) -> Description {
        let (mut inquiry, before) = (Inquiry::new(form.clone()), limits::nodes());
        let so_far = |inquiry: &Inquiry| SoFar {
            proved: inquiry.proved().clone(),
            asked: Asked::Description,
            nodes: limits::nodes() - before,
        };
        noting(
            &mut inquiry,
            |inquiry| finish(inquiry, &so_far),
            |inquiry| Some(so_far(inquiry).note()),
        );
        Description { parts: form.parts(), proved: inquiry.proved().clone(), form }
    }

    fn outcome(&self) -> Outcome {
        self.proved.outcome().expect("the inquiry has finished")
    }

    fn moves(&self, player: Player) -> &Moves {
        self.proved.winning_moves(player).expect("the inquiry has finished")
    }

    /// The quantities that only a short game has.
    fn heat(&self) -> Vec<(&'static str, Value)> {
        let heat =
            |game: Game| [("mean", game.mean().into()), ("temperature", game.temperature().into())];
        self.proved.value().into_iter().flat_map(heat).collect()
    }

    fn stops(&self) -> Vec<(&'static str, Value)> {
        let stops = |game: Game| {
            Player::BOTH
                .map(|first| (["left_stop", "right_stop"][first.index()], game.stop(first).into()))
        };
        self.proved.value().into_iter().flat_map(stops).collect()
    }

    fn show_moves(&self, document: Document, player: Player) -> Document {
        let is_sum = self.parts.len() > 1;
        match self.outcome().winner(player) {
            None => show_moves(document, player, "draws", &self.form.drawing_moves(player), is_sum),
            Some(_) => show_moves(document, player, "wins", self.moves(player), is_sum),
        }
    }
}

/// Takes `inquiry` to its end, and tells any listener of each fact on the way.
fn finish(inquiry: &mut Inquiry, so_far: &dyn Fn(&Inquiry) -> SoFar) {
    let listener = live::listener();
    let (mut told, mut due) = (Vec::new(), 0);
    while inquiry.advance() {
        let Some(listener) = &listener else { continue };
        let report = so_far(inquiry);
        let news = report.facts().into_iter().filter(|fact| !told.contains(&fact.0));
        let (names, news): (Vec<_>, Vec<_>) = news.unzip();
        told.extend(names);
        if !news.is_empty() || limits::steps() >= due {
            listener(Update { so_far: report.into(), news });
            due = limits::steps() + STEPS_BETWEEN_UPDATES;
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
            .line(format!("Outcome: {} (", self.outcome().in_words()))
            .value(self.outcome())
            .words(")");
        let titles = ["Left stop: ", "Right stop: ", "Mean: ", "Temperature: "];
        for (title, (_, value)) in titles.into_iter().zip([self.stops(), self.heat()].concat()) {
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
        let [left, right] = Player::BOTH.map(|player| list_of(self.moves(player).clone()));
        let parts = self.parts.iter().map(part).collect::<Vec<_>>();
        let head = vec![
            ("parts", parts.into()),
            ("value", self.form.clone().into()),
            ("outcome", self.outcome().into()),
        ];
        let moves = vec![("left_moves", left.into()), ("right_moves", right.into())];
        // The stops come last, so that the other columns of a table keep their places.
        [head, self.heat(), moves, self.stops()].concat()
    }

    fn so_far(&self, _: Option<&Limits>) -> Option<Value> {
        Some(SoFar { proved: self.proved.clone(), asked: Asked::Description, nodes: 0 }.into())
    }
}
