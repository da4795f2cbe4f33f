"""Sweeps and censuses, here or on a Dask cluster, in the shards of `uptimal sweep`."""

import json
import pickle
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any, cast

from ._errors import InputError
from ._functions import invoke
from ._limits import LEAST_MEMORY, Settings, helper, limits, settings
from ._pickling import dumps
from ._values import Value, made_by, snapshot

# Small shards keep the workers evenly busy, and lose little when one dies.
_SHARDS_PER_WORKER = 16


def _given(**keywords: Any) -> dict[str, Any]:
    return {key: value for key, value in keywords.items() if value is not None}


@lru_cache(1)
def _job(pickled: bytes) -> Any:
    """A worker unpacks a job, and measures the parts of a census, once for all its shards."""
    name, keywords = pickle.loads(pickled)
    return helper("census", **keywords) if name == "census" else keywords


def memory_of_caller() -> int | None:
    """The default is a share of this machine's memory, which says nothing about a worker's."""
    memory = settings().max_memory
    return None if memory == Settings().max_memory else memory


def memory_of_worker(callers: int | None) -> int | None:
    """The least of the caller's limit, this machine's, and the share of the worker's own at which
    Dask would pause it. A little later Dask kills it, and the shard would kill the next one too."""
    from distributed import get_worker

    own = get_worker().memory_manager.memory_limit
    bounds = [callers, settings().max_memory, own and max(own * 4 // 5, LEAST_MEMORY)]
    return min(filter(None, bounds), default=None)


def sent(client: Any, thing: object) -> Any:
    """The future of its pickle. That is a task and not scattered data, since the scheduler can then
    make it again for a new worker."""
    return client.submit(bytes, dumps(thing), pure=False)


def _shard(
    number: int, count: int, pickled: bytes, timeout: float | None, max_memory: int | None
) -> str:
    # Dask gives each task one of a worker's threads.
    with limits(timeout=timeout, max_memory=memory_of_worker(max_memory), threads=1):
        job = _job(pickled)
        if isinstance(job, dict):
            return str(helper("sweep", **job, number=number, count=count))
        return str(helper("census_shard", job, number, count))


def _on_cluster(client: Any, name: str, keywords: dict[str, Any], shards: int | None) -> list[str]:
    if shards is not None and shards < 1:
        raise InputError(f"shards must be positive, but got {shards}")
    threads = client.nthreads().values()
    count = shards or _SHARDS_PER_WORKER * max(len(threads), 4)
    job = sent(client, (name, keywords))
    futures = client.map(
        _shard,
        range(1, count + 1),
        count=count,
        pickled=job,
        timeout=settings().timeout,
        max_memory=memory_of_caller(),
        pure=False,
    )
    try:
        return list(client.gather(futures))
    finally:
        client.cancel(futures)


def sweep(
    pool: Iterable[Any],
    function: Callable[..., Any],
    filter: Callable[..., bool] | None = None,
    timeout: float | None = None,
    *,
    shard: tuple[int, int] | None = None,
    client: Any = None,
    shards: int | None = None,
) -> list[dict[str, Any]]:
    """Runs `function` over `pool`, and gives the rows that `uptimal sweep` writes.

    A row has `index`, `item`, and `result` or else `stopped`. `filter` is given the result, or the
    item and the result. `timeout` is the seconds for each item. `shard=(i, n)` does only the i-th
    of n stretches, counted from 1. With a Dask `client` the work goes to its cluster, in `shards`
    tasks.
    """
    keywords = snapshot(_given(pool=pool, function=function, filter=filter, timeout=timeout))
    if client is None:
        number, count = shard or (1, 1)
        texts = [helper("sweep", **keywords, number=number, count=count)]
    elif shard is None:
        texts = _on_cluster(client, "sweep", keywords, shards)
    else:
        raise InputError("give a shard or a client, not both")
    return [json.loads(line) for text in texts for line in text.split("\n") if line]


def merged(keywords: dict[str, Any], summaries: list[str]) -> Any:
    report = helper("census_merge", helper("census", **keywords), summaries)
    return made_by(report, merged, keywords, summaries)


def census(
    pool: Iterable[Any],
    quantity: Callable[..., Any],
    op: Callable[..., Any] | None = None,
    ordered: bool | None = None,
    add: Callable[..., Any] | None = None,
    timeout: float | None = None,
    play_out: bool | None = None,
    *,
    client: Any = None,
    shards: int | None = None,
) -> Value:
    """With a Dask `client` the pairs go to its cluster, in `shards` tasks."""
    keywords = _given(
        pool=pool,
        quantity=quantity,
        op=op,
        ordered=ordered,
        add=add,
        timeout=timeout,
        play_out=play_out,
    )
    if client is None:
        return cast(Value, invoke("census", (), keywords))
    keywords = snapshot(keywords)
    return cast(Value, merged(keywords, _on_cluster(client, "census", keywords, shards)))
