//! Positions in which only one player can move, such as a territory in Amazons.
//!
//! If she has n moves in a row, and the opponent has none at any point, then the game is at least n, by induction on
//! n. If the ruleset's bound says that it is at most n too, it is n, and no other line needs to be looked at.

use uptimal_rules::ruleset::{ErasedRules, Hashable, Keep};
use uptimal_values::{Game, Player, limits};

/// The value of `at`, if a short search finds a line in which `player` makes every move that the bound allows her.
#[inline(never)]
pub fn value<P: Hashable>(rules: &dyn ErasedRules<P>, at: &P, player: Player) -> Option<Game> {
    let most_moves = |at: &P| {
        let mut halves = Some(0i64);
        rules.parts(at.clone(), Keep::Value, &mut |part| {
            let bound = rules.hints(&part).bounds[player.opponent().index()];
            halves = halves.zip(bound).map(|(halves, bound)| halves - i64::from(bound));
        });
        usize::try_from(halves?).ok().filter(|halves| halves % 2 == 0).map(|halves| halves / 2)
    };
    let goal = most_moves(at)?;
    // Each position of the line, and how many of its options have been looked at.
    let mut line = vec![(at.clone(), 0)];
    for _ in 0..2 * goal + 16 {
        let moves_left = goal + 1 - line.len();
        let (here, seen) = line.last_mut()?;
        let mut is_contested = false;
        rules.options(here, player.opponent(), Keep::Form, &mut |_| is_contested = true);
        if is_contested {
            return None;
        }
        if moves_left == 0 {
            return Some(player.view(Game::from(goal)));
        }
        let (mut count, mut next) = (0, None);
        rules.options(here, player, Keep::Form, &mut |option| {
            limits::poll();
            count += 1;
            if next.is_none() && count > *seen && most_moves(&option) == Some(moves_left - 1) {
                (*seen, next) = (count, Some(option));
            }
        });
        match next {
            Some(next) => limits::push(&mut line, (next, 0)),
            None => drop(line.pop()),
        }
    }
    None
}
