//! Each ruleset's splits, symmetries and shortcuts, against its plain moves.

use std::collections::HashMap;
use uptimal::rulesets::*;
use uptimal::{Form, Game, Limits, Player};

/// The value by trying every move on the board as it is.
pub fn plain_value(form: &Form, seen: &mut HashMap<Form, Game>) -> Game {
    if let Some(&value) = seen.get(form) {
        return value;
    }
    let [left, right] = Player::BOTH
        .map(|p| form.options(p).iter().map(|x| plain_value(x, seen)).collect::<Vec<_>>());
    let value = Game::new(left, right);
    seen.insert(form.clone(), value);
    value
}

/// A drawing whose cells are drawn from `symbols`.
pub fn drawing(rng: &mut fastrand::Rng, (rows, columns): (usize, usize), symbols: &str) -> String {
    let symbols: Vec<char> = symbols.chars().collect();
    let mut row = |_| (0..columns).map(|_| symbols[rng.usize(..symbols.len())]).collect::<String>();
    (0..rows).map(&mut row).collect::<Vec<_>>().join("|")
}

/// `drawing` in the middle of a blocked board that is too large for a machine word.
pub fn on_wide_board(drawing: &str) -> String {
    let rows: Vec<String> = drawing.split('|').map(|row| format!("{:#^23}", row)).collect();
    format!("{0}|{1}|{0}", "#".repeat(23), rows.join("|"))
}

type Sizes = &'static [(usize, usize)];
type OnGrid = fn(&str) -> uptimal::Result<Form>;

/// Each ruleset on a grid, with its symbols as often as they should come up, and sizes to try.
pub const GRIDS: [(OnGrid, &str, Sizes); 16] = [
    (|b| domineering(b), "....#", &[(4, 4), (3, 5), (5, 3), (2, 9), (9, 2), (1, 12)]),
    (|b| cram(b), ".....#", &[(4, 4), (3, 5), (5, 3), (2, 9), (1, 12)]),
    (|b| clobber(b), "xxoo.", &[(3, 3), (2, 5), (5, 2), (1, 12), (11, 1)]),
    (|b| cannibal_clobber(b), "xxoo.", &[(3, 3), (2, 4), (1, 10)]),
    (|b| amazons(b), "xo...##", &[(3, 3), (2, 4), (4, 2), (1, 9)]),
    (|b| konane(b), "xxoo...#", &[(4, 4), (3, 5), (5, 3), (1, 12)]),
    (|b| nogo(b), "xo.....#", &[(3, 3), (2, 5), (5, 2), (1, 11), (10, 1)]),
    (|b| fission(b), "xx.....#", &[(4, 4), (3, 5), (5, 3), (5, 5)]),
    (|b| king_dirt(b, [0, 0], false), "xo...#", &[(3, 3), (2, 5), (5, 2)]),
    (|b| king_dirt(b, [1, 2], true), "xo...###", &[(3, 3), (4, 2)]),
    (|b| toads_and_frogs(b), "ttff..", &[(1, 8), (1, 13), (2, 5)]),
    (|b| elephants(b), "tf..", &[(1, 12), (2, 5)]),
    (|b| generalised_toads(b, 2..=3, 2, false), "ttff...", &[(1, 14)]),
    (|b| generalised_toads(b, 1..=2, 2, true), "tf.", &[(1, 10)]),
    (|b| toppling_dominoes(b), "llrre.", &[(1, 12), (2, 4), (4, 2)]),
    (|b| ski_jumps(b), "LRlr........", &[(3, 3), (4, 2), (2, 4)]),
];

/// Random legal positions of every ruleset, `rounds` of each kind.
pub fn positions(seed: u64, rounds: usize) -> Vec<Form> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut forms = Vec::new();
    for _ in 0..rounds {
        for (position, symbols, sizes) in GRIDS {
            forms.extend(
                sizes.iter().filter_map(|&size| position(&drawing(&mut rng, size, symbols)).ok()),
            );
        }
        let herds: Vec<Vec<i64>> = (0..3)
            .map(|_| (0..3).map(|_| [0, 0, 0, 0, 0, 1, 2, -2, 3, -4][rng.usize(..10)]).collect())
            .collect();
        forms.push(sheep(&herds).unwrap());
        let mut edges = |count, vertices| {
            (0..count).map(|_| (rng.usize(..vertices), rng.usize(..vertices))).collect::<Vec<_>>()
        };
        let sparse = Graph::new(0..9, edges(10, 9).into_iter().filter(|(a, b)| a != b)).unwrap();
        // Each edge starts at a vertex that an earlier one has reached.
        let drawn: Vec<String> = edges(9, 99)
            .into_iter()
            .enumerate()
            .scan(0, |top, (_, (a, b))| {
                let from = a % (*top + 1);
                *top += usize::from(b % 3 > 0);
                Some(format!("{from}-{}", if b % 3 > 0 { *top } else { b % (*top + 1) }))
            })
            .collect();
        for colours in [3, 2, 1] {
            let mut of_colour = [vec![], vec![], vec![]];
            drawn.iter().for_each(|edge| {
                of_colour[if colours == 1 { 2 } else { rng.usize(..colours) }].push(edge.as_str())
            });
            let [blue, red, green] = of_colour.map(|edges| edges.join(", "));
            forms.push(hackenbush(&blue, &red, &green).unwrap());
        }
        let symmetric = [
            Graph::cycle(9),
            Graph::grid(3, 3),
            Graph::complete(5),
            "0-1, 0-2, 0-3, 3-4, 3-5, 6".parse(),
        ];
        for graph in [sparse, symmetric[rng.usize(..4)].clone().unwrap()] {
            let (left, right) =
                (&[rng.usize(..2)][..rng.usize(..2)], &[rng.usize(2..5)][..rng.usize(..2)]);
            forms.extend([
                snort(&graph, left, right).unwrap(),
                col(&graph, left, right).unwrap(),
                arc_kayles(&graph),
            ]);
        }
    }
    forms
}

#[test]
fn the_split_and_normalised_value_is_the_plain_one() {
    for form in positions(1, 20) {
        assert_eq!(form.value(), plain_value(&form, &mut HashMap::new()), "{form}");
    }
}

#[test]
fn splits_and_symmetries_keep_the_form() {
    fn in_braces(form: &Form, seen: &mut HashMap<Form, Form>) -> Form {
        if !seen.contains_key(form) {
            let [left, right] = Player::BOTH
                .map(|p| form.options(p).iter().map(|x| in_braces(x, seen)).collect::<Vec<_>>());
            seen.insert(form.clone(), Form::new(left, right));
        }
        seen[form].clone()
    }
    for form in positions(2, 2) {
        assert!(form.same_form(&in_braces(&form, &mut HashMap::new())), "{form}");
        let merged = form.impartial();
        assert!(merged.is_impartial());
        assert_eq!(merged.value(), plain_value(&merged, &mut HashMap::new()), "{merged}");
    }
}

#[test]
fn a_board_too_large_for_a_word_gives_the_same_answers() {
    let mut rng = fastrand::Rng::with_seed(3);
    for (position, symbols, sizes) in GRIDS.into_iter().filter(|grid| grid.0("#").is_ok()) {
        for &size in sizes {
            let board = drawing(&mut rng, size, symbols);
            let (Ok(small), Ok(wide)) = (position(&board), position(&on_wide_board(&board))) else {
                continue;
            };
            assert_eq!(wide.outcome(), small.outcome(), "{small}");
            assert_eq!(plain_value(&wide, &mut HashMap::new()), small.value(), "{small}");
            assert_eq!(wide.value(), small.value(), "{small}");
        }
    }
    let strip = format!("t{}f", ".".repeat(70));
    for form in [
        toads_and_frogs(&strip).unwrap(),
        toppling_dominoes(&"lre".repeat(25)).unwrap(),
        ski_jumps(&format!("L{}r", ".".repeat(64))).unwrap(),
    ] {
        assert_eq!(form.value(), plain_value(&form, &mut HashMap::new()), "{form}");
    }
    assert_eq!(
        arc_kayles(&Graph::path(70).unwrap()).value(),
        HeapGame::dawsons_kayles().position([70]).value()
    );
}

#[test]
fn moves_are_labelled_on_the_board_as_given() {
    let labels = |form: uptimal::Result<Form>| {
        form.unwrap()
            .moves(Player::Left)
            .iter()
            .map(|m| m.to_string())
            .collect::<Vec<_>>()
            .join(", ")
    };
    assert_eq!(labels(konane("###|xo.|###")), "a2-c2");
    assert_eq!(labels(amazons("#x.")), "b1-c1-b1");
    assert_eq!(labels(ski_jumps("L.|r.|..")), "a1-b1, a1 off, a1-a3");
    assert_eq!(labels(snort(&"4-7".parse().unwrap(), &[], &[4])), "7");
    assert_eq!(labels(hackenbush("0-5", "5-6", "6-6")), "blue 0-5, green 6-6");
}

#[test]
fn a_part_too_large_for_a_word_has_its_plain_value() {
    let arms = [
        "#########.",
        "#########.",
        "#########.",
        "#########.",
        "#########.",
        "########..",
        ".........",
    ];
    let board = format!("{}#", arms.join("|"));
    let form = domineering(&board).unwrap();
    assert_eq!(form.value(), plain_value(&form, &mut HashMap::new()));
    assert_eq!(domineering((1, 1001)).unwrap().value(), Game::from(-500));
}

#[test]
fn domineering_has_its_published_values_on_any_number_of_threads() {
    // Winning Ways, chapter 5. Each size has its own tables, so each count of threads starts afresh.
    for (threads, size, value) in
        [(1, (5, 5), "0"), (2, (4, 5), "1"), (5, (5, 4), "-1"), (2, (3, 4), "-3/2")]
    {
        let found = Limits::default().threads(threads).run(|| domineering(size).unwrap().value());
        assert_eq!(found, Ok(crate::game(value)));
    }
}

#[test]
fn bad_boards_name_the_fault() {
    let message = |board: &str| domineering(board).unwrap_err().to_string();
    assert!(message("..|.").contains("row 2"));
    assert!(message("..|.z").contains("`z` in row 2, at b2"));
    assert!(domineering((100_000, 100_000)).unwrap_err().to_string().contains("limit"));
    assert!(nogo("..|xo|ox").unwrap_err().to_string().contains("a3 has no liberty"));
    assert!(hackenbush("0-1", "2-3", "").unwrap_err().to_string().contains("2-3"));
    assert!(col(&Graph::path(3).unwrap(), &[7], &[]).unwrap_err().to_string().contains("vertex 7"));
    assert!("0-1 1-2".parse::<Graph>().unwrap_err().to_string().contains("0-1 1-2"));
    assert_eq!(domineering("\n  ..\r\n  .#\n").unwrap(), domineering("..|.#").unwrap());
}
