"""From the language's text to values."""

from fractions import Fraction
from typing import Any

from . import _native
from ._limits import helper, settings
from ._values import Game, evaluate


def eval(text: str, /, **names: Any) -> Any:
    """Runs statements of the language, in which `names` are defined, and gives the last result."""
    return evaluate(text, names)


def game(notation: str | int | Fraction | Game, /, **names: Any) -> Game:
    """A game from the books' notation, from any expression of the language, or from a number.
    Unlike `eval`, it gives a `Game` for a number too, and so keeps the form of `"1 - 1/2"`."""
    made: Game = (
        _native.evaluate(notation, names, settings(), True)
        if isinstance(notation, str)
        else helper("game", notation)
    )
    return made
