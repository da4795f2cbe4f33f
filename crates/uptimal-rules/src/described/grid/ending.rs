//! Why play ends, and how soon, found from the patterns.

use super::pattern::{Pattern, Patterns};
use uptimal_values::{Player, limits};

/// With more symbols than this, only small and large sets of them are tried.
const ALL_SETS_UP_TO: usize = 6;

/// A number that every board has, and that has a least value on the boards of one size.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Measure {
    /// The cells that hold these are counted.
    pub symbols: Vec<char>,
    /// If this is a step, each of them counts as far as it is from the end of the board in that direction.
    pub towards: Option<(i32, i32)>,
}

impl Measure {
    /// How much `pattern` lowers it, if that is the same wherever the pattern is laid.
    fn fall(&self, pattern: &Pattern) -> Option<i32> {
        limits::poll();
        let (mut count, mut progress) = (0, 0);
        let (down, right) = self.towards.unwrap_or_default();
        for spot in pattern.changes() {
            let [old, new] =
                [spot.before, spot.after].map(|symbol| i32::from(self.symbols.contains(&symbol)));
            count += old - new;
            progress += (new - old) * (down * spot.step.0 + right * spot.step.1);
        }
        if self.towards.is_none() { Some(count) } else { (count == 0).then_some(progress) }
    }

    fn never_rises<'a>(&self, mut patterns: impl Iterator<Item = &'a Pattern>) -> bool {
        patterns.all(|pattern| self.fall(pattern).is_some_and(|fall| fall >= 0))
    }
}

/// The sets of symbols that are worth counting, smallest first.
fn sets_of(symbols: &[char]) -> Vec<Vec<char>> {
    let all = (1u32 << symbols.len()) - 1;
    let mut sets: Vec<u32> = if symbols.len() <= ALL_SETS_UP_TO {
        (1..=all).collect()
    } else {
        let pairs = (0..symbols.len()).flat_map(|a| (0..=a).map(move |b| 1 << a | 1 << b));
        pairs.flat_map(|set| [set, all ^ set]).chain([all]).collect()
    };
    sets.sort_by_key(|set| set.count_ones());
    let members = |set: u32| {
        (0..).zip(symbols).filter(|(place, _)| set >> place & 1 == 1).map(|(_, &s)| s).collect()
    };
    sets.into_iter().map(members).collect()
}

/// Measures which prove that all play ends, even if one player makes every move: if some can be found.
///
/// No move raises the first measure, so those that lower it are made only finitely often. Of the other moves none
/// raises the second, and so on until no move is left.
pub fn proof(patterns: &Patterns, symbols: &[char]) -> Option<Vec<Measure>> {
    let ways = [(0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)];
    let sets = sets_of(symbols);
    let (mut rest, mut proof): (Vec<&Pattern>, _) =
        (patterns.iter().flatten().collect(), Vec::new());
    while !rest.is_empty() {
        let mut measures = [None].into_iter().chain(ways.map(Some)).flat_map(|towards| {
            sets.iter().map(move |symbols| Measure { symbols: symbols.clone(), towards })
        });
        let measure = measures.find(|measure| {
            measure.never_rises(rest.iter().copied())
                && rest.iter().any(|pattern| measure.fall(pattern) > Some(0))
        })?;
        rest.retain(|pattern| measure.fall(pattern) == Some(0));
        proof.push(measure);
    }
    Some(proof)
}

/// Symbols whose count no move raises, and the least by which each move of `player` lowers it. Their count divided by
/// that bounds the moves that she can ever make.
pub fn stock(patterns: &Patterns, symbols: &[char], player: Player) -> Option<(Vec<char>, usize)> {
    sets_of(symbols).into_iter().find_map(|symbols| {
        let measure = Measure { symbols, towards: None };
        let falls = patterns[player.index()].iter().filter_map(|pattern| measure.fall(pattern));
        let least = falls
            .min()
            .filter(|&least| least > 0 && measure.never_rises(patterns.iter().flatten()))?;
        Some((measure.symbols, least as usize))
    })
}
