# Written by scripts/stubs.py from the registry of functions.
# fmt: off
# ruff: noqa: E501, I001

from collections.abc import Iterable, Sequence
from fractions import Fraction
from os import PathLike
from typing import Any, Literal

from ._clusters import census as census
from ._rules import award as award
from ._rules import parts as parts
from ._rules import ruleset as ruleset
from ._values import GameLike
from ._clusters import sweep as sweep
from ._errors import InputError as InputError
from ._errors import LimitError as LimitError
from ._errors import MemoryLimitError as MemoryLimitError
from ._errors import TimeLimitError as TimeLimitError
from ._errors import TooLargeError as TooLargeError
from ._errors import UptimalError as UptimalError
from ._graphs import Graph as Graph
from ._limits import limits as limits
from ._limits import set_limits as set_limits
from ._quantities import Quantity as Quantity
from ._reading import eval as eval
from ._reading import game as game
from ._solving import solve as solve
from ._solving import verify as verify
from ._store import set_store as set_store
from ._values import Function as Function
from ._values import Game as Game
from ._values import List as List
from ._values import Map as Map
from ._values import Set as Set
from ._values import Value as Value
from ._words import Comparison as Comparison
from ._words import Outcome as Outcome
from ._words import Player as Player

__version__: str
__commit__: str | None
true: bool
false: bool
none: None
left: Player
right: Player
L: Outcome
R: Outcome
N: Outcome
P: Outcome
D: Outcome
LD: Outcome
DL: Outcome
RD: Outcome
DR: Outcome
on: Game
off: Game
over: Game
under: Game
upon: Game
dud: Game
omega: Quantity
ω: Quantity

def describe(game: GameLike | Value) -> Any:
    """Each part's value, the canonical form, the outcome, the stops, the mean, the temperature and
    each player's winning moves. The fields are `parts`, `value`, `outcome`, `mean`,
    `temperature`, `left_moves`, `right_moves`, `left_stop` and `right_stop`. If a limit stops
    it, it gives what it has proved. Of a ruleset from `grid_game` it says what follows from the
    rules, and the fields are `impartial`, `ends`, `all_small`, `symmetries`, `negations` and
    `idle`. Of a game for points it gives `left_score`, `right_score`, `left_moves` and
    `right_moves`.

    In the language, as for `uptimal.eval`:

        > describe(grid_game(left = ".|. -> #|#", right = ".. -> ##")).ends
        true
        > describe(nim(1, 2) + {2|0}).outcome
        L
    """

def outcome(game: GameLike | Value) -> Outcome:
    """Who wins: `L` or `R` whoever starts, `N` the next player, or `P` the previous one. With
    draws it is `D`, or the results if Left and if Right starts: `LD`, `DL`, `RD` or `DR`.

    In the language, as for `uptimal.eval`:

        > [outcome(g) for g in [1, -1, *, 0]]
        [L, R, N, P]
    """

def wins_first(game: GameLike | Value, player: Player | Literal["left", "right"], misere: bool | None = None) -> bool:
    """Whether a player wins moving first.

    In the language, as for `uptimal.eval`:

        > wins_first(^, right)
        false
    """

def winning_moves(game: GameLike | Value, player: Player | Literal["left", "right"], misere: bool | None = None) -> Sequence[Any]:
    """Every move with which a player wins, on the boards as they were given. A move has a `label`,
    the `part` that it is in (counted from 0), that part `after` it, and the whole `result`.

    In the language, as for `uptimal.eval`:

        > winning_moves(domineering(2, 2), left)
        [a1-a2, b1-b2]
        > winning_moves(nim(1, 1, 5), left, misere = true)
        [5 to 1]
        > len(winning_moves(nim(1000000000000) + 1, left))
        1000000000000
    """

def winning_move(game: GameLike | Value, player: Player | Literal["left", "right"], misere: bool | None = None) -> Any:
    """One move with which a player wins. It is an error if there is none: ask `wins_first`
    beforehand.

    In the language, as for `uptimal.eval`:

        > winning_move(nim(5, 2, 4), left)
        2 to 1
        > form(winning_move(nim(5, 2, 4), left).result)
        nim(5, 1, 4)
    """

def moves(game: GameLike | Value, player: Player | Literal["left", "right"]) -> Sequence[Any]:
    """Every move that a player has, with the same fields as a winning move, or in a game for
    points those of `best_moves`.

    In the language, as for `uptimal.eval`:

        > moves(clobber("xox"), left)
        [c1-b1, a1-b1]
    """

def sensible_options(game: GameLike | Value, player: Player | Literal["left", "right"]) -> list[Any]:
    """Enough of a player's options to keep the value: for each option of the canonical form, one
    that is at least as good. They are positions of the game as it was given.

    In the language, as for `uptimal.eval`:

        > [form(g) for g in sensible_options(domineering(2, 3), left)]
        [domineering(".#.|.#.")]
    """

def sensible_moves(game: GameLike | Value, player: Player | Literal["left", "right"]) -> Sequence[Any]:
    """A move to each of the sensible options.

    In the language, as for `uptimal.eval`:

        > sensible_moves(domineering(2, 3), left)
        [b1-b2]
    """

def sensible_lines(game: GameLike | Value, player: Player | Literal["left", "right"]) -> list[Any]:
    """For each option of the canonical form, the positions on a line of play that reaches its
    value. A line is longer than one move where a move reverses.

    In the language, as for `uptimal.eval`:

        > sensible_lines({{5|{1|-5}}|-3}, left)
        [[{5|{1|-5}}, {1|-5}, 1]]
    """

def opponent(player: Player | Literal["left", "right"]) -> Player:
    """The other player.

    In the language, as for `uptimal.eval`:

        > opponent(left)
        right
    """

def explain(game: GameLike | Value) -> Any:
    """How the form simplifies: which option is dominated by which, and which reverses through
    what. The fields are `left_options`, `right_options`, `steps` and `value`. For heaps of
    impartial games it shows the binary columns, and the fields are `nim_values`, `nim_sum`,
    `moves` and `value`.

    In the language, as for `uptimal.eval`:

        > explain({0,-1|1})
        Left's options are worth 0, -1.
        Right's options are worth 1.
        Left's option -1 is dominated by 0, so delete it.
        What is left is the canonical form: {0|1} = 1/2.
    """

def value(game: GameLike | Value) -> Any:
    """The canonical form, which is what a game prints as. This forgets the form that was given.

    In the language, as for `uptimal.eval`:

        > value({-1|1}) : 1
        1
    """

def compare(game: Any, other: Any) -> Comparison:
    """How two games compare: `<`, `>`, `=`, or `<>` if they are confused.

    In the language, as for `uptimal.eval`:

        > compare(^, *)
        <>
    """

def birthday(game: GameLike | Value) -> Any:
    """The height of the canonical form, which is an ordinal for a difference of ordinals.

    In the language, as for `uptimal.eval`:

        > [birthday(3/4), birthday(omega - 5)]
        [3, omega + 5]
    """

def left_options(game: GameLike | Value) -> list[Any]:
    """Left's options in the form as it was given.

    In the language, as for `uptimal.eval`:

        > left_options({0,-1|})
        [0, -1]
    """

def right_options(game: GameLike | Value) -> list[Any]:
    """Right's options in the form as it was given.

    In the language, as for `uptimal.eval`:

        > right_options(^)
        [*]
    """

def left_stop(game: GameLike | Value) -> Any:
    """The number that is reached if Left starts and play halts at the first number. In a stopper,
    play also halts at `on`, `off`, and a number plus `over` or `under`.

    In the language, as for `uptimal.eval`:

        > left_stop({3|2||1})
        2
        > left_stop({1over|0})
        1over
    """

def right_stop(game: GameLike | Value) -> Any:
    """The number that is reached if Right starts and play halts at the first number.

    In the language, as for `uptimal.eval`:

        > right_stop({3|2||1})
        1
    """

def stop_count(game: GameLike | Value) -> int:
    """How many lines of play lead from the canonical form to a first number.

    In the language, as for `uptimal.eval`:

        > stop_count({3||2*|1*})
        5
    """

def followers(game: GameLike | Value) -> list[Any]:
    """The game and every position that play can reach, in the form as it was given.

    In the language, as for `uptimal.eval`:

        > followers(^^)
        [^^, 0, ^*, *]
    """

def incentives(game: GameLike | Value, player: Player | Literal["left", "right"] | None = None) -> list[Any]:
    """The maximal gains G^L - G and G - G^R from one move, of one player or of both.

    In the language, as for `uptimal.eval`:

        > incentives(^)
        [^*]
    """

def reduced(game: GameLike | Value) -> GameLike:
    """The reduced canonical form: the simplest game that differs from this one by an
    infinitesimal.

    In the language, as for `uptimal.eval`:

        > reduced({2*|^})
        {2|0}
    """

def ordinal_sum(base: GameLike | Value, branch: GameLike | Value) -> Any:
    """`base : branch`, in which a move in the base discards the branch. It reads the form of the
    base. For ordinals it is their usual sum.

    In the language, as for `uptimal.eval`:

        > ordinal_sum({-1|1}, 1)
        1/2
        > [ordinal_sum(1, omega), ordinal_sum(omega, 1)]
        [omega, omega + 1]
    """

def conway_product(game: GameLike | Value, other: GameLike | Value) -> GameLike:
    """Conway's product of the canonical forms. On numbers it is the ordinary product, and on
    nimbers the nim product.

    In the language, as for `uptimal.eval`:

        > conway_product({3|1}, ^^)
        {^6|^^}
    """

def same_form(game: GameLike | Value, other: GameLike | Value) -> bool:
    """Whether two games have the same game tree.

    In the language, as for `uptimal.eval`:

        > same_form(*2 + *2, 0)
        false
    """

def form(game: GameLike | Value) -> Any:
    """A game that prints as it was given, and is equal only to those with the same game tree.

    In the language, as for `uptimal.eval`:

        > form({0,-1|} + *)
        {0,-1|} + *
        > len(distinct([0, * + *, {*|*}], by = form))
        2
    """

def played_out(game: GameLike | Value) -> Game:
    """The same game tree, solved move by move: no part is solved by itself, and no symmetry of a
    board or formula is used. It is slow, and is for testing a law against play itself.

    In the language, as for `uptimal.eval`:

        > nim_value(played_out(nim(5, 2, 4)))
        3
    """

def summands(game: GameLike | Value) -> list[Any]:
    """The parts of a sum, as they were given.

    In the language, as for `uptimal.eval`:

        > summands(nim(1, 2) + {2|0})
        [*3, {2|0}]
    """

def named(game: GameLike | Value) -> Value:
    """The canonical form with its shared subgames named, as a script that gives it back. It stays
    short where the plain text would be huge.

    In the language, as for `uptimal.eval`:

        > named({3|1||0} : *2)
        g1 = {{3|1}|0}
        g2 = {{3|1},g1|0,g1}
        {{3|1},g1,g2|0,g1,g2}
    """

def bars(game: GameLike | Value) -> Value:
    """The canonical form with runs of up to four bars in place of inner braces, as in the books.

    In the language, as for `uptimal.eval`:

        > bars({3|{2|{1|0}}})
        {3|||2||1|0}
    """

def is_number(game: Any) -> bool:
    """Whether the value is a number.

    In the language, as for `uptimal.eval`:

        > is_number({*|*})
        true
    """

def is_nimber(game: GameLike | Value) -> bool:
    """Whether the value is a nimber.

    In the language, as for `uptimal.eval`:

        > is_nimber({^|v})
        true
    """

def is_infinitesimal(game: GameLike | Value) -> bool:
    """Whether the game lies between all positive and all negative real numbers. For a short game
    that means that both stops are 0.

    In the language, as for `uptimal.eval`:

        > [is_infinitesimal(g) for g in [Tiny(2), over, 1 / omega, on]]
        [true, true, true, false]
    """

def is_all_small(game: GameLike | Value) -> bool:
    """Whether, throughout the canonical form, either both players can move or neither can.

    In the language, as for `uptimal.eval`:

        > is_all_small(Tiny(2))
        false
    """

def is_impartial(game: GameLike | Value) -> bool:
    """Whether both players have the same options throughout the form as it was given.

    In the language, as for `uptimal.eval`:

        > [is_impartial({*|*}), is_impartial({*|})]
        [true, false]
    """

def mean(game: GameLike | Value, komaster: Player | Literal["left", "right"] | None = None) -> int | Fraction:
    """What each of many copies of the game is worth. A game with simple kos may need its
    `komaster`, the player who can win them. Without one, both must give the same answer.

    In the language, as for `uptimal.eval`:

        > mean({4|1})
        5/2
        > mean(loopy("a={b|0}; b={1|a}"))
        1/3
    """

def temperature(game: GameLike | Value, komaster: Player | Literal["left", "right"] | None = None) -> int | Fraction:
    """How urgent it is to move. The number m/2^k in lowest terms has temperature -1/2^k. For
    `komaster` see `mean`.

    In the language, as for `uptimal.eval`:

        > [temperature(g) for g in [{4|1}, ^, 1/4, 3]]
        [3/2, 0, -1/4, -1]
    """

def mean_bounds(game: GameLike | Value) -> list[Any]:
    """The least and the most that the mean can be, as proved by searches that need the value of no
    large board. They are equal where the mean is known.

    In the language, as for `uptimal.eval`:

        > mean_bounds(domineering(8, 8) + {4|1})
        [5/2, 5/2]
    """

def temperature_bounds(game: GameLike | Value) -> list[Any]:
    """The same for the temperature. The second is `none` where no upper bound is proved, as for
    most hot boards.

    In the language, as for `uptimal.eval`:

        > temperature_bounds(domineering(2, 8))
        [1/2, none]
        > temperature_bounds(domineering(2, 7))
        [1, 1]
    """

def thermograph(game: GameLike | Value, komaster: Player | Literal["left", "right"] | None = None) -> Value:
    """Both walls, exactly, from tax -1 up. The fields are `mean`, `temperature`, and `left` and
    `right`, which list each wall's corners as [value, tax]. For `komaster` see `mean`.

    In the language, as for `uptimal.eval`:

        > thermograph({3|1||0})
        Mean 1, temperature 1. The walls are straight between these rows, and vertical above them.
        tax  left  right
        -1   1     -1
        1    1     1
    """

def walls(game: GameLike | Value, tax: GameLike | Quantity | float, komaster: Player | Literal["left", "right"] | None = None) -> list[Any]:
    """The Left and Right walls of the thermograph at a tax of at least -1.

    In the language, as for `uptimal.eval`:

        > walls({4|1}, 1)
        [3, 2]
        > walls(loopy("a={b|0}; b={9|a}"), 1, komaster = left)
        [7, 1]
    """

def cool(game: GameLike | Value, tax: GameLike | Quantity | float) -> GameLike:
    """The game with every move taxed, by more than -1. Cooling by exactly the temperature leaves
    an infinitesimal. Only a negative tax changes a number.

    In the language, as for `uptimal.eval`:

        > [cool({1|-1}, t) for t in [1/2, 1, 2]]
        [+-1/2, *, 0]
        > cool(1/4, -1/4)
        1/4*
    """

def freeze(game: GameLike | Value) -> GameLike:
    """The game cooled by its own temperature.

    In the language, as for `uptimal.eval`:

        > freeze({4|1})
        5/2*
    """

def heat(game: GameLike | Value, bonus: GameLike | Value) -> GameLike:
    """The game with a bonus, which may be any game, paid for every move. Numbers never heat.

    In the language, as for `uptimal.eval`:

        > heat(^, 1)
        {1|{0|-2}}
    """

def overheat(game: GameLike | Value, unit: GameLike | Value, bonus: GameLike | Value) -> GameLike:
    """The game overheated from `unit` to `bonus`: the integer n becomes n copies of the unit, and
    every other move is paid the bonus.

    In the language, as for `uptimal.eval`:

        > overheat(1/2, 1*, 1)
        {1|*}
    """

def atomic_weight(game: GameLike | Value) -> GameLike:
    """The number of ups that a game is worth beside a remote star. Every all-small game has one,
    and so do some other infinitesimals.

    In the language, as for `uptimal.eval`:

        > [atomic_weight({0|^*}), atomic_weight(Tiny(2))]
        [2, 0]
    """

def companion(game: GameLike | Value) -> GameLike:
    """The canonical form in which, at each position, a player who wins moving second also has a
    move to 0.

    In the language, as for `uptimal.eval`:

        > [companion(g) for g in [0, *, ^]]
        [*, 0, ^*]
    """

def up_bracket(game: GameLike | Value) -> list[Any]:
    """The greatest a and the least b with a ups <= G <= b ups, for an infinitesimal G.

    In the language, as for `uptimal.eval`:

        > up_bracket(^*)
        [-1, 3]
    """

def uptimal(game: GameLike | Value) -> Value:
    """A game as a sum of a number, multiples of `^`, `^<2>`, `^<3>` and so on, and a nimber. The
    fields are `number`, `digits` and `nimber`.

    In the language, as for `uptimal.eval`:

        > uptimal({0|v*} + ^^*)
        2 * ^ + ^<2> + *
        > uptimal(v[3]).digits
        [-1, -1, -1]
    """

def norton(game: GameLike | Value, unit: GameLike | Value) -> GameLike:
    """The Norton product: the game with a positive game as its unit.

    In the language, as for `uptimal.eval`:

        > norton(1/2, ^)
        {^^*|v*}
    """

def Tiny(game: GameLike | Value) -> Game:
    """Tiny-G, `{0||0|-G}`. A number may come before it: `1Tiny(2)`.

    In the language, as for `uptimal.eval`:

        > Tiny(2) == {0||0|-2}
        true
        > Tiny(on)
        {0|{0|off}}
    """

def Miny(game: GameLike | Value) -> Game:
    """Miny-G, the negative of tiny-G.

    In the language, as for `uptimal.eval`:

        > Miny(2) == domineering(2, 4)
        true
    """

def tiny(game: GameLike | Value) -> Game:
    """The same as `Tiny`.

    In the language, as for `uptimal.eval`:

        > tiny(0)
        ^
    """

def miny(game: GameLike | Value) -> Game:
    """The same as `Miny`.

    In the language, as for `uptimal.eval`:

        > miny(1/2)
        Miny(1/2)
    """

def domineering(board: Any, columns: int | Quantity | None = None) -> Game:
    """Domineering: Left places vertical dominoes and Right horizontal ones. Like every game on a
    grid, it takes rows and columns for the usual starting board, or a drawing with rows split
    by `|`, `.` for empty and `#` for blocked.

    In the language, as for `uptimal.eval`:

        > domineering(2, 3)
        {2|-1/2}
        > domineering(".#|..")
        *
    """

def cram(board: Any, columns: int | Quantity | None = None) -> Game:
    """Cram: either player places a domino either way.

    In the language, as for `uptimal.eval`:

        > cram(3, 6)
        *4
    """

def clobber(board: Any, columns: int | Quantity | None = None) -> Game:
    """Clobber: move your stone (`x` for Left, `o` for Right) onto an adjacent enemy stone, which
    is removed. The usual board alternates from `x`.

    In the language, as for `uptimal.eval`:

        > clobber("xxo")
        ^
    """

def cannibal_clobber(board: Any, columns: int | Quantity | None = None) -> Game:
    """Clobber in which the stone that is removed may be your own.

    In the language, as for `uptimal.eval`:

        > cannibal_clobber("xx")
        1
    """

def amazons(board: Any, columns: int | Quantity | None = None) -> Game:
    """Amazons: move your amazon (`x` or `o`) like a queen, then shoot an arrow like a queen, which
    blocks its cell. A move is written from-to-arrow. The usual board, from 4 by 4 up, has four
    amazons a side.

    In the language, as for `uptimal.eval`:

        > amazons("x...o")
        +-2
    """

def konane(board: Any, columns: int | Quantity | None = None) -> Game:
    """Konane: jump your stone (`x` or `o`) over an enemy into an empty cell and remove the enemy;
    the jump may go on in a straight line. The usual board alternates from `x`, with two stones
    taken from the middle.

    In the language, as for `uptimal.eval`:

        > konane("xo.o.")
        1
    """

def nogo(board: Any, columns: int | Quantity | None = None) -> Game:
    """NoGo: place your stone (`x` or `o`) so that every group of either colour still touches an
    empty point.

    In the language, as for `uptimal.eval`:

        > nogo(1, 3)
        +-1
    """

def fission(board: Any, columns: int | Quantity | None = None) -> Game:
    """Fission: replace a stone `x` by two on either side of it, vertically for Left and
    horizontally for Right. The usual board has one stone in the middle.

    In the language, as for `uptimal.eval`:

        > fission(".x.")
        -1
    """

def king_dirt(board: Any, left: int | Quantity, right: int | Quantity, must_place: bool | None = None) -> Game:
    """King Dirt: place one of your `left` or `right` unplaced kings, or move a king (`x` or `o`)
    one step, which blocks the cell that it leaves. With `must_place = true` nobody may move
    while they can place.

    In the language, as for `uptimal.eval`:

        > king_dirt("x..", 0, 1)
        {*|-1}
    """

def sheep(rows: Iterable[Any]) -> Game:
    """Battle Sheep on rows of herds, positive for Left and negative for Right: split off part of a
    herd and slide it as far as it goes to the north, north-east, east, south, south-west or
    west. A move is written from-to-count.

    In the language, as for `uptimal.eval`:

        > sheep([[3, 0, 0, -2]])
        {1|0}
    """

def toads_and_frogs(board: str) -> Game:
    """Toads and Frogs: Left's toads `t` go east and Right's frogs `f` west, one cell or over one
    enemy.

    In the language, as for `uptimal.eval`:

        > toads_and_frogs("t.tff")
        ^
    """

def elephants(board: str) -> Game:
    """Elephants and Rhinos: Toads and Frogs with no jumps.

    In the language, as for `uptimal.eval`:

        > elephants("tt.f")
        {1|0}
    """

def generalised_toads(board: Any, min_slide: int | Quantity, max_slide: int | Quantity, max_jump: int | Quantity, friendly: bool | None = None) -> Game:
    """Toads and Frogs with longer slides, and jumps over a run of enemies, or of any pieces if
    `friendly = true`.

    In the language, as for `uptimal.eval`:

        > generalised_toads("t..", 1, 2, 2)
        2
    """

def toppling_dominoes(board: str) -> Game:
    """Toppling Dominoes: topple one of yours (`l`, `r`, or `e` for either) east or west, with all
    on that side.

    In the language, as for `uptimal.eval`:

        > toppling_dominoes("lrl")
        1/2
    """

def ski_jumps(board: str) -> Game:
    """Ski Jumps: Left slides east and Right west, any distance without passing a skier, even off
    the board. A jumper (`L`, `R`) may jump an enemy directly below into the empty cell below
    that, which makes the enemy a slipper (`l`, `r`).

    In the language, as for `uptimal.eval`:

        > ski_jumps("L..R|....|....")
        *2
    """

def snort(graph: Any, left: Iterable[Any] | None = None, right: Iterable[Any] | None = None) -> Game:
    """Snort: colour a vertex, but not beside the opponent's colour. `left` lists the vertices that
    only Left may play, and `right` those that only Right may.

    In the language, as for `uptimal.eval`:

        > snort(path(3))
        +-2
    """

def col(graph: Any, left: Iterable[Any] | None = None, right: Iterable[Any] | None = None) -> Game:
    """Col: colour a vertex, but not beside your own colour. `left` and `right` are as for `snort`.

    In the language, as for `uptimal.eval`:

        > col(path(2), left = [0])
        1/2
    """

def arc_kayles(graph: Any) -> Game:
    """Arc Kayles: remove an edge with both its ends.

    In the language, as for `uptimal.eval`:

        > arc_kayles(path(4))
        *2
    """

def hackenbush(stalk: str | None = None, blue: str | None = None, red: str | None = None, green: str | None = None) -> Game:
    """Hackenbush: Left cuts blue edges, Right red ones and either green ones, and what loses its
    link to the ground falls. Give edges, where vertex 0 is the ground, or a stalk of `l`, `r`
    and `e` from the ground up.

    In the language, as for `uptimal.eval`:

        > hackenbush(blue = "0-1, 1-2", red = "2-3", green = "0-4")
        3/2*
        > hackenbush("lrl")
        3/4
    """

def graph(edges: Any, vertices: Iterable[Any] | None = None, coordinates: Iterable[Any] | None = None) -> Graph:
    """A graph from a string of edges and lone vertices, from a string with a pair of vertices on
    each line, or from a list of pairs. It has only the vertices that are named there or in
    `vertices`. `coordinates` lists a [row, column] for each vertex, in rising order. The fields
    are `vertices`, `edges` and `directed`.

    In the language, as for `uptimal.eval`:

        > graph("0-1-2, 5").vertices
        [0, 1, 2, 5]
        > graph([[0, k] for k in 1..3])
        graph("0-1, 0-2, 0-3")
        > graph([[0, 1]], vertices = 0..2)
        graph("0-1, 2")
    """

def digraph(arcs: Any, vertices: Iterable[Any] | None = None, coordinates: Iterable[Any] | None = None) -> Graph:
    """A directed graph, given as for `graph` but with `0>1` or `0->1` for an arc. Two vertices may
    have an arc each way, and that is what the edge of a graph becomes.

    In the language, as for `uptimal.eval`:

        > digraph("0>1>2, 2->1").edges
        [[0, 1], [1, 2], [2, 1]]
        > digraph([[1, 0]])
        digraph("1>0")
    """

def read_graph(path: str | PathLike[str], directed: bool | None = None) -> Graph:
    """The graph of a file: an edge list with a pair of vertices on each line, split by a comma or
    spaces, or anything else that `graph` reads. With `directed = true` each pair is an arc. For
    a file with a graph on each line, write `read_games(path, graph6)`.

    In the language, as for `uptimal.eval`:

        > if false then snort(read_graph("edges.csv")) else 0
        0
    """

def graph6(text: str) -> Graph:
    """A graph in nauty's format graph6, or in its format sparse6, which starts with a colon.

    In the language, as for `uptimal.eval`:

        > graph6("Bg").edges
        [[0, 1], [1, 2]]
        > graph6(":Fa@x^").edges
        [[0, 1], [0, 2], [1, 2], [5, 6]]
    """

def to_graph6(graph: Any) -> str:
    """An undirected graph in graph6, which numbers its vertices from 0.

    In the language, as for `uptimal.eval`:

        > to_graph6(path(3))
        Bg
    """

def graphs(vertices: int | Quantity, connected: bool | None = None) -> Sequence[Any]:
    """One graph of each isomorphism class, on the vertices from 0, of which there are at most 9.
    Those with fewer edges come first.

    In the language, as for `uptimal.eval`:

        > [len(graphs(n)) for n in 1..7]
        [1, 2, 4, 11, 34, 156, 1044]
        > len(graphs(6, connected = true))
        112
    """

def trees(vertices: int | Quantity) -> Sequence[Any]:
    """One tree of each isomorphism class, on the vertices from 0, of which there are at most 18.
    They run from the star to the path.

    In the language, as for `uptimal.eval`:

        > trees(4)
        [graph("0-1, 0-2, 0-3"), graph("0-1, 0-2, 2-3")]
    """

def random_graph(vertices: int | Quantity, probability: GameLike | Quantity | float, seed: int | Quantity | None = None) -> Graph:
    """A graph that has each edge with this probability. A seed gives the same graph in every
    release, and is 0 unless given.

    In the language, as for `uptimal.eval`:

        > random_graph(8, 1/2, seed = 1) == random_graph(8, 1/2, seed = 1)
        true
    """

def path(vertices: int | Quantity) -> Graph:
    """The path graph.

    In the language, as for `uptimal.eval`:

        > path(3).edges
        [[0, 1], [1, 2]]
    """

def cycle(vertices: int | Quantity) -> Graph:
    """The cycle graph.

    In the language, as for `uptimal.eval`:

        > len(cycle(5).edges)
        5
    """

def grid(rows: int | Quantity, columns: int | Quantity) -> Graph:
    """The grid graph, numbered row by row.

    In the language, as for `uptimal.eval`:

        > grid(2, 2).edges
        [[0, 1], [0, 2], [1, 3], [2, 3]]
    """

def complete(vertices: int | Quantity) -> Graph:
    """The complete graph.

    In the language, as for `uptimal.eval`:

        > len(complete(5).edges)
        10
    """

def complete_bipartite(a: int | Quantity, b: int | Quantity) -> Graph:
    """Each of the first `a` vertices, joined to each of `b` more.

    In the language, as for `uptimal.eval`:

        > neighbours(complete_bipartite(2, 3), 0)
        [2, 3, 4]
    """

def complete_multipartite(sizes: Iterable[Any]) -> Graph:
    """Parts of these sizes, with every edge between different parts.

    In the language, as for `uptimal.eval`:

        > len(complete_multipartite([2, 2, 2]).edges)
        12
    """

def empty_graph(vertices: int | Quantity) -> Graph:
    """The graph with no edge.

    In the language, as for `uptimal.eval`:

        > empty_graph(3).vertices
        [0, 1, 2]
    """

def star_graph(leaves: int | Quantity) -> Graph:
    """Vertex 0, joined to this many leaves.

    In the language, as for `uptimal.eval`:

        > star_graph(2).edges
        [[0, 1], [0, 2]]
    """

def wheel_graph(spokes: int | Quantity) -> Graph:
    """Vertex 0, joined to each vertex of a cycle of this length.

    In the language, as for `uptimal.eval`:

        > wheel_graph(3) == complete(4)
        true
    """

def fan_graph(spokes: int | Quantity) -> Graph:
    """Vertex 0, joined to each vertex of a path of this many.

    In the language, as for `uptimal.eval`:

        > len(fan_graph(4).edges)
        7
    """

def spider_graph(legs: Iterable[Any]) -> Graph:
    """Vertex 0 with paths of these lengths, each numbered outwards.

    In the language, as for `uptimal.eval`:

        > spider_graph([2, 1]).edges
        [[0, 1], [0, 3], [1, 2]]
    """

def caterpillar_graph(leaves: Iterable[Any]) -> Graph:
    """A path with this many leaves at each of its vertices. The path is numbered first.

    In the language, as for `uptimal.eval`:

        > caterpillar_graph([0, 2]).edges
        [[0, 1], [1, 2], [1, 3]]
    """

def hypercube_graph(dimension: int | Quantity) -> Graph:
    """The numbers of this many bits, joined where they differ in one.

    In the language, as for `uptimal.eval`:

        > neighbours(hypercube_graph(3), 0)
        [1, 2, 4]
    """

def ladder_graph(rungs: int | Quantity) -> Graph:
    """The grid of two rows.

    In the language, as for `uptimal.eval`:

        > ladder_graph(5) == grid(2, 5)
        true
    """

def prism_graph(sides: int | Quantity) -> Graph:
    """Two cycles of this length, with a spoke between each pair of vertices.

    In the language, as for `uptimal.eval`:

        > is_isomorphic(prism_graph(4), hypercube_graph(3))
        true
    """

def petersen_graph(n: int | Quantity | None = None, k: int | Quantity | None = None) -> Graph:
    """Petersen's graph, or the generalised one: a cycle of `n` vertices with a spoke to each of
    `n` inner ones, which are joined at steps of `k`.

    In the language, as for `uptimal.eval`:

        > len(petersen_graph().edges)
        15
        > petersen_graph(6, 1) == prism_graph(6)
        true
    """

def torus_graph(rows: int | Quantity, columns: int | Quantity) -> Graph:
    """The grid whose rows and columns close into cycles.

    In the language, as for `uptimal.eval`:

        > neighbours(torus_graph(3, 4), 0)
        [1, 3, 4, 8]
    """

def king_graph(rows: int | Quantity, columns: int | Quantity) -> Graph:
    """The cells of a board, numbered row by row, and joined by a king's moves.

    In the language, as for `uptimal.eval`:

        > neighbours(king_graph(3, 3), 0)
        [1, 3, 4]
    """

def rook_graph(rows: int | Quantity, columns: int | Quantity) -> Graph:
    """The cells of a board, numbered row by row, and joined by a rook's moves.

    In the language, as for `uptimal.eval`:

        > neighbours(rook_graph(3, 3), 0)
        [1, 2, 3, 6]
    """

def queen_graph(rows: int | Quantity, columns: int | Quantity) -> Graph:
    """The cells of a board, numbered row by row, and joined by a queen's moves.

    In the language, as for `uptimal.eval`:

        > neighbours(queen_graph(3, 3), 0)
        [1, 2, 3, 4, 6, 8]
    """

def knight_graph(rows: int | Quantity, columns: int | Quantity) -> Graph:
    """The cells of a board, numbered row by row, and joined by a knight's moves.

    In the language, as for `uptimal.eval`:

        > neighbours(knight_graph(3, 3), 0)
        [5, 7]
    """

def neighbours(graph: Any, vertex: int | Quantity) -> list[Any]:
    """The vertices adjacent to this one, in rising order. An arc counts whichever way it points.

    In the language, as for `uptimal.eval`:

        > neighbours(grid(3, 3), 4)
        [1, 3, 5, 7]
    """

def out_neighbours(graph: Any, vertex: int | Quantity) -> list[Any]:
    """The heads of the arcs from a vertex. In an undirected graph, its neighbours.

    In the language, as for `uptimal.eval`:

        > out_neighbours(digraph("0>1>2"), 1)
        [2]
    """

def in_neighbours(graph: Any, vertex: int | Quantity) -> list[Any]:
    """The tails of the arcs to a vertex. In an undirected graph, its neighbours.

    In the language, as for `uptimal.eval`:

        > in_neighbours(digraph("0>1>2"), 1)
        [0]
    """

def vertex_degree(graph: Any, vertex: int | Quantity) -> int:
    """The number of edges at a vertex, or of arcs to it and from it.

    In the language, as for `uptimal.eval`:

        > vertex_degree(star_graph(5), 0)
        5
    """

def coordinates(graph: Any, vertex: int | Quantity | None = None) -> Any:
    """The [row, column] of a vertex. Without `vertex`, those of all the vertices, or `none` if the
    graph has no coordinates.

    In the language, as for `uptimal.eval`:

        > coordinates(grid(3, 4), 6)
        [1, 2]
        > coordinates(path(2))
        [[0, 0], [0, 1]]
    """

def components(graph: Any) -> list[Any]:
    """The connected components, whose vertices keep their numbers. An arc connects its ends
    whichever way it points.

    In the language, as for `uptimal.eval`:

        > components("0-2, 1")
        [graph("0-2"), graph("1")]
    """

def is_connected(graph: Any) -> bool:
    """Whether a graph has at most one component.

    In the language, as for `uptimal.eval`:

        > is_connected(knight_graph(3, 3))
        false
    """

def is_isomorphic(a: Any, b: Any) -> bool:
    """Whether two graphs are the same but for the numbers of their vertices.

    In the language, as for `uptimal.eval`:

        > is_isomorphic(cycle(4), grid(2, 2))
        true
    """

def induced_subgraph(graph: Any, vertices: Iterable[Any]) -> Graph:
    """These vertices, with all the edges between them.

    In the language, as for `uptimal.eval`:

        > induced_subgraph(complete(5), [1, 3])
        graph("1-3")
    """

def delete_vertices(graph: Any, vertices: Iterable[Any]) -> Graph:
    """Without these vertices. The others keep their numbers and coordinates.

    In the language, as for `uptimal.eval`:

        > delete_vertices("0-1-2-3", [1])
        graph("2-3, 0")
    """

def delete_edges(graph: Any, edges: Iterable[Any]) -> Graph:
    """Without these edges, which are pairs. Their ends stay.

    In the language, as for `uptimal.eval`:

        > delete_edges(cycle(4), [[3, 0]]) == path(4)
        true
    """

def add_edges(graph: Any, edges: Iterable[Any]) -> Graph:
    """With these edges too, which are pairs. An end may be a new vertex.

    In the language, as for `uptimal.eval`:

        > add_edges(path(2), [[1, 7]])
        graph("0-1, 1-7")
    """

def undirected_graph(graph: Any) -> Graph:
    """With an edge in place of each arc.

    In the language, as for `uptimal.eval`:

        > undirected_graph("1>0>1>2")
        graph("0-1, 1-2")
    """

def graph_complement(graph: Any) -> Graph:
    """The same vertices, with just the edges that the graph lacks.

    In the language, as for `uptimal.eval`:

        > graph_complement(path(3))
        graph("0-2, 1")
    """

def disjoint_union(a: Any, b: Any) -> Graph:
    """Two graphs side by side, numbered from 0, with the vertices of `a` first.

    In the language, as for `uptimal.eval`:

        > disjoint_union(path(2), path(2))
        graph("0-1, 2-3")
    """

def graph_join(a: Any, b: Any) -> Graph:
    """The disjoint union, with every vertex of `a` joined to every vertex of `b`.

    In the language, as for `uptimal.eval`:

        > graph_join(path(1), cycle(5)) == wheel_graph(5)
        true
    """

def graph_product(a: Any, b: Any) -> Graph:
    """The Cartesian product, numbered row by row, with a row for each vertex of `a`.

    In the language, as for `uptimal.eval`:

        > graph_product(path(2), path(3)) == grid(2, 3)
        true
    """

def line_graph(graph: Any) -> Graph:
    """The graph whose vertex k is the kth of the `edges`, where edges that share an end are
    joined. An arc leads to those that start where it ends.

    In the language, as for `uptimal.eval`:

        > line_graph(star_graph(3)) == complete(3)
        true
    """

def cells(board: GameLike | Value) -> list[Any]:
    """The names of the cells that are not blocked, row by row, or those left in a removal game.

    In the language, as for `uptimal.eval`:

        > cells(domineering(".#|.."))
        ["a1", "a2", "b2"]
        > cells(moves(node_kayles(path(4)), left)[0].result)
        [2, 3]
    """

def regions(board: GameLike | Value) -> list[Any]:
    """The empty cells, in groups that are joined edge to edge.

    In the language, as for `uptimal.eval`:

        > regions(nogo("..x."))
        [["a1", "b1"], ["d1"]]
    """

def confined(board: GameLike | Value, cells: Iterable[Any]) -> Game:
    """The game with only those moves whose names keep to these cells. The rest of the board stays
    as it is, and still counts for the rules.

    In the language, as for `uptimal.eval`:

        > confined(nogo(".x."), ["a1"])
        1
    """

def nim(*heaps: int | Quantity | Iterable[int | Quantity]) -> Game:
    """Nim: take any number of counters from one heap. Heaps may be of any size, or ordinals. Like
    every heap ruleset, `nim` is itself a value that `nim_values` and `period` take.

    In the language, as for `uptimal.eval`:

        > nim(5, 2, 4)
        *3
        > nim(omega, 3)
        *(omega + 3)
    """

def kayles(*heaps: int | Quantity | Iterable[int | Quantity]) -> Game:
    """Kayles, 0.77: knock down one pin, or two that are neighbours.

    In the language, as for `uptimal.eval`:

        > kayles(1000000000000)
        *
    """

def dawsons_chess(*heaps: int | Quantity | Iterable[int | Quantity]) -> Game:
    """Dawson's chess, 0.137.

    In the language, as for `uptimal.eval`:

        > dawsons_chess(13)
        *4
    """

def dawsons_kayles(*heaps: int | Quantity | Iterable[int | Quantity]) -> Game:
    """Dawson's Kayles, 0.07: knock down two pins that are neighbours.

    In the language, as for `uptimal.eval`:

        > dawsons_kayles(14)
        *4
    """

def grundys_game(*heaps: int | Quantity | Iterable[int | Quantity]) -> Game:
    """Grundy's game: split a heap into two of different sizes.

    In the language, as for `uptimal.eval`:

        > grundys_game(13)
        *3
    """

def laskers_nim(*heaps: int | Quantity | Iterable[int | Quantity]) -> Game:
    """Lasker's Nim: take any number of counters, or split a heap in two.

    In the language, as for `uptimal.eval`:

        > laskers_nim(3)
        *4
    """

def octal(code: Any) -> Function:
    """The ruleset with an octal or hexadecimal code. Digit k says what may be left after taking k
    counters: bit 1 nothing, bit 2 one heap, bit 4 two heaps and bit 8 three. A leading `4.`
    splits without taking, digits in brackets repeat for ever, and a `!` after a digit asks for
    heaps that all differ.

    In the language, as for `uptimal.eval`:

        > octal(".137")(9)
        *3
        > nim_values(octal("0.(03)"), 7)
        [0, 0, 1, 1, 2, 2, 3, 3]
    """

def subtraction(*amounts: int | Quantity | Iterable[int | Quantity]) -> Function:
    """The ruleset in which a move takes one of these amounts from a heap.

    In the language, as for `uptimal.eval`:

        > subtraction(1..3)(10)
        *2
    """

def partizan_subtraction(left: Iterable[Any], right: Iterable[Any]) -> Function:
    """The ruleset in which each player has their own amounts to take.

    In the language, as for `uptimal.eval`:

        > partizan_subtraction([1, 3], [2, 3])(2)
        {1|0}
    """

def partizan_octal(left: Any, right: Any) -> Function:
    """The ruleset in which each player has their own code, written as for `octal`.

    In the language, as for `uptimal.eval`:

        > partizan_octal("0.7", "0.07")(2)
        {1|0}
    """

def partizan_kayles(*heaps: int | Quantity | Iterable[int | Quantity]) -> Game:
    """Partizan Kayles: Left knocks down one pin, and Right two that are neighbours.

    In the language, as for `uptimal.eval`:

        > [misere_outcome(partizan_kayles(n)) for n in 1..6]
        [R, P, N, R, P, N]
    """

def wythoff(a: int | Quantity, b: int | Quantity) -> Game:
    """Wythoff's game: take any number from one of two heaps, or the same number from both.

    In the language, as for `uptimal.eval`:

        > winning_moves(wythoff(1000000, 1000001), left)
        [(1000000, 1000001) to (1, 2)]
    """

def moore(k: int | Quantity) -> Function:
    """The ruleset of Moore's Nim, in which a move takes from at most k heaps at once. Call it with
    the heaps.

    In the language, as for `uptimal.eval`:

        > outcome(moore(2)(3, 3, 3))
        P
    """

def welter(*coins: int | Quantity | Iterable[int | Quantity]) -> Game:
    """Welter's game: move a coin to any lower empty square. The squares start at 0.

    In the language, as for `uptimal.eval`:

        > welter(0, 4)
        *3
    """

def fibonacci_nim(heap: int | Quantity, cap: int | Quantity | None = None) -> Game:
    """Fibonacci Nim: take at most `cap`, and then at most twice what the last move took. With no
    cap, the opener may take anything short of the whole heap.

    In the language, as for `uptimal.eval`:

        > winning_moves(fibonacci_nim(20), left)
        [take 2]
    """

def heaps(game: GameLike | Value) -> list[Any]:
    """The heaps of a position of a heap ruleset, or of a sum of such positions.

    In the language, as for `uptimal.eval`:

        > heaps(winning_move(nim(5, 2, 4), left).result)
        [5, 1, 4]
    """

def nim_value(game: GameLike | Value) -> Any:
    """The n of a game whose value is the nimber `*n`, or Smith's generalised nim value of an
    impartial game that loops.

    In the language, as for `uptimal.eval`:

        > nim_value(nim(5, 2, 4))
        3
    """

def nim_values(ruleset: Any, last: int | Quantity) -> Any:
    """The nim values of heaps 0 to `last`. The ruleset may also be your own, or any function from
    a number to a game.

    In the language, as for `uptimal.eval`:

        > nim_values(kayles, 11)
        [0, 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6]
        > nim_values(n -> cram(3, n), 6)
        [0, 1, 1, 0, 1, 1, 4]
    """

def period(ruleset: Any, limit: int | Quantity | None = None, start: int | Quantity | None = None) -> Any:
    """Looks for the period of the nim values up to the heap `limit`, or for some seconds' worth of
    heaps, and stops as soon as it is proved. The fields are `proved` and `through`, the last
    heap used; then `period`, `preperiod` and `saltus` if it is proved, or `observed` with those
    three if a pattern is only seen. It also takes a list of any values, a partizan ruleset, or
    any function of a number, and then only reports what it sees. Those are counted from
    `start`, which by default is 0: it is the number of a list's first item, or the first that a
    function is called with.

    In the language, as for `uptimal.eval`:

        > period(kayles)
        Proved: period 12 from heap 71, by the values through heap 167.
        > period(octal("0.3F"), limit = 200).observed
        record(period = 6, preperiod = 0, saltus = 3)
        > period(partizan_subtraction([1], [1, 2]), 40)
        Period 1 with saltus v* from 1 on, checked up to 40.
    """

def losing_positions(ruleset: Any, heaps: int | Quantity | None = None, up_to: int | Quantity | None = None, misere: bool | None = None) -> List:
    """The table of the ordered positions with this many `heaps` (by default 3, or as many as the
    ruleset takes) of at most `up_to` counters (15 by default) that the player to move loses.
    The ruleset may be anything that is called with heaps.

    In the language, as for `uptimal.eval`:

        > losing_positions(wythoff, heaps = 2, up_to = 4)
        heap_1  heap_2
        0       0
        1       2
        2       1
    """

def b_file(list: Iterable[Any], offset: int | Quantity | None = None, start: int | Quantity | None = None) -> str:
    """A list of integers as a b-file of the OEIS: on each line an index, counted from `offset`,
    and a value. With `start`, the lines before that index are left out: nim values begin at
    heap 0, and most entries at heap 1.

    In the language, as for `uptimal.eval`:

        > b_file(nim_values(kayles, 2))
        0 0
        1 1
        2 2
        > b_file(nim_values(kayles, 2), start = 1)
        1 1
        2 2
    """

def nimber(size: Any) -> Any:
    """The nimber `*(size)`, for a whole number or an ordinal. Given a list, it is the misère form
    `*[...]` with those options, where a number is a Nim heap and a list is such a form.

    In the language, as for `uptimal.eval`:

        > [nimber(3 + 5), *(omega + 1)]
        [*8, *(omega + 1)]
        > *[[2],0]
        misere_form({{*2}, 0})
    """

def nim_product(a: int | Quantity, b: int | Quantity) -> Any:
    """The nim product of two whole numbers or ordinals. It distributes over `xor`.

    In the language, as for `uptimal.eval`:

        > [nim_product(2, 3), nim_product(16, 16)]
        [1, 24]
        > nim_product(pow(omega, 3), pow(omega, 6))
        omega
    """

def nim_power(base: int | Quantity, exponent: int | Quantity) -> Any:
    """The nim product of so many factors. The exponent may be negative if the base is finite.

    In the language, as for `uptimal.eval`:

        > [nim_power(4, 15), nim_power(omega, 3)]
        [1, 2]
    """

def nim_inverse(number: int | Quantity) -> Any:
    """The whole number whose nim product with this one is 1.

    In the language, as for `uptimal.eval`:

        > nim_inverse(4)
        15
    """

def turning_turtles(coins: str) -> Game:
    """Turning Turtles: turn one or two of a row of coins, `h` for heads and `t` for tails. The
    rightmost must go from heads to tails.

    In the language, as for `uptimal.eval`:

        > turning_turtles("tthth")
        *6
    """

def twins(coins: str) -> Game:
    """Twins: turn exactly two coins, of which the rightmost goes from heads to tails.

    In the language, as for `uptimal.eval`:

        > twins("hhthh")
        *6
    """

def mock_turtles(coins: str) -> Game:
    """Mock Turtles: turn one, two or three coins, of which the rightmost goes from heads to tails.

    In the language, as for `uptimal.eval`:

        > mock_turtles("ttth")
        *7
    """

def ruler(coins: str) -> Game:
    """Ruler: turn any run of coins, of which the rightmost goes from heads to tails.

    In the language, as for `uptimal.eval`:

        > ruler("ttttth")
        *2
    """

def turning_corners(coins: str) -> Game:
    """Turning Corners: turn the four corners of a rectangle of coins, of which the bottom right
    goes from heads to tails. It is the tartan of `twins` with itself.

    In the language, as for `uptimal.eval`:

        > turning_corners("ttt|ttt|tth")
        *3
    """

def tartan(rows: Any, columns: Any, coins: str) -> Game:
    """The tartan product of two coin-turning games, such as `ruler` and `twins`. A move of the
    first picks rows, one of the second picks columns, and their crossings turn: the bottom
    right from heads to tails.

    In the language, as for `uptimal.eval`:

        > tartan(mock_turtles, ruler, "tttt|tttt|thtt")
        *8
    """

def misere_outcome(game: GameLike | Value) -> Outcome:
    """Who wins if a player who cannot move wins. `wins_first`, `winning_move`, `winning_moves` and
    `losing_positions` take `misere = true`.

    In the language, as for `uptimal.eval`:

        > [misere_outcome(g) for g in [0, *, *2 + *2, 1]]
        [N, P, P, R]
    """

def misere_nim_value(game: GameLike | Value) -> int:
    """The size of the Nim heap that makes an impartial game a second-player win in misère play.

    In the language, as for `uptimal.eval`:

        > misere_nim_value(kayles(5))
        1
    """

def genus(game: GameLike | Value) -> Value:
    """The genus of an impartial game, or the one that a string names: the nim value, `base`, and
    the `tail` of misère nim values beside 0, 1, 2 and so on heaps of 2, cut where the last two
    alternate for ever.

    In the language, as for `uptimal.eval`:

        > genus(kayles(5))
        4^146
        > genus(nim(2)) == genus("2^20")
        true
    """

def is_tame(game: GameLike | Value) -> bool:
    """Whether the genus is that of some Nim position.

    In the language, as for `uptimal.eval`:

        > [n for n in 1..12 if not is_tame(kayles(n))]
        [5, 9, 11, 12]
    """

def is_hereditarily_tame(game: GameLike | Value) -> bool:
    """Whether the game is tame, and so is every position that play can reach.

    In the language, as for `uptimal.eval`:

        > is_hereditarily_tame(kayles(6))
        false
    """

def is_fickle(game: GameLike | Value) -> bool:
    """Whether the genus is `0^120` or `1^031`, that of Nim heaps of 1.

    In the language, as for `uptimal.eval`:

        > is_fickle(kayles(4))
        true
    """

def is_firm(game: GameLike | Value) -> bool:
    """Whether the genus is that of a Nim position with a heap of 2 or more.

    In the language, as for `uptimal.eval`:

        > is_firm(kayles(8))
        true
    """

def is_restive(game: GameLike | Value) -> bool:
    """Whether the game is wild, all its options are hereditarily tame, and its nim value is 0 or
    1.

    In the language, as for `uptimal.eval`:

        > is_restive({*2 + *2, *})
        false
    """

def is_restless(game: GameLike | Value) -> bool:
    """Whether the game is wild, all its options are hereditarily tame, and its nim value is 2 or
    more.

    In the language, as for `uptimal.eval`:

        > is_restless(kayles(5))
        true
    """

def nim_position(game: GameLike | Value) -> Value:
    """The smallest Nim position with the genus of a tame game.

    In the language, as for `uptimal.eval`:

        > nim_position(kayles(8))
        nim(2, 3)
    """

def genus_table(ruleset: Any, last: int | Quantity) -> List:
    """For each heap from 1 to `last`: the nim value, the genus, the misère outcome, and whether it
    is tame.

    In the language, as for `uptimal.eval`:

        > genus_table(kayles, 2)
        heap  nim_value  genus  misere_outcome  kind
        1     1          1^031  P               tame
        2     2          2^20   N               tame
    """

def misere_form(game: GameLike | Value) -> Value:
    """The misère canonical form of an impartial game. These add with `+`, and `==` is equality in
    misère play. The fields are `options` and `birthday`.

    In the language, as for `uptimal.eval`:

        > misere_form(nim(2, 2))
        misere_form({*3, *2})
        > misere_form(kayles(4)) + misere_form(*) == misere_form(0)
        true
    """

def misere_birthday(game: GameLike | Value, universe: str | None = None) -> int:
    """The height of the misère canonical form: of an impartial game, or modulo a universe.

    In the language, as for `uptimal.eval`:

        > misere_birthday(nim(1, 4))
        5
    """

def misere_born_by(day: int | Quantity, universe: str | None = None) -> Any:
    """The impartial misère canonical forms born by a day, which is at most 4. With a universe it
    lists the misère values of that, up to day 3 for dicots and otherwise 2.

    In the language, as for `uptimal.eval`:

        > [len(misere_born_by(n)) for n in 0..4]
        [1, 2, 3, 5, 22]
        > [len(misere_born_by(n, universe = "dicot")) for n in 0..3]
        [1, 2, 9, 1268]
    """

def misere_distinguisher(game: GameLike | Value, other: GameLike | Value, universe: str | None = None) -> Any:
    """A game whose sums with two unequal games have different misère outcomes. Without a universe
    all three are impartial.

    In the language, as for `uptimal.eval`:

        > misere_distinguisher(kayles(5), nim(4))
        misere_form(*)
    """

def mate(game: GameLike | Value) -> Value:
    """The misère canonical form with `*` in place of each 0. Added to the game, it makes a second-
    player win in misère play.

    In the language, as for `uptimal.eval`:

        > mate(misere_form({{*2}, 0}))
        misere_form({{*2}, *})
    """

def misere_parts(game: GameLike | Value) -> list[Any]:
    """Every misère form that gives this one when another is added to it.

    In the language, as for `uptimal.eval`:

        > [brackets(part) for part in misere_parts(nim(2, 2))]
        [0, *, *2, *3, *[3,2], *[[3,2],3,2]]
    """

def is_misere_prime(game: GameLike | Value) -> bool:
    """Whether a misère form is neither 0 nor `*`, and is no sum of two games that are neither.

    In the language, as for `uptimal.eval`:

        > [is_misere_prime(g) for g in [*, *5, nim(2, 2)]]
        [false, true, false]
    """

def misere_primes(game: GameLike | Value) -> list[Any]:
    """Each way to write a misère form as a sum of primes, with perhaps one `*`.

    In the language, as for `uptimal.eval`:

        > misere_primes({*3, *2})
        [[misere_form(*2), misere_form(*2)]]
    """

def brackets(game: GameLike | Value) -> Value:
    """A misère form that prints in Conway's brackets, where a number is a Nim heap.

    In the language, as for `uptimal.eval`:

        > brackets(kayles(5))
        *[[3,2],3,2,1]
    """

def misere_classes(ruleset: Any, last: int | Quantity, heaps: int | Quantity | None = None, tests: int | Quantity | None = None) -> int:
    """Counts the classes among positions of at most `heaps` heaps (3 by default) of sizes 1 to
    `last`, where two are alike if adding any position of at most `tests` heaps (2 by default)
    gives the same misère outcome. It is at most the order of the quotient.

    In the language, as for `uptimal.eval`:

        > misere_classes(dawsons_chess, 9, heaps = 3, tests = 2)
        12
    """

def misere_compare(game: GameLike | Value, other: GameLike | Value, universe: str | None = None) -> Comparison:
    """How two games compare in misère play, beside every game of a universe: `"all"`, `"dicot"` or
    `"dead-ending"`. It gives `<`, `>`, `=` or `<>`. Here and below, the universe may be left
    out if an argument is a misère value, which knows its own.

    In the language, as for `uptimal.eval`:

        > misere_compare(* + *, 0, universe = "dicot")
        =
        > misere_compare(* + *, 0, universe = "all")
        <>
    """

def misere_witness(game: GameLike | Value, other: GameLike | Value, universe: str | None = None) -> Value:
    """The comparison, with a sum that shows each inequality that fails. The fields are
    `comparison`, and the games to add, `not_at_least` and `not_at_most`, which are `none` where
    the inequality holds.

    In the language, as for `uptimal.eval`:

        > misere_witness(1, {0|4}, universe = "dead-ending")
        Modulo dead-ending games, G > H.
        G <= H fails: with X = -2, G + X has the misère outcome L and H + X has N.
    """

def misere_simplest(game: GameLike | Value, universe: str | None = None) -> Quantity:
    """The canonical form modulo a universe, as a *misère value*. That is a game whose sums print
    and compare modulo its universe. The fields are `universe`, `birthday`, `left_options` and
    `right_options`.

    In the language, as for `uptimal.eval`:

        > misere_simplest({*,0|*}, universe = "dead-ending")
        {0,-1|*}
        > misere_simplest(1, universe = "dead-ending") - 1 == 0
        true
    """

def misere_invertible(game: GameLike | Value, universe: str | None = None) -> bool:
    """Whether some game added to this one gives 0. Only its negative can.

    In the language, as for `uptimal.eval`:

        > [misere_invertible(*, universe = u) for u in ["dicot", "all"]]
        [true, false]
    """

def is_dicot(game: GameLike | Value) -> bool:
    """Whether, throughout the form as it was given, both players can move or neither can.

    In the language, as for `uptimal.eval`:

        > [is_dicot(clobber(2, 2)), is_dicot(1 - 1)]
        [true, false]
    """

def is_dead_ending(game: GameLike | Value) -> bool:
    """Whether a player who has no move, anywhere in the form, never has one again.

    In the language, as for `uptimal.eval`:

        > [is_dead_ending(domineering(2, 3)), is_dead_ending({|1})]
        [true, false]
    """

def quotient(ruleset: Any, last: int | Quantity | None = None) -> Any:
    """The verified misère quotient of the positions whose heaps are at most `last`, or of all
    positions. The fields are `order`, `p_count`, `p_portion`, `generators`, `relations`,
    `pretending` (from heap 0), `growth`, `last_heap`, `is_full`, and for a full one `period`
    and `preperiod`. That of a partizan ruleset needs `last`, and may be only checked: see its
    fields `verified`, `verified_heap`, `order_at_least` and `tests`. It also has `l_portion`,
    `r_portion` and `n_portion`.

    In the language, as for `uptimal.eval`:

        > quotient(nim, 2)
        Misère quotient of the heaps up to 2, verified: order 6, with 2 P-elements.
        Generators: a (heap 1), b (heap 2)
        Relations: a^2 = 1, b^3 = b
        P-portion: a, b^2
        It grows at: heap 1 (order 2), heap 2 (order 6)
        Pretending function from heap 1: a, b
        > [[q.order, q.period, q.preperiod] for q in [quotient(kayles)]]
        [[40, 12, 71]]
        > quotient(partizan_subtraction([1], [1, 2]), 2).verified
        true
    """

def certificate(quotient: Any) -> str:
    """A quotient as JSON text, which `uptimal verify` rechecks.

    In the language, as for `uptimal.eval`:

        > certificate(quotient(nim, 1))[0..34]
        {"format":"uptimal-misere-quotient"
    """

def loopy(definitions: str) -> Game:
    """The loopy game with these named positions, which starts at the first.

    In the language, as for `uptimal.eval`:

        > outcome(loopy("a={b|0}; b={a,1|}"))
        N
    """

def onside(game: GameLike | Value) -> Game:
    """The canonical stopper that equals the game if Left wins all endless play.

    In the language, as for `uptimal.eval`:

        > onside({0|dud})
        1
    """

def offside(game: GameLike | Value) -> Game:
    """The canonical stopper that equals the game if Right wins all endless play.

    In the language, as for `uptimal.eval`:

        > offside({0|dud})
        {0|off}
    """

def is_stopper(game: GameLike | Value) -> bool:
    """Whether the game equals one with no endless run of alternating moves.

    In the language, as for `uptimal.eval`:

        > [is_stopper(over), is_stopper(dud)]
        [true, false]
    """

def upsum(game: GameLike | Value, other: GameLike | Value) -> Game:
    """The onside of the sum.

    In the language, as for `uptimal.eval`:

        > upsum(over, under)
        over
    """

def downsum(game: GameLike | Value, other: GameLike | Value) -> Game:
    """The offside of the sum.

    In the language, as for `uptimal.eval`:

        > downsum(over, under)
        under
    """

def degree(game: GameLike | Value) -> Game:
    """How loopy a stopper is: its upsum with its negative. It is 0 just for short games.

    In the language, as for `uptimal.eval`:

        > [degree(off), degree(3under), degree(upon) == ^<on>]
        [on, over, true]
    """

def variety(game: GameLike | Value) -> Game:
    """For a stable stopper G of degree d: `upsum(G, downsum(-G, -d))`.

    In the language, as for `uptimal.eval`:

        > variety({pass|3/2})
        under
    """

def is_stable(game: GameLike | Value) -> bool:
    """Whether that is also `downsum(G, upsum(-G, d))`. Winning Ways conjectures that every stopper
    is stable.

    In the language, as for `uptimal.eval`:

        > is_stable(upon)
        true
    """

def drawing_moves(game: GameLike | Value, player: Player | Literal["left", "right"]) -> Sequence[Any]:
    """The moves after which a player cannot be beaten, but cannot win either.

    In the language, as for `uptimal.eval`:

        > drawing_moves({pass,-1|pass}, left)
        [pass]
    """

def backsliding_toads_and_frogs(board: str) -> Game:
    """Toads and Frogs in which a piece may also slide one cell backwards.

    In the language, as for `uptimal.eval`:

        > backsliding_toads_and_frogs("t.")
        on
    """

def fox_and_geese(board: Any, columns: int | Quantity | None = None) -> Game:
    """Fox and Geese: Left moves a goose `g` one step diagonally up, and Right the fox `f` one step
    along any diagonal. The usual board has the geese on the bottom row and the fox at the top.

    In the language, as for `uptimal.eval`:

        > fox_and_geese("f.|..")
        off
    """

def score(game: GameLike | Value, player: Player | Literal["left", "right"], komaster: Player | Literal["left", "right"] | None = None) -> int | Fraction:
    """Left's points less Right's with best play, when this player starts. The game is a Go board
    or a sum of scoring games. If a ko decides it, say which player wins every ko as `komaster`.

    In the language, as for `uptimal.eval`:

        > [score(scoring("<-1|1>"), p) for p in [left, right]]
        [-1, 1]
        > score(dots_and_boxes(2, 2) + chains(5), left)
        -3
    """

def best_moves(game: GameLike | Value, player: Player | Literal["left", "right"], komaster: Player | Literal["left", "right"] | None = None) -> list[Any]:
    """Every first move with which a player gets that score. A move has a `label`, the `part` that
    it is in (counted from 0), the `points` that it earns, whether its player moves `again`, and
    the `result`.

    In the language, as for `uptimal.eval`:

        > best_moves(scoring("<4|-4>") + scoring("<3,1|-3>"), left)
        [to 4 (part 1)]
        > best_moves(go("o...|xxxx"), left)
        [b1]
    """

def scoring(form: Any, right: Any | None = None) -> Quantity:
    """A scoring game in angle brackets. Each side lists its player's options, or is an atom `^a`:
    if it is her turn the game ends, with the score a. A number is a game that is over. With two
    arguments, each is a list of options or the number of an atom. Such games add to each other
    and to whole numbers.

    In the language, as for `uptimal.eval`:

        > score(scoring("<1,<2|0>|^3>"), right)
        3
        > scoring([1, scoring([2], [0])], 3)
        scoring("<1,<2|0>|^3>")
    """

def is_guaranteed(game: GameLike | Value) -> bool:
    """Whether, at every position of a scoring game, a Left atom is at most and a Right atom at
    least every atom in or below it. Only such games can be compared.

    In the language, as for `uptimal.eval`:

        > [is_guaranteed(scoring(g)) for g in ["<-1|1>", "<^2|-3>"]]
        [true, false]
        > compare(scoring("<0|^0>"), scoring("0"))
        >
    """

def go(board: Any, prisoners: int | Quantity | None = None, komi: GameLike | Quantity | float | None = None, mortal: Any | None = None) -> Quantity:
    """A Go endgame, from a drawing or from the text of an SGF file. Black is Left. `x` and `o` are
    stones that live, `X` and `O` can be captured, `.` is empty and `#` is off the board.
    `prisoners` is how many more Black has taken than White, and `mortal` names points whose
    groups can be captured. It is worth the sum of its regions, and prints as that value unless
    it has a ko. `describe` lists the regions by temperature, and has the fields `regions`,
    `territory`, `left_score`, `right_score`, `left_moves` and `right_moves`.

    In the language, as for `uptimal.eval`:

        > [go("o...|xxxx"), cool(go("o...|xxxx"), 1)]
        [{2|{1|*}}, 5/4]
        > mean(go("xO.o"))
        1/3
    """

def read_sgf(path: str | PathLike[str], moves: int | Quantity | None = None, prisoners: int | Quantity | None = None, komi: GameLike | Quantity | float | None = None, mortal: Any | None = None) -> Quantity:
    """The Go position in an SGF file, after so many `moves` of its main line or at the end, with
    its prisoners and komi. Stones are taken as alive, unless their group has a cross, lies in
    marked territory, or is named in `mortal`.

    In the language, as for `uptimal.eval`:

        > if false then read_sgf("game.sgf", mortal = "c3 q16") else []
        []
    """

def dots_and_boxes(rows: int | Quantity, columns: int | Quantity, lines: Any | None = None) -> Quantity:
    """Dots and Boxes on so many boxes, with some `lines` drawn. A line such as `a1-b1` joins two
    dots, of which `a1` is the top left one, and they are given in one text or as a list.
    Whoever completes a box scores it and must move again, in any part of a sum. Boxes that are
    already complete count for nobody.

    In the language, as for `uptimal.eval`:

        > score(dots_and_boxes(2, 2), left)
        2
        > best_moves(dots_and_boxes(1, 1, "a1-b1 a1-a2 b1-b2"), left)
        [a2-b2]
    """

def chains(*lengths: int | Quantity | Iterable[int | Quantity], loops: Iterable[Any] | None = None, cut: Iterable[Any] | None = None) -> Quantity:
    """An endgame of Dots and Boxes that has only chains and `loops`, of these numbers of boxes.
    Its lines are numbered from 1, along each chain and then round each loop, and those in the
    list `cut` are drawn.

    In the language, as for `uptimal.eval`:

        > score(chains(3, 3, 4, loops = [4, 6]), left)
        -2
    """

def nimstring(rows: Any, columns: int | Quantity | None = None, lines: Any | None = None) -> Quantity:
    """The game with the moves of Dots and Boxes in which whoever cannot move loses. It takes what
    `dots_and_boxes` does, or one position of that game. Its value is a nimber, or else it is
    `loony`, and then the player to move wins beside any other position of Nimstring.

    In the language, as for `uptimal.eval`:

        > [nimstring(3, 3), nimstring(chains(3, cut = [1]))]
        [*2, loony]
    """

def conjunctive(*games: GameLike | Value | Iterable[GameLike | Value]) -> Game:
    """The compound in which a turn is a move in every game. The least remoteness decides it.

    In the language, as for `uptimal.eval`:

        > outcome(conjunctive(subtraction(1, 2)(3), nim(5)))
        N
    """

def continued_conjunctive(*games: GameLike | Value | Iterable[GameLike | Value]) -> Game:
    """The compound in which a turn is a move in every game where the player has one. For impartial
    games the greatest suspense decides it.

    In the language, as for `uptimal.eval`:

        > outcome(continued_conjunctive(subtraction(1, 2)(3), nim(5)))
        P
    """

def selective(*games: GameLike | Value | Iterable[GameLike | Value]) -> Game:
    """The compound in which a turn is a move in any of the games, but in at least one.

    In the language, as for `uptimal.eval`:

        > outcome(selective(*, *))
        N
    """

def remoteness(game: GameLike | Value, player: Player | Literal["left", "right"] | None = None, misere: bool | None = None) -> int:
    """How many moves the game lasts if the winner hurries and the loser delays. `player` starts,
    and is Left by default.

    In the language, as for `uptimal.eval`:

        > [remoteness(subtraction(1, 2)(n)) for n in 0..6]
        [0, 1, 1, 2, 3, 3, 4]
    """

def suspense(game: GameLike | Value, player: Player | Literal["left", "right"] | None = None, misere: bool | None = None) -> int:
    """How many moves the game lasts if the winner delays and the loser hurries.

    In the language, as for `uptimal.eval`:

        > suspense(nim(2, 2))
        2
    """

def longest_play(game: GameLike | Value, player: Player | Literal["left", "right"] | None = None) -> int:
    """The most moves that the game can last. In Sylver Coinage the naming of 1 comes after these.

    In the language, as for `uptimal.eval`:

        > longest_play(sylver(4, 5)) + 1
        6
    """

def with_pass(game: GameLike | Value, may_end: bool | None = None) -> Game:
    """The game with one pass that either player may use once. With `may_end = false` it is not
    allowed when it would leave the opponent with no move.

    In the language, as for `uptimal.eval`:

        > [with_pass(nim(3)), with_pass(nim(3), may_end = false)]
        [*2, *4]
    """

def top_entails(*heaps: int | Quantity | Iterable[int | Quantity], lapse: bool | None = None) -> Value:
    """Top Entails: split a heap in two, or take its top coin, after which the opponent must move
    in that heap. Taking a lone coin wins, unless `lapse = true`. It has an outcome and winning
    moves, and adds to impartial games, but it has no value.

    In the language, as for `uptimal.eval`:

        > [outcome(top_entails(2, 2)), outcome(top_entails(2, 2, lapse = true))]
        [P, N]
    """

def richman(game: GameLike | Value) -> int | Fraction:
    """The share of all the money that Left needs more than, if each move is auctioned and whoever
    wins the bid must move.

    In the language, as for `uptimal.eval`:

        > [richman(0), richman(1), richman({-1|})]
        [1/2, 1/4, 3/8]
    """

def richman_play(game: GameLike | Value) -> Value:
    """The Richman `threshold`, with the best `bid`, and `left_move` and `right_move` where there
    is one.

    In the language, as for `uptimal.eval`:

        > richman_play({1|-1}).bid
        1/4
    """

def sylver(*numbers: int | Quantity | Iterable[int | Quantity]) -> Game:
    """Sylver Coinage after these numbers: name a positive integer that is no sum of those named;
    naming 1 loses. Until they are coprime the answer is unknown.

    In the language, as for `uptimal.eval`:

        > winning_moves(sylver(4, 5), left)
        [11]
    """

def sylver_gaps(*numbers: int | Quantity | Iterable[int | Quantity]) -> list[Any]:
    """The numbers that may still be named.

    In the language, as for `uptimal.eval`:

        > sylver_gaps(4, 5)
        [1, 2, 3, 6, 7, 11]
    """

def hydra_chops(hydra: str) -> int:
    """How many chops kill a hydra, written with one pair of brackets for each node. Chop n takes a
    head in the branch of greatest ordinal, and unless its parent is the root, adds n more
    copies of what is left of the parent.

    In the language, as for `uptimal.eval`:

        > hydra_chops("(((())()))")
        230
    """

def hydra_ordinal(hydra: str) -> str:
    """The ordinal of a hydra, which every chop lowers, with `w` for omega.

    In the language, as for `uptimal.eval`:

        > hydra_ordinal("(((())()))")
        w^(w + 1)
    """

def triomineering(board: Any, columns: int | Quantity | None = None) -> Game:
    """Triomineering: Left covers three empty cells of a column, and Right three of a row.

    In the language, as for `uptimal.eval`:

        > triomineering(3, 3)
        +-2
    """

def diagonal_clobber(board: Any, columns: int | Quantity | None = None) -> Game:
    """Clobber in which a stone takes an enemy stone that is diagonally next to it. The usual board
    has columns of `x` and `o` in turn.

    In the language, as for `uptimal.eval`:

        > diagonal_clobber("xoxo|oox.|xxx.")
        {v*,0|vv}
    """

def rook_clobber(board: Any, columns: int | Quantity | None = None) -> Game:
    """Clobber in which a stone may slide over empty cells of its row or column to take an enemy
    stone. The usual board alternates from `x`.

    In the language, as for `uptimal.eval`:

        > rook_clobber("xox|ox.")
        {^^*|0,*}
    """

def anti_clobber(board: Any) -> Game:
    """Clobber played backwards: move your stone (`x` for Left, `o` for Right) to an adjacent empty
    cell, and leave an enemy stone where it was.

    In the language, as for `uptimal.eval`:

        > anti_clobber("xoxo|oo..")
        {*|-1}
    """

def node_kayles(graph: Any) -> Game:
    """Node Kayles: remove a vertex together with its neighbours.

    In the language, as for `uptimal.eval`:

        > [nim_value(node_kayles(grid(3, n))) for n in 1..6]
        [2, 1, 1, 0, 3, 3]
    """

def domination_game(graph: Any) -> Game:
    """The Domination Game: choose any vertex, which dominates itself and its neighbours. Each move
    must dominate a vertex that was not dominated before.

    In the language, as for `uptimal.eval`:

        > [outcome(domination_game(path(n))) for n in [4, 7, 8]]
        [P, N, P]
    """

def digraph_placement(graph: Any, blue: Iterable[Any]) -> Game:
    """Digraph Placement: Left chooses one of the `blue` vertices of a directed graph, and Right
    one of the others. It is removed together with the vertices that its arcs lead to.

    In the language, as for `uptimal.eval`:

        > digraph_placement(digraph("1>0"), [0])
        -1/2
    """

def partizan_arc_kayles(blue: Any, red: Any) -> Game:
    """Partizan Arc Kayles: Left removes an edge of `blue` with both its ends, and Right an edge of
    `red`. The two graphs share their vertices, and either player may use an edge that both
    have.

    In the language, as for `uptimal.eval`:

        > partizan_arc_kayles(graph("0-1, 2-3"), graph("1-2"))
        {1|0}
    """

def chomp(rows: int | Quantity, columns: int | Quantity) -> Game:
    """Chomp: take a square of a bar of chocolate, with all those below it and to its right. The
    top left square may not be taken.

    In the language, as for `uptimal.eval`:

        > winning_moves(chomp(3, 4), left)
        [c2]
    """

def cutcake(rows: int | Quantity, columns: int | Quantity) -> Game:
    """Cutcake: Left cuts one piece of cake in two between its columns, and Right between its rows.

    In the language, as for `uptimal.eval`:

        > [cutcake(8, 2), cutcake(8, 7)]
        [-3, -1]
    """

def maundy_cake(rows: int | Quantity, columns: int | Quantity) -> Game:
    """Maundy Cake: Left cuts one piece of cake between its columns into any number of equal
    pieces, and Right does so between its rows.

    In the language, as for `uptimal.eval`:

        > [maundy_cake(8, 4), maundy_cake(8, 5)]
        [-1, -3]
    """

def push(strip: str) -> Game:
    """Push: move your piece (`x` for Left, `o` for Right) one cell to the left. It pushes the
    pieces that are directly in its way, and a piece that leaves the strip is gone. `.` is an
    empty cell.

    In the language, as for `uptimal.eval`:

        > push("ox")
        3/2
    """

def shove(strip: str) -> Game:
    """Shove: move your piece (`x` for Left, `o` for Right) one cell to the left, together with
    every piece to its left. A piece that leaves the strip is gone. `.` is an empty cell.

    In the language, as for `uptimal.eval`:

        > shove("x.o")
        -5/2
    """

def source(game: Any) -> Value:
    """The script that defines one of the games above, to read or to copy.

    In the language, as for `uptimal.eval`:

        > len(source(chomp)) > 100
        true
    """

def error(message: str) -> Any:
    """Stops with this message, as rules should on a position that makes no sense.

    In the language, as for `uptimal.eval`:

        > if 1 > 2 then error("one is more than two") else 0
        0
    """

def grid_game(rules: Any | None = None, left: Any | None = None, right: Any | None = None, directions: str | None = None, start: str | None = None, name: str | None = None) -> Function:
    """A game of your own on a grid, from one rule or a list of them: for both players, or for
    `left` and `right`. A rule is `BEFORE -> AFTER`, two drawings of one shape. `.` is empty, a
    letter is a piece, `#` is out of play or outside, `?` is any cell, and in one row `(...)*`
    repeats. The `directions` are "drawn", "orthogonal", "diagonal" or "all". Call the result
    with a drawing, or with rows and columns for a board that is empty, or tiled with the
    drawing `start`. Its positions are written with its `name`, which by default is the first
    that it is defined as. A rule in an `award` earns points.

    In the language, as for `uptimal.eval`:

        > grid_game(left = ".|. -> #|#", right = ".. -> ##")(2, 3)
        {2|-1/2}
        > grid_game(".. -> ##", directions = "orthogonal")(3, 6)
        *4
    """

def removal_game(cells: Any, moves: Iterable[Any] | None = None, left: Iterable[Any] | None = None, right: Iterable[Any] | None = None, name: str | None = None) -> Any:
    """A game of your own whose moves remove things, with every cell present. `cells` is a list, or
    a graph for its vertices. The moves are a list of `take(...)`: for both players, or for
    `left` and `right`. Cells that are pairs `[row, column]` are drawn as a board, unless they
    could be edges. The position is written as `name`, if that is given. A move in an `award`
    earns points.

    In the language, as for `uptimal.eval`:

        > removal_game(path(9), [take(e) for e in path(9).edges])
        0
        > removal_game(["a", "b"], [take(["a", "b"])], [take(["a"])])
        *
    """

def take(cells: Iterable[Any] | None = None, removes: Iterable[Any] | None = None, needs: Iterable[Any] | None = None, at: Iterable[Any] | None = None) -> Value:
    """A move of `removal_game`, which is legal if all that it `needs` is present and something
    that it `removes` is. `take(cells)` needs and removes the same cells. A move is named, and
    clicked, by the cells `at`, or else by those that it needs, or if there are none by those
    that it removes.

    In the language, as for `uptimal.eval`:

        > removal_game(0..2, [take(needs = [u], removes = u..2) for u in 0..2])
        *3
    """

def remove_cells(game: Any, cells: Iterable[Any]) -> Any:
    """A position of a removal game without these cells.

    In the language, as for `uptimal.eval`:

        > remove_cells(node_kayles(path(5)), [2])
        0
    """

def worth(game: GameLike | Value) -> Value:
    """An option of your own ruleset, or one of its `parts`, that is this game itself and no
    position: the game's own moves are played from there on.

    In the language, as for `uptimal.eval`:

        > ruleset(left = n -> [worth({3|1})], right = n -> [worth(0)])(1)
        {{3|1}|0}
    """

def impartial(game: GameLike | Value) -> Game:
    """The game in which both players may make either player's moves.

    In the language, as for `uptimal.eval`:

        > impartial(domineering(3, 6))
        *4
    """

def check(items: Iterable[Any], test: Any, timeout: float | None = None, play_out: bool | None = None) -> Value:
    """Tries a law on every item. The fields are `cases`, `failures`, `stopped`, `holds`, the
    smallest `counterexample` or `none`, and the ten `smallest`. `timeout` is the seconds for
    each case. With `play_out = true` every game in the test is played out move by move; the
    field `played_out` says whether it was.

    In the language, as for `uptimal.eval`:

        > check(born_by(2), g -> misere_outcome(g - g) == N).counterexample
        *2
    """

def check_split(whole: Any, parts: Any, timeout: float | None = None, play_out: bool | None = None) -> Any:
    """Holds a game against the sum of a list of `parts` that it is claimed to fall into. The
    fields are `same_value`, `same_outcome`, `verdict`, `comparison`, `whole` and `sum`. Given a
    pool, and a function that lists a game's parts, the fields are the counts `cases`,
    `same_value`, `same_outcome_only`, `other_outcome` and `stopped`, and the smallest
    `counterexample`. With `play_out = true` both games are played out move by move, so that the
    ruleset's own splitting is not used; the field `played_out` says whether they were.

    In the language, as for `uptimal.eval`:

        > check_split(domineering(2, 2), [domineering(2, 1), domineering(2, 1)]).verdict
        different winner
        > check_split(positions(nogo, 1, 4), p -> [confined(p, r) for r in regions(p)]).other_outcome
        4
    """

def born_by(day: int | Quantity) -> list[Any]:
    """The values born by a day, which is at most 3.

    In the language, as for `uptimal.eval`:

        > born_by(1)
        [0, -1, *, 1]
    """

def forms_born_by(day: int | Quantity) -> list[Any]:
    """The forms born by a day, which is at most 2.

    In the language, as for `uptimal.eval`:

        > len(forms_born_by(2))
        256
    """

def positions(ruleset: Any, rows: int | Quantity, columns: int | Quantity, up_to_symmetry: bool | None = None, connected: bool | None = None, symbols: str | None = None) -> Sequence[Any]:
    """Every legal board of this size. `up_to_symmetry = true` keeps one of each set that
    reflections and turns make into the same game, and `connected = true` only those whose cells
    in play are joined edge to edge. `symbols` says what a cell may hold; with it the ruleset
    may be any function of a drawing.

    In the language, as for `uptimal.eval`:

        > len(positions(domineering, 4, 5))
        1048576
        > [form(p) for p in positions(clobber, 1, 2, up_to_symmetry = true, symbols = "xo")]
        [clobber("xx"), clobber("ox"), clobber("oo")]
    """

def heap_positions(ruleset: Any, up_to: int | Quantity, heaps: int | Quantity | None = None) -> Sequence[Any]:
    """The positions with this many `heaps` (1 by default), each of 1 to `up_to` counters, without
    regard to order.

    In the language, as for `uptimal.eval`:

        > [form(p) for p in heap_positions(kayles, 2, heaps = 2)]
        [kayles(1, 1), kayles(1, 2), kayles(2, 2)]
    """

def octal_codes(length: int | Quantity) -> Sequence[Any]:
    """The rulesets of all the octal codes with this many digits after `0.`. Each has its `code`.

    In the language, as for `uptimal.eval`:

        > [R.code for R in octal_codes(2) if nim_value(R(11)) == 6]
        ["0.77"]
    """

def sample(list: Iterable[Any], count: int | Quantity, seed: int | Quantity | None = None) -> Sequence[Any]:
    """Items from different places of a list, chosen at random. A `seed` (0 by default) always
    gives the same ones, and the list may be far too long to go through.

    In the language, as for `uptimal.eval`:

        > len(sample(positions(domineering, 10, 10), 3, seed = 7))
        3
    """

def random_games(count: int | Quantity, day: int | Quantity, seed: int | Quantity | None = None) -> Sequence[Any]:
    """Values born by a day, which is at most 10, from random trees with up to two options a side.
    They are not spread evenly over that day's values.

    In the language, as for `uptimal.eval`:

        > max([birthday(g) for g in random_games(100, 4, seed = 1)])
        4
    """

def read_games(path: str | PathLike[str], ruleset: Any | None = None, column: Any | None = None) -> Sequence[Any]:
    """The games of a text file, one on each line. A line is an expression, or a drawing if
    `ruleset` is given. Blank lines are skipped, and among expressions so are comments. It also
    reads CSV, as Uptimal or a spreadsheet writes it. In a table, `column` is the heading of the
    games, or their place counted from 0; a lone heading such as `value` or `board` is found
    without it.

    In the language, as for `uptimal.eval`:

        > if false then read_games("boards.txt", ruleset = domineering) else []
        []
    """

def pairs(list: Iterable[Any], ordered: bool | None = None) -> Sequence[Any]:
    """Every pair of items, an item with itself included. They are unordered unless `ordered =
    true`.

    In the language, as for `uptimal.eval`:

        > pairs([1, 2])
        [[1, 1], [1, 2], [2, 2]]
    """

def multisets(list: Iterable[Any], size: int | Quantity) -> Sequence[Any]:
    """Every choice of `size` items, with repeats and without regard to order.

    In the language, as for `uptimal.eval`:

        > multisets([0, 1], 3)
        [[0, 0, 0], [0, 0, 1], [0, 1, 1], [1, 1, 1]]
    """

def combinations(list: Iterable[Any], size: int | Quantity) -> Sequence[Any]:
    """Every choice of `size` items, without repeats or regard to order.

    In the language, as for `uptimal.eval`:

        > combinations(1..3, 2)
        [[1, 2], [1, 3], [2, 3]]
    """

def subsets(list: Iterable[Any]) -> Sequence[Any]:
    """Every choice of items, from none to all.

    In the language, as for `uptimal.eval`:

        > subsets([1, 2])
        [[], [1], [2], [1, 2]]
    """

def draw(value: Any, title: str | None = None, moves: bool | None = None) -> Value:
    """The figure that suits a value. A position has its winning moves marked if they are found
    within 5 seconds; `moves = true` waits for them, and `moves = false` leaves them out. A
    figure prints as text, or as TikZ in LaTeX, and has the fields `svg` and `tikz`.

    In the language, as for `uptimal.eval`:

        > draw(clobber("xo|.x"), moves = false)
        clobber("xo|.x")
          a b
        1 x o
        2 . x
    """

def thermographs(*games: GameLike | Value | Iterable[GameLike | Value], labels: Iterable[Any] | None = None, komaster: Player | Literal["left", "right"] | None = None) -> Value:
    """The thermographs of several games on one frame. `labels` lists a text for each, which names
    it in the legend. A game with kos is drawn with each player as `komaster`, unless one is
    given.

    In the language, as for `uptimal.eval`:

        > thermographs({2|0}, {3|1||0}, {2|0} + {3|1||0}).svg[0..3]
        <svg
        > thermographs({2|0}, {3|1||0}, labels = ["G", "H"]).svg[0..3]
        <svg
    """

def game_tree(game: GameLike | Value, depth: int | Quantity | None = None) -> Value:
    """The tree of a form, with each position's board and value. Options with the same game tree
    are drawn once. It goes `depth` moves down, or as far as stays readable.

    In the language, as for `uptimal.eval`:

        > game_tree(^).svg[0..3]
        <svg
    """

def game_graph(game: GameLike | Value) -> Value:
    """Every position that play can reach, once each, with an arrow for each move.

    In the language, as for `uptimal.eval`:

        > game_graph(over).svg[0..3]
        <svg
    """

def partial_order(games: Iterable[Any]) -> Value:
    """The diagram of which games exceed which.

    In the language, as for `uptimal.eval`:

        > partial_order(born_by(2)).svg[0..3]
        <svg
    """

def plot(list: Iterable[Any], step: bool | None = None, start: int | Quantity | None = None, x: str | None = None, y: str | None = None) -> Value:
    """A line through a list of numbers, which are counted from `start`, or of [x, y] pairs. With
    `step = true` it is a staircase. `x` and `y` name the axes.

    In the language, as for `uptimal.eval`:

        > plot([misere_classes(dawsons_chess, n) for n in 3..9], step = true, start = 3, x = "largest heap", y = "classes").svg[0..3]
        <svg
    """

def cloud(points: Any, axes: Iterable[Any] | None = None) -> Value:
    """A list or a table of points in two or three dimensions. `axes` lists their names.

    In the language, as for `uptimal.eval`:

        > cloud([[a, b, bit_and(a, b)] for a in 0..31 for b in 0..31]).svg[0..3]
        <svg
    """

def len(list: Any) -> int:
    """The number of items in a list, or of characters in a string.

    In the language, as for `uptimal.eval`:

        > len(1..10)
        10
    """

def count(list: Iterable[Any]) -> int:
    """How many items are true.

    In the language, as for `uptimal.eval`:

        > count([is_number(g) for g in born_by(2)])
        7
    """

def sum(*items: Any | Iterable[Any]) -> Any:
    """The sum of numbers or games. Lists and strings are joined.

    In the language, as for `uptimal.eval`:

        > sum([*, ^, 1/2])
        1/2^*
    """

def min(*items: Any | Iterable[Any], by: Any | None = None) -> Any:
    """The first least item, or the one whose `by(item)` is least. It is an error if no game is at
    most all the others.

    In the language, as for `uptimal.eval`:

        > min(3, 1/2, 2)
        1/2
    """

def max(*items: Any | Iterable[Any], by: Any | None = None) -> Any:
    """The first greatest item, or the one whose `by(item)` is greatest. It is an error if no game
    is at least all the others.

    In the language, as for `uptimal.eval`:

        > max(born_by(2), by = temperature)
        +-1
    """

def all(list: Iterable[Any]) -> bool:
    """Whether every item is true. It stops at the first that is not.

    In the language, as for `uptimal.eval`:

        > all([g - g == 0 for g in born_by(2)])
        true
    """

def any(list: Iterable[Any]) -> bool:
    """Whether some item is true. It stops at the first that is.

    In the language, as for `uptimal.eval`:

        > any([g > 2 for g in born_by(2)])
        false
    """

def first(list: Iterable[Any]) -> Any:
    """The first item, or `none`. A comprehension is evaluated no further.

    In the language, as for `uptimal.eval`:

        > first([n for n in 1..1000000000 if not is_tame(kayles(n))])
        5
    """

def sort(list: Iterable[Any], by: Any | None = None) -> list[Any]:
    """The items in rising order of themselves or of `by(item)`. No game comes after one that
    exceeds it.

    In the language, as for `uptimal.eval`:

        > sort([1, ^, -1/2, 0])
        [-1/2, 0, ^, 1]
    """

def reverse(list: Iterable[Any]) -> Sequence[Any]:
    """The items from last to first.

    In the language, as for `uptimal.eval`:

        > reverse(1..3)
        [3, 2, 1]
    """

def distinct(list: Iterable[Any], by: Any | None = None) -> list[Any]:
    """The first item with each value, or with each `by(item)`. `by = form` keeps forms apart.

    In the language, as for `uptimal.eval`:

        > distinct([0, * + *, 1])
        [0, 1]
    """

def group_by(list: Iterable[Any], by: Any | None = None) -> list[Any]:
    """The items in lists that share a value, or a `by(item)`, in the order in which those first
    appear.

    In the language, as for `uptimal.eval`:

        > group_by(1..5, n -> n % 2)
        [[1, 3, 5], [2, 4]]
    """

def zip(list: Iterable[Any], other: Iterable[Any]) -> Sequence[Any]:
    """The pairs of items at the same place in two lists of one length.

    In the language, as for `uptimal.eval`:

        > zip([1, 2], [*, ^])
        [[1, *], [2, ^]]
    """

def set(list: Iterable[Any] | None = None) -> Set:
    """The set of a list's items, which serves wherever a list does. `+`, `-` and `&` are the
    union, the difference and the intersection, and `<=` is inclusion.

    In the language, as for `uptimal.eval`:

        > set([3, 1, 2, 1]) - [2]
        set([1, 3])
    """

def map(pairs: Any | None = None) -> Map:
    """A value for each key, from pairs `[key, value]` or from a record. `m[key]` looks one up, and
    `in`, `len` and `for` see the keys. The fields are `keys`, `values` and `items`.

    In the language, as for `uptimal.eval`:

        > map([[n, n * n] for n in 1..5])[4]
        16
    """

def replace(collection: Any, index: Any, value: Any) -> Any:
    """A copy of a list, a string, a map or a record, with another value at one index, key or
    field. A list or a string also takes a list of indices, and as many values.

    In the language, as for `uptimal.eval`:

        > replace([5, 6, 7], -1, 0)
        [5, 6, 0]
        > replace("t.f", [0, 1], ".t")
        .tf
    """

def pow(base: GameLike | Quantity | float, exponent: int | Quantity) -> Any:
    """A power. `2^20` is not one: it is 2 plus 20 ups. The exponent of `omega` may be any
    difference of ordinals.

    In the language, as for `uptimal.eval`:

        > [pow(2, 20), pow(2, -3)]
        [1048576, 1/8]
        > pow(omega, omega - 1)
        pow(omega, omega) / omega
    """

def abs(number: GameLike | Quantity | float) -> Any:
    """The size of a number.

    In the language, as for `uptimal.eval`:

        > abs(-3/4)
        3/4
    """

def floor(number: GameLike | Quantity | float) -> int:
    """The greatest integer that is at most a number.

    In the language, as for `uptimal.eval`:

        > floor(-7/2)
        -4
    """

def ceil(number: GameLike | Quantity | float) -> int:
    """The least integer that is at least a number.

    In the language, as for `uptimal.eval`:

        > ceil(7/3)
        3
    """

def gcd(*numbers: int | Quantity | Iterable[int | Quantity]) -> int:
    """The greatest common divisor.

    In the language, as for `uptimal.eval`:

        > gcd(12, 18)
        6
    """

def xor(*numbers: int | Quantity | Iterable[int | Quantity]) -> Any:
    """The nim-sum: binary addition with no carrying. Ordinals add term by term.

    In the language, as for `uptimal.eval`:

        > xor(5, 2, 4)
        3
        > xor(omega * 3 + 1, omega * 5)
        omega * 6 + 1
    """

def bit_and(*numbers: int | Quantity | Iterable[int | Quantity]) -> int:
    """The binary digits that all the numbers have.

    In the language, as for `uptimal.eval`:

        > bit_and(6, 3)
        2
    """

def bit_or(*numbers: int | Quantity | Iterable[int | Quantity]) -> int:
    """The binary digits that any of the numbers has.

    In the language, as for `uptimal.eval`:

        > bit_or(6, 3)
        7
    """

def bit_length(number: int | Quantity) -> int:
    """How many binary digits a whole number has.

    In the language, as for `uptimal.eval`:

        > bit_length(255)
        8
    """

def mex(*numbers: int | Quantity | Iterable[int | Quantity]) -> int:
    """The least non-negative integer that is missing.

    In the language, as for `uptimal.eval`:

        > mex([0, 1, 3])
        2
    """

def save(value: Any, path: str | PathLike[str]) -> None:
    """Writes a value to a file, which it replaces in one step. Games keep their forms.

    In the language, as for `uptimal.eval`:

        > if false then save(born_by(2), "day2.json") else none
        none
    """

def load(path: str | PathLike[str]) -> Any:
    """The value that `save` wrote to a file.

    In the language, as for `uptimal.eval`:

        > if false then load("day2.json") else []
        []
    """

def stored() -> Any:
    """A table of the values and outcomes in the store of results that is open.

    In the language, as for `uptimal.eval`:

        > if false then stored() else []
        []
    """

def help(name: Any | None = None) -> str:
    """Lists the functions, or explains one.

    In the language, as for `uptimal.eval`:

        > len(help(cool)) > 0
        true
    """

def record(**fields: Any) -> Value:
    """Named values, which are read with a dot.

    In the language, as for `uptimal.eval`:

        > record(a = 1, b = *).b
        *
    """

def report(**fields: Any) -> Value:
    """A record that prints as a table, one field to a line.

    In the language, as for `uptimal.eval`:

        > report(values = len(born_by(2)), hottest = max(born_by(2), by = temperature))
        name     value
        values   22
        hottest  +-1
    """

def table(rows: Iterable[Any], columns: Iterable[Any] | None = None, row_headings: Iterable[Any] | None = None, corner: Any | None = None) -> List:
    """A table from a list of records, or from a list of lists. `columns` heads the columns,
    `row_headings` the rows, and `corner` the row headings. Lists with no `columns` are numbered
    from 0 both ways. It exports as CSV and LaTeX.

    In the language, as for `uptimal.eval`:

        > table([[domineering(m, n) for n in 2..3] for m in 1..2], 2..3, 1..2, corner = "m")
        m  2    3
        1  -1   -1
        2  +-1  {2|-1/2}
        > table([record(n = n, value = domineering(2, n)) for n in 1..3])
        n  value
        1  1
        2  +-1
        3  {2|-1/2}
    """

def text(value: Any) -> str:
    """What a value prints as, as a string. Strings join with `+`.

    In the language, as for `uptimal.eval`:

        > text(outcome(*)) + text(1/2)
        N1/2
    """

def join(list: Iterable[Any], separator: str | None = None) -> str:
    """What the items print as, in one string with `separator` between them.

    In the language, as for `uptimal.eval`:

        > join([outcome(nim(n)) for n in 0..2], ", ")
        P, N, N
    """
