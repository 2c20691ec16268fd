# SPDX-License-Identifier: GPL-3.0-or-later
"""Sheets and other game art, through the procedure."""

import art
from harness import (PICTURES, apply, assert_changed, assert_same, box, load, picture, pixels,
                     refused, reopened, shown)
from tap import cases

GRID = {'cell_width': 16, 'cell_height': 16, 'cell_margin': 2, 'cell_spacing': 1}
FOUND = {
    'tileset': (art.sheet, {**GRID, 'pixel_art': True}),
    'atlas': (art.atlas, {'islands': True}),
    'blocks': (art.blocks, {'view': 'isometric', 'cell_width': 64, 'cell_height': 44,
                            'pixel_art': True}),
    'keyed': (art.enlarged_on_key, {'key_color': '#ff00ff', 'pixel_size': 4, 'game_art': True}),
}


@cases(*FOUND)
def test_detect_gives_the_plain_settings_and_a_filter_keeps_them(kind):
    draw, settings = FOUND[kind]
    (image, layer), (_, twin) = picture(*draw()), picture(*draw())
    before, size = shown(image), box(layer)
    apply('snow', layer, detect=True, output='filter')
    apply('snow', twin, output='merge', **settings)
    assert box(layer) == size
    assert_changed(shown(image), before)
    assert_same(shown(reopened(image)), pixels(twin))


def test_what_a_script_gives_wins_over_what_is_found():
    (_, layer), (_, twin) = picture(*art.sheet()), picture(*art.sheet())
    apply('snow', layer, detect=True, view='top-down', chill=0.9)
    apply('snow', twin, view='top-down', pixel_art=True, chill=0.9, chill_sprites=True, **GRID)
    assert_same(pixels(layer), pixels(twin), 0)


def test_detect_leaves_a_photo_a_photo():
    # Loading and scaling do not always give the same bits, so both runs get copies of one picture.
    image = load(PICTURES / 'meadow.jpg')
    image.scale(240, 160)
    assert_same(*(pixels(apply('snow', image.duplicate().get_layers()[0], detect=detect))
                  for detect in (False, True)), 0)


def test_the_key_survives_exactly_and_the_preset_draws_in_blocks():
    color_at, size = art.enlarged_on_key()
    _, layer = picture(color_at, size, alpha=False)
    values = pixels(apply('snow', layer, preset='Pixel Art', key_color='#f0f'))
    colors = [tuple(values[i:i + 4]) for i in range(0, len(values), 4)]
    assert all(color == colors[i // 256 * 256 + i % 64 // 4 * 4] for i, color in enumerate(colors))
    assert set(colors[:64 * 8]) == {art.KEY} and (1, 1, 1, 1) in colors
    assert not layer.has_alpha()


@cases('spacing', 'no gutters', 'shifted', 'size', 'margin', 'blocks', 'color', 'keys')
def test_bad_input_is_refused_with_what_would_do(fault):
    image, layer = picture(*art.sheet())
    settings, words = {
        'spacing': ({**GRID, 'cell_spacing': 3}, ['do not fit', 'margin of 2 and a spacing of 1']),
        'no gutters': ({'cell_width': 16, 'cell_height': 16, 'game_art': True}, ['spacing of 1']),
        'shifted': ({**GRID, 'cell_margin': 1}, ['margin of 2 and a spacing of 1']),
        'size': ({'cell_margin': 2}, ['Cells of 16 × 16']),
        'margin': ({**GRID, 'cell_margin': 60}, ['Cells of 16 × 16 with a margin of 2']),
        'blocks': ({**GRID, 'pixel_size': 3}, ['18 × 18']),
        'color': ({'snow_colors': '#4c9a3c <green>'}, ['snow-colors', '<green>']),
        'keys': ({'key_color': '#000 #fff'}, ['key-color', 'at most 1']),
    }[fault]
    with refused(image, *words):
        apply('snow', layer, **settings)


def test_flakes_are_the_same_in_a_filter_that_grows_the_layer():
    results = []
    for output in ('filter', 'merge'):
        image = load(PICTURES / 'cabin.png')
        layer = image.get_layers()[0]
        height = layer.get_height()
        apply('snow', layer, flakes=0.4, depth=30.0, output=output, grow_canvas=True)
        assert layer.get_height() > height
        results.append(shown(image))
    assert_same(*results)


def test_the_deepest_snow_grows_the_layer_only_as_far_as_it_lies():
    image = load(PICTURES / 'cabin.png')
    layer = image.get_layers()[0]
    width = layer.get_width()
    apply('snow', layer, depth=2000.0, level=1.0, icicles=1.0, icicle_length=10.0)
    assert width <= layer.get_width() < 2 * width
