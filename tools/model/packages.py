# SPDX-License-Identifier: GPL-3.0-or-later
"""Fetch the Debian 12 packages that the head is fitted on, and read pictures out of them."""

import io
import struct
import subprocess
import tempfile
import zipfile
from pathlib import Path

from PIL import Image

NAMES = (
    "darknet", "flightgear-data-base", "forensics-samples-files", "gcompris-qt-data", "kphotoalbum",
    "lomiri-wallpapers-16.04", "octave-vlfeat", "opencv-doc", "palapeli-data",
    "plasma-workspace-wallpapers", "scratch", "sddm-theme-maldives", "sweethome3d",
    "sweethome3d-furniture", "tuxpaint-data", "tuxpaint-stamps-default",
)


def fetch(root: Path) -> None:
    """Unpack each missing package into a folder of its name. Nothing is installed."""
    root.mkdir(parents=True, exist_ok=True)
    for name in NAMES:
        if (root / name).exists():
            continue
        with tempfile.TemporaryDirectory(dir=root) as folder:
            subprocess.run(["apt-get", "download", name], cwd=folder, check=True)
            archive = next(Path(folder).glob("*.deb"))
            subprocess.run(["dpkg-deb", "-x", archive, "files"], cwd=folder, check=True)
            (Path(folder) / "files").rename(root / name)


def qt_resources(path: Path) -> dict[str, bytes]:
    """Return the uncompressed files of a Qt resource bundle by their base names."""
    blob = path.read_bytes()
    version, tree, data, names = struct.unpack_from(">4I", blob, 4)
    files = {}
    pending = [0]
    while pending:
        node = tree + pending.pop() * (22 if version > 1 else 14)
        name, flags, count, start = struct.unpack_from(">IHII", blob, node)
        if flags & 2:
            pending.extend(range(start, start + count))
        elif not flags:
            letters, = struct.unpack_from(">H", blob, names + name)
            size, = struct.unpack_from(">I", blob, data + start)
            text = blob[names + name + 6:][:2 * letters].decode("utf-16-be")
            files[text] = blob[data + start + 4:data + start + 4 + size]
    return files


def picture(root: Path, name: str) -> Image.Image:
    """Open `package/path under usr/share`, with `!member` for a file inside an archive."""
    name, _, member = name.partition("!")
    package, _, inner = name.partition("/")
    path = root / package / "usr/share" / inner
    if not member:
        return Image.open(path)
    if path.suffix == ".rcc":
        return Image.open(io.BytesIO(qt_resources(path)[member]))
    with zipfile.ZipFile(path) as archive:
        return Image.open(io.BytesIO(archive.read(member)))
