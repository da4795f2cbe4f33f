//! Moves for points, and `describe` of a scoring game.

use super::moves::{LISTED_MOVES, NAME_LENGTH};
use crate::failure::Result;
use crate::value::{Document, Object, Table, Value};
use uptimal::Player;
use uptimal::grid::Cell;
use uptimal::scoring::{Go, Scoring, ScoringMove};
use uptimal_scoring::dots::Coins;
use uptimal_scoring::games::parts_of;

/// A move in a game that is played for points.
#[derive(Clone)]
pub struct PointMove {
    label: String,
    /// Its part's place, and whether there are others.
    part: (usize, bool),
    points: i64,
    again: bool,
    pub result: Value,
}

impl PointMove {
    pub fn in_sum(game: &Scoring, moves: Vec<ScoringMove>) -> Vec<PointMove> {
        let is_sum = parts_of(game).len() > 1;
        let made = |ScoringMove { part, action, points, again, result, .. }| PointMove {
            label: action.to_string(),
            part: (part, is_sum),
            points,
            again,
            result: result.into(),
        };
        moves.into_iter().map(made).collect()
    }

    /// The stones that `by` can put on these `cells`.
    pub fn on_board(board: &Go, by: Player, cells: &[Cell]) -> Vec<PointMove> {
        let made = |&cell: &Cell| {
            let after = board.after(by, cell)?;
            let points = by.view(after.prisoners() - board.prisoners());
            Some(PointMove {
                label: cell.to_string(),
                part: (0, false),
                points,
                again: false,
                result: after.into(),
            })
        };
        cells.iter().filter_map(made).collect()
    }

    fn name(&self) -> String {
        match self.part {
            (place, true) => format!("{} (part {})", self.label, place + 1),
            _ => self.label.clone(),
        }
    }
}

impl Object for PointMove {
    fn kind(&self) -> &'static str {
        "move"
    }

    fn show(&self) -> Result<Document> {
        Ok(Document::inline().name(self.name()))
    }

    fn fields(&self) -> Vec<(&'static str, Value)> {
        vec![
            ("label", self.label.as_str().into()),
            ("part", self.part.0.into()),
            ("points", self.points.into()),
            ("again", self.again.into()),
            ("result", self.result.clone()),
        ]
    }

    /// Writing the value after each move could cost far more than finding the moves did.
    fn json_fields(&self) -> Vec<(&'static str, Value)> {
        let mut fields = self.fields();
        if let Value::Object(result) = &self.result {
            fields[4].1 = Value::or_none(result.call_text());
        }
        fields
    }
}

/// Adds any `moves` to a line, after a `title`.
pub fn show_first_moves(document: Document, title: &str, moves: &[PointMove]) -> Document {
    let names = Vec::from_iter(moves.iter().take(LISTED_MOVES).map(PointMove::name));
    match moves.len() - names.len() {
        _ if moves.is_empty() => document,
        0 => document.words(title).name(names.join(", ")),
        more => document.words(title).name(names.join(", ")).words(format!(" and {more} more")),
    }
}

/// Which of two `names` is ahead, if this is how Left's points compare with Right's.
pub fn leader(order: std::cmp::Ordering, names: [&'static str; 2]) -> Option<&'static str> {
    order.is_ne().then(|| names[usize::from(order.is_lt())])
}

pub struct ScoreReport {
    pub game: Scoring,
    /// The score and the best moves, if Left starts and if Right does.
    sides: [(i64, Vec<PointMove>); 2],
}

impl ScoreReport {
    pub fn of(game: Scoring) -> ScoreReport {
        let sides = game
            .best_moves_of_both()
            .map(|(score, moves)| (score, PointMove::in_sum(&game, moves)));
        ScoreReport { game, sides }
    }

    /// Whether it is Dots and Boxes, in which a box can be taken but should not be.
    fn is_double_dealing(&self) -> bool {
        parts_of(&self.game).iter().all(|part| part.position::<Coins>().is_some())
            && self.sides[0].1.iter().all(|made| made.points == 0)
            && self.game.moves(Player::Left).iter().any(|made| made.points > 0)
    }
}

impl Object for ScoreReport {
    fn kind(&self) -> &'static str {
        "description of a scoring game"
    }

    fn show(&self) -> Result<Document> {
        let (mut document, parts) = (Document::default(), parts_of(&self.game));
        for (place, part) in parts.iter().enumerate().filter(|_| parts.len() > 1) {
            document = if place == 0 { document.line("Parts:") } else { document };
            let name = String::from_iter(part.to_string().chars().take(NAME_LENGTH));
            document = document.line(format!("  {}. ", place + 1)).name(name);
        }
        document = document.line(match self.game.lead() {
            0 => "A score is Left's points less Right's.".into(),
            lead => format!("A score is Left's points less Right's, with the {lead} so far."),
        });
        for (by, (score, moves)) in Player::BOTH.into_iter().zip(&self.sides) {
            let winner = leader(score.cmp(&0), ["Left", "Right"]);
            let verdict = winner.map_or(", a tie.".into(), |name| format!(", so {name} wins."));
            document = document.line(format!("If {by} starts: ")).value(*score).words(verdict);
            document = show_first_moves(document, " Best: ", moves);
        }
        if self.is_double_dealing() {
            document =
                document.line("It is best to leave the boxes that can be taken, and keep control.");
        }
        Ok(document)
    }

    fn table(&self) -> Option<Table> {
        Some(Table::of_one_row(
            &[&[("game", self.game.clone().into())], &self.fields()[1..]].concat(),
        ))
    }

    fn fields(&self) -> Vec<(&'static str, Value)> {
        let [left, right] = self.sides.clone();
        vec![
            ("parts", self.game.summands().into()),
            ("left_score", left.0.into()),
            ("right_score", right.0.into()),
            ("left_moves", left.1.into()),
            ("right_moves", right.1.into()),
        ]
    }
}
