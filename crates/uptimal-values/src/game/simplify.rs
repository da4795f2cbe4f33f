//! Canonical forms: delete dominated options and bypass reversible ones.
//!
//! Everything here takes the Left options of G and the Left options of -G, and treats them alike.

use super::cache::{Arithmetic, Games, sort_short, tidy};
use super::cut::Cuts;
use super::nus::Nus;
use super::store::{self, Game};
use crate::dyadic::Dyadic;
use crate::limits;
use crate::player::Player;
use smallvec::SmallVec;
use std::ops::Neg;

/// A game that is not a number and is not in the store, since it may not be canonical.
#[derive(Clone, Copy)]
struct Draft<'a> {
    own: &'a [Game],
    negative: &'a [Game],
    cuts: Cuts,
    /// Its key in the cache of drafts. The last bit tells it from its negative.
    id: u32,
}

impl Neg for Draft<'_> {
    type Output = Self;
    #[inline]
    fn neg(self) -> Self {
        Draft { own: self.negative, negative: self.own, cuts: -self.cuts, id: self.id ^ 1 }
    }
}

impl Arithmetic {
    /// The value of the game G whose Left options are `own`, where those of -G are `negative`.
    pub fn simplify(&mut self, own: &mut Games, negative: &mut Games) -> Game {
        let cuts = Cuts { own: store::cut_over(own), negative: store::cut_over(negative) };
        if let Some(number) = self.as_number(own, negative, cuts) {
            return Game::from_nus(number.into());
        }
        tidy(own);
        tidy(negative);
        if own == negative
            && let Some(nimber) = mex(own)
        {
            return nimber;
        }
        self.delete_dominated(own);
        self.delete_dominated(negative);
        if let Some(known) = recognise(own, negative).or_else(|| store::find(own, negative)) {
            return known;
        }
        self.draft_id += 2;
        let draft = Draft { own, negative, cuts, id: self.draft_id };
        let bypassed = [draft, -draft].map(|draft| self.bypass_reversible(draft));
        let [own, negative] =
            [0, 1].map(|side| bypassed[side].as_ref().unwrap_or([&*own, &*negative][side]));
        recognise(own, negative).unwrap_or_else(|| store::insert(own, negative))
    }

    /// The simplicity theorem: if some number x has no G^L >= x and no G^R <= x, then G is the
    /// simplest such number.
    fn as_number(&mut self, own: &[Game], negative: &[Game], cuts: Cuts) -> Option<Dyadic> {
        if cuts.own > -cuts.negative || (cuts.own == -cuts.negative && cuts.own.is_exact()) {
            return None;
        }
        let low = self.lower_bound(own);
        let high = self.lower_bound(negative).map(|(bound, allowed)| (-bound, allowed));
        let inside = match (&low, &high) {
            (Some((low, _)), Some((high, _))) if low > high => return None,
            (Some((low, a)), Some((high, b))) if low == high => {
                return (*a && *b).then(|| low.clone());
            }
            _ => Dyadic::simplest_between(low.as_ref().map(|b| &b.0), high.as_ref().map(|b| &b.0)),
        };
        let ends = [low, high].into_iter().flatten().filter(|end| end.1).map(|end| end.0);
        ends.chain([inside]).min_by_key(Dyadic::birthday)
    }

    /// The greatest Right stop of these Left options, and whether none of them is at least it.
    fn lower_bound(&mut self, lefts: &[Game]) -> Option<(Dyadic, bool)> {
        let cut = store::cut_over(lefts);
        if let Some(stop) = cut.stop() {
            return Some((stop, cut.is_below()));
        }
        let bound = lefts.iter().map(|option| option.stop(Player::Right)).max()?;
        let number = Game::from_nus(bound.clone().into());
        Some((bound, !lefts.iter().any(|&option| self.at_most(number, option))))
    }

    /// Keeps the maximal games among `options`, which are distinct, and sorts them by handle.
    pub fn delete_dominated(&mut self, options: &mut Games) {
        if options.len() < 2 {
            return;
        }
        // Trying the likely best first leaves few candidates for the others to be compared with.
        let mut ranked: SmallVec<[(Cuts, Game); 16]> =
            options.iter().map(|&g| (g.cuts(), g)).collect();
        sort_short(&mut ranked, |(cuts, _)| cuts.negative.0 - cuts.own.0);
        options.clear();
        for (_, option) in ranked {
            limits::poll();
            if !options.iter().any(|&kept| self.at_most(option, kept)) {
                options.retain(|kept| !self.at_most(*kept, option));
                options.push(option);
            }
        }
        tidy(options);
    }

    /// The canonical Left options of `draft`, unless they are the ones that it has.
    fn bypass_reversible(&mut self, draft: Draft) -> Option<Games> {
        let mut pending = Games::from_slice(draft.own);
        let mut kept = Games::new();
        let mut seen = rustc_hash::FxHashSet::default();
        let mut changed = false;
        while let Some(option) = pending.pop() {
            limits::poll();
            match self.reversing_move(option, draft) {
                Some(reply) => {
                    changed = true;
                    pending.extend(reply.lefts().iter().filter(|&next| seen.insert(next)));
                }
                None => kept.push(option),
            }
        }
        changed.then(|| {
            tidy(&mut kept);
            self.delete_dominated(&mut kept);
            kept
        })
    }

    /// A Right option of `option` that is at most the draft.
    fn reversing_move(&mut self, option: Game, draft: Draft) -> Option<Game> {
        // Right's moves from x + ups + star all have x as their stops, or more if it is a number.
        // Seeing that here saves listing the options of a large nimber.
        if option.is_nus() && option.cuts().own.level() > (-draft.cuts.negative).level() {
            return None;
        }
        (-option).lefts().iter().map(Neg::neg).find(|&reply| self.at_most_draft(reply, &draft))
    }

    #[inline]
    fn at_most_draft(&mut self, game: Game, draft: &Draft) -> bool {
        game.cuts().settle_at_most(draft.cuts).unwrap_or_else(|| self.search_draft(game, draft))
    }

    fn search_draft(&mut self, game: Game, draft: &Draft) -> bool {
        if let Some(known) = self.drafts.get(game.bits(), draft.id) {
            return known != 0;
        }
        let result = limits::descend(|| {
            let negative = -*draft;
            !draft.negative.iter().any(|&option| self.at_most(-option, game))
                && !game.lefts().iter().any(|option| self.at_most_draft(-option, &negative))
        });
        self.drafts.put(game.bits(), draft.id, result.into());
        result
    }
}

/// The least nimber that is missing from `options`, if they are all nimbers.
fn mex(options: &[Game]) -> Option<Game> {
    let mut present: SmallVec<[bool; 64]> = smallvec::smallvec![false; options.len() + 1];
    for option in options {
        let nimber = usize::try_from(option.as_nimber()?).unwrap_or(usize::MAX);
        if let Some(slot) = present.get_mut(nimber) {
            *slot = true;
        }
    }
    present.iter().position(|present| !present).map(Game::nimber)
}

/// The number + ups + star whose canonical form has these options, if there is one.
fn recognise(own: &[Game], negative: &[Game]) -> Option<Game> {
    if !own.iter().chain(negative).all(|option| option.is_nus()) {
        return None;
    }
    let with_no_downs = |own: &[Game], negative: &[Game]| {
        let lefts: SmallVec<[&Nus; 4]> = own.iter().filter_map(|option| option.nus()).collect();
        let rights: SmallVec<[&Nus; 4]> =
            negative.iter().filter_map(|&option| (-option).nus()).collect();
        Nus::recognise(&lefts, &rights).map(Game::from_nus)
    };
    with_no_downs(own, negative).or_else(|| with_no_downs(negative, own).map(Neg::neg))
}
