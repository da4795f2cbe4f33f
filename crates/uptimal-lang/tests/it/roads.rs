//! One answer by every road: threads, the sizes of caches and interruptions change nothing.

use crate::{run, transcript};
use std::time::Duration;
use uptimal::Limits;
use uptimal_lang::{Output, Session, library};
use uptimal_values::limits::release_all;

/// Seeded questions for every engine: the fold, both searches, the heap solver, misère play and loopy games.
fn questions(seed: u64) -> Vec<String> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut board = |rows: usize, columns: usize, symbols: &str| {
        let mut row = || {
            (0..columns)
                .map(|_| rng.choice(symbols.as_bytes()).map(|&byte| char::from(byte)).unwrap())
                .collect::<String>()
        };
        format!("\"{}\"", (0..rows).map(|_| row()).collect::<Vec<_>>().join("|"))
    };
    let code = board(1, 3, "1367").replacen('"', "\"0.", 1);
    vec![
        format!(
            "named(domineering({}) + clobber({}))",
            board(5, 5, ".......#"),
            board(3, 4, "xoxo.")
        ),
        format!("temperature(amazons({}))", board(2, 5, "......xo#")),
        format!("outcome(domineering({}))", board(6, 6, "..........#")),
        format!("winning_moves(clobber({}) + ^, right)", board(4, 4, "xoxoxo.")),
        format!("nim_value(cram({}))", board(5, 6, ".......#")),
        format!("sum(nim_values(octal({code}), 30000))"),
        format!("[genus(octal({code})(n)) for n in 1..22]"),
        format!("quotient(octal({code}), 11).order"),
        format!("misere_outcome(domineering({}))", board(4, 4, ".....#")),
        format!("outcome(backsliding_toads_and_frogs({}))", board(1, 8, "tf..")),
        format!("census(random_games(25, 3, seed = {seed}), temperature)"),
    ]
}

/// On a new thread and with the shared tables emptied, so that earlier work is not simply recalled.
fn afresh(work: impl FnOnce() -> String + Send) -> String {
    release_all();
    std::thread::scope(|scope| scope.spawn(work).join().unwrap())
}

fn answer(limits: Limits, question: &str) -> String {
    transcript(&mut Session::new(library(), limits, Output::default()), question)
}

#[test]
fn threads_caches_and_stops_change_no_answer() {
    let (mut rng, mut stops) = (fastrand::Rng::with_seed(0), 0);
    for question in (1..=4).flat_map(questions) {
        // The stops come first, while there is still something to leave half done.
        let after_stops = afresh(|| {
            for attempt in 0..8 {
                let moment = Duration::from_micros(rng.u64(1..100 << attempt));
                stops += usize::from(
                    answer(Limits::default().timeout(moment), &question).contains("time limit"),
                );
            }
            answer(Limits::default().threads(2), &question)
        });
        assert!(!after_stops.contains("error"), "{question}: {after_stops}");
        for limits in [Limits::default().threads(1).frugal(), Limits::default().threads(4)] {
            assert_eq!(afresh(|| answer(limits, &question)), after_stops, "{question}");
        }
    }
    assert!(stops > 40);
}

#[test]
fn the_fold_agrees_with_the_heap_engine_and_genus_with_quotients() {
    let script = "
        codes = sample(octal_codes(3), 40, seed = 7)
        check(codes, R -> nim_values(R, 16) == [nim_value(played_out(R(n))) for n in 0..16]).holds
        by_quotient(R) = [R(p) for q in [quotient(R, 8)] for p in multisets(1..8, 3)]
        check(codes, R -> all([(misere_outcome(g) == P) == (genus(played_out(g)).tail[0] == 0) for g in \
            by_quotient(R)])).holds";
    assert_eq!(run(script), "true\ntrue");
}
