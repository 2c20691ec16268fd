# SPDX-License-Identifier: GPL-3.0-or-later
"""Light a generated scene and photograph it, with exact kinds, normals and distances."""

import io

import numpy as np
from PIL import Image, ImageFilter

import raster
from contract import (CELLS, PATCH, ROOF, SKY, WALL, WATER, Array, Example, Random, grid, pick)
from nearby import garden, pasture, plaza, shore, things
from scenes import country, portrait, street, yard
from stage import Props, Stage
from textures import noise

PATCHES = 1000
FINE = 4  # Rendered pixels along a side of an output cell.
LAYOUTS = (yard, things, street, plaza, garden, portrait, yard, shore, garden, pasture,
           yard, things, country, plaza, garden, portrait)


def lens(eye: Array, target: Array, focal: float, width: int, height: int) -> Array:
    """Return the 3 x 4 matrix from the world to homogeneous pixels."""
    ahead = (target - eye) / np.linalg.norm(target - eye)
    right = np.cross(ahead, (0, 1, 0))
    right /= np.linalg.norm(right)
    rows = np.stack([right * focal + ahead * width / 2,
                     np.cross(ahead, right) * focal + ahead * height / 2, ahead])
    return np.concatenate([rows, -(rows @ eye)[:, None]], 1)


def sky(s: Stage, width: int, height: int, horizon: float, overcast: bool) -> Array:
    """Return three planes of linear sky."""
    rng = s.rng
    up = ((horizon - np.arange(height)) / max(horizon, height / 4)).clip(0, 1)[:, None] ** 0.6
    top = pick(rng, ((0.1, 0.28, 0.8), (0.25, 0.48, 0.9), (0.03, 0.13, 0.55), (0.5, 0.65, 0.9)))
    low = pick(rng, ((0.6, 0.75, 0.95), (0.35, 0.55, 0.9), (0.85, 0.88, 0.92), (0.9, 0.75, 0.65)))
    if overcast:
        top = low = np.array([0.95, 0.98, 1.05]) * s.between(0.5, 1.5)
    planes = np.stack([a * up + b * (1 - up) for a, b in zip(top, low)])
    if s.chance(0.2):
        photo = s.props.textures.images[pick(rng, s.props.textures.groups["sky"])].convert("RGB")
        photo = photo.resize((width, height), Image.Resampling.BICUBIC,
                             (0, 0, photo.width * s.between(0.4, 1), photo.height))
        return np.asarray((np.asarray(photo, np.float32).transpose(2, 0, 1) / 235) ** 2)
    clouds = noise(rng, height, width * 2, 0.58)[:, :width]
    cover = ((clouds - s.between(-0.5, 3)) * s.between(0.4, 2)).clip(0, 1)
    return np.asarray(planes * (1 - cover) + cover * (0.95 - 0.1 * clouds), np.float32)


def reflect(rng: Random, light: Array, wet: Array, planes: Array, air: Array) -> None:
    """Mirror what lies beyond the far shore, and above that the air, in rippled water."""
    ripples = noise(rng, 256, 256, 1.15)
    rows, columns = np.nonzero(wet)
    shore = wet.argmax(0)[columns]
    scale = rng.uniform(8, 60)
    wave = ripples[(planes[2][wet] * scale * 2).astype(int) % len(ripples),
                   (planes[0][wet] * scale).astype(int) % len(ripples)] * rng.uniform(0.1, 1)
    source = (2 * shore - rows - 2 + wave * (4 + 0.3 * (rows - shore))).astype(int)
    share = (rng.uniform(0.15, 0.7) * (1 + 0.4 * wave)).clip(0, 1)
    mirrored = np.where(source > 0, light[:, np.minimum(source, shore - 1).clip(0), columns],
                        air[..., 0] * rng.uniform(0.15, 0.8) * np.exp(0.5 * wave))
    light[:, wet] = light[:, wet] * (1 - share) + mirrored * share


def develop(rng: Random, image: Image.Image) -> Array:
    """Give a picture a camera's faults: cast, contrast, blur, sharpening, noise and JPEG."""
    size = image.size
    if rng.random() < 0.4:
        image = image.resize((int(size[0] * 0.75), int(size[1] * 0.75)), Image.Resampling.BILINEAR)
    if rng.random() < 0.5:
        image = image.filter(ImageFilter.UnsharpMask(pick(rng, (1, 2, 12)), 60, 0))
    pixels = np.asarray(image, np.float32) / 255
    gray = pixels.mean(-1, keepdims=True)
    pixels = (gray + (pixels - gray) * rng.uniform(0.65, 1.35)).clip(0, 1)
    pixels = pixels ** np.float32(np.exp(rng.normal(0, 0.15))) * rng.normal(1, 0.035, 3)
    if rng.random() < 0.08:
        pixels *= rng.uniform(0.4, 0.8)
    pixels += rng.standard_normal(gray.shape, np.float32) * rng.uniform(0, 0.012)
    file = io.BytesIO()
    Image.fromarray((pixels.clip(0, 1) * 255).astype("u1")).save(
        file, "JPEG", quality=int(rng.integers(55, 96)))
    return np.asarray(Image.open(file).resize(size, Image.Resampling.BICUBIC))


class Shot:
    """What the stage's camera sees at each pixel, before any light."""

    def __init__(self, s: Stage, width: int, height: int) -> None:
        self.stage, self.size = s, (width, height)
        self.points, normals, self.uv, material = map(np.concatenate, zip(*s.batches))
        texture, tint, kind, _, gloss, cutout = map(np.array, zip(*s.materials))
        self.cutout = np.where(cutout, texture, -1)[material]
        focal = max(width, height) / 2 / np.tan(np.radians(s.view / 2))
        self.camera = lens(s.eye, s.target, focal, width, height)
        corners, nearest, nearness = self.look(self.camera, width, height)
        self.planes = raster.surfaces(nearest, corners, self.points, normals, self.uv,
                                      texture[material], s.props.texels, s.props.levels)
        seen = material[nearest]
        self.kind = np.where(nearest < 0, SKY, kind.astype("u1")[seen])
        self.gloss = gloss.astype(np.float32)[seen]
        self.albedo = self.planes[6:] * tint.T.astype(np.float32)[:, seen]
        self.rays = self.planes[:3] - s.eye.astype(np.float32)[:, None, None]
        self.distance = np.sqrt((self.rays ** 2).sum(0))
        self.facing = (self.rays * self.planes[3:6]).sum(0) / self.distance
        self.planes[3:6] *= -np.sign(self.facing)
        self.open = self.lit(np.array([0.001, 1, 0.001]), 400, 0.15, 0)

    def look(self, camera: Array, width: int, height: int) -> tuple[Array, Array, Array]:
        """Return the projected triangles, and the nearest one and its inverse depth by pixel."""
        props = self.stage.props
        corners = (self.points.reshape(-1, 3) @ camera[:, :3].T + camera[:, 3]).reshape(-1, 3, 3)
        return corners, *raster.rasterize(corners, self.uv, self.cutout, props.texels,
                                          props.levels, width, height)

    def lit(self, toward: Array, size: int, lift: float, blur: float) -> Array:
        """Return where light from a direction arrives."""
        middle = (self.stage.eye + 2 * self.stage.target) / 3
        lamp = lens(middle + toward * 900, middle, size * 900 / self.stage.extent, size, size)
        return raster.unshadowed(self.planes, lamp, self.look(lamp, size, size)[2], lift, blur)

    def light(self) -> Array:
        """Return three planes of linear light."""
        s, rng, (width, height) = self.stage, self.stage.rng, self.size
        normal = self.planes[3:6]
        overcast = s.chance(0.3)
        turn, rise = rng.normal(0, 1.2), s.between(0.3, 1.2)
        sun = np.array([np.sin(turn) * np.cos(rise), np.sin(rise), np.cos(turn) * np.cos(rise)])
        direct = np.tensordot(sun.astype(np.float32), normal, 1).clip(0)
        direct *= self.lit(sun, 1000, 0.06, 8 if overcast else 1) * (0.25 if overcast else 1.15)
        diffuse = (0.75 + 0.25 * normal[1]) * (0.8 if overcast else s.between(0.2, 0.6))
        diffuse *= 0.3 + 0.35 * self.open + 0.35 * self.lit(np.array([0, 0.8, 0.6]), 250, 0.3, 3)
        stains = noise(rng, 256, 256, 0.85)
        x, y, z = self.planes[:3]
        grime = stains[abs((((z + y * 0.7) * 9).astype(int) - 90) % 510 - 255),
                       abs((((x + y * 0.3) * 9).astype(int) - 90) % 510 - 255)]
        light = self.albedo * (1 + grime * s.between(0.03, 0.14)) * np.stack(
            [direct * 1.06 + diffuse * 0.92, direct + diffuse, direct * 0.88 + diffuse * 1.12])
        level = self.camera[2, :3] * (1, 0, 1)
        horizon = float(self.camera[1, :3] @ level / (level @ level))
        above = sky(s, width, height, horizon, overcast)
        mirrored = self.rays[1] / self.distance + 2 * abs(self.facing) * normal[1]
        shine = self.gloss * (0.15 + (1 - abs(self.facing)) ** 3) * (mirrored * 5 + 0.3).clip(0, 1)
        air = above[:, height // 3].mean(1)[:, None, None]
        haze = 1 - np.exp(-self.distance / s.between(600, 4000))
        light = np.where(self.kind == SKY, above, (light + shine * air) * (1 - haze) + haze * air)
        if (self.kind == WATER).any():
            reflect(rng, light, self.kind == WATER, self.planes, air)
        return np.asarray(light.clip(0) * s.between(0.8, 1.4))

    def picture(self) -> Image.Image:
        """Return the lit scene in sRGB, with soft highlights."""
        planes = np.sqrt(np.tanh(self.light() * 1.1)) * 255
        return Image.fromarray(planes.astype("u1").transpose(1, 2, 0))

    def truth(self) -> tuple[Array, Array]:
        """Return the shares and the geometry of each output cell."""
        normal = self.planes[3:6, 1::2, 1::2]
        kind = self.kind[1::2, 1::2]
        kind = np.where((kind == WALL) & (normal[1] > 0.6) & (self.open[1::2, 1::2] > 0.5),
                        ROOF, kind)
        x, _, z = self.camera[2, :3] / np.hypot(*self.camera[2, :3:2])
        planes = np.concatenate([np.arange(8)[:, None, None] == kind, [
            normal[2] * x - normal[0] * z, normal[1],
            np.where(kind == SKY, 1, np.log10(self.distance[1::2, 1::2]) / 3).clip(0, 1)]])
        step = FINE // 2
        cells = np.mean([planes[:, i::step, j::step] for i in range(step) for j in range(step)], 0)
        return cells[:8].astype(np.float16), cells[8:].astype(np.float16)


def example(props: Props, seed: int) -> Example:
    """Make the scene of this number."""
    rng = np.random.default_rng(seed)
    stage = Stage(props, rng)
    stage.reflections = stage.chance(0.35)
    layout = LAYOUTS[seed % len(LAYOUTS)]
    layout(stage)
    width, height = grid(pick(rng, (1.33, 1.5, 0.75 if layout is portrait else 1.4)), PATCHES)
    shot = Shot(stage, width // PATCH * CELLS * FINE, height // PATCH * CELLS * FINE)
    image = shot.picture().resize((width, height), Image.Resampling.LANCZOS)
    if stage.focus < np.inf:
        far = Image.fromarray((shot.distance > stage.focus) | (shot.kind == SKY)).convert("L")
        image.paste(image.filter(ImageFilter.GaussianBlur(stage.between(1, 4))),
                    mask=far.resize(image.size))
    return Example(develop(rng, image), *shot.truth())
