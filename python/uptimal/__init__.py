"""A workbench for combinatorial game theory: who wins, by how much, and where to move.

>>> import uptimal as u
>>> u.temperature(u.game("{2|0}") + u.domineering(2, 3))
Fraction(5, 4)

Every function of Uptimal's language is here under the same name.
"""

import builtins as _builtins

from . import _clusters, _functions, _magic, _native, _rules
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

__version__ = _native.VERSION
__commit__ = _native.COMMIT

globals().update(
    _functions.functions(
        {
            "award": _rules.award,
            "census": _clusters.census,
            "parts": _rules.parts,
            "ruleset": _rules.ruleset,
        }
    )
)
globals().update({name: eval(name) for name in _native.constant_names()})

# `from uptimal import *` leaves Python's own `len`, `sum` and the like alone.
__all__ = [name for name in dir() if not name.startswith("_") and not hasattr(_builtins, name)]

# What `%load_ext uptimal` calls. It is no part of `__all__`.
load_ipython_extension = _magic.register
_magic.register_if_in_ipython()
