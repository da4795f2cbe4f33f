"""One search on a Dask cluster.

A job is a few positions, and a slice of time for each. Where that is not enough, the position's
moves become jobs.
Each worker keeps its tables from job to job, so a slice that ends loses little, and so does a
worker that dies: Dask gives its job to another.
"""

import math
import pickle
import time
from collections import Counter
from contextlib import suppress
from functools import lru_cache
from typing import Any

from . import _native
from ._clusters import memory_of_caller, memory_of_worker, sent
from ._errors import MemoryLimitError, TimeLimitError
from ._limits import Settings, settings
from ._top import Line, Node, Top
from ._words import Player

# A slice is a share of the time so far, so that the jobs stay few and the last ones end together.
_LEAST_SLICE = 0.5
_SLICES = 10
# How often it looks for workers that have come or gone, in seconds.
_PATIENCE = 1.0


_UNFINISHED = "unfinished"


@lru_cache(1)
def _unpacked(pickled: bytes) -> Any:
    """Equal rules share their tables only while a position of theirs is alive."""
    return pickle.loads(pickled)


def _top(pickled: bytes, right_starts: bool, limits: Settings) -> _native.Top:
    game, is_plain = _unpacked(pickled)
    return _native.Top(game, right_starts, is_plain, limits._replace(timeout=None))


def _solve(
    pickled: bytes,
    right_starts: bool,
    lines: list[Line],
    seconds: float,
    memory: int | None,
) -> list[bool | str | None]:
    """Whether the mover wins after each of the first few `lines`, which are the moves of one
    position. None is a cycle."""
    # Dask gives each task one of a worker's threads.
    limits = Settings(seconds, memory_of_worker(memory), 1)
    top = _top(pickled, right_starts, limits)
    results: list[bool | str | None] = []
    started = time.monotonic()
    for line in lines:
        try:
            results.append(top.wins(line, limits))
        except (TimeLimitError, MemoryLimitError):
            results.append(_UNFINISHED)
        if results[-1] is not True or time.monotonic() - started > seconds / 2:
            break
    return results


def _prove(
    pickled: bytes,
    right_starts: bool,
    line: Line,
    wins: bool,
    seconds: float | None,
    memory: int | None,
) -> bytes:
    limits = Settings(seconds, memory_of_worker(memory), 1)
    return _top(pickled, right_starts, limits).prove(line, wins, limits)


class SharedSearch:
    """What the searches for each player's first move have in common."""

    def __init__(self, client: Any, game: object, is_plain: bool) -> None:
        self.client = client
        self.pickled = sent(client, (game, is_plain))
        self.started = self._counted = time.monotonic()
        self._threads: Counter[str] = Counter()

    def tree(self, top: _native.Top, first: Player) -> "_Tree":
        return _Tree(self, Top(lambda line: top.branches(line, settings())), first)

    def threads(self) -> Counter[str]:
        """How many each worker has. To ask takes as long as a small job, so it seldom does."""
        if not self._threads or time.monotonic() - self._counted > _PATIENCE:
            self._threads, self._counted = Counter(self.client.nthreads()), time.monotonic()
        return self._threads

    def time_left(self) -> float | None:
        timeout = settings().timeout
        left = timeout and timeout - (time.monotonic() - self.started)
        if left is not None and left <= 0:
            raise TimeLimitError(f"unknown within the time limit of {timeout:g} s")
        return left

    def slice(self) -> float:
        seconds = max(_LEAST_SLICE, (time.monotonic() - self.started) / _SLICES)
        return min(seconds, self.time_left() or seconds)

    def wait(self, futures: list[Any]) -> None:
        """Returns when one of them is done, or after a while."""
        from distributed import wait

        seconds = min(_PATIENCE, self.time_left() or _PATIENCE)
        if not futures:
            time.sleep(seconds)
            return
        with suppress(TimeoutError):
            wait(futures, timeout=seconds, return_when="FIRST_COMPLETED")


class _Tree:
    def __init__(self, search: SharedSearch, top: Top, first: Player) -> None:
        self.search, self.client, self.top = search, search.client, top
        self.right_starts = first == Player.RIGHT
        # The future of each job, with its worker and its positions.
        self.running: dict[Any, tuple[str, list[Node]]] = {}

    def _submit(self, job: Any, worker: str | None, *arguments: object) -> Any:
        given = (self.search.pickled, self.right_starts, *arguments, memory_of_caller())
        place = {"workers": [worker], "allow_other_workers": True} if worker else {}
        return self.client.submit(job, *given, pure=False, **place)

    def wins(self) -> bool | None:
        """Whether the first player wins or loses, unless a search meets a cycle."""
        try:
            while self.top.root.wins is None:
                self._start_jobs()
                self.search.wait(list(self.running))
                # With nothing left to solve, positions at the top wait on each other.
                if not self._take_results() or not any(self.top.open(None)):
                    break
            return self.top.root.wins
        finally:
            self.client.cancel(list(self.running))

    def _start_jobs(self) -> None:
        threads = self.search.threads()
        idle = threads - Counter(worker for worker, _ in self.running.values())
        for worker in idle.elements():
            if nodes := self._choose(worker, threads.total()):
                lines = [node.line for node in nodes]
                job = self._submit(_solve, worker, lines, self.search.slice())
                self.running[job] = worker, nodes

    def _choose(self, worker: str, threads: int) -> list[Node]:
        """What is sure to be needed comes first. Of that, a worker stays where its tables help, and
        otherwise takes what a single search would do next."""
        taken = {node for _, nodes in self.running.values() for node in nodes}
        needed = [node for node in self.top.open(0) if node not in taken]
        if not needed:
            return [node for node in self.top.open(threads) if node not in taken][:1]
        own = [node for node in needed if node.worker == worker]
        parent = (own or needed)[0].line[:-1]
        siblings = [node for node in own or needed if node.line[:-1] == parent]
        return siblings[: math.ceil(len(needed) / threads)]

    def _take_results(self) -> bool:
        """Gives False if a job has met a cycle."""
        for job in [job for job in self.running if job.done()]:
            worker, nodes = self.running.pop(job)
            for node, result in zip(nodes, job.result(), strict=False):
                node.worker = worker
                if result is None:
                    return False
                if result == _UNFINISHED:
                    self.top.split(node)
                else:
                    node.wins = result
        self.top.settle()
        wanted = set(self.top.open(None))
        for job in [job for job, (_, nodes) in self.running.items() if wanted.isdisjoint(nodes)]:
            del self.running[job]
            job.cancel()
        return True

    def proof(self) -> bytes:
        """A position is proved by the worker that solved it, whose tables have the moves."""
        pieces = [
            piece if isinstance(piece, bytes) else self._proof_of(*piece)
            for piece in self.top.outline()
        ]
        futures = [piece for piece in pieces if not isinstance(piece, bytes)]
        try:
            return b"".join(self.client.gather(pieces))
        finally:
            self.client.cancel(futures)

    def _proof_of(self, line: Line, node: Node) -> Any:
        return self._submit(_prove, node.worker, line, node.wins, self.search.time_left())
