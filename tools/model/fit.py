# SPDX-License-Identifier: GPL-3.0-or-later
"""Fit the scene model's head from nothing, and write its ONNX graph."""

import argparse
from pathlib import Path

import torch

import packages
import photos
import render
from backbone import Backbone
from collage import collage
from export import export
from stage import Props
from train import prepare, train, untrained

SCENES = 1760


def main() -> None:
    """Fetch the packages, make the examples, fit and export."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("weights", type=Path, help="model.safetensors of facebook/dinov2-small")
    parser.add_argument("folder", type=Path, help="where to unpack the Debian packages")
    parser.add_argument("graph", type=Path, help="the ONNX file to write")
    arguments = parser.parse_args()

    torch.manual_seed(0)
    packages.fetch(arguments.folder)
    backbone = Backbone(arguments.weights)
    props = Props(arguments.folder)
    scenes = [prepare(backbone, render.example(props, seed)) for seed in range(SCENES)]

    # While it has seen only generated scenes, the head helps to spread the photos' strokes.
    head = untrained(scenes)
    train(head, [(scenes, 12)], 600, 4e-3)
    views = list(photos.examples(arguments.folder, backbone, head))
    real = [prepare(backbone, photos.interior(view)) for view in views]
    collages = [prepare(backbone, collage(props, view, seed)) for seed, view in enumerate(views)]
    train(head, [(scenes, 8), (real, 2), (collages, 2)], 5000, 2.5e-3)
    export(head, arguments.weights, arguments.graph)


if __name__ == "__main__":
    main()
