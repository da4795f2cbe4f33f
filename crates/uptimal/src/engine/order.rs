//! Comparing forms. G >= H just when Left wins G - H moving second, so the search can compare games whose values are
//! out of reach.

use super::decide::Decider;
use crate::base::outcome::Outcome;
use crate::base::player::Player;
use crate::base::turns::{FIRST_TURN, Method, is_out_of_room};
use crate::form::Form;
use crate::game::Game;
use crate::loopy::{is_at_least, unless_loopy_or_long};
use std::cmp::Ordering;

/// A comparison of two forms. Each direction is worked out only when it is asked for.
pub struct Order<'a> {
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

impl<'a> Order<'a> {
    /// The comparison of `a` with `b`.
    pub fn new(a: &'a Form, b: &'a Form) -> Order<'a> {
        let values =
            || Method::new(is_out_of_room).take_turn(FIRST_TURN, || [a.value(), b.value()]);
        let way = match (a.known_value(), b.known_value()) {
            (Some(a), Some(b)) => Way::Values([a, b]),
            _ => match unless_loopy_or_long(values) {
                Some(Some(values)) => Way::Values(values),
                _ if a == b => Way::Values([Game::zero(); 2]),
                Some(None) => Way::Play(Box::new(Decider::new(a.clone() - b.clone()))),
                None => Way::Graphs,
            },
        };
        Order { forms: [a, b], way }
    }

    /// Whether the first form is at least as good for `player` as the second.
    pub fn favours(&mut self, player: Player) -> bool {
        match &mut self.way {
            Way::Values([a, b]) => player.view(*a) >= player.view(*b),
            Way::Graphs => {
                is_at_least(self.forms[player.index()], self.forms[player.opponent().index()])
            }
            Way::Play(decider) => unless_loopy_or_long(|| !decider.wins_first(player.opponent()))
                .unwrap_or_else(|| {
                    self.way = Way::Graphs;
                    self.favours(player)
                }),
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
        let mut order = Order::new(self, other);
        Outcome::from_wins_first(|player| !order.favours(player.opponent())).sign()
    }
}
