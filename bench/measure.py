"""Building the programs, and timing whole processes."""

import contextlib
import gzip
import os
import re
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PEERS = ROOT / "target" / "peers"

# A quick command is repeated, so that its median is steady.
REPEAT_SECONDS = 2.0
MOST_REPEATS = 25
# Two builds differ by little, so even a slow command is repeated when they are compared.
LEAST_ROUNDS = 3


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
def site() -> Path:
    folder = ROOT / "target" / "site"
    subprocess.run([sys.executable, ROOT / "scripts/site", folder], stdout=sys.stderr, check=True)
    return folder


def in_browser(expression: str) -> Measurement:
    """A first visit to the site, from asking to the answer. The browser's own start is left out."""
    script = str(ROOT / "crates/uptimal-cli/web/tests/timing.js")
    environment = os.environ | {"SITE": str(site())}
    runs = [once(["node", script, expression], environment) for _ in range(7)]
    printed = [run.output.split("\n", 1) for run in runs]
    return summary([Measurement(float(seconds), 0, answer) for seconds, answer in printed])


def compressed_site() -> float:
    """The megabytes of all the site's files, as a server that uses gzip sends them."""
    files = (file for file in site().rglob("*") if file.is_file())
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files) / 1e6


@cache
def cgt() -> str:
    build = ["cargo", "build", "--quiet", "--release", "--locked", "--target-dir", str(PEERS)]
    subprocess.run(build, cwd=ROOT / "bench" / "peers" / "cgt", check=True)
    return str(PEERS / "release" / "cgt-driver")


def once(command: Sequence[str], environment: Mapping[str, str] = os.environ) -> Measurement:
    with tempfile.TemporaryFile() as output:
        started = time.perf_counter()
        redirect = [(os.POSIX_SPAWN_DUP2, output.fileno(), 1)]
        process = os.posix_spawnp(command[0], list(command), environment, file_actions=redirect)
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
    return summary(runs)


def summary(runs: list[Measurement]) -> Measurement:
    seconds = statistics.median(run.seconds for run in runs)
    return Measurement(seconds, max(run.megabytes for run in runs), runs[0].output)


def alternately(*commands: Sequence[str]) -> list[Measurement]:
    """Measures commands in turns, so that a change in the machine's load falls on all alike."""
    rounds: list[list[Measurement]] = []
    while len(rounds) < LEAST_ROUNDS or (
        sum(runs[0].seconds for runs in rounds) < REPEAT_SECONDS and len(rounds) < MOST_REPEATS
    ):
        rounds.append([once(command) for command in commands])
    return [summary(list(runs)) for runs in zip(*rounds, strict=True)]


def first_command(root: Path = ROOT) -> list[str]:
    """The first line of shell in the README, which is what a newcomer runs."""
    block = re.search(r"^```sh\n(.+)", (root / "README.md").read_text("utf-8"), re.MULTILINE)
    if block is None:
        raise SystemExit("the README has no command")
    return shlex.split(block[1])


def cold_build(root: Path = ROOT) -> Measurement:
    """The first command, with everything downloaded and nothing compiled."""
    subprocess.run(["cargo", "fetch", "--quiet", "--locked"], cwd=root, check=True)
    with tempfile.TemporaryDirectory() as empty, contextlib.chdir(root):
        # An empty wrapper turns off any cache of compiled code that the user has set up.
        cold = {"CARGO_TARGET_DIR": empty, "CARGO_BUILD_BUILD_DIR": empty, "RUSTC_WRAPPER": ""}
        quiet = {"CARGO_NET_OFFLINE": "true", "CARGO_TERM_QUIET": "true"}
        return once(first_command(root), os.environ | cold | quiet)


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
