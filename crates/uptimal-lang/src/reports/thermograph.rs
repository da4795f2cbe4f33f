//! A thermograph as a result.

use crate::failure::Result;
use crate::value::{Document, Object, Table, Value};
use uptimal::{Dyadic, Form, Player, Thermograph};

/// A thermograph, with the game that names it in a legend.
#[derive(Clone)]
pub struct NamedThermograph {
    pub game: Form,
    pub graph: Thermograph,
}

impl NamedThermograph {
    pub fn of(game: Form) -> NamedThermograph {
        NamedThermograph { graph: game.value().thermograph(), game }
    }
}

impl Object for NamedThermograph {
    fn kind(&self) -> &'static str {
        "thermograph"
    }

    fn show(&self) -> Result<Document> {
        let corners = Player::BOTH.into_iter().flat_map(|player| self.graph.corners(player));
        let taxes: std::collections::BTreeSet<Dyadic> = corners.map(|(_, tax)| tax).collect();
        let row = |tax: Dyadic| {
            Value::from(vec![
                tax.clone(),
                self.graph.wall(Player::Left, &tax),
                self.graph.wall(Player::Right, &tax),
            ])
        };
        Ok(Document::default()
            .line("Mean ")
            .value(self.graph.mean().clone())
            .words(", temperature ")
            .value(self.graph.temperature().clone())
            .words(". The walls are straight between these rows, and vertical above them.")
            .table(Table::new(
                &["tax", "left", "right"],
                taxes.into_iter().map(row).collect::<Vec<_>>(),
            )))
    }

    fn fields(&self) -> Vec<(&'static str, Value)> {
        let wall = |player| {
            Value::from(
                self.graph.corners(player).into_iter().map(<[Dyadic; 2]>::from).collect::<Vec<_>>(),
            )
        };
        vec![
            ("mean", self.graph.mean().clone().into()),
            ("temperature", self.graph.temperature().clone().into()),
            ("left", wall(Player::Left)),
            ("right", wall(Player::Right)),
        ]
    }
}
