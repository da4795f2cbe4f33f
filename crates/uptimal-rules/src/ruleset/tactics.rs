//! What a game knows of its whole boards, for a search that never splits them and ends each branch by counting moves.

use uptimal_values::game::Stored;
use uptimal_values::{Game, Player};

/// A board with the player to move, in words of the game's own choosing.
pub type Board = [u64; 4];

/// A board with fewer rows or columns than this soon falls apart, so the search that splits does better there.
pub const NARROWEST: usize = 3;

/// What a count of moves must show to settle a board G, given all that is added to it. Both are in the mover's view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Targets {
    /// She wins if she wins G - `to_win` moving first, as she does if G exceeds that integer.
    pub to_win: i32,
    /// She loses if G is at most this integer.
    pub to_lose: i32,
}

/// The rules of a short game on boards of one size, with what is proved and guessed about those boards.
///
/// Most counts rest on one lemma. If a player can make m moves whatever her opponent does, and meanwhile hold him to n,
/// then in her view G >= m - n: in G - m + n she has at least m + n moves and he at most that, so she wins moving
/// second.
pub trait Tactics: Send + Sync {
    /// Whether the mover wins, if a count shows it. `is_favourite` guesses at the answer, and says which count to try
    /// first. It may note on the `board` which moves the count has shown to lose.
    fn count(&self, board: &mut Board, targets: Targets, is_favourite: bool) -> Option<bool>;

    /// Lists the mover's moves by their numbers, in rising order. It may leave out those that are dominated, and those
    /// that [`Tactics::count`] has noted. Proofs name moves by their places in this list.
    fn list(&self, board: &Board, moves: &mut Vec<u32>);

    /// The same moves, with guesses at how good they are.
    fn moves(&self, board: &Board, moves: &mut Ranked);

    /// Makes a move that was listed for `board`.
    fn play(&self, board: &mut Board, listed: u32);

    /// Gives the other player the move.
    fn pass(&self, board: &mut Board);

    /// Boards that have one key have one form, in the mover's view.
    fn key(&self, board: &Board) -> u128;
}

/// Moves, each as a number of its lister's choosing, with ranks that are least for the likeliest to win.
#[derive(Default)]
pub struct Ranked(Vec<i64>);

impl Ranked {
    /// Of two moves with one rank, that with the lesser number is the better.
    #[inline]
    pub fn push(&mut self, rank: i32, listed: u32) {
        self.0.push(i64::from(rank) << 32 | i64::from(listed));
    }

    /// How many moves are left.
    #[inline]
    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// Often only the first is wanted, so they are not sorted.
    #[inline]
    pub fn take_best(&mut self) -> Option<u32> {
        let mut best = self.0.pop()?;
        for other in &mut self.0 {
            (best, *other) = (best.min(*other), best.max(*other));
        }
        Some(best as u32)
    }

    /// Keeps the room, for the next list.
    #[inline]
    pub fn clear(&mut self) {
        self.0.clear();
    }
}

/// A position as tactics take it.
pub struct Opening {
    /// Those for its size of board.
    pub tactics: Box<dyn Tactics>,
    /// The position, with Left to move.
    pub board: Board,
}

impl Opening {
    /// The board with its player `mover` to move, beside `rest`, which is in her view. There is none if `rest` may last
    /// far longer than a board does.
    pub fn beside(&self, mover: Player, rest: Game) -> Option<Counted> {
        let mut board = self.board;
        if mover == Player::Right {
            self.tactics.pass(&mut board);
        }
        is_brief(rest).then(|| Counted::new(board, rest))
    }
}

/// Whether a value is brief enough to be played out beside a board, move by move.
pub fn is_brief(rest: Game) -> bool {
    rest.birthday() <= 200u8.into()
}

/// A board plus a value, both in the view of the player to move.
#[derive(Clone)]
pub struct Counted {
    /// The board.
    pub board: Board,
    /// The value.
    pub rest: Game,
    /// What would settle their sum.
    pub targets: Targets,
}

impl Counted {
    /// If she wins G - n moving first and `rest` >= -n, she wins their sum so. If G <= n and `rest` <= -n, she loses
    /// it.
    #[inline]
    fn new(board: Board, rest: Game) -> Counted {
        let targets = Targets { to_win: (-rest).integer_above(), to_lose: -rest.integer_above() };
        Counted { board, rest, targets }
    }

    /// The sum after a move that was listed for its board.
    #[inline]
    pub fn after_move(&self, tactics: &dyn Tactics, listed: u32) -> Counted {
        let Targets { to_win, to_lose } = self.targets;
        let targets = Targets { to_win: -to_lose, to_lose: -to_win };
        let mut next = Counted { board: self.board, rest: -self.rest, targets };
        tactics.play(&mut next.board, listed);
        next
    }

    /// The sum after the move to this Left option of its value.
    #[inline]
    pub fn after_option(&self, tactics: &dyn Tactics, option: Game) -> Counted {
        let mut board = self.board;
        tactics.pass(&mut board);
        Counted::new(board, -option)
    }
}

impl Targets {
    /// Whether the mover wins, given the least that the board is worth to her and the least that it is worth to the
    /// opponent. Only what is needed is worked out.
    #[inline]
    pub(crate) fn settle(
        self,
        is_favourite: bool,
        own: impl Fn() -> i32,
        opponents: impl Fn() -> i32,
    ) -> Option<bool> {
        let wins = || (own() > self.to_win).then_some(true);
        let loses = || (-opponents() <= self.to_lose).then_some(false);
        if is_favourite { wins().or_else(loses) } else { loses().or_else(wins) }
    }
}
