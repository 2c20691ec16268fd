# SPDX-License-Identifier: GPL-3.0-or-later
"""Stand generated figures and things before labeled photos, for exact edges on real backgrounds."""

import numpy as np
from PIL import Image, ImageOps

from contract import CELLS, PATCH, SKY, Example, pick
from fixtures import FIXTURES
from nearby import vehicle
from render import FINE, Shot, develop
from scenes import figure, plant
from stage import Props, Stage


def collage(props: Props, photo: Example, seed: int) -> Example:
    """Return the photo mirrored, with people, animals, things or a tree in front."""
    s = Stage(props, np.random.default_rng([1, seed]))
    distance = pick(s.rng, (2.5, 4, 6, 8, 10, 16))
    s.eye = np.array([0, s.between(1.4, 2.2), distance])
    s.target = np.array([0, 0.7 + 0.07 * distance, 0])
    s.view, s.extent = 50, 30
    for _ in range(s.rng.integers(1, 3) + int(distance / 5)):
        x, z = s.between(-0.35, 0.35) * distance, s.between(-0.3, 0.2) * distance
        if distance < 5 or s.chance(0.4):
            figure(s, x, z, 0.5)
            continue
        with s.at(x, 0, z, s.rng.normal(0, 40)):
            pick(s.rng, (*FIXTURES, vehicle, vehicle))(s)
    if distance > 5 and s.chance(0.25):
        plant(s, "tree", s.between(-0.5, 0.5) * distance, -0.3 * distance, 0.5 * distance)
    image = ImageOps.mirror(Image.fromarray(photo.image))
    shot = Shot(s, image.width // PATCH * CELLS * FINE, image.height // PATCH * CELLS * FINE)
    front = shot.picture()
    front.putalpha(Image.fromarray(shot.kind != SKY).convert("L"))
    front = front.resize(image.size, Image.Resampling.BICUBIC)
    image.paste(front, mask=front)
    shares, _ = shot.truth()
    behind = shares[SKY] * photo.shares[..., ::-1]
    shares[SKY] = 0
    return Example(develop(s.rng, image), shares + behind, photo.geometry)
