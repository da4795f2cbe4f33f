"""`%%uptimal` and `%uptimal`, for IPython and Jupyter. IPython is imported only from inside it."""

import re
import sys
from collections.abc import Mapping
from functools import partial
from typing import Any

from . import _native
from ._cell_output import CellOutput
from ._errors import InputError, UptimalError
from ._limits import limits, settings
from ._nodes import numbered_alike
from ._values import snapshot

# Only long options, since a statement may start with `-g`.
_OPTION = re.compile(r"\s*--([a-z][a-z-]+)(?=[\s=]|$)")
_VALUE = re.compile(r"(?:=|\s+)(?!--)((?:[^\s,]+,\s*)*[^\s,]+)")
_LIMITS = {"timeout": float, "max-memory": str, "threads": int}
_KNOWN = ["in", "out", *_LIMITS, "reset"]


class Options:
    def __init__(self) -> None:
        self.names_in: list[str] = []
        self.names_out: list[str] = []
        self.limits: dict[str, Any] = {}
        self.reset = False

    def take(self, option: str, value: str) -> None:
        if option in _LIMITS:
            try:
                self.limits[option.replace("-", "_")] = _LIMITS[option](value)
            except ValueError:
                raise InputError(f"--{option} takes a number, but got `{value}`") from None
            return
        names = re.split(r",\s*", value)
        if not all(map(str.isidentifier, names)):
            raise InputError(f"--{option} takes names split by commas, but got `{value}`")
        (self.names_in if option == "in" else self.names_out).extend(names)


def split_options(line: str) -> tuple[Options, str]:
    """The options at the start of `line`, and the rest untouched: argparse would split that as a
    shell does."""
    options = Options()
    while found := _OPTION.match(line):
        option, line = found[1], line[found.end() :]
        if option not in _KNOWN:
            raise InputError(f"there is no option --{option}: use --{', --'.join(_KNOWN)}")
        if option == "reset":
            options.reset = True
        elif value := _VALUE.match(line):
            options.take(option, value[1])
            line = line[value.end() :]
        else:
            raise InputError(f"--{option} needs a value")
    return options, line.strip()


class Magic:
    """The magic of one shell, and the definitions that have been made through it."""

    def __init__(self, shell: Any) -> None:
        self.shell = shell
        self.worksheet = _native.Worksheet()

    def uptimal(
        self, line: str, cell: str | None = None, local_ns: Mapping[str, Any] | None = None
    ) -> Any:
        """Runs statements of Uptimal's language. Definitions last from one cell to the next.

        `%%uptimal [OPTIONS]` runs the rest of the cell, and shows each result.
        `%uptimal [OPTIONS] STATEMENTS` gives the last result to Python.

        --in NAME,...      Defines these names as they are in Python
        --out NAME,...     Afterwards, copies these definitions to Python
        --timeout SECONDS  Stops each statement after this long
        --max-memory SIZE  Stops a statement before the process holds this much, such as 2G
        --threads N        Uses at most this many threads
        --reset            First forgets every definition
        """
        output = CellOutput()
        try:
            return self._run(line, cell, local_ns or {}, output)
        except (UptimalError, KeyboardInterrupt) as error:
            # IPython shows these lines in place of a traceback. The cell still counts as failed.
            message = output.failure or f"error: {str(error) or 'interrupted'}"
            error.__dict__["_render_traceback_"] = partial(list, message.splitlines())
            raise

    def _run(
        self, line: str, cell: str | None, scope: Mapping[str, Any], output: CellOutput
    ) -> Any:
        options, text = split_options(line)
        if cell is not None:
            if text and not text.startswith("#"):
                raise InputError(
                    f"expected an option such as --in, but got `{text}`:"
                    " statements start on the next line"
                )
            # The line of `%%uptimal` is counted, as the editor counts it.
            text = "\n" + cell
        with limits(**options.limits):
            given = self._given(options.names_in, {**self.shell.user_ns, **scope})
            if options.reset:
                self.worksheet = _native.Worksheet()
            for name, value in given.items():
                self.worksheet.define(name, value)
            source = "line" if cell is None else "cell"
            result = self.worksheet.run(source, text, settings(), output, cell is not None)
            self.shell.push({name: self._definition(name) for name in options.names_out})
        return result

    @staticmethod
    def _given(names: list[str], scope: Mapping[str, Any]) -> Any:
        for name in names:
            if name not in scope:
                raise InputError(f"--in: `{name}` is not defined in Python")
        return snapshot(numbered_alike((), {name: scope[name] for name in names}))[1]

    def _definition(self, name: str) -> Any:
        if not self.worksheet.defines(name):
            raise InputError(f"--out: `{name}` is not defined in Uptimal")
        return self.worksheet.definition(name, settings())


def register(shell: Any) -> None:
    """To do it again, as `%load_ext` does after an import, keeps the definitions."""
    from IPython.core.magic import needs_local_scope, no_var_expand

    if shell.find_cell_magic("uptimal") is None:
        # Otherwise IPython would put Python's value of `2|0` in place of `{2|0}`.
        no_var_expand(needs_local_scope(Magic.uptimal))
        shell.register_magic_function(Magic(shell).uptimal, "line_cell", "uptimal")


def register_if_in_ipython() -> None:
    get_shell = getattr(sys.modules.get("IPython"), "get_ipython", None)
    if get_shell and (shell := get_shell()):
        register(shell)
