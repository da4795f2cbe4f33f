"""Limits on time, memory and threads, and calls under them."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import Any, NamedTuple

from . import _native
from ._errors import InputError

LEAST_MEMORY = 16 << 20


class Settings(NamedTuple):
    timeout: float | None = None
    max_memory: int | None = _native.DEFAULT_MEMORY
    threads: int | None = None


_usual = Settings()
_local: ContextVar[Settings | None] = ContextVar("uptimal.limits", default=None)


def settings() -> Settings:
    return _local.get() or _usual


def _bytes(size: int | str) -> int:
    match = re.fullmatch(r"(\d+(?:\.\d+)?) *([KMGT]?)(?:I?B)?", str(size).upper())
    count = int(float(match[1]) * 1024 ** " KMGT".index(match[2] or " ")) if match else 0
    if not LEAST_MEMORY <= count < 1 << 63:
        raise InputError(f"max_memory is a size such as '512M', of at least 16M, but got {size!r}")
    return count


def _changed(
    base: Settings, timeout: float | None, max_memory: int | str | None, threads: int | None
) -> Settings:
    for name, value in [("timeout", timeout), ("threads", threads)]:
        if value is not None and not value > 0:
            raise InputError(f"{name} must be positive, but got {value!r}")
    return Settings(
        base.timeout if timeout is None else float(timeout),
        base.max_memory if max_memory is None else _bytes(max_memory),
        base.threads if threads is None else int(threads),
    )


@contextmanager
def limits(
    timeout: float | None = None, max_memory: int | str | None = None, threads: int | None = None
) -> Iterator[None]:
    """Bounds each call inside a `with` block: its seconds, the memory of the whole process, in
    bytes or as in `"2G"`, and its threads."""
    token = _local.set(_changed(settings(), timeout, max_memory, threads))
    try:
        yield
    finally:
        _local.reset(token)


def set_limits(
    timeout: float | None = None, max_memory: int | str | None = None, threads: int | None = None
) -> None:
    """Sets the limits of every later call outside `limits`. One left out goes back to its default:
    no time limit, most of the machine's memory, and every core."""
    global _usual
    _usual = _changed(Settings(), timeout, max_memory, threads)


@cache
def _helper(name: str) -> _native.Raw:
    return _native.function(name, True)


def helper(name: str, /, *arguments: object, **keywords: object) -> Any:
    """Calls one of the functions that only a host of the language has."""
    return _native.call(_helper(name), arguments, keywords, False, settings())


@cache
def _compiled(text: str) -> object:
    return _native.evaluate(text, {}, Settings())


def apply(text: str, *arguments: object) -> Any:
    """Calls a function that is written in the language, which is how operators are shared."""
    return _native.call(_compiled(text), arguments, {}, False, settings())
