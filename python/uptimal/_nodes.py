"""Numbering the nodes of networkx's graphs, since a vertex is a whole number."""

import itertools
import numbers
import sys
from collections.abc import Iterable
from typing import Any


def is_networkx(thing: object) -> bool:
    """Nothing can be one of its graphs until someone has imported it."""
    return isinstance(thing, getattr(sys.modules.get("networkx"), "Graph", ()))


def numbering(nodes: Iterable[Any]) -> dict[Any, int]:
    """A node that is a whole number keeps it, so that a number never stands for another node. The
    others follow in order."""
    nodes = dict.fromkeys(nodes)
    kept = {node: int(node) for node in nodes if _is_vertex(node)}
    free = itertools.count(max(kept.values(), default=-1) + 1)
    return {node: kept[node] if node in kept else next(free) for node in nodes}


def numbered_alike(
    arguments: tuple[Any, ...], keywords: dict[str, Any]
) -> tuple[tuple[Any, ...], dict[str, Any]]:
    """The arguments of one call, with one numbering for the nodes of all its graphs."""
    graphs = list(filter(is_networkx, (*arguments, *keywords.values())))
    if len(graphs) < 2:
        return arguments, keywords
    number = numbering(itertools.chain(*graphs))

    def numbered(thing: Any) -> Any:
        return sys.modules["networkx"].relabel_nodes(thing, number) if is_networkx(thing) else thing

    return tuple(map(numbered, arguments)), {key: numbered(keywords[key]) for key in keywords}


def _is_vertex(node: Any) -> bool:
    is_number = isinstance(node, numbers.Real)
    return bool(is_number and 0 <= node <= sys.maxsize and node % 1 == 0)
