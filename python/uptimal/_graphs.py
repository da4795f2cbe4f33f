"""Graphs, to and from networkx, which is imported only to make one of its graphs."""

import math
import numbers
from typing import Any, cast

from ._errors import InputError
from ._limits import apply
from ._nodes import numbering
from ._values import Value


class Graph(Value):
    """A graph, with the fields `vertices`, `edges` and `directed`."""

    __module__ = "uptimal"

    def __hash__(self) -> int:
        # The engine's own key tells coordinates apart, and `==` does not.
        return hash((tuple(self.vertices), tuple(map(tuple, self.edges))))

    def to_networkx(self) -> Any:
        """This graph as a `networkx.Graph` or `DiGraph`. A vertex at [row, column] has the
        attribute `pos`, which is (column, -row)."""
        import networkx

        made = networkx.DiGraph() if self.directed else networkx.Graph()
        made.add_nodes_from(self.vertices)
        made.add_edges_from(map(tuple, self.edges))
        places = apply("G -> coordinates(G)", self) or []
        for vertex, (row, column) in zip(made, places, strict=False):
            made.nodes[vertex]["pos"] = (float(column), float(-row))
        return made


def from_networkx(graph: Any) -> Graph:
    if graph.is_multigraph():
        simple = "DiGraph" if graph.is_directed() else "Graph"
        raise InputError(
            f"a {type(graph).__name__} may have parallel edges, which a graph may not: "
            f"networkx.{simple}(G) merges them"
        )
    for node in graph:
        if graph.has_edge(node, node):
            raise InputError(f"the node {node!r} has a loop, which a graph may not have")
    number = numbering(graph)
    nodes = sorted(graph, key=number.__getitem__)
    places = [_place(graph.nodes[node].get("pos")) for node in nodes]
    call = "digraph" if graph.is_directed() else "graph"
    given = [[[number[a], number[b]] for a, b in graph.edges()], [number[node] for node in nodes]]
    if places and None not in places:
        return cast(Graph, apply(f"(e, v, c) -> {call}(e, v, c)", *given, places))
    return cast(Graph, apply(f"(e, v) -> {call}(e, v)", *given))


def _place(pos: Any) -> list[float] | None:
    """The row and the column of an (x, y), if `pos` is one. Rows run down the page, and y up."""
    try:
        x, y = pos
    except (TypeError, ValueError):
        return None
    is_point = all(isinstance(length, numbers.Real) and math.isfinite(length) for length in (x, y))
    return [-float(y), float(x)] if is_point else None
