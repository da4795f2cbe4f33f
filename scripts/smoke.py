"""Tries each wheel and binary in a release's folder as a user would, and fails if one is wrong.

Run it on the platform that they are for. With `--sdist` it builds and tries the sdist too.
"""

import argparse
import http.client
import json
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import venv
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import urlsplit

Command = Sequence[str | Path]
EXE = sysconfig.get_config_var("EXE") or ""
PATIENCE = 120


def expect(command: Command, code: int, output: str) -> None:
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=PATIENCE)
    if done.returncode != code or output not in done.stdout + done.stderr:
        sys.exit(f"error: expected exit code {code} and {output!r}, but got {done}")


def try_server(uptimal: Command) -> None:
    """An answer shows that the server can start its workers."""
    with subprocess.Popen([*uptimal, "serve", "--port=0"], stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout
            address = urlsplit(server.stdout.readline().decode().strip())
            if not address.port:
                sys.exit(f"error: {uptimal} serve gave no address")
            connection = http.client.HTTPConnection(address.netloc, timeout=PATIENCE)
            body = json.dumps({"job": "catalogue"})
            connection.request("POST", "/api/job", body, {"Content-Type": "application/json"})
            answer = connection.getresponse().read().decode()
        finally:
            server.kill()
    if "domineering" not in answer:
        sys.exit(f"error: {uptimal} serve answered {answer!r}")


def try_command(uptimal: Command, scratch: Path) -> None:
    expect([*uptimal, "domineering(2, 3)"], 0, "{2|-1/2}")
    expect([*uptimal, "--help"], 0, "Usage: uptimal [OPTIONS]")
    expect([*uptimal, "1 +"], 1, "error")
    expect([*uptimal, "--timeout=0.2", "domineering(9, 9)"], 3, "time limit")
    # Deep recursion needs the stack to grow, which each platform does in its own way.
    expect([*uptimal, "f(n) = if n == 0 then 0 else 1 + f(n - 1); f(5000)"], 0, "5000")
    expect([*uptimal, "draw", "nim(1, 2)", "-o", scratch / "nim.png"], 0, "")
    expect([*uptimal, "octal", "0.77", "--to=200", "--checkpoint", scratch / "kayles"], 0, "12")
    try_server(uptimal)


def try_package(file: Path, scratch: Path) -> None:
    venv.create(scratch / "venv", with_pip=True)
    programs = scratch / "venv" / ("Scripts" if sys.platform == "win32" else "bin")
    python = programs / f"python{EXE}"
    pip = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run([python, *pip, file], check=True)
    expect([python, "-c", "import uptimal as u; print(u.domineering(2, 3))"], 0, "{2|-1/2}")
    expect([python, "-m", "uptimal", "domineering(2, 3)"], 0, "{2|-1/2}")
    try_command([programs / f"uptimal{EXE}"], scratch)


def try_archive(file: Path, scratch: Path) -> None:
    shutil.unpack_archive(file, scratch)
    (folder,) = scratch.iterdir()
    try_command([folder / f"uptimal{EXE}"], scratch)


def main(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", metavar="DIR", type=Path)
    parser.add_argument("--sdist", action="store_true")
    options = parser.parse_args(arguments)
    trials = []
    for file in sorted(options.folder.resolve().glob("uptimal-*")):
        is_sdist = file.name.count("-") == 1
        if file.suffix == ".whl" or (is_sdist and options.sdist):
            trials.append((file, try_package))
        elif file.suffix in (".gz", ".zip") and not is_sdist and "-site." not in file.name:
            trials.append((file, try_archive))
    if not trials:
        sys.exit(f"error: {options.folder} has nothing to try")
    for file, trial in trials:
        # Windows cannot remove the files of a worker that is still ending.
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            trial(file, Path(scratch))
        print(f"{file.name} works")


if __name__ == "__main__":
    main(sys.argv[1:])
