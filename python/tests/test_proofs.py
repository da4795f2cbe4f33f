"""Proofs from Python, and a second checker of plain proofs that follows the manual's page."""

import json
import zlib

import pytest
import uptimal as u


def domineering_moves(board, is_left):
    """Each move as its label and its result. Rows are numbered from the top."""
    rows = board.split("|")
    down, across = (1, 0) if is_left else (0, 1)
    for row in range(len(rows) - down):
        for column in range(len(rows[0]) - across):
            cells = [(row, column), (row + down, column + across)]
            if all(rows[r][c] == "." for r, c in cells):
                after = [list(line) for line in rows]
                for r, c in cells:
                    after[r][c] = "#"
                label = "-".join(f"{chr(ord('a') + c)}{r + 1}" for r, c in cells)
                yield label, "|".join(map("".join, after))


def numbers(steps):
    number = shift = 0
    for byte in steps:
        number, shift = number | (byte & 127) << shift, shift + 7
        if byte < 128:
            yield number
            number = shift = 0


def check_plainly(data):
    """Checks a plain proof about Domineering boards with nothing of Uptimal's."""
    assert zlib.crc32(data[:-4]).to_bytes(4, "little") == data[-4:]
    line, packed = data[:-4].split(b"\n", 1)
    header, steps, proved = json.loads(line), numbers(zlib.decompress(packed)), set()
    assert (header["format"], header["version"], header["plain"]) == ("uptimal-proof", 1, True)

    def prove(goal, wins):
        operand, kind = divmod(next(steps), 8)
        if kind == 1:
            assert (goal, wins) in proved
            return
        assert kind == (3 if wins else 2)
        options = [
            tuple((after if other == place else it[0], not it[1]) for other, it in enumerate(goal))
            for place, (board, negated) in enumerate(goal)
            for _, after in sorted(domineering_moves(board, not negated))
        ]
        for option in [options[operand]] if wins else options:
            prove(option, not wins)
        proved.add((goal, wins))

    parts = [(it[3], kind == "negative") for term in header["game"] for kind, it in term.items()]
    claims = [header["left_wins_first"], header["right_wins_first"]]
    for is_right, wins in enumerate(claims):
        if wins is not None:
            prove(tuple((board, negated != is_right) for board, negated in parts), wins)
    assert next(steps, None) is None
    return claims


@pytest.mark.parametrize(
    "text", ["domineering(4, 4)", "domineering(2, 11)", "domineering(3, 3) - domineering(2, 3)"]
)
def test_a_strangers_checker_accepts_plain_proofs(text, tmp_path):
    game, file = u.game(text), tmp_path / "proof"
    assert u.solve(game, proof=file, plain=True) == u.outcome(game)
    assert check_plainly(file.read_bytes()) == [u.wins_first(game, player) for player in u.Player]


def test_solve_answers_and_proves(tmp_path):
    file = tmp_path / "proof"
    assert u.solve(u.domineering(5, 5), "right", proof=file) is False
    report = u.verify(file)
    assert report["statement"] == "Right loses domineering(5, 5) moving first"
    assert report["written_by"]["version"] == u.__version__
    with pytest.raises(u.InputError, match="with lemmas"):
        u.verify(file, plain=True)
    assert u.solve(u.dud) == u.Outcome.D
    assert u.solve(u.ruleset(lambda n: range(n))(3), u.Player.LEFT) is True


@pytest.mark.parametrize(
    ("game", "keywords", "cause"),
    [
        (u.ruleset(lambda n: range(n))(3), {"proof": "p"}, "can hold only"),
        (u.domineering(11, 11), {"proof": "no/such/folder"}, "does not exist"),
        (1, {"first": "up"}, "first must be"),
        (1, {"plain": True}, "proof="),
    ],
)
def test_solve_refuses_before_it_searches(game, keywords, cause):
    with pytest.raises(u.InputError, match=cause):
        u.solve(game, **keywords)
