"""The top of a search that is shared: which positions are settled, and which to work on next.

A *line* is a row of moves from the start, each named by its place as in a proof.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from . import _native

Line = tuple[int, ...]
# The moves after a line, likeliest first: the place of each, and the number of its position.
Branches = Callable[[Line], list[tuple[int, int]]]


@dataclass(eq=False)
class Node:
    """A position, which several lines may lead to."""

    line: Line
    # A guess at whether the player to move wins.
    is_favourite: bool
    # The worker whose tables know most about it.
    worker: str | None = None
    wins: bool | None = None
    # The positions after its moves, once it has turned out too hard for one job.
    children: "list[Node] | None" = None


class Top:
    def __init__(self, branches: Branches) -> None:
        self.branches = branches
        self.root = Node((), is_favourite=True)
        self.nodes: dict[int, Node] = {}

    def split(self, node: Node) -> None:
        places = {number: place for place, number in self.branches(node.line)}
        for rank, (number, place) in enumerate(places.items()):
            # A player whose first move fails is seldom the one who wins.
            is_favourite = rank > 0 or not node.is_favourite
            self.nodes.setdefault(number, Node((*node.line, place), is_favourite, node.worker))
        node.children = [self.nodes[number] for number in places]

    def settle(self) -> None:
        """Draws the conclusions from what the jobs have found."""
        seen = set()

        def visit(node: Node) -> bool | None:
            if node.wins is None and node.children is not None and node not in seen:
                seen.add(node)
                replies = [visit(child) for child in node.children]
                node.wins = True if False in replies else None if None in replies else False
            return node.wins

        visit(self.root)

    def open(self, guesses: int | None) -> Iterator[Node]:
        """The positions that are left to solve, in the order of a search. Of a player who looks
        like winning only so many more moves than the likeliest are tried, or with None all."""
        pending, seen = [self.root], set()
        while pending:
            node = pending.pop()
            if node.wins is not None or node in seen:
                continue
            seen.add(node)
            if node.children is None:
                yield node
                continue
            unsettled = [child for child in node.children if child.wins is None]
            is_hopeful = node.is_favourite and len(node.children) - len(unsettled) < 2
            tried = guesses + 1 if is_hopeful and guesses is not None else None
            pending.extend(reversed(unsettled[:tried]))

    def outline(self) -> Iterator[bytes | tuple[Line, Node]]:
        """The steps of a proof, in which each position that one job solved is left to be proved.
        Its line is that of the proof, which may lead to a mirror image of the job's."""
        written = set()

        def visit(line: Line, node: Node) -> Iterator[bytes | tuple[Line, Node]]:
            if node in written:
                yield _native.step("known")
            elif node.children is None:
                yield line, node
            else:
                branches = sorted(self.branches(line))
                moves = [(place, self.nodes[number]) for place, number in branches]
                if node.wins:
                    moves = [next(move for move in moves if move[1].wins is False)]
                yield _native.step("move", moves[0][0]) if node.wins else _native.step("all")
                for place, child in moves:
                    yield from visit((*line, place), child)
            written.add(node)

        return visit((), self.root)
