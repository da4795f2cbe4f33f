//! Forms: games as they were given, before any simplification.

pub(crate) mod any_form;
mod archived;
mod born_by;
mod cycles;
mod display;
pub(crate) mod explain;
mod facts;
mod key;
mod options;
mod position;
mod read;
mod tree;
mod value;

pub(crate) use archived::Cost;
pub(crate) use options::by_result;
pub use tree::GameTree;
pub(crate) use value::{MAX_FLATTENED, values_within};

use dashu_base::{BitTest, UnsignedAbs};
use std::hash::{Hash, Hasher};
use std::ops::{Add, Neg, Sub};
use std::sync::{Arc, OnceLock};
use uptimal_rules::ruleset::Position;
use uptimal_values::game::Stored;
use uptimal_values::tables::{hash_of, recurse_freely};
use uptimal_values::{Game, Integer, Natural, limits};

/// A game as it was given: options in braces, a position of a ruleset, or a sum of such parts.
///
/// Nothing is evaluated until it is asked for, and [`Form::value`] is the one lossy step. `==` asks
/// whether two forms were built alike; [`Form::same_form`] compares their game trees.
///
/// ```
/// use uptimal::{Form, Game, Player, rulesets::nim};
///
/// let sum = nim([2u8]) + nim([2u8]);
/// assert_eq!(sum.value(), Game::zero());
/// assert_eq!(sum.options(Player::Left).len(), 4);
/// assert!(!sum.same_form(&Form::from(Game::zero())));
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Form(Repr);

#[derive(Clone, PartialEq, Eq)]
enum Repr {
    Canonical(Game),
    Built(Arc<Node>),
}

struct Node {
    /// `None` only while it is being dropped.
    kind: Option<Kind>,
    hash: u64,
    /// How many parts it has as a sum, saturating.
    parts: u64,
    /// Whether it is a sum of numbers, ups and nimbers, whose value costs next to nothing.
    is_simple_sum: bool,
    value: OnceLock<Game>,
    /// The work on the value so far, if it is a position and there is an archive.
    cost: Cost,
}

#[derive(PartialEq, Eq, Hash)]
pub(crate) enum Kind {
    Options([Vec<Form>; 2]),
    Sum(Form, Form),
    Negative(Form),
    Ordinal { base: Form, branch: Form },
    Position(Position),
}

/// What a form is, for matching on.
pub(crate) enum View<'a> {
    Canonical(Game),
    Built(&'a Kind),
}

impl Form {
    /// The form with these Left and Right options. An option that is listed twice counts once.
    pub fn new(
        left: impl IntoIterator<Item = Form>,
        right: impl IntoIterator<Item = Form>,
    ) -> Form {
        Form::build(Kind::Options([distinct(left), distinct(right)]))
    }

    /// The switch ±{A, B, ...} = {A, B, ... | -A, -B, ...}.
    pub fn switch(options: impl IntoIterator<Item = Form>) -> Form {
        let left: Vec<Form> = options.into_iter().collect();
        Form::new(left.clone(), left.into_iter().map(Neg::neg))
    }

    /// The ordinal sum `self : branch`, in which a move in the base discards the branch.
    ///
    /// ```
    /// use uptimal::{Form, Game};
    ///
    /// let one = Form::from(Game::from(1));
    /// assert_eq!("{-1|1}".parse::<Form>()?.ordinal_sum(one.clone()).value().to_string(), "1/2");
    /// assert_eq!("0".parse::<Form>()?.ordinal_sum(one).value().to_string(), "1");
    /// # Ok::<(), uptimal::Error>(())
    /// ```
    pub fn ordinal_sum(self, branch: Form) -> Form {
        match (self.is_empty(), branch.is_empty()) {
            (true, _) => branch,
            (_, true) => self,
            _ => Form::build(Kind::Ordinal { base: self, branch }),
        }
    }

    /// The sum of `count` copies of this form, or of its negative.
    pub fn times(&self, count: impl Into<Integer>) -> Form {
        let count: Integer = count.into();
        let unit = if count < Integer::ZERO { -self.clone() } else { self.clone() };
        let count = count.unsigned_abs();
        (0..count.bit_len()).rev().fold(Form::default(), |half, bit| {
            limits::poll();
            let double = half.clone() + half;
            if count.bit(bit) { double + unit.clone() } else { double }
        })
    }

    /// The summands, in order. A form that is no sum is its own only part.
    pub fn parts(&self) -> Vec<Form> {
        let count = limits::list_length(&Natural::from(self.part_count()), "parts or more");
        limits::reserve(count * size_of::<Form>());
        let mut parts = Vec::with_capacity(count);
        let mut pending = vec![self];
        while let Some(form) = pending.pop() {
            match form.view() {
                View::Built(Kind::Sum(a, b)) => pending.extend([b, a]),
                _ => parts.push(form.clone()),
            }
        }
        parts
    }

    /// The summands for a question that reads only the value, unless they are too many to list. A sum of numbers, ups
    /// and nimbers among them is one.
    pub(crate) fn value_parts(&self) -> Option<Vec<Form>> {
        let (mut parts, mut pending) = (Vec::new(), vec![self]);
        while let Some(form) = pending.pop().filter(|_| parts.len() <= limits::MAX_LIST) {
            match form.view() {
                _ if form.is_simple_sum() => limits::push(&mut parts, form.value().into()),
                View::Built(Kind::Sum(a, b)) => pending.extend([b, a]),
                _ => limits::push(&mut parts, form.clone()),
            }
        }
        (parts.len() <= limits::MAX_LIST).then_some(parts)
    }

    fn is_simple_sum(&self) -> bool {
        match &self.0 {
            Repr::Canonical(game) => game.is_nus(),
            Repr::Built(node) => node.is_simple_sum,
        }
    }

    /// The value whose canonical form this is, if it was made from a value and is no sum.
    pub fn as_canonical(&self) -> Option<Game> {
        match self.0 {
            Repr::Canonical(game) => Some(game),
            Repr::Built(_) => None,
        }
    }

    /// This form without its minus sign, and whether it had one.
    pub(crate) fn unsigned(&self) -> (&Form, bool) {
        match self.view() {
            View::Built(Kind::Negative(inner)) => (inner, true),
            _ => (self, false),
        }
    }

    pub(crate) fn negated_if(self, is_negated: bool) -> Form {
        if is_negated { -self } else { self }
    }

    /// What `replace` makes of this form without its sign, with the sign put back.
    pub(crate) fn under_sign(&self, replace: impl FnOnce(&Form) -> Option<Form>) -> Option<Form> {
        let (unsigned, negated) = self.unsigned();
        replace(unsigned).map(|form| form.negated_if(negated))
    }

    pub(crate) fn view(&self) -> View<'_> {
        match &self.0 {
            Repr::Canonical(game) => View::Canonical(*game),
            Repr::Built(node) => View::Built(node.kind.as_ref().expect("not being dropped")),
        }
    }

    pub(crate) fn part_count(&self) -> u64 {
        match &self.0 {
            Repr::Canonical(_) => 1,
            Repr::Built(node) => node.parts,
        }
    }

    /// Whether this is the canonical zero, which changes no form that it is added to.
    pub(crate) fn is_empty(&self) -> bool {
        self.as_canonical() == Some(Game::zero())
    }

    fn build(kind: Kind) -> Form {
        let parts = match &kind {
            Kind::Sum(a, b) => a.part_count().saturating_add(b.part_count()),
            _ => 1,
        };
        let is_simple_sum =
            matches!(&kind, Kind::Sum(a, b) if a.is_simple_sum() && b.is_simple_sum());
        let node = Node {
            hash: hash_of(&kind),
            kind: Some(kind),
            parts,
            is_simple_sum,
            value: OnceLock::new(),
            cost: Cost::default(),
        };
        Form(Repr::Built(Arc::new(node)))
    }
}

fn distinct(forms: impl IntoIterator<Item = Form>) -> Vec<Form> {
    let mut seen = rustc_hash::FxHashSet::default();
    forms.into_iter().filter(|form| seen.insert(form.clone())).collect()
}

impl Default for Form {
    /// The form with no options.
    fn default() -> Form {
        Game::zero().into()
    }
}

impl From<Game> for Form {
    /// The canonical form of a value.
    fn from(game: Game) -> Form {
        Form(Repr::Canonical(game))
    }
}

impl Add for Form {
    type Output = Form;
    fn add(self, other: Form) -> Form {
        match (self.is_empty(), other.is_empty()) {
            (true, _) => other,
            (_, true) => self,
            _ => Form::build(Kind::Sum(self, other)),
        }
    }
}

impl Neg for Form {
    type Output = Form;
    fn neg(self) -> Form {
        // A sum made by `times` shares its halves, and so must its negative.
        recurse_freely(self, |form, negate| match form.view() {
            View::Canonical(game) => (-game).into(),
            View::Built(Kind::Sum(a, b)) => negate(a.clone()) + negate(b.clone()),
            View::Built(Kind::Negative(inner)) => inner.clone(),
            View::Built(_) => Form::build(Kind::Negative(form)),
        })
    }
}

impl Sub for Form {
    type Output = Form;
    fn sub(self, other: Form) -> Form {
        self + -other
    }
}

impl std::iter::Sum for Form {
    fn sum<I: Iterator<Item = Form>>(forms: I) -> Form {
        forms.fold(Form::default(), Add::add)
    }
}

impl Hash for Form {
    fn hash<H: Hasher>(&self, state: &mut H) {
        match &self.0 {
            Repr::Canonical(game) => game.hash(state),
            Repr::Built(node) => state.write_u64(node.hash),
        }
    }
}

impl PartialEq for Node {
    fn eq(&self, other: &Node) -> bool {
        self.hash == other.hash && limits::grow_stack(|| self.kind == other.kind)
    }
}

impl Eq for Node {}

impl Drop for Node {
    fn drop(&mut self) {
        // A long sum is a deep chain.
        limits::grow_stack(|| self.kind = None);
    }
}
