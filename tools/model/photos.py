# SPDX-License-Identifier: GPL-3.0-or-later
"""Turn real photos with a few strokes on them into examples, by spreading the strokes."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
from PIL import Image, ImageDraw, ImageOps
from scipy import ndimage
from torch import Tensor
from torch.nn import functional as F

from backbone import WIDTH, Backbone, as_input
from contract import CELLS, FIGURE, KINDS, PATCH, ROCK, ROOF, WALL, Example, Random, Stroke, grid
from head import Head, enlarge
from outlines import Outliner
from packages import picture
from render import develop

THINGS = [ROOF, WALL, ROCK]


def read_strokes() -> dict[str, list[Stroke]]:
    """Return the strokes on each photo."""
    photos: dict[str, list[Stroke]] = {}
    for line in Path(__file__).with_name("strokes.txt").read_text().splitlines():
        if line.startswith(" "):
            kind, *points = line.split()
            place = np.array([point.split(",") for point in points], float) / 100
            photos[next(reversed(photos))].append((KINDS.index(kind), place))
        elif line and not line.startswith("#"):
            photos[line] = []
    return photos


def seeds(strokes: list[Stroke], rows: int, columns: int) -> Tensor:
    """Return a plane for each kind, set at the patches that its strokes cross."""
    planes = [Image.new("L", (columns, rows)) for _ in KINDS]
    for kind, points in strokes:
        places = [(int(x * columns), int(y * rows)) for x, y in points]
        ImageDraw.Draw(planes[kind]).line(places + places[-1:], 1)
    return torch.tensor(np.array(planes)).float()


def spread(features: Tensor, marked: Tensor) -> Tensor:
    """Return how often a walk among similar patches first meets each kind's strokes."""
    _, rows, columns = marked.shape
    vectors = features[0, WIDTH:].float().flatten(1).t()
    vectors = F.normalize(vectors - vectors.mean(0), dim=1)
    places = torch.cartesian_prod(torch.arange(rows), torch.arange(columns)).float()
    apart = torch.cdist(places, places)
    likeness = (vectors @ vectors.t()).fill_diagonal_(-1)
    linked = (likeness >= likeness.topk(12).values[:, -1:]) | (apart < 1.5)
    weights = ((likeness - 1) * 12).exp() * (linked | linked.t())
    weights /= weights.sum(1, keepdim=True)
    fixed = marked.flatten(1).t()
    weights[fixed.sum(1) > 0] = 0
    reached: Tensor = torch.linalg.solve(torch.eye(len(weights)) - 0.9999 * weights, fixed)
    return F.normalize(reached.clamp(min=0), 1, 1).t().reshape(marked.shape)


def disputed(odds: Tensor, walked: Tensor) -> Tensor:
    """Return where an outline's log odds cannot be trusted, given how often walks met a figure."""
    inside = odds > 0
    holes = torch.tensor(ndimage.binary_fill_holes(inside.numpy())) & ~inside
    apart = F.max_pool2d(odds[None], 13, 1, 6)[0] < 0
    faint = (odds > -3) & (F.max_pool2d(odds[None], 3, 1, 1)[0] < 1)
    return holes | (walked > 0.6) & (apart | faint) | inside & (walked < 0.1)


def label(backbone: Backbone, teacher: Head, outliner: Outliner, photo: Image.Image,
          strokes: list[Stroke]) -> Example:
    """Label a photo. The strokes lead, and a head fitted on generated scenes places the edges."""
    width, height = grid(photo.width / photo.height, 1000)
    image = np.asarray(photo.resize((width, height), Image.Resampling.LANCZOS))
    features = backbone.features(image)
    marked = seeds(strokes, height // PATCH, width // PATCH)
    walked = enlarge(spread(features, marked)[None], CELLS)[0]
    with torch.no_grad():
        guess = teacher(features.float(), as_input(image))[0, :8].softmax(0)
    # A walk goes from patch to patch, and knows nothing of a rail or a tread between the strokes.
    thin = (guess - F.avg_pool2d(guess, 19, 1, 9, count_include_pad=False))[THINGS] > 0.4
    walked[THINGS] += thin * walked[:FIGURE].sum(0)
    shares = F.normalize((walked ** 2 * (guess + 0.03))[:FIGURE] + 1e-12, 1, 0)
    odds = torch.full_like(walked[FIGURE], -20)
    if any(kind == FIGURE for kind, _ in strokes):
        odds = outliner.figures(photo, strokes, (len(odds), len(odds[0])))
    figure = (3 * odds).sigmoid()
    shares = torch.cat([F.normalize(shares ** 2, 1, 0) * (1 - figure), figure[None]])
    return Example(image, (shares * ~disputed(odds, walked[FIGURE])).half().numpy(),
                   np.full((3, *figure.shape), np.nan, np.float16))


def view(rng: Random, photo: Image.Image, whole: Example, mirror: bool) -> Example:
    """Return a random part of a labeled photo, with a camera's faults."""
    share = rng.uniform(0.6, 1)
    left, top = rng.uniform(0, 1 - share, 2)
    width, height = grid(photo.width / photo.height * rng.uniform(0.85, 1.15),
                         rng.uniform(600, 900))

    def cut(plane: Image.Image, scale: float) -> Image.Image:
        x, y = left * plane.width, top * plane.height
        plane = plane.resize((round(width * scale), round(height * scale)),
                             Image.Resampling.BILINEAR,
                             (x, y, x + share * plane.width, y + share * plane.height))
        return ImageOps.mirror(plane) if mirror else plane

    shares = np.array([cut(Image.fromarray(plane.astype(np.float32)), CELLS / PATCH)
                       for plane in whole.shares]).astype(np.float16)
    return Example(develop(rng, cut(photo, 1)), shares, np.full_like(shares[:3], np.nan))


def interior(example: Example) -> Example:
    """Forget the labels near where two kinds meet, which strokes overshoot. Figures keep theirs."""
    shares = torch.tensor(example.shares)
    alone = F.max_pool2d((shares[:FIGURE] > 0.2).float(), 9, 1, 4).sum(0) <= 1
    return Example(example.image, (shares * (alone | (shares[FIGURE] > 0.5))).numpy(),
                   example.geometry)


def examples(root: Path, backbone: Backbone, teacher: Head) -> Iterator[Example]:
    """Yield each photo whole, and two altered parts of it."""
    outliner = Outliner()
    for number, (name, strokes) in enumerate(read_strokes().items()):
        photo = picture(root, name).convert("RGB")
        photo.thumbnail((1000, 1000))
        yield (whole := label(backbone, teacher, outliner, photo, strokes))
        rng = np.random.default_rng(number)
        for mirror in (True, False):
            yield view(rng, photo, whole, mirror)
