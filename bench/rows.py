"""The workloads and their targets."""

from collections.abc import Callable
from dataclasses import dataclass

from measure import Measurement, cgt, holds, measure


@dataclass(frozen=True)
class Peer:
    """What a row is compared with: a run of another program, or so many yardsticks."""

    name: str
    run: Callable[[], Measurement]
    agrees: Callable[[str, str], bool]


@dataclass(frozen=True)
class Row:
    expression: str
    peer: Peer
    ratio: float
    """The least that the peer's time divided by ours should be."""
    megabytes: float | None = None


@dataclass(frozen=True)
class Group:
    name: str
    rows: list[Row]
    mean_ratio: float | None = None


def empty_board(rows: int, columns: int) -> str:
    return "|".join(["." * columns] * rows)


def run_cgt(ruleset: str, position: str) -> Measurement:
    is_yardstick = (ruleset, position) == ("domineering", empty_board(5, 5))
    return measure(cgt(), ruleset, position, at_least=3 if is_yardstick else 1)


def yardstick() -> float:
    """The time that cgt takes for Domineering 5x5 in this run."""
    return run_cgt("domineering", empty_board(5, 5)).seconds


def canonical_form(ruleset: str, position: str) -> Peer:
    return Peer(
        "cgt", lambda: run_cgt(ruleset, position), lambda ours, its: holds(f"{ours} == {its}")
    )


def yardsticks(count: float, answer: str, name: str = "budget") -> Peer:
    """A time in yardsticks. `answer` is a test of our output, which it calls `it`."""
    return Peer(
        f"{name}, {count:g} yardsticks",
        lambda: Measurement(count * yardstick(), 0, answer),
        lambda ours, test: holds(f"it = {ours}\n{test}"),
    )


GROUPS = [
    Group(
        "domineering",
        [
            Row(f"domineering({r}, {c})", canonical_form("domineering", empty_board(r, c)), 50)
            for r, c in [(5, 5), (4, 7), (2, 16), (3, 10)]
        ],
        mean_ratio=100,
    ),
    Group(
        "scale",
        [
            # A square board is its own negative, and 6x6 is a win for the first player.
            Row("domineering(6, 6)", yardsticks(6, "it == -it and outcome(it) == N"), 1, 1000),
            Row("1 + 1", yardsticks(1 / 250, "it == 2"), 1, 30),
        ],
    ),
]
