#!/usr/bin/env python3
"""Runs Uptimal beside its peers, checks that the answers agree, and prints the ratios.

Exits with 1 if any answer disagrees. A missed target is marked, but is no failure: times are noisy.
"""

import argparse
import json
import shutil
import statistics
import sys

from measure import alternately, uptimal
from rows import GROUPS, Group, Row, yardstick

# Against another build, a row may be a tenth slower before it is marked.
AGAINST_TARGET = 1 / 1.1


def workload(row: Row) -> str:
    return "`{}`".format((row.title or row.expression).replace("|", "\\|"))


def verdict(ratio: float, target: float, fits: bool = True) -> str:
    return f"{ratio:.3g} | {target:.3g}" + ("" if ratio >= target and fits else " (missed)")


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
        print(
            f"| {workload(row)} | {ours.seconds:.3g} s | {ours.megabytes:.0f} MB | {row.peer.name} "
            f"| {theirs.seconds:.3g} s | {verdict(ratios[-1], row.ratio, fits)}{cap} |",
            flush=True,
        )
        if not row.peer.agrees(ours.output, theirs.output):
            agreed = False
            print(f"DISAGREES: {ours.output[:200]} and {theirs.output[:200]}", file=sys.stderr)
    if group.mean_ratio is not None:
        mean = statistics.geometric_mean(ratios)
        print(f"| geometric mean | | | | | {verdict(mean, group.mean_ratio)} |")
    if group.download is not None:
        size, limit = group.download[0](), group.download[1]
        missed = "" if size <= limit else " (missed)"
        print(f"| download, compressed | | {size:.3g} MB | | | | within {limit:g} MB{missed} |")
    return agreed


def answer(output: str) -> str:
    """A result in JSON also has the build and the work done, which differ from run to run."""
    return str(json.loads(output)["text"]) if output.startswith('{"ok"') else output


def compare_group(group: Group, other: str) -> bool:
    """The same, with another build of the command as the peer of each row that runs the command."""
    rows = [(row, arguments) for row in group.rows if (arguments := row.arguments()) is not None]
    if not rows:
        print(f"\n### {group.name}\n\nLeft out: it does not time the command.")
        return True
    print(f"\n### {group.name}\n")
    print("| Workload | Uptimal | Memory | The other | Its memory | Ratio | Target |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    agreed = True
    for row, arguments in rows:
        ours, theirs = alternately([uptimal(), *arguments], [other, *arguments])
        costs = (f"{run.seconds:.3g} s | {run.megabytes:.0f} MB" for run in (ours, theirs))
        ratio = verdict(theirs.seconds / ours.seconds, AGAINST_TARGET)
        print(f"| {workload(row)} | {' | '.join(costs)} | {ratio} |", flush=True)
        if answer(ours.output) != answer(theirs.output):
            agreed = False
            print(f"DISAGREES: {ours.output[:200]} and {theirs.output[:200]}", file=sys.stderr)
    return agreed


def main(line: list[str]) -> int:
    names = [group.name for group in GROUPS]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="*", help=f"default: all of {', '.join(names)}")
    parser.add_argument("--against", metavar="PATH", help="another build of `uptimal`, as the peer")
    arguments = parser.parse_args(line)
    chosen = arguments.groups or names
    if unknown := set(chosen) - set(names):
        parser.error(f"no such group: {', '.join(sorted(unknown))}")
    groups = [group for group in GROUPS if group.name in chosen]
    if arguments.against is None:
        print(f"One yardstick is {yardstick():.3g} s.")
        agreed = [run_group(group) for group in groups]
    else:
        other = shutil.which(arguments.against) or parser.error(f"no program {arguments.against}")
        agreed = [compare_group(group, other) for group in groups]
    return 0 if all(agreed) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
