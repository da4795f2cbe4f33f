"""The package of release 0.1.0, which must stay as it is. Additions break nothing here."""

import inspect
from functools import reduce
from inspect import Parameter
from pathlib import Path

import pytest
import uptimal

SAMPLE = (Path(__file__).parent / "samples/released.txt").read_text().splitlines()
VARIADIC = (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)


def released(kind):
    return [line.removeprefix(f"{kind} ") for line in SAMPLE if line.startswith(f"{kind} ")]


def find(name):
    return reduce(getattr, name.split("."), uptimal)


def is_required(parameter):
    return parameter.default is Parameter.empty and parameter.kind not in VARIADIC


def positional(signature):
    return [p.name for p in signature.values() if p.kind <= Parameter.VAR_POSITIONAL]


@pytest.mark.parametrize("line", released("def"))
def test_a_function_keeps_its_parameters(line):
    name, parameters = line.removesuffix(")").split("(")
    old = inspect.signature(eval(f"lambda {parameters}: None")).parameters
    new = inspect.signature(find(name)).parameters
    assert positional(new)[: len(positional(old))] == positional(old)
    for key, parameter in old.items():
        assert (new[key].kind, is_required(new[key])) == (parameter.kind, is_required(parameter))
    assert not [key for key in new if key not in old and is_required(new[key])]


@pytest.mark.parametrize("line", released("class"))
def test_a_class_keeps_its_bases(line):
    name, bases = line.removesuffix(")").split("(")
    assert set(bases.split(", ")) <= {base.__name__ for base in find(name).__mro__}


@pytest.mark.parametrize("line", released("has"))
def test_a_class_keeps_its_members_and_operators(line):
    name, members = line.split(": ")
    # Every class gets comparisons from `object`, and an operator that is None is switched off.
    own = {key: it for base in find(name).__mro__[-2::-1] for key, it in vars(base).items()}
    for member in members.split():
        assert member in own and (own[member] is not None or not member.startswith("_")), member


@pytest.mark.parametrize("line", released("constant"))
def test_a_constant_keeps_its_type_and_value(line):
    name, kind, text = line.split(" ")
    assert isinstance(find(name), getattr(uptimal, kind, None) or eval(kind))
    assert str(find(name)) == text
    if "." in name:
        assert find(name).value == text


def test_a_star_import_gives_the_same_names():
    lines = released("def") + released("class") + released("constant")
    names = {line.replace("(", " ").split()[0].split(".")[0] for line in lines}
    assert names - set(uptimal.__all__) == set(released("unstarred")[0].split())
    assert isinstance(uptimal.__version__, str)
