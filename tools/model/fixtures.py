# SPDX-License-Identifier: GPL-3.0-or-later
"""Build the thin and the low things that stand about outdoors, each round the current place."""

import numpy as np

from contract import GROUND, WALL, pick
from houses import BRICKS, WALLS
from stage import Stage

WOODS = ((120, 85, 60), (165, 130, 95), (95, 75, 65), (150, 145, 135))


def paint(s: Stage) -> int:
    """Return a material of black, white, gray or any color."""
    color = pick(s.rng, ((25, 25, 25), (235, 235, 230), [s.between(50, 190)] * 3,
                         s.rng.uniform(20, 240, 3), pick(s.rng, WOODS)))
    return s.material("plain plain stucco bark", color, 1, gloss=s.between(0, 0.3))


def timber_or_stone(s: Stage) -> int:
    """Return a material to build steps and decks of."""
    if s.chance(0.4):
        return s.material("seam siding bark", pick(s.rng, WOODS), 1.6)
    return s.material("stone brick stucco paving masonry", pick(s.rng, BRICKS + WALLS), 2)


def railing(s: Stage, length: float = 0, slope: float = 0) -> None:
    """Add posts along X, with rails, balusters, a chain or nothing between them."""
    length, height = length or s.between(2, 14), s.between(0.6, 1.4)
    material, sides = paint(s), pick(s.rng, (4, 6))
    along, up = np.array([1, slope, 0]), np.array([0, 1, 0])
    count = 2 + int(length / s.between(1, 2.6))
    feet = np.linspace(-length / 2, length / 2, count)[:, None] * along
    s.rods(feet, feet + up * height * s.between(1, 1.15), s.between(0.02, 0.08), material, sides)
    if s.chance(0.25):
        steps = np.linspace(0, count - 1, 8 * count - 7)[:, None]
        sag = 0.9 - s.between(0.3, 1.8) * (steps % 1) * (1 - steps % 1)
        links = feet[0] + steps * (feet[1] - feet[0]) + up * height * sag
        if s.chance(0.7):
            s.rods(links[:-1], links[1:], s.between(0.01, 0.025), material)
        return
    barred = s.chance(0.45)
    rails = np.linspace(1, s.between(0.1, 0.4), 2 if barred else s.rng.integers(1, 6))[:, None]
    s.rods(feet[0] + up * height * rails, feet[-1] + up * height * rails,
           s.between(0.015, 0.07), material, sides)
    if barred:
        bars = np.arange(-length / 2, length / 2, s.between(0.12, 0.35))[:, None] * along
        s.rods(bars + up * height * rails[-1], bars + up * height, s.between(0.009, 0.035),
               material)


def stairs(s: Stage) -> None:
    """Add steps that climb away to a deck."""
    half, count, material = s.between(0.5, 2.5), s.rng.integers(2, 9), timber_or_stone(s)
    rise, tread = s.between(0.14, 0.2), s.between(0.27, 0.5)
    for step in range(count):
        s.box(-half, half, 0, rise * (step + 1), -tread * (step + 1), -tread * step, material)
    wide, back = half + s.between(0, 3), -tread * count
    s.box(-wide, wide, 0, rise * count, back - s.between(1, 3), back, material)
    for side in (-1, 1):
        if s.chance(0.5):
            with s.at(side * half, rise * count / 2, back / 2, 90):
                railing(s, -back, rise / tread)


def planter(s: Stage) -> None:
    """Add a low wall, or a raised bed within one."""
    half, height, thick = s.between(0.8, 5), s.between(0.2, 1), s.between(0.15, 0.5)
    material = timber_or_stone(s)
    s.box(-half, half, 0, height, -thick, 0, material)
    if s.chance(0.5):
        depth = s.between(1, 4)
        for x in (-half, half - thick):
            s.box(x, x + thick, 0, height, -depth, -thick, material)
        s.floor(thick - half, half - thick, height * 0.85, -depth, -thick,
                s.material("soil grass", size=2, kind=GROUND))


def signpost(s: Stage) -> None:
    """Add a pole, mostly with a sign."""
    height, half = s.between(1, 5), s.between(0.15, 0.7)
    s.lathe(np.array([1.2, 1]) * s.between(0.02, 0.09), [0, height], paint(s),
            s.rng.normal(0, 0.04))
    if s.chance(0.7):
        s.panel(-half, half, height - s.between(0.3, 0.8), height, 0.12,
                s.material("lettering", size=1))


def terrace(s: Stage) -> None:
    """Add a table and chairs, often under a parasol."""
    s.model("table", WALL)
    for heading in s.rng.uniform(0, 360, s.rng.integers(1, 4)):
        with s.at(0, 0, 0, heading), s.at(0, 0, -0.9):
            s.model("seat", WALL)
    if s.chance(0.5):
        arc, height = np.linspace(0, 1, 5), s.between(1.9, 2.3)
        s.lathe([0.025] * 2, [0, height], paint(s))
        s.lathe((1 - arc) * s.between(0.9, 1.6), height + arc ** 0.8 * s.between(0.25, 0.6),
                s.material("plain plain seam lettering", s.rng.uniform(40, 250, 3), 2))


def boat(s: Stage) -> None:
    """Add a boat along X, open or decked, perhaps with a cabin, an awning or a mast."""
    half, beam, side = s.between(1.8, 5), s.between(0.6, 1.3), s.between(0.4, 1)
    x, turn = np.meshgrid(np.linspace(-1, pick(s.rng, (0.6, 1)), 15), np.linspace(0, np.pi, 9))
    girth = 1.001 - abs(x) ** s.between(2, 3.5)
    hull = np.stack([x * half, side * (1 + 0.4 * x * x) * (1 - np.sin(turn) ** 2 * girth ** 0.3),
                     beam * girth * np.cos(turn)], -1)
    outside = s.material("plain siding lettering", pick(s.rng, WALLS + WOODS + ((40, 60, 120),)), 3)
    inside = outside if s.chance(0.4) else timber_or_stone(s)
    s.sheet(hull, outside, hull[..., :2])
    rim = hull[[0, -1]]
    for edge in rim:
        s.rods(edge[:-1], edge[1:], 0.05, inside, 6)
    s.sheet(rim * (0.96, pick(s.rng, (0.5, 0.9)), 0.85), inside)
    for place in (-0.35, 0, 0.35):
        s.box(place * half - 0.15, place * half + 0.15, side * 0.8, side * 0.9,
              -beam * 0.85, beam * 0.85, inside)
    if s.chance(0.3):
        s.box(-half / 3, half / 4, side, side + s.between(0.5, 1.6), -beam * 0.7, beam * 0.7,
              s.material("facade panel", pick(s.rng, WALLS), 5))
    elif s.chance(0.4):
        s.sheet(np.stack([x * half * 0.45, side + np.sin(turn) ** 0.6 * s.between(0.5, 1.1),
                          beam * 0.9 * np.cos(turn)], -1), timber_or_stone(s))
    if s.chance(0.4):
        s.lathe([0.05, 0.03], [0, s.between(2, 6)], paint(s))


FIXTURES = (railing, railing, railing, stairs, planter, planter, signpost, terrace)
