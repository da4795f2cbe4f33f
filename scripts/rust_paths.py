"""Finds the paths that a file of Rust names, without compiling it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

Name = tuple[str, ...]
"""A path, as its segments."""

# Comments, strings and characters are matched only so that nothing inside them is taken for code.
TOKEN = re.compile(
    r"""(?P<skipped> //[^\n]* | /\*.*?\*/
        | [bc]?r(?P<hashes>\#*)".*?"(?P=hashes) | [bc]?"(?:\\.|[^"\\])*"
        | b?'(?:\\.[^']*|[^'\\])' )
    | \w+ | :: | \S""",
    re.VERBOSE | re.DOTALL,
)
PUBLIC_ITEM = re.compile(
    r"^pub(?:\([^)]*\))? (?:(?:const|unsafe|async) )*"
    r"(?:fn|struct|enum|union|trait|type|const|static|mod) (\w+)",
    re.MULTILINE,
)


@dataclass(frozen=True)
class Leaf:
    """One path of a tree such as `a::{b, c::d as e}`, and the name that it goes by."""

    path: Name
    name: str
    line: int


class Source:
    """The text of the file of `module`, which is empty for the root of a crate."""

    def __init__(self, text: str, module: Name) -> None:
        self.text, self.module = text, module
        self.tokens: list[str] = []
        self.lines: list[int] = []
        line, counted = 1, 0
        for token in TOKEN.finditer(text):
            line, counted = line + text.count("\n", counted, token.start()), token.start()
            if token["skipped"] is None:
                self.tokens.append(token[0])
                self.lines.append(line)

    def paths_from_root(self) -> Iterator[tuple[Name, int]]:
        """Each path that starts with `crate` or `super`, as the root names it, and its line."""
        for place, module in self._places():
            is_start = self._token(place - 1) != "::" and self._token(place + 1) == "::"
            if is_start and self.tokens[place] in ("crate", "super", "self"):
                for leaf in self._tree(place, ())[0]:
                    if path := resolved(leaf.path, module):
                        yield path, leaf.line

    def imports(self) -> Iterator[tuple[str, Name]]:
        """Each name that the module itself takes by `use`, and the path that it stands for."""
        for place, module in self._places():
            if self.tokens[place] == "use" and module == self.module:
                for leaf in self._tree(place + 1, ())[0]:
                    if path := resolved(leaf.path, module):
                        yield leaf.name, path

    def public_names(self) -> list[str]:
        """The names that the module defines for others, or passes on."""
        starts = (place for place, token in enumerate(self.tokens) if token == "use")
        passed_on = (place for place in starts if self._token(place - 1) in ("pub", ")"))
        names = [leaf.name for place in passed_on for leaf in self._tree(place + 1, ())[0]]
        return [*PUBLIC_ITEM.findall(self.text), *names]

    def _token(self, place: int) -> str:
        return self.tokens[place] if 0 <= place < len(self.tokens) else ""

    def _places(self) -> Iterator[tuple[int, Name]]:
        """The place of each token, with the module that it is in, which may be an inline one."""
        modules = [self.module]
        for place, token in enumerate(self.tokens):
            if token == "{":
                inline = (self._token(place - 1),) if self._token(place - 2) == "mod" else ()
                modules.append(modules[-1] + inline)
            elif token == "}":
                modules.pop()
            yield place, modules[-1]

    def _tree(self, place: int, prefix: Name) -> tuple[list[Leaf], int]:
        """The leaves of the tree of paths that starts at `place`, and the place after it."""
        token = self._token(place)
        if token == "{":
            leaves: list[Leaf] = []
            while self._token(place) in ("{", ",") and self._token(place + 1) != "}":
                more, place = self._tree(place + 1, prefix)
                leaves += more
            return leaves, place + (1 if self._token(place) == "}" else 2)
        path = prefix if token == "self" and prefix else (*prefix, token)
        if self._token(place + 1) == "::":
            return self._tree(place + 2, path)
        if self._token(place + 1) == "as":
            return [Leaf(path, self._token(place + 2), self.lines[place])], place + 3
        return [Leaf(path, path[-1], self.lines[place])], place + 1


def resolved(path: Name, module: Name) -> Name:
    """A path that is written in `module`, as the root of the crate would name it."""
    for segment in path:
        if segment == "crate":
            module = ()
        elif segment == "super":
            module = module[:-1]
        elif segment != "self":
            module = (*module, segment)
    return module
