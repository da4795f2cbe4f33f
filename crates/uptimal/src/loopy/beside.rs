//! A loopy sum as graphs with an integer beside them, so that neither a large integer nor a large short part has to be
//! played out.

use super::graph::Graph;
use super::{play, unless_loopy_or_long};
use crate::base::dyadic::Integer;
use crate::base::outcome::Outcome;
use crate::base::player::Player;
use crate::base::turns::{Method, is_out_of_room};
use crate::form::Form;
use crate::game::Game;
use std::cell::OnceCell;
use std::time::Duration;

/// How long each part is given to turn out to be short, and so to be replaced by its value.
const VALUING: Duration = Duration::from_millis(50);
/// A short part that is born after this day is first replaced by integers below it and above it.
const LAST_SMALL_DAY: u8 = 64;

/// A sum, or two bounds on it.
pub struct Beside {
    /// What [`Graph::sides`] gives.
    pub sides: Vec<Graph>,
    /// The least that the other parts are worth to Left, and to Right.
    least: [Integer; 2],
}

impl Beside {
    /// The graphs of `parts` but for their integers. Parts that `may_be_bounded` are left out too, where they are
    /// large.
    fn new(parts: &[Form], may_be_bounded: bool) -> Beside {
        let (mut kept, mut least) = (Form::default(), [Integer::ZERO, Integer::ZERO]);
        for part in parts {
            let integer =
                part.known_value().map_or(Integer::ZERO, |value| value.stop(Player::Left).floor());
            let part = part
                .known_value()
                .map_or_else(|| part.clone(), |value| (value - Game::from(integer.clone())).into());
            let is_large =
                part.known_value().is_none_or(|value| value.birthday() > LAST_SMALL_DAY.into());
            let bounds = (may_be_bounded && is_large)
                .then(|| part.integer_below(Player::Left).zip(part.integer_below(Player::Right)))
                .flatten();
            let (left, right) = bounds.unwrap_or_else(|| {
                kept = kept.clone() + part.clone();
                Default::default()
            });
            least[0] += left + &integer;
            least[1] += right - &integer;
        }
        Beside { sides: Graph::sides(&kept), least }
    }

    /// The graphs of `form` but for its integers.
    pub fn exactly(form: &Form) -> Beside {
        Beside::new(&valued_parts(form, form.part_count() > 1), false)
    }

    /// The integer, or the bound on it that is the worse for `player`.
    pub fn integer(&self, player: Player) -> Integer {
        player.view(self.least[player.index()].clone())
    }

    fn is_exact(&self) -> bool {
        self.integer(Player::Left) == self.integer(Player::Right)
    }

    pub fn side(&self, favoured: Player) -> &Graph {
        &self.sides[favoured.index() % self.sides.len()]
    }

    fn outcome(&self, integer: &Integer) -> Outcome {
        // A player wins who does so even where endless play counts for the other.
        let onside = play::winners(&self.sides[0], integer);
        let offside = self.sides.get(1).map_or(onside, |side| play::winners(side, integer));
        let winner = |first: usize| {
            offside[first]
                .filter(|&p| p == Player::Left)
                .or(onside[first].filter(|&p| p == Player::Right))
        };
        Outcome::from_winners([0, 1].map(winner))
    }

    /// Whether this is at least as good for `player` as `other`, with the bounds that are the worse for `against`.
    fn favours(&self, other: &Beside, player: Player, against: Player) -> bool {
        let lead = player.view(self.integer(against) - other.integer(against.opponent()));
        let (better, worse) = if player == Player::Left { (self, other) } else { (other, self) };
        Player::BOTH
            .into_iter()
            .all(|side| play::at_least(better.side(side), &lead, worse.side(side), side))
    }
}

/// The parts of `form`. If some `may_be_short`, those that soon give a value have it.
fn valued_parts(form: &Form, may_be_short: bool) -> Vec<Form> {
    let parts = form.parts();
    for part in parts.iter().filter(|part| may_be_short && part.known_value().is_none()) {
        unless_loopy_or_long(|| Method::new(is_out_of_room).take_turn(VALUING, || part.value()));
    }
    parts
}

/// The outcome by retrograde analysis. A game between two others that have one outcome has that outcome too.
pub fn outcome(form: &Form) -> Outcome {
    let parts = valued_parts(form, form.part_count() > 1);
    let bounded = Beside::new(&parts, true);
    let lowest = bounded.outcome(&bounded.integer(Player::Left));
    if bounded.is_exact() || lowest == bounded.outcome(&bounded.integer(Player::Right)) {
        return lowest;
    }
    let exact = Beside::new(&parts, false);
    exact.outcome(&exact.integer(Player::Left))
}

/// Two forms that are being compared, of which one may loop.
pub struct Difference {
    parts: [Vec<Form>; 2],
    bounded: [Beside; 2],
    exact: OnceCell<[Beside; 2]>,
}

impl Difference {
    pub fn new(a: &Form, b: &Form) -> Difference {
        let parts = [a, b].map(|form| valued_parts(form, true));
        let bounded = parts.each_ref().map(|parts| Beside::new(parts, true));
        Difference { parts, bounded, exact: OnceCell::new() }
    }

    /// Whether the first is at least as good for `player` as the second.
    pub fn favours(&self, player: Player) -> bool {
        let [a, b] = &self.bounded;
        let at_worst = a.favours(b, player, player);
        if at_worst || (a.is_exact() && b.is_exact()) || !a.favours(b, player, player.opponent()) {
            return at_worst;
        }
        let [a, b] =
            self.exact.get_or_init(|| self.parts.each_ref().map(|parts| Beside::new(parts, false)));
        a.favours(b, player, player)
    }
}
