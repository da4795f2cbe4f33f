"""`scripts/release`, with stand-ins for the compilers. The sdist is the real one."""

import hashlib
import json
import re
import runpy
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path
from typing import Any

import notices
import pytest

ROOT = Path(__file__).parents[2]
Script = dict[str, Any]


@pytest.fixture
def script(tmp_path: Path) -> Script:
    """The script's globals, in a project of a few files."""
    names: Script = runpy.run_path(str(ROOT / "scripts/release"))["main"].__globals__
    root = tmp_path / "project"
    files = {
        "Cargo.toml": "[workspace.package]\nversion = '1.2.3'",
        "scripts/site": "import os, sys\nos.mkdir(sys.argv[1])\nopen(sys.argv[1] + '/a.html', 'w')",
    }
    plain = ["README.md", "LICENSE-MIT", "LICENSE-APACHE", "docs/tour.md", "target/uptimal"]
    plain.append("CITATION.cff")
    for name, text in (files | dict.fromkeys(plain, "")).items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    (root / "target/uptimal").chmod(0o700)
    names.update(ROOT=root, third_party=lambda package: f"notices of {package}")
    return names


def with_cargo(script: Script, platform: str) -> None:
    built = [{"executable": None}, {"executable": str(script["ROOT"] / "target/uptimal")}, {}]
    script.update(host=lambda: platform, run=lambda *_, **__: "\n".join(map(json.dumps, built)))


def test_the_binary_is_packed_with_its_licences(script: Script, tmp_path: Path) -> None:
    with_cargo(script, "x86_64-unknown-linux-gnu")
    assert script["main"]([str(tmp_path / "out"), "--only", "binary"]) == 0
    name = "uptimal-1.2.3-x86_64-unknown-linux-gnu"
    with tarfile.open(tmp_path / f"out/{name}.tar.gz") as tar:
        modes = {it.name.removeprefix(f"{name}/"): it.mode for it in tar if it.isfile()}
    plain = ["LICENSE-APACHE", "LICENSE-MIT", "LICENSE-THIRD-PARTY", "README.md", "docs/tour.md"]
    assert modes == dict.fromkeys([*plain, "CITATION.cff"], 0o644) | {"uptimal": 0o755}


def test_windows_gets_a_zip(script: Script, tmp_path: Path) -> None:
    with_cargo(script, "x86_64-pc-windows-msvc")
    script["main"]([str(tmp_path), "--only", "binary"])
    name = "uptimal-1.2.3-x86_64-pc-windows-msvc"
    with zipfile.ZipFile(tmp_path / f"{name}.zip") as zipped:
        assert {f"{name}/uptimal", f"{name}/docs/tour.md"} <= set(zipped.namelist())


def test_checksums_cover_this_version_whoever_built_it(script: Script, tmp_path: Path) -> None:
    for name in ["uptimal-1.2.3-other.whl", "uptimal-1.2.30.tar.gz", "notes.txt"]:
        (tmp_path / name).write_text(name)
    assert script["main"]([str(tmp_path), "--only", "site", "--tag", "v1.2.3"]) == 0
    with tarfile.open(tmp_path / "uptimal-1.2.3-site.tar.gz") as tar:
        assert "uptimal-1.2.3-site/a.html" in tar.getnames()
    assert (tmp_path / "SHA256SUMS").read_text().splitlines() == [
        f"{hashlib.sha256((tmp_path / name).read_bytes()).hexdigest()}  {name}"
        for name in ["uptimal-1.2.3-other.whl", "uptimal-1.2.3-site.tar.gz"]
    ]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--tag", "v1.2.4"], "the tag is v1.2.4"),
        (["--only", "checksums"], "no files of version 1.2.3"),
        (["--only", "wheel"], "not a manylinux wheel"),
    ],
)
def test_a_failure_leaves_nothing(
    script: Script,
    tmp_path: Path,
    capsys: pytest.CaptureFixture[str],
    options: list[str],
    message: str,
) -> None:
    script["run"] = lambda *words: (words[-1] / "uptimal-1.2.3-cp310-abi3-linux_x86_64.whl").touch()
    assert script["main"]([str(tmp_path / "out"), *options]) == 1
    assert message in capsys.readouterr().err
    assert not [*tmp_path.glob("out/*"), *tmp_path.glob("project/LICENSE-THIRD-PARTY")]


def test_notices_are_those_of_what_is_linked(tmp_path: Path) -> None:
    needs: dict[str, list[tuple[str, str | None]]] = {
        "ours": [("direct", None), ("tester", "dev"), ("builder", "build")],
        "direct": [("deep", None)],
    }
    names = ["ours", "direct", "deep", "tester", "builder"]
    for name in names:
        (tmp_path / name / "font").mkdir(parents=True)
        (tmp_path / name / "font/LICENSE").write_text(f"terms of {name}")
        (tmp_path / name / "COPYING").write_text("shared terms")
    packages = [
        {"id": name, "name": name, "version": "1", "license": "MIT"}
        | {"manifest_path": tmp_path / name / "Cargo.toml"}
        for name in names
    ]
    nodes = [
        {
            "id": name,
            "deps": [{"pkg": p, "dep_kinds": [{"kind": k}]} for p, k in needs.get(name, [])],
        }
        for name in names
    ]
    metadata = {"packages": packages, "resolve": {"nodes": nodes}, "workspace_members": ["ours"]}
    text = notices.text(metadata, "ours")
    assert re.findall(r"terms of (\w+)", text) == ["deep", "direct"]
    assert text.count("shared terms") == 1


def test_the_sdist_has_all_that_a_build_reads(tmp_path: Path) -> None:
    command = [sys.executable, str(ROOT / "scripts/release"), str(tmp_path), "--only", "sdist"]
    subprocess.run(command, check=True)
    subprocess.run(["tar", "xf", *tmp_path.glob("*.tar.gz")], cwd=tmp_path, check=True)
    (unpacked,) = tmp_path.glob("uptimal-*/")
    folders = [".cargo", "docs", "crates/uptimal-cli/web/src", "crates/uptimal-lang/games"]
    files = [file for folder in folders for file in (ROOT / folder).rglob("*")]
    files += ROOT.glob("python/*uptimal*/*.py")
    assert [file for file in files if not (unpacked / file.relative_to(ROOT)).exists()] == []
    if (ROOT / ".git").exists():
        head = subprocess.check_output(["git", "rev-parse", "HEAD"], cwd=ROOT)
        assert (unpacked / "crates/uptimal-system/COMMIT").read_bytes() == head
    # It fails if a manifest names a crate that was left out.
    tree = ["cargo", "tree", "--offline", "--quiet", "--depth=0", "--package=uptimal-py"]
    subprocess.run(tree, cwd=unpacked, check=True)
