# SPDX-License-Identifier: GPL-3.0-or-later
"""What belongs to a picture stays with it, and nothing else has a say in the result."""

import unittest

from harness import (FILTERS, PICTURES, SCRATCH, Gimp, Gio, apply, assert_changed, assert_same,
                     ball, box, checks, crate, differences, field, load, log, picture, pixels,
                     refused, save, shown)
from tap import cases


@cases(('shockwave', 'explosions'), ('snow', 'pins'), ('snow', 'strokes'))
def test_pixels_without_their_unit_are_explained(name, argument):
    image, layer = picture(field)
    with refused(image, argument, '30px', '30%'):
        apply(name, layer, **{argument: 'x=30 y=30'})
    with refused(image, argument, '300px'):
        apply(name, layer, **{argument: 'x=300 y=30'})


def test_a_radius_without_its_unit_is_a_warning():
    start = len(log())
    apply('shockwave', picture(checks)[1], explosions='x=30px y=30px radius=50')
    assert '50px' in log()[start:]


def test_a_filtered_gray_layer_is_read_without_an_error():
    _, layer = picture(ball, base='GRAY')
    layer.append_filter(Gimp.DrawableFilter.new(layer, 'gegl:invert-gamma', None))
    start = len(log())
    assert_changed(pixels(apply('shockwave', layer, output='image')), pixels(layer))
    assert 'Calling error' not in log()[start:]


def test_a_far_ring_that_reaches_the_layer_is_allowed():
    _, layer = picture(checks)
    before = pixels(layer)
    apply('shockwave', layer, explosions='x=5 y=0.5 radius=4.5')
    assert_changed(pixels(layer), before)


def test_marks_of_another_picture_are_not_repeated():
    results = []
    for marks in ({}, {'pins': 'x=0.5 y=0.3 snow=0', 'strokes': 'radius=1 snow=0'}):
        image, layer = picture(ball)
        apply('snow', layer, mode=Gimp.RunMode.WITH_LAST_VALS, **marks)
        results.append(shown(image))
    assert_changed(results[0], shown(picture(ball)[0]))
    assert_same(*results)


@cases(*FILTERS)
def test_a_hidden_channel_is_not_lost(name):
    results = []
    for visible in (True, False):
        image, layer = picture(ball)
        layer.append_filter(Gimp.DrawableFilter.new(layer, 'gegl:invert-gamma', None))
        image.set_component_visible(Gimp.ChannelType.GREEN, visible)
        results.append(pixels(apply(name, layer, output='image')))
    assert_same(*results)


@cases('merge', 'filter')
def test_the_color_space_has_no_say_in_the_snow(output):
    results = []
    for profile in (Gimp.ColorProfile.new_rgb_srgb(), Gimp.ColorProfile.new_rgb_adobe()):
        image = load(PICTURES / 'meadow.jpg')
        image.scale(300, 200)
        image.convert_precision(Gimp.Precision.U16_NON_LINEAR)
        image.convert_color_profile(profile, Gimp.ColorRenderingIntent.RELATIVE_COLORIMETRIC, False)
        apply('snow', image.get_layers()[0], output=output)
        results.append(shown(image))
    found = differences(*results)
    assert sum(found) / len(found) < 0.25 / 255, 255 * sum(found) / len(found)


def vector_layer(image):
    path = Gimp.Path.new(image, 'Crate')
    image.insert_path(path, None, 0)
    path.stroke_new_from_points(Gimp.PathStrokeType.BEZIER,
                                [*[50, 30] * 3, *[70, 30] * 3, *[99, 90] * 3, *[21, 90] * 3], True)
    return Gimp.VectorLayer.new(image, path)


def link_layer(image):
    save(picture(crate)[0], SCRATCH / 'crate.png')
    return Gimp.LinkLayer.new(image, Gio.File.new_for_path(str(SCRATCH / 'crate.png')))


@cases(*[(name, make) for name in FILTERS for make in (vector_layer, link_layer)])
def test_a_generated_layer_stays_live(name, make):
    if not hasattr(Gimp, 'VectorLayer'):
        raise unittest.SkipTest('vector and link layers need GIMP 3.2')
    image = Gimp.Image.new(120, 120, Gimp.ImageBaseType.RGB)
    layer = make(image)
    image.insert_layer(layer, None, 0)
    before, place = shown(image), box(layer)
    apply(name, layer, **({'power': 0.2, 'explosions': 'radius=0.5'} if name != 'snow' else {}))
    assert len(layer.get_filters()) == 1 and not layer.is_rasterized() and box(layer) == place
    assert_changed(shown(image), before)
    layer.get_filters()[0].delete()
    apply(name, layer, output='merge')
    assert box(layer) == place
