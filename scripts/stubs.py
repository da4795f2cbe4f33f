"""Prints `python/uptimal/__init__.pyi`, from the installed package's registry of functions."""

import inspect
import re
import textwrap
from pathlib import Path

import uptimal
from uptimal import _functions, _native

HEAD = """# Written by scripts/stubs.py from the registry of functions.
# fmt: off
# ruff: noqa: E501, I001

from collections.abc import Iterable, Sequence
from fractions import Fraction
from os import PathLike
from typing import Any, Literal

from ._clusters import census as census
from ._rules import award as award
from ._rules import parts as parts
from ._rules import ruleset as ruleset
from ._values import GameLike"""
PARAMETERS = {
    "game": "GameLike | Value",
    "integer": "int | Quantity",
    "ordinal": "int | Quantity",
    "number": "GameLike | Quantity | float",
    "seconds": "float",
    "boolean": "bool",
    "string": "str",
    "strip": "str",
    "list": "Iterable[Any]",
    "player": 'Player | Literal["left", "right"]',
}
RESULTS = {
    "Form": "Game",
    "Game": "GameLike",
    "Dyadic": "int | Fraction",
    "Number": "int | Fraction",
    "bool": "bool",
    "String": "str",
    "Outcome": "Outcome",
    "Player": "Player",
    "Option": "Comparison",
    "Vec": "list[Any]",
    "List": "Sequence[Any]",
    "Table": "List",
    "HeapGame": "Function",
    "AwaitingHeaps": "Function",
    "GridRuleset": "Function",
    "Graph": "Graph",
    "Set": "Set",
    "Map": "Map",
    "Value": "Any",
    "MisereValue": "Quantity",
    "Ordinal": "Any",
    "Nothing": "None",
} | dict.fromkeys(["UBig", "IBig", "u64", "usize"], "int")
RESULTS |= dict.fromkeys(["Scoring", "Go", "Nimstring"], "Quantity")


def result(rust: str) -> str:
    bare = re.sub(r"\w+::", "", rust).removeprefix("Result<")
    return "list[Any]" if bare.startswith("[") else RESULTS.get(re.split(r"\W", bare)[0], "Value")


def stub(name: str, parameters: _functions.Parameters, returns: str) -> str:
    written = []
    for parameter, kind, arity in parameters:
        is_path = (parameter, kind) == ("path", "string")
        hint = "str | PathLike[str]" if is_path else PARAMETERS.get(kind, "Any")
        written.append(
            {
                "required": f"{parameter}: {hint}",
                "optional": f"{parameter}: {hint} | None = None",
                "many": f"*{parameter}: {hint} | Iterable[{hint}]",
                "keywords": f"**{parameter}: Any",
            }[arity]
        )
    doc = (inspect.getdoc(getattr(uptimal, name)) or "").replace("\\", "\\\\")
    body = textwrap.indent(f'"""{doc}\n"""', "    ")
    return f"def {name}({', '.join(written)}) -> {result(returns)}:\n{body}\n"


def text() -> str:
    source = Path(uptimal.__file__).read_text(encoding="utf-8").splitlines()
    imports = [line for line in source if line.startswith("from ._")]
    kinds = {name: type(getattr(uptimal, name)).__name__ for name in _native.constant_names()}
    constants = [f"{name}: {kind.replace('NoneType', 'None')}" for name, kind in kinds.items()]
    stubs = [
        stub(name, parameters, returns)
        for name, _, parameters, returns, _ in _native.catalogue()
        if f"{name} as {name}" not in HEAD
    ]
    provenance = ["__version__: str", "__commit__: str | None"]
    return "\n".join([HEAD, *imports, "", *provenance, *constants, "", *stubs])


if __name__ == "__main__":
    print(text(), end="")
