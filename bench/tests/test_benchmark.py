"""The benchmark's own logic, on stand-ins that take no time."""

import os
from pathlib import Path

import measure
import pytest
import run


def program(path: Path, body: str) -> str:
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)
    return str(path)


def test_the_first_command_is_a_release_build() -> None:
    assert measure.first_command()[:3] == ["cargo", "run", "--release"]


def test_a_cold_build_starts_empty_after_its_downloads(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    (tmp_path / "README.md").write_text("```sh\ncargo run -- '1 + 1'\n```\n```sh\nother\n```\n")
    cargo = """
        if [ "$1" = fetch ]; then exec touch fetched; fi
        test -f fetched && rmdir "$CARGO_TARGET_DIR" && echo "$3, offline $CARGO_NET_OFFLINE"
    """
    program(tmp_path / "cargo", cargo)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    assert measure.cold_build(tmp_path).output == "1 + 1, offline true"


@pytest.mark.parametrize(
    ("ours", "other", "code", "missed"),
    [
        ("echo 1", "sleep 0.2; echo 1", 0, 0),
        ("sleep 0.2; echo 1", "echo 1", 0, 2),
        ("echo 1", "sleep 0.2; echo 2", 1, 0),
    ],
)
def test_another_build_is_the_peer_of_each_row(
    ours: str,
    other: str,
    code: int,
    missed: int,
    tmp_path: Path,
    monkeypatch: pytest.MonkeyPatch,
    capsys: pytest.CaptureFixture[str],
) -> None:
    built = program(tmp_path / "ours", ours)
    monkeypatch.setattr(run, "uptimal", lambda: built)
    monkeypatch.setattr(measure, "REPEAT_SECONDS", 0)
    assert run.main(["scale", "build", "--against", program(tmp_path / "other", other)]) == code
    printed = capsys.readouterr().out
    assert "| `1 + 1` |" in printed and "Left out" in printed
    assert printed.count("(missed)") == missed
