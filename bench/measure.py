"""Building the programs, and timing whole processes."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PEERS = ROOT / "target" / "peers"

# A quick command is repeated, so that its median is steady.
REPEAT_SECONDS = 2.0
MOST_REPEATS = 25


@dataclass(frozen=True)
class Measurement:
    seconds: float
    megabytes: float
    output: str


@cache
def uptimal() -> str:
    subprocess.run(["cargo", "build", "--quiet", "--release", "--locked"], cwd=ROOT, check=True)
    return str(ROOT / "target" / "release" / "uptimal")


@cache
def cgt() -> str:
    build = ["cargo", "build", "--quiet", "--release", "--locked", "--target-dir", str(PEERS)]
    subprocess.run(build, cwd=ROOT / "bench" / "peers" / "cgt", check=True)
    return str(PEERS / "release" / "cgt-driver")


def once(command: tuple[str, ...]) -> Measurement:
    with tempfile.TemporaryFile() as output:
        started = time.perf_counter()
        redirect = [(os.POSIX_SPAWN_DUP2, output.fileno(), 1)]
        process = os.posix_spawn(command[0], command, os.environ, file_actions=redirect)
        _, status, usage = os.wait4(process, 0)
        seconds = time.perf_counter() - started
        if status != 0:
            raise SystemExit(f"failed: {' '.join(command)}")
        output.seek(0)
        return Measurement(seconds, usage.ru_maxrss / 1024, output.read().decode().strip())


@cache
def measure(*command: str, at_least: int = 1) -> Measurement:
    """The median time and the peak memory of a command, start to finish."""
    runs = [once(command) for _ in range(at_least)]
    while sum(run.seconds for run in runs) < REPEAT_SECONDS and len(runs) < MOST_REPEATS:
        runs.append(once(command))
    seconds = statistics.median(run.seconds for run in runs)
    return Measurement(seconds, max(run.megabytes for run in runs), runs[0].output)


def holds(claim: str) -> bool:
    """Whether an expression of the language is true."""
    run = subprocess.run([uptimal(), "run", "-"], input=claim, capture_output=True, text=True)
    return run.stdout.strip() == "true"


@cache
def ogsolve() -> str:
    install = ["cargo", "install", "--quiet", "ogsolve", "--version", "0.0.7"]
    native = os.environ | {"RUSTFLAGS": "-C target-cpu=native"}
    subprocess.run([*install, "--root", str(PEERS / "ogsolve")], env=native, check=True)
    return str(PEERS / "ogsolve" / "bin" / "ogsolve")


@cache
def python() -> str:
    """An interpreter that has the package, installed as users install it."""
    home = PEERS / "python"
    subprocess.run([sys.executable, "-m", "venv", str(home)], check=True)
    pip = [str(home / "bin" / "pip"), "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, f"{ROOT}[dask]"], check=True)
    return str(home / "bin" / "python")
