# SPDX-License-Identifier: GPL-3.0-or-later
"""Collect the triangles and materials of one generated scene. Y is up; fronts face +Z."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import numpy as np

import meshes
from contract import WALL, Array, Random, pick
from textures import Textures

Point = Sequence[float]


class Material(NamedTuple):
    """How a surface looks. A wall that faces the open sky is labeled as roof."""

    texture: int
    tint: Array
    kind: int
    size: float = 1  # Meters to one repeat of the texture.
    gloss: float = 0
    cutout: bool = False


class Props:
    """Everything that scenes are built from."""

    def __init__(self, root: Path) -> None:
        self.textures = Textures(root)
        self.meshes = meshes.load(root, self.textures)
        self.texels, self.levels = self.textures.pack()


class Stage:
    """A scene under construction, with a current position and heading."""

    def __init__(self, props: Props, rng: Random) -> None:
        self.props, self.rng = props, rng
        self.materials: list[Material] = []
        self.batches: list[tuple[Array, Array, Array, Array]] = []
        self.origin, self.turn = np.zeros(3), np.eye(3)
        self.eye = np.array([0, 1.6, 20])
        self.target = np.zeros(3)
        self.reflections = False  # Whether windows show photos of scenery.
        self.view = 60.0  # Degrees across the longer side.
        self.extent = 56.0  # Meters across the part that has shadows.
        self.focus = np.inf  # What is further than this is blurred.

    def between(self, low: float, high: float) -> float:
        """Return a uniform random number."""
        return low + (high - low) * float(self.rng.random())

    def chance(self, share: float) -> bool:
        """Return true this share of the time."""
        return float(self.rng.random()) < share

    @contextmanager
    def at(self, x: float, y: float, z: float, heading: float = 0) -> Iterator[None]:
        """Build for a while at another place, turned by some degrees."""
        before = self.origin, self.turn
        cos, sin = np.cos(np.radians(heading)), np.sin(np.radians(heading))
        self.origin = self.origin + self.turn @ (x, y, z)
        self.turn = self.turn @ np.array([[cos, 0, sin], [0, 1, 0], [-sin, 0, cos]])
        yield
        self.origin, self.turn = before

    def keep(self, material: Material) -> int:
        """Return the number of a new material."""
        self.materials.append(material)
        return len(self.materials) - 1

    def material(self, groups: str, color: Array | Point | None = None, size: float = 4,
                 kind: int = WALL, gloss: float = 0) -> int:
        """Pick a texture from the named groups, tinted to about an sRGB color if one is given."""
        texture = pick(self.rng, self.props.textures.groups[pick(self.rng, groups.split())])
        tint = np.exp(self.rng.normal(0, 0.05, 3) + self.rng.normal(0, 0.18))
        if color is not None:
            tint *= (np.array(color) / 255) ** 2 / self.props.textures.means[texture]
        return self.keep(Material(texture, tint, kind, size * self.between(0.75, 1.35), gloss))

    def add(self, points: Array, normals: Array, uv: Array, material: Array | int) -> None:
        """Add triangles at the current place."""
        self.batches.append((
            (points.reshape(-1, 3) @ self.turn.T + self.origin).reshape(-1, 3, 3),
            (normals.reshape(-1, 3) @ self.turn.T).reshape(-1, 3, 3),
            uv, np.full(len(points), material)))

    def face(self, corners: Sequence[Point], material: int) -> None:
        """Add a flat convex polygon, with its texture's rows level."""
        points = np.array(corners, float)
        (ax, ay, az), (bx, by, bz) = (points[1:3] - points[0]).tolist()
        x, y, z = ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx
        length = (x * x + y * y + z * z) ** 0.5 * (1 if y >= 0 else -1) + 1e-12
        x, y, z = x / length, y / length, z / length
        level = (x * x + z * z) ** 0.5
        axes = [[1, 0], [0, 0], [0, 1]] if level < 1e-3 else [
            [z / level, -x * y / level], [0, level], [-x / level, -z * y / level]]
        fan = points[[[0, i - 1, i] for i in range(2, len(points))]]
        self.add(fan, np.full(fan.shape, (x, y, z)),
                 fan @ np.array(axes) / self.materials[material].size, material)

    def panel(self, x0: float, x1: float, y0: float, y1: float, z: float, material: int) -> None:
        """Add an upright rectangle."""
        self.face([(x0, y0, z), (x1, y0, z), (x1, y1, z), (x0, y1, z)], material)

    def floor(self, x0: float, x1: float, y: float, z0: float, z1: float, material: int) -> None:
        """Add a level rectangle."""
        self.face([(x0, y, z0), (x1, y, z0), (x1, y, z1), (x0, y, z1)], material)

    def box(self, x0: float, x1: float, y0: float, y1: float, z0: float, z1: float,
            material: int) -> None:
        """Add a box with no bottom."""
        self.floor(x0, x1, y1, z0, z1, material)
        for x, z in ((x0, z0), (x1, z1)):
            self.panel(x0, x1, y0, y1, z, material)
            self.face([(x, y0, z0), (x, y0, z1), (x, y1, z1), (x, y1, z0)], material)

    def sheet(self, points: Array, material: int, uv: Array | None = None) -> None:
        """Add a smooth surface through a grid of points."""
        normals = np.cross(np.gradient(points, axis=0), np.gradient(points, axis=1))
        normals /= np.linalg.norm(normals, axis=-1, keepdims=True) + 1e-12
        uv = points[..., ::2] if uv is None else uv
        cells = np.concatenate([points, normals, uv / self.materials[material].size], -1)
        a, b, c, d = cells[:-1, :-1], cells[1:, :-1], cells[1:, 1:], cells[:-1, 1:]
        both = np.stack([a, b, c, a, c, d], 2).reshape(-1, 3, 8)
        self.add(both[..., :3], both[..., 3:6], both[..., 6:], material)

    def lathe(self, radii: Array | Point, heights: Array | Point, material: int,
              lean: float = 0) -> None:
        """Add a trunk, column or dome around the current place."""
        angle = np.linspace(0, 2 * np.pi, 13)
        radius, height = np.array(radii)[:, None], np.array(heights)[:, None] + 0 * angle
        points = np.stack([radius * np.cos(angle) + lean * height, height,
                           radius * np.sin(angle)], -1)
        self.sheet(points, material, np.stack([angle * radius.max() + 0 * height, height], -1))

    def rods(self, starts: Array, ends: Array, radius: float, material: int,
             sides: int = 4) -> None:
        """Add parallel or chained bars, none of them along Z, between two rows of points."""
        across = np.cross(ends - starts, (0, 0, 1))
        across /= np.linalg.norm(across, axis=1, keepdims=True)
        angle = (np.arange(sides + 1)[:, None, None] + 0.5) * 2 * np.pi / sides
        out = np.cos(angle) * across + np.sin(angle) * (0, 0, 1)
        a, b = starts + radius * out, ends + radius * out
        points = np.stack([a[:-1], a[1:], b[1:], a[:-1], b[1:], b[:-1]], 2).reshape(-1, 3, 3)
        normals = np.repeat(out[:-1] + out[1:], 6, 1).reshape(points.shape)
        self.add(points, normals / np.linalg.norm(normals, axis=2, keepdims=True),
                 points[..., :2], material)

    def card(self, texture: int, center: Point, height: float, kind: int, tint: Array) -> None:
        """Stand a cut-out on a point, facing the eye."""
        image = self.props.textures.images[texture]
        x, _, z = (self.eye - self.origin) @ self.turn - center
        side = np.array([z, 0, -x]) / (np.hypot(x, z) + 1e-9) * pick(self.rng, (-1, 1))
        uv = np.array([[[0, 0], [1, 0], [1, 1]], [[0, 0], [1, 1], [0, 1]]]) * 0.998 + 0.001
        points = ((uv[..., :1] - 0.5) * side * image.width / image.height
                  + uv[..., 1:] * (0, 1, 0)) * height + center
        normals = np.array([x, 0, z]) / (np.hypot(x, z) + 1e-9) * 0.7 + (
            (uv[..., :1] - 0.5) * side + uv[..., 1:] * (0, 1, 0))
        self.add(points, normals, uv, self.keep(Material(texture, tint, kind, cutout=True)))

    def model(self, group: str, kind: int, scale: Point = (1, 1, 1)) -> float:
        """Stand a mesh of a group at the current place, repainted, and return its height."""
        mesh = pick(self.rng, self.props.meshes[group])
        first = len(self.materials)
        order = self.rng.permutation(3)
        paint = self.between(0.02, 1) ** 2
        uv = mesh.uv.copy()
        for part, (texture, color) in enumerate(mesh.looks):
            made = group in ("car", "ride", "thing", "seat", "table")
            if made and self.chance(0.15):
                own = mesh.part == part
                uv[own] = mesh.points[own] @ np.array([[1, 0], [0, 1], [1, 0.3]]) / 2
                self.material("lettering lettering seam bark", self.rng.uniform(40, 230, 3))
                continue
            if group == "car" or (made or group == "person") and not texture:
                color = color[order] * paint if self.chance(0.6) else color
            elif group == "person":
                color = color * np.exp(self.rng.normal(0, 0.4) + self.rng.normal(0, 0.12, 3))
            self.keep(Material(texture, color, kind, 1, 0.5 if group == "car" else 0, texture > 0))
        self.add(mesh.points * scale, mesh.normals / scale, uv, mesh.part + first)
        return float(mesh.points[..., 1].max() * scale[1])
