//! Comparing forms. G >= H just when Left wins G - H moving second, so the search can compare games whose values are
//! out of reach.

use super::decide::Decider;
use crate::form::Form;
use crate::loopy::{self, is_at_least};
use std::cmp::Ordering;
use uptimal_solvers::turns::{FIRST_TURN, Method};
use uptimal_values::{Error, Game, Outcome, Player, Result};

/// A comparison of two forms. Each direction is worked out only when it is asked for, and the second uses the work of
/// the first.
///
/// ```
/// use uptimal::{Comparison, Game, Player, rulesets::domineering};
///
/// let (board, two) = (domineering((6, 6))?, Game::from(2).into());
/// assert!(Comparison::new(&board, &two).favours(Player::Right));
/// # Ok::<(), uptimal::Error>(())
/// ```
pub struct Comparison<'a> {
    forms: [&'a Form; 2],
    way: Way,
}

enum Way {
    Values([Game; 2]),
    /// A player who wins the difference in finite play does so however endless play is counted, so this is sound
    /// until a cycle is met.
    Play(Box<Decider>),
    Graphs,
}

impl<'a> Comparison<'a> {
    /// The comparison of `a` with `b`.
    pub fn new(a: &'a Form, b: &'a Form) -> Comparison<'a> {
        let values = |turn| Ok([a.value_within(turn)?, b.value_within(turn)?]);
        let way = match (a.known_value(), b.known_value()) {
            (Some(a), Some(b)) => Way::Values([a, b]),
            _ => match Method::default().take_turn(FIRST_TURN, values) {
                Ok(Some(values)) => Way::Values(values),
                _ if a == b => Way::Values([Game::zero(); 2]),
                Ok(None) => Way::Play(Box::new(Decider::new(a.clone() - b.clone()))),
                Err(_endless) => Way::Graphs,
            },
        };
        Comparison { forms: [a, b], way }
    }

    /// Whether the first form is at least as good for `player` as the second.
    pub fn favours(&mut self, player: Player) -> bool {
        match &mut self.way {
            Way::Values([a, b]) => player.view(*a) >= player.view(*b),
            Way::Graphs => {
                is_at_least(self.forms[player.index()], self.forms[player.opponent().index()])
            }
            Way::Play(decider) => {
                decider.wins_first(player.opponent()).map(|wins| !wins).unwrap_or_else(|_endless| {
                    self.way = Way::Graphs;
                    self.favours(player)
                })
            }
        }
    }
}

impl Form {
    /// How the values of two forms compare, loopy or not. `None` is "confused with".
    ///
    /// ```
    /// use std::cmp::Ordering;
    /// use uptimal::{Form, Game};
    ///
    /// assert_eq!(Form::over().compare(&Game::ups(9).into()), Some(Ordering::Greater));
    /// assert_eq!((Form::on() - Form::on()).outcome().to_string(), "D");
    /// ```
    pub fn compare(&self, other: &Form) -> Option<Ordering> {
        let mut comparison = Comparison::new(self, other);
        Outcome::from_wins_first(|player| !comparison.favours(player.opponent())).sign()
    }

    /// The game `onside & offside`, which is known only by those sides. It adds and compares, but has no moves
    /// to list.
    pub fn with_sides(onside: &Form, offside: &Form) -> Result<Form> {
        let sides = [onside.side(Player::Left)?, offside.side(Player::Right)?];
        match sides[0].compare(&sides[1]) {
            Some(Ordering::Equal) => Ok(sides[0].clone()),
            Some(Ordering::Greater) => Ok(loopy::sided(sides)),
            _ => Err(Error::invalid("the onside must be at least the offside")),
        }
    }
}
