//! The rules that all the positions of one game share, with room for what a solver has learned about them.

use super::Ruleset;
use super::boxed::{Boxed, Boxing};
use super::erased::{Erased, ErasedRules, Hashable};
use hashbrown::HashTable;
use parking_lot::Mutex;
use std::any::{Any, TypeId};
use std::hash::Hash;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};
use uptimal_values::tables::hash_of;

/// So many rulesets, such as one for each size of board, keep their tables though no position of theirs is left.
const KEPT: usize = 1024;

/// One ruleset. Two positions are of the same game just when they share this.
// The alignment keeps its count of references, which every new position changes, off the cache line that is read.
#[repr(align(128))]
pub struct SharedRules {
    boxed: Box<dyn ErasedRules<Boxed>>,
    position_type: TypeId,
    pub(super) hash: u64,
    made_impartial: OnceLock<Arc<SharedRules>>,
    tables: OnceLock<Box<dyn Any + Send + Sync>>,
}

impl SharedRules {
    #[inline(never)]
    fn new(
        boxed: Box<dyn ErasedRules<Boxed>>,
        position_type: TypeId,
        hash: u64,
    ) -> Arc<SharedRules> {
        Arc::new(SharedRules {
            boxed,
            position_type,
            hash,
            made_impartial: OnceLock::new(),
            tables: OnceLock::new(),
        })
    }

    fn with_hash<R: Ruleset>(rules: Arc<R>, hash: u64) -> Arc<SharedRules> {
        let boxed = Boxing::<R::Position>(Arc::new(Erased::new(rules)));
        SharedRules::new(Box::new(boxed), TypeId::of::<R::Position>(), hash)
    }

    /// `rules` as a game that no other equals: for rules that cannot be compared.
    pub fn unique<R: Ruleset>(rules: Arc<R>) -> Arc<SharedRules> {
        static MADE: AtomicU64 = AtomicU64::new(0);
        SharedRules::with_hash(rules, MADE.fetch_add(1, Relaxed))
    }

    /// The one copy of `rules` in this process.
    pub fn of<R: Ruleset + Eq + Hash>(rules: R) -> Arc<SharedRules> {
        let (hash, rules) = (hash_of(&(std::any::type_name::<R>(), &rules)), Arc::new(rules));
        let is_same = |known: &SharedRules| known.downcast::<R>() == Some(&rules);
        interned(hash, &is_same, &|| SharedRules::with_hash(rules.clone(), hash))
    }

    /// The rules, on boxed positions.
    #[inline]
    pub fn boxed(&self) -> &dyn ErasedRules<Boxed> {
        &*self.boxed
    }

    /// The type of the positions inside the boxes.
    #[inline]
    pub fn position_type(&self) -> TypeId {
        self.position_type
    }

    /// The rules on positions of type `P`, if that is their own type or is [`Boxed`].
    pub fn typed<P: Hashable>(&self) -> Option<&dyn ErasedRules<P>> {
        match (&self.boxed as &dyn Any).downcast_ref::<Box<dyn ErasedRules<P>>>() {
            Some(boxed) => Some(&**boxed),
            None => Some(&*(&*self.boxed as &dyn Any).downcast_ref::<Boxing<P>>()?.0),
        }
    }

    /// The ruleset itself, if it is of type `R` and has not been made impartial.
    pub fn downcast<R: Ruleset>(&self) -> Option<&R> {
        (self.position_type == TypeId::of::<R::Position>()).then_some(())?;
        let erased = (self.typed::<R::Position>()? as &dyn Any).downcast_ref::<Erased<R>>()?;
        (!erased.is_made_impartial).then_some(&erased.rules)
    }

    /// The game in which both players have either player's moves.
    pub fn made_impartial(self: &Arc<Self>) -> Arc<SharedRules> {
        let make = || SharedRules::new(self.boxed.made_impartial(), self.position_type, !self.hash);
        if self.boxed.is_impartial() {
            self.clone()
        } else {
            self.made_impartial.get_or_init(make).clone()
        }
    }

    /// What a solver keeps for these rules, which `make` makes the first time. It is freed with them.
    #[inline]
    pub fn tables<T: Any + Send + Sync>(&self, make: impl FnOnce() -> T) -> &T {
        self.tables
            .get_or_init(|| Box::new(make()))
            .downcast_ref()
            .expect("one solver keeps the tables")
    }

    fn is_in_use(self: &Arc<Self>) -> bool {
        Arc::strong_count(self) > 1 || self.made_impartial.get().is_some_and(SharedRules::is_in_use)
    }
}

/// Rules are forgotten only while no position has them, so equal rules are always one and the same.
#[inline(never)]
fn interned(
    hash: u64,
    is_same: &dyn Fn(&SharedRules) -> bool,
    make: &dyn Fn() -> Arc<SharedRules>,
) -> Arc<SharedRules> {
    /// The rules, and how many there may be before the idle ones go.
    static KNOWN: Mutex<(HashTable<Arc<SharedRules>>, usize)> =
        Mutex::new((HashTable::new(), KEPT));
    // Declared first, so that their tables are freed after the lock is.
    let mut idle = Vec::new();
    let (known, room) = &mut *KNOWN.lock();
    if let Some(rules) = known.find(hash, |rules| is_same(rules)) {
        return rules.clone();
    }
    if known.len() >= *room {
        idle.extend(known.extract_if(|rules| !rules.is_in_use()));
        *room = KEPT + 2 * known.len();
    }
    known.insert_unique(hash, make(), |rules| rules.hash).get().clone()
}
