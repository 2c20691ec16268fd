# SPDX-License-Identifier: GPL-3.0-or-later
"""Editable filters stay on their objects, whatever is done to the layer."""

import functools
import math
import random

from harness import (ENCODED, FILTERS, PICTURES, Gegl, Gimp, add_layer, apply, assert_changed,
                     assert_same, crate, differences, load, picture, pixels, refused, reopened,
                     run, select, shown)
from tap import cases

RING = {'explosions': 'x=0.25 y=0.5 radius=0.2 squash=0.6 angle=20 arc=200', 'highlight': 0.0,
        'power': 0.05}
MARKS = {'pins': 'x=0.3 y=0.8 snow=0', 'strokes': 'x=50px y=20px radius=0.08', 'horizon': 0.45}
EDITS = {
    'crop': lambda image: image.crop(120, 120, 0, 0),
    'crop inside': lambda image: image.crop(130, 100, 13, 9),
    'pad': lambda image: (image.resize(image.get_width() + 60, image.get_height() + 80, 41, 37),
                          image.get_layers()[0].resize_to_image_size()),
    'flip': lambda image: image.flip(Gimp.OrientationType.HORIZONTAL),
    'turn': lambda image: image.rotate(Gimp.RotationType.DEGREES90),
    'flip the layer': lambda image: image.get_layers()[0].transform_flip_simple(
        Gimp.OrientationType.VERTICAL, True, 0),
    'crop and enlarge': lambda image: (image.crop(140, 110, 5, 3), image.scale(280, 220)),
    'straighten': lambda image: image.get_layers()[0].transform_rotate(0.06, True, 0, 0),
}
RESAMPLED = ('crop and enlarge', 'straighten')


@functools.cache
def meadow(size):
    image = load(PICTURES / 'meadow.jpg')
    image.scale(*size)
    return pixels(image.get_layers()[0]).tobytes()


def photo(size=(200, 120)):
    image = Gimp.Image.new(*size, Gimp.ImageBaseType.RGB)
    layer = Gimp.Layer.new(image, 'Photo', *size, Gimp.ImageType.RGBA_IMAGE, 100,
                           Gimp.LayerMode.NORMAL)
    buffer = layer.get_buffer()
    buffer.set(Gegl.Rectangle.new(0, 0, *size), ENCODED, meadow(size))
    buffer.flush()
    image.insert_layer(layer, None, 0)
    return image, layer


def distance(a, b):
    found = differences(a, b)
    return sum(found) / len(found)


def assert_follows(name, edit, share, **arguments):
    """A filter on an edited layer shows what a merged result does after the same edit, to within
    this share of the effect: at once, and after reopening."""
    images = [photo()[0] for _ in range(3)]
    for image, output in zip(images, ('filter', 'merge')):
        apply(name, image.get_layers()[0], output=output, **arguments)
    for image in images:
        shown(image)
        EDITS[edit](image)
    filtered, merged, bare = (shown(image) for image in images)
    assert images[0].get_layers()[0].get_filters()
    assert_changed(merged, bare)
    found = distance(filtered, merged) / distance(merged, bare)
    assert found <= share, f'it is off by {found:.2f} of the effect'
    assert_same(shown(reopened(images[0])), filtered)


@cases(*EDITS)
def test_a_ring_follows(edit):
    assert_follows('shockwave', edit, 0.5 if edit in RESAMPLED else 0.02, **RING)


def slopes(x, y):
    """A bump off the middle, as offsets or normals."""
    height = math.exp(-((x - 60) ** 2 + (y - 50) ** 2) / 400)
    return (0.5 + height * (x - 50) / 50, 0.5 - height * (y - 55) / 50, 0.9, 1)


@cases('crop inside', 'pad', 'flip', 'turn')
def test_a_field_map_follows(edit):
    assert_follows('shockwave', edit, 0.1, map=picture(slopes, (200, 120))[1], explosions='',
                   highlight=0.0, power=0.05)


@cases(('crop inside', 37, 11, 9.6), ('flip', 150, 20, 9.6), ('turn', 100, 50, 9.6),
       ('crop and enlarge', 90, 34, 19.2))
def test_a_stroke_follows(edit, x, y, radius):
    image, layer = photo()
    apply('snow', layer, output='filter', strokes=MARKS['strokes'], model='off')
    EDITS[edit](image)
    fresh = []
    for strokes in (f'x={x}px y={y}px radius={radius}px', ''):
        other, layer = photo()
        EDITS[edit](other)
        apply('snow', layer, output='filter', strokes=strokes, model='off')
        fresh.append(shown(other))
    assert_changed(*fresh)
    assert distance(shown(image), fresh[0]) < 0.2 * distance(*fresh)


def test_pins_and_the_horizon_follow():
    image, layer = photo()
    apply('snow', layer, output='filter', model='off', **MARKS)
    image.crop(150, 100, 10, 20)
    expected, cropped = photo()
    expected.crop(150, 100, 10, 20)
    apply('snow', cropped, output='filter', model='off', pins='x=50px y=76px snow=0', horizon=0.34,
          strokes='x=40px y=0px radius=9.6px')
    assert_same(shown(image), shown(expected))


def cut_out_the_sky(image):
    select(image, 0, 0, image.get_width(), image.get_height() // 4)
    image.get_layers()[0].edit_clear()
    Gimp.Selection.none(image)


@cases(('padded', EDITS['pad'], 0.02), ('without its sky', cut_out_the_sky, 0.4),
       ('straightened',
        lambda image: image.get_layers()[0].transform_rotate(math.radians(1), True, 0, 0), 0.4))
def test_a_photo_stays_a_photo(_, edit, share):
    images = [photo((300, 200))[0] for _ in range(3)]
    for image, output in zip(images, ('filter', 'merge')):
        apply('snow', image.get_layers()[0], output=output, model='off')
    for image in images:
        edit(image)
    filtered, merged, bare = (shown(image) for image in images)
    found = distance(filtered, merged) / distance(merged, bare)
    assert found <= share, f'it is off by {found:.2f} of the effect'


def clipped_turn(image):
    image.get_layers()[0].transform_rotate(math.radians(4), True, 0, 0)
    image.get_layers()[0].resize_to_image_size()


def cut_out_a_disc(image):
    image.select_ellipse(Gimp.ChannelOps.REPLACE, 20, 20, 560, 360)
    Gimp.Selection.invert(image)
    image.get_layers()[0].edit_clear()
    Gimp.Selection.none(image)


@cases(*[(edit, size, 'photo') for size in ((600, 290), (300, 200))
         for edit in (EDITS['pad'], EDITS['straighten'], clipped_turn, cut_out_the_sky)],
       (cut_out_a_disc, (600, 400), 'shape'), (EDITS['pad'], (300, 300), 'shape'))
def test_a_photo_that_was_trimmed_first_is_still_a_photo(edit, size, surface):
    images = [photo(size)[0] for _ in range(2)]
    for image, asked in zip(images, ('auto', surface)):
        edit(image)
        apply('snow', image.get_layers()[0], surface=asked, model='off')
    assert_same(*(shown(image) for image in images))


@cases('pad', 'straighten', 'cut out the sky')
def test_a_photo_that_was_padded_first_gets_the_snow_of_the_plain_one(edit):
    (_, layer), (edited, _) = photo((600, 400)), photo((600, 400))
    ground = (100, 300, 400, 70)
    expected = pixels(apply('snow', layer, model='off'), ground)
    if edit != 'pad':
        EDITS.get(edit, cut_out_the_sky)(edited)
    edited.resize(800, 700, 120, 150)
    edited.get_layers()[0].resize_to_image_size()
    apply('snow', edited.get_layers()[0], model='off')
    found = shown(edited, (220, 450, 400, 70))
    assert distance(found, expected) < (0.002 if edit == 'pad' else 0.1)


def test_the_frames_of_a_padded_photo_leave_out_the_padding():
    found = []
    for margin in (0, 60):
        image, layer = photo((600, 400))
        image.resize(600 + 2 * margin, 400 + 2 * margin, margin, margin)
        layer.resize_to_image_size()
        image.insert_layer(layer.copy(), None, 0)
        _, frames, _ = run('snow-animate', image, [layer], input='frames', model='off')
        found.append(pixels(frames[0], (margin, margin, 600, 400)))
    assert distance(*found) < 0.002
    assert not any(pixels(frames[0], (0, 0, 720, 60))[3::4])


def test_a_stroke_in_the_padding_leaves_the_photo_alone():
    images = [photo((600, 400))[0] for _ in range(2)]
    for image, strokes in zip(images, ('', 'x=10px y=380px radius=20px snow=0')):
        EDITS['pad'](image)
        apply('snow', image.get_layers()[0], model='off', strokes=strokes)
    assert_same(*(shown(image) for image in images))


@cases(lambda x, y: (0.4, 0.4, 0.4, 1), lambda x, y: (*[(x // 10 + y // 10) % 2] * 3, 1))
def test_nothing_moves_on_a_plain_or_regular_picture(color_at):
    ring = {'explosions': 'x=0.25 y=0.5'}
    image, layer = picture(color_at, (200, 120))
    apply('shockwave', layer, output='filter', **ring)
    image.crop(120, 120, 0, 0)
    expected, square = picture(color_at, (120, 120))
    apply('shockwave', square, output='merge', **ring)
    assert_same(shown(image), shown(expected))


def test_a_filter_without_an_anchor_goes_by_fractions():
    image, layer = photo()
    made = Gimp.DrawableFilter.new(layer, 'frostwave:shockwave', None)
    made.get_config().set_property('explosions', 'x=0.25 y=0.5')
    layer.append_filter(made)
    image.crop(120, 120, 0, 0)
    expected, square = photo()
    expected.crop(120, 120, 0, 0)
    apply('shockwave', square, output='merge', explosions='x=0.25 y=0.5')
    assert_same(shown(image), shown(expected))


@cases(*FILTERS)
def test_locking_the_position_changes_nothing(name):
    image, layer = photo()
    select(image, 30, 40, 90, 60)
    apply(name, layer, output='filter')
    before = shown(image)
    assert_changed(before, pixels(layer))
    layer.set_lock_position(True)
    layer.update(0, 0, 200, 120)
    assert_same(shown(image), before)
    assert_same(shown(image.duplicate()), before)


@cases(('shockwave', 'U8_NON_LINEAR', {}), ('shockwave', 'FLOAT_LINEAR', {'map_use': 'stamp'}),
       ('snow', 'U8_NON_LINEAR', {'map_flip_y': True, 'level': 0.9}),
       ('snow', 'U16_NON_LINEAR', {'level': 0.6}))
def test_a_filter_holds_its_map(name, precision, arguments):
    holder, map_layer = picture(slopes, (100, 60), precision=precision)
    (image, layer), (expected, merged) = photo(), photo()
    apply(name, layer, output='filter', map=map_layer, **arguments)
    apply(name, merged, output='merge', map=map_layer, **arguments)
    holder.delete()
    assert len(layer.get_filters()) == 1
    assert_changed(shown(image), pixels(layer))
    assert_same(shown(reopened(image)), shown(expected))


def test_the_map_grows_with_the_layer():
    def dome(x, y):
        return (x / 63, 1 - y / 63, 1, 1)

    results = []
    for output in ('filter', 'merge'):
        image, layer = picture(crate, at=(16, 16), canvas=(96, 96))
        apply('snow', layer, output=output, map=picture(dome)[1], depth=6.0)
        assert layer.get_height() > 64
        results.append(shown(image))
    assert distance(*results) < 0.004


def test_the_largest_map_survives_in_a_file():
    holder = Gimp.Image.new(2048, 1024, Gimp.ImageBaseType.RGB)
    map_layer = add_layer(holder, crate, (1, 1))
    map_layer.resize(2048, 1024, 0, 0)
    buffer = map_layer.get_buffer()
    buffer.set(Gegl.Rectangle.new(0, 0, 2048, 1024), "R'G'B'A u8",
               random.Random(1).randbytes(4 * 2048 * 1024))
    buffer.flush()
    image, layer = photo()
    apply('shockwave', layer, output='filter', map=map_layer, explosions='', power=0.5)
    assert_changed(shown(image), pixels(layer))
    assert_same(shown(reopened(image)), shown(image))

    map_layer.resize(2049, 1024, 0, 0)
    with refused(image, 'editable', str(2048 * 1024)):
        apply('shockwave', layer, output='filter', map=map_layer)
