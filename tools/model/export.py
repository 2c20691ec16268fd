# SPDX-License-Identifier: GPL-3.0-or-later
"""Write the ONNX graph: our head inside it, and the backbone as references to its own file."""

import json
import tempfile
from pathlib import Path

import onnx
import torch
from torch import Tensor, nn
from torch.nn import functional as F

from backbone import Backbone
from contract import GROUND, SKY, WATER
from head import Head


class Scene(nn.Module):  # type: ignore[misc, unused-ignore]
    """The whole model, from `image` to `scene`."""

    def __init__(self, backbone: Backbone, head: Head) -> None:
        super().__init__()
        self.backbone, self.head = backbone, head

    def forward(self, image: Tensor) -> Tensor:
        """Return the shares, the normal and the distance, each within its range."""
        planes = self.head(self.backbone(image), image)
        shares = planes[:, :8].softmax(1)
        # Averaging hides the patches' grid, and some kinds have only one possible geometry.
        smooth = F.avg_pool2d(planes[:, 8:], 7, 1, 3, count_include_pad=False)
        x, y, distance = torch.split(smooth, 1, 1)
        sky = shares[:, SKY, None]
        level = shares[:, GROUND, None] + shares[:, WATER, None]
        return torch.cat([shares, (x * (1 - level)).clamp(-1, 1),
                          (y * (1 - level) + level).clamp(-1, 1),
                          (distance * (1 - sky) + sky).clamp(0, 1)], 1)


def point_outward(model: onnx.ModelProto, weights: Path) -> None:
    """Replace the backbone's tensors by their places in the safetensors file."""
    with weights.open("rb") as file:
        length = int.from_bytes(file.read(8), "little")
        header = json.loads(file.read(length))
    for tensor in model.graph.initializer:
        if tensor.name.startswith("backbone."):
            start, end = header[tensor.name.partition(".")[2].replace("/", ".")]["data_offsets"]
            if (8 + length + start) % 4:
                raise ValueError(f"{tensor.name} is not aligned in {weights}")
            tensor.ClearField("raw_data")
            tensor.data_location = onnx.TensorProto.EXTERNAL
            for key, value in (("location", "model.safetensors"), ("offset", 8 + length + start),
                               ("length", end - start)):
                tensor.external_data.add(key=key, value=str(value))


def export(head: Head, weights: Path, path: Path) -> None:
    """Write the graph, which works from any folder that also holds `model.safetensors`."""
    with tempfile.TemporaryDirectory() as folder:
        traced = f"{folder}/traced.onnx"
        torch.onnx.export(
            Scene(Backbone(weights), head).eval(), (torch.zeros(1, 3, 70, 98),), traced,
            input_names=["image"], output_names=["scene"], opset_version=17, dynamo=False,
            do_constant_folding=False,
            dynamic_axes={"image": {2: "height", 3: "width"}, "scene": {2: "rows", 3: "columns"}})
        model = onnx.load(traced)
    model.ir_version = 8
    point_outward(model, weights)
    for dimension, size in zip(model.graph.output[0].type.tensor_type.shape.dim, (1, 11)):
        dimension.dim_value = size
    for node in model.graph.node:
        node.ClearField("doc_string")
    path.write_bytes(model.SerializeToString())
