//! The reduced canonical form: the simplest game that differs from G by an infinitesimal.
//!
//! It is found as the canonical form is, but with comparisons that ignore infinitesimals (Grossman
//! and Siegel, "Reductions of partizan games").

use crate::game::Game;
use crate::player::Player;
use crate::tables::Table;
use rustc_hash::FxHashSet;
use std::sync::LazyLock;

static REDUCED: LazyLock<Table<Game, Game>> = LazyLock::new(Table::default);
static NEARLY_AT_MOST: LazyLock<Table<(Game, Game), bool>> = LazyLock::new(Table::default);

impl Game {
    /// The reduced canonical form.
    ///
    /// ```
    /// use uptimal::Game;
    ///
    /// assert_eq!("{2*|^}".parse::<Game>()?.reduced(), "{2|0}".parse()?);
    /// # Ok::<(), uptimal::Error>(())
    /// ```
    pub fn reduced(self) -> Game {
        if let Some(number) = self.nearby_number() {
            return number.into();
        }
        REDUCED.get_or_compute(&self, || {
            let [left, right] = Player::BOTH.map(|player| {
                reduced_lefts(player.view(self)).into_iter().map(move |option| player.view(option))
            });
            Game::new(left, right)
        })
    }
}

fn reduced_lefts(game: Game) -> Vec<Game> {
    let mut pending: Vec<Game> = game.unordered_options(Player::Left).map(Game::reduced).collect();
    let mut seen = FxHashSet::default();
    let mut kept: Vec<Game> = Vec::new();
    while let Some(option) = pending.pop() {
        if !seen.insert(option) {
            continue;
        }
        let mut replies = option.unordered_options(Player::Right);
        if let Some(reply) = replies.find(|&reply| nearly_at_most(reply, game)) {
            pending.extend(reply.unordered_options(Player::Left));
        } else if !kept.iter().any(|&other| nearly_at_most(option, other)) {
            kept.retain(|&other| !nearly_at_most(other, option));
            kept.push(option);
        }
    }
    kept
}

/// Whether G <= H + x for every positive number x: the Left stop of G - H is at most zero.
fn nearly_at_most(g: Game, h: Game) -> bool {
    let stops_allow = Player::BOTH.iter().all(|&first| g.stop(first) <= h.stop(first));
    if !stops_allow || g.stop(Player::Left) <= h.stop(Player::Right) {
        return stops_allow;
    }
    // Both games are hot here, so Left's stop comes from her best move in one of them.
    NEARLY_AT_MOST.get_or_compute(&(g, h), || {
        [(g, h), (-h, -g)]
            .into_iter()
            .all(|(g, h)| g.unordered_options(Player::Left).all(|option| !clearly_above(option, h)))
    })
}

/// Whether the Right stop of G - H is positive, which is so when G >= H + x for a positive number x.
fn clearly_above(g: Game, h: Game) -> bool {
    let stops_allow = Player::BOTH.iter().all(|&first| g.stop(first) > h.stop(first));
    if !stops_allow || g.stop(Player::Right) > h.stop(Player::Left) {
        return stops_allow;
    }
    [(g, h), (-h, -g)]
        .into_iter()
        .all(|(g, h)| g.unordered_options(Player::Right).all(|option| !nearly_at_most(option, h)))
}
