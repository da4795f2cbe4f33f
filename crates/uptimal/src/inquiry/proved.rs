//! What has been proved of a game so far.

use crate::form::Form;
use crate::measure::{Bounds, Core, Heat, StopSearch};
use crate::moves::{Move, Moves};
use uptimal_values::{Dyadic, Game, Outcome, Player};

/// A move, and whether it wins if that is settled.
type FirstMove = (Move, Option<bool>);

/// The facts about a game in normal play that have been proved so far. `None` is "not yet known".
#[derive(Clone)]
pub struct Proved {
    pub(super) form: Form,
    pub(super) wins_first: [Option<bool>; 2],
    /// The outcome of a loopy game, in which not to win may be to draw.
    pub(super) loopy_outcome: Option<Outcome>,
    pub(super) is_loopy: bool,
    /// Whether play is known to end, so that there are stops.
    pub(super) is_short: bool,
    pub(super) stops: [Bounds; 2],
    /// If the stops differ, the stops of the game beside its switch.
    pub(super) beside_switch: [Bounds; 2],
    /// If they are equal, whether each player wins the game less that number, moving first.
    pub(super) wins_less_stop: [Option<bool>; 2],
    /// What is known of the mean and the temperature beyond what those show.
    pub(super) heat: Heat,
    pub(super) value: Option<Game>,
    pub(super) first_moves: [Option<Vec<FirstMove>>; 2],
    pub(super) winning_moves: [Option<Moves>; 2],
}

impl Proved {
    /// Nothing yet, of this `form`.
    pub fn new(form: Form) -> Proved {
        Proved {
            form,
            wins_first: [None; 2],
            loopy_outcome: None,
            is_loopy: false,
            is_short: false,
            stops: Default::default(),
            beside_switch: Default::default(),
            wins_less_stop: [None; 2],
            heat: Heat::default(),
            value: None,
            first_moves: Default::default(),
            winning_moves: Default::default(),
        }
    }

    /// The game that these facts are about.
    pub fn form(&self) -> &Form {
        &self.form
    }

    /// Whether `player` wins moving first.
    pub fn wins_first(&self, player: Player) -> Option<bool> {
        self.wins_first[player.index()]
    }

    /// Who wins.
    pub fn outcome(&self) -> Option<Outcome> {
        self.loopy_outcome.or_else(|| {
            let wins = [self.wins_first[0]?, self.wins_first[1]?];
            Some(Outcome::from_wins_first(|player| wins[player.index()]))
        })
    }

    /// Whether play has been found to loop. Such a game has no stops, mean, temperature or [`Proved::value`].
    pub fn is_loopy(&self) -> bool {
        self.is_loopy
    }

    /// The stop when `first` moves first.
    pub fn stop(&self, first: Player) -> Bounds {
        // Nobody's stop is worse for her than her opponent's is.
        let other = first.view(self.stops[first.opponent().index()].clone());
        self.stops[first.index()].clone().and(first.view(Bounds::at_least(other.low)))
    }

    /// The mean.
    pub fn mean(&self) -> Bounds {
        self.heat_from_stops().mean
    }

    /// The temperature.
    pub fn temperature(&self) -> Bounds {
        self.heat_from_stops().temperature.and(self.heat.temperature.clone())
    }

    fn heat_from_stops(&self) -> Heat {
        let mean = self.heat.mean.clone();
        match self.exact_stops() {
            Some(stops) if stops[0] != stops[1] => {
                return Heat::beside_switch(stops, &self.beside_switch, mean);
            }
            // The game is that number just when the second player wins their difference.
            Some([stop, _]) => {
                let wins = if stop.is_zero() { self.wins_first } else { self.wins_less_stop };
                if wins == [Some(false); 2] || wins.contains(&Some(true)) {
                    return Heat::near(stop, wins == [Some(false); 2]);
                }
            }
            None => {}
        }
        Heat::from_stops(&Player::BOTH.map(|first| self.stop(first)), mean)
    }

    pub(super) fn exact_stops(&self) -> Option<[Dyadic; 2]> {
        let exact = |first| self.stop(first).exact().cloned();
        Some([exact(Player::Left)?, exact(Player::Right)?])
    }

    /// The value of a short game.
    pub fn value(&self) -> Option<Game> {
        let is_zero = self.is_short && self.wins_first == [Some(false); 2];
        self.value.or(is_zero.then(Game::zero))
    }

    /// Every move with which `player` wins.
    pub fn winning_moves(&self, player: Player) -> Option<&Moves> {
        self.winning_moves[player.index()].as_ref()
    }

    /// Each move of `player`, and whether it wins if that is settled. They are listed only once they have been looked
    /// at, and only if there are at most 4,096.
    pub fn first_moves(&self, player: Player) -> Option<&[(Move, Option<bool>)]> {
        self.first_moves[player.index()].as_deref()
    }

    /// Adds what earlier searches have left in their tables: whether `player` wins moving first, and by which moves.
    /// It spends next to nothing on each move, so it is for asking how far a search had got when it was stopped.
    pub fn look_up(&mut self, player: Player) {
        // Even one node of a search lists all of a player's moves.
        if !Player::BOTH.into_iter().all(|player| self.form.has_few_moves(player)) {
            return;
        }
        if self.wins_first(player).is_none()
            && let Some(wins) = self.form.wins_at_a_glance(player)
        {
            self.learn_winner(player, wins);
        }
        if self.winning_moves(player).is_none() {
            (0..self.list_moves(player)).for_each(|place| self.look_up_move(player, place));
        }
    }

    /// The same for the stop when `first` moves first.
    pub fn look_up_stop(&mut self, first: Player) {
        if self.form.is_plainly_short() {
            let mut search = StopSearch::new(&Core::of(&self.form), first);
            search.look_up();
            self.learn_stop(first, search.bounds());
        }
    }

    /// Lists the moves of `player` unless they are too many, and gives how many are listed.
    pub(super) fn list_moves(&mut self, player: Player) -> usize {
        if self.first_moves(player).is_none() && self.form.has_few_moves(player) {
            let moves = self.form.moves(player).iter().map(|first| (first, None)).collect();
            self.first_moves[player.index()] = Some(moves);
        }
        self.first_moves(player).map_or(0, <[_]>::len)
    }

    pub(super) fn look_up_move(&mut self, player: Player, place: usize) {
        if let Some((first, None)) = self.first_moves(player).map(|moves| &moves[place])
            && let Some(reply_wins) = first.result().wins_at_a_glance(player.opponent())
        {
            self.learn_move(player, place, !reply_wins);
        }
    }

    /// Takes in a result that rests on a finite proof, so that whoever does not win loses.
    pub(super) fn learn_winner(&mut self, player: Player, wins: bool) {
        self.wins_first[player.index()] = Some(wins);
        if !wins {
            self.winning_moves[player.index()] = Some(Moves::of(&[]));
        }
        if self.is_short {
            let stop = if wins { Bounds::at_least } else { Bounds::at_most }(Some(Dyadic::ZERO));
            self.learn_stop(player, player.view(stop));
        }
    }

    pub(super) fn learn_stop(&mut self, first: Player, bounds: Bounds) {
        self.stops[first.index()] = bounds.and(self.stops[first.index()].clone());
    }

    pub(super) fn learn_move(&mut self, player: Player, place: usize, wins: bool) {
        let moves = self.first_moves[player.index()].as_mut().expect("they have been listed");
        moves[place].1 = Some(wins);
        let is_complete = moves.iter().all(|first| first.1.is_some());
        if is_complete {
            let winning = moves.iter().filter(|first| first.1 == Some(true));
            let winning = Moves::of(&winning.map(|first| &first.0).collect::<Vec<_>>());
            let wins = !winning.is_empty();
            self.winning_moves[player.index()] = Some(winning);
            self.learn_winner(player, wins);
        } else if wins {
            self.learn_winner(player, true);
        }
    }
}
