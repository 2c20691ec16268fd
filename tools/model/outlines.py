# SPDX-License-Identifier: GPL-3.0-or-later
"""Ask Segment Anything where the figures under a photo's strokes end. It only makes labels."""

import numpy as np
import torch
from PIL import Image
from torch import Tensor
from torch.nn import functional as F
from transformers import SamModel

from backbone import as_input, normalized
from contract import FIGURE, Array, Stroke

SIDE = 1024  # Of the square that the model sees.


def along(points: Array, count: int) -> Array:
    """Return points at even steps along a stroke."""
    steps = np.linspace(0, len(points) - 1, count)
    return np.stack([np.interp(steps, range(len(points)), axis) for axis in points.T], 1)


class Outliner:
    """Holds the model, which is downloaded the first time."""

    def __init__(self) -> None:
        self.model = SamModel.from_pretrained("facebook/sam-vit-base").requires_grad_(False)

    def embed(self, photo: Image.Image) -> Tensor:
        """Return the model's features of a photo, stretched over its square."""
        square = np.array(photo.resize((SIDE, SIDE), Image.Resampling.BICUBIC))
        features: Tensor = self.model.get_image_embeddings(normalized(as_input(square)))
        return features

    def figures(self, photo: Image.Image, strokes: list[Stroke], size: tuple[int, int]) -> Tensor:
        """Return the log odds of a figure in a plane of so many rows and columns."""
        features = self.embed(photo)
        outside = [end for kind, points in strokes if kind != FIGURE for end in along(points, 2)]
        odds = []
        for inside in (along(points, 4) for kind, points in strokes if kind == FIGURE):
            prompts = torch.tensor(np.array([*inside, *outside]) * SIDE).float()
            marks = torch.tensor([1] * len(inside) + [0] * len(outside))
            odds.append(self.model(image_embeddings=features, input_points=prompts[None, None],
                                   input_labels=marks[None, None],
                                   multimask_output=False).pred_masks[0])
        return F.interpolate(torch.cat(odds, 1), size, mode="bilinear")[0].amax(0)
