# SPDX-License-Identifier: GPL-3.0-or-later
"""The textures of generated scenes: photos and cut-outs from packages, and drawn patterns."""

from collections import defaultdict
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont
from scipy import ndimage

from contract import Array, Random, pick
from packages import picture

FLIGHTGEAR = "flightgear-data-base/games/flightgear/Textures/"
SWEET_HOME = "sweethome3d/sweethome3d/sweethome3d.jar!com/eteks/sweethome3d/io/resources/textures/"
TERRAIN = {
    "grass": "airport-grass airport_grass2 grass_dry2a grass_green_hires grass_hires "
             "iceland_grass pampas-grass savanna-grass2 california-grass",
    "soil": "gravel_brown gravel_gray gravel_red sand1 sand4 sand_hires grass_dry3 herbtundra",
    "paving": "asphalt dark_gravel gravel gravel_gray sand6",
    "rock": "california-rock rock rock_alt rock_red rocks-desert dirtrock herbtundra2",
}
HOME = {
    "grass": "grass grass grass grass", "soil": "pebbles marbleWall", "leaves": "boxTree",
    "paving": "pavingStone greyTile stoneTiles marbleWall beigeTile redTiles",
    "masonry": "smallBricks smallRedBricks smallWhiteBricks stoneWall stone2Wall pavingStone",
    "stucco": "roughcast beigeTile greyTile wallBeigeTile", "sky": "cloudy veryCloudy",
}
PHOTOS = {
    "sky": "sun_behind_clouds", "bark": "burnt_bark mossy_bark", "soil": "rocks",
    "rock": "mudstone",
}
SCENERY = [f"gcompris-qt-data/gcompris-qt/rcc/explore_monuments.rcc!{name}.webp" for name in (
    "greatWallofChina", "machuPicchu", "rocamadour", "georgeWashingtonBirthplace",
    "trierImperialBaths", "wormsCathedral")] + [
    f"tuxpaint-data/tuxpaint/templates/{name}.jpg"
    for name in ("trees_above", "trees_at_dusk", "redwoods_above", "sheep", "sun_behind_clouds")]
# The sheets of trees have four rows of seasons, and this many columns.
TREES = {
    "tree": {"australia-trees": 4, "cerrado-trees": 4, "coniferous-alt": 8, "deciduous-alt": 8,
             "evergreen-mediterranean": 8, "mixed-alt": 8, "tropical-alt": 8},
    "bush": {"hawaii-shrub": 4, "mediterranean-shrub": 4, "mojave-shrub": 8},
}
# First and last rows of the photos of house fronts in FlightGear's atlas.
FACADES = ((6768, 7020), (7830, 8190), (8192, 8535), (8540, 8725), (9780, 9970), (9980, 10235),
           (10240, 10490), (11890, 12135), (12140, 12265), (12540, 12660), (12670, 12850),
           (13215, 13340), (13345, 13595), (15240, 15415), (15420, 15535), (15540, 15700),
           (15705, 15920), (15930, 16090), (16095, 16220))


def noise(rng: Random, height: int, width: int, roughness: float = 0.6) -> Array:
    """Return fractal noise with a deviation of one."""
    total = np.zeros((height, width), np.float32)
    for octave in range(7):
        coarse = rng.standard_normal((3 << octave, 3 << octave), np.float32)
        layer = Image.fromarray(coarse).resize((width, height), Image.Resampling.BICUBIC)
        total += np.asarray(layer) * roughness ** octave
    return np.asarray((total - total.mean()) / total.std())


def pattern(rng: Random, style: str) -> Image.Image:
    """Draw about four meters of a building material, in shades near gray."""
    y, x = np.mgrid[:384, :384] / 384
    rows, columns = {"shingle": (20, 12), "tile": (11, 14), "siding": (22, 1), "seam": (1, 10),
                     "brick": (48, 18), "stone": (16, 8), "panel": (7, 6)}[style]
    row = (y * rows).astype(int)
    if style in ("shingle", "brick", "stone"):
        x = (x + rng.random(rows)[row]) % 1
    across, down = x * columns % 1, y * rows % 1
    column = (x * columns).astype(int)
    spread = rng.uniform(0.03, 0.2) if style not in ("siding", "seam", "panel") else 0.015
    shade = 1 + spread * rng.standard_normal((rows, columns))[row, column]
    dark = rng.uniform(0.3, 0.8)
    if style == "tile":
        barrel = np.sin(across * np.pi)
        shade *= 1 - rng.uniform(0.1, 0.6) * (1 - barrel)
        shade[(down + 0.3 * barrel) % 1 < 0.25] *= dark
    elif style in ("brick", "stone"):
        shade[(down < 0.18) | (across < 0.07)] = rng.uniform(0.5, 1.5)
    elif style == "panel":
        inset = np.maximum(abs(across - 0.5), abs(down - 0.5))
        shade[(abs(inset - 0.33) < 0.03) | (down < 0.04)] *= 0.5 + dark / 2
    else:
        shade[down < 0.17 if rows > 1 else across < 0.12] *= dark
    shade *= 1 + 0.5 * spread * noise(rng, 384, 384, 0.95)
    hue = 1 + spread / 3 * rng.standard_normal((rows, columns, 1)) * np.array([1, 0, -1])
    return Image.fromarray((170 * shade[..., None] * hue[row, column]).clip(0, 255).astype("u1"))


def lettering(rng: Random) -> Image.Image:
    """Draw the stripes and words of a sign, or of a vehicle's side."""
    def color() -> tuple[int, ...]:
        return tuple(np.resize(rng.choice((20, 90, 170, 240), pick(rng, (1, 3))), 3).tolist())

    image = Image.new("RGB", (256, 256), color())
    pen = ImageDraw.Draw(image)
    for top in rng.integers(0, 256, rng.integers(4)):
        pen.rectangle((0, top, 256, top + rng.integers(3, 40)), color())
    for left, top in rng.integers(-20, 220, (rng.integers(2, 6), 2)):
        pen.text((left, top), "".join(map(chr, rng.integers(65, 91, 7))), color(),
                 ImageFont.load_default(int(rng.integers(18, 56))), stroke_width=1)
    return image


class Textures:
    """Every texture with its smaller levels, in one array. Texture 0 is white."""

    def __init__(self, root: Path) -> None:
        self.groups: dict[str, list[int]] = defaultdict(list)
        self.images: list[Image.Image] = []
        self.means: list[Array] = []
        self.add("plain", Image.new("RGB", (1, 1), "white"))
        for table, form in ((TERRAIN, FLIGHTGEAR + "Terrain/{}.png"), (HOME, SWEET_HOME + "{}.jpg"),
                            (PHOTOS, "tuxpaint-data/tuxpaint/templates/{}.jpg")):
            for group, names in table.items():
                for name in names.split():
                    self.add(group, picture(root, form.format(name)).convert("RGB"))
        atlas = picture(root, FLIGHTGEAR + "osm2city/atlas_facades.png").convert("RGB")
        for top, bottom in FACADES:
            self.add("facade", atlas.crop((0, top, 256, bottom)))
        for top in range(0, 768, 128):
            self.add("roofing", atlas.crop((0, top + 8, 256, top + 120)))
        for name in SCENERY:
            self.add("scenery", picture(root, name).convert("RGB"))
        self._add_cutouts(root)
        rng = np.random.default_rng(1)
        for style in ("shingle", "tile", "siding", "seam", "brick", "stone", "panel"):
            for _ in range(8):
                self.add(style, pattern(rng, style))
        for _ in range(40):
            self.add("lettering", lettering(rng))

    def _add_cutouts(self, root: Path) -> None:
        for group, sheets in TREES.items():
            for name, columns in sheets.items():
                sheet = picture(root, f"{FLIGHTGEAR}Trees/{name}.png").convert("RGBA")
                w, h = sheet.width // columns, sheet.height // 4
                for row in (1, 3) if name == "deciduous-alt" else (3,):
                    for x in range(0, sheet.width, w):
                        self.add(group, sheet.crop((x, row * h + 4, x + w, row * h + h)))
        stamps = root / "tuxpaint-stamps-default/usr/share/tuxpaint/stamps"
        for name in ("birch", "holm_oak", "liberia-palm", "tree336") * 3:
            self.add("tree", Image.open(stamps / f"plants/trees/{name}.png"))
        for group, folder in (("animal", "animals/mammals"), ("animal", "animals/birds"),
                              ("animal", "animals/marsupials"), ("flower", "plants/flowers")):
            for path in sorted((stamps / folder).rglob("*.png")):
                if not any(word in str(path.relative_to(stamps)) for word in
                           ("cartoon", "mirror", "hedgehog", "echidna", "edward", "albino")):
                    self.add(group, Image.open(path))

    def add(self, group: str, image: Image.Image, trim: bool = True) -> int:
        """Keep an image and return its number."""
        image = image.convert("RGBA")
        if trim:
            image = image.crop(image.getchannel("A").point([0] * 128 + [255] * 128).getbbox())
        image.thumbnail((512, 512))
        pixels = np.array(image)
        clear = pixels[..., 3] < 128
        self.means.append(((pixels[~clear][:, :3] / 255) ** 2).mean(0) + 1e-3)
        if clear.any():  # Spread the colors outward, so that smaller levels have no fringe.
            source = ndimage.distance_transform_edt(clear, None, False, True)
            pixels[..., :3] = pixels[source[0], source[1], :3]
        self.images.append(Image.fromarray(pixels))
        self.groups[group].append(len(self.images) - 1)
        return len(self.images) - 1

    def pack(self) -> tuple[Array, Array]:
        """Return all texels, and the start, width and height of each level of each texture."""
        chunks = []
        levels = np.zeros((len(self.images), 7, 3), np.int64)
        start = 0
        for number, image in enumerate(self.images):
            for level in range(7):
                bands = [np.asarray(band.reduce(1 << level)) for band in image.split()]
                chunks.append(np.stack(bands, -1).reshape(-1, 4))
                levels[number, level] = start, bands[0].shape[1], bands[0].shape[0]
                start += bands[0].size
        return np.concatenate(chunks), levels
