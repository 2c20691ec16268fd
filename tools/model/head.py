# SPDX-License-Identifier: GPL-3.0-or-later
"""The small network of our own that turns patch features into the scene's planes."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from backbone import TAPS, WIDTH
from contract import CELLS, KINDS, PATCH

HIDDEN, MIDDLE, FINE = 160, 40, 16  # Channels for each patch, each second cell and each cell.
PLANES = len(KINDS) + 3  # The logits, and then the geometry.
NEARBY = 5  # Patches across the window in which a kind's colors are sampled.


def enlarge(planes: Tensor, factor: int) -> Tensor:
    """Enlarge planes smoothly."""
    return F.interpolate(planes, scale_factor=factor, mode="bilinear")


def likeness(image: Tensor, shares: Tensor) -> Tensor:
    """Return how usual each cell's color is for each kind near it, from 0 to 1.

    This is what tells a rail from the lawn behind it, and it means the same in a generated scene
    as in a photo.
    """
    def nearby(planes: Tensor) -> Tensor:
        return F.avg_pool2d(F.avg_pool2d(planes, CELLS), NEARBY, 1, NEARBY // 2)

    red, green, blue = image.split(1, 1)
    weights = shares * shares * shares
    total = nearby(weights) + 1e-4
    strangeness = torch.ones_like(shares)
    for axis in ((red + green + blue) / 3, red - green, green - blue):
        mean = nearby(weights * axis) / total
        variance = (nearby(weights * (axis * axis)) / total - mean * mean).clamp(min=0) + 2e-4
        offset = axis - enlarge(mean, CELLS)
        strangeness = strangeness + offset * offset / enlarge(4 * variance, CELLS)
    return enlarge(total / (total + 0.01), CELLS) / strangeness


def widening(width: int, reach: int) -> nn.Module:
    """Return a step that looks so many cells away."""
    return nn.Sequential(nn.ReLU(), nn.Conv2d(width, width, 3, padding=reach, dilation=reach))


class Head(nn.Module):  # type: ignore[misc, unused-ignore]
    """Names the patches from their features, then draws the outlines from the image."""

    def __init__(self) -> None:
        super().__init__()
        self.read = nn.Conv2d(WIDTH * len(TAPS), HIDDEN, 1, bias=False)
        self.center = nn.Parameter(torch.zeros(WIDTH * len(TAPS), 1, 1), requires_grad=False)
        self.gain = nn.Parameter(torch.ones(WIDTH * len(TAPS), 1, 1), requires_grad=False)
        self.mix = nn.ModuleList(nn.Sequential(
            nn.Conv2d(HIDDEN, HIDDEN, 3, padding=1, groups=HIDDEN),
            nn.Conv2d(HIDDEN, 2 * HIDDEN, 1), nn.ReLU(), nn.Conv2d(2 * HIDDEN, HIDDEN, 1),
        ) for _ in range(2))
        self.split = nn.Sequential(nn.ReLU(), nn.Conv2d(HIDDEN, (CELLS // 2) ** 2 * MIDDLE, 1),
                                   nn.PixelShuffle(CELLS // 2))
        self.look = nn.Sequential(nn.Conv2d(3, FINE, 4, 2, 1), nn.ReLU())
        self.down = nn.Conv2d(FINE + len(KINDS), MIDDLE, 2, 2)
        self.trace = nn.ModuleList(widening(MIDDLE, reach) for reach in (1, 2, 4, 1))
        self.up = nn.Conv2d(MIDDLE, PLANES + FINE, 1)
        self.join = nn.Conv2d(FINE + len(KINDS), FINE, 3, padding=1)
        self.finish = nn.Sequential(widening(FINE, 1), nn.ReLU(), nn.Conv2d(FINE, len(KINDS), 1))

    def rough(self, features: Tensor) -> Tensor:
        """Return the planes, followed by hints for sharpening them, at half the output's size."""
        # Standardizing the weights' columns costs less than standardizing the features.
        weight = self.read.weight * F.dropout(self.gain, 0.2, self.training)
        x = F.conv2d(features, weight) - (weight * self.center).sum(1)
        for block in self.mix:
            x = x + block(F.dropout2d(x, 0.1, self.training))
        planes: Tensor = self.split(x)
        return planes

    def sharpen(self, rough: Tensor, image: Tensor) -> Tensor:
        """Return the planes at the output's size."""
        # The last term guards the size against rounding down.
        small = F.interpolate(image, scale_factor=2 * CELLS / PATCH + 1e-6, mode="bilinear")
        shares = enlarge(rough[:, :len(KINDS)].detach().softmax(1), 2)
        usual = 2 * likeness(F.avg_pool2d(small, 2), shares)
        seen = torch.cat([self.look(small * 4 - 2),
                          usual.contiguous(memory_format=torch.channels_last)], 1)
        x = rough / 2 + self.down(seen)
        for block in self.trace:
            x = x + block(x)
        planes, hints = self.up(x).split([PLANES, FINE], 1)
        logits, geometry = enlarge(planes + rough[:, :PLANES], 2).split([len(KINDS), 3], 1)
        return torch.cat([logits + self.finish(self.join(seen) + enlarge(hints, 2)), geometry], 1)

    def forward(self, features: Tensor, image: Tensor) -> Tensor:
        """Return 8 logits and 3 planes of geometry."""
        return self.sharpen(self.rough(features), image)
