# SPDX-License-Identifier: GPL-3.0-or-later
"""Counts the TAP cases in Meson's testlog.json or in .tap files, and names those not passed."""

import json
import pathlib
import re
import sys
from collections import Counter
from collections.abc import Iterator

CASE = re.compile(r"^(not )?ok\b *\d* *(.*?)(?: *# *SKIP\S* *(.*))?$", re.MULTILINE | re.IGNORECASE)
PLAN = re.compile(r"^1\.\.(\d+)(?: *# *SKIP\S* *(.*))?$", re.MULTILINE | re.IGNORECASE)


def outcomes(program: str, tap: str, ended_well: bool) -> Iterator[tuple[str, str]]:
    """A skip without a reason has failed, and so has a program that broke off or had no case."""
    cases = list(CASE.finditer(tap))
    plan = PLAN.search(tap)
    for case in cases:
        not_ok, name, reason = case.groups()
        if not_ok or reason == "":
            yield "FAILED", f"{program}: {name}"
        elif reason:
            yield "SKIPPED", f"{program}: {name}: {reason}"
        else:
            yield "ok", name
    if ended_well and plan and plan[2] and not cases:
        yield "SKIPPED", f"{program}: {plan[2]}"
    elif not (ended_well and cases and plan and int(plan[1]) == len(cases)):
        if not any(case[1] for case in cases):
            end = " | ".join(tap.strip().splitlines()[-3:])
            yield "FAILED", f"{program} did not end well, after {len(cases)} cases: {end}"


def read(log: pathlib.Path) -> Iterator[tuple[str, str]]:
    text = log.read_text(encoding="utf-8", errors="replace")
    if log.suffix == ".tap":
        yield from outcomes(log.stem, text, "\nBail out!" not in text)
    else:
        for test in map(json.loads, text.splitlines()):
            yield from outcomes(test["name"], test["stdout"], test["result"] in ("OK", "SKIP"))


def main() -> None:
    found = [outcome for name in sys.argv[1:] for outcome in read(pathlib.Path(name))]
    if not found:
        sys.exit("no test ran")
    for kind, text in found:
        if kind != "ok":
            print(f"{kind:7} {text}")
    counts = Counter(kind for kind, _ in found)
    print(f"{counts['ok']} passed, {counts['FAILED']} failed, {counts['SKIPPED']} skipped")


if __name__ == "__main__":
    main()
