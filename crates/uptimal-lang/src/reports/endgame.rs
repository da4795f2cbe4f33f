//! `describe` of a Go board.

use super::scores::{PointMove, leader, show_first_moves};
use crate::failure::Result;
use crate::value::{Document, Number, Object, Record, Table, Value, abridged};
use uptimal::scoring::{Endgame, FinalScore, Go, KoThermograph, Point, Rational, Region, Worth};
use uptimal::{Dyadic, Game, Player, Style};
use uptimal_scoring::go::COLOURS;
use uptimal_scoring::ko::rational;

/// A longer value is cut short in the table. The field `regions` has it whole.
const VALUE_LENGTH: usize = 36;
const COLUMNS: [&str; 7] = ["region", "empty", "temperature", "mean", "chilled", "black", "white"];

pub struct GoReport {
    pub board: Go,
    endgame: Endgame,
}

/// One number, or the two for Black and for White winning the fights if those differ.
fn one_or_both(numbers: [Rational; 2]) -> Value {
    match numbers {
        [black, white] if black == white => Number::from(black).into(),
        both => both.map(Number::from).into(),
    }
}

fn record(region: &Region) -> Result<Record> {
    let none = || Value::or_none(None::<Value>);
    let [temperature, mean, value, chilled, note] = match &region.worth {
        Worth::Value(game) => [
            game.temperature().into(),
            game.mean().into(),
            (*game).into(),
            game.cool(&1.into())?.into(),
            none(),
        ],
        Worth::Ko(graphs) => {
            let [temperature, mean] = [KoThermograph::temperature, KoThermograph::mean]
                .map(|it| one_or_both(graphs.each_ref().map(it)));
            [temperature, mean, none(), none(), "ko".into()]
        }
        Worth::Cycle(games, error) => {
            let [temperature, mean] = [Game::temperature, Game::mean]
                .map(|it| one_or_both(games.map(|game| rational(&it(game)))));
            [temperature, mean, none(), none(), error.to_string().into()]
        }
        Worth::Unknown(error) => [none(), none(), none(), none(), error.to_string().into()],
        _ => std::array::from_fn(|_| none()),
    };
    let [black, white] = region.moves.map(|cell| Value::or_none(cell.map(|cell| cell.to_string())));
    let row = [
        region.cells[0].to_string().into(),
        region.empty.into(),
        temperature,
        mean,
        chilled,
        black,
        white,
    ];
    let cells = Vec::from_iter(region.cells.iter().map(ToString::to_string));
    let more = [("value", value), ("cells", cells.into()), ("note", note)];
    Ok(Record(COLUMNS.into_iter().zip(row).chain(more).collect()))
}

impl GoReport {
    pub fn of(board: Go) -> GoReport {
        GoReport { endgame: board.endgame(), board }
    }

    fn records(&self) -> Result<Vec<Record>> {
        self.endgame.regions.iter().map(record).collect()
    }

    fn moves(&self, by: Player) -> Option<Vec<PointMove>> {
        let score = self.endgame.scores[by.index()].as_ref().ok().filter(|it| it.low == it.high)?;
        Some(PointMove::on_board(&self.board, by, &score.moves))
    }

    /// The sum of the means with all that is counted already, if no komaster changes it.
    fn mean(&self) -> Option<Rational> {
        self.endgame.regions.iter().try_fold(rational(&self.board.count()), |sum, region| {
            match &region.worth {
                Worth::Value(game) => Some(sum + rational(&game.mean())),
                Worth::Ko([black, white]) if black.mean() == white.mean() => {
                    Some(sum + black.mean())
                }
                _ => None,
            }
        })
    }

    fn show_regions(&self, mut document: Document) -> Result<Document> {
        let row = |(region, record): (&Region, Record)| {
            let cell = |(name, value): (&str, Value)| match name {
                "chilled" if matches!(region.worth, Worth::Ko(_)) => Ok("ko".into()),
                "chilled" if matches!(region.worth, Worth::Cycle(..)) => Ok("cycle".into()),
                _ if value.is_none() => {
                    Ok(if matches!(region.worth, Worth::Unknown(_)) { "?" } else { "-" }.into())
                }
                _ => abridged(&value, Style::Text, VALUE_LENGTH)
                    .map(|(text, is_cut)| if is_cut { text.into() } else { value }),
            };
            Ok(record
                .0
                .iter()
                .take(COLUMNS.len())
                .cloned()
                .map(cell)
                .collect::<Result<Vec<Value>>>()?
                .into())
        };
        let regions = &self.endgame.regions;
        let rows = regions.iter().zip(self.records()?).map(row).collect::<Result<Vec<Value>>>()?;
        document = document
            .line("The other regions, hottest first, with the best move in each for Black and for White:")
            .table(Table::new(&COLUMNS, rows));
        let is_pair = |record: &Record| record.0[2..4].iter().any(|it| it.1.as_items().is_some());
        if self.records()?.iter().any(is_pair) {
            let key = "In a pair, the first is for Black winning the kos there, and the second for White.";
            document = document.line(key);
        }
        for region in regions {
            if let Worth::Unknown(error) | Worth::Cycle(_, error) = &region.worth {
                let mut sentence = format!("{error}.");
                sentence[..1].make_ascii_uppercase();
                document = document.line(sentence);
            }
        }
        Ok(document)
    }

    fn show_score(&self, document: Document, by: Player) -> Document {
        let document = document.line(format!("If {} starts: ", COLOURS[by.index()]));
        let FinalScore { low, high, moves, .. } = match &self.endgame.scores[by.index()] {
            Ok(score) => score,
            Err(error) => return document.words(format!("unknown, since {error}.")),
        };
        let (verdict, title) = match leader(low.cmp(&Dyadic::ZERO), COLOURS) {
            _ if low != high => (
                format!("at least {} and at most {}, as the kos go.", decimal(low), decimal(high)),
                " Safest: ",
            ),
            Some(name) => {
                (format!("{name} wins by {}.", decimal(low).trim_start_matches('-')), " Best: ")
            }
            None => ("a tie.".into(), " Best: "),
        };
        show_first_moves(
            document.words(verdict),
            title,
            &PointMove::on_board(&self.board, by, moves),
        )
    }
}

/// A score as Go players write it, where that is exact.
fn decimal(score: &Dyadic) -> String {
    if score.exponent() <= 2 { score.to_f64().to_string() } else { score.to_string() }
}

impl Object for GoReport {
    fn kind(&self) -> &'static str {
        "description of a Go board"
    }

    fn show(&self) -> Result<Document> {
        let (board, [black, white]) = (&self.board, self.endgame.territory);
        let (mut marked, mut dead) = (0, 0);
        for (point, owner) in board.points().iter().zip(board.owners()) {
            if let Point::Mortal(colour) = point {
                (marked, dead) = (marked + 1, dead + usize::from(owner == Some(colour.opponent())));
            }
        }
        let dead =
            if dead == 0 { String::new() } else { format!(", of which {dead} count as dead") };
        let mut document = Document::default()
            .line(format!(
                "Stones are taken as alive unless marked. Marked stones: {marked}{dead}."
            ))
            .line("Numbers count for Black, and a1 is the top left point.");
        document = document.line(format!("Territory: Black {black}, White {white}."));
        if let Some(ahead) = leader(board.prisoners().cmp(&0), COLOURS) {
            document = document
                .words(format!(" Prisoners: {ahead} has {} more.", board.prisoners().abs()));
        }
        if !board.komi().is_zero() {
            document = document.words(format!(" Komi: {}.", decimal(board.komi())));
        }
        if !self.endgame.regions.is_empty() {
            document = self.show_regions(document)?;
        }
        if let Some(mean) = self.mean() {
            document =
                document.line("With the means, the count is ").value(Number::from(mean)).words(".");
        }
        Ok(Player::BOTH.into_iter().fold(document, |document, by| self.show_score(document, by)))
    }

    fn table(&self) -> Option<Table> {
        let rows = self.records().ok()?.into_iter().map(Value::from).collect();
        Table::of_rows(&rows, None, &Value::field).ok()
    }

    fn fields(&self) -> Vec<(&'static str, Value)> {
        let scores = self.endgame.scores.each_ref().map(|score| score.as_ref().ok());
        let exact = scores
            .map(|it| Value::or_none(it.filter(|it| it.low == it.high).map(|it| it.low.clone())));
        let bounds =
            scores.map(|it| Value::or_none(it.map(|it| [it.low.clone(), it.high.clone()])));
        let moves = Player::BOTH.map(|by| Value::or_none(self.moves(by)));
        let names = [
            "left_score",
            "right_score",
            "left_bounds",
            "right_bounds",
            "left_moves",
            "right_moves",
        ];
        let head = [
            ("regions", crate::failure::raising(self.records()).into()),
            ("territory", self.endgame.territory.into()),
            ("mean", Value::or_none(self.mean().map(Number::from))),
        ];
        head.into_iter().chain(names.into_iter().zip([exact, bounds, moves].concat())).collect()
    }
}
