//! The moves of a form.

use super::{Form, Kind, View, distinct};
use crate::base::limits;
use crate::base::player::Player;

impl Form {
    /// The forms that `player` can move to.
    pub fn options(&self, player: Player) -> Vec<Form> {
        distinct(self.labelled_options(player).into_iter().map(|(_, option)| option))
    }

    /// The result of each move. A move has a label if it is made in a position of a ruleset, and is
    /// otherwise known by its result.
    pub(crate) fn labelled_options(&self, player: Player) -> Vec<(Option<String>, Form)> {
        let unlabelled = |option: Form| (None, option);
        limits::descend(|| match self.view() {
            View::Canonical(game) => {
                game.options(player).into_iter().map(Form::from).map(unlabelled).collect()
            }
            View::Built(Kind::Options(sides)) => {
                sides[player.index()].iter().cloned().map(unlabelled).collect()
            }
            View::Built(Kind::Position(placed)) => placed
                .moves(player)
                .into_iter()
                .map(|(label, option)| (Some(label), option))
                .collect(),
            View::Built(Kind::Negative(inner)) => {
                inner.mapped_options(player.opponent(), |option| -option)
            }
            View::Built(Kind::Sum(a, b)) => {
                limits::list_length(&crate::Natural::from(self.part_count()), "parts or more");
                let mut options = a.mapped_options(player, |option| option + b.clone());
                options.extend(b.mapped_options(player, |option| a.clone() + option));
                options
            }
            View::Built(Kind::Ordinal { base, branch }) => {
                let mut options = base.labelled_options(player);
                options.extend(
                    branch.mapped_options(player, |option| base.clone().ordinal_sum(option)),
                );
                options
            }
        })
    }

    fn mapped_options(
        &self,
        player: Player,
        map: impl Fn(Form) -> Form,
    ) -> Vec<(Option<String>, Form)> {
        let mapped = |(label, option)| {
            limits::poll();
            (label, map(option))
        };
        self.labelled_options(player).into_iter().map(mapped).collect()
    }
}
