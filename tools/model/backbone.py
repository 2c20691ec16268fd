# SPDX-License-Identifier: GPL-3.0-or-later
"""DINOv2-small, computed from the publisher's weights under the publisher's names."""

from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional as F

from contract import PATCH, Array

WIDTH = 384
TAPS = (3, 6, 9, 11)  # The blocks whose output the head reads.


def as_input(image: Array) -> Tensor:
    """Turn sRGB bytes into the graph's input."""
    return torch.tensor(image).permute(2, 0, 1)[None] / 255


def normalized(image: Tensor) -> Tensor:
    """Standardize an input by ImageNet's colors."""
    mean = torch.tensor([0.485, 0.456, 0.406]).reshape(3, 1, 1)
    deviation = torch.tensor([0.229, 0.224, 0.225]).reshape(3, 1, 1)
    return (image - mean) / deviation


class Backbone(nn.Module):  # type: ignore[misc, unused-ignore]
    """Maps an image to its patches' features."""

    def __init__(self, weights: Path) -> None:
        super().__init__()
        for name, tensor in load_file(weights).items():
            self.register_buffer(name.replace(".", "/"), tensor)

    def _pair(self, name: str) -> tuple[Tensor, Tensor]:
        return self.get_buffer(name + "/weight"), self.get_buffer(name + "/bias")

    def _block(self, tokens: Tensor, name: str) -> Tensor:
        x = F.layer_norm(tokens, (WIDTH,), *self._pair(name + "norm1"), 1e-6)
        query, key, value = (
            F.linear(x, *self._pair(f"{name}attention/attention/{part}"))
            .reshape(1, -1, 6, 64).transpose(1, 2) for part in ("query", "key", "value"))
        if torch.onnx.is_in_onnx_export():  # One head at a time keeps the graph's memory small.
            heads = zip((query / 8).unbind(1), key.unbind(1), value.unbind(1))
            x = torch.cat([(q @ k.transpose(1, 2)).softmax(2) @ v for q, k, v in heads], 2)
        else:
            x = F.scaled_dot_product_attention(query, key, value).transpose(1, 2)
        x = F.linear(x.reshape(-1, WIDTH), *self._pair(name + "attention/output/dense"))
        tokens = tokens + x * self.get_buffer(name + "layer_scale1/lambda1")
        x = F.layer_norm(tokens, (WIDTH,), *self._pair(name + "norm2"), 1e-6)
        x = F.gelu(F.linear(x, *self._pair(name + "mlp/fc1")))
        x = F.linear(x, *self._pair(name + "mlp/fc2"))
        return tokens + x * self.get_buffer(name + "layer_scale2/lambda1")

    def forward(self, image: Tensor) -> Tensor:
        """Return 1 x (384 for each tap) x rows x columns."""
        x = F.conv2d(normalized(image),
                     *self._pair("embeddings/patch_embeddings/projection"), PATCH)
        rows, columns = x.shape[2:]
        places = self.get_buffer("embeddings/position_embeddings")[0]
        x = x + F.interpolate(places[1:].t().reshape(1, WIDTH, 37, 37), (rows, columns),
                              mode="bicubic")
        tokens = torch.cat([self.get_buffer("embeddings/cls_token")[0] + places[:1],
                            x.reshape(WIDTH, -1).t()])
        taps = []
        for block in range(max(TAPS) + 1):
            tokens = self._block(tokens, f"encoder/layer/{block}/")
            if block in TAPS:
                taps.append(F.layer_norm(tokens[1:], (WIDTH,), *self._pair("layernorm"), 1e-6))
        return torch.cat(taps, 1).reshape(1, rows, columns, WIDTH * len(TAPS)).permute(0, 3, 1, 2)

    def features(self, image: Array) -> Tensor:
        """Return an image's features in half precision, which is enough for fitting."""
        with torch.no_grad():
            return self.forward(as_input(image)).half()
