"""Games and other values, as Python objects."""

import copy
import inspect
import subprocess
import sys
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest
import uptimal as u
from uptimal import _native

ROOT = Path(__file__).parents[2]


def test_every_function_is_there_and_its_examples_hold():
    for name, summary, parameters, _, examples in _native.catalogue():
        function = getattr(u, name)
        assert summary.split()[0] in function.__doc__
        assert [p[0] for p in parameters] == list(inspect.signature(function).parameters)[
            : len(parameters)
        ]
        for expression, printed in examples:
            assert u.eval(f"text({expression})") == printed


def test_the_stubs_are_those_of_the_registry():
    written = subprocess.check_output([sys.executable, ROOT / "scripts/stubs.py"], text=True)
    assert written == (ROOT / "python/uptimal/__init__.pyi").read_text(), "see scripts/stubs.py"


def test_numbers_are_pythons_own():
    temperature = u.temperature(u.game("{2|0}") + u.domineering(2, 3))
    assert (type(temperature), temperature) == (Fraction, Fraction(5, 4))
    assert type(u.mean(u.game("{2|0}"))) is int
    assert u.eval("0 - n * n", n=10**5000) == -(10**10000)
    assert u.walls(u.game("{4|1}"), 0.5) == [Fraction(7, 2), Fraction(3, 2)]
    assert u.nim_value(u.nim(*np.arange(1, 5))) == 4
    assert u.mex({0, 1, 3}) == u.sum(n for n in range(3)) - 1


def test_operators_mix_with_numbers_and_compare_values():
    star, up = u.game("*"), u.game("^")
    assert str(Fraction(1, 2) + 2 * up - star) == "1/2^^*"
    assert 1 - u.game(1) == 0 and sum([star, star]) == 0 and -up < 0 < up <= up * 3
    assert not (star < 0 or star >= 0) and u.compare(star, 0) == "<>"
    assert star != "*" and star is not None
    with pytest.raises(TypeError):
        star + "*"
    with pytest.raises(u.InputError, match="1/10"):
        u.game(0.1)
    with pytest.raises(u.InputError, match="1/3"):
        star + Fraction(1, 3)


def test_a_game_keeps_its_form():
    two = u.game("*2")
    assert two + two == 0 and u.misere_outcome(two + two) == u.P != u.misere_outcome(0)
    assert not u.same_form(u.game("1 - 1"), 0) and not u.same_form(u.game(1) - 1, 0)
    in_python = [u.misere_outcome(g - g) for g in u.born_by(2)]
    assert in_python == u.eval("[misere_outcome(g - g) for g in born_by(2)]")
    assert u.check(u.born_by(1), lambda g: u.same_form(g - g, 0)).failures == 3


def test_only_values_are_hashable():
    two = u.game("*2")
    for form in [two + two, u.nim(1), u.record(g=two + two)]:
        with pytest.raises(TypeError, match="hash"):
            hash(form)
    assert {
        u.value(two + two),
        0,
        u.game(0),
        u.value(u.nim(2)),
        two,
        u.game("1/2"),
        Fraction(1, 2),
    } == {0, two, 0.5}
    assert len({u.genus(u.kayles(n)) for n in (1, 4, 5)}) == 2


def test_words_are_strings_and_fields_are_attributes():
    assert u.outcome(u.nim(1)) is u.N is u.Outcome("N") and f"{u.N}" == "N"
    assert u.wins_first(1, "left") and not u.wins_first(1, player=u.right)
    (move,) = u.winning_moves(u.nim(5, 2, 4), u.left)
    assert (move.label, repr(move.result)) == ("2 to 1", "nim(5, 1, 4)")
    assert u.genus(u.kayles(5)) == "4^146" and "label" in dir(move)
    assert u.check([1], lambda n: True).counterexample is None
    assert u.check([1], lambda n: True) and not u.check([1], lambda n: False)
    with pytest.raises(AttributeError, match="did you mean `label`"):
        _ = move.lable


def test_a_function_of_the_language_keeps_its_definitions():
    (adder,) = u.eval("k = 2; f(n) = if n == 0 then k else f(n - 1); [n -> m -> f(n) + m]")
    assert u.eval("k = 100; g(5)(1)", g=adder) == adder(5)(1) == 3


def test_lists_are_lazy_sequences():
    boards = u.positions(u.domineering, 6, 6)
    assert len(boards) == 2**36 and repr(boards[-1]).startswith("domineering")
    values = u.nim_values(u.kayles, 7)
    assert values == [0, 1, 2, 3, 1, 4, 3, 2] and values[::-3] == [2, 1, 1] and 4 in values
    with pytest.raises(IndexError):
        values[8]
    assert copy.deepcopy(values) == values


def test_nim_values_reach_numpy_in_place():
    values = u.nim_values(u.octal("0.6"), 3000)
    first, second = np.asarray(values), np.asarray(values)
    assert np.shares_memory(first, second) and not first.flags.writeable and first.itemsize <= 2
    expected = list(values)
    del values, second
    u.nim_values(u.octal("0.6"), 6000)
    assert first.tolist() == expected
    for ruleset in [u.kayles, u.laskers_nim]:
        periodic = u.nim_values(ruleset, 70000)
        assert np.asarray(periodic).tolist() == list(periodic)


def test_tables_and_reports_reach_pandas():
    frame = u.losing_positions(u.wythoff, heaps=2, up_to=4).to_pandas()
    assert frame.to_dict("list") == {"heap_1": [0, 1, 2], "heap_2": [0, 2, 1]}
    cells = u.census(u.born_by(2), u.outcome).to_pandas()
    assert (cells.settled.sum(), cells.pairs.sum()) == (6, 253)
    assert u.table([{"n": 1}, {"n": 2}]).to_pandas().n.tolist() == [1, 2]
    assert u.period(u.kayles).to_pandas().period.tolist() == [12]


def test_errors_are_typed_and_keep_their_words():
    with pytest.raises(u.InputError, match="did you mean `temperature`") as caught:
        u.eval("1\n  tempreature(*)")
    assert (caught.value.line, caught.value.column) == (2, 3) and isinstance(
        caught.value, ValueError
    )
    with pytest.raises(u.TooLargeError, match="limit"):
        u.domineering(100000, 100000)
    with pytest.raises(u.InputError, match="expected a game"):
        u.mean(object())
    endless = []
    endless.append(endless)
    with pytest.raises(RecursionError):
        u.len(endless)


def test_a_notebook_gets_latex_and_figures(tmp_path):
    assert (
        u.game("^*")._repr_latex_() == r"${\uparrow}{\ast}$" and u.game("^*")._repr_svg_() is None
    )
    assert u.domineering(2, 2)._repr_latex_() is None
    for shown in [
        u.domineering(2, 2),
        u.thermograph(1),
        u.census(u.born_by(1), u.mean),
        u.genus_table(u.kayles, 3),
        u.report(a=1),
    ]:
        assert shown._repr_svg_().startswith("<svg")
    u.thermograph(1).save(tmp_path / "one.png")
    assert (tmp_path / "one.png").read_bytes().startswith(b"\x89PNG")
