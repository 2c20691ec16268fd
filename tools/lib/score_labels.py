# SPDX-License-Identifier: GPL-3.0-or-later
"""Lists the photos of a folder with their labels, as JSON for score.py."""

import argparse
import csv
import json
import sys
from pathlib import Path

SUFFIXES = {".png", ".jpg", ".jpeg", ".tif", ".tiff", ".webp"}
KINDS = ("roof", "ground", "wall", "figure", "water")

Point = tuple[float, float, str]


def read_points(path: Path, folder: Path) -> dict[str, list[Point]]:
    points: dict[str, list[Point]] = {}
    with path.open(encoding="utf-8-sig", newline="") as file:
        dialect = csv.Sniffer().sniff(file.readline(), delimiters=",;\t")
        file.seek(0)
        rows = csv.reader(file, dialect, skipinitialspace=True)
        for row in rows:
            cells = [cell.strip() for cell in row[:4]]
            if not any(cells) or [cell.lower() for cell in cells] == ["picture", "x", "y", "kind"]:
                continue
            try:
                picture, x, y, kind = cells
                point = float(x), float(y), kind.lower()
            except ValueError:
                sys.exit(f"{path}:{rows.line_num}: expected picture,x,y,kind, not {','.join(row)}")
            if not (0 <= point[0] <= 1 and 0 <= point[1] <= 1 and point[2] in KINDS):
                sys.exit(f"{path}:{rows.line_num}: x and y run from 0 to 1, and the kinds are "
                         + ", ".join(KINDS))
            if not (folder / picture).is_file():
                sys.exit(f"{path}:{rows.line_num}: there is no {folder / picture}")
            points.setdefault(picture, []).append(point)
    return points


def main() -> None:
    parser = argparse.ArgumentParser(prog="tools/score")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--points", type=Path, help="a CSV file of picture,x,y,kind")
    parser.add_argument("--half", choices=("even", "odd"), help="every other photo, by name")
    options = parser.parse_args()
    try:
        points = read_points(options.points, options.folder) if options.points else {}
        photos = sorted(path for path in options.folder.resolve().iterdir()
                        if path.suffix.lower() in SUFFIXES and not path.stem.endswith("-labels"))
    except (OSError, UnicodeError, csv.Error) as error:
        sys.exit(f"tools/score: {error}")

    jobs = []
    for photo in photos[options.half == "odd"::2 if options.half else 1]:
        labels = photo.with_name(photo.stem + "-labels.png")
        if photo.name in points or labels.is_file():
            jobs.append({"photo": str(photo), "points": points.get(photo.name, []),
                         "labels": str(labels) if labels.is_file() else None})
    if not jobs:
        sys.exit(f"tools/score: no photo in {options.folder} has points or a NAME-labels.png")
    json.dump(jobs, sys.stdout)


if __name__ == "__main__":
    main()
