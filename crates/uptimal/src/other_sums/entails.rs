//! Top Entails: split a heap in two, or take its top coin, after which the opponent must move in that heap.
//!
//! It has no ordinary nim value, since a heap may be *loony*: won by the mover whatever is beside it. For each
//! heap this finds the nim values beside which a move in that heap wins (Winning Ways, chapter 12).

use crate::form::Form;
use std::collections::BTreeSet;
use std::fmt;
use uptimal_rules::action::{Action, HeapMove};
use uptimal_rules::picture::Picture;
use uptimal_rules::ruleset::{Facets, Position, Presentation, Ruleset};
use uptimal_values::{Error, Game, Natural, Outcome, Player, Result, limits};

const MAX_HEAP: usize = 1 << 16;

/// A position of Top Entails, perhaps beside an ordinary impartial game. It is no [`Form`], so that it cannot be
/// added as if it had a value.
///
/// ```
/// use uptimal::{Outcome, rulesets::TopEntails};
///
/// assert_eq!(TopEntails::new([2, 2], false)?.outcome(), Outcome::P);
/// assert_eq!(TopEntails::new([2, 2], true)?.outcome(), Outcome::N);
/// # Ok::<(), uptimal::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct TopEntails {
    heaps: Vec<usize>,
    lapse: bool,
    beside: Form,
}

/// The nim values beside which a move in one heap wins: these, or else all but these and also a loony game.
#[derive(Clone)]
struct Wins {
    values: BTreeSet<usize>,
    is_all_but: bool,
}

impl Wins {
    /// Whether it wins beside `rest`, where `None` is loony.
    fn beside(&self, rest: Option<&Natural>) -> bool {
        self.is_all_but
            != rest
                .and_then(|rest| usize::try_from(rest).ok())
                .is_some_and(|rest| self.values.contains(&rest))
    }

    /// The nim value that the heap plays as, unless it is loony.
    fn value(&self) -> Option<usize> {
        if self.is_all_but {
            self.values.first().copied()
        } else {
            (0..).find(|value| !self.values.contains(value))
        }
    }
}

impl TopEntails {
    /// The position with these heaps. Taking a lone coin wins, unless the duty to answer may `lapse` on an
    /// emptied heap.
    pub fn new(heaps: impl IntoIterator<Item = usize>, lapse: bool) -> Result<TopEntails> {
        let heaps: Vec<usize> = heaps.into_iter().collect();
        match heaps.iter().find(|&&heap| heap > MAX_HEAP) {
            Some(heap) => Err(Error::TooLarge(format!(
                "a heap of {heap} is too large for Top Entails: the limit is {MAX_HEAP}"
            ))),
            None => Ok(TopEntails { heaps, lapse, beside: Form::default() }),
        }
    }

    /// This position beside another, which must have the same rule for an emptied heap.
    pub fn plus(&self, other: &TopEntails) -> Result<TopEntails> {
        if self.lapse != other.lapse {
            return Err(Error::invalid("the two variants of Top Entails cannot be added"));
        }
        TopEntails { heaps: [&self.heaps[..], &other.heaps].concat(), ..self.clone() }
            .beside(other.beside.clone())
    }

    /// This position beside an ordinary game, which must be impartial.
    pub fn beside(&self, game: Form) -> Result<TopEntails> {
        match game.is_impartial() {
            true => Ok(TopEntails { beside: self.beside.clone() + game, ..self.clone() }),
            false => Err(Error::invalid(
                "a game with entailing moves can be added only to impartial games",
            )),
        }
    }

    /// The nim value that each heap plays as beside the others, or `None` for one that is loony.
    pub fn heap_values(&self) -> Vec<Option<usize>> {
        let values = self.table().1;
        self.heaps.iter().map(|&heap| values[heap]).collect()
    }

    /// Who wins.
    pub fn outcome(&self) -> Outcome {
        let total = self.total(&self.table().1, None);
        Outcome::from_wins_first(|_| total != Some(Natural::ZERO))
    }

    /// The winning moves, which are the same for both players, in words.
    pub fn winning_moves(&self) -> Vec<String> {
        let (wins, values) = self.table();
        let mut moves = Vec::new();
        for (place, &heap) in self.heaps.iter().enumerate().filter(|(_, heap)| **heap > 0) {
            let rest = self.total(&values, Some(place));
            if !wins[heap - 1].beside(rest.as_ref()) {
                moves.push(entailing(&self.heaps, place).to_string());
            }
            let splits = (1..=heap / 2).filter(|&a| {
                values[a].zip(values[heap - a]).is_some_and(|(a, b)| rest == Some((a ^ b).into()))
            });
            moves.extend(
                splits.map(|a| HeapMove::new(&self.heaps, place, &[a, heap - a]).to_string()),
            );
        }
        if let Some(total) = self.total(&values, None).filter(|_| !self.beside.is_empty()) {
            let sum =
                self.beside.clone() + Game::nimber(total ^ self.beside.value().birthday()).into();
            let (found, parts) = (sum.winning_moves(Player::Left), self.beside.parts().len());
            let ordinary = found.iter().filter(|found| found.part() < parts);
            moves.extend(
                ordinary
                    .map(|found| format!("{} in {}", found.label(), found.before().abridged(120))),
            );
        }
        moves
    }

    /// The nim-sum of everything but the heap at `except`, unless some heap is loony.
    fn total(&self, values: &[Option<usize>], except: Option<usize>) -> Option<Natural> {
        let mut heaps = self.heaps.iter().enumerate().filter(|(place, _)| Some(*place) != except);
        heaps.try_fold(self.beside.value().birthday(), |sum, (_, &heap)| Some(sum ^ values[heap]?))
    }

    /// For each heap: where a player who must move in it wins, which is kept only for the heaps that one move
    /// leaves here, and its value.
    fn table(&self) -> (Vec<Wins>, Vec<Option<usize>>) {
        // With no heap to move in, the player has lost, or else moves freely and wins unless the rest is 0.
        let mut last =
            Wins { values: self.lapse.then_some(0).into_iter().collect(), is_all_but: self.lapse };
        let (mut wins, mut values) = (Vec::new(), vec![Some(0)]);
        for heap in 1..=self.heaps.iter().copied().max().unwrap_or(0) {
            limits::check();
            wins.push(if self.heaps.contains(&heap) {
                last.clone()
            } else {
                Wins { values: BTreeSet::new(), is_all_but: false }
            });
            // Taking the top coin wins exactly where the forced answer does not.
            last.is_all_but = !last.is_all_but;
            for value in (1..=heap / 2).filter_map(|a| Some(values[a]? ^ values[heap - a]?)) {
                let _ = if last.is_all_but {
                    last.values.remove(&value)
                } else {
                    last.values.insert(value)
                };
            }
            values.push(last.value());
        }
        (wins, values)
    }
}

/// The move that takes the top coin of the heap at `place`.
fn entailing(heaps: &[usize], place: usize) -> HeapMove {
    let mut made = HeapMove::new(heaps, place, &[heaps[place] - 1]);
    made.entails = true;
    made
}

/// The game move by move, for playing it by itself. A position has the place of the heap that must be answered in.
#[derive(Clone, PartialEq, Eq, Hash)]
struct MoveByMove {
    lapse: bool,
}

type Duty = (Vec<usize>, Option<usize>, Form);

impl TopEntails {
    /// A form with the same moves, to be played or drawn by itself. Its value means nothing, and it must not be added
    /// to anything, since a sum would not keep to the duty to answer.
    pub fn to_play(&self) -> Form {
        Position::of(
            MoveByMove { lapse: self.lapse },
            (self.heaps.clone(), None, self.beside.clone()),
        )
        .into()
    }
}

impl MoveByMove {
    fn free(&self, (heaps, _, beside): &Duty) -> TopEntails {
        TopEntails { heaps: heaps.clone(), lapse: self.lapse, beside: beside.clone() }
    }
}

impl Ruleset for MoveByMove {
    type Position = Duty;
    type Move = Action;

    fn moves(&self, (heaps, duty, beside): &Duty, by: Player, mut visit: impl FnMut(Action, Duty)) {
        for (place, &heap) in heaps
            .iter()
            .enumerate()
            .filter(|&(place, &heap)| heap > 0 && duty.is_none_or(|duty| duty == place))
        {
            let leaving = |left: &[usize]| [&heaps[..place], left, &heaps[place + 1..]].concat();
            let duty = (heap > 1 || !self.lapse).then_some(place);
            visit(
                Action::OnHeap(entailing(heaps, place)),
                (leaving(&[heap - 1]), duty, beside.clone()),
            );
            (1..=heap / 2).for_each(|a| {
                visit(
                    Action::OnHeap(HeapMove::new(heaps, place, &[a, heap - a])),
                    (leaving(&[a, heap - a]), None, beside.clone()),
                )
            });
        }
        if duty.is_none() {
            for made in beside.moves(by).iter() {
                visit(
                    Action::Described(format!(
                        "{} in {}",
                        made.label(),
                        made.before().abridged(120)
                    )),
                    (heaps.clone(), None, made.result()),
                );
            }
        }
    }

    fn is_impartial(&self) -> bool {
        true
    }

    fn wins_alone(&self, at: &Duty, by: Player) -> Option<bool> {
        if at.1.is_none() {
            return Some(self.free(at).outcome().wins_first(by));
        }
        let mut wins = false;
        self.options(at, by, |option| {
            wins = wins || limits::descend(|| self.wins_alone(&option, by)) == Some(false)
        });
        Some(wins)
    }

    fn name(&self, at: &Duty) -> String {
        format!(
            "{}{}",
            self.free(at),
            at.1.map_or(String::new(), |duty| format!(", to be answered in heap {}", duty + 1))
        )
    }

    fn facets(&self) -> Facets<'_, Duty> {
        Facets::none().presentation(self)
    }
}

impl Presentation<Duty> for MoveByMove {
    fn picture(&self, (heaps, ..): &Duty) -> Option<Picture> {
        Some(Picture::Heaps(heaps.iter().map(|&heap| heap.into()).collect()))
    }
}

impl fmt::Display for TopEntails {
    /// Writes the call that makes this position.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let arguments: Vec<String> = self
            .heaps
            .iter()
            .map(usize::to_string)
            .chain(self.lapse.then(|| "lapse = true".into()))
            .collect();
        write!(f, "top_entails({})", arguments.join(", "))?;
        if self.beside.is_empty() { Ok(()) } else { write!(f, " + {}", self.beside) }
    }
}
