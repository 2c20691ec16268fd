"""Renders a contact sheet of Snow Cover: a column for each picture, a row for each level."""

import argparse
import sys
from dataclasses import dataclass
from pathlib import Path

import gi

gi.require_version("Gegl", "0.4")
from gi.repository import Gegl, GObject  # noqa: E402

SUFFIXES = {".png", ".jpg", ".jpeg", ".tif", ".tiff", ".webp"}
LABEL_HEIGHT = 22
GAP = 8
# Smooth art has more colours than this.
PIXEL_ART_COLORS = 24
PIXEL_ART_AREA = 512 * 512

Settings = dict[str, str]


@dataclass
class Subject:
    label: str
    picture: Gegl.Node
    normals: Gegl.Node | None = None


def node(graph: Gegl.Node, operation: str, source: Gegl.Node | None = None,
         aux: Gegl.Node | None = None, **properties: object) -> Gegl.Node:
    child = graph.create_child(operation)
    for name, value in properties.items():
        child.set_property(name, value)
    if source:
        source.link(child)
    if aux:
        aux.connect_to("output", child, "aux")
    return child


def pixels_of(source: Gegl.Node) -> Gegl.Buffer:
    box = source.get_bounding_box()
    buffer = Gegl.Buffer.new("R'G'B'A u8", box.x, box.y, box.width, box.height)
    source.blit_buffer(buffer, box, 0, Gegl.AbyssPolicy.NONE)
    return buffer


def is_pixel_art(picture: Gegl.Node) -> bool:
    box = picture.get_bounding_box()
    if box.width * box.height > PIXEL_ART_AREA:
        return False
    data = pixels_of(picture).get(box, 1.0, None, Gegl.AbyssPolicy.NONE)
    colors = {data[i:i + 4] for i in range(0, len(data), 4) if data[i + 3]}
    return len(colors) <= PIXEL_ART_COLORS 


def find_subjects(graph: Gegl.Node, places: list[Path]) -> list[Subject]:
    """NAME-normal.* is no subject, but the map of NAME-color.*."""
    subjects = []
    for place in places:
        files = sorted(p for p in place.iterdir() if p.suffix.lower() in SUFFIXES) if place.is_dir() else [place]
        for path in (p for p in files if not p.stem.endswith("-normal")):
            picture = node(graph, "gegl:load", path=str(path))
            if not path.is_file() or picture.get_bounding_box().is_empty():
                sys.exit(f"gallery: cannot read {path}")
            wanted = path.stem.removesuffix("-color") + "-normal"
            maps = [node(graph, "gegl:load", path=str(p)) for p in path.parent.iterdir() if p.stem == wanted]
            in_color = node(graph, "gegl:buffer-source", buffer=pixels_of(picture))
            subjects.append(Subject(path.name, in_color, maps[0] if maps else None))
    return subjects


def parse_value(snow: Gegl.Node, name: str, text: str) -> object:
    spec = snow.find_property(name)
    if spec is None:
        sys.exit(f"gallery: {snow.get_operation()} has no property {name}")
    if GObject.type_is_a(spec.value_type, GObject.TYPE_ENUM):
        return GObject.enum_get_value_by_nick(spec.enum_class, text).value
    readers = {"gdouble": float, "gint": int, "gboolean": {"true": True, "false": False}.__getitem__,
               "GeglColor": Gegl.Color.new, "gchararray": str}
    return readers[spec.value_type.name](text)


def let_it_snow(graph: Gegl.Node, subject: Subject, settings: Settings) -> Gegl.Node:
    operation = "frostwave:snow-map" if subject.normals else "frostwave:snow"
    snow = node(graph, operation, subject.picture, subject.normals,
                overflow=True, tileable="tile" in subject.label, pixel_art=is_pixel_art(subject.picture))
    for name, text in settings.items():
        try:
            snow.set_property(name, parse_value(snow, name, text))
        except (AttributeError, KeyError, ValueError):
            sys.exit(f"gallery: {name} cannot be {text}")
    return node(graph, "gegl:buffer-source", buffer=pixels_of(snow))


def fit(graph: Gegl.Node, source: Gegl.Node, box: Gegl.Rectangle, cell: tuple[int, int]) -> Gegl.Node:
    """Centres the part box of source in a cell, with some room for piles. Small art stays crisp."""
    zoom = min(0.94 * cell[0] / box.width, 0.88 * cell[1] / box.height)
    zoom = float(int(zoom)) if zoom >= 1 else zoom
    sampler = Gegl.SamplerType.NEAREST if zoom >= 1 else Gegl.SamplerType.LINEAR
    scaled = node(graph, "gegl:scale-ratio", source, x=zoom, y=zoom, sampler=sampler)
    return node(graph, "gegl:translate", scaled, x=float(round(cell[0] / 2 - zoom * (box.x + box.width / 2))),
                y=float(round(cell[1] / 2 - zoom * (box.y + box.height / 2))))


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="tools/gallery", description=__doc__)
    parser.add_argument("places", nargs="*", type=Path, metavar="FOLDER|PICTURE",
                        help="NAME-normal.* is the map of NAME-color.*; art with few colours is taken for pixel art")
    parser.add_argument("-o", "--output", type=Path, default=Path("gallery.png"), help="default: %(default)s")
    parser.add_argument("--levels", type=float, nargs="+", default=[0, 0.2, 0.45, 0.8], metavar="LEVEL")
    parser.add_argument("--set", action="append", default=[], metavar="NAME=VALUE", help="any other property")
    parser.add_argument("--text", action="append", default=[], nargs=2, metavar=("FONT", "WORDS"))
    parser.add_argument("--cell", type=int, nargs=2, default=[440, 400], metavar=("WIDTH", "HEIGHT"))
    parser.add_argument("--background", default="#344862", metavar="COLOR")
    return parser.parse_args()


def main() -> None:
    arguments = parse_arguments()
    Gegl.init(None)
    graph = Gegl.Node()
    width, height = arguments.cell
    settings = dict(pair.partition("=")[::2] for pair in arguments.set)
    subjects = find_subjects(graph, arguments.places)
    for font, words in arguments.text:
        text = node(graph, "gegl:text", string=words, font=font, size=1.3 * width / max(len(words), 2),
                    color=Gegl.Color.new("#c81e28"))
        subjects.append(Subject(font, node(graph, "gegl:buffer-source", buffer=pixels_of(text))))
    if not subjects:
        sys.exit("gallery: there are no pictures to show")

    sheet = node(graph, "gegl:color", value=Gegl.Color.new(arguments.background))
    for column, subject in enumerate(subjects):
        parts = [(GAP, 2, node(graph, "gegl:text", string=subject.label, size=14.0, color=Gegl.Color.new("white")))]
        for row, level in enumerate(arguments.levels):
            snowy = let_it_snow(graph, subject, {**settings, "level": str(level)})
            parts.append((0, LABEL_HEIGHT + row * height, fit(graph, snowy, subject.picture.get_bounding_box(), (width, height))))
        for x, y, part in parts:
            sheet = node(graph, "gegl:over", sheet, node(graph, "gegl:translate", part, x=float(column * width + x), y=float(y)))
    sheet = node(graph, "gegl:crop", sheet, width=float(len(subjects) * width),
                 height=float(LABEL_HEIGHT + len(arguments.levels) * height))
    node(graph, "gegl:png-save", sheet, path=str(arguments.output), bitdepth=8).process()
    print(arguments.output)


if __name__ == "__main__":
    main()
