"""The `uptimal` command that pip installs, where Python could make it differ from the binary."""

import http.client
import json
import os
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from subprocess import PIPE
from urllib.parse import urlsplit

import pexpect
import pytest
import tomllib
import uptimal as u

ROOT = Path(__file__).parents[2]
ENDLESS = "domineering(9, 9)"


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The two packages side by side, and the script that pip makes from pyproject.toml."""
    folder = tmp_path_factory.mktemp("installed")
    (folder / "uptimal").symlink_to(Path(u.__file__).parent)
    shutil.copytree(ROOT / "python/_uptimal_command", folder / "_uptimal_command")
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    module, function = project["scripts"]["uptimal"].split(":")
    (folder / "script.py").write_text(f"from {module} import {function}\n{function}()\n")
    return folder


@pytest.fixture
def command(installed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONPATH", raising=False)
    monkeypatch.setenv("UPTIMAL_HISTORY", str(tmp_path / "history"))
    # A child inherits Ctrl-C ignored, as it is in a shell's background, but not a handler.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield [sys.executable, str(installed / "script.py")]
    signal.signal(signal.SIGINT, before)


def run(*words):
    return subprocess.run(words, capture_output=True, text=True, timeout=60)


@contextmanager
def started(*words):
    with subprocess.Popen(words, stdout=PIPE, stderr=PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.kill()


@pytest.mark.parametrize(
    ("arguments", "code", "output"),
    [
        (["domineering(2, 3)"], 0, "{2|-1/2}\n"),
        (["--help"], 0, "Usage: uptimal [OPTIONS]"),
        (["1 +"], 1, "error: "),
        (["--wrong"], 2, "Usage: uptimal [OPTIONS]"),
        (["octal"], 2, "Usage: uptimal octal"),
        ([b"\xff"], 2, "invalid UTF-8"),
        (["--timeout=0.1", ENDLESS], 3, "time limit"),
    ],
)
def test_exit_codes_and_messages(command, arguments, code, output):
    done = run(*command, *arguments)
    assert done.returncode == code and output in (done.stderr if code else done.stdout)
    assert "Traceback" not in done.stderr


def test_python_m_is_the_same_command(command, installed, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(installed))
    done = run(sys.executable, "-m", "uptimal", "--wrong")
    assert done.returncode == 2 and "Usage: uptimal [OPTIONS]" in done.stderr


def test_it_starts_without_importing_the_package(command):
    imported = run(command[0], "-X", "importtime", command[1], "1").stderr
    assert "uptimal._native" in imported and "uptimal._values" not in imported


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_file_whose_name_is_not_utf8(command):
    Path(os.fsdecode(b"\xff.upt")).write_text("* + *2")
    assert run(*command, "run", b"\xff.upt").stdout == "*3\n"


def test_a_reader_that_leaves_ends_it_quietly(command):
    with started(*command, "reference") as process:
        process.stdout.close()
        assert (process.wait(60), process.stderr.read()) == (0, "")


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
def test_a_closed_stream_is_not_taken_by_what_is_opened_next(command):
    with started("sh", "-c", 'exec "$@" 2>&-', "sh", *command, "serve", "--port=0") as server:
        server.stdout.readline()
        assert os.readlink(f"/proc/{server.pid}/fd/2") == os.devnull


def test_ctrl_c_stops_a_computation(command):
    with started(*command, f"1; {ENDLESS}") as process:
        assert process.stdout.readline() == "1\n"
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == 130 and "Traceback" not in process.stderr.read()


def test_the_repl_outlives_ctrl_c(command):
    with pexpect.spawn(command[0], command[1:], encoding="utf-8", timeout=60) as repl:
        repl.expect("> ")
        repl.sendline(f"g = 41; {ENDLESS}")
        repl.expect("Ctrl-C stops")
        repl.sendintr()
        repl.expect("(?s)interrupted.*> ")
        repl.sendline("g + 1000")
        repl.expect("(?s)1041.*> ")
        repl.sendeof()
        repl.expect(pexpect.EOF)
    assert repl.exitstatus == 0


def test_a_terminal_shows_facts_as_they_are_proved_and_ctrl_c_keeps_them(command):
    arguments = [*command[1:], "describe(clobber(7, 7) + 1)"]
    with pexpect.spawn(command[0], arguments, encoding="utf-8", timeout=60) as terminal:
        terminal.expect("proved: Outcome: Left wins")
        terminal.sendintr()
        terminal.expect("(?s)Proved so far.*Left stop: 1.*Value: unknown.*interrupted")
        terminal.expect(pexpect.EOF)
    assert terminal.exitstatus == 130


def test_serve_starts_its_workers_and_ends_on_ctrl_c(command):
    for name in ["uptimal", "_uptimal_command", "signal"]:
        Path(f"{name}.py").write_text("raise SystemExit('imported from the current folder')")
    with started(*command, "serve", "--port=0") as server:
        address = urlsplit(server.stdout.readline().strip())
        connection = http.client.HTTPConnection("127.0.0.1", address.port, timeout=60)
        connection.request("POST", "/api/job", json.dumps({"job": "catalogue"}))
        assert b"domineering" in connection.getresponse().read()
        server.send_signal(signal.SIGINT)
        assert server.wait(60) == -signal.SIGINT
