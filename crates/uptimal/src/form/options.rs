//! The moves of a form.

use super::{Form, Kind, View, distinct};
use uptimal_rules::action::Action;
use uptimal_rules::ruleset::Keep;
use uptimal_values::game::Stored;
use uptimal_values::limits::{self, Limits};
use uptimal_values::{Error, Game, Natural, Player};

/// The most moves that are gone through one by one for what is not needed, but only worth having.
const FEW_MOVES: usize = 4096;

/// The longest name of an option in the label of a move.
const NAME_LENGTH: usize = 120;

/// The move that is known only by the `option` that it leads to.
pub(crate) fn by_result(option: &Form) -> Action {
    Action::Described(format!("to {}", option.abridged(NAME_LENGTH)))
}

impl Form {
    /// The forms that `player` can move to.
    pub fn options(&self, player: Player) -> Vec<Form> {
        distinct(self.played_options(player).into_iter().map(|(_, option)| option))
    }

    /// The options with any repeats, and perhaps without dominated ones if only the value is to be kept.
    pub(crate) fn plain_options(&self, player: Player, keep: Keep) -> Vec<Form> {
        let Some(position) = self.as_position() else { return self.options(player) };
        let mut options = Vec::new();
        position.options(player, keep, &mut |option| options.push(option.into()));
        options
    }

    /// Whether `player` has at most [`FEW_MOVES`]. It is quick even where there are far too many to list.
    pub(crate) fn has_few_moves(&self, player: Player) -> bool {
        let too_many = || limits::stop(Error::TooLarge(String::new()));
        let mut count = 0;
        let mut counted = || {
            count += 1;
            if count > FEW_MOVES {
                too_many();
            }
        };
        let is_large_star =
            |game: Game| game.nus().is_some_and(|nus| nus.nimber > Natural::from(FEW_MOVES));
        let count_all = || {
            for part in self.parts() {
                let (unsigned, negated) = part.unsigned();
                let by = if negated { player.opponent() } else { player };
                match unsigned.as_position() {
                    Some(position) => position.options(by, Keep::Form, &mut |_| counted()),
                    None if part.as_canonical().is_some_and(is_large_star) => too_many(),
                    None => part.played_options(player).iter().for_each(|_| counted()),
                }
            }
        };
        self.part_count() <= FEW_MOVES as u64
            && match Limits::default().run(count_all) {
                Ok(()) => true,
                Err(Error::TooLarge(_)) => false,
                Err(error) => limits::stop(error),
            }
    }

    /// Each move, with its result.
    pub(crate) fn actions(&self, player: Player) -> impl Iterator<Item = (Action, Form)> + use<> {
        let described = |(action, option): (Option<Action>, Form)| {
            (action.unwrap_or_else(|| by_result(&option)), option)
        };
        self.played_options(player).into_iter().map(described)
    }

    /// The result of each move. A move has an action if it is made in a position of a ruleset, and is
    /// otherwise known by its result.
    pub(crate) fn played_options(&self, player: Player) -> Vec<(Option<Action>, Form)> {
        let no_action = |option: Form| (None, option);
        limits::descend(|| match self.view() {
            View::Canonical(game) => {
                game.options(player).into_iter().map(Form::from).map(no_action).collect()
            }
            View::Built(Kind::Options(sides)) => {
                sides[player.index()].iter().cloned().map(no_action).collect()
            }
            View::Built(Kind::Position(position)) => {
                let mut moves = Vec::new();
                position
                    .moves(player, &mut |action, option| moves.push((Some(action), option.into())));
                moves
            }
            View::Built(Kind::Negative(inner)) => {
                inner.mapped_options(player.opponent(), |option| -option)
            }
            View::Built(Kind::Sum(a, b)) => {
                limits::list_length(&Natural::from(self.part_count()), "parts or more");
                let mut options = a.mapped_options(player, |option| option + b.clone());
                options.extend(b.mapped_options(player, |option| a.clone() + option));
                options
            }
            View::Built(Kind::Ordinal { base, branch }) => {
                let mut options = base.played_options(player);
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
    ) -> Vec<(Option<Action>, Form)> {
        let mapped = |(action, option)| {
            limits::poll();
            (action, map(option))
        };
        self.played_options(player).into_iter().map(mapped).collect()
    }
}
