# SPDX-License-Identifier: GPL-3.0-or-later
"""What the scene model's channels mean, and the types that the fitting tool shares."""

from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]
Random: TypeAlias = np.random.Generator
Stroke: TypeAlias = tuple[int, Array]  # A kind, and points as fractions of the width and height.

KINDS = ("sky", "ground", "roof", "wall", "foliage", "rock", "water", "figure")
SKY, GROUND, ROOF, WALL, FOLIAGE, ROCK, WATER, FIGURE = range(8)
PATCH = 14  # Pixels along a side of one of the backbone's patches.
CELLS = 6  # Output cells along a side of a patch.


@dataclass
class Example:
    """A picture and what is known about it, at the size of the output."""

    image: Array  # Height x width x 3, sRGB bytes.
    shares: Array  # 8 x rows x columns; all zero where the kind is unknown.
    geometry: Array  # Normal x, normal y and distance; NaN where unknown.


def grid(aspect: float, patches: float) -> tuple[int, int]:
    """Return the width and height in pixels that hold about this many patches."""
    return round((patches * aspect) ** 0.5) * PATCH, round((patches / aspect) ** 0.5) * PATCH


def pick(rng: Random, choices: Any) -> Any:
    """Return one item of a sequence."""
    return choices[rng.integers(len(choices))]
