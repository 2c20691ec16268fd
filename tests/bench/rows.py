# SPDX-License-Identifier: GPL-3.0-or-later
"""The rows of the benchmark's table."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, replace

from cases import FORMATS, PHOTO, SPRITE, SPRITES, Case, presets, small_rings

RING = ("frostwave:shockwave", "explosions=radius=0.46 width=0.92")
SNOW = ("frostwave:snow",)
BLUR = ("gegl:gaussian-blur", "std-dev-x=8", "std-dev-y=8")
FILTERS = {"shockwave": RING, "snow": SNOW}
ONE_MP, TEN_MP, HUNDRED_MP = (1224, 816), (3873, 2582), (12247, 8165)


@dataclass(frozen=True)
class Row:
    """With a peer, the goal bounds our figure over the peer's. The figure is seconds, or for a row
    of memory bytes."""

    name: str
    ours: Case
    peer_name: str = ""
    peer: Case | None = None
    goal: float | None = None


def shockwave_rows() -> Iterator[Row]:
    for sampler in ("linear", "cubic"):
        for depth, times in (("float", 25), ("8-bit", 30)):
            yield Row(f"ring {sampler} {depth}",
                      Case("whole", (*RING, f"sampler={sampler}"), depth),
                      "gegl:displace", Case("displace", (sampler, *RING), depth, slow=True),
                      1 / times)
    for depth in FORMATS:
        yield Row(f"ring over the floor {depth}", Case("whole", RING, depth),
                  "gegl:invert-linear", Case("whole", ("gegl:invert-linear",), depth), 1.5)
    for sampler in ("linear", "cubic"):
        yield Row(f"resampler {sampler}", Case("resample", (sampler,), "float"),
                  "OpenCV's remap", Case("remap", (sampler,), "float"), 1)
    for depth in FORMATS:
        yield Row(f"one small ring {depth}", Case("whole", (RING[0], small_rings(1, 0.05)), depth),
                  "a copy", Case("copy", (), depth), 1.2)
    for depth in FORMATS:
        yield Row(f"1000 small rings {depth}",
                  Case("whole", (RING[0], small_rings(1000, 0.05)), depth),
                  "the ring", Case("whole", RING, depth), 1.5)
    for name, words, goal in (
            ("1000 folding rings", (RING[0], small_rings(1000, 1)), 4),
            ("ring at power 0.1", (*RING, "power=0.1"), None),
            ("ring with color-split 0.25", (*RING, "color-split=0.25"), 3),
            *((f"preset {name}", (RING[0], *words), 3)
              for name, words in presets("shockwave").items())):
        yield Row(name, Case("whole", words), "the ring", Case("whole", RING), goal)


def release_rows() -> Iterator[Row]:
    """A tenth is left for the spread between two runs."""
    for name, case in (("ring", Case("whole", RING)),
                       ("1000 small rings", Case("whole", (RING[0], small_rings(1000, 0.05)))),
                       ("snow photo", Case("whole", SNOW)),
                       ("snow headline", Case("whole", SNOW, picture="headline"))):
        yield Row(f"{name} since the release", case, "1.0.0", replace(case, released=True), 1.1)


def snow_rows() -> Iterator[Row]:
    yield Row("snow photo with a guide", Case("guided", SNOW),
              "gegl:gaussian-blur", Case("whole", BLUR, slow=True), 0.25)
    for name, plain in (("photo", Case("whole")), ("headline", Case("whole", picture="headline"))):
        for depth in FORMATS:
            yield Row(f"snow {name} {depth}", replace(plain, words=SNOW, depth=depth),
                      "gegl:gaussian-blur", replace(plain, words=BLUR, depth=depth, slow=True), 1)
        yield Row(f"snow {name} depth 200", replace(plain, words=(*SNOW, "depth=200")),
                  "depth 10", replace(plain, words=(*SNOW, "depth=10")), 1.5)


def sheet_rows() -> Iterator[Row]:
    for name, picture in (("opaque", PHOTO), ("transparent", f"sheet:{SPRITE}")):
        whole = Case("whole", SNOW, picture=picture, size=(2000, 2000))
        sheet = replace(whole, words=(*SNOW, "cell-width=100", "cell-height=100"))
        yield Row(f"400 {name} cells", sheet, "no cells", whole, 2)
        yield Row(f"400 {name} cells memory", sheet, "no cells", whole, 2)
    # Half of the allowed processor time, since two cores work.
    for side in (4, 40):
        yield Row(f"cells of {side} px at 512 px", goal=(1 + 3 * 0.512 ** 2) / 2, ours=Case(
            "whole", (*SNOW, "trimmed-photos=true", f"cell-width={side}", f"cell-height={side}"),
            size=(512, 512)))
    # As filters of 1.0 have it: the most cells that are read in full, and the most of all.
    for size, side in ((720, 8), (1024, 8), (512, 4)):
        yield Row(f"bare cells of {side} px at {size} px", goal=(1 + 3e-6 * size ** 2) / 2,
                  ours=Case("whole", (*SNOW, f"cell-width={side}", f"cell-height={side}"),
                            size=(size, size)))


def shared_rows(name: str, words: tuple[str, ...]) -> Iterator[Row]:
    whole = Case("whole", words)
    threads_gain, vectors_gain = (1 / 1.7, 1 / 1.6) if words is SNOW else (None, None)
    yield Row(f"{name} chunks", replace(whole, mode="chunks"), "whole", whole, 1.5)
    yield Row(f"{name} 100 MP", replace(whole, size=HUNDRED_MP),
              "10 MP", replace(whole, size=TEN_MP), 12)
    yield Row(f"{name} two threads", replace(whole, environment=(("GEGL_THREADS", "2"),)),
              "one thread", replace(whole, environment=(("GEGL_THREADS", "1"),)), threads_gain)
    yield Row(f"{name} best CPU level", whole,
              "the baseline", replace(whole, environment=(("FROSTWAVE_CPU", "baseline"),)),
              vectors_gain)
    own = f'#:explosions "{RING[1].partition("=")[2]}"' if words is RING else '#:model "off"'
    call = (f"(plug-in-frostwave-{name} #:run-mode RUN-NONINTERACTIVE #:image image "
            f"#:drawables (vector layer) {own})")
    yield Row(f"{name} merge in GIMP", Case("gimp", (call,)), "gegl:waves",
              Case("gimp", ('(gimp-drawable-merge-new-filter layer "gegl:waves" 0 '
                            'LAYER-MODE-REPLACE 1.0)',), slow=True))


def model_and_batch_rows() -> Iterator[Row]:
    yield Row("scene model", Case("model"), "ONNX Runtime alone", Case("bare-model"), 1.3)
    yield Row("scene model by the clock", Case("model"), goal=4)
    yield Row("scene model memory", Case("model"), goal=1e9)
    sprites = Case("batch", ("plug-in-frostwave-snow",), picture=SPRITE, size=(96, 56), slow=True)
    yield Row(f"batch of {SPRITES} sprites", sprites, "loading and saving",
              replace(sprites, words=("(lambda arguments (list (cadddr arguments)))",)), 1.5)


def preview_rows() -> Iterator[Row]:
    preview = Case("drag", SNOW, size=ONE_MP)
    yield Row("shockwave preview", replace(preview, words=RING[:1]), goal=1 / 30)
    yield Row("snow photo preview", preview, goal=1 / 30)
    yield Row("snow headline preview", replace(preview, picture="headline"), goal=1 / 30)
    for effect, (operation, *_) in FILTERS.items():
        for name, words in {"at the defaults": (), **presets(effect)}.items():
            yield Row(f"{effect} preview {name}", replace(preview, words=(operation, *words)),
                      "1.0.0 at its defaults", replace(preview, words=(operation,), released=True),
                      0.5)


def search_rows() -> Iterator[Row]:
    seed = os.environ.get("FROSTWAVE_SEED", "1")
    for name, words in FILTERS.items():
        yield Row(f"{name} worst case on a photo", Case("search", (words[0], seed), size=ONE_MP))
    yield Row("snow worst case on a sprite",
              Case("search", (SNOW[0], seed), picture=SPRITE, size=(480, 280)))


def memory_rows() -> Iterator[Row]:
    yield Row("shockwave memory", Case("whole", RING), goal=64e6)
    yield Row("shockwave memory 100 MP", Case("whole", RING, size=HUNDRED_MP), goal=64e6)
    yield Row("snow photo memory", Case("whole", SNOW), goal=8 * 24e6)
    yield Row("snow headline memory", Case("whole", SNOW, picture="headline"), goal=8 * 24e6)


ROWS = [*shockwave_rows(), *snow_rows(), *sheet_rows(),
        *(row for name, words in FILTERS.items() for row in shared_rows(name, words)),
        *model_and_batch_rows(), *release_rows(), *preview_rows(),
        *memory_rows(), *search_rows()]
