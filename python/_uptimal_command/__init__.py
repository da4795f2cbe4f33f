"""Starts the `uptimal` command. It is outside the package `uptimal`, whose import would take
several times as long as all the rest of the start."""

import os
import signal
import sys
from types import ModuleType


def _be_like_a_binary() -> None:
    # Python's handler only notes Ctrl-C, for Python code that will never run again.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    # If a standard stream is closed, the next file to be opened would get what is meant for it.
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if stream is None:
            os.set_inheritable(os.open(os.devnull, os.O_RDWR), True)


def main() -> None:
    """Never returns: the command ends the process."""
    _be_like_a_binary()
    file = os.path.abspath(__file__)
    # An empty package in its place lets the native module be imported alone.
    package = ModuleType("uptimal")
    package.__path__ = [os.path.join(os.path.dirname(os.path.dirname(file)), "uptimal")]
    sys.modules.setdefault("uptimal", package)
    from uptimal._native import command

    # By its path and not by `-m`, so that a worker imports nothing from the current folder.
    command(sys.argv[1:], [sys.executable, "-S", file])


if __name__ == "__main__":
    main()
