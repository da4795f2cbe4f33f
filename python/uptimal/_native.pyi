from fractions import Fraction
from typing import Any, TypeAlias, final

_Settings: TypeAlias = tuple[float | None, int | None, int | None]
_Entry: TypeAlias = tuple[str, str, list[tuple[str, str, str]], str, list[tuple[str, str]]]

VERSION: str
DEFAULT_MEMORY: int | None

@final
class Raw:
    @property
    def kind(self) -> str: ...
    def key(self) -> int | Fraction | None: ...
    def layout(self, settings: _Settings) -> tuple[int, int] | None: ...

def call(
    callee: object,
    arguments: tuple[object, ...],
    keywords: dict[str, Any],
    positions: bool,
    settings: _Settings,
) -> Any: ...
def evaluate(
    text: str, names: dict[str, Any], settings: _Settings, as_game: bool = False
) -> Any: ...
def function(name: str, is_helper: bool) -> Raw: ...
def catalogue() -> list[_Entry]: ...
def constant_names() -> list[str]: ...
