# SPDX-License-Identifier: GPL-3.0-or-later
"""Fit the head on examples whose backbone features are already computed."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional as F

from backbone import Backbone
from contract import CELLS, FIGURE, GROUND, PATCH, ROOF, WATER, Example, Random, pick
from head import PLANES, Head, enlarge
from muon import Muon

CROP = 14  # Patches along a side of what one step sees of a picture.
IMPORTANCE = torch.tensor([0.8, 0.9, 2, 1, 0.8, 1, 1, 1.4]).reshape(8, 1, 1)
DECAY = 0.1


class Sample(NamedTuple):
    """An example as tensors, each with a batch axis."""

    features: Tensor
    image: Tensor  # Bytes.
    shares: Tensor
    geometry: Tensor


Sources = Sequence[tuple[Sequence[Sample], int]]  # Each with how many a step draws from it.


def prepare(backbone: Backbone, example: Example) -> Sample:
    """Run the backbone on an example."""
    return Sample(backbone.features(example.image),
                  torch.tensor(example.image).permute(2, 0, 1)[None],
                  torch.tensor(example.shares)[None], torch.tensor(example.geometry)[None])


def crop(rng: Random, sample: Sample) -> Sample:
    """Cut a random square from a sample, often against a border."""
    top, left = (int(np.clip(rng.integers(-2, size - CROP + 3), 0, size - CROP))
                 for size in sample.features.shape[2:])
    return Sample(*(part[..., top * n:(top + CROP) * n, left * n:(left + CROP) * n]
                    for part, n in zip(sample, (1, PATCH, CELLS, CELLS))))


def busy_crop(rng: Random, sample: Sample) -> Sample:
    """Cut three squares and keep the one with most edges. Bare sky and leaves teach little."""
    def edges(part: Sample) -> float:
        shares = part.shares[0, [GROUND, ROOF, WATER, FIGURE], ::2, ::4]
        return float(shares.float().diff(dim=1).abs().sum())

    return max((crop(rng, sample) for _ in range(3)), key=edges)


def draw(rng: Random, sources: Sources) -> Sample:
    """Return a batch in floats, with each image's colors altered a little."""
    crops = [pick(rng, (crop, busy_crop, busy_crop))(rng, pick(rng, samples))
             for samples, count in sources for _ in range(count)]
    # Convolutions are fastest with the channels innermost.
    batch = Sample(*(torch.cat([part.permute(0, 2, 3, 1) for part in parts]).float()
                     .permute(0, 3, 1, 2) for parts in zip(*crops)))
    cast = torch.exp(0.12 * torch.randn(len(crops), 1, 1, 1)
                     + 0.04 * torch.randn(len(crops), 3, 1, 1))
    return batch._replace(image=(batch.image * (cast / 255)).clamp(max=1))


def weighted(shares: Tensor) -> Tensor:
    """Let a kind count for more where it is rare nearby: a rail, or the gap between two legs."""
    usual = F.avg_pool2d(F.avg_pool2d(shares, CELLS), 3, 1, 1, count_include_pad=False)
    known = usual.sum(1, keepdim=True)
    weights = enlarge(IMPORTANCE * ((known + 0.05) / (usual + 0.05)) ** 0.35, CELLS)
    return shares * weights + 0.001 * shares.sum(1, keepdim=True)


def loss(planes: Tensor, shares: Tensor, geometry: Tensor) -> Tensor:
    """Score the kinds by cross entropy and the geometry by distance, where each is known."""
    kinds = -(shares * planes[:, :8].log_softmax(1)).sum(1).mean()
    error = F.smooth_l1_loss(planes[:, 8:], geometry.nan_to_num(), reduction="none", beta=0.1)
    return kinds + 2 * (error * geometry.isfinite()).mean()


def untrained(samples: Sequence[Sample]) -> Head:
    """Return a head that standardizes features like these."""
    head = Head()
    some = torch.cat([sample.features[0].flatten(1) for sample in samples[:60]], 1).float()
    head.center.data = some.mean(1).reshape(-1, 1, 1)
    head.gain.data = 0.5 / some.std(1).reshape(-1, 1, 1)
    return head


def train(head: Head, sources: Sources, steps: int, rate: float) -> None:
    """Go on fitting a head. The rate rises quickly, holds, and falls over the last two thirds."""
    rng = np.random.default_rng(steps)
    fitted = [weight for weight in head.train().parameters() if weight.requires_grad]
    matrices = [weight for weight in fitted if weight.dim() > 1 and weight.shape[1] > 1]
    rest = [weight for weight in fitted if weight.dim() == 1 or weight.shape[1] == 1]
    muon, adam = Muon(matrices, DECAY), torch.optim.AdamW(rest, weight_decay=0, fused=True)
    recent = 0.0
    for step in range(1, steps + 1):
        batch = draw(rng, sources)
        shares = weighted(batch.shares)
        rough = head.rough(batch.features)
        total = loss(head.sharpen(rough, batch.image), shares, batch.geometry) + 0.3 * loss(
            rough[:, :PLANES], F.avg_pool2d(shares, 2), F.avg_pool2d(batch.geometry, 2))
        head.zero_grad()
        torch.autograd.backward(total)
        torch.nn.utils.clip_grad_norm_(fitted, 1)
        adam.param_groups[0]["lr"] = now = rate * min(1, step / 40, 1.5 * (1 - step / steps))
        muon.step(now)
        adam.step()
        recent += total.item() / 100
        if step % 100 == 0:
            print(f"step {step}: loss {recent:.3f}", flush=True)
            recent = 0
    head.eval()
