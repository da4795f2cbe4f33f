"""Players, outcomes and comparisons. Each is also the string that it prints as."""

from enum import Enum


class Word(str, Enum):
    def __str__(self) -> str:
        return str(self.value)

    __repr__ = __str__


class Player(Word):
    """Left or Right."""

    __module__ = "uptimal"
    LEFT = "left"
    RIGHT = "right"


class Outcome(Word):
    """Who wins. With draws it is the result if Left starts, and then if Right does."""

    __module__ = "uptimal"
    L = "L"
    R = "R"
    N = "N"
    P = "P"
    D = "D"
    LD = "LD"
    DL = "DL"
    RD = "RD"
    DR = "DR"


class Comparison(Word):
    """How one game stands to another."""

    __module__ = "uptimal"
    LESS = "<"
    EQUAL = "="
    GREATER = ">"
    CONFUSED = "<>"
