//! Pools, censuses and checks, held against the same questions asked with plain comprehensions.

use crate::{check, run, transcript};
use uptimal::Limits;
use uptimal_lang::{Output, Session, library};

fn on_threads(threads: usize, source: &str) -> String {
    transcript(
        &mut Session::new(library(), Limits::default().threads(threads), Output::default()),
        source,
    )
}

#[test]
fn a_census_counts_what_grouping_by_hand_counts() {
    for (pool, quantity) in [
        ("born_by(2)", "temperature"),
        ("born_by(2)", "birthday"),
        ("heap_positions(kayles, 9)", "g -> genus(g).tail[0]"),
        ("positions(domineering, 2, 3, connected = true)", "left_stop"),
    ] {
        for (ordered, cell) in [("false", "sort([q(g), q(h)])"), ("true", "[q(g), q(h)]")] {
            let source = format!(
                "q = {quantity}; all_pairs = pairs({pool}, ordered = {ordered})
                cells = group_by(all_pairs, (g, h) -> {cell})
                c = census({pool}, q, ordered = {ordered})
                [c.pairs, c.cells, c.settled, c.adds] == [len(all_pairs), len(cells),
                    count([len(distinct([q(g + h) for (g, h) in cell])) == 1 for cell in cells]),
                    count([q(g + h) == q(g) + q(h) for (g, h) in all_pairs])]
                all([q(sum(cell.counterexample[0])) != q(sum(cell.counterexample[1])) for cell in c.table if \
                    not cell.settled])"
            );
            assert_eq!(run(&source), "true\ntrue", "{source}");
        }
    }
}

#[test]
fn the_smallest_case_does_not_depend_on_the_order_of_the_pool() {
    check(
        r#"
        check(reverse(born_by(3)), g -> misere_outcome(g - g) == N).counterexample  =>  *2
        form(check(reverse(heap_positions(dawsons_chess, 16)), is_tame).counterexample)  =>  dawsons_chess(9)
        len(cells(check(reverse(positions(domineering, 3, 3)), p -> temperature(p) < 1/2).counterexample))  =>  4
        check(reverse(pairs(1..30)), (a, b) -> a * b != 36).counterexample  =>  [6, 6]
        max([birthday(g) for g in sum(census(reverse(born_by(2)), outcome).counterexample)])  =>  2
        check(born_by(2), g -> g == g).counterexample  =>  none
        check([nim(1000000000000), welter(1000000000000), on, 2], g -> false).smallest[0]  =>  2
        census([], mean).pairs  =>  0
        census([^, ^*], up_bracket).adds  =>  2"#,
    );
}

#[test]
fn no_result_depends_on_the_number_of_threads() {
    let source = "census(positions(domineering, 3, 3, up_to_symmetry = true), outcome)
        check(pairs(born_by(2)), (g, h) -> birthday(g + h) == birthday(g) + birthday(h)).smallest
        [n for n in 1..200000 if n % 9973 == 0]
        distinct([n * n % 101 for n in 1..100000])
        first([n for n in 1..1000000000 if n > 70000 and 1 / (70500 - n) > 0])
        sum([1 / (60000 - n) > 0 or 1 / (90000 - n) > 0 for n in 1..100000][0..0])
        check(1..100000, n -> 1 / (n % 40000) > 0)
        random_games(5, 5, seed = 3)";
    let alone = on_threads(1, source);
    assert!(alone.contains("\n70001\n") && alone.contains("(in the case 40000)"), "{alone}");
    for threads in [2, 7] {
        assert_eq!(on_threads(threads, source), alone);
    }
}

#[test]
fn stopped_cases_are_counted_apart() {
    check(
        r#"
        c = check([1, 9], n -> temperature(domineering(n, n)) < 99, timeout = 1/2); \
            [c.cases, c.failures, c.stopped, c.holds]  =>  [2, 0, 1, false]
        c = check([*, *1000000000000, 0], g -> left_options(g) != []); [c.failures, c.stopped]  =>  [1, 1]
        c = census([*, *1000000000000, *2], g -> len(left_options(g))); [c.pairs, c.cells, c.stopped]  =>  [6, 3, 3]"#,
    );
    let mut hurried = Session::new(
        library(),
        Limits::default().timeout(std::time::Duration::from_millis(100)),
        Output::default(),
    );
    let stopped = transcript(&mut hurried, "check(1..1000000000000, n -> true)");
    assert!(
        stopped.contains("time limit") && stopped.ends_with("of 1000000000000 cases were done"),
        "{stopped}"
    );
}

#[test]
fn pools_hold_what_their_definitions_say() {
    check(
        r#"
        [len(positions(R, 2, 2)) for R in [domineering, clobber, amazons, nogo, fission, ski_jumps]]  =>  \
            [16, 81, 256, 57, 16, 625]
        [len(positions(R, 3, 3, up_to_symmetry = true)) for R in [cram, domineering]]  =>  [102, 168]
        len(positions(toads_and_frogs, 1, 3, up_to_symmetry = true))  =>  27
        len(positions(domineering, 3, 4, connected = true)) == count([len(regions(p)) == 1 for p in \
            positions(domineering, 3, 4)])  =>  true
        sort(distinct(positions(domineering, 3, 4, up_to_symmetry = true))) == \
            sort(distinct(positions(domineering, 3, 4)))  =>  true
        positions(d -> d, 2, 1, symbols = "ab")  =>  ["a|a", "b|a", "a|b", "b|b"]
        form(positions(domineering, 9, 9)[-1])  =>  domineering(9, 9)
        multisets(1..5, 3) == [[a, b, c] for a in 1..5 for b in a..5 for c in b..5]  =>  true
        combinations(1..6, 3) == [p for p in multisets(1..6, 3) if len(distinct(p)) == 3]  =>  true
        [combinations([1], 2), combinations([1], 0), multisets([], 0)]  =>  [[], [[]], [[]]]
        sort(sample(1..500, 500, seed = 9)) == 1..500  =>  true
        sample(1..500, 9, seed = 1) == sample(1..500, 9, seed = 2)  =>  false
        len(distinct(octal_codes(2)))  =>  64
        read_games("pool.txt")  =>  error: expressions cannot read files here"#,
    );
}

/// Published seeds must go on giving the same items.
#[test]
fn seeds_are_stable() {
    insta::assert_snapshot!(run("sample(1..1000000, 6, seed = 7); random_games(4, 3, seed = 7)"));
}

#[test]
fn a_split_is_told_from_one_that_only_keeps_the_winner() {
    check(
        r#"
        check_split(domineering("..#..|..#.."), [domineering(2, 2), domineering(2, 2)]).verdict  =>  same value
        check_split(domineering(1, 2) + domineering(1, 2), [domineering(1, 2)]).verdict  =>  same winner only
        check_split(domineering(1, 2), [domineering(1, 1), domineering(1, 1)]).verdict  =>  different winner"#,
    );
}

#[test]
fn playing_out_changes_no_value() {
    let games =
        "[nim(3, 4), kayles(6) + ^, domineering(3, 3) - clobber(1, 4), {*|*} : 1, welter(1, 4, 6)]";
    assert_eq!(run(&format!("all([same_form(played_out(g), g) for g in {games}])")), "true");
}
