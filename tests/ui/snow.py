# SPDX-License-Identifier: GPL-3.0-or-later
"""The dialog of Snow Cover."""

import array

import desktop
import harness
from desktop import Role, State, click, drag, press, wait_for
from harness import Gegl, Gimp
from studio import MARKER, SNOW, Dialog, marked, repeat, scripted, show, undo

SIZE = (240, 200)
SPRITE = (64, 64)


def shed(x, y):
    """Sky, a brown shed and grass."""
    grain = (x * 7 + y * 13) % 5 * 4
    if 150 <= x < 210 and 60 <= y < 130:
        return (120 + grain) / 255, 50 / 255, 30 / 255, 1
    if y < 100:
        return 120 / 255, 170 / 255, 240 / 255, 1
    return 60 / 255, (120 + grain) / 255, 40 / 255, 1


def crate():
    return harness.picture(marked(harness.crate, SPRITE), SPRITE)


def test_an_indexed_photo_says_why_it_has_no_clouds():
    image, _ = harness.picture(shed, SIZE)
    image.convert_indexed(Gimp.ConvertDitherType.NONE, Gimp.ConvertPaletteType.GENERATE, 64, False,
                          True, '')
    show(image)
    dialog = Dialog(SNOW)
    dialog.choose('Surface', 'Photo')
    dialog.unfold('Photo')
    dialog.await_words('convert the image to RGB')
    dialog.close('Cancel')


def test_what_is_placed_by_hand_equals_a_script_and_is_one_undo_step():
    image, _ = harness.picture(shed, SIZE)
    before = harness.shown(image)
    expected = scripted('snow', image, level=0.6, horizon=0.55,
                        pins='x=180.5px y=70.5px snow=1; x=50.5px y=160.5px snow=0')
    harness.assert_changed(expected, scripted('snow', image, level=0.6, horizon=0.55))
    show(image)
    dialog = Dialog(SNOW)
    dialog.await_choice('Surface', 'Auto: Photo')
    dialog.actual_size(image)

    dialog.enter('Level', 0.6)
    dialog.unfold('Photo')
    dialog.push('Automatic horizon')
    dialog.enter('Horizon (px)', 90)
    drag(dialog.at(60, 90), dialog.at(60, 110))
    dialog.await_value('Horizon (px)', 110)
    click(dialog.at(100, 30))
    drag(dialog.at(100, 30), dialog.at(180, 70))
    click(dialog.at(20, 20))
    press('Delete')
    desktop.xdotool('keydown', 'shift', 'mousemove', *dialog.at(50, 160), 'click', 1,
                    'keyup', 'shift')
    dialog.close('OK')

    harness.assert_same(harness.shown(image), expected)
    undo(image)
    harness.assert_same(harness.shown(image), before, 0)


def test_the_preview_has_the_pile_that_outgrows_the_layer():
    image, layer = crate()
    copy = image.duplicate()
    harness.apply('snow', copy.get_layers()[0], depth=12.0, grow_canvas=True)
    expected, size = harness.shown(copy), (copy.get_width(), copy.get_height())
    assert size[0] == SPRITE[0] and size[1] > SPRITE[1]
    show(image)
    dialog = Dialog(SNOW)

    dialog.await_state('Depth (px)', State.SENSITIVE, False)
    dialog.push('Automatic depth')
    dialog.enter('Depth (px)', 12)
    dialog.await_words('outside the canvas')
    dialog.push('Grow the canvas', Role.PUSH_BUTTON)
    dialog.await_words('outside the canvas', shown=False)
    dialog.push('Actual size')
    dialog.await_picture(expected, size)
    dialog.close('OK')
    harness.assert_same(harness.shown(image), expected)


def test_the_preview_of_a_large_layer_ends_as_the_exact_result():
    image, _ = harness.picture(harness.ball)
    image.scale(800, 800)
    harness.add_layer(image, lambda x, y: MARKER, size=(2, 2), at=(400, 798))
    image.merge_down(image.get_layers()[0], Gimp.MergeType.CLIP_TO_IMAGE)
    result = image.duplicate()
    snowy = harness.apply('snow', result.get_layers()[0], preset='Icicles', grow_layer=False)
    halved = array.array('f', snowy.get_buffer().get(
        Gegl.Rectangle.new(0, 0, 400, 400), 0.5, harness.ENCODED, Gegl.AbyssPolicy.NONE))
    show(image)
    dialog = Dialog(SNOW)
    dialog.choose('Preset', 'Icicles')
    for button in 'Actual size', 'Zoom out', 'Zoom out':
        dialog.push(button)
    dialog.await_picture(halved, (400, 400), 0.999)
    dialog.close('Cancel')


def test_the_dial_steers_the_snow():
    show(crate()[0])
    dialog = Dialog(SNOW)
    dialog.await_choice('Surface', 'Auto: Shape')
    x, y = desktop.middle(dialog.find('Snow dial'))
    drag((x, y - 20), (x + 20, y))
    dialog.await_value('Direction', 90, tolerance=3)
    dialog.close('Cancel')


def test_the_views_show_coverage_and_normals():
    image, _ = harness.picture(shed, SIZE)
    show(image)
    dialog = Dialog(SNOW)
    dialog.actual_size(image)

    def color(x, y):
        return tuple(desktop.grab(*dialog.at(x, y), 1, 1).get_pixels()[:3])

    dialog.push('Coverage')
    wait_for('a bare sky over white ground',
             lambda: (color(60, 20), color(60, 180)) == ((0, 0, 0), (255, 255, 255)))
    dialog.push('Normals')
    wait_for('a sky that faces the viewer', lambda: color(60, 20)[2] == 255)
    assert sum(color(x, 140)[1] for x in range(20, 120, 10)) > 10 * 200, 'the ground faces up'
    dialog.close('Cancel')


def test_controls_that_do_not_apply_are_hidden_or_grayed():
    show(crate()[0])
    dialog = Dialog(SNOW)
    dialog.await_choice('Surface', 'Auto: Shape')
    # Visible, not showing: the open section on game art pushes it out of the scrolled view.
    dialog.await_state('Photo', State.VISIBLE, False, Role.TOGGLE_BUTTON)
    dialog.choose('Surface', 'Photo')
    dialog.await_state('Photo', State.VISIBLE, True, Role.TOGGLE_BUTTON)
    dialog.await_state('Room for piles', State.SHOWING, False)
    dialog.await_state('Map', State.SENSITIVE, False)
    dialog.close('Cancel')


def test_a_map_is_chosen_from_the_open_layers_and_repeated():
    image, _ = crate()
    _, normals = harness.picture(lambda x, y: (0.5, 1 - y / 64, 1, 1))
    normals.set_name('Slope <&>')
    expected = scripted('snow', image, map=normals)
    show(image)
    dialog = Dialog(SNOW)
    index = next(i for i, item in enumerate(dialog.items('Map')) if 'Slope <&>' in item)
    dialog.find('Map', Role.COMBO_BOX).select_child(index)
    dialog.await_choice('Surface', 'Auto: Normal map')
    dialog.await_choice('Output', 'Auto: Editable filter')
    dialog.close('OK')
    harness.assert_same(harness.shown(image), expected)

    image, _ = crate()
    show(image)
    repeat(image)
    harness.assert_same(harness.shown(image), expected)


def test_text_stays_text_and_its_filter_can_be_edited():
    image, layer = harness.text_picture()
    expected = scripted('snow', image, preset='Icicles', level=0.7)
    harness.apply('snow', layer, output='filter', preset='Icicles')
    show(image)
    dialog = Dialog(SNOW)
    dialog.await_choice('The layer already has this filter', 'Edit it')
    dialog.enter('Level', 0.7)
    dialog.close('OK')
    assert layer.is_text_layer() and len(layer.get_filters()) == 1
    harness.assert_same(harness.shown(image), expected)
    undo(image)


def test_a_preset_takes_back_the_view_and_pixel_art_of_the_one_before():
    image, _ = crate()
    expected = scripted('snow', image, preset='Icicles')
    show(image)
    dialog = Dialog(SNOW)
    for preset in 'Pixel Art', 'Top Down', 'Icicles':
        dialog.choose('Preset', preset)
    dialog.await_choice('Preset', 'Icicles')
    dialog.close('OK')
    harness.assert_same(harness.shown(image), expected)


def test_a_preset_is_saved_for_scripts_and_deleted():
    image, layer = crate()
    show(image)
    dialog = Dialog(SNOW)
    dialog.choose('Preset', 'Deep Snow')
    dialog.enter('Wetness', 0.11)
    dialog.await_choice('Preset', 'Custom')
    dialog.push('Save as a preset')
    dialog.await_state('Name', State.FOCUSED)
    desktop.type_line('My <b>100%s')
    dialog.await_choice('Preset', 'My <b>100%s')
    dialog.close('Cancel')
    harness.assert_same(scripted('snow', image, preset='My <b>100%s'),
                        scripted('snow', image, preset='Deep Snow', wetness=0.11), 0)

    dialog = Dialog(SNOW)
    dialog.choose('Preset', 'My <b>100%s')
    dialog.click('Delete the preset')
    question = desktop.Window('frostwave', 'Question')
    question.await_words('"My <b>100%s"')
    question.push('Delete')
    wait_for('the preset to go', lambda: 'My <b>100%s' not in dialog.items('Preset'))
    dialog.await_focus()
    dialog.close('Cancel')


def test_strokes_are_drawn_undone_and_kept_for_their_own_layer():
    image, layer = harness.picture(shed, (200, 200))
    expected = scripted('snow', image, strokes='x=0.2 y=0.15 radius=0.075; '
                        'x=0.8 y=0.15 radius=0.075 join=1; x=0.5 y=0.8 radius=0.06 snow=0')
    harness.assert_changed(expected, scripted('snow', image))
    show(image)
    dialog = Dialog(SNOW)
    dialog.actual_size(image)
    dialog.push('Snow brush')
    dialog.enter('Size (px)', 24)
    press('bracketright')
    dialog.await_value('Size (px)', 30)
    drag(dialog.at(40, 30), dialog.at(160, 30))
    drag(dialog.at(40, 80), dialog.at(160, 80))
    press('ctrl+z', 'ctrl+e', 'bracketleft')
    dialog.await_value('Size (px)', 24)
    click(dialog.at(100, 160))
    dialog.close('OK')
    harness.assert_same(harness.shown(image), expected)
    assert not layer.get_filters()[0].get_config().get_property('pins')

    image, layer = harness.picture(harness.field)
    show(image)
    Dialog(SNOW).close('OK')
    assert not layer.get_filters()[0].get_config().get_property('strokes')


def test_snow_on_the_selection_equals_a_script():
    image, _ = harness.picture(harness.field)
    harness.select(image, 10, 2, 30, 14)
    expected = scripted('snow', image, cover_selection=True)
    harness.assert_changed(expected, scripted('snow', image))
    show(image)
    dialog = Dialog(SNOW)
    dialog.push('Snow on the selection')
    dialog.close('OK')
    harness.assert_same(harness.shown(image), expected)
