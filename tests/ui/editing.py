# SPDX-License-Identifier: GPL-3.0-or-later
"""Coming back to a filter: through our dialog, through Repeat, and through GIMP's search."""

import desktop
import harness
from desktop import press, wait_for
from studio import SHOCKWAVE, SNOW, Dialog, await_end, gimp, repeat, scripted, show


def photo():
    image = harness.load(harness.PICTURES / 'meadow.jpg')
    image.scale(300, 200)
    return image, image.get_layers()[0]


def test_an_edit_starts_from_where_the_ring_and_the_map_have_gone():
    image, layer = photo()
    holder, offsets = harness.picture(lambda x, y: (0.9 if y < 20 else 128 / 255, 128 / 255, 0, 1),
                                      (300, 200))
    harness.apply('shockwave', layer, output='filter', explosions='x=0.4 y=0.5', map=offsets)
    holder.delete()
    image.crop(200, 180, 30, 10)
    before, images = harness.shown(image), len(harness.Gimp.get_images())
    show(image)
    dialog = Dialog(SHOCKWAVE)
    dialog.await_value('X (px)', 90)
    dialog.await_value('Y (px)', 90)
    dialog.close('OK')
    assert len(layer.get_filters()) == 1 and len(harness.Gimp.get_images()) == images
    harness.assert_same(harness.shown(image), before)


def test_a_stroke_is_not_repeated_on_another_picture():
    first, layer = harness.picture(harness.field)
    harness.apply('snow', layer, output='filter', strokes='radius=1 snow=0')
    show(first)
    Dialog(SNOW).close('OK')
    second, _ = harness.picture(harness.ball)
    expected = scripted('snow', second, output='filter', detect=True)
    show(second)
    repeat(second)
    harness.assert_same(harness.shown(second), expected)


def test_a_reopened_filter_names_its_preset_and_tells_its_reach():
    image, layer = photo()
    harness.apply('snow', layer, output='filter', preset='Christmas Card')
    show(harness.reopened(image))
    dialog = Dialog(SNOW)
    dialog.await_choice('Preset', 'Christmas Card')
    dialog.await_words('it will cover the whole layer')
    dialog.close('Cancel')


def test_an_edit_warns_when_it_will_change_the_filters_order():
    image, layer = photo()
    harness.apply('snow', layer, output='filter')
    harness.apply('shockwave', layer, output='filter')
    show(image)
    for procedure, is_warned in ((SNOW, True), (SHOCKWAVE, False)):
        dialog = Dialog(procedure)
        dialog.await_words('it will cover the whole layer')
        dialog.await_words("moves it above the layer's other filters", is_warned)
        dialog.close('Cancel')


def test_the_search_leads_to_our_dialog():
    show(photo()[0])
    gimp().await_focus()
    press('slash')
    desktop.Window('gimp', 'Search Actions').await_focus()
    desktop.xdotool('type', 'Snow Cover')
    results = desktop.Window('gimp', 'Search Actions')
    wait_for('the results', lambda: any('Snow Cover' in widget.get_name()
                                        for widget in desktop.descendants(results.root)))
    press('Return')
    dialog = desktop.Window('frostwave')
    dialog.click('Cancel', desktop.Role.PUSH_BUTTON)
    await_end()
