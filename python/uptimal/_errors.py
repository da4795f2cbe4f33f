"""The exceptions, whose messages are those of the command line."""

from typing import Any


class UptimalError(Exception):
    """Why a question got no answer. In a script, `line` and `column` give the place."""

    __module__ = "uptimal"
    line: int | None = None
    column: int | None = None


class InputError(UptimalError, ValueError):
    """The input is malformed, or the question makes no sense for it."""

    __module__ = "uptimal"


class LimitError(UptimalError):
    """The answer is unknown within a limit. If a search was stopped, `partial` has what it had
    proved and how far it had got."""

    __module__ = "uptimal"
    partial: dict[str, Any] | None = None


class TimeLimitError(LimitError, TimeoutError):
    """The time limit was reached."""

    __module__ = "uptimal"


class MemoryLimitError(LimitError, MemoryError):
    """The memory limit was reached."""

    __module__ = "uptimal"


class TooLargeError(LimitError):
    """The request is past one of the fixed limits on size."""

    __module__ = "uptimal"


class Abandoned(BaseException):
    """Unwinds a callback whose result is no longer wanted. It never reaches the caller."""


_KINDS: dict[str, type[BaseException]] = {
    "input": InputError,
    "timeout": TimeLimitError,
    "memory": MemoryLimitError,
    "too large": TooLargeError,
    "abandoned": Abandoned,
}


def exception(kind: str, message: str, place: tuple[int, int] | None) -> BaseException:
    error = _KINDS[kind](message)
    if isinstance(error, UptimalError) and place:
        error.line, error.column = place
    return error


def kind_of(error: BaseException) -> str:
    return next((kind for kind, known in _KINDS.items() if type(error) is known), "")
