//! Listing every part that some parts can lead to.

use super::graph::{Options, Terms};
use rustc_hash::FxHashMap;
use uptimal_rules::ruleset::{ErasedRules, Hashable, Keep};
use uptimal_values::Player;
use uptimal_values::limits::{self, Halt, Turn};

const MOST_PARTS: usize = 20_000;

pub struct Survey<P> {
    /// The place of each normalised part in the list of their options.
    pub places: FxHashMap<P, usize>,
}

impl<P: Hashable> Survey<P> {
    /// The parts that `roots` lead to and their options, unless one is not all-small or there are too many. A strip of
    /// n cells has at most 2n² parts if each is a stretch of it with its end cells changed, and a wider board far more.
    pub fn of(
        rules: &dyn ErasedRules<P>,
        roots: &[P],
        turn: Turn,
    ) -> Result<Option<(Self, Vec<Options>)>, Halt> {
        let square = |root| rules.size(root).unwrap_or_default().min(MOST_PARTS).pow(2);
        let most = roots
            .iter()
            .fold(0usize, |most, root| most.saturating_add(2 * square(root)))
            .min(MOST_PARTS);
        let (mut survey, mut parts, mut options) =
            (Survey { places: FxHashMap::default() }, Vec::new(), Vec::new());
        roots.iter().for_each(|root| _ = survey.place(root.clone(), &mut parts));
        while let Some(at) = parts.get(options.len()).cloned() {
            turn.go_on()?;
            let own = Player::BOTH.map(|player| {
                let mut options = Vec::new();
                rules.options(&at, player, Keep::Value, &mut |option| {
                    limits::poll();
                    let mut terms = Terms::new();
                    rules.parts(option, Keep::Value, &mut |part| {
                        let (part, negated) = rules.normalize_signed(part);
                        terms.push((survey.place(part, &mut parts), negated));
                    });
                    options.push(terms);
                });
                options
            });
            if parts.len() > most || own[0].is_empty() != own[1].is_empty() || !rules.is_short(&at)
            {
                return Ok(None);
            }
            options.push(own);
        }
        Ok(Some((survey, options)))
    }

    #[inline(never)]
    fn place(&mut self, part: P, parts: &mut Vec<P>) -> usize {
        *self.places.entry(part).or_insert_with_key(|part| {
            parts.push(part.clone());
            parts.len() - 1
        })
    }
}
