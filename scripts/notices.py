"""The licences of the libraries and the font in a build, which must go wherever it goes."""

import re
from collections import defaultdict
from pathlib import Path
from typing import Any

LICENCE = re.compile(r"(un)?licen[cs]e|copying|copyright|notice", re.IGNORECASE)
RULE = "=" * 80


def linked(metadata: dict[str, Any], name: str) -> list[dict[str, Any]]:
    """Other people's packages that `name` depends on, but for those of tests and build scripts."""
    packages = {package["id"]: package for package in metadata["packages"]}
    needs = {node["id"]: node["deps"] for node in metadata["resolve"]["nodes"]}
    found = [key for key in metadata["workspace_members"] if packages[key]["name"] == name]
    for key in found:
        for need in needs[key]:
            if need["pkg"] not in found and any(it["kind"] is None for it in need["dep_kinds"]):
                found.append(need["pkg"])
    return [packages[key] for key in sorted(found) if key not in metadata["workspace_members"]]


def text(metadata: dict[str, Any], name: str) -> str:
    """`metadata` is what `cargo metadata` prints. A text that several packages share comes once."""
    users: dict[str, list[str]] = defaultdict(list)
    for package in linked(metadata, name):
        # At any depth, since a package may carry a font or a C library with a licence of its own.
        files = sorted(Path(package["manifest_path"]).parent.rglob("*"))
        texts = [
            file.read_text(encoding="utf-8", errors="replace").strip()
            for file in files
            if LICENCE.match(file.name) and file.suffix != ".rs" and file.is_file()
        ]
        for licence in dict.fromkeys(texts or ["These packages carry no text of their licence."]):
            users[licence].append(f"{package['name']} {package['version']} ({package['license']})")
    sections = (
        "\n".join([RULE, *names, RULE, "", licence, ""]) for licence, names in users.items()
    )
    return "\n".join(["Uptimal is built with these packages, under these licences.\n", *sections])
