//! One part of a sum of scoring games: a position of any rules in which moves earn points.

use smallvec::SmallVec;
use std::any::Any;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;
use uptimal_rules::action::Action;
use uptimal_rules::picture::Picture;
use uptimal_values::tables::hash_of;
use uptimal_values::{Error, Player, Result};

/// The most points in one score, atom or move. Even the longest line of such moves stays within a machine word.
pub const MAX_POINTS: i64 = 1_000_000_000_000;

/// `points`, unless they are too many.
pub fn checked(points: i64) -> Result<i64> {
    match points.unsigned_abs() <= MAX_POINTS.unsigned_abs() {
        true => Ok(points),
        false => Err(too_many_points()),
    }
}

/// The refusal of more than [`MAX_POINTS`].
pub fn too_many_points() -> Error {
    Error::TooLarge(format!("this score is too large: the limit is {MAX_POINTS} points"))
}

/// What a move earns its player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Award {
    /// So many points.
    pub points: i64,
    /// Whether she must move again.
    pub again: bool,
}

/// The parts of a sum.
pub type Parts = SmallVec<[Part; 1]>;

/// What is given each move: a way to name it, what it earns, and the parts that it leaves.
pub type Visit<'a> = &'a mut dyn FnMut(&dyn Fn() -> Action, Award, Parts);

/// A position in which moves earn points. It displays as the call that makes it, and with `{:#}` as one that uses no
/// name of the user's where that can be done.
pub trait Scored: Any + fmt::Display + Send + Sync {
    /// Visits each move that `by` has.
    fn moves(&self, by: Player, visit: Visit);

    /// The points that Left gets if the game ends here because `by` cannot move.
    fn atom(&self, _by: Player) -> i64 {
        0
    }

    /// What it looks like, if it has a board.
    fn picture(&self) -> Option<Picture> {
        None
    }

    /// A measure of how large it is, for finding a smallest counterexample.
    fn size(&self) -> u64;
}

/// [`Scored`] with an equality that does not name its type.
trait Comparable: Scored {
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<P: Scored + Eq> Comparable for P {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

/// A position of any rules, or its negative.
#[derive(Clone)]
pub struct Part {
    position: Arc<dyn Comparable>,
    hash: u64,
    is_negative: bool,
}

impl Part {
    /// `position` as a part.
    pub fn new(position: impl Scored + Eq + Hash) -> Part {
        Part { hash: hash_of(&position), position: Arc::new(position), is_negative: false }
    }

    /// Its position, if that has this type, whether or not this is its negative.
    pub fn position<P: Scored>(&self) -> Option<&P> {
        (&*self.position as &dyn Any).downcast_ref()
    }

    /// Whether the players have changed sides.
    pub fn is_negative(&self) -> bool {
        self.is_negative
    }

    pub(crate) fn negative(&self) -> Part {
        Part { is_negative: !self.is_negative, ..self.clone() }
    }

    /// An order in which equal parts are neighbours.
    pub(crate) fn rank(&self) -> (u64, bool) {
        (self.hash, self.is_negative)
    }

    pub(crate) fn moves(&self, by: Player, visit: Visit) {
        match self.is_negative {
            false => self.position.moves(by, visit),
            true => self.position.moves(by.opponent(), &mut |name, award, after| {
                visit(name, award, after.iter().map(Part::negative).collect())
            }),
        }
    }

    pub(crate) fn atom(&self, by: Player) -> i64 {
        if self.is_negative { -self.position.atom(by.opponent()) } else { self.position.atom(by) }
    }

    /// What it looks like, if it has a board.
    pub fn picture(&self) -> Option<Picture> {
        let picture = self.position.picture()?;
        Some(if self.is_negative { picture.negative() } else { picture })
    }

    /// A measure of how large it is.
    pub fn size(&self) -> u64 {
        self.position.size()
    }
}

impl PartialEq for Part {
    fn eq(&self, other: &Part) -> bool {
        self.rank() == other.rank()
            && (Arc::ptr_eq(&self.position, &other.position)
                || self.position.equals(&*other.position))
    }
}

impl Eq for Part {}

impl Hash for Part {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.rank().hash(state);
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.is_negative { "-" } else { "" })?;
        self.position.fmt(f)
    }
}

impl fmt::Debug for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
