"""Sweeps and censuses on a real cluster of worker processes, on loopback."""

import os
import signal

import pytest
import uptimal as u
from distributed import Client, LocalCluster


@pytest.fixture(scope="module")
def client():
    options = {
        "n_workers": 2,
        "threads_per_worker": 1,
        "memory_limit": "1GiB",
        "host": "127.0.0.1",
        "dashboard_address": None,
        "scheduler_kwargs": {"dashboard_address": "127.0.0.1:0"},
    }
    with LocalCluster(processes=True, **options) as cluster, Client(cluster) as client:
        yield client


def test_a_sweep_equals_the_local_one_and_its_shards(client):
    job = (u.positions(u.domineering, 3, 4), u.temperature, lambda t: t > 1)
    local = u.sweep(*job)
    assert len(local) > 10 and local[0].keys() == {"index", "item", "result"}
    assert u.sweep(*job, client=client) == local
    assert [row for i in (1, 2, 3) for row in u.sweep(*job, shard=(i, 3))] == local


def test_rules_as_data_go_to_the_workers(client):
    hops = u.grid_game(left="xo. -> ..x", right="ox. -> ..o", directions="orthogonal")
    for job in [
        (u.positions(hops, 2, 3), u.value),
        (range(1, 7), lambda n: hops("xo." * n)),
        ([u.node_kayles(tree) for tree in u.trees(7)], u.nim_value),
    ]:
        local = u.sweep(*job)
        assert len({row["result"] for row in local}) > 2
        assert u.sweep(*job, client=client, shards=3) == local


def test_a_census_equals_the_local_one(client):
    squares = u.ruleset(lambda n: [n - k * k for k in range(1, n + 1) if k * k <= n])
    for job in [
        (u.born_by(2), u.temperature),
        ([squares(n) for n in range(12)], lambda g: u.misere_outcome(g)),
    ]:
        assert str(u.census(*job, client=client, shards=7)) == str(u.census(*job))


def test_an_error_on_a_worker_arrives_typed(client):
    with pytest.raises(u.InputError, match="division by zero"):
        u.sweep(range(5), u.eval("n -> 1 / n"), client=client, shards=2)


def test_a_worker_keeps_to_its_own_memory_and_to_the_callers(client):
    def limit():
        job = ([0], u.eval("n -> len(sort(1..100000000))"))
        return u.sweep(*job, client=client, shards=1)[0]["stopped"]

    assert "819 MiB" in limit()
    with u.limits(max_memory="600M"):
        assert "600 MiB" in limit()


@pytest.mark.parametrize("kind", ["sweep", "census"])
def test_a_killed_worker_loses_nothing(client, tmp_path, kind):
    mark, here = tmp_path / "killed", os.getpid()

    def fatal(game):
        if os.getpid() != here and game == u.game("{2|1}") and not mark.exists():
            mark.touch()
            os.kill(os.getpid(), signal.SIGKILL)
        return u.mean(game)

    pool = [u.game("{1|0}") + n for n in range(-9, 9)] if kind == "sweep" else u.born_by(2)
    run = getattr(u, kind)
    assert str(run(pool, fatal, client=client, shards=9)) == str(run(pool, fatal))
    assert mark.exists()
