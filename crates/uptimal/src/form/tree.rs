//! Game trees, hash-consed, so that two forms can be compared however they were built.

use super::any_form::AnyForm;
use super::{Form, Kind, View};
use std::sync::LazyLock;
use uptimal_rules::ruleset::{ErasedRules, Oracle};
use uptimal_solvers::fold::{Foldable, Memo};
use uptimal_values::game::Stored;
use uptimal_values::limits::{Halt, Turn};
use uptimal_values::tables::{Interner, Table, recurse, recurse_freely};
use uptimal_values::{Game, Natural, Player, Result, limits};

/// A game tree in which the options of each player form a set. Equal trees have equal handles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Tree {
    /// Every tree that is a canonical form is stored so, which keeps `*1000000` small.
    Canonical(Game),
    Other(u32),
}

#[derive(PartialEq, Eq, Hash)]
struct Node {
    sides: [Vec<Tree>; 2],
    impartial: bool,
}

static NODES: LazyLock<Interner<Node>> = LazyLock::new(Interner::default);
static SUMS: LazyLock<Table<(Tree, Tree), Tree>> = LazyLock::new(Table::default);
static NEGATIVES: LazyLock<Table<Tree, Tree>> = LazyLock::new(Table::default);

impl Tree {
    fn zero() -> Tree {
        Tree::Canonical(Game::zero())
    }

    fn new(mut sides: [Vec<Tree>; 2]) -> Tree {
        for side in &mut sides {
            side.sort_unstable_by_key(|tree| tree.key());
            side.dedup();
        }
        if let Some(game) = canonical(&sides) {
            return Tree::Canonical(game);
        }
        let impartial = sides[0] == sides[1] && sides[0].iter().all(|tree| tree.is_impartial());
        Tree::Other(NODES.number(Node { sides, impartial }))
    }

    fn key(self) -> (bool, u32) {
        match self {
            Tree::Canonical(game) => (false, game.bits()),
            Tree::Other(index) => (true, index),
        }
    }

    fn options(self, player: Player) -> Vec<Tree> {
        match self {
            Tree::Canonical(game) => game.unordered_options(player).map(Tree::Canonical).collect(),
            Tree::Other(index) => NODES.get(index).sides[player.index()].clone(),
        }
    }

    fn is_impartial(self) -> bool {
        match self {
            Tree::Canonical(game) => game.as_nimber().is_some(),
            Tree::Other(index) => NODES.get(index).impartial,
        }
    }

    fn plus(self, other: Tree) -> Tree {
        let (a, b) = if self.key() < other.key() { (self, other) } else { (other, self) };
        match (a, b) {
            _ if a == Tree::zero() => return b,
            _ if b == Tree::zero() => return a,
            (Tree::Canonical(g), Tree::Canonical(h))
                if g.as_integer()
                    .zip(h.as_integer())
                    .is_some_and(|(m, n)| m.sign() == n.sign()) =>
            {
                return Tree::Canonical(g + h);
            }
            _ => {}
        }
        SUMS.get_or_compute(&(a, b), || {
            for tree in [a, b] {
                if let Tree::Canonical(game) = tree {
                    limits::expect_depth(&game.birthday());
                }
            }
            Tree::new(Player::BOTH.map(|player| {
                let moves_in =
                    |a: Tree, b: Tree| a.options(player).into_iter().map(move |x| x.plus(b));
                moves_in(a, b).chain(moves_in(b, a)).collect()
            }))
        })
    }

    fn negative(self) -> Tree {
        if let Tree::Canonical(game) = self {
            return Tree::Canonical(-game);
        }
        NEGATIVES.get_or_compute(&self, || {
            let side = |player: Player| {
                self.options(player.opponent()).into_iter().map(Tree::negative).collect()
            };
            Tree::new(Player::BOTH.map(side))
        })
    }

    fn ordinal_sum(self, branch: Tree) -> Tree {
        recurse(branch, |branch, again| {
            Tree::new(Player::BOTH.map(|player| {
                let in_branch = branch.options(player).into_iter().map(&mut *again);
                self.options(player).into_iter().chain(in_branch).collect()
            }))
        })
    }
}

/// The value whose canonical form has exactly these options.
fn canonical(sides: &[Vec<Tree>; 2]) -> Option<Game> {
    let value = |tree: &Tree| match *tree {
        Tree::Canonical(game) => Some(game),
        Tree::Other(_) => None,
    };
    let values = |side: &Vec<Tree>| side.iter().map(value).collect::<Option<Vec<Game>>>();
    let given = [values(&sides[0])?, values(&sides[1])?];
    let game = Game::new(given[0].iter().copied(), given[1].iter().copied());
    let unchanged = |player: Player| {
        let mut options: Vec<Game> = game.unordered_options(player).collect();
        options.sort_unstable_by_key(|option| option.bits());
        options == given[player.index()]
    };
    let size = game.nus().map_or(Natural::ZERO, |nus| {
        if nus.ups.is_zero() { nus.nimber.clone() } else { Natural::ZERO }
    });
    (size <= given[0].len().into() && Player::BOTH.into_iter().all(unchanged)).then_some(game)
}

impl Foldable<Form> for Tree {
    fn zero() -> Tree {
        Tree::zero()
    }

    fn plus(self, other: Tree) -> Tree {
        Tree::plus(self, other)
    }

    fn negative(self) -> Tree {
        Tree::negative(self)
    }

    fn from_options(left: &[Tree], right: &[Tree]) -> Tree {
        Tree::new([left.to_vec(), right.to_vec()])
    }

    fn shortcut(_: &dyn ErasedRules<Form>, form: &Form, _: Oracle) -> Result<Option<Tree>, Halt> {
        Ok(closed_form(form))
    }
}

/// The reading of a form that has a closed one.
fn closed_form(form: &Form) -> Option<Tree> {
    match form.heaps().as_ref().map(|(game, heaps)| (game.is_nim(), &heaps[..])) {
        Some((true, [heap])) => Some(Tree::Canonical(Game::nimber(heap.clone()))),
        _ => form.as_canonical().map(Tree::Canonical),
    }
}

/// The game tree of a form, in which each player's options are a set. Two are equal, in O(1), just when the forms are
/// the [same](Form::same_form).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameTree(Tree);

impl Form {
    /// The game tree, for telling many forms apart.
    pub fn game_tree(&self) -> GameTree {
        GameTree(self.tree())
    }

    fn tree(&self) -> Tree {
        static TREES: LazyLock<Memo<Form, Tree>> = LazyLock::new(Memo::default);
        recurse_freely(self.clone(), |form, tree| match form.view() {
            View::Canonical(game) => Tree::Canonical(game),
            View::Built(Kind::Options(sides)) => Tree::new(
                sides.each_ref().map(|side| side.iter().cloned().map(&mut *tree).collect()),
            ),
            View::Built(Kind::Sum(a, b)) => tree(a.clone()).plus(tree(b.clone())),
            View::Built(Kind::Negative(inner)) => tree(inner.clone()).negative(),
            View::Built(Kind::Ordinal { base, branch }) => {
                tree(base.clone()).ordinal_sum(tree(branch.clone()))
            }
            View::Built(Kind::Position(_)) => {
                AnyForm::read(&form, &TREES, Turn::ENDLESS).unwrap_or_else(|halt| form.raise(halt))
            }
        })
    }

    /// Whether the two forms have the same game tree, in which each player's options are a set.
    pub fn same_form(&self, other: &Form) -> bool {
        self == other || (self.value() == other.value() && self.tree() == other.tree())
    }

    /// Whether both players have the same options throughout the game tree.
    pub fn is_impartial(&self) -> bool {
        recurse_freely(self.clone(), |form, impartial| match form.view() {
            View::Built(Kind::Sum(a, b) | Kind::Ordinal { base: a, branch: b })
                if impartial(a.clone()) && impartial(b.clone()) =>
            {
                true
            }
            View::Built(Kind::Sum(..)) => false,
            View::Built(Kind::Negative(inner)) => impartial(inner.clone()),
            View::Built(Kind::Position(_)) if form.has_impartial_rules() => true,
            View::Built(Kind::Position(_)) if form.one_sided_play_ends_lopsided() => false,
            _ => form.tree().is_impartial(),
        })
    }

    /// A cheap disproof of impartiality: one player moves alone, and runs out before the other.
    fn one_sided_play_ends_lopsided(&self) -> bool {
        Player::BOTH.into_iter().any(|player| {
            let mut form = self.clone();
            for _ in 0..1000 {
                limits::check();
                match form.played_options(player).pop() {
                    Some((_, option)) => form = option,
                    None => return !form.played_options(player.opponent()).is_empty(),
                }
            }
            false
        })
    }
}
