# SPDX-License-Identifier: GPL-3.0-or-later
"""Animations as the input of both effects."""

import random

import files
from animation import export
from harness import (SCRATCH, STEP, Gimp, Refused, add_layer, assert_changed, assert_same, checks,
                     differences, field, load, operation, picture, pixels, run, save, select)
from tap import cases

SIZE = (128, 64)
DELAYS = (100, 50, 200, 50)
CLEAR = (0, 0, 0, 0)
DOT = (0, 0, 1, 1)
CAP = (4, 0, 48, 40)


def is_in_dot(index, x, y):
    """It starts right beside the crate."""
    return 54 + 18 * index <= x < 62 + 18 * index and 8 + 12 * index <= y < 16 + 12 * index


def crate_and_dot(index):
    def color_at(x, y):
        if is_in_dot(index, x, y):
            return DOT
        return (160 / 255, 60 / 255, 20 / 255, 1) if 8 <= x < 48 and 24 <= y < 60 else CLEAR
    return color_at


def over(backdrop):
    return lambda index: lambda x, y: DOT if is_in_dot(index, x, y) else backdrop(x, y)


def film(frame_at, tag='(replace)'):
    image = Gimp.Image.new(*SIZE, Gimp.ImageBaseType.RGB)
    for index, delay in enumerate(DELAYS):
        add_layer(image, frame_at(index), SIZE).set_name(f'Shot {index} ({delay}ms) {tag}')
    return image


def animate(name, image, **arguments):
    return run(name + '-animate', image, image.get_layers()[:1], **arguments)


def through_file(image, kind, **arguments):
    path = SCRATCH / f'film.{kind}'
    export(image, path, **arguments)
    return load(path)


def only_changes(image):
    """Cuts each later frame down to the rectangle that it changes."""
    for index, layer in enumerate(image.get_layers()[-2::-1]):
        layer.resize(26, 20, -54 - 18 * index, -8 - 12 * index)
    return image


def test_the_blast_advances_by_the_delays_over_whole_frames():
    whole = film(over(checks)).get_layers()[::-1]
    frames = animate('shockwave', only_changes(film(over(checks), '(combine)')), input='frames')[1]
    for index, (frame, source) in enumerate(zip(frames, whole, strict=True)):
        assert frame.get_name() == f'Frame {index + 1} ({DELAYS[index]}ms) (replace)'
        progress = sum(DELAYS[:index + 1]) / sum(DELAYS)
        assert_same(pixels(frame), operation('shockwave', source, progress=progress, fade=1.0))


def test_a_script_for_shockwave_still_gets_one_layer():
    assert len(animate('shockwave', film(crate_and_dot))[1]) == 12


def test_untagged_layers_combine_and_take_the_usual_duration():
    image, _ = picture(checks, SIZE)
    add_layer(image, lambda x, y: DOT, (8, 8), at=(-4, 3))
    frames = animate('shockwave', image, input='frames', power=0.0, highlight=0.0,
                     frame_duration=70)[1]
    assert frames[1].get_name() == 'Frame 2 (70ms) (replace)'
    assert_same(pixels(frames[1]), pixels(picture(
        lambda x, y: DOT if x < 4 and 3 <= y < 11 else checks(x, y), SIZE)[1]))


def test_a_frame_that_restores_the_one_before_leaves_no_trail():
    image, _ = picture(checks, SIZE)
    for x, name in ((4, 'Frame 2 (combine)'), (20, 'Frame 3 (combine) (!)')):
        add_layer(image, lambda x, y: DOT, (8, 8), at=(x, 3)).set_name(name)
    frames = animate('shockwave', image, input='frames', power=0.0, highlight=0.0)[1]
    assert_same(pixels(frames[2]), pixels(picture(
        lambda x, y: DOT if 20 <= x < 28 and 3 <= y < 11 else checks(x, y), SIZE)[1]))


@cases(('gif', {'as_animation': True}), ('webp', {'animation': True, 'lossless': True}))
def test_a_crate_keeps_its_cap_and_a_dot_leaves_no_trail(kind, options):
    image = through_file(film(crate_and_dot), kind, **options)
    frames = animate('snow', image, flakes=0.0)[1]
    for index, frame in enumerate(frames):
        assert f'({DELAYS[index]}ms)' in frame.get_name()
        assert_same(pixels(frame, CAP), pixels(frames[0], CAP))
        assert index == 0 or not any(pixels(frame, (54, 0, 10, 18))[3::4])
        assert any(pixels(frame, (54 + 18 * index, 7 + 12 * index, 8, 1))[3::4]), 'a bare dot'
    assert all(pixels(frames[0], (16, 23, 24, 1))[3::4]), 'a bare crate'


def test_snow_is_steady_on_a_noisy_photo():
    def noisy(index):
        lots = random.Random(index)
        return lambda x, y: (*(v + lots.uniform(-0.03, 0.03) for v in field(x, y)[:3]), 1)

    image = film(noisy)
    frames = animate('snow', image, flakes=0.0, level=0.5)[1]
    assert_changed(pixels(frames[0]), pixels(image.get_layers()[-1]))
    assert max(differences(pixels(frames[0]), pixels(frames[1]))) < 0.06 + 2 * STEP
    # What shows through is still each frame's own.
    assert pixels(frames[0], (0, 0, 128, 10)) != pixels(frames[1], (0, 0, 128, 10))


def test_flakes_fall_over_frames_and_only_in_the_selection():
    image = film(over(field))
    select(image, 0, 0, 40, 64)
    frames = animate('snow', image, flakes=1.0)[1]
    assert_changed(pixels(frames[0], (0, 0, 40, 20)), pixels(frames[1], (0, 0, 40, 20)))
    assert_same(pixels(frames[2], (40, 0, 88, 64)), pixels(image.get_layers()[1], (40, 0, 88, 64)))


@cases(0, 3)
def test_a_gifs_loops_are_kept(repeats):
    image = through_file(film(crate_and_dot), 'gif', as_animation=True, loop=repeats == 0,
                         number_of_repeats=repeats)
    save(animate('snow', image)[0], SCRATCH / 'looped.gif')
    assert files.gif_playback(SCRATCH / 'looped.gif')[1] == repeats


def test_frames_past_the_limit_are_refused():
    image = film(crate_and_dot)
    for _ in range(13):
        image.insert_layer(image.get_layers()[0].copy(), None, 0)
    image.resize(16000, 16000, 0, 0)
    image.clean_all()
    try:
        animate('snow', image, input='frames')
    except Refused as error:
        assert '4000 megapixels' in str(error) and not image.is_dirty()
    else:
        raise AssertionError('the call succeeded')
