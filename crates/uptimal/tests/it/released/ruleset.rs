//! The `Ruleset` trait, as those who implement it and those who call it see it.

use std::fmt::{self, Debug, Display};
use std::hash::Hash;
use std::marker::{PhantomData, PhantomPinned};
use uptimal::{Game, Player, Ruleset};

/// It has only the traits that a position had to have, so a new bound fails.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct At(PhantomPinned);

/// Likewise for a move, which need not even be `Send`.
pub struct Label(PhantomData<*const ()>);

impl Display for Label {
    fn fmt(&self, _: &mut fmt::Formatter) -> fmt::Result {
        Ok(())
    }
}

/// Gives only the required items, so a new one must have a default.
pub struct Least;

impl Ruleset for Least {
    type Position = At;
    type Move = Label;

    fn moves(&self, _: &At, _: Player, _: impl FnMut(Label, At)) {}
}

/// Overrides every documented method.
struct Most;

#[rustfmt::skip]
impl Ruleset for Most {
    type Position = At;
    type Move = Label;

    fn moves(&self, _: &At, _: Player, _: impl FnMut(Label, At)) {}
    fn parts(&self, _: At, _: impl FnMut(At)) {}
    fn normalize(&self, at: At) -> At { at }
    fn normalize_signed(&self, at: At) -> (At, bool) { (at, false) }
    fn is_impartial(&self) -> bool { false }
    fn value_shortcut(&self, _: &At) -> Option<Game> { None }
    fn value_options(&self, _: &At, _: Player, _: impl FnMut(At)) {}
    fn value_parts(&self, _: At, _: impl FnMut(At)) {}
    fn wins_alone(&self, _: &At, _: Player) -> Option<bool> { None }
    fn misere_wins_alone(&self, _: &At, _: Player) -> Option<bool> { None }
    fn value_bound(&self, _: &At, _: Player) -> Option<i32> { None }
    fn size(&self, _: &At) -> Option<usize> { None }
    fn small_size(&self) -> usize { 0 }
    fn promise(&self, _: &At, _: Player) -> i32 { 0 }
    fn name(&self, _: &At) -> String { String::new() }
}

/// Generic code may count on these bounds, so none can be dropped.
fn bounds<R: Ruleset>() {
    fn rules<T: Send + Sync + 'static>() {}
    fn position<T: Clone + Eq + Hash + Debug + Send + Sync + 'static>() {}
    fn label<T: Display>() {}
    rules::<R>();
    position::<R::Position>();
    label::<R::Move>();
}

/// An implementation may ask less of a visitor than the trait does, so only a call shows a new bound.
fn visitors<R: Ruleset>(
    rules: &R,
    at: R::Position,
    labelled: impl FnMut(R::Move, R::Position),
    [first, second, third]: [impl FnMut(R::Position); 3],
) {
    rules.moves(&at, Player::Left, labelled);
    rules.parts(at.clone(), first);
    rules.value_options(&at, Player::Left, second);
    rules.value_parts(at, third);
}
