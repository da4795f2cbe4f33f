//! Games whose rules are data, against unsplit play that is written from the definitions.

use fastrand::Rng;
use std::collections::{BTreeSet, HashMap};
use uptimal::grid::Cell;
use uptimal::limits::{Halt, Turn};
use uptimal::rulesets::{
    self, Cells, Directions, Graph, GridGame, RemovalGame, Take, grid_game, removal_game,
};
use uptimal::{Dyadic, Evaluator, Form, Game, Identity, Player, Ruleset};
use uptimal_rules::Position;
use uptimal_rules::described::{grid, removal};
use uptimal_rules::ruleset::Keep;

/// Plain play is given up after so many steps.
const STEPS: u64 = 4000;

type Rows = Vec<Vec<char>>;

fn rows(drawing: &str) -> Rows {
    drawing.split('|').map(|row| row.chars().collect()).collect()
}

/// One way to lay a rule: every cell's step, and its symbols before and after.
type Way = Vec<([i32; 2], char, char)>;

/// Each way to lay each rule of each player.
struct PlainGrid([Vec<Way>; 2]);

impl PlainGrid {
    fn new(rules: &[Vec<String>; 2], directions: Directions, longest: usize) -> PlainGrid {
        let straight = [
            [1, 0, 0, 1],
            [1, 0, 0, -1],
            [-1, 0, 0, 1],
            [-1, 0, 0, -1],
            [0, 1, 1, 0],
            [0, 1, -1, 0],
            [0, -1, 1, 0],
            [0, -1, -1, 0],
        ];
        let slanted = [[0, 1, 0, 1], [0, 1, 0, -1], [0, -1, 0, 1], [0, -1, 0, -1]];
        let ways = |rule: &String| {
            let mut ways = Vec::new();
            let maps = match directions {
                Directions::Drawn => straight[..1].to_vec(),
                Directions::Diagonal => slanted.to_vec(),
                Directions::All if !rule.contains('|') => [&straight[..], &slanted].concat(),
                _ => straight.to_vec(),
            };
            for count in 0..if rule.contains('(') { longest + 6 } else { 1 } {
                let side = |side: &str| match side.split(['(', ')']).collect::<Vec<_>>()[..] {
                    [head, repeat, tail] => {
                        rows(&[head, &repeat.repeat(count), &tail[1..]].concat())
                    }
                    _ => rows(side),
                };
                let (before, after) =
                    rule.split_once(" -> ").map(|(a, b)| (side(a), side(b))).unwrap();
                for [a, b, c, d] in &maps {
                    let cells =
                        (0..before.len()).flat_map(|r| (0..before[0].len()).map(move |k| (r, k)));
                    let spot = |(r, k): (usize, usize)| {
                        (
                            [a * r as i32 + b * k as i32, c * r as i32 + d * k as i32],
                            before[r][k],
                            after[r][k],
                        )
                    };
                    ways.push(cells.map(spot).collect::<Vec<_>>());
                }
            }
            ways
        };
        PlainGrid(rules.each_ref().map(|rules| rules.iter().flat_map(ways).collect()))
    }
}

impl Ruleset for PlainGrid {
    type Position = Rows;
    type Move = &'static str;

    fn moves(&self, at: &Rows, by: Player, mut visit: impl FnMut(&'static str, Rows)) {
        let symbol = |[r, c]: [i32; 2]| {
            at.get(r as usize).and_then(|row| row.get(c as usize)).copied().unwrap_or('#')
        };
        for way in &self.0[by.index()] {
            // A move changes some cell, which is on the board.
            let Some((pin, ..)) = way.iter().find(|(_, old, new)| old != new) else { continue };
            for (r, c) in
                (0..at.len() as i32).flat_map(|r| (0..at[0].len() as i32).map(move |c| (r, c)))
            {
                let cell = |step: &[i32; 2]| [r + step[0] - pin[0], c + step[1] - pin[1]];
                if way.iter().all(|(step, old, _)| *old == '?' || symbol(cell(step)) == *old) {
                    let mut next = at.clone();
                    for (step, _, new) in way.iter().filter(|(_, old, new)| old != new) {
                        next[cell(step)[0] as usize][cell(step)[1] as usize] = *new;
                    }
                    visit("", next);
                }
            }
        }
    }
}

fn random_rule(rng: &mut Rng, symbols: &[char], directions: Directions) -> String {
    let pair = |rng: &mut Rng| match rng.u8(..12) {
        0 => ['?'; 2],
        1 => ['#'; 2],
        2..5 => [*rng.choice(symbols).unwrap(); 2],
        5..8 => [*rng.choice(symbols).unwrap(), '#'],
        _ => [(); 2].map(|()| *rng.choice(symbols).unwrap()),
    };
    let height =
        if directions == Directions::Diagonal || rng.u8(..3) > 0 { 1 } else { rng.usize(2..=3) };
    let width = rng.usize(1..=4 - height.min(2) - height / 3);
    let cells: Vec<Vec<[char; 2]>> =
        (0..height).map(|_| (0..width).map(|_| pair(rng)).collect()).collect();
    let side = |side: usize| {
        cells.iter().map(|row| row.iter().map(|cell| cell[side]).collect()).collect::<Vec<String>>()
    };
    let mut sides = [0, 1].map(|place| side(place).join("|"));
    if height == 1 && rng.u8(..4) == 0 {
        let (repeat, place): (Vec<_>, _) =
            ((0..rng.usize(1..=2)).map(|_| pair(rng)).collect(), rng.usize(..=width));
        for (side, text) in sides.iter_mut().enumerate() {
            // The repeat may be out of step on the two sides, as in a push.
            let place = if rng.u8(..5) == 0 { rng.usize(..=width) } else { place };
            text.insert_str(
                place,
                &format!("({})*", repeat.iter().map(|cell| cell[side]).collect::<String>()),
            );
        }
    }
    sides.join(" -> ")
}

/// A game, and the same rules to be played plainly. Right's are often Left's in a mirror or in other colours.
fn random_grid_game(rng: &mut Rng, symbols: &[char], longest: usize) -> (GridGame, PlainGrid) {
    let directions = [
        Directions::Drawn,
        Directions::Drawn,
        Directions::Orthogonal,
        Directions::Diagonal,
        Directions::All,
    ][rng.usize(..5)];
    let mut some = |count: usize| -> Vec<String> {
        let rules = std::iter::repeat_with(|| random_rule(rng, symbols, directions));
        rules.filter(|rule| GridGame::impartial(&[rule], directions).is_ok()).take(count).collect()
    };
    let count = 1 + symbols.len() / 2;
    let (left, other) = (some(count), some(count));
    let recoloured = |rule: &String| rule.replace('x', "_").replace('o', "x").replace('_', "o");
    let mirrored = |rule: &String| {
        let side = |side: &str| {
            side.chars()
                .rev()
                .collect::<String>()
                .replace("*)", "[")
                .replace('(', ")*")
                .replace('[', "(")
        };
        recoloured(&rule.split(" -> ").map(side).collect::<Vec<_>>().join(" -> "))
    };
    let right = match rng.u8(..5) {
        0 => left.clone(),
        1 => left.iter().map(recoloured).collect(),
        2 => left.iter().map(mirrored).collect(),
        _ => other,
    };
    (
        GridGame::new(&left, &right, directions).unwrap(),
        PlainGrid::new(&[left, right], directions, longest),
    )
}

fn random_board(
    rng: &mut Rng,
    symbols: &[char],
    (height, width): (usize, usize),
    walls: usize,
) -> String {
    let mut cell = |_| if rng.usize(..100) < walls { '#' } else { *rng.choice(symbols).unwrap() };
    (0..height).map(|_| (0..width).map(&mut cell).collect()).collect::<Vec<String>>().join("|")
}

/// How often each thing that is derived has been what answered.
#[derive(Debug, Default)]
struct Seen {
    solved: usize,
    split: usize,
    negated: usize,
    loopy: usize,
}

impl Seen {
    /// Holds all that is asked of `at` against `plain`, unless that is too large.
    fn compare(&mut self, at: &Position, plain: &Form) {
        let form = || Form::from(at.clone());
        let value = match plain.value_within(Turn::of(STEPS)) {
            Ok(value) => value,
            Err(Halt::Cycle(_)) if plain.game_graph(300).is_some() => {
                assert!(!at.hints().is_short && form().short_value().is_none(), "{at}");
                assert_eq!(form().outcome(), plain.outcome(), "{at}");
                self.loopy += 1;
                return;
            }
            Err(_) => return,
        };
        for beside in [Game::zero(), Game::star()].map(|small| small - Game::from(value.mean())) {
            for by in Player::BOTH {
                assert_eq!(
                    (form() + beside.into()).wins_by_search(by),
                    (value + beside).wins_first(by),
                    "{at}"
                );
            }
        }
        assert_eq!(form().value(), value, "{at}");
        assert_eq!(form().game_tree(), plain.game_tree(), "{at}");
        assert_eq!(form().misere_outcome(), plain.misere_outcome(), "{at}");
        let hints = at.hints();
        assert!(!hints.is_infinitesimal || value.is_infinitesimal(), "{at}");
        for (by, bound) in Player::BOTH.into_iter().zip(hints.bounds) {
            assert!(
                bound.is_none_or(|halves| by.view(value) >= Dyadic::new(halves, 1).into()),
                "{at}"
            );
        }
        let mut parts = Vec::new();
        at.parts(Keep::Form, &mut |part| parts.push(part));
        self.solved += usize::from(!parts.is_empty());
        self.split += usize::from(parts.len() > 1);
        self.negated += usize::from(parts.iter().any(|part| part.normalized().1));
    }
}

/// Each move has a label of its own, and an identity gives the position back.
fn assert_well_named(at: &Position) {
    let form = Form::from(at.clone());
    for by in Player::BOTH {
        let mut results = HashMap::new();
        for made in form.moves(by).iter() {
            assert!(
                results.insert(made.label().to_string(), made.result()).is_none(),
                "{made} in {at}"
            );
        }
    }
    let bytes = at.identity().unwrap().to_bytes();
    let restored = Form::from_identity(&Identity::from_bytes(&bytes).unwrap()).unwrap();
    assert_eq!(restored.identity().unwrap().to_bytes(), bytes);
    assert_eq!(restored.to_string(), form.to_string());
}

fn grid_games_agree(seed: u64, count: usize, sizes: &[(usize, usize)], walls: usize) -> Seen {
    let (mut rng, mut seen) = (Rng::with_seed(seed), Seen::default());
    for _ in 0..count {
        let symbols = &['.', 'x', 'o', 'a', 'b', 'c', 'd', 'e']
            [..[1, 1, 2, 2, 3, 3, 3, 3, 4, 8][rng.usize(..10)]];
        let size = *rng.choice(sizes).unwrap();
        let (game, plain) = random_grid_game(&mut rng, symbols, size.0.max(size.1));
        let board = random_board(&mut rng, symbols, size, walls);
        let at = grid::position(&game, (&board).into()).unwrap();
        seen.compare(&at, &Evaluator::boxed(plain).form(rows(&board)));
        assert_well_named(&at);
    }
    seen
}

#[test]
fn random_grid_games_have_the_forms_of_unsplit_play() {
    let seen =
        grid_games_agree(1, 3000, &[(1, 9), (8, 1), (2, 4), (3, 3), (4, 2), (2, 5), (3, 4)], 15);
    assert!(
        seen.solved > 1500 && seen.split > 700 && seen.negated > 50 && seen.loopy > 30,
        "{seen:?}"
    );
}

/// Rows of any length, and each kind of word, with parts that move to one word.
#[test]
fn random_grid_games_agree_on_large_boards() {
    let seen = grid_games_agree(2, 250, &[(2, 13), (11, 3), (8, 8), (1, 64)], 72);
    assert!(seen.solved > 60 && seen.split > 30, "{seen:?}");
    let seen = grid_games_agree(3, 150, &[(9, 9), (3, 30), (12, 12)], 91);
    assert!(seen.solved > 30 && seen.split > 15, "{seen:?}");
}

#[test]
fn descriptions_of_built_in_games_have_their_values_on_boards_past_plain_play() {
    let game =
        |left: &[&str], right: &[&str], directions| GridGame::new(left, right, directions).unwrap();
    let konane = "xoxox|oxoxo|x..ox|oxoxo";
    for (game, board, built_in) in [
        (
            game(&[".|. -> #|#"], &[".. -> ##"], Directions::Drawn),
            ".....|.....|.....|.....",
            rulesets::domineering((4, 5)),
        ),
        (
            game(&["xo -> .x"], &["ox -> .o"], Directions::Orthogonal),
            "xoxo|oxox|xoxo",
            rulesets::clobber((3, 4)),
        ),
        (
            game(&[".. -> ##"], &[".. -> ##"], Directions::Orthogonal),
            ".....|.....|.....|.....|.....",
            rulesets::cram((5, 5)),
        ),
        (
            game(&["t. -> .t", "tf. -> .ft"], &[".f -> f.", ".tf -> ft."], Directions::Drawn),
            "tttt...ffff",
            rulesets::toads_and_frogs("tttt...ffff"),
        ),
        (
            game(&["x(o.)*o. -> .(..)*.x"], &["o(x.)*x. -> .(..)*.o"], Directions::Orthogonal),
            konane,
            rulesets::konane(konane),
        ),
    ] {
        let built_in = built_in.unwrap();
        assert_eq!(grid_game(&game, board).unwrap().outcome(), built_in.outcome(), "{game}");
        assert_eq!(grid_game(&game, board).unwrap().value(), built_in.value(), "{game}");
        assert_eq!(grid_game(&game, board).unwrap().picture(), built_in.picture(), "{game}");
    }
}

#[test]
fn two_repeats_count_apart() {
    let game = GridGame::impartial(&["x(.)*o(.)*x -> #(#)*o(a)*#"], Directions::Drawn).unwrap();
    let moves = grid_game(&game, "x.o..xox").unwrap().moves(Player::Left);
    let after: BTreeSet<String> = moves
        .iter()
        .map(|made| made.result().identity().unwrap().arguments[0].to_string())
        .collect();
    assert_eq!(after, ["\"##oaa#ox\"".into(), "\"x.o..#o#\"".into()].into());
}

#[test]
fn what_is_derived_is_what_the_books_say() {
    let derived = |left: &[&str], right: &[&str], directions| {
        GridGame::new(left, right, directions).unwrap().derived()
    };
    let dominoes = derived(&[".|. -> #|#"], &[".. -> ##"], Directions::Drawn);
    assert_eq!(
        (dominoes.symmetries.len(), dominoes.negations.len(), dominoes.ends, dominoes.is_all_small),
        (3, 4, true, false)
    );
    let clobber = derived(&["xo -> .x"], &["ox -> .o"], Directions::Orthogonal);
    assert_eq!(
        (
            clobber.symmetries.len(),
            clobber.negations.len(),
            clobber.is_all_small,
            &clobber.idle[..]
        ),
        (7, 8, true, &['.'][..])
    );
    let toads =
        derived(&["t. -> .t", "tf. -> .ft"], &[".f -> f.", ".tf -> ft."], Directions::Drawn);
    assert!(
        toads.ends
            && toads.negations.contains(&"reflecting left to right, with f and t exchanged".into()),
        "{toads}"
    );
    assert!(!derived(&["t. -> .t"], &[".t -> t."], Directions::Drawn).ends);
    assert!(derived(&[".. -> ##"], &[".|. -> #|#"], Directions::Orthogonal).is_impartial);
    // Left's three cells point east, and Right's south.
    let turned = derived(&["xo. -> ###"], &["x|o|. -> #|#|#", ".ox -> ###"], Directions::Drawn);
    assert!(turned.negations.is_empty());
    let turned = derived(
        &["xo. -> ###", ".ox -> ###"],
        &["x|o|. -> #|#|#", ".|o|x -> #|#|#"],
        Directions::Drawn,
    );
    assert!(turned.negations.contains(&"a quarter turn clockwise".into()));
}

#[test]
fn a_malformed_rule_is_pointed_into() {
    for (rule, character, cause) in [
        (".. -> #", 7, "differ in shape"),
        ("#. -> .#", 7, "change a `#`"),
        (".? -> ##", 2, "`?`"),
        ("..|. -> ##|#", 4, "rows differ"),
        (".. ##", 6, "arrow is missing"),
        (". -> # -> x", 8, "one arrow"),
        (" -> #", 1, "each side"),
        (".1 -> ##", 2, "`1` means nothing"),
        ("x(.o -> .(.x", 2, "never closed"),
        ("x(.)o -> .(.)x", 4, "(...)*"),
        ("x(.)*o -> .(..)*x", 13, "length 2"),
        ("x(.)*o -> ..x", 11, "each repeat"),
        ("(.)*|. -> (#)*|#", 5, "one row"),
        ("x((.)*)* -> x", 3, "inside another"),
        ("(.)*(.)*(.)* -> #", 9, "limit is 2"),
        ("x(#)*. -> .x(#)*", 12, "change a `#`"),
        ("x. -> x.", 4, "changes nothing"),
    ] {
        let message = GridGame::impartial(&[rule], Directions::Drawn).unwrap_err().to_string();
        assert!(
            message.contains(&format!("at character {character}:")) && message.contains(cause),
            "{rule}: {message}"
        );
    }
    let typeset = GridGame::impartial(&[" …\n… → ### | ### "], Directions::Drawn);
    assert_eq!(typeset, GridGame::impartial(&["...|... -> ###|###"], Directions::Drawn));
}

/// What each move of each player needs and removes.
struct PlainRemoval([Vec<[Vec<usize>; 2]>; 2]);

impl Ruleset for PlainRemoval {
    type Position = BTreeSet<usize>;
    type Move = &'static str;

    fn moves(
        &self,
        at: &BTreeSet<usize>,
        by: Player,
        mut visit: impl FnMut(&'static str, BTreeSet<usize>),
    ) {
        for [needs, removes] in &self.0[by.index()] {
            if needs.iter().all(|cell| at.contains(cell))
                && removes.iter().any(|cell| at.contains(cell))
            {
                visit("", at.iter().copied().filter(|cell| !removes.contains(cell)).collect());
            }
        }
    }
}

/// Half of the games have a second copy of their moves on other cells, perhaps for the other player or with one move
/// altered, so that isomorphic parts and those that are nearly so both occur.
fn random_moves(rng: &mut Rng, count: usize) -> [Vec<[Vec<usize>; 2]>; 2] {
    let mut used: Vec<usize> = (0..count).collect();
    rng.shuffle(&mut used);
    let (is_doubled, swaps) = (rng.bool(), rng.bool());
    let size = if is_doubled { rng.usize(2..=6) } else { rng.usize(3..=12) };
    let mut moves: [Vec<[Vec<usize>; 2]>; 2] = [0, 1].map(|_| {
        let made = |_| {
            let (near, same) = (rng.usize(..size), rng.bool());
            let mut some = |least: usize| {
                (0..rng.usize(least..3)).map(|_| (near + rng.usize(..3)) % size).collect::<Vec<_>>()
            };
            let removes = some(1);
            [if same { removes.clone() } else { some(0) }, removes]
        };
        (0..size.min(7)).map(made).collect()
    });
    if rng.u8(..4) == 0 {
        moves[1] = moves[0].clone();
    }
    for (player, own) in moves.clone().into_iter().enumerate().filter(|_| is_doubled) {
        let copies = own
            .into_iter()
            .map(|made| made.map(|cells| cells.iter().map(|cell| cell + size).collect()));
        moves[player ^ usize::from(swaps)].extend(copies);
    }
    if rng.u8(..5) == 0 {
        moves[0][0][1].push(rng.usize(..size));
    }
    moves.iter_mut().flatten().flatten().flatten().for_each(|cell| *cell = used[*cell]);
    moves
}

#[test]
fn random_removal_games_have_the_forms_of_unsplit_play() {
    let (mut rng, mut seen, mut merged) = (Rng::with_seed(4), Seen::default(), 0);
    for round in 0..2500 {
        let count = if round % 20 == 0 { [100, 200, 300][round / 20 % 3] } else { 12 };
        let moves = random_moves(&mut rng, count);
        let cells = match round % 4 {
            0 => Cells::Numbers((0..count).rev().collect()),
            1 => Cells::Graph(Graph::cycle(count).unwrap()),
            2 => Cells::Squares(
                (0..count).map(|place| Cell { row: place / 5, column: place % 5 }).collect(),
            ),
            _ => Cells::Named((0..count).map(|place| format!("\"c{place}\"")).collect()),
        };
        let [left, right] = moves
            .clone()
            .map(|own| own.into_iter().map(|[needs, removes]| Take::new(needs, removes)).collect());
        let gone = [rng.usize(..count)];
        let at = removal::position(&RemovalGame::new(cells, left, right).unwrap(), &gone).unwrap();
        let left = (0..count).filter(|cell| {
            !gone.contains(cell)
                && moves.iter().flatten().flatten().flatten().any(|used| used == cell)
        });
        seen.compare(&at, &Evaluator::boxed(PlainRemoval(moves.clone())).form(left.collect()));
        assert!(at.picture().is_some());
        assert_eq!(Form::from_identity(&at.identity().unwrap()).unwrap(), at.clone().into());
        let mut shapes = Vec::new();
        at.parts(Keep::Form, &mut |part| shapes.push(part.normalized().0));
        merged +=
            usize::from((1..shapes.len()).any(|place| shapes[..place].contains(&shapes[place])));
    }
    assert!(
        seen.solved > 2000 && seen.split > 1000 && seen.negated > 200 && merged > 300,
        "{seen:?} {merged}"
    );
}

fn node_kayles(graph: &Graph) -> RemovalGame {
    let take = |&u: &usize| Take::new([u], graph.neighbours(u).unwrap().into_iter().chain([u]));
    RemovalGame::impartial(Cells::Graph(graph.clone()), graph.vertices().iter().map(take).collect())
        .unwrap()
}

#[test]
fn isomorphic_parts_of_a_graph_are_one_position() {
    // Three bent paths of five vertices in a grid, and a star of five.
    let game = node_kayles(&Graph::grid(5, 5).unwrap());
    let normal = |kept: [usize; 5]| {
        let gone: Vec<usize> = (0..25).filter(|cell| !kept.contains(cell)).collect();
        removal::position(&game, &gone).unwrap().normalized().0
    };
    let straight = normal([0, 1, 2, 3, 4]);
    assert!(straight == normal([6, 7, 12, 13, 18]) && straight == normal([24, 19, 14, 13, 12]));
    assert!(straight != normal([7, 11, 12, 13, 17]));
}

/// The limits are looked at every so many steps, so a step must be short.
#[test]
fn splitting_a_vast_removal_game_counts_as_many_steps() {
    let position = removal::position(&node_kayles(&Graph::path(1000).unwrap()), &[]).unwrap();
    // The first split also compiles the rules, which has steps of its own.
    let steps = [(); 2].map(|()| {
        let before = uptimal_values::limits::steps();
        position.parts(Keep::Form, &mut drop);
        uptimal_values::limits::steps() - before
    });
    assert!(steps[1] >= 1000, "{steps:?}");
}

#[test]
fn removal_games_have_the_values_of_built_in_ones_on_graphs_past_plain_play() {
    let grid = Graph::grid(4, 6).unwrap();
    let dominoes = grid.edges().iter().map(|&(a, b)| Take::cells([a, b])).collect();
    let cram = RemovalGame::impartial(Cells::Graph(grid), dominoes).unwrap();
    assert_eq!(removal_game(&cram).value(), rulesets::cram((4, 6)).unwrap().value());
    // Snort has a cell for each vertex and player.
    let grid = Graph::grid(3, 4).unwrap();
    let [left, right] = [0, 1].map(|own| {
        let barred = |u: usize| {
            grid.neighbours(u).unwrap().into_iter().chain([u]).map(move |w| 2 * w + 1 - own)
        };
        (0..12).map(|u| Take::new([2 * u + own], barred(u).chain([2 * u + own]))).collect()
    });
    let snort = RemovalGame::new(Cells::Numbers((0..24).collect()), left, right).unwrap();
    let built_in = rulesets::snort(&grid, &[], &[]).unwrap();
    assert_eq!(removal_game(&snort).outcome(), built_in.outcome());
    assert_eq!(removal_game(&snort).value(), built_in.value());
    // Node Kayles on a path is Dawson's Chess.
    let dawson = rulesets::HeapGame::octal("0.137").unwrap();
    assert_eq!(
        removal_game(&node_kayles(&Graph::path(90).unwrap())).value(),
        dawson.position([90]).value()
    );
}
