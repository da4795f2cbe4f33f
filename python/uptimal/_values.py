"""The classes around the engine's values."""

from __future__ import annotations

import itertools
import operator
import os
import sys
from collections.abc import Callable, Iterable, Iterator, KeysView, Mapping, Sequence, ValuesView
from collections.abc import Set as AbstractSet
from fractions import Fraction
from numbers import Number
from typing import Any, TypeAlias, TypeVar, cast, overload

from . import _native
from ._errors import InputError, UptimalError
from ._limits import apply, helper, limits, settings
from ._nodes import is_networkx, numbered_alike

T = TypeVar("T")
Recipe: TypeAlias = tuple[Callable[..., Any], tuple[Any, ...]]

# How long a notebook waits for a value that it shows unasked.
_PATIENCE = 10
_CHUNK = 4096
# These hold no form, so equal ones can stand for each other.
_HASHABLE = {"genus", "misère form", "uptimal", "infinite nim value", "heap ruleset", "graph"}
# Positions of a ruleset, which a rule may gather in a set.
_HASHABLE |= {"set", "map", "worth"}
# Collections that have no index, and so are gone through once to make a list.
UNINDEXED = (set, Iterator, KeysView, ValuesView)


def snapshot(thing: Any) -> Any:
    """`thing` as it is now, whatever its owner does to it later. An iterator is used up."""
    if type(thing) in (list, tuple):
        return type(thing)(map(snapshot, thing))
    if type(thing) is dict:
        return {key: snapshot(value) for key, value in thing.items()}
    if is_networkx(thing):
        return thing.copy()
    if isinstance(thing, UNINDEXED):
        # One more than the engine takes, so that it refuses an endless one.
        return [snapshot(item) for item in itertools.islice(thing, 2**26 + 1)]
    return thing.tolist() if not isinstance(thing, Value) and hasattr(thing, "tolist") else thing


def made_by(result: T, function: Callable[..., Any], *arguments: object) -> T:
    """Notes the call that a result pickles as. A game needs none: it pickles as its form."""
    if isinstance(result, Value) and not isinstance(result, Game):
        result._recipe = result._recipe or (function, arguments)
    return result


def evaluate(text: str, names: dict[str, Any]) -> Any:
    _, names = snapshot(numbered_alike((), names))
    return made_by(_native.evaluate(text, names, settings()), evaluate, text, names)


def call(callee: Value, arguments: tuple[Any, ...], keywords: dict[str, Any]) -> Any:
    is_ruleset = callee._raw.kind == "ruleset"
    if not is_ruleset:
        arguments, keywords = snapshot(numbered_alike(arguments, keywords))
    result = _native.call(callee._raw, arguments, keywords, is_ruleset, settings())
    return made_by(result, call, callee, arguments, keywords)


class Value:
    """A result with no equal in Python, such as a report, a genus or a ruleset. Its fields are
    attributes, and `format(value, "latex")` also takes `"unicode"` and `"csv"`."""

    __module__ = "uptimal"

    def __init__(self, raw: _native.Raw) -> None:
        if not isinstance(raw, _native.Raw):
            raise TypeError(
                "values come from Uptimal's functions: try uptimal.game or uptimal.eval"
            )
        self._raw = raw
        self._recipe: Recipe | None = None

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        try:
            return made_by(helper("field", self._raw, name), getattr, self, name)
        except InputError as error:
            raise AttributeError(str(error)) from None

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *helper("fields", self._raw)]

    def __format__(self, style: str) -> str:
        if style in ("text", "unicode", "latex", "csv"):
            return str(helper("written", self._raw, style, False)[0])
        return format(str(self), style)

    def __str__(self) -> str:
        return format(self, "text")

    def __repr__(self) -> str:
        return str(helper("written", self._raw, "text", True)[0])

    def __eq__(self, other: object) -> bool:
        if isinstance(other, str) and self._raw.kind == "genus":
            try:
                return bool(apply("(a, b) -> a == genus(b)", self, other))
            except InputError:
                return False
        if self._raw.kind in ("function", "ruleset") or not isinstance(other, Value | Number):
            return self is other or NotImplemented
        return bool(apply("(a, b) -> a == b", self, other))

    def __bool__(self) -> bool:
        """A check is true only if it holds, so that `assert` can take one."""
        return self._raw.kind != "check" or bool(self.holds)

    def __hash__(self) -> int:
        if self._raw.kind in ("function", "ruleset"):
            return id(self)
        if self._raw.kind not in _HASHABLE:
            raise TypeError(f"a {self._raw.kind} is not hashable")
        return hash(self._raw.key())

    def __add__(self, other: Value | int | Fraction) -> Any:
        return made_by(apply("(a, b) -> a + b", self, other), operator.add, self, other)

    def __radd__(self, other: int | Fraction) -> Any:
        return made_by(apply("(a, b) -> a + b", other, self), operator.add, other, self)

    def __deepcopy__(self, memo: object = None) -> Value:
        return self

    __copy__ = __deepcopy__

    def __reduce__(self) -> Recipe:
        if self._recipe:
            return self._recipe
        from ._pickling import by_contents

        return by_contents(self)

    def to_pandas(self) -> Any:
        """The table of this result, as a `DataFrame`."""
        import pandas

        columns, rows = helper("rows", self._raw)
        return pandas.DataFrame(rows, columns=columns or None)

    def save(self, file: str | os.PathLike[str]) -> None:
        """Writes the figure that suits this result to a `.svg`, `.png` or `.tex` file."""
        helper("save", self._raw, os.fspath(file))

    def _unasked(self, name: str, *arguments: object) -> Any:
        try:
            with limits(timeout=min(settings().timeout or _PATIENCE, _PATIENCE)):
                return helper(name, self._raw, *arguments)
        except UptimalError:
            return None

    def _formula(self) -> str | None:
        latex, was_shortened = self._unasked("written", "latex", True) or ("", True)
        return None if was_shortened else f"${latex}$"

    def _repr_svg_(self) -> str | None:
        return cast(str | None, self._unasked("natural_svg"))


class Function(Value):
    """A ruleset, or a function that is written in the language."""

    __module__ = "uptimal"

    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        return call(self, arguments, keywords)


class List(Value, Sequence[Any]):
    """A list whose items are made on demand, such as a pool, a table's rows or nim values."""

    __module__ = "uptimal"

    def __len__(self) -> int:
        return int(apply("xs -> len(xs)", self))

    def __bool__(self) -> bool:
        return bool(apply("xs -> len(xs) > 0", self))

    @overload
    def __getitem__(self, index: int) -> Any: ...
    @overload
    def __getitem__(self, index: slice) -> list[Any]: ...
    def __getitem__(self, index: int | slice) -> Any:
        indices = range(apply("xs -> len(xs)", self))[index]
        return made_by(apply("(xs, i) -> xs[i]", self, indices), operator.getitem, self, index)

    def __iter__(self) -> Iterator[Any]:
        count = apply("xs -> len(xs)", self)
        for start in range(0, count, _CHUNK):
            for index, item in enumerate(
                helper("items", self, start, min(start + _CHUNK, count)), start
            ):
                yield made_by(item, operator.getitem, self, index)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, List | list):
            return NotImplemented
        return len(self) == len(other) and all(map(operator.eq, self, other))

    @property
    def __array_interface__(self) -> dict[str, Any]:
        """Lets NumPy read nim values where they lie."""
        layout = self._raw.layout(settings())
        if layout is None:
            raise AttributeError("__array_interface__")
        address, width = layout
        order = "<" if sys.byteorder == "little" else ">"
        return {
            "version": 3,
            "shape": (len(self),),
            "typestr": f"{order}u{width}",
            "data": (address, True),
        }


class Collection(Value):
    """What sets and maps share."""

    def __len__(self) -> int:
        return int(apply("xs -> len(xs)", self))

    def __bool__(self) -> bool:
        return len(self) > 0

    def __contains__(self, member: object) -> bool:
        return bool(apply("(x, xs) -> x in xs", member, self))

    def __iter__(self) -> Iterator[Any]:
        return map(_frozen, apply("xs -> [x for x in xs]", self))

    def __eq__(self, other: object) -> bool:
        # A frozenset is left out, since equal things must have one hash.
        if isinstance(other, dict if isinstance(self, Map) else set):
            other = apply(f"xs -> {self._raw.kind}(xs)", other)
        if not isinstance(other, type(self)):
            return NotImplemented
        return bool(apply("(a, b) -> a == b", self, other))

    __hash__ = Value.__hash__

    def _combine(self, expression: str, other: object) -> Any:
        listed = list(other) if isinstance(other, frozenset) else other
        return apply(f"(a, b) -> {expression}", self, listed)

    def __or__(self, other: object) -> Any:
        return self._combine("a + b", other)

    def __and__(self, other: object) -> Any:
        return self._combine("a & b", other)

    def __sub__(self, other: object) -> Any:
        return self._combine("a - b", other)


def _frozen(member: Any) -> Any:
    """With tuples for lists, so that it can be a member of Python's own sets."""
    return tuple(map(_frozen, member)) if isinstance(member, list) else member


class Set(Collection, AbstractSet[Any]):
    """A set of the language, as from `uptimal.set`. It can equal a `set`, but no `frozenset`."""

    __module__ = "uptimal"

    @classmethod
    def _from_iterable(cls, members: Iterable[Any]) -> Any:
        return apply("xs -> set(xs)", list(members))


class Map(Collection, Mapping[Any, Any]):
    """A map of the language, as from `uptimal.map`. It can equal a `dict`."""

    __module__ = "uptimal"

    def __getitem__(self, key: object) -> Any:
        if key not in self:
            raise KeyError(key)
        return apply("(m, key) -> m[key]", self, key)


class Game(Value):
    """A game, which keeps its form until a function asks for its value.

    `==`, `<` and the like compare values, and both `g < h` and `g >= h` are false of confused
    games. Only a value, as from `uptimal.value`, is hashable. `str` gives the value, and `repr` the
    game as it was given.
    """

    __module__ = "uptimal"

    def _compare(self, symbol: str, other: object) -> bool:
        is_game = isinstance(other, Game | Number)
        return cast(
            bool, apply(f"(a, b) -> a {symbol} b", self, other) if is_game else NotImplemented
        )

    def _combine(self, expression: str, other: object) -> Game:
        is_game = isinstance(other, Value | Number)
        result = apply(f"(a, b) -> {expression}", self, other) if is_game else NotImplemented
        return cast(Game, helper("game", result) if isinstance(result, Number) else result)

    def __eq__(self, other: object) -> bool:
        return self._compare("==", other)

    def __lt__(self, other: GameLike) -> bool:
        return self._compare("<", other)

    def __le__(self, other: GameLike) -> bool:
        return self._compare("<=", other)

    def __gt__(self, other: GameLike) -> bool:
        return self._compare(">", other)

    def __ge__(self, other: GameLike) -> bool:
        return self._compare(">=", other)

    def __add__(self, other: Value | int | Fraction) -> Game:
        return self._combine("a + b", other)

    def __radd__(self, other: int | Fraction) -> Game:
        return self._combine("b + a", other)

    def __sub__(self, other: GameLike) -> Game:
        return self._combine("a - b", other)

    def __rsub__(self, other: int | Fraction) -> Game:
        return self._combine("b - a", other)

    def __mul__(self, other: int) -> Game:
        return self._combine("b * a", other)

    __rmul__ = __mul__

    def __neg__(self) -> Game:
        return self._combine("b - a", 0)

    def __pos__(self) -> Game:
        return self

    def __hash__(self) -> int:
        key = self._raw.key()
        if key is None:
            raise TypeError(f"{self!r} is not hashable: only uptimal.value of a short game is")
        return hash(key)

    def __repr__(self) -> str:
        return str(helper("given", self._raw, 1500))

    def __reduce__(self) -> Recipe:
        from ._pickling import by_form

        return by_form(self)

    def _repr_latex_(self) -> str | None:
        """Nothing for a board, since a notebook would then show this and not its picture."""
        return None if helper("has_picture", self._raw) else self._formula()


GameLike: TypeAlias = Game | int | Fraction
