# SPDX-License-Identifier: GPL-3.0-or-later
"""The dialog of Snow Cover's animation, and the inputs of both animations."""

import desktop
import harness
from desktop import State, wait_for
from frames import checks, film, only_changes, over
from harness import Gimp, pixels
from studio import ANIMATION, Dialog, await_end, displays, is_resting, marked, show

SNOW_ANIMATION = ('Filters', 'Animation', 'Snow Cover...')
SIZE = (160, 120)


def newest_frames():
    return max(Gimp.get_images(), key=Gimp.Image.get_id).get_layers()[::-1]


def assert_same_frames(made, expected):
    assert made != expected
    for frame, wanted in zip(made, expected, strict=True):
        assert frame.get_name() == wanted.get_name()
        harness.assert_same(pixels(frame), pixels(wanted))


def test_the_snowfall_plays_and_equals_its_preview_and_a_script():
    image, layer = harness.picture(marked(harness.ball, SIZE), SIZE)
    expected = harness.run('snow-animate', image, [layer], preset='Christmas Card', frames=6,
                           wind=0.5, grow_layer=False)[1]
    show(image)
    dialog = Dialog(SNOW_ANIMATION)
    dialog.enter('Frames', 6)
    dialog.enter('Wind', 0.5)
    dialog.unfold('Lying snow')
    for recognized in 'Real tops only', 'Pixel art':
        dialog.await_state(recognized, State.CHECKED)
        dialog.push(recognized)
    dialog.push('Grow the frames')
    dialog.enter('Show frame', 2)
    dialog.actual_size(image)
    dialog.await_picture(pixels(expected[1]), SIZE)
    views = set()
    dialog.push('Play the snow')
    wait_for('several moments', lambda: views.add(dialog.view()) or len(views) > 3)
    dialog.close('OK')
    assert_same_frames(newest_frames(), expected)


def test_melting_has_no_flakes_to_set():
    show(harness.picture(harness.ball)[0])
    dialog = Dialog(SNOW_ANIMATION)
    dialog.choose('Motion', 'Melt')
    dialog.await_state('Wind', State.SENSITIVE, False)
    dialog.close('Cancel')


def test_the_dialog_starts_from_the_layers_filter():
    image, layer = harness.picture(harness.checks, SIZE)
    blast = {'explosions': 'x=50px y=40px', 'flash': 0.7}
    expected = harness.run('shockwave-animate', image, [layer], **blast)[1]
    harness.apply('shockwave', layer, output='filter', **blast)
    show(image)
    dialog = Dialog(ANIMATION)
    dialog.await_state("Animate the layer's filter", State.CHECKED)
    dialog.close('OK')
    assert_same_frames(newest_frames(), expected)


def test_an_animation_is_taken_as_frames():
    image = only_changes(film(over(checks), '(combine)'))
    expected = harness.run('shockwave-animate', image, image.get_layers()[:1], input='frames',
                           preset='Explosion')[1]
    count = len(Gimp.get_images())
    show(image)
    dialog = Dialog(ANIMATION)
    dialog.await_words('over the first frame')
    dialog.close('OK')
    assert len(Gimp.get_images()) == count + 1 and not image.is_dirty()
    assert_same_frames(newest_frames(), expected)


def test_the_dialog_on_frames_closes_with_its_image():
    image = film(over(checks), '(replace)')
    show(image)
    Dialog(ANIMATION).await_words('over the first frame')
    wait_for('the dialog to rest', is_resting)
    count = len(Gimp.get_images())
    displays.pop().delete()
    await_end()
    assert len(Gimp.get_images()) == count - 2  # its copy of the first frame goes too


def test_choosing_one_layer_of_it_opens_the_dialog_on_that():
    image = only_changes(film(over(checks), '(combine)'))
    show(image)
    dialog = Dialog(SNOW_ANIMATION)
    dialog.reopen(lambda: dialog.find('Input', desktop.Role.COMBO_BOX).select_child(0))
    dialog.enter('Frames', 2)
    dialog.close('OK')
    assert [frame.get_width() for frame in newest_frames()] == [26, 26]
