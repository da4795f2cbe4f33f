//! The symmetries of a game, found from its patterns.
//!
//! Turn or reflect every pattern, and rename its symbols. If that gives each player the patterns that she had, then the
//! same change of a board maps its moves to those of its image, so the two have one form. If it gives each the other's
//! patterns, the image is the negative.

use super::pattern::{Pattern, Patterns, WALL};

/// Any symmetries are sound, so the search for them may give up.
const MAX_RENAMINGS: usize = 120;
/// To try more on every position would cost more than they save.
const MAX_SYMMETRIES: usize = 48;

/// A change of the board that keeps a position's form, or negates it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Symmetry {
    /// The number of the reflection or turn.
    pub image: usize,
    /// Each symbol that is renamed, and its new name.
    pub renamed: Vec<(char, char)>,
    pub negates: bool,
}

impl Symmetry {
    pub fn rename(&self, symbol: char) -> char {
        self.renamed.iter().find(|pair| pair.0 == symbol).map_or(symbol, |pair| pair.1)
    }

    fn holds(&self, patterns: &Patterns) -> bool {
        (0..2).all(|player| {
            let (own, images) = (&patterns[player], &patterns[player ^ usize::from(self.negates)]);
            let is_there = |pattern: &Pattern| {
                images
                    .binary_search(&pattern.image(self.image, &|symbol| self.rename(symbol)))
                    .is_ok()
            };
            own.len() == images.len() && own.iter().all(is_there)
        })
    }
}

/// The symmetries of these sorted patterns, of which the first changes nothing. An impartial game is its own negative,
/// so none is said to negate it.
pub fn find(patterns: &Patterns, symbols: &[char]) -> Vec<Symmetry> {
    let roles: Vec<[Role; 2]> =
        symbols.iter().map(|&symbol| patterns.each_ref().map(|own| role(own, symbol))).collect();
    let mut found = Vec::new();
    for negates in [false, true].into_iter().take(if patterns[0] == patterns[1] { 1 } else { 2 }) {
        let may_become = |old: usize, new: usize| match roles[old] {
            // To shuffle the symbols that no pattern has would gain nothing.
            unused if unused == [Role::default(); 2] => old == new,
            [left, right] => roles[new] == if negates { [right, left] } else { [left, right] },
        };
        let mut renamings = Vec::new();
        extend(&mut Vec::new(), symbols.len(), &may_become, &mut renamings);
        for renaming in renamings {
            let pairs = symbols.iter().zip(renaming).map(|(&old, new)| (old, symbols[new]));
            let renamed: Vec<_> = pairs.filter(|(old, new)| old != new).collect();
            let candidates =
                (0..8).map(|image| Symmetry { image, renamed: renamed.clone(), negates });
            found.extend(candidates.filter(|candidate| candidate.holds(patterns)));
        }
    }
    found.sort_by_key(|symmetry| symmetry.renamed.len());
    found.truncate(MAX_SYMMETRIES);
    found
}

/// How often one player's patterns look at a symbol, remove it, write it, and cover it for good. A symmetry keeps
/// these.
type Role = [usize; 4];

fn role(patterns: &[Pattern], symbol: char) -> Role {
    let mut role = Role::default();
    for spot in patterns.iter().flat_map(Pattern::spots) {
        let (is_old, is_new) = (spot.before == symbol, spot.after == symbol);
        let parts =
            [is_old && is_new, is_old && !is_new, is_new && !is_old, is_old && spot.after == WALL];
        role.iter_mut().zip(parts).for_each(|(count, is_so)| *count += usize::from(is_so));
    }
    role
}

/// Lists the permutations of `count` symbols that start with `chosen`. Where one exists, every choice leads to one.
fn extend(
    chosen: &mut Vec<usize>,
    count: usize,
    may_become: &dyn Fn(usize, usize) -> bool,
    found: &mut Vec<Vec<usize>>,
) -> bool {
    if chosen.len() == count {
        found.push(chosen.clone());
        return found.len() < MAX_RENAMINGS;
    }
    let old = chosen.len();
    let free: Vec<usize> =
        (0..count).filter(|new| !chosen.contains(new) && may_become(old, *new)).collect();
    !free.is_empty()
        && free.into_iter().all(|new| {
            chosen.push(new);
            let goes_on = extend(chosen, count, may_become, found);
            chosen.pop();
            goes_on
        })
}
