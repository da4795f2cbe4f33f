"""The store of results, and saved values."""

import pickle
import subprocess
import sys
from fractions import Fraction
from pathlib import Path

import pytest
import uptimal as u


def python(script: str, folder: Path) -> str:
    command = [sys.executable, "-c", f"import uptimal as u; u.set_store('store'); {script}"]
    return subprocess.check_output(command, cwd=folder, text=True, timeout=100).strip()


def test_a_later_program_finds_what_an_earlier_one_left(tmp_path: Path) -> None:
    value = python("print(u.domineering(4, 6))", tmp_path)
    assert python("print(u.stored()[0][2])", tmp_path) == value == str(u.domineering(4, 6))


def test_a_store_is_opened_refused_and_closed(tmp_path: Path) -> None:
    (tmp_path / "thesis").write_text("my thesis")
    u.set_store(tmp_path / "store")
    try:
        with pytest.raises(u.InputError, match="left as it is"):
            u.set_store(tmp_path / "thesis")
        assert len(u.stored()) == 0
    finally:
        u.set_store(None)
    with pytest.raises(u.InputError, match="no store is open"):
        u.stored()


def test_values_are_saved_and_loaded(tmp_path: Path) -> None:
    file = tmp_path / "saved.json"
    board = u.clobber("xo|ox") + u.nim(2)
    assert u.save([board, Fraction(1, 3), "a", None, u.left, {"n": 1}, {(1, 2): 3}], file) is None
    game, *plain, record, pairs = u.load(file)
    assert u.same_form(game, board) and plain == [Fraction(1, 3), "a", None, u.left]
    assert record.n == 1 and pairs[[1, 2]] == 3


def test_a_position_of_rules_in_python_keeps_its_form(tmp_path: Path) -> None:
    position = u.ruleset(lambda n: range(max(n - 2, 0), n))(5)
    u.save(position, tmp_path / "x")
    assert u.same_form(u.load(tmp_path / "x"), position)


def test_what_is_loaded_pickles_without_its_file(tmp_path: Path) -> None:
    u.save(u.set([1, 2]), tmp_path / "x")
    pickled = pickle.dumps(u.load(tmp_path / "x"))
    (tmp_path / "x").unlink()
    assert pickle.loads(pickled) == u.set([1, 2])


@pytest.mark.parametrize("thing", [object(), lambda n: n])
def test_what_cannot_be_saved_is_named(thing: object, tmp_path: Path) -> None:
    with pytest.raises(u.InputError, match="(Python object|function) .* cannot be saved"):
        u.save([thing], tmp_path / "x")
