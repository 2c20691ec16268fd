# SPDX-License-Identifier: GPL-3.0-or-later
"""Lay out random front yards, streets, landscapes and portraits, and aim a camera at them."""

import numpy as np

from contract import FIGURE, FOLIAGE, GROUND, ROCK, WALL, WATER, pick
from fixtures import FIXTURES, railing
from houses import BRICKS, WALLS, House
from stage import Stage
from textures import noise

GREENS = ((75, 105, 45), (95, 120, 50), (60, 85, 45), (120, 135, 65), (85, 100, 70))
EARTHS = ((175, 150, 115), (140, 115, 90), (195, 180, 155), (110, 90, 70), (150, 145, 135))


def ground(s: Stage, group: str) -> int:
    """Return a material of grass, soil or paving."""
    if group == "grass":
        return s.material(group, pick(s.rng, GREENS + ((105, 145, 55), (160, 150, 90))), 3, GROUND)
    if group == "soil":
        return s.material(group, pick(s.rng, EARTHS), 2.5, GROUND)
    if s.chance(0.25):
        return s.material("stone brick masonry panel", pick(s.rng, BRICKS + EARTHS), 3.5, GROUND)
    return s.material(group, np.array((1.02, 1, 0.97)) * s.between(70, 205), 2.5, GROUND)


def plant(s: Stage, group: str, x: float, z: float, height: float, y: float = 0) -> None:
    """Add a tree or a bush: one photo, or a crown of many on a trunk."""
    bank = s.props.textures
    texture = pick(s.rng, bank.groups[group])
    color = np.array(pick(s.rng, GREENS) if s.chance(0.9) else s.rng.uniform(60, 150, 3))
    tint = (color / 255) ** 2 / bank.means[texture] * s.between(0.4, 1.1)
    if s.chance(0.5):
        tint = np.full(3, min(tint[1], 2.5))
    if group != "tree" or s.chance(0.75):
        s.card(texture, (x, y - 0.03 * height, z), height, FOLIAGE, tint)
        return
    with s.at(x, y, z, s.between(0, 360)):
        if s.chance(0.2):
            s.model("plant", FOLIAGE)
            return
        bark, girth = s.material("bark", pick(s.rng, EARTHS), 1), height * s.between(0.012, 0.035)
        s.lathe([girth * 1.3, girth, girth * 0.6], [0, height * 0.1, height * 0.6], bark)
        for lean in (-0.5, 0.4):
            with s.at(0, height * s.between(0.2, 0.35), 0):
                s.lathe([girth * 0.7, girth * 0.3], [0, height * 0.35], bark, lean)
        texture = pick(s.rng, bank.groups["bush"][:8])
        tint = (color / 270) ** 2 / bank.means[texture]
        for offset in s.rng.normal(0, height * 0.13, (30, 3)):
            s.card(texture, offset * (1.3, 0.9, 1.3) + (0, height * 0.6, 0), height * 0.17,
                   FOLIAGE, tint * s.between(0.7, 1.3))


def figure(s: Stage, x: float, z: float, animals: float = 0.2) -> float:
    """Add a person or an animal, and return its height."""
    if s.chance(animals * 0.85):
        height = s.between(0.7, 1.8)
        s.card(pick(s.rng, s.props.textures.groups["animal"]), (x, 0, z), height, FIGURE,
               np.full(3, s.between(0.6, 1.2)))
        return height
    with s.at(x, 0.02, z, s.rng.normal(0, 40) if s.chance(0.6) else s.between(0, 360)):
        girth = s.between(0.95, 1.4)
        return s.model("pet" if s.chance(animals * 0.4) else "person", FIGURE, (girth, 1, girth))


def clutter(s: Stage, count: int, reach: float, near: float, far: float) -> None:
    """Scatter bushes, boulders and things between two depths."""
    for _ in range(count):
        x, z = s.between(-reach, reach), s.between(far, near)
        group = pick(s.rng, ("bush", "bush", "bush", "flower", "boulder", "thing", "seat", "hedge"))
        if s.chance(0.2):
            with s.at(x, 0, z, s.rng.normal(0, 40)):
                pick(s.rng, FIXTURES)(s)
            continue
        if group in ("bush", "flower"):
            plant(s, group, x, z, s.between(0.3, 1.5 if group == "bush" else 0.5))
            continue
        with s.at(x, 0, z, 0 if group == "hedge" else s.between(0, 360)):
            if group == "hedge":
                s.model(group, FOLIAGE, (s.between(1, 3), s.between(0.6, 1.3), 1.3))
            else:
                s.model(group, ROCK if group == "boulder" else WALL)


def fence(s: Stage, x0: float, x1: float, z: float) -> None:
    """Add a garden wall, a board fence or pickets."""
    height = s.between(0.6, 1.9)
    if s.chance(0.4):
        s.box(x0, x1, 0, height, z - 0.4, z, s.material("stone brick stucco", pick(s.rng, BRICKS)))
    elif s.chance(0.3):
        with s.at((x0 + x1) / 2, 0, z):
            railing(s, abs(x1 - x0))
    elif s.chance(0.6):
        s.panel(x0, x1, 0, height, z, s.material("seam", pick(s.rng, WALLS), 1.6))
    else:
        paint = s.material("plain", pick(s.rng, WALLS + ((30, 30, 30),)))
        s.panel(x0, x1, height * 0.75, height * 0.8, z, paint)
        for x in np.arange(x0, x1, 0.2):
            s.panel(x, x + 0.08, 0, height, z, paint)


def mountains(s: Stage, distance: float) -> None:
    """Raise a range behind the scene."""
    x, z = np.meshgrid(np.linspace(-1, 1, 140), np.linspace(0, 1, 70))
    relief = 2.2 - abs(noise(s.rng, 70, 140, 0.5)) + 0.6 * noise(s.rng, 70, 140, 0.45)
    height = relief.clip(0) * np.sin(z * 2.6) * s.between(0.04, 0.22) - 0.004
    color = pick(s.rng, EARTHS + GREENS[2:])
    s.sheet(np.stack([x * 3, height, -1 - z * 1.5], -1) * distance,
            s.material("rock", color, distance * 0.5, ROCK))


def backdrop(s: Stage, z: float, trees: int) -> None:
    """Add trees behind a depth, and sometimes mountains."""
    for _ in range(trees):
        plant(s, "tree", s.between(-45, 45), z - s.between(0, 25), s.between(5, 16))
    if s.chance(0.2):
        mountains(s, s.between(200, 900))


def yard(s: Stage) -> None:
    """A house from its lawn or its street."""
    angle = s.rng.normal(0, 0.42)
    distance = s.between(13, 30)
    high = s.between(3, 10) if s.chance(0.15) else s.between(1, 2.2)
    s.eye = np.array([distance * np.sin(angle), high, distance * abs(np.cos(angle)) + 2])
    s.floor(-3000, 3000, 0, -3000, 300, ground(s, pick(s.rng, ("grass", "grass", "soil"))))
    width, drive = House(s).build()
    s.target = np.array([s.between(-2, 2), s.between(0.5, 4), 0])
    s.view = min(85, np.degrees(2 * np.arctan(width * s.between(0.5, 1.2) / distance)))
    paving, curb = ground(s, "paving"), s.between(10, 22)
    s.floor(drive - 2.8, drive + 2.8, 0.02, 0, curb, paving)
    path = s.between(-3, 3)
    s.floor(path, path + 1.2, 0.015, 0, curb, paving)
    s.floor(-width / 2, width / 2, 0.01, 0, s.between(1, 6), ground(s, "soil"))
    s.box(-90, 90, -0.1, 0.1, curb, curb + 1.5, ground(s, "paving"))
    s.floor(-90, 90, 0.01, curb, curb + 12, ground(s, "paving"))
    for side in (-1, 1):
        if s.chance(0.55):
            with s.at(side * (width / 2 + s.between(10, 14)), 0, s.between(-5, 1)):
                House(s).build()
        if s.chance(0.5):
            fence(s, side * width / 2, side * (width / 2 + 10), s.between(-3, 6))
    for _ in range(s.rng.integers(12)):
        plant(s, "bush", s.between(-0.7, 0.7) * width, s.between(1, 5), s.between(0.6, 2))
    for _ in range(s.rng.integers(4)):
        plant(s, "tree", s.between(-1, 1) * width, s.between(2, 8), s.between(3, 10))
    clutter(s, int(s.rng.integers(10)), width, distance * 0.6, 2)
    if s.chance(0.3):
        with s.at(drive, 0.02, s.between(6, 8), pick(s.rng, (0, 180, 90))):
            s.model("car", WALL)
    for _ in range(pick(s.rng, (0, 0, 0, 1, 3))):
        x, _, z = s.eye * s.between(0.3, 0.8)
        figure(s, x + s.between(-2, 2), z)
    backdrop(s, -10, pick(s.rng, (0, 4, 12, 30)))


def street(s: Stage) -> None:
    """A road with buildings, cars, poles and people."""
    half, walk = s.between(3, 7), s.between(1.5, 4)
    s.eye = np.array([s.between(-0.7, 0.7) * half, s.between(1.2, 2.2), 20])
    s.target = s.eye + (s.rng.normal(0, 6), s.between(-1.5, 3), -20)
    s.view = s.between(45, 75)
    s.floor(-3000, 3000, -0.01, -3000, 300, ground(s, pick(s.rng, ("grass", "paving"))))
    s.floor(-half, half, 0, -300, 40,
            s.material("paving", [s.between(60, 150)] * 3, 2, GROUND, s.between(0, 0.15)))
    paint = s.material("plain", pick(s.rng, ((225, 225, 220), (220, 200, 110))), kind=GROUND)
    for dash in range(-60, 20, 5):
        s.floor(-0.07, 0.07, 0.005, dash, dash + 2.5, paint)
    for _ in range(s.rng.integers(5)):
        with s.at(s.between(-2, 2), 0.005, s.between(0, 15), pick(s.rng, (0, 90, 30))):
            s.floor(-0.15, 0.15, 0, -2, 2, paint)
    for side in (-1, 1):
        s.box(side * half, side * (half + walk), 0, 0.12, -300, 40, ground(s, "paving"))
        s.floor(side * (half - 0.4), side * (half - 0.3), 0.005, -300, 40, paint)
        town, z = s.chance(0.7), 22.0
        while z > -65:
            width = s.between(6, 14) if town else 18
            with s.at(side * (half + walk + (0 if town else 9)), 0, z - width / 2, -90 * side):
                if town:
                    House(s).block(width)
                else:
                    if z > -30 and s.chance(0.6):
                        House(s).build()
                    if s.chance(0.5):
                        fence(s, -8, 6, 8.5)
                    for _ in range(5):
                        plant(s, "tree", s.between(-9, 9), s.between(-4, 8), s.between(3, 13))
                        plant(s, "bush", s.between(-9, 9), s.between(5, 8), s.between(1, 2.5))
            z -= width
        for _ in range(s.rng.integers(6)):
            with s.at(side * (half + 0.4), 0, s.between(-30, 14)):
                height = s.between(2.5, 7)
                s.lathe([0.07, 0.05], [0, height], s.material("plain", [s.between(20, 150)] * 3))
                s.panel(-0.3, 0.3, height - 0.7, height, 0.1,
                        s.material("facade plain", s.rng.uniform(20, 240, 3)))
        for _ in range(s.rng.integers(5)):
            figure(s, side * (half + s.between(-2, walk - 0.5)), s.between(-12, 15), 0.03)
    for z in s.rng.choice(np.arange(-30, 15, 5), s.rng.integers(1, 7), replace=False):
        with s.at(pick(s.rng, (1 - half, half - 1, -1.6, 1.6)), 0, z,
                  pick(s.rng, (0, 180, 0, 180, 70))):
            s.model("car", WALL)
    for x in (-14, 0, 14):
        with s.at(x, 0, -70):
            if s.chance(0.6):
                House(s).block(14)
    backdrop(s, -60, 15)


def country(s: Stage) -> None:
    """Open land or water with hills, and animals or people near by."""
    s.eye = np.array([0, s.between(1, 5), 20])
    s.target = np.array([0, s.eye[1] + s.between(-5, 1.5), 0])
    s.view = s.between(35, 65)
    s.floor(-3000, 3000, 0, -3000, 300, ground(s, pick(s.rng, ("grass", "soil"))))
    far = s.between(-90, -15)
    near = 14.0
    if s.chance(0.55):
        shore = s.between(3, 22)
        color = pick(s.rng, ((40, 70, 95), (50, 75, 60), (60, 130, 140), (90, 90, 70)))
        far = pick(s.rng, (far, far, -400))
        angle = np.linspace(0, 2 * np.pi, 200)
        wobble = 1 + 0.03 * noise(s.rng, 2, 200, 0.7)[0]
        radius = (shore - far) / 2
        rim = np.stack([np.sin(angle) * radius * s.between(0.6, 3), 0 * angle,
                        np.cos(angle) * radius], -1) * wobble[:, None]
        with s.at(s.between(-8, 8), 0.01, shore - radius):
            s.sheet(np.stack([rim * 0.001, rim]), s.material("plain", color, kind=WATER))
        near = far
        clutter(s, 6, 10, shore + 2, shore)
    clutter(s, int(s.rng.integers(14)), 20, near, far - 5)
    for _ in range(s.rng.integers(4)):
        figure(s, s.between(-3, 3), s.between(3, 14), 0.65)
    if s.chance(0.35):
        with s.at(s.between(-20, 20), 0, far - 8, s.between(-60, 60)):
            House(s).block(10) if s.chance(0.5) else House(s).build()
    backdrop(s, far, pick(s.rng, (0, 10, 50)))
    if s.chance(0.6):
        mountains(s, max(-far, s.between(40, 500)))


def portrait(s: Stage) -> None:
    """People or animals filling the frame, before one of the other scenes."""
    pick(s.rng, (yard, yard, country, street))(s)
    ahead = (s.target - s.eye) * (1, 0, 1)
    ahead /= np.linalg.norm(ahead)
    spot = s.eye * (1, 0, 1) + ahead * s.between(3, 7)
    animals = pick(s.rng, (0, 0, 1))
    distance = s.between(2.5, 5) if animals else s.between(0.9, 4)
    s.eye = spot - ahead * distance + (0, s.between(0.9, 1.9), 0)
    with s.at(spot[0], 0, spot[2], np.degrees(np.arctan2(-ahead[0], -ahead[2]))):
        height = figure(s, 0, 0, animals)
        for x in (-0.6, 0.6, 1.2)[:pick(s.rng, (0, 0, 1, 2, 3))]:
            figure(s, x * (1 + animals), s.between(-1, 0.1), animals)
        if s.chance(0.25):
            fence(s, -5, 5, s.between(-2.5, -1))
        clutter(s, int(s.rng.integers(5)), 3, -1.5, -5)
    s.target = spot + (s.between(-0.2, 0.2), height * max(0.5, 0.98 - distance * 0.13), 0)
    s.view = s.between(35, 55)
    if s.chance(0.5):
        s.focus = 7
