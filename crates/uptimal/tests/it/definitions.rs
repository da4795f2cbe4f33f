//! Games straight from the definitions, with nothing cleverer than memo tables.

use std::collections::{BTreeSet, HashMap};
use uptimal::{Dyadic, Form, Game, Player, Player::*};

pub type Id = usize;
pub const ZERO: Id = 0;

/// Interned game trees.
#[derive(Default)]
pub struct Slow {
    sides: Vec<[Vec<Id>; 2]>,
    ids: HashMap<[Vec<Id>; 2], Id>,
    order: HashMap<(Id, Id), bool>,
    sums: HashMap<(Id, Id), Id>,
    imported: HashMap<Game, Id>,
}

impl Slow {
    pub fn new() -> Slow {
        let mut slow = Slow::default();
        slow.tree([vec![], vec![]]);
        slow
    }

    pub fn tree(&mut self, sides: [Vec<Id>; 2]) -> Id {
        let sides = sides.map(|side| Vec::from_iter(BTreeSet::from_iter(side)));
        *self.ids.entry(sides.clone()).or_insert_with(|| {
            self.sides.push(sides);
            self.sides.len() - 1
        })
    }

    pub fn options(&self, g: Id, player: Player) -> Vec<Id> {
        self.sides[g][player.index()].clone()
    }

    /// The tree whose options for each player are the images of that player's options in `g`.
    fn map(&mut self, g: Id, mut image: impl FnMut(&mut Slow, Id, Player) -> Id) -> [Vec<Id>; 2] {
        Player::BOTH.map(|p| self.options(g, p).into_iter().map(|x| image(self, x, p)).collect())
    }

    /// The tree that the library gives as the canonical form of `game`.
    pub fn import(&mut self, game: Game) -> Id {
        if let Some(&id) = self.imported.get(&game) {
            return id;
        }
        let sides =
            Player::BOTH.map(|p| game.options(p).into_iter().map(|x| self.import(x)).collect());
        let id = self.tree(sides);
        self.imported.insert(game, id);
        id
    }

    /// The tree of `form`, move by move.
    pub fn play_out(&mut self, form: &Form, seen: &mut HashMap<Form, Id>) -> Id {
        if let Some(&id) = seen.get(form) {
            return id;
        }
        let sides =
            Player::BOTH.map(|p| form.options(p).iter().map(|x| self.play_out(x, seen)).collect());
        let id = self.tree(sides);
        seen.insert(form.clone(), id);
        id
    }

    pub fn at_most(&mut self, g: Id, h: Id) -> bool {
        if let Some(&known) = self.order.get(&(g, h)) {
            return known;
        }
        let result = !self.options(g, Left).into_iter().any(|x| self.at_most(h, x))
            && !self.options(h, Right).into_iter().any(|x| self.at_most(x, g));
        self.order.insert((g, h), result);
        result
    }

    fn no_better_for(&mut self, player: Player, g: Id, h: Id) -> bool {
        if player == Left { self.at_most(g, h) } else { self.at_most(h, g) }
    }

    /// The canonical form of the game with these canonical options.
    pub fn simplified(&mut self, sides: [Vec<Id>; 2]) -> Id {
        let g = self.tree(sides);
        let next = Player::BOTH.map(|p| {
            let options = self.options(g, p);
            let mut kept = Vec::new();
            for &x in &options {
                if !options.iter().any(|&y| x != y && self.no_better_for(p, x, y)) {
                    let reply = self
                        .options(x, p.opponent())
                        .into_iter()
                        .find(|&y| self.no_better_for(p, y, g));
                    kept.extend(reply.map_or(vec![x], |y| self.options(y, p)));
                }
            }
            kept
        });
        if self.tree(next.clone()) == g { g } else { self.simplified(next) }
    }

    pub fn negative(&mut self, g: Id) -> Id {
        let [left, right] = self.map(g, |slow, x, _| slow.negative(x));
        self.tree([right, left])
    }

    pub fn plus(&mut self, g: Id, h: Id) -> Id {
        if let Some(&known) = self.sums.get(&(g, h)) {
            return known;
        }
        let [a, b] = self.map(g, |slow, x, _| slow.plus(x, h));
        let [c, d] = self.map(h, |slow, x, _| slow.plus(g, x));
        let sum = self.simplified([[a, c].concat(), [b, d].concat()]);
        self.sums.insert((g, h), sum);
        sum
    }

    pub fn height(&self, g: Id) -> usize {
        self.sides[g].iter().flatten().map(|&x| 1 + self.height(x)).max().unwrap_or(0)
    }

    pub fn is_all_small(&self, g: Id) -> bool {
        let [left, right] = &self.sides[g];
        left.is_empty() == right.is_empty()
            && left.iter().chain(right).all(|&x| self.is_all_small(x))
    }

    /// The number that the canonical form `g` is, if any.
    pub fn number(&self, g: Id) -> Option<Dyadic> {
        let numbers = |p: Player| {
            self.options(g, p).into_iter().map(|x| self.number(x)).collect::<Option<Vec<_>>>()
        };
        match (&numbers(Left)?[..], &numbers(Right)?[..]) {
            ([], []) => Some(Dyadic::ZERO),
            ([a], []) => Some(a + &1.into()),
            ([], [b]) => Some(b - &1.into()),
            ([a], [b]) if a < b => Some((a + b).half()),
            _ => None,
        }
    }

    pub fn stop(&self, g: Id, first: Player) -> Dyadic {
        self.number(g).unwrap_or_else(|| {
            let stops = self
                .options(g, first)
                .into_iter()
                .map(|x| first.view(self.stop(x, first.opponent())));
            first.view(stops.max().unwrap())
        })
    }

    /// {f(G^L) + bonus | f(G^R) - bonus}, down to numbers.
    pub fn heat(&mut self, g: Id, bonus: Id) -> Id {
        if self.number(g).is_some() {
            return g;
        }
        let bonuses = [bonus, self.negative(bonus)];
        let sides = self.map(g, |slow, x, p| {
            let heated = slow.heat(x, bonus);
            slow.plus(heated, bonuses[p.index()])
        });
        self.simplified(sides)
    }

    /// Both walls at every tax -1, -1 + 1/2^`bits`, and so on for `count` taxes. The grid must be fine
    /// enough to hold the temperatures.
    pub fn walls(
        &self,
        g: Id,
        bits: usize,
        count: usize,
        seen: &mut HashMap<Id, Vec<[Dyadic; 2]>>,
    ) -> Vec<[Dyadic; 2]> {
        if let Some(walls) = seen.get(&g) {
            return walls.clone();
        }
        let mut mast = self.number(g).filter(|number| number.exponent() == 0);
        let below = Player::BOTH.map(|p| {
            self.options(g, p)
                .into_iter()
                .map(|x| self.walls(x, bits, count, seen))
                .collect::<Vec<_>>()
        });
        let at = |step: usize| {
            if let Some(mean) = &mast {
                return [mean.clone(), mean.clone()];
            }
            let tax = Dyadic::new(step, bits) - 1.into();
            let walls = Player::BOTH.map(|p| {
                let best = below[p.index()]
                    .iter()
                    .map(|walls| p.view(walls[step][p.opponent().index()].clone()))
                    .max();
                p.view(&best.unwrap() - &tax)
            });
            assert!(walls[0] >= walls[1], "the grid is too coarse");
            mast = (walls[0] == walls[1]).then(|| walls[0].clone());
            walls
        };
        let walls: Vec<_> = (0..count).map(at).collect();
        seen.insert(g, walls.clone());
        walls
    }
}

/// A seeded form with options from `atoms`, nested up to `depth` deep.
pub fn random_form(rng: &mut fastrand::Rng, atoms: &[Game], depth: usize) -> Form {
    if depth == 0 || rng.u8(..5) == 0 {
        return atoms[rng.usize(..atoms.len())].into();
    }
    let [left, right] = [(); 2].map(|()| {
        let count = [0, 1, 1, 1, 1, 2, 2, 3][rng.usize(..8)];
        (0..count).map(|_| random_form(rng, atoms, depth - 1)).collect::<Vec<_>>()
    });
    Form::new(left, right)
}

/// Numbers, ups and stars, small enough for the definitions to cope with.
pub fn atoms() -> Vec<Game> {
    "0 0 0 * *2 *3 *5 ^ v ^* v* ^^ vv* ^*2 1 -1 2 -2 3 -3 1/2 -1/2 3/4 1* -1* 1^ 2v* -2*2"
        .split(' ')
        .map(crate::game)
        .collect()
}
