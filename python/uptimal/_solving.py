"""One hard position, here or on a Dask cluster, and proofs of who wins it."""

import json
from os import PathLike
from typing import Any, Literal, cast, overload

from . import _native
from ._errors import InputError
from ._functions import invoke
from ._limits import settings
from ._shared_search import SharedSearch
from ._values import GameLike, Value
from ._words import Outcome, Player

Path = str | PathLike[str]
First = Player | Literal["left", "right"]

# By whether Left wins moving first, and whether Right does.
_OUTCOMES = {
    (True, False): Outcome.L,
    (False, True): Outcome.R,
    (True, True): Outcome.N,
    (False, False): Outcome.P,
}


@overload
def solve(
    game: GameLike | Value,
    first: None = None,
    *,
    proof: Path | None = None,
    plain: bool = False,
    client: Any = None,
) -> Outcome: ...
@overload
def solve(
    game: GameLike | Value,
    first: First,
    *,
    proof: Path | None = None,
    plain: bool = False,
    client: Any = None,
) -> bool: ...
def solve(
    game: GameLike | Value,
    first: First | None = None,
    *,
    proof: Path | None = None,
    plain: bool = False,
    client: Any = None,
) -> Outcome | bool:
    """Whether the player `first` wins moving first, or with no player the outcome.

    `proof` is a file to write a proof to, which uses no lemma if it is `plain`. With a Dask
    `client` the search and the proof are shared among its workers.
    """
    if first is not None and first not in list(Player):
        raise InputError(f"first must be 'left' or 'right', but got {first!r}")
    if proof is not None:
        _native.check_provable(game, proof, settings())
    elif plain:
        raise InputError("plain is a kind of proof: give the file as proof=")
    claims: list[bool | None] = [None, None]
    steps = []
    search = None if client is None else SharedSearch(client, game, plain)
    for place, player in enumerate(Player):
        if first not in (None, player):
            continue
        top = _native.Top(game, player == Player.RIGHT, plain, settings())
        tree = search and search.tree(top, player)
        wins = claims[place] = tree.wins() if tree else top.wins((), settings())
        if wins is None and proof is not None:
            raise InputError("play can loop, and a proof covers only play that ends")
        if wins is None:
            # The graph of positions is solved as a whole, so there is nothing to share.
            if first is None:
                return cast(Outcome, invoke("outcome", (game,), {}))
            return bool(invoke("wins_first", (game, first), {}))
        if proof is not None:
            steps.append(tree.proof() if tree else top.prove((), wins, settings()))
    if proof is not None:
        _native.write_proof(game, claims, plain, b"".join(steps), proof, settings())
    return _OUTCOMES[bool(claims[0]), bool(claims[1])] if first is None else True in claims


def verify(file: Path, *, plain: bool = False) -> dict[str, Any]:
    """Checks a proof or a certificate, and gives the fields of `uptimal verify --json`.

    It raises `InputError` unless the file is verified. With `plain` it trusts no lemma.
    """
    return dict(json.loads(_native.verify(file, plain, settings())))
