# SPDX-License-Identifier: GPL-3.0-or-later
"""The dialog of Snow Cover on game art."""

import art
import harness
from desktop import Role, State, click, press, type_line, wait_for
from harness import Gimp
from studio import SNOW, Dialog, repeat, scripted, show

GRID = {'cell_width': 16, 'cell_height': 16, 'cell_margin': 2, 'cell_spacing': 1, 'pixel_art': True}


def opened(drawing):
    image, _ = harness.picture(*drawing)
    show(image)
    return image


def meadow():
    image = harness.load(harness.PICTURES / 'meadow.jpg')
    image.scale(240, 160)
    show(image)
    return image


def test_a_sheet_is_recognized_and_clicks_overrule_cells_and_pick_colors():
    image = opened(art.sheet())
    expected = scripted('snow', image, cell_pins='x=27px y=10px snow=0; x=27px y=27px snow=1',
                        snow_colors='#3a86d4', **GRID)
    harness.assert_changed(expected, scripted('snow', image, **GRID))
    dialog = Dialog(SNOW)
    dialog.await_words('side view, pixel art, cells of 16 × 16')
    dialog.assert_fits()
    dialog.await_words('Click a cell to take its snow off')
    dialog.actual_size(image)
    for x, y in ((27, 10), (60, 10), (27, 27), (62, 14)):
        click(dialog.at(x, y))
    dialog.unfold('Sheet')
    dialog.await_value('Cell spacing (px)', 1)
    dialog.unfold('Colors')
    dialog.push('Pick a color that turns to snow')
    dialog.await_state('Pick a color that turns to snow', State.CHECKED)
    click(dialog.at(44, 29))
    dialog.await_state('Pick a color that turns to snow', State.CHECKED, False)
    dialog.close('OK')
    harness.assert_same(harness.shown(image), expected)

    # None of that belongs to the next picture.
    other = opened(art.blocks())
    expected = scripted('snow', other, detect=True)
    dialog = Dialog(SNOW)
    dialog.await_choice('View', 'Isometric')
    dialog.await_state('Wetness', State.SHOWING, False)
    dialog.close('OK')
    harness.assert_same(harness.shown(other), expected)


def test_repeat_looks_at_its_own_layer_unless_the_user_chose():
    opened(art.sheet())
    Dialog(SNOW).close('OK')
    other = opened(art.blocks())
    expected = scripted('snow', other, detect=True)
    repeat(other)
    harness.assert_same(harness.shown(other), expected)

    opened(art.sheet())
    dialog = Dialog(SNOW)
    dialog.choose('View', 'Top')
    dialog.close('OK')
    twin = opened(art.sheet())
    expected = scripted('snow', twin, detect=True, view='top-down')
    repeat(twin)
    harness.assert_same(harness.shown(twin), expected)

    photo = meadow()
    expected = scripted('snow', photo)
    repeat(photo)
    harness.assert_same(harness.shown(photo), expected)


def test_a_sheet_from_above_leaves_the_next_photo_alone():
    opened(art.sheet())
    dialog = Dialog(SNOW)
    dialog.await_words('cells of 16 × 16')
    press('ctrl+j')
    dialog.await_words('Pick the key color')
    press('ctrl+j')
    dialog.await_words('Pick the key color', False)
    dialog.choose('Preset', 'Top Down')
    dialog.push('Tileable')
    dialog.close('OK')
    photo = meadow()
    expected = scripted('snow', photo)
    Dialog(SNOW).close('OK')
    harness.assert_same(harness.shown(photo), expected)


def test_a_saved_preset_keeps_the_key_color():
    image = opened(art.enlarged_on_key())
    dialog = Dialog(SNOW)
    dialog.push('Save as a preset')
    dialog.await_state('Name', State.FOCUSED)
    type_line('Keyed')
    dialog.await_choice('Preset', 'Keyed')
    dialog.close('Cancel')
    harness.assert_same(scripted('snow', image, preset='Keyed'),
                        scripted('snow', image, detect=True), 0)


def test_the_preview_shows_the_layer_among_the_others_in_its_mode():
    image, _ = harness.picture(lambda x, y: (0, 1, 1, 1))
    layer = harness.add_layer(image, lambda x, y: (1, 1, 0, 1) if 20 < y < 60 else art.CLEAR)
    layer.set_mode(Gimp.LayerMode.MULTIPLY)
    harness.add_layer(image, lambda x, y: (1, 0, 0, 1), size=(8, 8), at=(28, 40))
    image.set_selected_layers([layer])
    show(image)
    dialog = Dialog(SNOW)
    green, red = bytes((0, 255, 0, 255)) * 4, bytes((255, 0, 0, 255)) * 4
    wait_for('the layer alone', lambda: bytes((255, 255, 0, 255)) * 4 in dialog.view())
    dialog.push('Show among the other layers', Role.TOGGLE_BUTTON)
    wait_for('the layers round it', lambda: green in dialog.view() and red in dialog.view())
    dialog.close('Cancel')
