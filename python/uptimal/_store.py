"""The store of results."""

import atexit
import os

from ._limits import helper


def set_store(path: str | os.PathLike[str] | None) -> None:
    """Keeps costly values and outcomes in this file from now on, and starts from those that it
    has. It holds for every thread, and several processes may share one file. `None` writes what is
    left and closes the store, as the end of the program does."""
    if path is None:
        helper("close_store")
        atexit.unregister(set_store)
    else:
        helper("open_store", os.fspath(path))
        atexit.unregister(set_store)
        atexit.register(set_store, None)
