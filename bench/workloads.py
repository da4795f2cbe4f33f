"""The benchmark's workloads in Python: `ruleset HEAP`, or `sweep WORKERS`."""

import sys

import uptimal as u


def ruleset(heap: int) -> object:
    game = u.ruleset(lambda n: [n - k for k in (1, 3, 4, 10, 25) if k <= n])
    return u.nim_value(game(heap))


def sweep(workers: int) -> object:
    """Its time includes starting and closing the cluster."""
    from distributed import Client, LocalCluster

    boards = u.positions(u.domineering, 4, 6)
    cluster = LocalCluster(
        n_workers=workers, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    )
    with cluster, Client(cluster) as client:
        return u.sweep(boards, u.temperature, u.eval("t -> t > 3/2"), client=client)


if __name__ == "__main__":
    print({"ruleset": ruleset, "sweep": sweep}[sys.argv[1]](int(sys.argv[2])))
