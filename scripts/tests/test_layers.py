"""The check of layers fails on each kind of fault, and only on faults."""

from pathlib import Path

import layers
import pytest

WORKSPACE = """
[workspace]
members = ["crates/*"]
dependencies = { renamed = { path = "crates/uptimal-lang", package = "uptimal-lang" } }
"""


def write(root: Path, files: dict[str, str]) -> Path:
    for name, text in ({"Cargo.toml": WORKSPACE} | files).items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, encoding="utf-8")
    return root


def crate(name: str, rest: str = "") -> dict[str, str]:
    return {f"crates/{name}/Cargo.toml": f'[package]\nname = "{name}"\n{rest}'}


def with_file(root: Path, name: str, text: str) -> Path:
    """A crate in which `high` uses `low`, with one more file or another text for `low`."""
    files = {
        "lib.rs": "mod high; mod low; pub use high::{Top, inner::Deep as Renamed, more::*};",
        "high/mod.rs": "use crate::low::Bottom;",
        "high/more.rs": "pub const fn globbed() {}\npub use super::inner::Passed;",
        "low.rs": "",
        name: text,
    }
    sources = {f"crates/uptimal/src/{name}": text for name, text in files.items()}
    return write(root, crate("uptimal") | sources)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("low.rs", "use crate::high::Top;"),
        ("low.rs", "use crate::{low::{a, b,}, other as c,\n high::{self, Top}};"),
        ("low.rs", "use super::high;"),
        ("low.rs", "use super::{high};"),
        ("low.rs", "use super::*;"),
        ("low.rs", "use crate::Top;"),
        ("low.rs", "use crate::Renamed;"),
        ("low.rs", "use crate::Passed;"),
        ("low.rs", "fn f() { crate::globbed() }"),
        ("low.rs", "fn f<'a>(x: &'a u8) { g('\"', '{', crate::high::h::<u8>(), \"\") }"),
        ("low.rs", "macro_rules! m { () => { $crate::high::f() } }"),
        ("low.rs", "mod tests { use super::super::high; }"),
        ("low.rs", "mod tests { } use super::high;"),
        ("low/part.rs", "use super::super::high;"),
        ("low/mod.rs", "use super::high;"),
    ],
)
def test_a_cycle_is_found(tmp_path: Path, name: str, text: str) -> None:
    [fault] = layers.faults(with_file(tmp_path, name, text))
    assert f"low uses high at crates/uptimal/src/{name}:" in fault
    assert "high uses low at crates/uptimal/src/high/mod.rs:1" in fault


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("low.rs", "/// See [`crate::high`].\n/* crate::high */"),
        ("low.rs", 'const A: [&str; 2] = ["\\" crate::high", r#"" crate::high"#];'),
        ("low.rs", "use crate::low::high; use other::{high}; pub(crate) fn high() {}"),
        ("low.rs", "mod tests { use super::*; use super::high; }"),
        ("low/part.rs", "use super::high;"),
        ("low.rs", "//" + "é" * 118),
    ],
)
def test_what_is_no_fault_passes(tmp_path: Path, name: str, text: str) -> None:
    assert layers.main([str(with_file(tmp_path, name, text))]) == 0


def test_a_long_line_fails(tmp_path: Path, capsys: pytest.CaptureFixture[str]) -> None:
    assert layers.main([str(with_file(tmp_path, "low.rs", "\n" + "/" * 121))]) == 1
    assert "low.rs:2 has 121 columns" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("name", "rest", "fault"),
    [
        ("uptimal-rules", "[dependencies]\nuptimal-values = '1'\nserde = '1'", None),
        ("uptimal-rules", "[dependencies]\nuptimal-solvers = '1'", "on uptimal-solvers"),
        ("uptimal-rules", "[build-dependencies]\nuptimal = '1'", "on uptimal"),
        ("uptimal-rules", "[dev-dependencies]\nuptimal = '1'", None),
        ("uptimal-cli", "[target.'cfg(unix)'.dependencies]\nuptimal-py = '1'", "on uptimal-py"),
        ("uptimal-draw", "[dependencies]\nrenamed.workspace = true", "on uptimal-lang"),
        ("uptimal-new", "", "has no layer"),
    ],
)
def test_a_crate_knows_only_earlier_layers(
    tmp_path: Path, name: str, rest: str, fault: str | None
) -> None:
    found = layers.faults(write(tmp_path, crate(name, rest)))
    assert [fault is not None and fault in it for it in found] == ([True] if fault else [])
