//! Games that are played for points, as the language has them.

use crate::{check, run};

#[test]
fn points_in_rules_as_data_agree_with_the_same_rules_as_functions() {
    let script = r##"
        leaps = grid_game(left = [award(2, "xo. -> ..x", again = true), "x. -> .x"],
            right = [award(3, ".xo -> o.."), award(-1, ".o -> o.")])
        rewrite(s, old, new) = [join([if k >= i and k < i + len(old) then new[k - i] else s[k]
            for k in 0..(len(s) - 1)], "") for i in 0..(len(s) - len(old)) if s[i..(i + len(old) - 1)] == old]
        plain = ruleset(left = s -> [award(2, t, again = true) for t in rewrite(s, "xo.", "..x")] +
                rewrite(s, "x.", ".x"),
            right = s -> [award(3, t) for t in rewrite(s, ".xo", "o..")] +
                [award(-1, t) for t in rewrite(s, ".o", "o.")], scoring = true)
        strips = positions(s -> s, 1, 6, symbols = "xo.")
        check(strips, s -> all([score(leaps(s), p) == score(plain(s), p) for p in [left, right]])).holds
        len(distinct([score(leaps(s), left) for s in strips])) > 5
        pins(n) = removal_game(1..n, [award(k, take([k])) for k in 1..n] +
            [award(1, take([k, k + 1]), again = true) for k in 1..(n - 1)])
        sets = ruleset(s -> [award(k, s - [k]) for k in s] +
            [award(1, s - [k, k + 1], again = true) for k in s if k + 1 in s], scoring = true)
        all([score(pins(n) + pins(2), left) == score(sets(set(1..n)) + sets(set(1..2)), left) for n in 1..7])
    "##;
    assert_eq!(run(script), "true\ntrue\ntrue");
}

#[test]
fn rules_see_walls_turns_and_parts() {
    check(
        r##"
        score(grid_game(award(1, "#. -> ##"), directions = "orthogonal")(1, 3), left)  =>  1
        moves(grid_game(award(1, ".. -> ##"), directions = "orthogonal")(2, 2), left)  =>  [a1-b1, a2-b2, a1-a2, b1-b2]
        score(ruleset(n -> [award(a, parts(a, n - a)) for a in 1..(n - 1)], scoring = true)(4), left)  =>  2
        score(ruleset(n -> [scoring("<5|-5>") + 1], scoring = true)(0), left)  =>  -4
        remove_cells(removal_game(1..2, [award(5, take([1])), take([2])], name = "G"), [1])  =>  remove_cells(G, [1])
        "##,
    );
}

#[test]
fn a_census_asks_whether_scores_add() {
    let script = "pool = [scoring([a], [b]) for a in -1..1 for b in -1..1]
        c = census(pool, g -> score(g, left))
        [c.pairs, c.adds < c.pairs, c.settled < c.cells]
        census([scoring(n) for n in 0..3], g -> score(g, left)).adds";
    assert_eq!(run(script), "[45, true, true]\n10");
}

#[test]
fn go_boards_are_games_where_only_the_value_matters() {
    check(
        r#"
        [go("o..|xxx") == {1|*}, go("o..|xxx") + {2|0} > 0, outcome(go("x.o")), 2 * go("x.o")]  =>  [true, true, N, 0]
        [form(go("o.") - go("x.X", komi = 1/2)), score(go("o..|xxx") + go("x.o"), right)]  =>  \
            [go("o.#|###|o.O", komi = -1/2), 0]
        [go("xO.o"), mean(go("xO.o") + {4|0} + 2), walls(go("x.Xo"), 1/3, komaster = left)]  =>  \
            [go("xO.o"), 13/3, [-1/3, -1/3]]
        [score(go("o.X.x"), left), describe(go("x..o")).regions[0].white, score(go(".O.X.|OO#XX|xx#oo"), left)]  =>  \
            [0, "c1", 0]
        cool(go("xxxooo|x....o"), 1)  =>  *
        [score(go("xO.o") + 1/2, left, komaster = p) for p in [left, right]]  =>  [3/2, 1/2]
        go("xxx|oo.", mortal = "B2").board  =>  xxx|OO.
        len(distinct([go("x.o"), go("o.x"), *]))  =>  1
        [nimstring(1, 2) + nim(1), outcome(nimstring(chains(3, cut = [1])) + nimstring(1, 1))]  =>  [0, N]
        "#,
    );
}

#[test]
fn a_bad_region_is_named_and_the_others_are_still_reported() {
    let open = ["x.......o"; 4].join("|");
    let script = format!(
        "d = describe(go(\"xOxo..xxx|xxxxxxxxx|{open}\"))\n[[r.mean, r.note] for r in d.regions]"
    );
    assert_eq!(
        run(&script),
        "[[1/2, none], [none, \"the group at b1 has no liberty\"], [none, \"the region at b3 is too large to solve: it \
         has 28 empty points, and the limit is 20\"]]"
    );
}

#[test]
fn records_are_read_as_programs_write_them() {
    check(
        r#"
        form(go("Game 1\r\n(;FF[4]SZ[3]C[a \\] (b;]KM[6.50];B[ba];W[aa];B[ab];W[];B[tt];W[cc]TB[cc])\n"))  =>  \
            go(".x.|x..|..O", prisoners = 1, komi = 13/2)
        form(go("(;SZ[3:2]AddBlack[aa][ba]AW[ab:cb];MA[bb];C[the end])"))  =>  go("xx.|OOO")
        "#,
    );
}

#[test]
fn faults_are_named_with_their_places() {
    let cases = [
        (r#"go("x.z")"#, "`z` in row 1, at c1, means nothing in go"),
        (r#"go("xOx")"#, "the group at b1 has no liberty"),
        (r#"go("xO.oxOx")"#, "the group at f1 has no liberty"),
        (r#"go("x.o", mortal = "b1")"#, "there is no stone at `b1`"),
        (r#"go("(;SZ[9]\n;B[aa];Wbb];B[cc])")"#, "line 2, column 11: `]` is out of place"),
        (r#"go("(;SZ[9];B[aa]")"#, "line 1, column 1: this `(` is never closed"),
        (r#"go("(;SZ[9];B[aa];W[aa])")"#, "at move 2: White plays at a1, where there is a stone"),
        (r#"go("(;SZ[9];B[ss])")"#, "at move 1: s19 is off the board"),
        (r#"go("(;GM[3])")"#, "another game than Go"),
        (
            r#"score(go("xO.o"), left)"#,
            "depends on who wins a ko: if Black starts it is at least 0 and at most 1",
        ),
        (r#"misere_outcome(nimstring(1, 1))"#, "has a value in normal play, but no form"),
        (r#"nim_value(nimstring(chains(3, cut = [1])))"#, "which is loony"),
        (
            r#"mean(loopy("a={b|0}; b={c|1}; c={2|a}"))"#,
            "the cycle (Left to n1, Left to n2, Right to n0) is not",
        ),
        (r#"mean(go("xO.o") + go("xO.o"))"#, "take them one at a time"),
        (
            r#"mean(loopy("a={12|b}; b={a|c}; c={d|0}; d={12|c}"))"#,
            "12 with komaster = left, but 9 with",
        ),
        (r#"scoring("<1|>")"#, "at character 4: expected options, or an atom"),
        (r#"scoring("<1/2|0>")"#, "expected a whole number"),
        (r#"scoring("<1|0>") + *"#, "expected a scoring game"),
        (r#"scoring("<^2|-3>") == 0"#, "the first is not guaranteed"),
        (r#"outcome(chains(3))"#, "played for points"),
        (r#"chains(3, loops = [5])"#, "an even number"),
        (r#"dots_and_boxes(2, 2, "a1-c1")"#, "`a1-c1` is no line of this board"),
        (r#"score(dots_and_boxes(9, 9), left)"#, "the limit is 64"),
        (r#"ruleset(n -> [award(1, n - 1)])(1)"#, "needs scoring = true"),
        (r#"score(ruleset(n -> [1 - n], scoring = true)(0), left)"#, "go on for ever"),
    ];
    for (source, message) in cases {
        assert!(run(source).contains(message), "{source}: {}", run(source));
    }
}
