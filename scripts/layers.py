#!/usr/bin/env python3
"""Checks the shape of the Rust code, and exits with 1 after listing what is wrong with it.

- A crate of the workspace depends only on crates of earlier layers.
- The top-level modules of a crate use each other in no cycle.
- No line is longer than 120 columns. rustfmt leaves strings, comments and macros as they are.
"""

import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from graphlib import CycleError, TopologicalSorter
from itertools import chain, pairwise
from pathlib import Path
from typing import Any

import tomllib
from rust_paths import Name, Source

# Crates of one layer may not depend on each other.
LAYERS = [
    ["uptimal-values"],
    ["uptimal-rules"],
    ["uptimal-proofs", "uptimal-scoring"],
    ["uptimal-solvers"],
    ["uptimal"],
    ["uptimal-draw"],
    ["uptimal-lang"],
    ["uptimal-page", "uptimal-system"],
    ["uptimal-cli", "uptimal-wasm"],
    ["uptimal-py"],
]
MAX_COLUMNS = 120
NOT_OURS = {"target", "node_modules"}

Layers = Sequence[Sequence[str]]
Uses = dict[str, dict[str, str]]
"""For each top-level module, those that it uses, each with one place where it does."""


def manifest(folder: Path) -> dict[str, Any]:
    return tomllib.loads((folder / "Cargo.toml").read_text(encoding="utf-8"))


def dependencies(crate: dict[str, Any], workspace: dict[str, Any]) -> Iterator[str]:
    """The packages that a crate needs to build or to run, on any target.

    Those of its tests are left out: they never reach the product, and the examples in a lower crate
    are written as a user of `uptimal` would write them.
    """
    for section in [crate, *crate.get("target", {}).values()]:
        for kind in ["dependencies", "build-dependencies"]:
            for name, entry in section.get(kind, {}).items():
                if isinstance(entry, dict) and entry.get("workspace"):
                    entry = workspace["dependencies"][name]
                yield entry.get("package", name) if isinstance(entry, dict) else name


def crate_faults(root: Path, crates: list[Path], layers: Layers) -> Iterator[str]:
    rank = {name: place for place, layer in enumerate(layers) for name in layer}
    workspace = manifest(root)["workspace"]
    for crate in map(manifest, crates):
        name = crate["package"]["name"]
        if name not in rank:
            yield f"{name} has no layer: give it one in scripts/layers.py"
            continue
        for other in sorted(set(dependencies(crate, workspace))):
            if rank.get(other, -1) >= rank[name]:
                yield f"{name} may not depend on {other}"


def module_of(file: Path, sources: Path) -> Name:
    parts = file.relative_to(sources).with_suffix("").parts
    return parts[:-1] if parts[-1] == "mod" or parts in [("lib",), ("main",)] else parts


def module_uses(root: Path, sources: Path) -> Uses:
    files = {
        file: Source(file.read_text(encoding="utf-8"), module_of(file, sources))
        for file in sorted(sources.rglob("*.rs"))
    }
    uses: Uses = {source.module[0]: {} for source in files.values() if source.module}
    # `crate::Game` is a use of the module that the root takes `Game` from.
    owners = {module: module for module in uses}
    for source in files.values():
        if not source.module:
            for name, path in source.imports():
                if path[0] not in uses:
                    continue
                names = [name] if name != "*" else public_names(path, files.values())
                owners = dict.fromkeys(names, path[0]) | owners
    for file, source in files.items():
        for path, line in source.paths_from_root() if source.module else []:
            used = uses if path[0] == "*" else [owners.get(path[0])]
            for other in used:
                if other is not None and other != source.module[0]:
                    uses[source.module[0]].setdefault(other, f"{file.relative_to(root)}:{line}")
    return uses


def public_names(glob: Name, sources: Iterable[Source]) -> list[str]:
    """The names that an import such as `rules::*` brings."""
    return [name for it in sources if it.module == glob[:-1] for name in it.public_names()]


def cycle_faults(crate: str, uses: Uses) -> Iterator[str]:
    """Each cycle is reported and then broken, so that one run shows them all."""
    while True:
        try:
            TopologicalSorter(uses).prepare()
            return
        except CycleError as error:
            cycle = error.args[1][::-1]
        steps = [f"\n  {a} uses {b} at {uses[a][b]}" for a, b in pairwise(cycle)]
        yield f"{crate} has a cycle of modules:{''.join(steps)}"
        del uses[cycle[0]][cycle[1]]


def line_faults(root: Path) -> Iterator[str]:
    for folder, inner, names in os.walk(root):
        inner[:] = sorted(it for it in inner if it not in NOT_OURS and not it.startswith("."))
        for file in (Path(folder, name) for name in sorted(names) if name.endswith(".rs")):
            for number, line in enumerate(file.read_text(encoding="utf-8").split("\n"), 1):
                if len(line) > MAX_COLUMNS:
                    place = f"{file.relative_to(root)}:{number}"
                    yield f"{place} has {len(line)} columns: the limit is {MAX_COLUMNS}"


def faults(root: Path, layers: Layers = LAYERS) -> list[str]:
    members = manifest(root)["workspace"]["members"]
    found = (file for member in members for file in root.glob(f"{member}/Cargo.toml"))
    crates = sorted(file.parent for file in found)
    cycles = (cycle_faults(crate.name, module_uses(root, crate / "src")) for crate in crates)
    return [*crate_faults(root, crates, layers), *chain.from_iterable(cycles), *line_faults(root)]


def main(arguments: list[str]) -> int:
    """The one optional argument is the root of the workspace."""
    found = faults(Path(arguments[0]) if arguments else Path(__file__).resolve().parent.parent)
    for fault in found:
        print(fault, file=sys.stderr)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
