//! A thermograph as a result.

use crate::failure::{Result, fail};
use crate::value::{Document, Number, Object, Table, Value};
use uptimal::scoring::Rational;
use uptimal::{Form, Player};
pub use uptimal_draw::unstable::NamedThermograph;

/// The one thermograph of `game`.
pub fn thermograph(game: Form, komaster: Option<Player>) -> Result<NamedThermograph> {
    match <[_; 1]>::try_from(NamedThermograph::each(&game, komaster)?) {
        Ok([only]) => Ok(only),
        Err(_) => fail!(
            "the walls depend on who wins the ko: give komaster = left or komaster = right, or draw both with \
             thermographs(G)"
        ),
    }
}

fn number(number: Rational) -> Value {
    Number::from(number).into()
}

impl Object for NamedThermograph {
    fn kind(&self) -> &'static str {
        "thermograph"
    }

    fn show(&self) -> Result<Document> {
        let corners = Player::BOTH.into_iter().flat_map(|player| self.graph.corners(player));
        let mut taxes: Vec<Rational> = corners.map(|(_, tax)| tax).collect();
        taxes.sort_unstable();
        taxes.dedup();
        let row = |tax: Rational| {
            let [left, right] = Player::BOTH.map(|player| self.graph.wall(player, &tax));
            Value::from(Vec::from([tax, left, right].map(number)))
        };
        Ok(Document::default()
            .line("Mean ")
            .value(number(self.graph.mean()))
            .words(", temperature ")
            .value(number(self.graph.temperature()))
            .words(self.komaster.map_or(String::new(), |by| format!(", with {by} as komaster")))
            .words(". The walls are straight between these rows, and vertical above them.")
            .table(Table::new(
                &["tax", "left", "right"],
                taxes.into_iter().map(row).collect::<Vec<_>>(),
            )))
    }

    fn fields(&self) -> Vec<(&'static str, Value)> {
        let wall = |player| {
            let corners = self.graph.corners(player).into_iter();
            Value::List(corners.map(|(value, tax)| Value::from([value, tax].map(number))).collect())
        };
        vec![
            ("mean", number(self.graph.mean())),
            ("temperature", number(self.graph.temperature())),
            ("left", wall(Player::Left)),
            ("right", wall(Player::Right)),
        ]
    }
}
