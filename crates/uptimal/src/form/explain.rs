//! The simplification of a form, one deletion or bypass at a time.

use crate::form::Form;
use uptimal_values::game::Stored;
use uptimal_values::{Game, Player, limits};

/// One step from a form towards its canonical form.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// `player` deletes `option`, since `by` is at least as good for that player.
    Dominated {
        /// Whose option it is.
        player: Player,
        /// The option that goes.
        option: Game,
        /// The option that dominates it.
        by: Game,
    },
    /// The opponent can answer `option` with `through`, which is at least as good for the opponent as
    /// the whole game. So `option` gives way to `player`'s options from there.
    Reversible {
        /// Whose option it is.
        player: Player,
        /// The option that goes.
        option: Game,
        /// The opponent's answer.
        through: Game,
        /// The options that take its place.
        replacements: Vec<Game>,
    },
}

/// How a form simplifies.
///
/// ```
/// use uptimal::{Form, Step};
///
/// let explanation = "{0,-1|1}".parse::<Form>()?.explain();
/// assert!(matches!(explanation.steps[..], [Step::Dominated { .. }]));
/// assert_eq!(explanation.value.to_string(), "1/2");
/// # Ok::<(), uptimal::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// The distinct values of Left's options and of Right's.
    pub options: [Vec<Game>; 2],
    /// The steps, in order.
    pub steps: Vec<Step>,
    /// The canonical form, which has the options that the steps leave.
    pub value: Game,
}

impl Form {
    /// Simplifies this form step by step, starting from the values of its options.
    pub fn explain(&self) -> Explanation {
        let value = self.value();
        let options = Player::BOTH.map(|player| {
            let mut seen = rustc_hash::FxHashSet::default();
            let values = self.options(player).into_iter().map(|option| option.value());
            values.filter(|&value| seen.insert(value)).collect::<Vec<_>>()
        });
        let mut steps = Vec::new();
        for player in Player::BOTH {
            let mut side = options[player.index()].clone();
            loop {
                delete_dominated(&mut side, player, &mut steps);
                let Some(step) = bypass_one(&mut side, player, value) else { break };
                steps.push(step);
            }
        }
        Explanation { options, steps, value }
    }
}

fn delete_dominated(side: &mut Vec<Game>, player: Player, steps: &mut Vec<Step>) {
    let best = Game::maximal(side.iter().map(|&option| player.view(option)));
    side.retain(|&option| {
        limits::poll();
        let better = best.iter().find(|&&other| player.view(option) < other);
        steps.extend(better.map(|&by| Step::Dominated { player, option, by: player.view(by) }));
        better.is_none()
    });
}

fn bypass_one(side: &mut Vec<Game>, player: Player, whole: Game) -> Option<Step> {
    let (place, through) = side.iter().enumerate().find_map(|(place, option)| {
        let mut replies = option.options(player.opponent()).into_iter();
        Some((place, replies.find(|&reply| player.view(reply) <= player.view(whole))?))
    })?;
    let option = side.remove(place);
    let replacements = through.options(player);
    let fresh: Vec<Game> = replacements.iter().copied().filter(|new| !side.contains(new)).collect();
    side.extend(fresh);
    Some(Step::Reversible { player, option, through, replacements })
}
