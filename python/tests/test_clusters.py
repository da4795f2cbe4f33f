"""Sweeps, censuses and searches on a real cluster of worker processes, on loopback."""

import os
import signal
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
import uptimal as u
from distributed import Client, LocalCluster
from uptimal import _shared_search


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


@pytest.fixture
def short_slices(monkeypatch):
    """Has small positions split as large ones are, and gives the lines at which they were."""
    lines, split = [], _shared_search.Top.split

    def noted(top, node):
        lines.append(node.line)
        split(top, node)

    monkeypatch.setattr(_shared_search, "_LEAST_SLICE", 0.002)
    monkeypatch.setattr(_shared_search, "_SLICES", 200)
    monkeypatch.setattr(_shared_search.Top, "split", noted)
    return lines


@pytest.mark.parametrize(
    ("text", "first"),
    [("domineering(7, 7)", "left"), ("clobber(3, 6) + v", None), ("cram(5, 6) + *2", "right")],
)
def test_a_shared_search_gives_the_same_answer_and_a_proof(
    client, short_slices, tmp_path, text, first
):
    game, file = u.game(text), tmp_path / "proof"
    answer = u.solve(game, first, client=client, proof=file)
    assert short_slices and answer == u.solve(game, first)
    report = u.verify(file)
    for player in [first] if first else u.Player:
        assert report[f"{player}_wins_first"] == u.wins_first(game, player)


def test_a_shared_search_survives_a_worker(client, short_slices, tmp_path):
    game, file = u.nogo(3, 6), tmp_path / "proof"
    client.wait_for_workers(2)
    victim = next(iter(client.run(os.getpid).values()))
    with ThreadPoolExecutor() as threads:
        solving = threads.submit(u.solve, game, "left", client=client, proof=file)
        while len(short_slices) < 3 and not solving.done():
            time.sleep(0.001)
        assert not solving.done()
        os.kill(victim, signal.SIGKILL)
        assert solving.result() is True
    assert u.verify(file)["left_wins_first"]


def test_a_shared_search_keeps_to_the_time_and_leaves_no_job(client):
    with u.limits(timeout=1.5), pytest.raises(u.TimeLimitError, match=r"1\.5 s"):
        u.solve(u.domineering(11, 11), "left", client=client)
    assert u.solve(u.dud + 1, client=client) == u.Outcome.D
    assert u.solve(u.ruleset(lambda n: range(n))(0), client=client) == u.Outcome.P


def test_the_top_of_a_search_drops_what_no_longer_matters():
    moves = {(): [(1, 1), (0, 2), (2, 1)], (1,): [(0, 3), (1, 4)], (2,): [(0, 4), (1, 3)]}
    top = _shared_search.Top(moves.get)
    top.split(top.root)
    first, second = top.root.children
    assert list(top.open(0)) == [first] and list(top.open(None)) == [first, second]
    top.split(first)
    assert list(top.open(0)) == first.children
    first.children[1].wins = False
    top.settle()
    assert first.wins is True and list(top.open(None)) == [second]
