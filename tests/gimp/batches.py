# SPDX-License-Identifier: GPL-3.0-or-later
"""plug-in-frostwave-batch and its kin: a result differs from its source only by the effect."""

import os
import pathlib
import re
import struct
import tempfile
import zlib

from gi.repository import GExiv2

import files
import weights
from harness import (SCRATCH, STEP, Gimp, Gio, add_layer, assert_changed, assert_same, ball, checks,
                     crate, field, load, picture, pixels, reported, run, save, shown, text_picture)
from tap import cases

TAGS = {'Exif.Image.Artist': 'A. Photographer', 'Exif.Image.Copyright': 'CC0',
        'Exif.Image.DateTime': '2019:02:03 04:05:06',
        'Exif.Photo.DateTimeOriginal': '2019:01:02 03:04:05',
        'Exif.GPSInfo.GPSAltitude': '1200/1', 'Xmp.xmp.Rating': '4'}


def gfile(path):
    return Gio.File.new_for_path(str(path))


def call(name, **arguments):
    procedure = Gimp.get_pdb().lookup_procedure(name)
    config = procedure.create_config()
    config.set_property('run-mode', Gimp.RunMode.NONINTERACTIVE)
    for key, value in arguments.items():
        config.set_property(key.replace('_', '-'), value)
    return procedure.run(config)


class Batch:
    """Two new folders, and the record of the last run."""

    def __init__(self):
        root = pathlib.Path(tempfile.mkdtemp(dir=SCRATCH))
        self.input, self.output = root / 'in', root / 'out'
        self.input.mkdir()

    def export(self, image, name, tags=None, **options):
        path = self.input / name
        path.parent.mkdir(exist_ok=True)
        kind = {'.jpg': 'jpeg', '.tif': 'tiff', '.jxl': 'jpegxl'}.get(path.suffix, path.suffix[1:])
        values = call(f'file-{kind}-export', image=image, file=gfile(path), **options)
        assert values.index(0) == Gimp.PDBStatusType.SUCCESS
        if tags:
            metadata = tags_of(path)
            for tag, value in tags.items():
                metadata.try_set_tag_string(tag, value)
            metadata.save_file(str(path))
        return path

    def run(self, variant='-snow', fails=(), warns=(), **arguments):
        """The files named in `fails` and `warns`, and no others, must do so."""
        images = len(Gimp.get_images())
        values = call('plug-in-frostwave-batch' + variant, input_folder=gfile(self.input),
                      output_folder=gfile(self.output), **arguments)
        assert len(Gimp.get_images()) == images
        assert values.length() == 6, values.index(1)
        self.done, self.skipped = values.index(2), values.index(3)
        self.failures, self.warnings = (dict(line.split(': ', 1) for line in values.index(i) or [])
                                        for i in (4, 5))
        assert sorted(self.failures) == sorted(fails), self.failures
        assert sorted(self.warnings) == sorted(warns), self.warnings
        assert (values.index(0) == Gimp.PDBStatusType.SUCCESS) == (not fails)

    def run_on(self, sources, **arguments):
        """By name, the `sources` give a file's bytes, and a word of its warning or None."""
        for name, (data, _) in sources.items():
            (self.input / name).write_bytes(data)
        self.run(warns=[name for name, (_, word) in sources.items() if word], **arguments)
        assert all(sources[name][1] in text for name, text in self.warnings.items()), self.warnings

    def folders(self):
        return self.input, self.output

    def results(self):
        return sorted(str(path.relative_to(self.output)) for path in self.output.rglob('*')
                      if path.is_file())


def photo(**options):
    return picture(field, alpha=False, **options)[0]


def tags_of(path):
    metadata = GExiv2.Metadata.new()
    metadata.open_path(str(path))
    return metadata


def mean_difference(a, b):
    assert len(a) == len(b)
    return sum(abs(x - y) for x, y in zip(a, b)) / len(a)


def test_every_orientation_comes_out_upright():
    width, height = 48, 64

    def upright(x, y):
        return (0.9, 0.1, 0.1, 1) if x < 16 and y >= 48 else field(x, y)

    # From the Exif standard: the place in the upright picture of the stored pixel x, y.
    places = {1: lambda x, y: (x, y), 2: lambda x, y: (width - 1 - x, y),
              3: lambda x, y: (width - 1 - x, height - 1 - y), 4: lambda x, y: (x, height - 1 - y),
              5: lambda x, y: (y, x), 6: lambda x, y: (width - 1 - y, x),
              7: lambda x, y: (width - 1 - y, height - 1 - x), 8: lambda x, y: (y, height - 1 - x)}
    batch = Batch()
    for orientation, place in places.items():
        size = (width, height) if orientation < 5 else (height, width)
        image, layer = picture(lambda x, y: upright(*place(x, y)), size, alpha=False)
        rgb = bytes(round(value * 255) for i, value in enumerate(pixels(layer)) if i % 4 < 3)
        if orientation not in (3, 4):
            (batch.input / f'{orientation}.tif').write_bytes(
                files.tiff(size, rgb, orientation=orientation))
        tag = {'Exif.Image.Orientation': str(orientation)}
        batch.export(image, f'{orientation}.png', tag)
        if orientation == 6:
            batch.export(image, '6.jpg', {**tag, **TAGS}, quality=1.0)
    with reported('transform-flip'):  # the TIFF loader's own attempt at 2, which fails
        batch.run()
    expected = shown(load(batch.output / '1.png'))
    assert_changed(expected, shown(load(batch.input / '1.png')))
    for name in batch.results():
        assert mean_difference(shown(load(batch.output / name)), expected) < 0.01, name
        assert int(tags_of(batch.output / name).try_get_orientation()) <= 1, name


def test_a_profile_is_kept_and_none_is_added():
    batch = Batch()
    adobe = Gimp.ColorProfile.new_rgb_adobe()
    image = photo()
    batch.export(image, 'none.jpg')
    image.set_color_profile(adobe)
    names = ['a.jpg', 'a.png', 'a.tif', 'a.webp']
    for name in names:
        batch.export(image, name, include_color_profile=True,
                     **({'lossless': True} if name == 'a.webp' else {}))
    (SCRATCH / 'press.icc').write_bytes(files.cmyk_profile())
    image.set_simulation_profile_from_file(gfile(SCRATCH / 'press.icc'))
    batch.export(image, 'cmyk.jpg', cmyk=True, include_color_profile=True)
    batch.run(warns=['cmyk.jpg'])
    assert files.cmyk_profile()[128:] in (batch.output / 'cmyk.jpg').read_bytes()
    assert files.jpeg_encoding(batch.output / 'cmyk.jpg')[-1][9] == 4
    for name in names:
        assert load(batch.output / name).get_color_profile().is_equal(adobe), name
    assert not load(batch.output / 'none.jpg').get_color_profile()


@cases('', 'jpg', 'tif')
def test_metadata_is_kept(extension):
    batch = Batch()
    for name in ('a.jpg', 'b.png', 'c.tif', 'd.webp'):
        batch.export(photo(), name, TAGS, **({'lossless': True} if name == 'd.webp' else {}))
    batch.run(format=extension)
    assert len(batch.results()) == 4
    for name in batch.results():
        saved = tags_of(batch.output / name)
        assert {tag: saved.try_get_tag_string(tag) for tag in TAGS} == TAGS, name
        assert_changed(shown(load(batch.output / name)), shown(photo()))


def test_a_jpeg_keeps_its_encoding_and_gets_a_new_thumbnail():
    batch = Batch()
    image = load(batch.export(photo(), 'tagged.jpg', TAGS))
    batch.export(image, 'tagged.jpg', include_exif=True, include_thumbnail=True)
    for quality, sampling, progressive in (98, '1x1', False), (60, '2x2', True), (29, '2x1', False):
        batch.export(photo(), f'{quality}.jpg', quality=quality / 100, progressive=progressive,
                     sub_sampling='sub-sampling-' + sampling)
    batch.export(photo(base='GRAY'), 'gray.jpg', quality=0.75)
    batch.run()
    for name in os.listdir(batch.input):
        assert files.jpeg_encoding(batch.output / name) == files.jpeg_encoding(batch.input / name)
    old, new = ((folder / 'tagged.jpg').read_bytes() for folder in batch.folders())
    assert new.count(b'\xff\xd8\xff') == 2
    assert re.search(b'.\xff\xd8\xff.*?\xff\xd9', old, re.DOTALL)[0][1:] not in new


def test_depth_compression_and_transparency_are_kept():
    batch = Batch()
    deep, sprite = photo(precision='U16_NON_LINEAR'), picture(ball)[0]
    batch.export(deep, '16.png', interlaced=True)
    batch.export(deep, '16.tif', compression='lzw', include_thumbnail=False)
    batch.export(deep, '16.jxl', lossless=True, save_bit_depth=16)
    batch.export(photo(precision='FLOAT_LINEAR'), 'float.tif', compression='adobe_deflate')
    batch.export(sprite, 'lossless.webp', lossless=True)
    batch.export(sprite, 'lossy.webp')
    batch.export(sprite, 'alpha.bmp', rgb_format='rgba-8888')
    batch.export(sprite, 'alpha.tga')
    batch.run('-shockwave', warns=['lossy.webp'])
    for name in os.listdir(batch.input):
        before, after = load(batch.input / name), load(batch.output / name)
        assert after.get_precision() == before.get_precision(), name
        # GIMP loads a TIFF's thumbnail as a layer above the picture.
        assert after.get_layers()[-1].has_alpha() == before.get_layers()[-1].has_alpha(), name
    tiffs = (shown(load(batch.output / name)) for name in ('float.tif', '16.tif'))
    assert_same(*tiffs, 0.01)
    assert len({files.png_chunks(folder / '16.png')[0] for folder in batch.folders()}) == 1
    assert tags_of(batch.output / '16.tif').try_get_tag_long('Exif.Image.Compression') == 5
    assert_same(*(shown(load(batch.output / name)) for name in ('lossless.webp', 'alpha.tga')))


@cases((0, 0), (2, 0), (3, 252))
def test_a_png_keeps_its_palette_and_its_texts(transparent, padding):
    colors = [(200, 40, 40), (20, 90, 30), (90, 60, 20)]
    colors.insert(transparent, (255, 0, 255))
    palette = b''.join(map(bytes, colors)) + bytes(3 * padding)
    solid = [i for i in range(4) if i != transparent]
    rows = [[solid[x % 3] if 8 <= x < 24 and y >= 12 else transparent for x in range(32)]
            for y in range(32)]
    alphas = (b'tRNS', b'\xff' * transparent + b'\0')
    texts = [(b'tEXt', b'Author\0A. Painter'), (b'tEXt', b'Copyright\0CC0')]
    batch = Batch()
    (batch.input / 'a.png').write_bytes(files.indexed_png(rows, (b'PLTE', palette), alphas, *texts))
    batch.run()
    chunks = files.png_chunks(batch.output / 'a.png')
    assert dict(chunks)[b'PLTE'][:12] == palette[:12] and len(dict(chunks)[b'PLTE']) >= len(palette)
    assert all(chunks.count(chunk) == 1 for chunk in (alphas, *texts)), chunks
    before, after = (shown(load(folder / 'a.png')) for folder in batch.folders())
    assert_changed(before, after)
    edge = 4 * 32 * 4
    assert_same(before[:edge] + before[-edge:], after[:edge] + after[-edge:])


def test_pages_stay_pages():
    batch = Batch()
    image = photo()
    add_layer(image, checks, alpha=False)
    add_layer(image, lambda x, y: checks(y, x), size=(40, 50), alpha=False)
    batch.export(image, 'pages.tif', include_thumbnail=False)
    batch.export(image, 'pages.pdf', layers_as_pages=True)
    batch.run('-shockwave', warns=['pages.pdf'])
    for name in batch.results():
        before, after = (load(folder / name).get_layers() for folder in batch.folders())
        assert len(after) == len(before) == 3
        for old, new in zip(before, after):
            assert_changed(pixels(old), pixels(new))
            if name == 'pages.tif' or old == before[1]:
                assert mean_difference(pixels(old), pixels(new)) < 0.03, name
        nearest = min(before, key=lambda old: mean_difference(pixels(old, (0, 0, 30, 30)),
                                                              pixels(after[0], (0, 0, 30, 30))))
        assert nearest == before[0], name


DELAYS = [40, 80, 120, 500]


def scene(frame):
    """A crate that stands still, and a dot that passes below it."""
    def color_at(x, y):
        if 4 + 14 * frame <= x < 10 + 14 * frame and 54 <= y < 60:
            return (1, 0, 0, 1)
        return (160 / 255, 60 / 255, 20 / 255, 1) if 16 <= x < 48 and 14 <= y < 34 else (0, 0, 0, 0)
    return color_at


def animation(color_at=scene):
    image, layer = picture(color_at(0))
    layers = [layer] + [add_layer(image, color_at(frame)) for frame in (1, 2, 3)]
    for layer, delay in zip(layers, DELAYS):
        layer.set_name(f'Frame ({delay}ms) (replace)')
    return image


def assert_whole_frames(path):
    frames = load(path).get_layers()[::-1]
    assert [int(re.search(r'(\d+)ms', frame.get_name())[1]) for frame in frames] == DELAYS
    crate = (8, 0, 48, 40)
    for index, frame in enumerate(frames):
        assert_same(pixels(frame, crate), pixels(frames[0], crate), STEP)
        dots = [pixels(frame, (6 + 14 * i, 59, 1, 1)) for i in range(4)]
        assert [dot[3] > 0.5 and dot[0] > dot[2] + 0.1 for dot in dots] == [
            i == index for i in range(4)], (path, index, dots)
    return pixels(frames[0], crate)


def test_animations_keep_whole_frames_delays_and_loops():
    batch = Batch()
    batch.export(animation(), 'ever.gif', as_animation=True)
    batch.export(animation(), 'once.gif', as_animation=True, loop=False)
    batch.export(animation(), 'thrice.gif', as_animation=True, loop=False, number_of_repeats=3)
    batch.export(animation(), 'ever.webp', animation=True, lossless=True)
    batch.export(animation(), 'once.webp', animation=True, lossless=True, animation_loop=False)
    batch.run()
    for name in os.listdir(batch.input):
        old, new = batch.input / name, batch.output / name
        assert_changed(assert_whole_frames(new), assert_whole_frames(old))
        if name.endswith('gif'):
            assert files.gif_playback(new) == files.gif_playback(old)
            assert files.gif_palette(new)[:6] == files.gif_palette(old)[:6]
        else:
            assert len({re.search(b'ANIM.{8}(..)', path.read_bytes(), re.DOTALL)[1]
                        for path in (old, new)}) == 1


@cases(('-snow', {'surface': 'texture'}), ('-snow', {'grow_canvas': True, 'surface': 'texture'}),
       ('-shockwave', {'explosions': 'x=0.3 y=0.3 radius=0.2', 'power': 0.1}))
def test_a_gif_of_changed_pixels_leaves_no_trail(variant, arguments):
    def opaque(frame):
        return lambda x, y: scene(frame)(x, y) if scene(frame)(x, y)[3] else (0, 0, 0.4, 1)

    def changes(frame):
        return lambda x, y: (opaque(frame)(x, y) if frame == 0 or
                             opaque(frame)(x, y) != opaque(frame - 1)(x, y) else (0, 0, 0, 0))

    batch = Batch()
    image = animation(changes)
    for layer in image.get_layers():
        layer.set_name(layer.get_name().replace('replace', 'combine'))
    old = batch.export(image, 'a.gif', as_animation=True)
    batch.run(variant, **arguments)
    frames = load(batch.output / 'a.gif').get_layers()
    assert all(min(pixels(frame)[3::4]) == 1 for frame in frames)
    assert_changed(assert_whole_frames(batch.output / 'a.gif'),
                   pixels(load(old).get_layers()[-1], (8, 0, 48, 40)))


def test_what_a_format_cannot_hold_is_a_warning():
    batch = Batch()
    image = photo(precision='U16_NON_LINEAR')
    image.set_color_profile(Gimp.ColorProfile.new_rgb_adobe())
    batch.export(image, 'deep.png', TAGS, include_color_profile=True)
    batch.export(animation(), 'frames.gif', as_animation=True)
    batch.export(photo(), 'plain.png')
    batch.export(picture(ball)[0], 'sprite.png')
    batch.run(format='ppm', warns=['deep.png', 'frames.gif', 'sprite.png'])
    assert all(words in batch.warnings['deep.png'] for words in ('profile', 'tags'))
    assert 'transparency' in batch.warnings['sprite.png']
    assert 'frames' in batch.warnings['frames.gif']


def test_pages_that_become_one_webp_are_a_warning():
    batch = Batch()
    image = photo()
    add_layer(image, checks, alpha=False)
    batch.export(image, 'pages.tif', include_thumbnail=False)
    batch.run(format='webp', warns=['pages.tif'])
    assert 'pages' in batch.warnings['pages.tif']


def test_pages_that_gimp_does_not_load_are_a_warning():
    batch = Batch()
    for name, second in (('mixed.tif', 64), ('alike.tif', 3 * 64)):
        (batch.input / name).write_bytes(files.tiff((8, 8), bytes(3 * 64), bytes(second)))
    values = call('plug-in-frostwave-batch-shockwave', input_folder=gfile(batch.input),
                  output_folder=gfile(batch.output))
    short = [name for name in batch.results() if len(load(batch.output / name).get_layers()) < 2]
    assert 'alike.tif' not in short
    assert [line.split(':')[0] for line in values.index(5) or [] if 'pages' in line] == short


@cases('png', 'tif')
def test_a_user_comment_does_not_become_a_comment_of_numbers(extension):
    batch = Batch()
    note = b'ASCII\0\0\0my note'
    exif = b'II*\0\x08\0\0\0' + b''.join(struct.pack('<HHHIII', 1, *entry, 0) for entry in (
        (0x8769, 4, 1, 26), (0x9286, 1, len(note), 44))) + note
    (batch.input / 'a.png').write_bytes(files.png(8, 8, 2, [[0] * 24] * 8, (b'eXIf', exif)))
    batch.run(format=extension)
    saved = (batch.output / f'a.{extension}').read_bytes()
    assert b'65 83 67' not in saved and b'my note' in saved


def test_a_comment_that_gimp_garbles_is_a_warning_in_another_format():
    batch = Batch()
    for name, comment in ('latin.jpg', b'caf\xe9'), ('plain.jpg', 'café'.encode()):
        path = batch.export(photo(), name, include_thumbnail=False, include_comment=False)
        path.write_bytes(files.with_segment(path.read_bytes(), 0xfe, comment))
    batch.run(level=0.0, format='png', warns=['latin.jpg'])
    assert 'comment' in batch.warnings['latin.jpg']


def test_what_gimp_does_not_load_or_must_add_is_a_warning():
    batch = Batch()
    jpeg = batch.export(photo(), 'film.jpg', include_thumbnail=False).read_bytes()
    palette, gray = (b'PLTE', bytes(3)), [range(8)] * 8
    sources = {
        'film.jpg': (jpeg + b'\0\0\0\x18ftypmp42' + bytes(99), 'video'),
        'pair.jpg': (files.with_segment(jpeg, 0xe2, b'MPF\0') + jpeg, 'follows'),
        'marked.jpg': (files.with_segment(
            jpeg, 0xed, b'Photoshop 3.0\0' + b'8BIM\4\x0a\0\0\0\0\0\1\1\0'), 'Photoshop'),
        'padded.jpg': (jpeg + bytes(999), None),
        'mailed.jpg': (jpeg + b'\r\n', None),
        'moving.png': (files.png(8, 8, 0, gray, (b'acTL', struct.pack('>II', 1, 0))), 'animation'),
        'wordy.png': (files.png(8, 8, 0, gray, (b'tEXt', b'Note\0' + b'long ' * 20000)), None),
        'p3.png': (files.indexed_png([[0]], (b'cICP', b'\x0c\x0d\0\1'), palette), 'profile'),
        'srgb.png': (files.indexed_png([[0]], (b'cICP', b'\1\x0d\0\1'), palette), None),
        'four.png': (files.png(16, 4, 0, gray), 'depth'),
        'keyed.png': (files.png(8, 8, 2, [range(24)] * 8, (b'tRNS', b'\0\0\0\1\0\2')), 'alpha'),
        'linear.png': (files.png(8, 8, 0, gray, (b'gAMA', struct.pack('>I', 100000))), None),
        'plain.png': (files.png(8, 8, 0, gray), None)}
    batch.run_on(sources)
    assert b'long ' * 20000 in (batch.output / 'wordy.png').read_bytes()


def test_what_a_loader_skips_in_silence_is_a_warning():
    batch = Batch()
    jpeg = batch.export(photo(), 'notes.jpg', include_thumbnail=False,
                        include_comment=False).read_bytes()
    gray, note = [range(8)] * 8, files.gif_extension(0xfe, b'Mine')
    batch.run_on({
        'notes.jpg': (files.with_segment(files.with_segment(jpeg, 0xfe, b'a'), 0xfe, b'b'),
                      'comment'),
        'signed.jpg': (files.with_segment(jpeg, 0xeb, b'JP\0\1'), 'skips'),
        'kodak.jpg': (files.with_segment(jpeg, 0xe2, b'FPXR\0\0\1'), 'skips'),
        'trailed.png': (files.png(8, 8, 0, gray) + b'PK an archive', 'follows'),
        'notes.png': (files.png(8, 8, 0, gray, *[(b'tEXt', b'Comment\0a')] * 2), 'comment'),
        'five.png': (files.png(8, 8, 0, gray, (b'sBIT', b'\5')), 'depth'),
        'eight.png': (files.png(8, 8, 0, gray, (b'sBIT', b'\x08')), None),
        'notes.gif': (files.gif(None, start=2 * note), 'comment'),
        'tagged.gif': (files.gif(None, start=files.gif_extension(0xff, b'XMP DataXMP', b'<x/>')),
                       'skips'),
        'wide.gif': (files.gif(None, aspect=113), 'aspect'),
        'square.gif': (files.gif(None, aspect=49), None),
        'named.tga': (files.tga(24, b'Mine'), 'skips'),
        'short.tga': (files.tga(16), 'depth'),
        'plain.tga': (files.tga(24), None),
        'spare.bmp': (files.bmp((2, 2), 32, bytes([9, 8, 7, 0] * 4)), 'fourth byte'),
        'cut.ico': (files.icon(16, 32)[:-3000], 'pages'),
        'deep.ico': (files.icon(16, 32), 'depth'),
        'png.jpg': (files.png(8, 8, 0, gray), 'settings')}, level=0.0)


def test_an_icon_and_a_texture_keep_their_size():
    batch = Batch()
    sprite = picture(crate)[0]
    sprite.autocrop(sprite.get_layers()[0])
    for name in ('a.ico', 'a.dds'):
        batch.export(sprite, name)
    batch.run(warns=['a.dds'])
    for name in ('a.ico', 'a.dds'):
        result = load(batch.output / name)
        assert (result.get_width(), result.get_height()) == (sprite.get_width(),
                                                             sprite.get_height())
        assert_changed(shown(result), shown(sprite))


def test_a_black_and_white_tiff_that_gains_bits_is_a_warning():
    batch, scan = Batch(), picture(lambda x, y: (*[y < 20] * 3, 1), alpha=False)[0]
    scan.convert_indexed(Gimp.ConvertDitherType.NONE, Gimp.ConvertPaletteType.MONO, 2, False,
                         False, '')
    batch.export(scan, 'scan.tif', include_thumbnail=False)
    batch.run(warns=['scan.tif'], strokes='x=0.5 y=0.7 radius=0.2')
    assert 'depth' in batch.warnings['scan.tif']


def test_a_gif_keeps_its_interlacing_its_repeats_and_a_missing_delay():
    batch = Batch()
    for interlace in (False, True):
        batch.export(photo(), f'{interlace}.gif', interlace=interlace)
    loops = files.gif_extension(0xff, b'NETSCAPE2.0', b'\1' + struct.pack('<H', 256))
    batch.run_on({'a.gif': (files.gif(50, None, 20, start=loops), None),
                  'gif.webp': (files.gif(50, 20, start=loops), 'loops')}, level=0.0)
    assert files.gif_playback(batch.output / 'a.gif') == ([50, 0, 20], 256)
    for interlace in (False, True):
        saved = (batch.output / f'{interlace}.gif').read_bytes()
        flags = re.search(b',\0\0\0\0@\0@\0(.)', saved, re.DOTALL)[1][0]
        assert bool(flags & 0x40) == interlace


def test_a_linear_qoi_stays_linear():
    headers = {f'{channels}.qoi': b'qoif' + struct.pack('>IIBB', 4, 4, channels, 1)
               for channels in (3, 4)}
    batch = Batch()
    batch.run_on({name: (header + b'\xfe\x80\x40\x20\xce' + bytes(7) + b'\1', None)
                  for name, header in headers.items()})
    assert all((batch.output / name).read_bytes().startswith(headers[name]) for name in headers)


def test_pixels_that_are_not_square_stay_so():
    batch = Batch()
    jpeg = batch.export(photo(), 'a.jpg', include_exif=False).read_bytes()
    tall = (b'pHYs', struct.pack('>IIB', 2, 1, 0))
    batch.run_on({'a.jpg': (jpeg[:13] + b'\0\0\2\0\1' + jpeg[18:], None),
                  'a.png': (files.png(8, 8, 0, [range(8)] * 8, tall), None)})
    for name in batch.results():
        _, across, down = load(batch.output / name).get_resolution()
        assert abs(across / down - 2) < 0.01, name


def test_a_file_with_no_resolution_gets_the_one_that_is_assumed():
    batch = Batch()
    image = photo()
    image.set_resolution(240, 240)
    jpeg = batch.export(image, 'dense.jpg', include_exif=False).read_bytes()
    (batch.input / 'bare.jpg').write_bytes(jpeg[:13] + b'\0\0\1\0\1' + jpeg[18:])
    (batch.input / 'bare.tif').write_bytes(files.tiff((8, 8), bytes(64), resolution=None))
    batch.run()
    saved = [load(batch.output / name) for name in batch.results()]
    assert [image.get_resolution()[1] for image in saved] == [72, 72, 240]


def test_what_gimp_would_drop_unasked_is_kept():
    chunks = [(b'bKGD', struct.pack('>3H', 1, 2, 3)),
              (b'tIME', struct.pack('>H5B', 2001, 2, 3, 4, 5, 6))]
    place = (b'oFFs', struct.pack('>iiB', 5, 7, 0))
    batch = Batch()
    latin = batch.export(photo(), 'latin.jpg', include_thumbnail=False)
    latin.write_bytes(files.with_segment(latin.read_bytes(), 0xfe, b'caf\xe9'))
    (batch.input / 'dated.png').write_bytes(files.png(8, 8, 2, [range(24)] * 8, *chunks))
    (batch.input / 'placed.png').write_bytes(
        files.png(16, 4, 3, [[1] * 8] * 16, (b'PLTE', bytes(range(6))), place))
    (batch.input / 'plain.gif').write_bytes(files.gif(50, 0, 20))
    batch.run(level=0.0)
    assert b'caf\xe9' in (batch.output / 'latin.jpg').read_bytes()
    assert b'GIMP' not in (batch.output / 'plain.gif').read_bytes()
    assert files.gif_playback(batch.output / 'plain.gif') == ([50, 0, 20], None)
    dated, placed = (files.png_chunks(batch.output / name) for name in ('dated.png', 'placed.png'))
    assert all(dated.count(chunk) == 1 for chunk in chunks), dated
    assert placed.count(place) == 1 and b'pHYs' not in dict(placed), placed
    assert placed[0] == files.png_chunks(batch.input / 'placed.png')[0]
    images = (load(folder / 'placed.png') for folder in batch.folders())
    assert_same(*(pixels(image.get_layers()[0]) for image in images))


@cases(45455, 55000, 100000, None)
def test_a_palette_with_a_profile_is_exact_or_a_warning(gamma):
    adobe = bytes(Gimp.ColorProfile.new_rgb_adobe().get_icc_profile())
    space = ((b'gAMA', struct.pack('>I', gamma)) if gamma else
             (b'iCCP', b'a\0\0' + zlib.compress(adobe)))
    palette = bytes([200, 40, 68, 5, 90, 30, 128, 128, 128])
    batch = Batch()
    (batch.input / 'a.png').write_bytes(
        files.indexed_png([[0, 1, 2] * 4] * 8, space, (b'PLTE', palette)))
    values = call('plug-in-frostwave-batch-snow', input_folder=gfile(batch.input),
                  output_folder=gfile(batch.output), level=0.0)
    warning = ''.join(values.index(5) or [])
    chunks = dict(files.png_chunks(batch.output / 'a.png'))
    assert max(abs(a - b) for a, b in zip(chunks[b'PLTE'], palette)) <= 6 * (gamma != 45455)
    assert (chunks[b'PLTE'][:9] != palette) == ('palette' in warning), warning
    assert (b'iCCP' not in chunks) == ('profile' in warning), warning


@cases(('gif', []), ('png', []), ('bmp', ['a.gif']))
def test_a_comment_is_kept_or_is_a_warning(extension, warns):
    batch = Batch()
    (batch.input / 'a.gif').write_bytes(files.gif(None, start=files.gif_extension(0xfe, b'Mine')))
    batch.run('-shockwave', format=extension, warns=warns)
    assert (b'Mine' in (batch.output / f'a.{extension}').read_bytes()) == (not warns)


def test_a_bmp_or_tga_keeps_its_run_lengths_depth_and_row_order():
    def stripes(x, y):
        return (y // 8 % 5 / 4, 0.5, 0, 1)

    batch = Batch()
    for packed in (False, True):
        batch.export(picture(stripes, alpha=False)[0], f'{packed}.tga', rle=packed,
                     origin='top-left' if packed else 'bottom-left')
        batch.export(picture(stripes, alpha=False, base='INDEXED')[0], f'{packed}.bmp',
                     use_rle=packed)
    batch.export(picture(checks, (4, 4), alpha=False)[0], 'tiny.tga', rle=True)
    for layout in ('rgb-565', 'rgbx-8888'):
        batch.export(photo(), f'{layout}.bmp', rgb_format=layout)
    (batch.input / 'wide.bmp').write_bytes(files.bmp((64, 64), 8, bytes(range(4)) * 1024, 4))
    (batch.input / 'short.bmp').write_bytes(files.bmp((2, 2), 16, bytes(range(8))))
    (batch.input / 'runs.bmp').write_bytes(files.bmp((2, 2), 8, b'\2\1\0\0\2\2\0\1', 4, 1))
    batch.run('-shockwave', warns=['rgbx-8888.bmp'])
    for name in os.listdir(batch.input):
        old, new = ((folder / name).read_bytes() for folder in batch.folders())
        if 'tga' in name:
            assert (old[2], old[16:18]) == (new[2], new[16:18]), name
        else:
            assert (old[28], old[30] in (1, 2)) == (new[28], new[30] in (1, 2)), name


def test_a_new_source_is_not_skipped_for_the_result_of_another():
    batch = Batch()
    batch.export(photo(), 'b.png')
    for skipped in (0, 1):
        batch.run(name_pattern='{number}', existing='skip')
        assert batch.skipped == skipped
    batch.export(photo(), 'a.png')
    batch.run(name_pattern='{number}', existing='skip', fails=['a.png'])
    assert 'shifted' in batch.failures['a.png']


def test_text_in_an_xcf_stays_live():
    batch = Batch()
    save(text_picture()[0], batch.input / 'title.xcf')
    batch.run()
    before, after = (load(folder / 'title.xcf') for folder in batch.folders())
    assert after.get_layers()[0].is_text_layer()
    assert_changed(shown(before), shown(after))


def test_numbered_results_are_refused_beside_their_sources():
    batch = Batch()
    batch.export(photo(), 'a.png')
    values = call('plug-in-frostwave-batch', input_folder=gfile(batch.input),
                  output_folder=gfile(batch.input), name_pattern='{number}')
    assert 'folder of their own' in values.index(1) and os.listdir(batch.input) == ['a.png']


def test_a_raw_file_beside_its_jpeg_is_left_out_and_failures_name_their_cause():
    batch = Batch()
    jpeg = batch.export(photo(), 'IMG_1.jpg').read_bytes()
    for name, data in {'IMG_1.CR2': b'raw', 'IMG_2.CR2': b'raw', 'empty.jpg': b''}.items():
        (batch.input / name).write_bytes(data)
    batch.run(format='png', fails=['IMG_2.CR2', 'empty.jpg'])
    assert batch.results() == ['IMG_1.png']
    assert '\n' not in batch.failures['IMG_2.CR2'] and 'cut off' in batch.failures['empty.jpg']

    batch = Batch()
    (batch.input / 'nameless').write_bytes(jpeg)
    batch.run(fails=['nameless'])
    assert 'Choose a format' in batch.failures['nameless']


def test_damaged_sources_fail():
    batch = Batch()
    image, layer = picture(checks, alpha=False)
    for name in ('a.jpg', 'a.png', 'a.gif', 'a.bmp', 'a.tga', 'a.webp'):
        batch.export(image, name)
    batch.export(image, 'baseline.jpg', TAGS, progressive=False)
    (batch.input / 'a.tif').write_bytes(files.tiff((64, 64), bytes(3 * 64 * 64)))
    (batch.input / 'pages.tif').write_bytes(files.tiff((64, 64), *[bytes(3 * 64 * 64)] * 3))
    flipped = bytearray((batch.input / 'a.png').read_bytes())
    flipped[-40] ^= 0xff
    whole = (batch.input / 'baseline.jpg').read_bytes()
    for path in batch.input.iterdir():
        path.write_bytes(path.read_bytes()[:-100])
    (batch.input / 'flipped.png').write_bytes(flipped)
    (batch.input / 'holed.jpg').write_bytes(whole[:-400] + whole[-100:])
    (batch.input / 'png.jpg').write_bytes((batch.input / 'a.png').read_bytes())
    (batch.input / 'gif.png').write_bytes((batch.input / 'a.gif').read_bytes())
    (batch.input / 'empty.png').touch()
    os.mkfifo(batch.input / 'pipe.png')
    damaged = os.listdir(batch.input)
    (batch.input / 'whole.jpg').write_bytes(whole[:-2] + bytes(3) + whole[-2:])
    (batch.input / 'whole.gif').write_bytes(files.gif(None)[:-1])
    batch.run(fails=damaged)
    assert batch.results() == ['whole.gif', 'whole.jpg']


def test_existing_results_fail_are_skipped_or_are_replaced():
    batch = Batch()
    for name in ('a.png', 'b.png'):
        batch.export(picture(ball)[0], name, time=False)
    batch.output.mkdir()
    old = batch.output / 'a.png'
    old.write_text('old')
    batch.run(fails=['a.png'])
    batch.run(existing='skip')
    assert (batch.done, batch.skipped, old.read_text()) == (0, 2, 'old')
    batch.run(existing='replace')
    assert old.read_bytes() == (batch.output / 'b.png').read_bytes()


def test_a_source_is_never_overwritten():
    batch = Batch()
    sources = [batch.export(picture(ball)[0], name) for name in ('a.png', 'b.png')]
    before = [path.read_bytes() for path in sources]
    batch.output.mkdir()
    (batch.output / 'a.png').symlink_to(sources[1])
    (batch.output / 'b.png').hardlink_to(sources[0])
    batch.run(existing='replace', fails=['a.png', 'b.png'])
    batch.output = batch.input
    for existing in ('skip', 'replace'):
        batch.run(existing=existing, fails=['a.png', 'b.png'])
    for _ in range(2):
        batch.run(existing='skip', name_pattern='{name}-winter')
    batch.run(existing='replace', name_pattern='{name}-winter', fails=['a.png', 'b.png'])
    assert batch.results() == ['a-winter.png', 'a.png', 'b-winter.png', 'b.png']
    assert [path.read_bytes() for path in sources] == before


def test_subfolders_names_and_formats():
    batch = Batch()
    for name in ('a.png', 'a.tga', 'sub/%s {name}.png', '.hidden/c.png'):
        batch.export(picture(ball)[0], name)
    for name in ('a.AAE', 'a.MOV', 'a.png.xmp', 'Thumbs.db', '._a.png'):
        (batch.input / name).write_text('no picture')
    (batch.input / 'sub/loop').symlink_to('..')
    batch.output = batch.input / 'out'
    for done in (2, 0):
        batch.run(subfolders=True, format='webp', existing='skip', fails=['a.tga'])
        assert batch.done == done and batch.results() == ['a.webp', 'sub/%s {name}.webp']
    batch.output = batch.input / 'numbered'
    batch.run(name_pattern='{number} {name}')
    assert batch.results() == ['0001 a.png', '0002 a.tga']


@cases(('name_pattern', 'same'), ('name_pattern', '../{name}'), ('name_pattern', '{name}{nmae}'),
       ('format', 'nonsense'), ('preset', 'Nonsense'))
def test_a_bad_option_is_refused_before_any_work(name, value):
    batch = Batch()
    (batch.input / 'a.png').touch()
    values = call('plug-in-frostwave-batch', input_folder=gfile(batch.input),
                  output_folder=gfile(batch.output), **{name: value})
    assert values.index(0) == Gimp.PDBStatusType.CALLING_ERROR and value in values.index(1)
    assert not batch.output.exists()


@cases(('snow', 'Icicles'), ('shockwave', 'Grenade'))
def test_a_result_is_what_the_effects_own_procedure_makes(effect, preset):
    batch = Batch()
    image = load(batch.export(picture(ball)[0], 'a.png'))
    batch.run('', effect=effect, preset=preset)
    run(effect, image, image.get_layers(), preset=preset)
    assert_same(shown(load(batch.output / 'a.png')), shown(image), 0)


def test_a_still_becomes_an_animation():
    batch = Batch()
    batch.export(picture(ball)[0], 'a.png')
    batch.run('-shockwave-animate', frames=3, format='gif', warns=['a.png'])
    assert files.gif_playback(batch.output / 'a.gif') == ([4, 4, 4], 0)


def test_a_batch_uses_the_scene_model_for_each_photo():
    batch = Batch()
    for name in 'a.png', 'b.png':
        image, layer = weights.photo()
        batch.export(image, name)
    with weights.installed():
        batch.run(model='required')
        run('snow', image, [layer], model='required')
    for name in 'a.png', 'b.png':
        assert_same(shown(load(batch.output / name)), shown(image))
