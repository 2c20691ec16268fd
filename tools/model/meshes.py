# SPDX-License-Identifier: GPL-3.0-or-later
"""Read people, animals, vehicles and garden things from Sweet Home 3D's furniture libraries."""

import io
import posixpath
import zipfile
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

from contract import Array
from textures import Textures

WANTED = {
    "person": "female01 female02 female03 male01 male02 male03 holdingMale01 holdingFemale01 "
              "holdingFemale02 holdingFemale03 sitMale03 sitFemale01 sitFemale02 sitFemale03 "
              "sitMale01 sitMale02 boySitting boyStanding girlSittingGround girlStanding "
              "female-01-casual-clothing male-01-suit lyingDownFemale01",
    "pet": "horse horse2 bulldog siameseCat cat dog chicken",
    "car": "concept-sedan-01v2 VW-new-beetle seat_leon peugeot-308 renault-scenic suv chevrolet "
           "van smart-car fordFocus truck cityBus bus dafTruck",
    "ride": "motorbike yamaha-yzr-r6 scooter scooter2 bike bicycle",
    "seat": "concrete-bench painted-bench bench wood_bank littlebank silla_teca ext_chair "
            "beach_chair relaxChair deckChair chair_deck poolLounge foldingChair plasticChair "
            "cafe-chair rattanArmchair rattanSofa thonet plastic_chair",
    "table": "ext_table cafe-table folding-table rattanTable cafe_set_mota_table round-table "
             "table-on-trestles oakTable",
    "thing": "park-trashcan residential-trashcan recycling-bin fire-hydrant mofx_mailbox barrel "
             "crate wheelbarrow stoneLantern dog-house garden-hut rowboat umbrella cone parque "
             "pedestrianRailing1 pedestrianRailing2 stroller campingTent childHut childSwing "
             "child_swing seesaw pallet forkLift fountain table_tennis wheelchair workbench "
             "hose-reel classic-lamppost park-light farola1 trampoline barnum football-goal "
             "hammock wood_logs step-ladder-wood mower tricycle basketball_net_and_board suitcase",
    "boulder": "rock1 rock2 rock3",
    "plant": "palm sabalPalmeto bush",
    "hedge": "hedgeTextured",
}


@dataclass
class Mesh:
    """Triangles in meters, standing on the origin, with one row of each array a triangle."""

    points: Array
    normals: Array
    uv: Array
    part: Array  # An index into `looks`.
    looks: list[tuple[int, Array]]  # Texture and color.


def _read_looks(archive: zipfile.ZipFile, path: str,
                textures: Textures) -> dict[str, tuple[int, Array]]:
    looks = {"": (0, np.full(3, 0.4))}
    known: dict[str, int] = {}
    name = ""
    if path not in archive.namelist():
        return looks
    for line in archive.read(path).decode("latin1").splitlines():
        key, _, rest = line.strip().partition(" ")
        if key == "newmtl":
            name = rest
            looks[name] = looks[""]
        elif key == "Kd" and not looks[name][0]:
            looks[name] = 0, np.array(rest.split(), float) ** 2
        elif key in ("d", "Tr") and 0 < float(rest) < 0.95 and not looks[name][0]:
            looks[name] = 0, np.full(3, 0.02)  # Glass is drawn dark.
        elif key == "map_Kd":
            if rest not in known:
                data = archive.read(posixpath.join(posixpath.dirname(path), rest))
                known[rest] = textures.add("mesh", Image.open(io.BytesIO(data)), trim=False)
            looks[name] = known[rest], np.ones(3)
    return looks


def _read_mesh(archive: zipfile.ZipFile, path: str, size: Array, turn: Array,
               textures: Textures) -> Mesh:
    looks = _read_looks(archive, path[:-3] + "mtl", textures)
    lists = {"v": [[0.0] * 3], "vt": [[0.0] * 2], "vn": [[0.0] * 3]}
    faces, parts, part = [], [], 0
    for line in archive.read(path).decode("latin1").splitlines():
        key, *words = line.split() or [""]
        if key in lists:
            lists[key].append([float(word) for word in words[:len(lists[key][0])]])
        elif key == "usemtl":
            part = list(looks).index(words[0]) if words[0] in looks else 0
        elif key == "f":
            corners = [[int(n or 0) for n in (word + "//").split("/")[:3]] for word in words]
            for i in range(2, len(corners)):
                faces.append([corners[0], corners[i - 1], corners[i]])
                parts.append(part)
    index = np.array(faces)
    points = np.array(lists["v"])[index[..., 0]] @ turn.T
    low, high = points.min((0, 1)), points.max((0, 1))
    points = ((points - low) / (high - low) - [0.5, 0, 0.5]) * size
    flat = np.cross(points[:, 1] - points[:, 0], points[:, 2] - points[:, 0])[:, None]
    flat /= np.linalg.norm(flat, axis=-1, keepdims=True) + 1e-12
    normals = np.where(index[..., 2:] > 0, np.array(lists["vn"])[index[..., 2]] @ turn.T, flat)
    return Mesh(points, normals, np.array(lists["vt"])[index[..., 1]], np.array(parts),
                list(looks.values()))


def load(root: Path, textures: Textures) -> dict[str, list[Mesh]]:
    """Return the wanted meshes by group, adding their textures to the bank."""
    groups = {name: group for group, names in WANTED.items() for name in names.split()}
    meshes = defaultdict(list)
    for library in sorted((root / "sweethome3d-furniture").rglob("*.sh3f")):
        with zipfile.ZipFile(library) as archive:
            lines = archive.read("PluginFurnitureCatalog.properties").decode("latin1").splitlines()
            catalog = dict(line.strip().split("=", 1) for line in lines if "=" in line)
            for key, path in catalog.items():
                if key.startswith("model#") and Path(path).stem in groups:
                    size = [catalog[side + key[5:]] for side in ("width", "height", "depth")]
                    turn = catalog.get("modelRotation" + key[5:], "1 0 0 0 1 0 0 0 1").split()
                    meshes[groups[Path(path).stem]].append(_read_mesh(
                        archive, path[1:], np.array(size, float) / 100,
                        np.array(turn, float).reshape(3, 3), textures))
    return dict(meshes)
