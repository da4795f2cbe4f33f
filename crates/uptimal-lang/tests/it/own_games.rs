//! Rules as data in the language, and the games that are written in it.

use crate::{check, run};
use uptimal_lang::library;

const DOMINOES: &str = r#"d = grid_game(left = ".|. -> #|#", right = ".. -> ##");"#;

#[test]
fn a_grid_game_has_what_a_built_in_one_has() {
    for (question, own, built_in) in [
        (
            "[value(G) for G in positions(@, 3, 3, up_to_symmetry = true, connected = true)]",
            "d",
            "domineering",
        ),
        ("len(positions(@, 1, 1))", "d", "domineering"),
        (
            "len(positions(@, 2, 2, up_to_symmetry = true, connected = true))",
            r#"grid_game("xo -> .x", "ox -> .o", directions = "orthogonal")"#,
            "clobber",
        ),
        (
            "[cells(G), regions(G), confined(G, [\"a1\", \"a2\"])] where G = @(\".#.|.#.\")",
            "d",
            "domineering",
        ),
        (
            "check_split(positions(@, 2, 3), G -> [confined(G, r) for r in regions(G)]).same_value",
            "d",
            "domineering",
        ),
        (
            "[winning_moves(@(3, 4), right), winning_moves(@(3, 3), left, misere = true)]",
            "d",
            "domineering",
        ),
        (
            "[impartial(@(3, 4)), @([\"..#\", \"...\"]), @(board = 2, columns = 5)]",
            "d",
            "domineering",
        ),
        ("outcome(@(4, 4) - @(\"....#|....#|....#|....#\") + nim(1))", "d", "domineering"),
    ] {
        let [own, built_in] =
            [own, built_in].map(|name| run(&format!("{DOMINOES} {}", question.replace('@', name))));
        assert!(own == built_in && !own.contains("error"), "{question}: {own}, {built_in}");
    }
}

#[test]
fn positions_print_as_calls_that_make_them_again() {
    for position in [
        r#"grid_game(left = ["t. -> .t", "tf. -> .ft"], right = [])("t.f.")"#,
        r#"grid_game("x(o.)*o. -> .(..)*.x", directions = "all", start = "xo.")(1, 5)"#,
        r#"remove_cells(removal_game([[0, left], "a", *], [take([*], at = ["a"])]), ["a"])"#,
        r#"removal_game([[0, 0], [1, 2]], left = [take(needs = [[0, 0]], removes = [[1, 2]])], right = [])"#,
        r#"remove_cells(chomp(2, 3), [[0, 2], [1, 2]])"#,
        r#"remove_cells(node_kayles(grid(2, 3)), [0, 1, 3])"#,
        r#"digraph_placement(digraph("0>1, 2>1"), [0])"#,
    ] {
        assert_eq!(run(&format!("form({position})")), position);
    }
    check(
        r#"
        a = grid_game(". -> x"); b = a; c = grid_game(". -> x"); [form(b(1, 2)), form(c("x.")), a == c]  =>  \
            [a(1, 2), c("x."), true]
        form(grid_game(". -> x", name = "mine")(1, 2))  =>  mine(1, 2)
        G = chomp(2, 2); [cells(G), cells(remove_cells(G, ["b2", [0, 1]]))]  =>  \
            [[[0, 0], [0, 1], [1, 0], [1, 1]], [[0, 0], [1, 0]]]
        all([cells(removal_game(xs, [])) == xs for xs in [[[0, left], "a\"b", 1000, *], [[0, 1]], ["1"]]])  =>  true
        G = chomp(2, 2); same_form(confined(G, cells(G)), G)  =>  true
        form(moves(cutcake([2, 3]), left)[0].result)  =>  cutcake(parts([2, 1], [2, 2]))
        [cutcake(parts([2, 1], [1, 3])), triomineering(1, 0)]  =>  [1, 0]
        "#,
    );
}

#[test]
fn moves_are_named_by_what_they_do() {
    check(
        r##"
        moves(grid_game(["..|.? -> ##|#?", "x. -> ox", "x -> #", "xo -> ox"])("x..|xo."), left)  =>  \
            [a1-b1, a1, a2, a2=o b2=x]
        moves(grid_game(["..|.? -> ##|#?", ". -> x"])("..|.#"), left)  =>  [a1-b1-a2, a1 x, b1 x, a2 x]
        moves(grid_game(["x. -> .x", "x. -> #x", "x.? -> .x?"])("x."), left)  =>  [a1=. b1=x, a1=# b1=x]
        moves(triomineering(1, 4), right)  =>  [a1-c1, b1-d1]
        moves(domination_game(path(2)), left)  =>  [0, 1]
        moves(partizan_arc_kayles("0-1", "1-2"), right)  =>  [1-2]
        moves(removal_game(["p", "q", "r"], [take(["p"], ["p", "q"]), take(["p"], ["r"])]), left)  =>  [p-q, (p)-r]
        moves(removal_game(1..3, [take([1], [2]), take([1], [3]), take([1, 2])]), left)  =>  [(1)-2, (1)-3, 1-2]
        moves(removal_game(1..3, [take([1], [1, 2]), take([1]), take([1, 2], [3])]), left)  =>  [1-2, 1, (1)-(2)-3]
        moves(removal_game([[0, 0], [0, 1]], [take([[0, 0]]), take([[0, 0]], [[0, 1]])]), left)  =>  [a1, a1=. b1=#]
        moves(removal_game(path(3).edges, [take([e]) for e in path(3).edges]), left)  =>  [[0, 1], [1, 2]]
        "##,
    );
}

#[test]
fn bad_rules_name_their_fault() {
    for (source, cause) in [
        (r#"grid_game(left = ". -> #")"#, "`right` is missing"),
        (
            r#"grid_game(left = [], right = [". -> #", ". -> "])"#,
            "in Right's rule 2, at character 3",
        ),
        (r#"grid_game(".|. -> #|#", directions = "diagonal")"#, "one row"),
        (r#"grid_game(". -> #", directions = "up")"#, "\"orthogonal\""),
        (r#"grid_game(". -> #", start = "1")"#, "`1` in row 1"),
        (r#"grid_game(". -> #")(".|..")"#, "rows differ"),
        (r#"grid_game(". -> #")(3)"#, "rows and columns"),
        (r#"grid_game(". -> #")(columns = 3, rows = 2)"#, "no parameter `columns`"),
        (r#"grid_game([". -> #" for k in 1..257])"#, "limit is 256"),
        (r#"grid_game(join(["." for k in 1..65], "") + " -> #")"#, "limit is 64"),
        (r#"grid_game(". -> #")("abcdefghijklmnopqrstuvwxyzA")"#, "limit is 26"),
        (r#"grid_game("x(.)*o -> .(.)*x")(1, 5000)"#, "repeats of these rules are too long"),
        ("removal_game([0, 1], [take([0]), take([2])])", "move 2 needs 2"),
        ("removal_game([0, 1, 0], [])", "the cell 0 is listed twice"),
        ("removal_game([0], [[0]])", "such as take("),
        ("removal_game(1..100000000, [])", "limit is 4096"),
        ("take(needs = [0])", "missing or extra"),
        ("remove_cells(chomp(2, 2), [7])", "a cell of this game"),
        ("remove_cells(nim(2), [])", "a removal game"),
        ("chomp(0, 3)", "at least 1"),
        ("chomp(-2, 3)", "at least 1"),
        ("cutcake(parts([2, 1], [2, 0]))", "at least 1"),
        (r#"partizan_arc_kayles("0>1", "1-2")"#, "undirected"),
        ("source(domineering)", "not written in the language"),
        (r#"birthday(fox_and_geese("f..|...|g.g"))"#, r#""f.g|...|g..""#),
        (r#"birthday(grid_game("x. -> .x", directions = "all")("..#x."))"#, r#""..#.x""#),
        ("chomp(1000000, 1000000)", "limit is 1024"),
        (r#"shove("xq")"#, "`q` at cell 2"),
        ("digraph_placement(path(2), [5])", "5"),
        (r#"source("chmop")"#, "did you mean `chomp`"),
    ] {
        let printed = run(source);
        assert!(printed.starts_with("error: ") && printed.contains(cause), "{source}: {printed}");
    }
}

/// Cutcake and Maundy Cake are solved in Winning Ways, and Shove in Lessons in Play. The others are held against rules
/// that are written another way.
#[test]
fn the_games_of_the_library_have_their_known_values() {
    check(
        r#"
        rank(n) = if n == 1 then 1 else 2 * rank(n // 2); \
        all([cutcake(m, n) == n // rank(m) - 1 for m in 1..12 for n in m..20])  =>  true
        [maundy_cake(1, 12), maundy_cake(2, 12), maundy_cake(4, 12), maundy_cake(6, 10), maundy_cake(12, 1)]  =>  \
            [10, 4, 1, 0, -10]
        [shove("...x"), shove("o.x"), shove("x.o"), shove("xo"), push("..x"), push("xx"), push("ox")]  =>  \
            [4, 5/2, -5/2, -3/2, 3, 3, 3/2]
        [nim_value(chomp(3, n)) for n in [1, 2, 3, 4, 5, 10]]  =>  [2, 4, 5, 9, 11, 21]
        slow = ruleset(G -> [delete_vertices(G, [u] + neighbours(G, u)) for u in G.vertices]); \
        all([same_form(node_kayles(G), slow(G)) for G in graphs(5)])  =>  true
        all([partizan_arc_kayles(G, G) == arc_kayles(G) for G in graphs(5)])  =>  true
        upright = [e for e in grid(3, 3).edges if e[1] - e[0] == 3]; \
        partizan_arc_kayles(upright, delete_edges(grid(3, 3), upright)) == domineering(3, 3)  =>  true
        all([digraph_placement(digraph(G), G.vertices) >= 1 for G in graphs(3)])  =>  true
        [digraph_placement("0>1, 1>0", [0]), digraph_placement("0>1", [0])]  =>  [*, 1/2]
        same_form(rook_clobber("xoxo"), clobber("xoxo"))  =>  false
        diagonal_clobber("x.|.o") == clobber("xo")  =>  true
        "#,
    );
}

#[test]
fn a_script_of_the_library_is_an_example_that_runs_when_it_is_copied() {
    let topic = library()
        .topics()
        .iter()
        .find(|topic| topic.title == "Games written in the language")
        .unwrap();
    let games: Vec<_> =
        topic.functions.iter().filter(|game| !["source", "error"].contains(&game.name)).collect();
    assert!(games.len() >= 13);
    for game in games {
        let (script, (example, printed)) =
            (run(&format!("source({})", game.name)), game.examples[0]);
        assert_eq!(run(&format!("{script}\n{example}")), printed, "{}", game.name);
    }
    // A user's definitions do not reach into the library.
    check("neighbours = 0; text = 0; [node_kayles(path(3)), chomp(2, 2)]  =>  [*2, *2]");
}
