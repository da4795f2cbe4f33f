//! One board with a game's own [`Tactics`], beside any value.

use super::Tree;
use super::packed::Key;
use crate::search::table::SearchId;
use crate::search::walk::Effort;
use uptimal_rules::ruleset::{Board, Opening, Ranked, Tactics, Targets};
use uptimal_values::game::Stored;
use uptimal_values::limits::{Halt, Turn};
use uptimal_values::{Game, Player};

/// Whether the board's player `mover` wins it moving first, beside `rest`, which is in her view. There is no answer if
/// `rest` may last far longer than a board does.
pub fn wins_first(
    opening: Opening,
    mover: Player,
    rest: Game,
    id: SearchId,
    effort: Effort,
) -> Option<Result<bool, Halt>> {
    let Opening { tactics, mut board } = opening;
    if mover == Player::Right {
        tactics.pass(&mut board);
    }
    super::is_brief(rest)
        .then(|| super::wins_first(&Counted(&*tactics), Node::new(board, rest), id, effort))
}

struct Counted<'a>(&'a dyn Tactics);

#[derive(Clone)]
struct Node {
    board: Board,
    rest: Game,
    targets: Targets,
}

impl Node {
    /// If she wins G - n moving first and `rest` >= -n, she wins their sum so. If G <= n and `rest` <= -n, she loses
    /// it.
    fn new(board: Board, rest: Game) -> Node {
        let targets = Targets { to_win: (-rest).integer_above(), to_lose: -rest.integer_above() };
        Node { board, rest, targets }
    }
}

impl Tree for Counted<'_> {
    type Node = Node;

    #[inline]
    fn settled(&self, node: &mut Node, is_favourite: bool) -> Option<bool> {
        self.0.count(&mut node.board, node.targets, is_favourite)
    }

    #[inline]
    fn key(&self, node: &Node) -> Key {
        Key::new(self.0.key(&node.board), node.rest)
    }

    #[inline]
    fn moves(&self, node: &Node, _: Turn, moves: &mut Ranked) -> Result<(), Halt> {
        self.0.moves(&node.board, moves);
        if node.rest != Game::zero() {
            // A number is the last place to move in. A hot game is the first, since counts settle little beside one.
            let rank =
                if node.targets.to_win - node.targets.to_lose > COLD { i32::MIN } else { i32::MAX };
            for place in 0..node.rest.unordered_options(Player::Left).count() {
                moves.push(rank, IN_REST + place as u32);
            }
        }
        Ok(())
    }

    #[inline]
    fn after(&self, node: &Node, listed: u32) -> Node {
        let Targets { to_win, to_lose } = node.targets;
        let mut next = Node {
            rest: -node.rest,
            targets: Targets { to_win: -to_lose, to_lose: -to_win },
            ..*node
        };
        match listed.checked_sub(IN_REST) {
            None => self.0.play(&mut next.board, listed),
            Some(place) => {
                self.0.pass(&mut next.board);
                let option = node.rest.unordered_options(Player::Left).nth(place as usize);
                next = Node::new(next.board, -option.expect("it was listed"));
            }
        }
        next
    }
}

/// Moves in the value are numbered from here, far above those of a board.
const IN_REST: u32 = 1 << 31;

/// The targets beside a value that is not hot lie at most this far apart.
const COLD: i32 = 2;
