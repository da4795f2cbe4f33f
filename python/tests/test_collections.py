"""The language's sets and maps, and games as options, from Python."""

import pickle

import pytest
import uptimal as u


def test_a_set_is_one_of_pythons():
    cells = u.set({(1, 0), (0, 1)})
    assert (len(cells), (0, 1) in cells, 5 in cells) == (2, True, False)
    assert list(cells) == [(0, 1), (1, 0)]
    assert cells - {(0, 1)} == u.set([[1, 0]]) != cells
    assert len(cells | [7]) == 3 and not cells & frozenset([7]) and cells <= cells
    assert hash(u.set([1, 2])) == hash(u.eval("set([2, {0|}])"))


def test_a_map_is_a_mapping():
    squares = u.map({2: 4, (1, 1): 1})
    assert dict(squares) == {2: 4, (1, 1): 1}
    assert squares.get(3) is None and u.map({"a": 1})["a"] == 1
    assert u.replace(squares, 2, 5)[2] == 5
    with pytest.raises(KeyError):
        squares[3]


def test_they_pickle_by_their_contents():
    for value in u.eval("[set([[1, 2], *]), map([[set([1]), {1|0}]]), worth(1 - 1)]"):
        assert pickle.loads(pickle.dumps(value)) == value


def take_one(cells):
    return {cells - [cell] for cell in cells}


def cash(n):
    return [u.worth(u.game("{3|1}")), u.parts(0, u.worth(1))] if n else []


def test_python_rules_take_sets_and_give_games():
    assert u.nim_value(u.ruleset(take_one)(u.set(range(5)))) == 1
    game = u.ruleset(left=cash, right=cash)(1)
    assert u.same_form(game, u.game("{{3|1}, 1 | {3|1}, 1}"))
    for option in u.left_options(game):
        assert u.same_form(pickle.loads(pickle.dumps(option)), option)
    with pytest.raises(u.InputError, match="is partizan"):
        u.value(u.ruleset(cash)(1))
    with pytest.warns(UserWarning, match=r"write worth\(\*\)"):
        u.value(u.ruleset(lambda at: [u.game("*")] if isinstance(at, int) else [])(1))


def test_sets_and_maps_equal_those_of_python():
    assert u.set([2, 1]) == {1, 2} != u.set([1])
    assert u.map([[1, 2]]) == {1: 2} != u.map([[1, 3]])
    assert u.set([1]) != {1: 1} and u.map([[1, 1]]) != {1}
