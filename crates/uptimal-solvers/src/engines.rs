//! The value of a position, and who wins a sum of positions, whatever their ruleset.
//!
//! The fold and the search are compiled once for each type of position that is listed here, and serve every ruleset
//! that has that type. Any other position stays in its box, where one more copy of the fold serves them all.

use crate::fold::{Memo, fold, fold_with};
use crate::heaps;
use crate::search::{Counting, Effort, Kept, Search, SearchId};
use crate::stowage::{Reader, Writer};
use parking_lot::Mutex;
use std::any::{Any, TypeId};
use uptimal_rules::boards::bits::Wide;
use uptimal_rules::heaps::{Heaps, TakeAndBreak};
use uptimal_rules::ruleset::{
    Boxed, ErasedRules, Hashable, Oracle, OtherParts, Position, Run, SharedRules, Tactics,
};
use uptimal_values::limits::{Halt, Turn};
use uptimal_values::tables::OwnRecent;
use uptimal_values::{Game, Player};

/// A type of position, and how to make the engines for a ruleset that has it.
type Maker = (TypeId, fn() -> Box<dyn Engines>);

/// Each costs some seconds of the build, so a type is here only if its games are solved on a large scale. Each also
/// adds to the site's download, which leaves out those that a browser is seldom asked to search.
const BUILT_IN: &[Maker] = &[
    with_search::<[u64; 1]>(),
    with_search::<[u64; 2]>(),
    with_search::<[u64; 3]>(),
    with_search::<[u128; 1]>(),
    #[cfg(not(target_family = "wasm"))]
    with_search::<[u64; 5]>(),
    #[cfg(not(target_family = "wasm"))]
    with_search::<[u128; 2]>(),
    #[cfg(not(target_family = "wasm"))]
    with_search::<uptimal_rules::games::king_dirt::Kings<u64>>(),
    #[cfg(not(target_family = "wasm"))]
    with_search::<uptimal_rules::games::sheep::Pasture<u64>>(),
    with_search::<Wide>(),
    (TypeId::of::<Heaps>(), || Box::new(Folding::<Heaps>::default())),
];

static ADDED: Mutex<Vec<Maker>> = Mutex::new(Vec::new());

const fn with_search<P: Hashable>() -> Maker {
    (TypeId::of::<P>(), || {
        Box::new(Searching::<P> {
            values: Memo::default(),
            pieces: Default::default(),
            kept: Kept::default(),
        })
    })
}

/// Compiles the engines for positions of type `P`, and has the rulesets that are made from now on use them.
pub fn specialise<P: Hashable>() {
    let mut added = ADDED.lock();
    if added.iter().all(|maker| maker.0 != TypeId::of::<P>()) {
        added.push(with_search::<P>());
    }
}

/// A position of each ruleset that has been given engines since [`watch`] was called.
static WATCHED: Mutex<Option<Vec<Position>>> = Mutex::new(None);

/// From now on, notes each ruleset that is given engines, and keeps its tables for as long as the process lasts.
pub fn watch() {
    WATCHED.lock().get_or_insert_default();
}

pub(crate) fn watched() -> Vec<Position> {
    WATCHED.lock().clone().unwrap_or_default()
}

pub(crate) fn engines(position: &Position) -> &dyn Engines {
    engines_of(position.shared(), Some(position))
}

/// The search of `rules`, whose positions are of the type `P`.
pub(crate) fn search_of<P: Hashable>(rules: &SharedRules, effort: Effort) -> Search<'_, P> {
    specialise::<P>();
    let engines = (engines_of(rules, None) as &dyn Any).downcast_ref::<Searching<P>>();
    let (engines, rules) = engines.zip(rules.typed()).expect("that is the type of its positions");
    engines.search(rules, effort)
}

/// The search that counts moves, for `board` and these `tactics` of its.
pub(crate) fn counting<'a>(board: &Position, tactics: &'a dyn Tactics) -> Counting<'a> {
    Counting { tactics, id: engines(board).search_id().expect("a game with tactics has a search") }
}

fn engines_of<'a>(rules: &'a SharedRules, position: Option<&Position>) -> &'a dyn Engines {
    &**rules.tables(|| {
        WATCHED.lock().iter_mut().for_each(|watched| watched.extend(position.cloned()));
        let maker = BUILT_IN
            .iter()
            .chain(&*ADDED.lock())
            .find(|maker| maker.0 == rules.position_type())
            .copied();
        maker.map_or_else(
            || Box::new(Folding::<Boxed>::default()) as Box<dyn Engines>,
            |maker| maker.1(),
        )
    })
}

/// How rules ask for values within `turn`.
pub fn oracle(turn: Turn) -> Oracle {
    Oracle { turn, value }
}

/// The value of `position` in normal play, found on as many threads as the limits allow.
pub fn value(position: &Position, turn: Turn) -> Result<Game, Halt> {
    if let Some((game, heaps)) =
        position.downcast::<TakeAndBreak>().filter(|(game, _)| game.is_impartial())
    {
        return turn.bound(|| heaps::value(game, heaps));
    }
    let is_large = position.size().is_some_and(|size| size > position.rules().small_size());
    match is_large.then(|| position.cropped()).flatten() {
        Some(cropped) => value(&cropped, turn),
        None => engines(position).value(position, is_large, turn),
    }
}

/// Whether `mover` wins `sum`, whose parts may be negated, plus `rest`: if they have one ruleset, and it has a search.
pub fn wins_first(
    sum: &[(&Position, bool)],
    rest: Game,
    mover: Player,
    effort: Effort,
) -> Option<Result<bool, Halt>> {
    engines_of_all(sum)?.wins_first(sum, rest, (mover, false), effort)
}

/// The same in misère play, where `rest` is played as its canonical form.
pub fn misere_wins_first(
    sum: &[(&Position, bool)],
    rest: Game,
    mover: Player,
    effort: Effort,
) -> Option<Result<bool, Halt>> {
    engines_of_all(sum)?.wins_first(sum, rest, (mover, true), effort)
}

fn engines_of_all<'a>(sum: &[(&'a Position, bool)]) -> Option<&'a dyn Engines> {
    let first = sum.first()?.0;
    sum.iter().all(|part| part.0.shares_rules_with(first)).then(|| engines(first))
}

/// The moves after which `position` plus `others` is won by `by`, if they can be listed without trying each.
pub fn winning_runs(
    position: &Position,
    by: Player,
    others: OtherParts,
    wanted: usize,
) -> Option<Vec<Run<Position>>> {
    let Some((game, heaps)) =
        position.downcast::<TakeAndBreak>().filter(|(game, _)| game.is_impartial())
    else {
        return position.winning_runs(by, others, wanted);
    };
    let with_rules = |run: Run<Heaps>| {
        let rules = position.shared().clone();
        run.map(move |heaps| Position::new(rules.clone(), heaps))
    };
    Some(heaps::winning_runs(game, heaps, by, others, wanted).into_iter().map(with_rules).collect())
}

/// The engines of one ruleset, with their tables.
pub(crate) trait Engines: Any + Send + Sync {
    fn value(&self, position: &Position, is_large: bool, turn: Turn) -> Result<Game, Halt>;

    /// The player to move comes with whether play is misère.
    fn wins_first(
        &self,
        _: &[(&Position, bool)],
        _: Game,
        _: (Player, bool),
        _: Effort,
    ) -> Option<Result<bool, Halt>> {
        None
    }

    fn search_id(&self) -> Option<SearchId> {
        None
    }

    /// Writes its tables.
    fn save(&self, out: &mut Writer);

    /// Takes in what [`Engines::save`] wrote.
    fn load(&self, input: &mut Reader) -> Option<()>;
}

/// A browser has no checkpoints, and its visitors should not download the code for them.
const HAS_FILES: bool = !cfg!(target_family = "wasm");

fn save_values<P: Hashable>(values: &Memo<P, Game>, out: &mut Writer) {
    for (at, value) in values.copies() {
        out.item(|out| {
            out.value(value?);
            out.at(&at)
        });
    }
    out.end_items();
}

fn load_values<P: Hashable>(values: &Memo<P, Game>, input: &mut Reader) -> Option<()> {
    input.items(|input| {
        let value = input.value()?;
        input.at().map(|at| values.put(&at, Some(value)))
    })
}

/// The rules and the position as the engines for the type `P` take them, where `P` may be the box itself.
fn unboxed<P: Hashable>(position: &Position) -> (&dyn ErasedRules<P>, &P) {
    let rules = position.shared().typed().expect("engines are chosen by the type of position");
    (rules, position.at().opened())
}

struct Folding<P>(Memo<P, Game>);

impl<P: Hashable> Default for Folding<P> {
    fn default() -> Self {
        Folding(Memo::default())
    }
}

impl<P: Hashable> Engines for Folding<P> {
    fn value(&self, position: &Position, _: bool, turn: Turn) -> Result<Game, Halt> {
        let (rules, at) = unboxed(position);
        fold(rules, &self.0, at, oracle(turn))
    }

    fn save(&self, out: &mut Writer) {
        if HAS_FILES {
            save_values(&self.0, out);
        }
    }

    fn load(&self, input: &mut Reader) -> Option<()> {
        if HAS_FILES { load_values(&self.0, input) } else { None }
    }
}

struct Searching<P> {
    values: Memo<P, Game>,
    pieces: OwnRecent<P, Game>,
    kept: Kept<P>,
}

impl<P: Hashable> Searching<P> {
    fn search<'a>(&'a self, rules: &'a dyn ErasedRules<P>, effort: Effort) -> Search<'a, P> {
        Search {
            rules,
            values: &self.values,
            kept: &self.kept,
            oracle: oracle(effort.turn),
            effort,
        }
    }
}

impl<P: Hashable> Engines for Searching<P> {
    fn value(&self, position: &Position, is_large: bool, turn: Turn) -> Result<Game, Halt> {
        let (rules, at) = unboxed(position);
        match is_large && rules.is_impartial() {
            true => {
                self.search(rules, Effort { turn, ..Effort::ANY }).nim_value(at).map(Game::nimber)
            }
            false => {
                self.pieces.with(|pieces| fold_with(rules, &self.values, pieces, at, oracle(turn)))
            }
        }
    }

    fn wins_first(
        &self,
        sum: &[(&Position, bool)],
        rest: Game,
        (mover, is_misere): (Player, bool),
        effort: Effort,
    ) -> Option<Result<bool, Halt>> {
        let positions: Vec<(P, bool)> =
            sum.iter().map(|&(part, negated)| (part.at().get::<P>().clone(), negated)).collect();
        let search = self.search(unboxed(sum.first()?.0).0, effort);
        Some(match is_misere {
            true => search.misere_wins_first(&positions, rest, mover),
            false => search.wins_first(&positions, rest, mover),
        })
    }

    fn search_id(&self) -> Option<SearchId> {
        Some(self.kept.id)
    }

    fn save(&self, out: &mut Writer) {
        if HAS_FILES {
            save_values(&self.values, out);
            self.kept.save(out);
        }
    }

    fn load(&self, input: &mut Reader) -> Option<()> {
        if HAS_FILES {
            load_values(&self.values, input).and_then(|()| self.kept.load(input))
        } else {
            None
        }
    }
}
