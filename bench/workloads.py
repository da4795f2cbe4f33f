"""The benchmark's workloads in Python: `ruleset HEAP`, `sweep WORKERS`, or `solve WORKERS`."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import uptimal as u


def ruleset(heap: int) -> object:
    game = u.ruleset(lambda n: [n - k for k in (1, 3, 4, 10, 25) if k <= n])
    return u.nim_value(game(heap))


@contextmanager
def cluster(workers: int) -> Iterator[Any]:
    """A workload's time includes starting and closing it."""
    from distributed import Client, LocalCluster

    local = LocalCluster(
        n_workers=workers, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    )
    with local, Client(local) as client:
        yield client


def sweep(workers: int) -> object:
    boards = u.positions(u.domineering, 4, 6)
    with cluster(workers) as client:
        return u.sweep(boards, u.temperature, u.eval("t -> t > 3/2"), client=client)


def solve(workers: int) -> object:
    with cluster(workers) as client:
        return u.solve(u.clobber(4, 7), "left", client=client)


if __name__ == "__main__":
    print({"ruleset": ruleset, "sweep": sweep, "solve": solve}[sys.argv[1]](int(sys.argv[2])))
