//! All that there is to say of a game, from the cheap facts to the dear: who wins, a winning move, the stops, every
//! winning move, what searches show of the mean and the temperature, the value.
//!
//! That order is only the usual one. One player's win may be far harder to show than the other's, and the value of a
//! long strip is easier than any search of it. So the tasks take turns, and each has a share of the steps that is
//! smaller the later it comes. The value ends them all, since the rest follows from it.

mod first_moves;
mod proved;

pub use proved::Proved;

use crate::form::Form;
use crate::measure::{Core, HEAD_START, Heat, Race, StopSearch};
use crate::outcome::Decider;
use first_moves::MoveSearch;
use uptimal_solvers::turns::{Method, within};
use uptimal_values::limits::{self, Halt};
use uptimal_values::{Dyadic, Game, Player};

/// Once the value is out of memory the work cannot finish. The searches then go on until their steps have grown so many
/// times over, in case it was only the value that stood in their way.
const LAST_STRETCH: u64 = 4;

/// Finds out about a game a little at a time, so that a limit loses nothing that has been proved.
///
/// ```
/// use uptimal::{Inquiry, Outcome, Player, rulesets::domineering};
///
/// let mut inquiry = Inquiry::new(domineering((6, 6))?);
/// while inquiry.proved().stop(Player::Left).exact().is_none() && inquiry.advance() {}
/// assert_eq!(inquiry.proved().outcome(), Some(Outcome::N));
/// assert_eq!(inquiry.proved().value(), None);
/// # Ok::<(), uptimal::Error>(())
/// ```
pub struct Inquiry {
    proved: Proved,
    stage: Stage,
}

enum Stage {
    Fresh,
    Searching(Box<Searches>),
    /// All that is left is the value, and what is read from it.
    Evaluating,
    Finished,
}

struct Searches {
    tasks: Vec<Task>,
    race: Race,
    has_heat_tasks: bool,
    steps: u64,
    /// The steps at which they end, once the value has failed.
    last_step: Option<u64>,
}

struct Task {
    player: Player,
    work: Work,
    steps: u64,
}

enum Work {
    Winner(Decider),
    Stop(StopSearch),
    Moves(MoveSearch),
    /// The last two are for the mean and the temperature, and one of them starts when the stops are known.
    StopBesideSwitch(StopSearch),
    WinnerLessStop(Decider),
}

impl Inquiry {
    /// An inquiry into `form`, with no work done.
    pub fn new(form: Form) -> Inquiry {
        Inquiry { proved: Proved::new(form), stage: Stage::Fresh }
    }

    /// What has been proved so far. It holds even after a limit has stopped [`Inquiry::advance`].
    pub fn proved(&self) -> &Proved {
        &self.proved
    }

    /// Does some more of the work, and gives whether any is left. A small game takes one call.
    pub fn advance(&mut self) -> bool {
        let form = self.proved.form.clone();
        match &mut self.stage {
            Stage::Fresh => match within(HEAD_START, |turn| form.value_within(turn)) {
                Ok(None) => self.stage = Stage::Searching(Searches::new(&mut self.proved).into()),
                Ok(Some(_)) | Err(Halt::Cycle(_)) => self.finish(),
                Err(halt) => halt.raise(),
            },
            Stage::Searching(searches) => {
                if !searches.round(&mut self.proved) {
                    self.stage = Stage::Evaluating;
                }
            }
            Stage::Evaluating => self.finish(),
            Stage::Finished => {}
        }
        !matches!(self.stage, Stage::Finished)
    }

    fn finish(&mut self) {
        let (form, proved) = (self.proved.form.clone(), &mut self.proved);
        // Once a cycle has been met, the values of the other parts would only hold up the outcome.
        proved.value = if proved.is_loopy { None } else { form.short_value() };
        if let Some(value) = proved.value {
            proved.wins_first = Player::BOTH.map(|player| Some(value.wins_first(player)));
            proved.stops = Player::BOTH.map(|first| value.stop(first).into());
            proved.heat = Heat::of_value(value);
        } else {
            proved.is_loopy = true;
            let outcome = form.outcome();
            proved.wins_first = Player::BOTH.map(|player| Some(outcome.wins_first(player)));
            proved.loopy_outcome = Some(outcome);
        }
        for player in Player::BOTH {
            // Even if a search has found them, so that how they are listed does not depend on which was faster.
            proved.winning_moves[player.index()] = Some(form.winning_moves(player));
        }
        self.stage = Stage::Finished;
    }
}

impl Searches {
    fn new(proved: &mut Proved) -> Searches {
        let form = proved.form.clone();
        proved.is_short = form.is_plainly_short();
        let (core, mut tasks) = (proved.is_short.then(|| Core::of(&form)), Vec::new());
        if let Some(mean) = core.as_ref().and_then(Core::plain_mean) {
            proved.heat.mean = mean.into();
        }
        for player in Player::BOTH {
            let mut add = |work| tasks.push(Task { player, work, steps: HEAD_START });
            add(Work::Winner(Decider::new(form.clone())));
            add(Work::Moves(MoveSearch::default()));
            if let Some(search) = core.as_ref().map(|core| StopSearch::new(core, player)) {
                proved.learn_stop(player, search.bounds());
                add(Work::Stop(search));
            }
        }
        Searches { tasks, race: Race::new(form), has_heat_tasks: false, steps: 0, last_step: None }
    }

    fn add_heat_tasks(&mut self, form: &Form, stops: [Dyadic; 2]) {
        self.has_heat_tasks = true;
        for player in Player::BOTH {
            let work = if stops[0] != stops[1] {
                let core = Core::of(&(form.clone() + Heat::switch(&stops)));
                Work::StopBesideSwitch(StopSearch::new(&core, player))
            } else if stops[0].is_zero() {
                // The outcome tells whether it is zero.
                return;
            } else {
                Work::WinnerLessStop(Decider::new(
                    form.clone() - Game::from(stops[0].clone()).into(),
                ))
            };
            self.tasks.push(Task { player, work, steps: HEAD_START });
        }
    }

    /// Gives a round to the task that is furthest behind its share. It is `false` once only the value is left.
    fn round(&mut self, proved: &mut Proved) -> bool {
        if !self.has_heat_tasks
            && let Some(stops) = proved.exact_stops()
        {
            self.add_heat_tasks(&proved.form, stops);
        }
        let dues = self.tasks.iter().enumerate().filter_map(|(place, task)| {
            Some((task.steps.saturating_mul(task.weight(proved)?), place))
        });
        let next = dues.min().filter(|_| self.last_step.is_none_or(|last| self.steps < last));
        let Some((_, place)) = next else {
            self.race.value().give_up_if(true);
            return false;
        };
        let (task, before) = (&mut self.tasks[place], limits::steps());
        limits::check();
        let result = Method::default().take_turn(0, |_| task.round(proved));
        let steps = limits::steps() - before;
        task.steps += steps;
        self.steps += steps;
        match result {
            Ok(Some(true)) => {}
            // It is out of room, and another may not be.
            Ok(Some(false) | None) => drop(self.tasks.remove(place)),
            Err(endless) => {
                proved.is_loopy = matches!(endless, Halt::Cycle(_));
                return false;
            }
        }
        let is_endless = self.race.keep_pace(steps).is_err();
        if self.race.value().has_failed() {
            self.last_step.get_or_insert(LAST_STRETCH * self.steps);
        }
        !is_endless && proved.form.known_value().is_none()
    }
}

impl Task {
    /// How dear each of its steps counts, unless it has nothing to do now.
    fn weight(&self, proved: &Proved) -> Option<u64> {
        let wins = proved.wins_first(self.player);
        match self.work {
            Work::Winner(_) => wins.is_none().then_some(1),
            Work::Stop(_) => proved.stop(self.player).exact().is_none().then_some(8),
            Work::Moves(_) if wins != Some(true) || proved.winning_moves(self.player).is_some() => {
                None
            }
            Work::Moves(_) => {
                let mut moves = proved.first_moves(self.player).into_iter().flatten();
                Some(if moves.any(|first| first.1 == Some(true)) { 32 } else { 1 })
            }
            Work::StopBesideSwitch(_) => {
                proved.beside_switch[self.player.index()].exact().is_none().then_some(128)
            }
            Work::WinnerLessStop(_) => {
                let is_open = proved.wins_less_stop[self.player.index()].is_none();
                (is_open && proved.temperature().exact().is_none()).then_some(128)
            }
        }
    }

    /// It is `false` if the task cannot go on.
    fn round(&mut self, proved: &mut Proved) -> Result<bool, Halt> {
        let player = self.player;
        match &mut self.work {
            Work::Winner(decider) => {
                if let Some(wins) = decider.round(player)? {
                    proved.learn_winner(player, wins);
                }
            }
            Work::Stop(search) => {
                search.learn(proved.stop(player));
                search.round()?;
                proved.learn_stop(player, search.bounds());
            }
            Work::Moves(search) => return search.round(proved, player),
            Work::StopBesideSwitch(search) => {
                search.round()?;
                proved.beside_switch[player.index()] = search.bounds();
            }
            Work::WinnerLessStop(decider) => {
                proved.wins_less_stop[player.index()] = decider.round(player)?;
            }
        }
        Ok(true)
    }
}
