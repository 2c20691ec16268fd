# SPDX-License-Identifier: GPL-3.0-or-later
"""Prints the benchmark's table as Markdown. tools/bench builds what it needs and runs it."""

import argparse
import os
import platform
import re
import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from cases import Case, measure, search
from rows import ROWS, Row

PAGE = Path(__file__).parents[2] / "docs" / "speed.md"
HEADING = "## Results\n\n"

# A shared machine's speed drifts within seconds, so the two sides of a ratio take turns.
ROUNDS = 2


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="tools/bench")
    parser.add_argument("program", help=argparse.SUPPRESS)
    parser.add_argument("patterns", nargs="*", metavar="PATTERN",
                        help="run only the rows whose names match one of these regular expressions")
    parser.add_argument("--list", action="store_true", help="print the names of the rows")
    parser.add_argument("--save", action="store_true", help="write the table into docs/speed.md")
    parser.add_argument("--runs", type=int, default=3,
                        help="runs in each of two turns (default: 3)")
    parser.add_argument("--cpu-time", action="store_true",
                        help="report processor time, which is steadier on a busy machine; "
                             "merges in GIMP stay by the clock")
    return parser.parse_intermixed_args()


def search_cells(row: Row, options: argparse.Namespace) -> list[str]:
    share, settings = search(options.program, row.ours)
    print(f"{row.name}: {settings}", file=sys.stderr)
    return [row.name, "", "1 s + 3 s a megapixel", f"{share:.3f}", "1",
            "yes" if share <= 1 else "**no**"]


def best_seconds(cases: list[Case], options: argparse.Namespace) -> list[float]:
    times: list[list[float]] = [[] for _ in cases]
    for turn in range(ROUNDS):
        for case, own in zip(cases, times):
            if turn == 0 or not case.slow:
                figures = measure(options.program, case, options.runs)
                own.append(figures.cpu if options.cpu_time else figures.clock)
    return [min(own) for own in times]


def most_bytes(cases: list[Case], options: argparse.Namespace) -> list[float]:
    """A whole render hides memory that is freed before the output fills up; chunks show it."""
    return [max(measure(options.program, replace(case, mode=mode), options.runs).memory
                for mode in (("whole", "dropped-chunks") if case.mode == "whole" else (case.mode,)))
            for case in cases]


def cells(row: Row, options: argparse.Namespace) -> list[str]:
    if row.ours.mode == "search":
        return search_cells(row, options)
    find, unit, scale = ((most_bytes, "MB", 1e-6) if "memory" in row.name else
                         (best_seconds, "ms", 1e3))
    value, *others = find([row.ours, *filter(None, [row.peer])], options)
    ours, goal = f"{value * scale:.1f} {unit}", f"{(row.goal or 0) * scale:.1f} {unit}"
    peer = ratio = ""
    if row.peer:
        value /= others[0]
        peer = f"{row.peer_name}: {others[0] * scale:.1f} {unit}"
        ratio, goal = f"{value:.3f}", f"{row.goal or 0:.3g}"
    verdict = [goal, "yes" if value <= row.goal else "**no**"] if row.goal else ["", ""]
    return [row.name, ours, peer, ratio, *verdict]


def hardware() -> str:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text(encoding="utf-8"))
    return f"{model[1] if model else platform.machine()}, {len(os.sched_getaffinity(0))} cores"


def table(rows: list[Row], options: argparse.Namespace) -> Iterator[str]:
    kind = "processor time" if options.cpu_time else "time by the clock"
    yield (f"{hardware()}, at a load of {os.getloadavg()[0]:.1f}; {kind}, "
           f"the best of {ROUNDS * options.runs}.")
    yield ""
    yield "| Work | Frostwave | Compared with | Ratio | At most | Met |"
    yield "|---|--:|---|--:|--:|---|"
    for row in rows:
        yield f"| {' | '.join(cells(row, options))} |"


def main() -> None:
    options = parse_options()
    rows = [row for row in ROWS if re.search("|".join(options.patterns), row.name)]
    if not rows:
        raise SystemExit("No row has such a name. --list shows them all.")
    if options.list:
        print("\n".join(row.name for row in rows))
        return
    lines = []
    for line in table(rows, options):
        print(line, flush=True)
        lines.append(line + "\n")
    if options.save:
        method = PAGE.read_text(encoding="utf-8").partition(HEADING)[0]
        PAGE.write_text(method + HEADING + "".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main()
