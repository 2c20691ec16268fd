# SPDX-License-Identifier: GPL-3.0-or-later
"""Lay out random scenes seen from close by: gardens, shores, and things that are not alive."""

import numpy as np

from contract import FIGURE, FOLIAGE, GROUND, ROCK, WALL, WATER, pick
from fixtures import FIXTURES, boat, stairs
from houses import House
from scenes import EARTHS, backdrop, clutter, fence, figure, ground, mountains, plant
from stage import Stage
from textures import noise

WATERS = ((40, 70, 95), (60, 90, 60), (50, 160, 175), (110, 100, 80), (90, 110, 125), (25, 35, 35))
LINES = ((230, 230, 225), (225, 195, 80), (50, 50, 50))


def canopy(s: Stage, house: House, x0: float, x1: float, z: float) -> None:
    """Add a flat roof on posts, whose underside is what the eye sees."""
    y = s.between(2.4, 3.4)
    s.box(x0, x1, y, y + s.between(0.12, 0.5), z - 8, z, house.trim)
    s.floor(x0, x1, y, z - 8, z, s.material("seam plain", [s.between(150, 240)] * 3))
    for x in (x0, x1 - 0.12):
        for back in (0.2, 4, 7.8):
            s.box(x, x + 0.12, 0, y, z - back - 0.12, z - back, house.trim)


def crag(s: Stage, x: float, z: float, size: float, stone: int | None = None) -> None:
    """Raise a rough outcrop, of any rock unless a material is given."""
    u, v = np.meshgrid(np.linspace(-1, 1, 50), np.linspace(-1, 1, 50))
    height = (1 - np.hypot(u, v) ** s.between(2, 6)) * (1 + 0.2 * noise(s.rng, 50, 50, 0.55)) - 0.1
    points = np.stack([u, height * s.between(0.3, 0.9), v * s.between(0.6, 1)], -1) * size
    with s.at(x, 0, z):
        s.sheet(points, stone or s.material("rock", pick(s.rng, EARTHS), size, ROCK),
                points[..., ::2] + points[..., 1:2] * (0.3, -1))


def garden(s: Stage) -> None:
    """Part of a house from its own garden, with a carport, a pool, boughs or a family."""
    s.floor(-3000, 3000, 0, -3000, 300, ground(s, pick(s.rng, ("grass", "soil", "paving"))))
    house = House(s)
    bank = s.props.textures
    if s.chance(0.6) and not s.reflections:
        house.glass = s.material("leaves sky rock", s.rng.uniform(0.8, 1.2, 3) * s.between(50, 130),
                                 3, gloss=0.4)
    if s.chance(0.35):
        house.pitch, width = s.between(0.1, 0.3), s.between(6, 10)
        house.wing(width, 14, s.between(2.7, 3.4), "door", s.chance(0.3))
    else:
        width, _ = house.build()
    for side in (-1, 1):
        if s.chance(0.4):
            x0, x1 = sorted((side * width / 2, side * (width / 2 + 4)))
            canopy(s, house, x0, x1, s.between(-1, 4))
        if s.chance(0.4):
            with s.at(side * s.between(2, 8), 0, s.between(4, 8), pick(s.rng, (0, 90))):
                fence(s, -3, 3, 0)
    s.eye = np.array([s.between(-10, 10), s.between(1.3, 2.6), s.between(10, 18)])
    s.target = np.array([s.between(-3, 3), s.between(0.8, 3.2), 0])
    s.view = s.between(55, 85)
    for layer in range(3):
        x, z = s.between(-8, 4), s.between(1, 9)
        s.floor(x, x + s.between(1, 7), 0.01 + layer / 200, z, z + s.between(2, 9),
                ground(s, pick(s.rng, ("grass", "soil", "paving"))))
    if s.chance(0.4):
        with s.at(s.between(-4, 4), 0, s.between(4, 7), s.rng.normal(0, 30)):
            stairs(s)
    if s.chance(0.15):
        s.floor(-4, 4, 0.04, 6, 10, s.material("plain", WATERS[2], kind=WATER))
    clutter(s, int(s.rng.integers(4, 16)), 9, 9, 2)
    for _ in range(s.rng.integers(3)):
        plant(s, "tree", s.between(-9, 9), s.between(3, 7), s.between(4, 10))
    if s.chance(0.3):
        for _ in range(5):
            x, _, z = s.eye * 0.65
            s.card(pick(s.rng, bank.groups["bush"]), (x + s.between(-4, 4), s.between(3.8, 5), z),
                   1.6, FOLIAGE, np.full(3, s.between(0.3, 1.2)))
    if s.chance(0.4):
        x, _, z = s.eye + (s.target - s.eye) * s.between(0.2, 0.45)
        for place in range(s.rng.integers(1, 5)):
            figure(s, x + 0.6 * place - 1, z + s.between(-0.4, 0.4), 0.1)
    backdrop(s, -14, pick(s.rng, (0, 8, 25)))


def open_ground(s: Stage) -> None:
    """Lay ground with patches and painted lines, and look at its middle from a few meters."""
    groups = pick(s.rng, (("grass", "grass", "soil"), ("paving", "soil"), ("paving", "grass")))
    s.floor(-3000, 3000, 0, -3000, 300, ground(s, groups[0]))
    for layer in range(s.rng.integers(6)):
        lined = groups[0] == "paving" and s.chance(0.6)
        half = s.between(0.03, 0.15) if lined else s.between(0.4, 3)
        length = pick(s.rng, (s.between(0.5, 3), 40))
        with s.at(s.between(-4, 4), 0.002 * (1 + layer), s.between(-8, 3), s.between(0, 180)):
            s.floor(-half, half, 0, -length, length,
                    s.material("stucco", pick(s.rng, LINES), 1, GROUND) if lined else
                    ground(s, pick(s.rng, groups)))
    distance = s.between(3.5, 7) * pick(s.rng, (1, 1, 1.5, 2.5))
    high = s.between(1, 2.4) + s.chance(0.25) * distance * s.between(0, 0.6)
    s.eye = np.array([0, high, distance])
    s.target = np.array([0, s.between(0.2, 1.1), 0])
    s.view = float(np.degrees(2 * np.arctan(s.between(2, 4.2) / distance)))
    s.extent = 30
    if s.chance(0.2):
        s.focus = distance + s.between(3, 8)


def vehicle(s: Stage) -> None:
    """Add a car, a beached boat, or a bicycle or motorbike that may have a rider."""
    if s.chance(0.55):
        s.model("car", WALL)
    elif s.chance(0.4):
        boat(s)
    else:
        s.model("ride", WALL)
        if s.chance(0.4):
            with s.at(0, 0.3, 0):
                s.model("person", FIGURE)


def pasture(s: Stage) -> None:
    """Animals or people, whole, with open ground behind their legs."""
    open_ground(s)
    s.view *= s.between(0.6, 1)
    animals = pick(s.rng, (0.1, 0.7, 1.15))
    for _ in range(s.rng.integers(2, 8)):
        figure(s, s.between(-2.5, 2.5), s.between(-5, 1.5), animals)
    clutter(s, int(s.rng.integers(6)), 7, -4, -14)
    backdrop(s, -s.between(12, 60), 25)


def plaza(s: Stage) -> None:
    """Railings, steps, signs and furniture in the open."""
    open_ground(s)
    for _ in range(s.rng.integers(3, 7)):
        with s.at(s.between(-3.5, 3.5), 0, s.between(-7, 1.5), s.rng.normal(0, 40)):
            pick(s.rng, FIXTURES)(s)
    for _ in range(s.rng.integers(3)):
        figure(s, s.between(-3, 3), s.between(-5, 1), 0.3)
    clutter(s, int(s.rng.integers(8)), 7, -1, -12)
    with s.at(s.between(-4, 4), 0, s.between(-20, -9), s.between(-50, 50)):
        if s.chance(0.7):
            House(s).block(20) if s.chance(0.5) else House(s).build()
    backdrop(s, -25, 20)


def things(s: Stage) -> None:
    """Vehicles, furniture, rocks and trunks filling the frame, some with a figure."""
    open_ground(s)
    for z in (-1.0, -7.0):
        if s.chance(0.6):
            with s.at(s.between(-1.5, 1.5), 0, z, s.between(0, 360)):
                vehicle(s)
    for _ in range(s.rng.integers(2, 6)):
        x, z = s.between(-3, 3), s.between(-4, 1.5)
        with s.at(x, 0, z, s.between(0, 360)):
            if s.chance(0.7):
                s.model(pick(s.rng, ("thing", "thing", "seat")), WALL)
            elif s.chance(0.6):
                crag(s, 0, 0, s.between(0.5, 1.6))
            else:
                girth = s.between(0.08, 0.45)
                s.lathe([girth * 1.4, girth, girth * 0.8], [0, 0.5, 7],
                        s.material("bark", pick(s.rng, EARTHS), 1), s.between(-0.3, 0.3))
    for _ in range(s.rng.integers(3)):
        figure(s, s.between(-1.5, 1.5), s.between(-1, 1.5), 0.4)
    clutter(s, 8, 7, -3, -10)
    with s.at(s.between(-5, 5), 0, s.between(-25, -12), s.between(-40, 40)):
        if s.chance(0.5):
            House(s).build()
        elif s.chance(0.6):
            crag(s, 0, -5, 12)
    backdrop(s, -25, 25)


def shore(s: Stage) -> None:
    """Water from its bank or from above, with rocks, boats and bathers in it."""
    s.eye = np.array([0, s.between(1.5, 4), 10])
    s.target = np.array([0, s.between(-0.5, 2), 0])
    s.view = s.between(35, 60)
    far = -s.between(15, 200)
    s.floor(-3000, 3000, -0.05, -3000, 300, ground(s, "soil"))
    s.floor(-3000, 3000, 0, far, 300,
            s.material("rock stucco plain", pick(s.rng, WATERS), 9, WATER, 0.3))
    if s.chance(0.5):
        with s.at(0, 0, s.between(1, 4), s.between(-40, 40)):
            s.box(-30, 30, 0, 0.2, 0, 30, ground(s, pick(s.rng, ("grass", "soil", "paving"))))
    for _ in range(s.rng.integers(4)):
        crag(s, s.between(-8, 8), s.between(-15, 3), s.between(0.4, 2.5))
    stone = s.material("rock", np.array(pick(s.rng, EARTHS)) * s.between(0.4, 1), 1.5, ROCK)
    for _ in range(pick(s.rng, (0, 0, 12, 40))):
        crag(s, s.between(-6, 6), s.between(-12, 5), s.between(0.15, 0.7), stone)
    for z in (0, -8, -16):
        if s.chance(0.4):
            with s.at(s.between(-3, 3), -0.15, z, s.rng.normal(0, 45)):
                boat(s)
    for _ in range(pick(s.rng, (0, 0, 1, 2))):
        with s.at(s.between(-3, 3), -s.between(0, 0.4), s.between(-4, 4), s.between(0, 360)):
            if s.chance(0.5):
                s.model("person", FIGURE)
            else:
                figure(s, 0, 0, 1)
    backdrop(s, far, 40)
    mountains(s, 20 - far)
