"""Pickles keep forms, and open in other processes and later releases."""

import math
import pickle
import subprocess
import sys
from pathlib import Path

import pytest
import uptimal as u

FORMS = [
    "*2 + *2",
    "1 - 1/2",
    "{-1|1} : 1",
    "-(domineering(2, 3)) + {0,-1|1}",
    "pow(10, 30) * ^ ",
    "*1000000000000",
    "value(domineering(3, 5))",
    "nim(5, 2, 4)",
    'octal(".137")(9)',
    "snort(path(4), left = [0])",
    "conjunctive(nim(2), 1)",
    "with_pass(nim(1, 2))",
    "impartial(domineering(2, 3))",
    "ruleset(n -> [n - k for k in 1..2 if k <= n])(5)",
]


def again(thing):
    return pickle.loads(pickle.dumps(thing))


@pytest.mark.parametrize("text", FORMS)
def test_a_game_keeps_its_form(text):
    game = u.game(text)
    back = again(game)
    assert back == game and (
        repr(back) == repr(game) if "000" in text or "pow" in text else u.same_form(back, game)
    )


@pytest.mark.parametrize(
    "text", ["over + 1", "dud", "on & 1", "a{0|b{a|b}}", "ruleset(n -> [(n + 1) % 3])(0)"]
)
def test_a_loopy_game_keeps_its_value(text):
    assert again(u.game(text)) == u.game(text)


def test_other_values_pickle_too():
    pool = u.positions(u.domineering, 5, 5)
    assert len(pickle.dumps(pool)) < 1000 and again(pool)[77] == pool[77]
    for value in [
        u.genus(u.kayles(5)),
        u.N,
        u.left,
        u.mean,
        u.misere_form(u.nim(2, 2)),
        u.eval("[record(a = *)]"),
        u.eval("[genus(*2)]"),
    ]:
        assert again(value) == value
    assert again(u.eval("n -> n + k", k=2))(1) == 3
    assert again(u.census(u.born_by(1), u.outcome)).pairs == 10
    assert str(again(u.InputError("why"))) == "why"


def test_a_pickle_does_not_follow_later_changes_to_the_arguments():
    amounts = [1]
    ruleset, from_generator = u.subtraction(amounts), u.subtraction(k for k in amounts)
    amounts.append(2)
    assert str(again(ruleset)) == str(again(from_generator)) == str(u.subtraction(1))


@pytest.mark.parametrize("has_cloudpickle", [True, False])
def test_games_cross_to_another_process(has_cloudpickle, monkeypatch):
    if not has_cloudpickle:
        monkeypatch.setitem(sys.modules, "cloudpickle", None)
    own = u.ruleset(lambda at: [at - {item} for item in at])
    games = [u.game("*2") + u.game("*2"), u.value(u.domineering(3, 3)), own(frozenset("abc"))]
    code = """import pickle, sys, uptimal as u
u.born_by(2)
print([(str(g), u.misere_outcome(g)) for g in pickle.load(sys.stdin.buffer)])"""
    there = subprocess.run(
        [sys.executable, "-c", code], input=pickle.dumps(games), capture_output=True, check=True
    )
    assert there.stdout.decode().strip() == str([(str(g), u.misere_outcome(g)) for g in games])


def sample():
    return [
        *map(u.game, [*FORMS, "over + 1", "on & 1", "a{0|b{a|b}}"]),
        u.ruleset(range)(3),
        u.genus(u.kayles(5)),
        u.born_by(1),
        u.octal(".77"),
        u.P,
    ]


def test_version_1_still_opens():
    saved = pickle.loads((Path(__file__).parent / "samples/values-1.pickle").read_bytes())
    assert saved == sample() and u.misere_outcome(saved[0]) == u.P


POSITIONS = [
    'clobber("xo|.x")',
    "impartial(domineering(2, 3))",
    'king_dirt("x..", 0, 1, must_place = true)',
    "sheep([[3, 0, 0, -2]])",
    'snort("0-2, 1-2, 2-3", left = [0])',
    'hackenbush(blue = "0-1", green = "1-2")',
    "nim(pow(2, 70), 3)",
    'octal(".137")(9)',
    "moore(2)(1, 2)",
    "fibonacci_nim(20)",
    'fox_and_geese("f.|..")',
]


@pytest.mark.parametrize("text", POSITIONS)
def test_a_built_in_position_travels_by_its_identity(text):
    game = u.game(text)
    assert b"identity" in pickle.dumps(game) and repr(again(game)) == repr(game)


def test_identities_still_open():
    saved = pickle.loads((Path(__file__).parent / "samples/identities-1.pickle").read_bytes())
    assert [repr(game) for game in saved] == [repr(u.game(text)) for text in POSITIONS]


DESCRIBED = [
    'grid_game(left = ".|. -> #|#", right = [".. -> ##", "x(.)*# -> #(x)*#"])("..x|.#.")',
    'grid_game("xo -> .x", directions = "all", start = "xo", name = "mine")(2, 3)',
    "remove_cells(node_kayles(grid(2, 3)), [0])",
    'digraph_placement("0>1, 2>1", [0])',
    "chomp(2, 3)",
    'removal_game([[0, left], "a"], left = [take(["a"], at = [[0, left]])], right = [])',
    "removal_game([3, 5], [take(needs = [3], removes = [5])])",
]


@pytest.mark.parametrize("text", DESCRIBED)
def test_a_described_position_travels_with_its_rules(text):
    game = u.game(text)
    assert b"identity" in pickle.dumps(game) and repr(again(game)) == repr(game)
    assert str(u.moves(again(game), u.left)) == str(u.moves(game, u.left))


def test_a_ruleset_of_the_library_travels_by_name():
    in_pieces = u.moves(u.maundy_cake(30, 24), u.left)[-1].result
    for game in u.cutcake(8, 7), in_pieces, u.push("xo." * 30):
        assert len(pickle.dumps(game)) < 1000 and repr(again(game)) == repr(game)


def test_described_positions_still_open():
    saved = pickle.loads((Path(__file__).parent / "samples/described-1.pickle").read_bytes())
    assert [repr(game) for game in saved] == [repr(u.game(text)) for text in DESCRIBED]


def test_rules_as_data_are_written_and_pickled_in_python():
    dominoes = u.grid_game(left=".|. -> #|#", right=[".. -> ##"])
    assert again(dominoes)(3, 4) == again(u.eval("[d]", d=dominoes)[0])(3, 4) == u.domineering(3, 4)
    cells = [(row, column) for row in range(2) for column in range(3)]
    moves = [u.take({a, b}) for a in cells for b in cells if math.dist(a, b) == 1]
    assert u.removal_game(cells, again(moves)) == u.cram(2, 3)


def test_a_named_graph_keeps_its_name():
    assert repr(again(u.snort(u.path(4)))) == repr(u.snort(u.path(4)))


def test_python_rules_that_are_played_impartially_stay_so():
    def taking(count):
        return lambda heap: [heap - count] if heap >= count else []

    partizan = u.ruleset(left=taking(1), right=taking(2))(5)
    merged = u.impartial(partizan)
    assert u.same_form(again(merged), merged) and u.nim_value(again(merged)) == 2
    assert u.same_form(again(merged + partizan), merged + partizan)
