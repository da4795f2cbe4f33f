//! Work is counted and not timed: a pause loses nothing, and one thread always does the same.

use crate::boards::{plain_value, positions};
use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Mutex;
use std::time::Duration;
use uptimal::limits::{self, Halt, Turn};
use uptimal::rulesets::{HeapGame, clobber, cram, domineering, hackenbush};
use uptimal::{Evaluator, Form, Limits, Player, Ruleset};

#[test]
fn a_value_that_is_paused_again_and_again_is_still_right() {
    let mut forms = positions(9, 1);
    forms.extend([
        hackenbush("0-1, 2-3, 3-4", "1-2, 2-4, 4-5", "5-6").unwrap(),
        HeapGame::partizan_subtraction(&[1, 4], &[2, 3]).unwrap().position([60]),
        clobber("xoxo|oxox").unwrap().ordinal_sum(domineering((3, 3)).unwrap()).with_pass(true),
    ]);
    let mut pauses = 0;
    for form in forms {
        let mut lengths = std::iter::successors(Some(1), |length| Some(length + length / 4 + 1));
        let value = lengths.find_map(|length| match form.value_within(Turn::of(length)) {
            Err(Halt::Paused) => {
                pauses += 1;
                None
            }
            result => Some(result.unwrap()),
        });
        assert_eq!(value, Some(plain_value(&form, &mut HashMap::new())), "{form}");
    }
    assert!(pauses > 200, "{pauses}");
}

#[test]
fn a_turn_ends_soon_after_its_steps_whatever_the_work() {
    let hot = |n: i32| format!("{{{}|{{{n}|-{}}}}}", 3 * n + 1, n * n).parse::<Form>().unwrap();
    let sum: Form = (1..60).map(hot).sum();
    let heap = HeapGame::octal("0.6").unwrap().position([1 << 30]);
    for form in [domineering((8, 8)).unwrap(), cram((9, 9)).unwrap(), sum, heap] {
        let before = limits::steps();
        assert_eq!(form.value_within(Turn::of(5000)), Err(Halt::Paused));
        assert!(limits::steps() - before < 7000, "{form}");
    }
}

#[test]
fn a_cycle_is_a_result() {
    let Err(Halt::Cycle(cycle)) =
        (Form::over() + domineering((2, 2)).unwrap()).value_within(Turn::ENDLESS)
    else {
        panic!("over has a cycle")
    };
    assert_eq!(*cycle, ["over".to_string()]);
}

static VISITED: Mutex<Vec<u32>> = Mutex::new(Vec::new());

/// Domineering on 5 by 6, with no help for any engine. It notes each position that it is asked about, and may dawdle.
struct Watched {
    dawdles: bool,
}

impl Ruleset for Watched {
    type Position = u32;
    type Move = u32;

    fn moves(&self, &taken: &u32, by: Player, mut visit: impl FnMut(u32, u32)) {
        let mut visited = VISITED.lock().unwrap();
        visited.push(taken);
        if self.dawdles && visited.len().is_multiple_of(2000) {
            std::thread::sleep(Duration::from_millis(3));
        }
        drop(visited);
        let cells =
            (0..30).filter(|cell| if by == Player::Left { *cell < 24 } else { cell % 6 < 5 });
        let dominoes = cells.map(|cell| [0b1000001, 0b11][by.index()] << cell);
        dominoes
            .filter(|domino| taken & domino == 0)
            .for_each(|domino| visit(domino, taken | domino));
    }
}

/// Each run has a process of its own, since what earlier work has left in the tables saves steps.
#[test]
fn one_thread_visits_the_same_positions_whatever_the_clock_says() {
    const NAME: &str = "turns::one_thread_visits_the_same_positions_whatever_the_clock_says";
    if let Ok(dawdles) = std::env::var("DAWDLES") {
        let sum = Evaluator::new(Watched { dawdles: dawdles == "yes" }).form(0b111111)
            + clobber("xoxoxo").unwrap();
        let outcome = Limits::default().threads(1).run(|| sum.outcome());
        let (visited, mut hasher) = (VISITED.lock().unwrap(), DefaultHasher::new());
        visited.hash(&mut hasher);
        assert!(limits::steps() > 200_000, "the engines must take several turns");
        return println!(
            "seen {outcome:?} {} {} {}",
            visited.len(),
            hasher.finish(),
            limits::steps()
        );
    }
    let run = |dawdles: &str| {
        let mut command = std::process::Command::new(std::env::current_exe().unwrap());
        let output = command
            .args(["--exact", NAME, "--nocapture"])
            .env("DAWDLES", dawdles)
            .output()
            .unwrap();
        let text = String::from_utf8_lossy(&output.stdout);
        let seen = text.split_once("seen ").and_then(|(_, rest)| rest.lines().next());
        seen.unwrap_or_else(|| panic!("{output:?}")).to_string()
    };
    assert_eq!(run("yes"), run("no"));
}
