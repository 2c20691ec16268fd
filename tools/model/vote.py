# SPDX-License-Identifier: GPL-3.0-or-later
"""Let the patches of a photo that look alike vote on each other's kind. Nothing here is fitted.

The backbone's late features spread a figure over the ground round it, and give one slope several
kinds. Its early features still hold only a patch's own looks, so by those the grass between an
animal's legs sides with the rest of the grass.
"""

import torch
from torch import Tensor
from torch.nn import functional as F

from backbone import WIDTH
from contract import CELLS, FIGURE, ROOF, WALL
from head import enlarge

SHARPNESS = 16  # A voter's weight is e to the power of this times the cosine of the features.
STRENGTH = 2.3  # The power of the odds by which a vote moves a kind.
FLOOR = 0.02  # Smaller shares count as equal.
BUILT = 1 / 3  # No vote moves a patch with this share of wall and roof: railings would lose.
LIMB_WINDOW = 13  # Cells.
LIMB = (0.2, 1.4)  # Nor a limb, where the odds of a figure stand this far over the window's mean.


def poll(shares: Tensor, features: Tensor) -> Tensor:
    """Give each patch the shares of those like it, and of those like them."""
    looks = features[0, :WIDTH].flatten(1)
    looks = F.normalize(looks - looks.mean(1, keepdim=True), dim=0)
    weights = (SHARPNESS * looks.t() @ looks).softmax(1)
    return (weights @ (weights @ shares[0].flatten(1).t())).t().reshape_as(shares)


def off_limbs(logits: Tensor) -> Tensor:
    """Return 0 on a ridge of the odds of a figure, and 1 on its flanks, where a halo lies."""
    odds = logits[:, FIGURE, None] - logits[:, :FIGURE].amax(1, keepdim=True)
    ridge = odds - F.avg_pool2d(odds, LIMB_WINDOW, 1, LIMB_WINDOW // 2, count_include_pad=False)
    return ((LIMB[1] - ridge) / (LIMB[1] - LIMB[0])).clamp(0, 1)


def vote(logits: Tensor, features: Tensor) -> Tensor:
    """Return the logits of the kinds after the vote, which never makes a new figure."""
    patches = F.avg_pool2d(logits.softmax(1), CELLS)
    own, polled = enlarge(patches, CELLS), enlarge(poll(patches, features), CELLS)
    others, figure = ((polled + FLOOR) / (own + FLOOR)).log().split([FIGURE, 1], 1)
    unbuilt = (1 - (own[:, ROOF, None] + own[:, WALL, None]) / BUILT).clamp(min=0)
    swing = torch.cat([others, figure.clamp(max=0)], 1)
    return logits + STRENGTH * unbuilt * off_limbs(logits) * swing
