"""The workloads and their targets."""

import json
import operator
import random
import re
import shlex
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from measure import (
    ROOT,
    Measurement,
    cgt,
    cold_build,
    compressed_site,
    holds,
    in_browser,
    measure,
    ogsolve,
    python,
    uptimal,
)

WORKLOADS = str(ROOT / "bench" / "workloads.py")
# Twenty regions of six empty points, laid at random. Those on the edge have kos and longer cycles.
GO_BOARD = "|".join(
    [
        "....xo....xo..oo...",
        "ox..oxx..oo...xoo..",
        "xoxoxxxoxxxo.ox.xx.",
        "..oxxxxoooxxxx..xxo",
        "..oxxxx...oxxx..xox",
        "..ox..xo...oxx.ox..",
        "ooxx..xxoooxxxxox..",
        "xxxxo.oxoxxxxxo.ox.",
        ".xxxx.oo.ooxo...xx.",
        "...oxxxo...oxo.xxxx",
        "..oxoxo..oxxxo.ox.o",
        "xxx..oxxoxxxoooxx..",
        "ooxx..xxxxxx..oxo..",
        "..xx..xxxo....oxx.x",
        "..oxxoxxxxooxoxxxxx",
        "..oooxxo.oxxxxx..oo",
        "ooo..ox..oxooox....",
        "xxo.oxo..oo...xxxxx",
        "xo...xo.ox...xxxxxx",
    ]
)


@dataclass(frozen=True)
class Peer:
    """What a row is compared with: a run of another program, or so many yardsticks."""

    name: str
    run: Callable[[], Measurement]
    agrees: Callable[[str, str], bool]


@dataclass(frozen=True)
class Row:
    expression: str
    peer: Peer
    ratio: float
    """The least that the peer's time divided by ours should be."""
    megabytes: float | None = None
    is_command: bool = False
    """Whether `expression` is a whole command line, and not one argument."""

    in_python: bool = False
    """Whether `expression` is the arguments of `workloads.py`."""
    is_tenfold: bool = False
    """Whether the memory should be at most ten times the peer's."""
    title: str | None = None
    """What the table calls it, if not its expression."""
    is_build: bool = False
    """Whether it times the cold build, and `expression` only names it."""
    in_site: bool = False
    """Whether the site's WebAssembly evaluates `expression`, in Chromium."""

    def arguments(self) -> list[str] | None:
        """What the `uptimal` command is given, if the row is a run of it."""
        if self.in_python or self.is_build or self.in_site:
            return None
        return shlex.split(self.expression) if self.is_command else [self.expression]

    def run(self) -> Measurement:
        if (arguments := self.arguments()) is not None:
            return measure(uptimal(), *arguments)
        if self.is_build:
            return cold_build()
        if self.in_site:
            return in_browser(self.expression)
        return measure(python(), WORKLOADS, *self.expression.split())


@dataclass(frozen=True)
class Group:
    name: str
    rows: list[Row]
    mean_ratio: float | None = None
    download: tuple[Callable[[], float], float] | None = None
    """What gives the megabytes that a user downloads, and the most that they should be."""


def empty_board(rows: int, columns: int) -> str:
    return "|".join(["." * columns] * rows)


def run_cgt(ruleset: str, position: str) -> Measurement:
    is_yardstick = (ruleset, position) == ("domineering", empty_board(5, 5))
    return measure(cgt(), ruleset, position, at_least=3 if is_yardstick else 1)


def yardstick() -> float:
    """The time that cgt takes for Domineering 5x5 in this run."""
    return run_cgt("domineering", empty_board(5, 5)).seconds


def canonical_form(ruleset: str, position: str) -> Peer:
    return Peer(
        "cgt", lambda: run_cgt(ruleset, position), lambda ours, its: holds(f"{ours} == {its}")
    )


def yardsticks(count: float, answer: str, name: str = "budget") -> Peer:
    """A time in yardsticks. `answer` is a test of our output, which it calls `it`."""
    return Peer(
        f"{name}, {count:g} yardsticks",
        lambda: Measurement(count * yardstick(), 0, answer),
        lambda ours, test: holds(f"it = {ours}\n{test}"),
    )


def octal_row(code: str, last: int, method: str, ratio: float) -> Row:
    """The last value must agree, and every value before it goes into that one."""

    def agrees(ours: str, its: str) -> bool:
        return re.search(rf"nimber of {last}: {ours}\b", its) is not None

    def run() -> Measurement:
        return measure(ogsolve(), code, "-n", str(last), "-m", method)

    return Row(
        f'nim_values(octal("{code}"), {last})[-1]', Peer(f"ogsolve {method}", run, agrees), ratio
    )


def first_player_row(position: str, peer: Peer, ratio: float) -> Row:
    return Row(f"wins_first({position}, left)", peer, ratio)


def threads_row(expression: str, ratio: float) -> Row:
    """Two threads beside one."""
    one = Peer("one thread", lambda: measure(uptimal(), "--threads", "1", expression), operator.eq)
    return Row(f"--threads 2 {shlex.quote(expression)}", one, ratio, is_command=True)


def proof_rows(position: str) -> list[Row]:
    """Solving with a proof beside solving without, and checking the proof beside making it."""
    file = str(ROOT / "target" / "tmp" / f"{position.split('(')[0]}.proof")
    without = ["solve", position, "--json"]
    proving, checking = [*without, "--proof", file], ["verify", file, "--json"]

    def timed(arguments: list[str]) -> Callable[[], Measurement]:
        def run() -> Measurement:
            Path(file).parent.mkdir(parents=True, exist_ok=True)
            return measure(uptimal(), *arguments)

        return run

    def agrees(ours: str, its: str) -> bool:
        return f"outcome {json.loads(its)['outcome']}" in ours.replace("outcome is", "outcome")

    return [
        Row(shlex.join(ours), Peer(name, timed(its), agrees), ratio, 2000, True, title=title)
        for ours, its, name, ratio, title in [
            (proving, without, "no proof", 1 / 3, f"solve {position} --proof"),
            (checking, proving, "solving with it", 1, f"verify of {position}"),
        ]
    ]


# Every position is reached, and the graph is full of cycles. Both players can always move.
LOOPY = "outcome(ruleset(n -> [(n + 1) % {0}, (n * 7 + 3) % {0}])(0))"


def tenfold(template: str, usual: int, agrees: Callable[[str, str], bool]) -> Row:
    """Ten times a job, beside the job itself. At a ratio of 1/10 the cost is exactly linear."""
    smaller = Peer("a tenth of it", lambda: measure(uptimal(), template.format(usual)), agrees)
    return Row(template.format(10 * usual), smaller, 1 / 15, is_tenfold=True)


def framed(template: str, rows: int, columns: int, margin: tuple[int, int], cell: str) -> Row:
    """A board in a frame of blocked cells, beside the board alone. Its rows repeat `cell`."""
    board = [(cell * (columns + 1))[row % len(cell) :][:columns] for row in range(rows)]
    blocked = ["#" * (columns + margin[1])] * margin[0]
    alone = template.format("|".join(board))
    expression = template.format("|".join(blocked + ["#" * margin[1] + row for row in board]))
    peer = Peer("no frame", lambda: measure(uptimal(), alone), operator.eq)
    title = f"{template.format(f'{rows}x{columns}')} in {rows + margin[0]}x{columns + margin[1]}"
    return Row(expression, peer, 1 / 2, title=title.replace('"', ""))


def python_row(name: str, peer: Peer, ratio: float) -> Row:
    return Row(name, peer, ratio, in_python=True)


def budget(count: float, accepts: Callable[[str], bool]) -> Peer:
    """A time in yardsticks, for output that is not an expression."""
    return Peer(
        f"budget, {count:g} yardsticks",
        lambda: Measurement(count * yardstick(), 0, ""),
        lambda ours, _: accepts(ours),
    )


def last_row_agrees(rows: str) -> bool:
    """Whether `cgt` gives the last board of a sweep a value with the temperature of its row."""
    row = json.loads(rows.splitlines()[-1])
    its = run_cgt("domineering", row["item"].split('"')[1]).output
    return holds(f"temperature({its}) == {row['result']}")


SUBTRACTION = "ruleset(n -> [n - k for k in [1, 3, 4, 10, 25] if k <= n])"
LINE = "ruleset(n -> [n - 1 for k in [1] if n > 0])"
KONANE = "xoxox|oxoxo|x..ox|oxoxo|xoxox"
AMAZONS = ".x.x.|x...x|.....|o...o|.o.o."
TOADS = "ttttt.....fffff"
AS_RULES = {
    "domineering": 'left = ".|. -> #|#", right = ".. -> ##"',
    "toads_and_frogs": 'left = ["t. -> .t", "tf. -> .ft"], right = [".f -> f.", ".tf -> ft."]',
    "konane": 'left = "x(o.)*o. -> .(..)*.x", right = "o(x.)*x. -> .(..)*.o", '
    'directions = "orthogonal"',
    "clobber": 'left = "xo -> .x", right = "ox -> .o", directions = "orthogonal"',
}
# A position is the list of the free cells of a board of 4 by 5, numbered row by row.
FREE_CELLS = """ruleset(
  left = s -> [[c for c in s if c != a and c != a + 5] for a in s if a + 5 in s],
  right = s -> [[c for c in s if c != a and c != a + 1] for a in s if a % 5 != 4 and a + 1 in s]
)"""


def described(ruleset: str, board: str, title: str, ratio: float) -> Row:
    """A game that is written as rules, beside the same game compiled into cgt."""
    peer = canonical_form(ruleset, board.upper() if ruleset == "toads_and_frogs" else board)
    expression = f'value(grid_game({AS_RULES[ruleset]})("{board}"))'
    return Row(expression, peer, ratio, title=f"{title} as a grid_game")


def site_row(expression: str, ratio: float) -> Row:
    """The site's engine, start-up and compilation included, beside the command on one thread."""

    def native() -> Measurement:
        return measure(uptimal(), "--threads", "1", expression, at_least=7)

    return Row(
        expression, Peer("the command, one thread", native, operator.eq), ratio, in_site=True
    )


def dead_ending(chance: random.Random, height: int, end: int | None = None) -> str:
    """A form of at most this height, in which the player at the place `end` never moves."""
    if height == 0:
        return "0"
    if end is None and chance.random() < 1 / 4:
        end = chance.randrange(2)
    counts = [0 if place == end else chance.randint(1, 3) for place in range(2)]
    heights = [[max(chance.choices(range(height), k=2)) for _ in range(count)] for count in counts]
    sides = (",".join(dead_ending(chance, lower, end) for lower in side) for side in heights)
    return "{" + "|".join(sides) + "}"


def comparison_row(count: int, height: int, ratio: float) -> Row:
    """Every ordered pair of some seeded dead-ending forms, beside cgt on the same pairs."""
    chance = random.Random(height)
    forms = [dead_ending(chance, height) for _ in range(count)]
    return Row(
        f'len([1 for g in games for h in games if misere_compare(g, h, universe = "dead-ending") '
        f'in [">", "="]]) where games = [{", ".join(forms)}]',
        Peer("cgt", lambda: run_cgt("dead_ending", " ".join(forms)), operator.eq),
        ratio,
        title=f"G >= H for all pairs of {count} dead-ending forms of height up to {height}",
    )


GROUPS = [
    Group(
        "domineering",
        [
            Row(
                f"value(domineering({r}, {c}))",
                canonical_form("domineering", empty_board(r, c)),
                50,
            )
            for r, c in [(5, 5), (4, 7), (2, 16), (3, 10)]
        ],
        mean_ratio=100,
    ),
    Group(
        "scale",
        [
            # A square board is its own negative, and 6x6 is a win for the first player.
            Row(
                "value(domineering(6, 6))", yardsticks(6, "it == -it and outcome(it) == N"), 1, 1000
            ),
            Row("1 + 1", yardsticks(1 / 250, "it == 2"), 1, 30),
        ],
    ),
    Group(
        "boards",
        [
            Row(
                f'value(toads_and_frogs("{TOADS}"))',
                canonical_form("toads_and_frogs", TOADS.upper()),
                10,
            ),
            Row('value(amazons("x.....|o....."))', canonical_form("amazons", "x.....|o....."), 10),
            Row("value(snort(grid(4, 4)))", canonical_form("snort_grid", "4"), 10),
            Row(f'value(konane("{KONANE}"))', canonical_form("konane", KONANE), 10),
        ],
        mean_ratio=30,
    ),
    Group(
        "own-games",
        [
            described("domineering", empty_board(5, 5), "Domineering 5x5", 30),
            described("domineering", empty_board(4, 7), "Domineering 4x7", 30),
            described("toads_and_frogs", TOADS, f"Toads and Frogs {TOADS}", 5),
            described("konane", KONANE, "Konane 5x5", 5),
            Row(
                f'wins_first(grid_game({AS_RULES["clobber"]}, start = "xo|ox")(4, 5), left)',
                yardsticks(0.05, "it"),
                1,
                title="wins_first of Clobber 4x5 as a grid_game",
            ),
            Row("nim_value(node_kayles(grid(3, 16)))", yardsticks(0.5, "it == 3"), 1),
            Row("nim_value(node_kayles(grid(3, 20)))", yardsticks(5, "it == 1"), 1, 1000),
            Row(
                f"value({FREE_CELLS}(0..19))",
                yardsticks(0.15, "it == 1"),
                1,
                title="Domineering 4x5 as a ruleset on a list of free cells",
            ),
        ],
    ),
    Group(
        "search",
        [
            first_player_row(position, yardsticks(time, wins, "MCGS recorded"), 3)
            for position, time, wins in [
                ("clobber(1, 48)", 1.35, "it"),
                ("clobber(4, 5)", 0.15, "it"),
                ("nogo(1, 24)", 1.05, "it"),
                ("nogo(4, 4)", 2.3, "not it"),
                ("domineering(6, 6)", 0.5, "it"),
            ]
        ],
        mean_ratio=15,
    ),
    Group(
        "specialists",
        [
            Row(f"wins_first({game})", yardsticks(time, "it", f"{name} recorded"), 1.5, 2000)
            for game, name, time in [
                ("domineering(6, 10), left", "Obsequi", 0.17),
                ("domineering(8, 8), left", "Obsequi", 0.28),
                ("domineering(4, 18), right", "Obsequi", 0.28),
                ("domineering(8, 9), left", "Obsequi", 1.34),
                ("clobber(1, 56), left", "SEGClobber", 0.78),
                ("clobber(1, 60), left", "SEGClobber", 2.2),
            ]
        ],
        mean_ratio=3,
    ),
    Group(
        "threads",
        [
            threads_row(f"wins_first({game}, left)", 1.6)
            for game in ["clobber(1, 60)", "nogo(4, 5)", "domineering(8, 9)"]
        ],
    ),
    Group(
        "large-search",
        [
            Row("wins_first(nogo(5, 5), left)", yardsticks(60, "it"), 1, 8000),
            Row(f'wins_first(amazons("{AMAZONS}"), left)', yardsticks(60, "it"), 1, 8000),
            Row("left_stop(domineering(6, 6))", yardsticks(0.05, "it == 1"), 1),
            Row("left_stop(domineering(7, 7))", yardsticks(1, "it == 1"), 1),
            first_player_row("clobber(4, 6)", yardsticks(6, "not it"), 1),
            Row("nim_value(cram(5, 8))", yardsticks(0.35, "it == 1"), 1),
        ],
    ),
    Group(
        "proofs",
        [
            row
            for position in ["domineering(8, 8)", "clobber(4, 6)", "nogo(4, 5)"]
            for row in proof_rows(position)
        ],
    ),
    Group(
        "cluster",
        [
            python_row(
                "solve 2",
                Peer("solve 1", lambda: measure(python(), WORKLOADS, "solve", "1"), operator.eq),
                1.4,
            )
        ],
    ),
    Group(
        "octal",
        [
            octal_row("0.6", 2**20, "rc2s", 5),
            octal_row("0.161", 2**22, "rc", 5),
            octal_row("0.106", 2**22, "rc2", 5),
            octal_row("0.354", 20126200, "rc", 5),
            octal_row("0.376", 4536600, "rc", 5),
        ],
        mean_ratio=15,
    ),
    Group(
        "hard-octal",
        [
            octal_row("0.007", 2**18, "rc", 1),
            Row(
                'p = period(octal("0.104")); [p.period, p.preperiod]',
                yardsticks(6, "it == [11770282, 197769598]"),
                1,
                1500,
            ),
        ],
    ),
    Group(
        "misere",
        [
            Row("quotient(dawsons_kayles, 33).order", yardsticks(0.2, "it == 638"), 1),
            Row(
                'q = quotient(octal("0.644")); [q.order, q.period]',
                yardsticks(0.2, "it == [172, 442]"),
                1,
            ),
            Row("[genus(kayles(n)).tail for n in 1..60][-1]", yardsticks(0.45, "it == [6, 4]"), 1),
        ],
    ),
    Group(
        "universes",
        [
            Row('len(misere_born_by(3, universe = "dicot"))', yardsticks(0.25, "it == 1268"), 1),
            comparison_row(400, 2, 10),
            comparison_row(200, 3, 10),
            comparison_row(40, 5, 10),
        ],
    ),
    Group(
        "loopy",
        [
            Row(game, yardsticks(0.25, f"it == {value}"), 1)
            for game, value in [
                ('onside(backsliding_toads_and_frogs("ttt..fff"))', "{on||0|-1/2}"),
                ('fox_and_geese("........|...f....|g.g.g.g.|........")', "2"),
                ('fox_and_geese("........|.f......|g.g.g.g.|........|........")', "2over"),
                ("8 * upon", "{0|||0||0|{0||||0|||0||0|^[on]*}}"),
                ("onside(10 * upon)", "{0|{0||||0|||0||0|{0||||0|||0||0|^[on]*}}}"),
            ]
        ]
        + [Row("fox_and_geese(8, 8)", yardsticks(5, "it == 2over"), 1, 2000)],
    ),
    Group(
        "points",
        [
            Row("score(dots_and_boxes(3, 3), left)", yardsticks(0.05, "it == -3"), 1),
            Row("score(dots_and_boxes(3, 4), left)", yardsticks(10, "it == 0"), 1, 4000),
            Row(
                f'describe(go("{GO_BOARD}"))',
                budget(0.25, lambda ours: len(re.findall(r"^[a-s]\d+ +6 ", ours, re.M)) == 20),
                1,
                title="describe of a 19x19 Go endgame, with 20 regions of 6 points",
            ),
        ],
    ),
    Group(
        "census",
        [
            Row(
                "max([temperature(p) for p in positions(domineering, 4, 5)])",
                canonical_form("hottest", "4x5"),
                20,
            ),
            Row("census(born_by(3), mean).adds", yardsticks(1, "it == 1087075"), 1),
            Row(
                "findings --json",
                budget(2, lambda ours: len(json.loads(ours)) == 40),
                1,
                is_command=True,
            ),
            Row(
                "sweep 'positions(domineering, 5, 5)' temperature --filter 't -> t > 7/4'",
                budget(16, last_row_agrees),
                1,
                1000,
                is_command=True,
            ),
        ],
    ),
    Group(
        "python",
        [
            python_row(
                "ruleset 200000",
                Peer(
                    "the language",
                    lambda: measure(uptimal(), f"nim_value({SUBTRACTION}(200000))"),
                    operator.eq,
                ),
                1 / 10,
            ),
            python_row(
                "sweep 2",
                Peer("sweep 1", lambda: measure(python(), WORKLOADS, "sweep", "1"), operator.eq),
                1.3,
            ),
        ],
    ),
    Group(
        "frames",
        [
            framed('outcome(domineering("{}"))', 7, 7, (2, 2), "."),
            framed('outcome(domineering("{}"))', 6, 7, (1, 2), "."),
            framed('mean(value(domineering("{}")))', 4, 7, (20, 20), "."),
            framed('outcome(clobber("{}"))', 4, 5, (6, 6), "xo"),
            framed('outcome(clobber("{}"))', 1, 30, (1, 2), "xo"),
            framed('nim_value(cram("{}"))', 5, 7, (5, 5), "."),
            framed('outcome(king_dirt("{}", 1, 1, false))', 4, 4, (8, 8), "."),
        ],
    ),
    Group(
        "memory",
        [
            Row(LOOPY.format(10**6), yardsticks(3, "it == D"), 1, 500),
            Row(f"outcome({LINE}(240000))", yardsticks(1, "it == P"), 1, 300),
        ],
    ),
    Group(
        "tenfold",
        [
            tenfold(LOOPY, 10**5, lambda ours, its: ours == its == "D"),
            tenfold(
                'len(nim_values(octal("0.106"), {}))',
                10**7,
                lambda ours, its: int(ours) - 1 == 10 * (int(its) - 1),
            ),
            tenfold(
                "nim_value(ruleset(n -> [n - k for k in 1..3 if k <= n])({}))", 20_000, operator.eq
            ),
            tenfold("check(1..{}, n -> mean({{n|-n}}) == 0).holds", 10**5, operator.eq),
            tenfold("outcome(sum([nim(n) for n in 1..{}]))", 10**5, operator.eq),
            tenfold("len(draw(nim_values(kayles, {})).svg) < 100000", 10**6, operator.eq),
        ],
    ),
    Group("site", [site_row("value(domineering(4, 7))", 1 / 2)], download=(compressed_site, 2.5)),
    Group(
        "build",
        [
            Row(
                "the README's first command, cold",
                budget(45, lambda ours: "Outcome: Left wins" in ours),
                1,
                is_build=True,
            )
        ],
    ),
]
