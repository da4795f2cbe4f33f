//! A thermograph as a result.

use crate::declare::FromValue;
use crate::failure::{Result, fail};
use crate::value::{Document, Number, Object, Table, Value};
use uptimal::scoring::Rational;
use uptimal::{Form, Player};
pub use uptimal_draw::unstable::NamedThermograph;

/// A game, with what names its thermograph if it is a position that stands for that game.
pub struct Titled(pub Form, pub Option<String>);

impl FromValue for Titled {
    const KIND: &'static str = "game";

    fn from_value(value: &Value) -> Result<Titled> {
        let title = if let Value::Object(object) = value { object.call_text() } else { None };
        Ok(Titled(value.form()?, title))
    }
}

impl Titled {
    /// Its thermograph, or one for each player as komaster.
    pub fn thermographs(&self, komaster: Option<Player>) -> Result<Vec<NamedThermograph>> {
        let mut graphs = NamedThermograph::each(&self.0, komaster)?;
        graphs.iter_mut().for_each(|graph| graph.title.clone_from(&self.1));
        Ok(graphs)
    }
}

/// The one thermograph of `game`.
pub fn thermograph(game: Titled, komaster: Option<Player>) -> Result<NamedThermograph> {
    match <[_; 1]>::try_from(game.thermographs(komaster)?) {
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
