# SPDX-License-Identifier: GPL-3.0-or-later
"""Muon, an optimizer that steps along the nearest orthogonal matrix to the mean gradient.

PyTorch's own takes no convolutions, and works in bfloat16, which most processors emulate slowly.
"""

from collections.abc import Sequence

import torch
from torch import Tensor

MOMENTUM = 0.92
QUINTIC = (3.4445, -4.775, 2.0315)  # Five rounds of it bring singular values near 1.


def orthogonal(matrix: Tensor) -> Tensor:
    """Return about the nearest orthogonal matrix, by Newton and Schulz's iteration."""
    if matrix.shape[0] > matrix.shape[1]:
        return orthogonal(matrix.t()).t()
    x: Tensor = matrix / (matrix.square().sum().sqrt() + 1e-12)
    for _ in range(5):
        gram = x @ x.t()
        x = QUINTIC[0] * x + (QUINTIC[1] * gram + QUINTIC[2] * gram @ gram) @ x
    return x


class Muon:
    """Its steps have the size of AdamW's, so the two share a rate and a decay."""

    def __init__(self, weights: Sequence[Tensor], decay: float) -> None:
        self.weights, self.decay = weights, decay
        self.means = [torch.zeros_like(weight) for weight in weights]

    def step(self, rate: float) -> None:
        """Move each weight that has a gradient."""
        for weight, mean in zip(self.weights, self.means):
            if weight.grad is not None:
                mean.lerp_(weight.grad, 1 - MOMENTUM)
                way = orthogonal(weight.grad.lerp(mean, MOMENTUM).flatten(1))
                size = 0.2 * max(way.shape) ** 0.5
                weight.data -= rate * (size * way.reshape_as(weight) + self.decay * weight.data)
