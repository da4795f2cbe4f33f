//! All-small games that only ever fall into a few different parts, as those on a strip do.
//!
//! The atomic weight of every part follows from those of its options, with hardly any search, and atomic weights add.
//! So the *two-ahead rule* settles most sums at once: a player wins moving first if the weight, in her view, is
//! positive or confused with 0, and wins moving second if it is at least 2 (Winning Ways, chapter 8).

mod graph;
mod survey;
mod weights;

use super::packed;
use crate::search::table::SearchId;
use crate::search::walk::Effort;
use crate::stowage::{Reader, Writer};
use graph::{Graph, Options};
use parking_lot::Mutex;
use std::sync::Arc;
use survey::Survey;
use uptimal_proofs::steps::write_number;
use uptimal_rules::ruleset::{ErasedRules, Hashable, Keep, is_brief};
use uptimal_values::limits::Halt;
use uptimal_values::{Game, Player};

type Known<P> = Arc<(Survey<P>, Graph)>;

/// The parts that the latest search of one ruleset could meet.
pub struct Atlas<P> {
    latest: Mutex<Option<Known<P>>>,
    /// The latest parts that led to too many others.
    refused: Mutex<Vec<P>>,
    /// The table of the latest graph that was begun, and the surveyed options. Those decide the numbers of
    /// the graph's parts, so the table serves whenever they come again: in a longer turn, or after a checkpoint.
    table: Mutex<Option<(SearchId, Listing)>>,
}

impl<P> Default for Atlas<P> {
    fn default() -> Self {
        Atlas { latest: Mutex::default(), refused: Mutex::default(), table: Mutex::default() }
    }
}

/// All the numbers of some [`Options`], in a row.
type Listing = Arc<[u8]>;

fn listing(options: &[Options]) -> Listing {
    let mut bytes = Vec::new();
    for side in options.iter().flatten() {
        write_number(side.len() as u64, &mut bytes);
        for terms in side {
            write_number(terms.len() as u64, &mut bytes);
            for &(place, negated) in terms {
                write_number(2 * place as u64 + u64::from(negated), &mut bytes);
            }
        }
    }
    bytes.into()
}

impl<P: Hashable> Atlas<P> {
    /// Whether `mover` wins `positions`, which may be negated, plus `rest`: if this method suits them.
    pub fn wins_first(
        &self,
        rules: &dyn ErasedRules<P>,
        positions: &[(P, bool)],
        rest: Game,
        mover: Player,
        effort: Effort,
    ) -> Result<Option<bool>, Halt> {
        let is_small = |at| rules.size(at).is_some() && rules.hints(at).is_infinitesimal;
        if rules.is_impartial()
            || positions.len() > graph::PARTS_IN_A_KEY
            || !positions.iter().all(|(at, _)| is_small(at))
            || !is_brief(rest)
            || !rest.is_all_small()
        {
            return Ok(None);
        }
        let (mut roots, mut signs) = (Vec::new(), Vec::new());
        for (at, negated) in positions {
            rules.parts(at.clone(), Keep::Value, &mut |part| {
                let (part, flipped) = rules.normalize_signed(part);
                roots.push(part);
                signs.push(*negated ^ flipped ^ (mover == Player::Right));
            });
        }
        let Some(known) = self.covering(rules, &roots, effort)? else { return Ok(None) };
        let (survey, graph) = &*known;
        let terms = roots.iter().zip(signs).map(|(part, negated)| (survey.places[part], negated));
        graph.wins_first(&terms.collect::<Vec<_>>(), mover.view(rest), effort).map(Some)
    }

    /// The parts that `roots` lead to, unless they are too many.
    fn covering(
        &self,
        rules: &dyn ErasedRules<P>,
        roots: &[P],
        effort: Effort,
    ) -> Result<Option<Known<P>>, Halt> {
        let latest = self.latest.lock().clone();
        if latest
            .as_ref()
            .is_some_and(|known| roots.iter().all(|root| known.0.places.contains_key(root)))
        {
            return Ok(latest);
        }
        if effort.is_glance || *self.refused.lock() == roots {
            return Ok(None);
        }
        let Some((survey, options)) = Survey::of(rules, roots, effort.turn)? else {
            *self.refused.lock() = roots.to_vec();
            return Ok(None);
        };
        let (listing, mut table) = (listing(&options), self.table.lock());
        table.take_if(|table| table.1 != listing);
        let id = table.get_or_insert_with(|| (SearchId::new(), listing)).0;
        drop(table);
        let known = Some(Arc::new((survey, Graph::new(&options, id, effort)?)));
        self.latest.lock().clone_from(&known);
        Ok(known)
    }

    pub fn save(&self, out: &mut Writer) {
        let table = self.table.lock().clone();
        out.optional(table, |out, (id, listing)| {
            out.bytes(&listing);
            packed::save(id, out);
        });
    }

    pub fn load(&self, input: &mut Reader) -> Option<()> {
        input.optional(|input| {
            let id = SearchId::new();
            *self.table.lock() = Some((id, input.bytes()?.into()));
            packed::load(id, input)
        })
    }
}
