"""What the native module asks of Python, for the objects that it has no quick way with."""

import json
import numbers
import threading
import weakref
from collections.abc import Hashable
from fractions import Fraction
from typing import Any

from . import _native
from ._errors import InputError, exception, kind_of
from ._graphs import Graph, from_networkx
from ._nodes import is_networkx
from ._quantities import Quantity
from ._rules import Award, Parts, Rule, arity
from ._values import UNINDEXED, Function, Game, List, Map, Set, Value
from ._words import Comparison, Outcome, Player

__all__ = ["Award", "Fraction", "Parts", "add_partial", "classify", "exception", "kind_of", "wrap"]

_WORDS = {"player": Player, "outcome": Outcome, "comparison": Comparison}
_CLASSES = {"game": Game, "list": List, "table": List, "graph": Graph, "set": Set, "map": Map}
_CLASSES |= dict.fromkeys(["function", "ruleset", "heap ruleset"], Function)
_CLASSES |= dict.fromkeys(
    ["transfinite number", "position of transfinite Nim", "misère value"], Quantity
)
_CLASSES |= dict.fromkeys(["scoring game", "Go board", "position of Nimstring"], Quantity)
_SIGNS = {"<": -1, "=": 0, ">": 1, "<>": None}


def wrap(raw: _native.Raw, word: str | None) -> object:
    return _WORDS[raw.kind](word) if word else _CLASSES.get(raw.kind, Value)(raw)


def _exact(number: int | str | None) -> int | Fraction | None:
    return Fraction(number) if isinstance(number, str) else number


def add_partial(error: BaseException, text: str) -> None:
    """Gives `error` the facts in this JSON. They stay plain data, since an exception must pickle to
    come back from a worker. From Python 3.11 a traceback ends with an exception's notes."""
    facts = json.loads(text)
    for name, fact in facts.items():
        if name in ("left_stop", "right_stop", "mean", "temperature"):
            facts[name] = _exact(fact)
        elif name.endswith("_bounds"):
            facts[name] = [_exact(bound) for bound in fact]
        elif name == "outcome":
            facts[name] = Outcome(fact)
    error.__dict__.update(partial=facts, __notes__=[facts["text"]])


class Token:
    """Stands for all the objects of one type that are equal, so that the engine can compare them
    without Python."""

    __slots__ = ("__weakref__",)


_tokens: weakref.WeakValueDictionary[Hashable, Token] = weakref.WeakValueDictionary()
_lock = threading.RLock()


def _token(thing: object) -> Token:
    with _lock:
        return _tokens.setdefault((type(thing), thing), Token())


def _number(thing: Any) -> tuple[str, object]:
    if isinstance(thing, numbers.Integral):
        return "same", int(thing)
    if not isinstance(thing, numbers.Rational):
        try:
            # As it was written: 0.1 is a tenth, and not the nearest binary fraction.
            thing = Fraction(repr(float(thing)))
        except ValueError:
            raise InputError(f"expected a finite number, but got {thing}") from None
    # Sage's rationals have methods where Python's have attributes.
    ends = (thing.numerator, thing.denominator)
    return "fraction", tuple(int(end() if callable(end) else end) for end in ends)


def classify(thing: Any, is_position: bool) -> tuple[str, object]:
    """How the engine takes `thing`, and what it needs for that."""
    if isinstance(thing, Value):
        return "same", thing._raw
    if isinstance(thing, Player | Outcome):
        return "constant", thing.value
    if isinstance(thing, Comparison):
        return "comparison", _SIGNS[thing]
    if isinstance(thing, Rule):
        return "function", (thing.function, _name(thing.function), thing.arity(), True)
    if is_position:
        is_exact = type(thing) is Fraction or (
            isinstance(thing, numbers.Integral)
            and type(thing).__module__.startswith(("numpy", "sage"))
        )
        return _number(thing) if is_exact else ("object", _token(thing))
    if isinstance(thing, numbers.Real):
        return _number(thing)
    if isinstance(thing, str):
        return "same", "".join(thing)
    if is_networkx(thing):
        return "same", from_networkx(thing)._raw
    if isinstance(thing, range) and thing.step == 1:
        return "range", (thing.start, thing.stop - 1)
    if isinstance(thing, (range, *UNINDEXED)):
        return "items", thing
    if isinstance(thing, dict) and all(isinstance(name, str) for name in thing):
        return "record", (list(thing), list(thing.values()))
    if hasattr(thing, "tolist"):
        return "same", thing.tolist()
    if callable(thing):
        builtin = getattr(thing, "_builtin", None)
        # `functools.wraps` copies attributes to a wrapper, which must still be called.
        if builtin and builtin[0] is thing:
            return "same", builtin[1]
        return "function", (thing, _name(thing), arity(thing), False)
    try:
        return "object", _token(thing)
    except TypeError:
        return "object", None


def _name(function: object) -> str:
    return str(getattr(function, "__name__", type(function).__name__))
