//! All that one proof has shown so far, with the ways from a sum as it was given to the other kinds of goal.

use crate::goals::board::{self, Boards};
use crate::goals::parts::{self, Goal, Parts};
use crate::goals::signed;
use crate::goals::sum::{Sum, Sums};
use crate::lemmas::{Lemma, Used};
use crate::period::NimValues;
use std::any::{Any, TypeId};
use std::collections::BTreeSet;
use std::sync::Arc;
use uptimal_rules::Position;
use uptimal_rules::heaps::TakeAndBreak;
use uptimal_rules::ruleset::{Counted, Hashable, Keep, Mixed, SharedRules};
use uptimal_values::limits::{self, Halt, Turn};
use uptimal_values::{Game, Player};

/// Work on a sum of parts, whatever the type of its positions.
pub trait OnParts {
    type Output;

    /// `rules` are those of `parts`.
    fn run<P: Hashable>(
        self,
        rules: &Arc<SharedRules>,
        parts: &mut Parts<P>,
        goal: Goal<P>,
    ) -> Self::Output;
}

/// What is kept for one ruleset.
struct Page {
    rules: Arc<SharedRules>,
    /// The names of the games that it has served, which are several if the ruleset is [`Mixed`].
    games: BTreeSet<String>,
    used: Used,
    parts: Option<Box<dyn Any>>,
    boards: board::Book,
    heaps: Option<NimValues>,
}

pub struct Ledger {
    pub sums: Sums,
    pages: Vec<Page>,
}

impl Ledger {
    pub fn new(is_plain: bool) -> Ledger {
        Ledger { sums: Sums::new(is_plain), pages: Vec::new() }
    }

    fn page<'a>(
        &mut self,
        rules: &Arc<SharedRules>,
        positions: impl IntoIterator<Item = &'a Position>,
    ) -> &mut Page {
        let place = self.pages.iter().position(|page| Arc::ptr_eq(&page.rules, rules));
        let place = place.unwrap_or_else(|| {
            let (games, used, parts, boards, heaps) = Default::default();
            self.pages.push(Page { rules: rules.clone(), games, used, parts, boards, heaps });
            self.pages.len() - 1
        });
        self.pages[place].games.extend(positions.into_iter().map(game_of));
        &mut self.pages[place]
    }

    fn page_of(&mut self, position: &Position) -> &mut Page {
        self.page(position.shared(), [position])
    }

    /// Each lemma that has been used, with the games that it was used of.
    pub fn trusted(&self) -> BTreeSet<(String, Lemma)> {
        let of_sums = self.sums.symmetric.iter().map(|part| (game_of(part), Lemma::Symmetry));
        let mut trusted: BTreeSet<_> = of_sums.collect();
        for page in &self.pages {
            for lemma in page.used.all().chain(page.boards.used.all()) {
                trusted.extend(page.games.iter().map(|game| (game.clone(), lemma)));
            }
        }
        trusted
    }

    /// `sum` with each position cut out of any frame and split. Parts of different boards move to shared ones.
    pub fn split(&mut self, sum: &Sum) -> Sum {
        let mut parts = Vec::new();
        for (whole, negated) in &sum.parts {
            let start = parts.len();
            let cropped = whole.cropped().unwrap_or_else(|| whole.clone());
            cropped.parts(Keep::Value, &mut |part| limits::push(&mut parts, (part, *negated)));
            let is_whole = matches!(&parts[start..], [only] if only.0 == *whole);
            self.page_of(whole).used.note(Lemma::Split, !is_whole);
        }
        if !are_of_one_ruleset(&parts) {
            for (part, _) in &mut parts {
                if let Some(moved) = part.on_shared_word() {
                    self.page_of(part).used.note(Lemma::Symmetry, true);
                    *part = moved;
                }
            }
        }
        Sum { parts, rest: sum.rest }
    }

    /// The value of `position`, from those of all its followers.
    pub fn value(&mut self, position: &Position, turn: Turn) -> Result<Game, Halt> {
        struct Value(Turn);

        impl OnParts for Value {
            type Output = Result<Game, Halt>;

            fn run<P: Hashable>(
                self,
                _: &Arc<SharedRules>,
                parts: &mut Parts<P>,
                goal: Goal<P>,
            ) -> Self::Output {
                parts.value(&goal.parts[0].at, self.0)
            }
        }

        if let Some((game, heaps)) = position.downcast::<TakeAndBreak>()
            && let [heap] = heaps[..]
            && game.is_impartial()
        {
            let page = self.page_of(position);
            let values =
                page.heaps.get_or_insert_with(|| NimValues::new(game.code(Player::Left).clone()));
            let (value, is_by_period) = values.of_heap(heap, turn)?;
            page.used.note(Lemma::Split, game.code(Player::Left).most_parts() > 1);
            page.used.note(Lemma::Impartial, true);
            page.used.note(Lemma::Period, is_by_period);
            return Ok(Game::nimber(value));
        }
        let alone = Sum { parts: vec![(position.clone(), false)], rest: Game::zero() };
        self.by_parts(&alone, Value(turn))
    }

    /// Puts `value`, which is that of the position at `place`, in its stead.
    pub fn replace(sum: &mut Sum, place: usize, value: Game) {
        sum.rest += signed(value, sum.parts.remove(place).1);
    }

    /// Does `work` on `sum` as a board with tactics plus a value, if it is one.
    pub fn by_counts<T>(
        &mut self,
        sum: &Sum,
        work: impl FnOnce(&mut Boards, Counted) -> T,
    ) -> Option<T> {
        let [(board, negated)] = &sum.parts[..] else { return None };
        let opening = board.opening()?;
        let goal = opening.beside(crate::goals::player_in(*negated), sum.rest)?;
        Some(work(&mut Boards::new(&*opening.tactics, &mut self.page_of(board).boards), goal))
    }

    /// Does `work` on `sum` as a sum of parts. The commonest types of position have code of their own, and the others
    /// are played as those of [`Mixed`], which gives the same moves.
    pub fn by_parts<W: OnParts>(&mut self, sum: &Sum, work: W) -> W::Output {
        macro_rules! unboxed {
            ($($P:ty),*) => {$(
                if let Some((first, _)) = sum.parts.first()
                    && first.shared().position_type() == TypeId::of::<$P>()
                    && are_of_one_ruleset(&sum.parts)
                {
                    return self.typed(first.shared(), sum, |part| *part.at().get::<$P>(), work);
                }
            )*};
        }
        unboxed!([u64; 1], [u64; 2], [u64; 3], [u128; 1], [u128; 2]);
        let is_impartial = sum.parts.iter().all(|part| part.0.rules().is_impartial());
        self.typed(&SharedRules::of(Mixed { is_impartial }), sum, Position::clone, work)
    }

    fn typed<P: Hashable, W: OnParts>(
        &mut self,
        rules: &Arc<SharedRules>,
        sum: &Sum,
        convert: fn(&Position) -> P,
        work: W,
    ) -> W::Output {
        let page = self.page(rules, sum.parts.iter().map(|part| &part.0));
        let book = page.parts.get_or_insert_with(|| Box::new(parts::Book::<P>::default()));
        let book: &mut parts::Book<P> = book.downcast_mut().expect("a ruleset has one type");
        let goal = Goal::new(sum.parts.iter().map(|part| (convert(&part.0), part.1)), sum.rest);
        let typed = rules.typed().expect("that is its type");
        let output = work.run(rules, &mut Parts::new(typed, book), goal);
        book.used.all().for_each(|lemma| page.used.note(lemma, true));
        output
    }
}

fn are_of_one_ruleset(parts: &[(Position, bool)]) -> bool {
    parts.windows(2).all(|pair| pair[0].0.shares_rules_with(&pair[1].0))
}

/// The name of the ruleset whose code a lemma about `position` is in.
fn game_of(position: &Position) -> String {
    position.identity().map_or("the script's games".into(), |identity| identity.ruleset)
}
