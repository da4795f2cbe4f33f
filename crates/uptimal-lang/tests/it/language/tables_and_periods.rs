//! Tables with headings, and the periods of any sequence.

use crate::{check, run, transcript};
use uptimal::Limits;
use uptimal_lang::{Format, Output, Session, library};

#[test]
fn a_list_of_lists_gets_headings() {
    assert_eq!(run("table([[5], [6, *]])"), "   0  1\n0  5\n1  6  *");
    assert_eq!(run("table([[5, 6]], columns = [\"a\", \"b\"])"), "a  b\n5  6");
    assert_eq!(run("table([record(a = 5)], row_headings = [^])"), "   a\n^  5");
    let written = |format| {
        let mut session =
            Session::new(library(), Limits::default(), Output { format, ..Output::default() });
        transcript(&mut session, "table([[1/2, *]], 3..4, [\"x\"], corner = \"n\")")
    };
    assert_eq!(written(Format::Csv), "n,3,4\nx,\"=\"\"1/2\"\"\",*");
    assert!(
        written(Format::Latex)
            .starts_with("\\begin{tabular}{lll}\nn & $3$ & $4$ \\\\\n\\hline\nx & $")
    );
    check(
        "
        table([[1]], row_headings = 1..2)  =>  error: there are 1 rows, but 2 row headings
        table([[1], 2])  =>  error: expected a list, but got the number 2",
    );
}

#[test]
fn a_period_that_is_only_seen_says_so() {
    check(
        "
        period([9, 1, 2, 1, 2, 1, 2])  =>  Period 2 from index 1 on, checked up to index 6.
        period([9, 1, 2, 1, 2, 1, 2, 7], 7, start = 1)  =>  Period 2 from 2 on, checked up to 7.
        period(n -> cutcake(2, n), 30, start = 1)  =>  Period 2 with saltus 1 from 1 on, checked up to 30.
        period(kayles, 300, start = 5).observed  =>  record(period = 12, preperiod = 71, saltus = 0)
        period([1], 2, start = 3)  =>  error: `start` must be at most the `limit`, and at most 4611686018427387904
        period([1, 2, 1, 2, 1])  =>  No period is seen, checked up to index 4.
        period([n % 5 == 4 for n in 0..14])  =>  Period 5 from index 0 on, checked up to index 14.
        period([n * n for n in 0..99])  =>  No period is seen, checked up to index 99.
        period(n -> n / 3 + n % 2)  =>  Period 2 with saltus 2/3 from 0 on, checked up to 100.
        period(n -> (n // 3) * ^ + nim(n % 3), 30).observed  =>  record(period = 3, preperiod = 0, saltus = ^)
        period([nim(n) for n in 0..9])  =>  \
            Period 1 with saltus 1 in the nim values from index 0 on, checked up to index 9.
        period(nim_values(kayles, 999), 300)  =>  Period 12 from index 71 on, checked up to index 300.
        period(n -> outcome(partizan_subtraction([1, 3], [2, 3])(n))).proved  =>  false
        period([on, 0, on, 0, on, 0]).through  =>  5
        period([])  =>  error: an empty list has no period
        period(n -> nim(n % 2), 20)  =>  Checked to heap 20, not proved: period 2 from heap 0.",
    );
}

#[test]
fn games_that_are_too_large_to_subtract_still_get_an_answer() {
    check(
        "
        r = partizan_subtraction([1, 3], [2, 3]); period(r)  =>  \
            No period is seen, checked up to 100. These games are too large to subtract, so a saltus that is no number \
            may be missed.
        r = partizan_subtraction([1, 3], [2, 3]); period(n -> value(r(99 + n % 2)) + n / 2, 9)  =>  \
            Period 2 with saltus 1 from 0 on, checked up to 9.",
    );
}

#[test]
fn the_period_that_is_found_holds_and_starts_as_early_as_it_can() {
    let mut rng = fastrand::Rng::with_seed(3);
    for _ in 0..300 {
        let (start, length) = (rng.usize(..6), rng.usize(1..6));
        let mut items: Vec<u8> = (0..start + length).map(|_| rng.u8(1..3)).collect();
        (0..30).for_each(|_| items.push(items[items.len() - length]));
        let holds =
            |p: usize, from: usize| (from..items.len() - p).all(|n| items[n] == items[n + p]);
        let period = (1..).find(|&p| holds(p, start)).unwrap();
        let from = (0..).find(|&from| holds(period, from)).unwrap();
        let expected = format!("record(period = {period}, preperiod = {from}, saltus = 0)");
        assert_eq!(run(&format!("period({items:?}).observed")), expected);
    }
}
