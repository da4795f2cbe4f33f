//! Dots and Boxes and Nimstring, against plain minimax over every set of lines.

use fastrand::Rng;
use std::collections::HashMap;
use uptimal::Player;
use uptimal::grid::Cell;
use uptimal::scoring::{Scoring, chains, dots_and_boxes};
use uptimal_scoring::dots::{Coins, Nimstring};
use uptimal_scoring::games::parts_of;

/// The free lines by name, and for each box the set of those round it.
struct Plain {
    names: Vec<String>,
    boxes: Vec<usize>,
}

impl Plain {
    /// A board on which only so many lines are `free`, with that position.
    fn random(rng: &mut Rng, rows: usize, columns: usize, free: usize) -> (Plain, Scoring) {
        let line = |row, column, down: usize| {
            format!(
                "{}-{}",
                Cell { row, column },
                Cell { row: row + down, column: column + 1 - down }
            )
        };
        let cells = (0..rows * columns).map(|place| (place / columns, place % columns));
        let sides: Vec<_> = cells
            .map(|(r, c)| [line(r, c, 0), line(r + 1, c, 0), line(r, c, 1), line(r, c + 1, 1)])
            .collect();
        let mut names = sides.concat();
        names.sort();
        names.dedup();
        rng.shuffle(&mut names);
        // Lines that give no box away come first, as in a real game, so that chains and loops are common.
        let (mut drawn, is_careful) = (Vec::new(), rng.u8(..4) > 0);
        while names.len() > free {
            let count = |own: &[String; 4]| own.iter().filter(|side| drawn.contains(*side)).count();
            let fullest =
                |name: &String| sides.iter().filter(|own| own.contains(name)).map(count).max();
            let urge = |name| [0, 0, 2, 1][fullest(name).unwrap()] * usize::from(is_careful);
            let next = (0..names.len()).min_by_key(|&place| urge(&names[place])).unwrap();
            drawn.push(names.remove(next));
        }
        let set = |own: &[String; 4]| {
            (0..names.len()).filter(|&k| own.contains(&names[k])).map(|k| 1 << k).sum()
        };
        let boxes = sides.iter().map(set).collect();
        (Plain { names, boxes }, dots_and_boxes(rows, columns, &drawn.join(" ")).unwrap())
    }

    fn of_chains(chains: &[usize], loops: &[usize]) -> Plain {
        let (mut boxes, mut first) = (Vec::new(), 0);
        for (place, &length) in chains.iter().chain(loops).enumerate() {
            let lines = length + usize::from(place < chains.len());
            boxes.extend((0..length).map(|k| 1 << (first + k) | 1 << (first + (k + 1) % lines)));
            first += lines;
        }
        Plain { names: (1..=first).map(|number| format!("cut {number}")).collect(), boxes }
    }

    fn completed(&self, free: usize, line: usize) -> i64 {
        self.boxes.iter().filter(|&own| own & free == 1 << line).count() as i64
    }

    fn lines(&self, free: usize) -> impl Iterator<Item = usize> {
        (0..self.names.len()).filter(move |line| free >> line & 1 == 1)
    }

    fn gain(&self, margins: &[i64], free: usize, line: usize) -> i64 {
        match (self.completed(free, line), margins[free ^ 1 << line]) {
            (0, rest) => -rest,
            (boxes, rest) => boxes + rest,
        }
    }

    /// The margin, and the names of the best moves.
    fn solved(&self) -> (i64, Vec<String>) {
        let (all, mut margins) = ((1 << self.names.len()) - 1, Vec::new());
        for free in 0..=all {
            margins.push(
                self.lines(free).map(|line| self.gain(&margins, free, line)).max().unwrap_or(0),
            );
        }
        let best = self.lines(all).filter(|&line| self.gain(&margins, all, line) == margins[all]);
        (margins[all], sorted(best.map(|line| self.names[line].clone())))
    }

    /// For each Nim heap beside it, whether the player to move wins Nimstring; and the moves that win beside none.
    fn nimstring(&self) -> (Vec<bool>, Vec<String>) {
        const HEAPS: usize = 8;
        let (all, mut wins) = ((1 << self.names.len()) - 1, Vec::<[bool; HEAPS]>::new());
        let by_line = |wins: &[[bool; HEAPS]], free: usize, line: usize, heap: usize| {
            wins[free ^ 1 << line][heap] == (self.completed(free, line) > 0)
        };
        for free in 0..=all {
            let mut own = [false; HEAPS];
            for heap in 0..HEAPS {
                own[heap] = own[..heap].contains(&false)
                    || self.lines(free).any(|it| by_line(&wins, free, it, heap));
            }
            wins.push(own);
        }
        let winning = self.lines(all).filter(|&line| by_line(&wins, all, line, 0));
        (wins[all].into(), sorted(winning.map(|line| self.names[line].clone())))
    }
}

fn sorted(names: impl Iterator<Item = String>) -> Vec<String> {
    let mut names: Vec<_> = names.collect();
    names.sort();
    names
}

fn solved(game: &Scoring) -> (i64, Vec<String>) {
    let (score, moves) = game.best_moves(Player::Left);
    (score, sorted(moves.iter().map(|made| made.action.to_string())))
}

fn positions(seed: u64, count: usize, free: usize) -> impl Iterator<Item = (Plain, Scoring)> {
    let mut rng = Rng::with_seed(seed);
    let sizes = [(1, 5), (2, 2), (2, 3), (2, 4), (3, 3), (3, 3), (3, 4), (4, 4)];
    (0..count).map(move |place| {
        let ((rows, columns), free) = (sizes[place % sizes.len()], free - place % 3);
        Plain::random(&mut rng, rows, columns, free)
    })
}

#[test]
fn margins_and_best_moves_are_those_of_minimax() {
    for (plain, game) in positions(1, 160, 12).chain(positions(2, 16, 15)) {
        assert_eq!(solved(&game), plain.solved(), "{game}");
        assert_eq!(game.score(Player::Right), -game.score(Player::Left));
    }
}

#[test]
fn the_search_of_any_scoring_game_agrees() {
    // A form in which nobody can move or score keeps the sum from the search of Dots and Boxes.
    let idle = "<^1|^0>".parse::<Scoring>().unwrap() + "<^-1|^0>".parse().unwrap();
    for (_, game) in positions(3, 24, 11) {
        let sum = game.clone() + chains(&[1], &[]).unwrap();
        assert_eq!(solved(&(sum.clone() + idle.clone())), solved(&sum), "{game}");
    }
}

#[test]
fn nimstring_is_that_of_minimax() {
    let (mut loony, mut values) = (0, Vec::new());
    for (plain, game) in positions(4, 96, 12) {
        let mut solver = Nimstring::new(&[parts_of(&game)[0].position::<Coins>().unwrap()]);
        let ((wins, winning), moves) = (plain.nimstring(), game.moves(Player::Left));
        let value = solver.value().map(usize::from);
        assert_eq!(value, wins.iter().position(|wins| !wins), "{game}");
        assert_eq!(
            sorted(solver.winning_moves().iter().map(|&place| moves[place].action.to_string())),
            winning
        );
        loony += usize::from(value.is_none());
        values.extend(value);
    }
    assert!(loony > 5 && values.contains(&2), "{loony} {values:?}");
}

#[test]
fn chains_and_loops_are_those_of_minimax() {
    let cases: [(&[usize], &[usize]); 6] = [
        (&[3, 3], &[4]),
        (&[1, 2, 3], &[4]),
        (&[2, 2, 4], &[]),
        (&[3], &[4, 6]),
        (&[1, 1], &[4, 4]),
        (&[3, 4, 5], &[]),
    ];
    for (lengths, loops) in cases {
        assert_eq!(
            solved(&chains(lengths, loops).unwrap()),
            Plain::of_chains(lengths, loops).solved()
        );
    }
}

/// What the player to move loses by, if she tries every opening. A loop is a negative length.
fn loss(parts: &[i64], known: &mut HashMap<Vec<i64>, i64>) -> i64 {
    if let Some(&loss) = known.get(parts) {
        return loss;
    }
    let opening = |place: usize| match (
        parts[place],
        loss(&[&parts[..place], &parts[place + 1..]].concat(), known),
    ) {
        (length @ 1..=2, rest) => length - rest,
        (length @ 3.., rest) => length - 2 + (rest - 2).abs(),
        (length, rest) => -length - 4 + (rest - 4).abs(),
    };
    let least = (0..parts.len()).map(opening).min().unwrap_or(0);
    *known.entry(parts.into()).or_insert(least)
}

#[test]
fn the_closed_form_is_the_best_of_all_openings() {
    let (mut rng, mut known) = (Rng::with_seed(5), HashMap::new());
    for round in 0..3000 {
        let kinds = [-8, -6, -4, -4, 3, 3, 4, 5, 7, 2, 1];
        let kinds: Vec<i64> =
            (0..rng.usize(1..5)).map(|_| kinds[rng.usize(..9 + 2 * (round % 2))]).collect();
        let mut parts: Vec<i64> =
            (0..rng.usize(..12)).map(|_| kinds[rng.usize(..kinds.len())]).collect();
        parts.sort();
        let [lengths, loops] = [1, -1].map(|sign| {
            Vec::from_iter(parts.iter().filter_map(|it| usize::try_from(sign * it).ok()))
        });
        assert_eq!(
            chains(&lengths, &loops).unwrap().score(Player::Right),
            loss(&parts, &mut known),
            "{parts:?}"
        );
    }
}

#[test]
fn the_margin_of_three_by_three_is_wilsons() {
    assert_eq!(dots_and_boxes(3, 3, "").unwrap().score(Player::Left), -3);
}
