//! A sum taken apart for deciding who wins it: the values that are known, and the parts that are still open.

use super::any_form::{AnyForm, SMALL};
use super::ruleset::Ruleset;
use crate::base::dyadic::Dyadic;
use crate::base::limits;
use crate::base::player::Player;
use crate::form::Form;
use crate::form::placed::Rest;
use crate::game::Game;
use rustc_hash::FxHashMap;

/// A value born after this day may cost more to add to others than its board costs to search.
const LAST_SIMPLE_DAY: u8 = 8;

#[derive(Default)]
pub struct Summands {
    /// The numbers, ups and nimbers, which add at no cost.
    rest: Rest,
    values: Vec<Game>,
    /// Smallest first, so that a large part does not keep the values of the others from the search.
    open: Vec<Part>,
}

struct Part {
    form: Form,
    /// Whether each player wins it alone, moving first.
    wins_first: [Option<bool>; 2],
}

impl Summands {
    pub fn of(parts: Vec<Form>) -> Summands {
        let (mut sum, mut pieces) = (Summands::default(), Vec::new());
        for part in parts {
            limits::poll();
            if crate::loopy::rules::sides_of(&part).is_some() {
                // It has no moves to search, and asking for its value reports its cycle.
                part.value();
            }
            if part.known_value().is_some() || is_small(&part) {
                pieces.push(part);
            } else {
                part.cropped().split(true, |piece| limits::push(&mut pieces, piece));
            }
        }
        pieces.retain(|piece| !sum.closes(piece));
        // Boards of different sizes cancel, and have their ruleset's own search, only on one board.
        if !are_of_one_ruleset(pieces.iter()) {
            pieces.iter_mut().for_each(|piece| *piece = on_shared_board(piece));
        }
        let mut pieces = without_opposites(pieces);
        pieces.sort_by_cached_key(|piece| AnyForm.size(piece.unsigned().0).unwrap_or(SMALL + 1));
        sum.open = pieces.into_iter().map(|form| Part { form, wins_first: [None; 2] }).collect();
        sum
    }

    /// Takes in the value of `part`, if that is known and better than the part itself.
    fn closes(&mut self, part: &Form) -> bool {
        limits::poll();
        match part.known_value() {
            Some(value) if value.is_nus() => self.rest = self.rest.clone().plus(value),
            Some(value) if is_small(part) || value.birthday() <= LAST_SIMPLE_DAY.into() => {
                self.values.push(value);
            }
            _ => return false,
        }
        true
    }

    pub fn close_known_parts(&mut self) {
        let mut open = std::mem::take(&mut self.open);
        open.retain(|part| !self.closes(&part.form));
        self.open = open;
    }

    /// Whether all that is open is one position of a ruleset that gives hints.
    pub fn is_one_board(&self) -> bool {
        let is_hinted = |part: &Part| part.form.unsigned().0.as_position()?.sizes();
        matches!(&self.open[..], [only] if is_hinted(only).is_some() && !is_small(&only.form))
    }

    /// Whether `mover` wins, if one player is ahead by more than the open parts can ever make up.
    pub fn wins_by_bounds(&self, mover: Player) -> Option<bool> {
        let floor = |player: Player| {
            let closed =
                self.values.iter().chain([&self.rest.game]).map(|&value| Form::from(value));
            let mut parts = closed.chain(self.open.iter().map(|part| part.form.clone()));
            parts.try_fold(Dyadic::ZERO, |sum, part| Some(sum + part.floor(player)?))
        };
        let is_ahead = |&player: &Player| floor(player).is_some_and(|floor| floor > Dyadic::ZERO);
        Player::BOTH.into_iter().find(is_ahead).map(|winner| winner == mover)
    }

    pub fn wins_by_values(&self, mover: Player) -> bool {
        let open = self.open.iter().map(|part| part.form.value());
        let values: Vec<Game> = self.values.iter().copied().chain(open).collect();
        wins_by_values(self.rest.clone(), &values, mover)
    }

    /// Searches each open part alone. One that the second player wins is zero, and goes. Then a player who wins
    /// every part moving second wins the sum so, and wins it moving first if she can make that so with one move.
    pub fn wins_by_parts(&mut self, mover: Player, deepest: usize) -> Option<bool> {
        let mut place = 0;
        while self.open.len() > 1 && place < self.open.len() {
            let Part { form, wins_first } = &mut self.open[place];
            for player in Player::BOTH {
                wins_first[player.index()]
                    .get_or_insert_with(|| search(&[form], Game::zero(), player, deepest));
            }
            if *wins_first == [Some(false); 2] {
                self.open.remove(place);
            } else {
                place += 1;
            }
        }
        let mut outcomes = Vec::with_capacity(self.open.len() + 1);
        for Part { wins_first, .. } in &self.open {
            outcomes.push((wins_first[mover.index()]?, wins_first[mover.opponent().index()]?));
        }
        let closed = self.closed();
        outcomes.push((closed.wins_first(mover), closed.wins_first(mover.opponent())));
        if outcomes.iter().all(|&(wins, _)| !wins) {
            return Some(false);
        }
        let mut unsafe_parts = outcomes.iter().filter(|&&(_, opponent_wins)| opponent_wins);
        matches!((unsafe_parts.next(), unsafe_parts.next()), (None | Some((true, _)), None))
            .then_some(true)
    }

    pub fn wins_by_search(&self, mover: Player, deepest: usize) -> bool {
        let open: Vec<&Form> = self.open.iter().map(|part| &part.form).collect();
        search(&open, self.closed(), mover, deepest)
    }

    fn closed(&self) -> Game {
        let simple = [self.rest.game, Game::nimber(self.rest.nimber.clone())];
        self.values.iter().copied().chain(simple).sum()
    }
}

/// Whether `mover` wins the sum of `rest` and `values`. Comparing its two halves costs less than adding them.
pub fn wins_by_values(rest: Rest, values: &[Game], mover: Player) -> bool {
    let (simple, others): (Vec<Game>, Vec<Game>) = values.iter().partition(|value| value.is_nus());
    let (first, second) = others.split_at(others.len() / 2);
    let rest = simple.iter().chain(first).fold(rest, |rest, &value| {
        limits::poll();
        rest.plus(value)
    });
    !rest.is_won_second_by(mover.opponent(), second.iter().copied().sum())
}

/// Whether `mover` wins `parts` plus `rest`: by the search of their ruleset, if they have one between them.
fn search(parts: &[&Form], rest: Game, mover: Player, deepest: usize) -> bool {
    let positions: Option<Vec<_>> = parts
        .iter()
        .map(|part| Some((part.unsigned().0.as_position()?, part.unsigned().1)))
        .collect();
    let in_one_ruleset = positions
        .and_then(|positions| positions.first()?.0.search(&positions, rest, mover, deepest));
    in_one_ruleset.unwrap_or_else(|| {
        let positions: Vec<_> = parts.iter().map(|&part| (part.clone(), false)).collect();
        AnyForm::evaluator().search(deepest).wins_first(&positions, rest, mover)
    })
}

fn is_small(part: &Form) -> bool {
    AnyForm.size(part.unsigned().0).is_some_and(|size| size <= SMALL)
}

fn are_of_one_ruleset<'a>(parts: impl Iterator<Item = &'a Form>) -> bool {
    let mut rulesets = parts.map(|part| Some(part.unsigned().0.as_position()?.ruleset()));
    let first = rulesets.next();
    rulesets.all(|ruleset| Some(ruleset) == first)
}

fn on_shared_board(part: &Form) -> Form {
    part.under_sign(|form| form.as_position().filter(|_| part.known_value().is_none())?.delegated())
        .unwrap_or_else(|| part.clone())
}

/// `parts` without the pairs G and -G of short games, which add to zero. An impartial game is its own negative.
fn without_opposites(parts: Vec<Form>) -> Vec<Form> {
    let mut unmatched: FxHashMap<(Form, bool), Vec<usize>> = FxHashMap::default();
    let mut is_kept = vec![true; parts.len()];
    for (place, part) in parts.iter().enumerate() {
        if parts.len() == 1 || is_small(part) || !part.is_plainly_short() {
            continue;
        }
        let (normal, negated) = AnyForm.normalize_signed(part.clone());
        let is_impartial = normal.is_plainly_impartial();
        let [own, opposite] =
            [negated, !negated].map(|sign| (normal.clone(), sign && !is_impartial));
        match unmatched.get_mut(&opposite).and_then(Vec::pop) {
            Some(twin) => (is_kept[twin], is_kept[place]) = (false, false),
            None => unmatched.entry(own).or_default().push(place),
        }
    }
    parts.into_iter().zip(is_kept).filter_map(|(part, is_kept)| is_kept.then_some(part)).collect()
}
