"""Pickles. They name the functions here and in `_values`, so those names stay."""

import pickle
from functools import lru_cache
from typing import Any

from ._errors import InputError, UptimalError
from ._limits import helper
from ._rules import Rule, of_rules
from ._values import Game, List, Map, Recipe, Set, Value, evaluate

VERSION = 1
# A process keeps this many rulesets that it has unpickled, with all that it has computed of them.
_KEPT = 64


def dumps(thing: object) -> bytes:
    """With cloudpickle, where that is installed, since it can send a lambda."""
    try:
        import cloudpickle
    except ImportError:
        return pickle.dumps(thing)
    return bytes(cloudpickle.dumps(thing))


def by_function(rule: Rule) -> Recipe:
    return load_rule, (rule.label, dumps(rule.function))


@lru_cache(_KEPT)
def load_rule(label: str, function: bytes) -> Rule:
    return Rule(pickle.loads(function), label)


_ruleset = lru_cache(_KEPT)(of_rules)


def by_form(game: Game) -> Recipe:
    steps = helper("pack", game, False)
    try:
        for rule in {rule for step in steps if step[0] == "own" for rule in step[1]}:
            dumps(rule.function)
    except Exception:
        # Rules that cannot travel are played out, which keeps the form and loses the moves' names.
        steps = helper("pack", game, True)
    return load_game, (VERSION, steps)


def load_game(version: int, steps: list[list[Any]]) -> Any:
    if version != VERSION:
        raise InputError(f"this pickle has version {version}, and is from a later Uptimal")
    placed = (["game", _ruleset(*step[1])(step[2])] if step[0] == "own" else step for step in steps)
    return helper("unpack", list(placed))


def by_contents(value: Value) -> Recipe:
    """For a value that no call is known to have made, such as an item of a list."""
    kind = value._raw.kind
    if kind == "list" and isinstance(value, List):
        return list, (list(value),)
    if isinstance(value, Set):
        return evaluate, ("set(members)", {"members": list(value)})
    if isinstance(value, Map):
        return evaluate, ("map(items)", {"items": list(value.items())})
    if kind == "worth":
        return evaluate, ("worth(game)", {"game": value.game})
    if kind == "record":
        return evaluate, (
            "r",
            {"r": {name: getattr(value, name) for name in helper("fields", value)}},
        )
    text = f'genus("{value}")' if kind == "genus" else str(value)
    # Python tells rulesets apart by identity, and the language by their rules.
    test = "read == kept"
    if kind in ("scoring game", "Go board", "position of Nimstring"):
        text = str(evaluate("form(game)", {"game": value}))
        test = "len(set([form(read), form(kept)])) == 1"
    try:
        if evaluate(test, {"read": evaluate(text, {}), "kept": value}):
            return evaluate, (text, {})
    except UptimalError:
        pass
    raise pickle.PicklingError(f"this {kind} cannot be pickled: pickle its fields")
