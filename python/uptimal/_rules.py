"""Rulesets that are written in Python."""

from __future__ import annotations

import inspect
import uuid
from collections.abc import Callable, Hashable, Iterable
from typing import Any, NamedTuple, cast

from . import _native
from ._limits import settings
from ._values import Function, made_by

Options = Callable[..., Iterable[Any]]


def arity(function: Callable[..., Any]) -> int:
    """The arguments that it must be given. With more than one, a list of them is spread."""
    try:
        parameters = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):
        return 1
    positional = (inspect.Parameter.POSITIONAL_ONLY, inspect.Parameter.POSITIONAL_OR_KEYWORD)
    required = sum(p.kind in positional and p.default is p.empty for p in parameters)
    return required or int(any(p.kind in positional for p in parameters))


class Rule:
    """A function that lists options. Its `label` lets another process know it again."""

    def __init__(self, function: Options, label: str = "") -> None:
        self.function = function
        self.label = label or uuid.uuid4().hex

    def arity(self) -> int:
        """A rule such as `lambda *heaps: ...` has its position spread too."""
        return arity(self.function) or 2

    def __reduce__(self) -> tuple[Any, ...]:
        from ._pickling import by_function

        return by_function(self)


class Parts(NamedTuple):
    """An option that falls into independent positions."""

    positions: tuple[Hashable, ...]


def parts(*positions: Any) -> Parts:
    one_list = len(positions) == 1 and isinstance(positions[0], list)
    return Parts(tuple(positions[0]) if one_list else positions)


class Award(NamedTuple):
    """A rule, a move or an option that earns points."""

    points: int
    option: Any
    again: bool


def award(points: int, option: Any, again: bool | None = None) -> Award:
    return Award(points, option, bool(again))


def of_rules(*rules: object) -> Function:
    made = _native.call(_native.function("ruleset", False), rules, {}, False, settings())
    return cast(Function, made_by(made, of_rules, *rules))


def of_scoring_rules(*rules: object) -> Function:
    keywords = {"scoring": True}
    made = _native.call(_native.function("ruleset", False), rules, keywords, False, settings())
    return cast(Function, made_by(made, of_scoring_rules, *rules))


def ruleset(
    options: Options | None = None,
    left: Options | None = None,
    right: Options | None = None,
    scoring: bool | None = None,
) -> Function:
    given = [function for function in (options, left, right) if function is not None]
    if len(given) != (2 if right is not None or left is not None else 1):
        given = []
    is_python = [callable(function) and not isinstance(function, Function) for function in given]
    return (of_scoring_rules if scoring else of_rules)(
        *(
            Rule(function) if wrapped else function
            for function, wrapped in zip(given, is_python, strict=True)
        )
    )
