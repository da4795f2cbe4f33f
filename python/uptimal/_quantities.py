"""Values that add and compare as games do, but by an arithmetic of their own."""

from __future__ import annotations

import pickle
from numbers import Number
from typing import Any

from ._limits import apply, helper
from ._values import GameLike, Recipe, Value, evaluate, made_by


def _noted(function: str, *operands: object) -> Any:
    return made_by(apply(function, *operands), _noted, function, *operands)


class Quantity(Value):
    """A transfinite number such as `uptimal.omega`, a position of transfinite Nim, a misère value
    modulo a universe, or a game for points. Its operators are those of the language, and `**` is
    `pow`."""

    __module__ = "uptimal"

    def _apply(self, expression: str, other: object) -> Any:
        is_operand = isinstance(other, Value | Number)
        return _noted(f"(a, b) -> {expression}", self, other) if is_operand else NotImplemented

    def __eq__(self, other: object) -> Any:
        return self._apply("a == b", other)

    def __lt__(self, other: Quantity | GameLike) -> Any:
        return self._apply("a < b", other)

    def __le__(self, other: Quantity | GameLike) -> Any:
        return self._apply("a <= b", other)

    def __gt__(self, other: Quantity | GameLike) -> Any:
        return self._apply("a > b", other)

    def __ge__(self, other: Quantity | GameLike) -> Any:
        return self._apply("a >= b", other)

    def __add__(self, other: Value | GameLike) -> Any:
        return self._apply("a + b", other)

    def __radd__(self, other: GameLike) -> Any:
        return self._apply("b + a", other)

    def __sub__(self, other: Quantity | GameLike) -> Any:
        return self._apply("a - b", other)

    def __rsub__(self, other: GameLike) -> Any:
        return self._apply("b - a", other)

    def __mul__(self, other: Quantity | GameLike) -> Any:
        return self._apply("a * b", other)

    __rmul__ = __mul__

    def __truediv__(self, other: Quantity | GameLike) -> Any:
        return self._apply("a / b", other)

    def __rtruediv__(self, other: GameLike) -> Any:
        return self._apply("b / a", other)

    def __pow__(self, other: Quantity | int) -> Any:
        return self._apply("pow(a, b)", other)

    def __neg__(self) -> Any:
        return _noted("a -> -a", self)

    def __pos__(self) -> Quantity:
        return self

    def __hash__(self) -> int:
        return hash(self._raw.key())

    def __reduce__(self) -> Recipe:
        if self._raw.kind == "misère value":
            # Added to a misère value, a game keeps its form.
            names = {"g": helper("game", apply("form", self)), "u": self.universe}
            return evaluate, ("misere_simplest(0, universe = u) + g", names)
        if self._raw.kind == "transfinite number":
            return evaluate, (str(self), {})
        if self._raw.kind == "position of transfinite Nim":
            return evaluate, ("nim(heaps)", {"heaps": self.heaps})
        from ._pickling import by_contents

        # Its own text is tried first, since a move that led to it does not pickle.
        try:
            return by_contents(self)
        except pickle.PicklingError:
            return super().__reduce__()

    def _repr_latex_(self) -> str | None:
        return self._formula()
