#!/usr/bin/env python3
"""Runs Uptimal beside its peers, checks that the answers agree, and prints the ratios.

Exits with 1 if any answer disagrees. A missed target is marked, but is no failure: times are noisy.
"""

import argparse
import statistics
import sys

from rows import GROUPS, Group, yardstick


def verdict(ratio: float, target: float, fits: bool = True) -> str:
    return f"{ratio:.3g} | {target:g}" + ("" if ratio >= target and fits else " (missed)")


def run_group(group: Group) -> bool:
    """Prints the group's table, and tells whether all its answers agreed."""
    print(f"\n### {group.name}\n")
    print("| Workload | Uptimal | Memory | Beside | Its time | Ratio | Target |")
    print("|---|--:|--:|---|--:|--:|--:|")
    ratios, agreed = [], True
    for row in group.rows:
        theirs, ours = row.peer.run(), row.run()
        ratios.append(theirs.seconds / ours.seconds)
        most = 10 * theirs.megabytes if row.is_tenfold else row.megabytes
        fits = most is None or ours.megabytes <= most
        cap = "" if most is None else f", within {most:.0f} MB"
        workload = (row.title or row.expression).replace("|", "\\|")
        print(
            f"| `{workload}` | {ours.seconds:.3g} s | {ours.megabytes:.0f} MB | {row.peer.name} "
            f"| {theirs.seconds:.3g} s | {verdict(ratios[-1], row.ratio, fits)}{cap} |",
            flush=True,
        )
        if not row.peer.agrees(ours.output, theirs.output):
            agreed = False
            print(f"DISAGREES: {ours.output[:200]} and {theirs.output[:200]}", file=sys.stderr)
    if group.mean_ratio is not None:
        mean = statistics.geometric_mean(ratios)
        print(f"| geometric mean | | | | | {verdict(mean, group.mean_ratio)} |")
    return agreed


def main() -> int:
    names = [group.name for group in GROUPS]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="*", help=f"default: all of {', '.join(names)}")
    chosen = parser.parse_args().groups or names
    if unknown := set(chosen) - set(names):
        parser.error(f"no such group: {', '.join(sorted(unknown))}")
    print(f"One yardstick is {yardstick():.3g} s.")
    agreed = [run_group(group) for group in GROUPS if group.name in chosen]
    return 0 if all(agreed) else 1


if __name__ == "__main__":
    sys.exit(main())
