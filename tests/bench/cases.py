# SPDX-License-Identifier: GPL-3.0-or-later
"""Runs single cases of the benchmark, each in a process of its own."""

import functools
import os
import random
import re
import shutil
import subprocess
import tempfile
from dataclasses import dataclass, replace
from pathlib import Path

PROJECT = Path(__file__).parents[2]
PHOTO = str(PROJECT / "data" / "pictures" / "meadow.jpg")
SPRITE = str(PROJECT / "data" / "pictures" / "cabin.png")
RELEASE = "60fcab2"  # the commit of 1.0.0
SEARCH_TRIALS, SEARCH_PATIENCE = 40, 300  # the second in seconds
FORMATS = {"8-bit": "R'G'B'A u8", "float": "RGBA float"}

# Times only the call, on a fresh copy of the picture, with undo on as a user has it.
MERGE = """(script-fu-use-v3)
(define original (gimp-file-load RUN-NONINTERACTIVE "{path}"))
(define (now) (let ((time (gettimeofday))) (+ (car time) (/ (cadr time) 1e6))))
(do ((run 0 (+ run 1))) ((= run {runs}))
  (let* ((image (gimp-image-duplicate original))
         (layer (vector-ref (gimp-image-get-layers image) 0))
         (start (now)))
    {call}
    (gimp-message (string-append "seconds=" (number->string (- (now) start))))
    (gimp-image-delete image)))"""

BATCH = """(script-fu-use-v3)
(define (now) (let ((time (gettimeofday))) (+ (car time) (/ (cadr time) 1e6))))
(define start (now))
(frostwave-batch "{folder}/in" "{folder}/out" {effect})
(gimp-message (string-append "seconds=" (number->string (- (now) start))))"""
SPRITES = 500


@dataclass(frozen=True)
class Case:
    """The mode is one of measure's, or else "gimp" or "batch". Their one word is Script-Fu: a call,
    or the function for frostwave-batch."""

    mode: str
    words: tuple[str, ...] = ()
    depth: str = "8-bit"
    picture: str = PHOTO
    size: tuple[int, int] = (6000, 4000)
    environment: tuple[tuple[str, str], ...] = ()
    released: bool = False  # run by the last release's build
    slow: bool = False  # takes seconds, so one run will do


@dataclass(frozen=True)
class Figures:
    clock: float
    cpu: float
    memory: float


def small_rings(count: int, strength: float) -> str:
    place = random.Random(1)
    return "explosions=" + ";".join(
        f"x={place.random():.3f} y={place.random():.3f} radius=60px width=40px strength={strength}"
        for _ in range(count))


def presets(effect: str) -> dict[str, tuple[str, ...]]:
    """The settings of each shipped preset of a filter."""
    return {file.stem: tuple(file.read_text(encoding="utf-8").splitlines()[1:])
            for file in sorted((PROJECT / "data" / "presets" / effect).glob("*.ini"))}


def output_of(command: list[str], case: Case, timeout: float | None = None) -> str:
    # The release's program leaves a swap folder where it runs.
    with tempfile.TemporaryDirectory() as folder:
        result = subprocess.run(command, env=os.environ | dict(case.environment), text=True,
                                stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False,
                                timeout=timeout, cwd=folder)
    if result.returncode != 0:
        raise SystemExit(f"{result.stdout}\n{command[0]} failed in the mode {case.mode}")
    return result.stdout


@functools.cache
def build_release(program: str) -> str:
    """Builds the release's own measuring program beside the build that holds this one's."""
    folder = Path(program).parents[3] / f"bench-{RELEASE}"
    source, build, target = folder / "source", folder / "build", "tests/bench/measure"
    if not (build / "build.ninja").exists():
        source.mkdir(parents=True, exist_ok=True)
        for command in (["git", "-C", PROJECT, "archive", "-o", folder / "source.tar", RELEASE],
                        ["tar", "-xf", folder / "source.tar", "-C", source],
                        ["meson", "setup", build, source, "-Dplugin=enabled", "-Dtests=false",
                         "-Dbench=true"]):
            output_of(list(map(str, command)), Case("release"))
    output_of(["ninja", "-C", str(build), target], Case("release"))
    return str(build / target)


def command_for(program: str, case: Case, runs: int) -> list[str]:
    return [build_release(program) if case.released else program, case.mode, case.picture,
            *map(str, case.size), FORMATS[case.depth], str(runs), *case.words]


def search(program: str, case: Case) -> tuple[float, str]:
    """The largest share of the allowed time that any trial took, and its settings."""
    try:
        output = output_of(command_for(program, case, SEARCH_TRIALS), case, SEARCH_PATIENCE)
    except subprocess.TimeoutExpired as late:
        return float("inf"), re.findall(r"trying (.*)", (late.stdout or b"").decode())[-1]
    return max((float(share), words)
               for words, share in re.findall(r"trying (.*)\nshare (.*)", output))


def run_program(program: str, case: Case, runs: int) -> list[Figures]:
    output = output_of(command_for(program, case, runs), case)
    lines = re.findall(r"^([\d.]+) ([\d.]+) (-?\d+)$", output, re.MULTILINE)
    return [Figures(*map(float, line)) for line in lines]


def run_script(script: str, case: Case) -> list[Figures]:
    output = output_of(["gimp-console", "-i", "-d", "-f", "-c", "-b", script, "--quit",
                        "--batch-interpreter=plug-in-script-fu-eval"], case)
    return [Figures(float(s), float(s), 0) for s in re.findall(r"seconds=([\d.e-]+)", output)]


def run_gimp(program: str, case: Case, runs: int) -> list[Figures]:
    with tempfile.TemporaryDirectory() as folder:
        path = f"{folder}/input.png"
        run_program(program, replace(case, mode="save", words=(path,)), 1)
        if case.mode == "gimp":
            return run_script(MERGE.format(path=path, runs=runs, call=case.words[0]), case)
        os.mkdir(f"{folder}/in")
        for index in range(SPRITES):
            shutil.copy(path, f"{folder}/in/{index}.png")
        return run_script(BATCH.format(folder=folder, effect=case.words[0]), case)


def measure(program: str, case: Case, runs: int) -> Figures:
    """The shortest times and the most memory."""
    runs = 1 if case.slow else runs * (8 if case.mode == "drag" else 1)
    figures = (run_gimp if case.mode in ("gimp", "batch") else run_program)(program, case, runs)
    return Figures(min(f.clock for f in figures), min(f.cpu for f in figures),
                   max(f.memory for f in figures))
