# SPDX-License-Identifier: GPL-3.0-or-later
"""The scene model, as scripts use it."""

import os

import weights
from harness import (PICTURES, SCRATCH, apply, assert_changed, assert_same, field, load, picture,
                     refused, reopened, shown)
from weights import photo, setting


def snowy(**arguments):
    image, layer = photo()
    apply('snow', layer, **arguments)
    return shown(image)


def test_without_the_model_auto_is_off_and_required_fails():
    assert_same(snowy(), snowy(model='off'), 0)
    image, layer = photo()
    with refused(image, 'model is not installed'):
        apply('snow', layer, model='required')


def test_without_the_library_auto_is_off_and_required_fails():
    with weights.installed(), weights.environment(FROSTWAVE_ONNXRUNTIME=SCRATCH / 'none.so'):
        assert_same(snowy(), snowy(model='off'), 0)
        image, layer = photo()
        with refused(image, 'ONNX Runtime'):
            apply('snow', layer, model='required')


def test_a_folder_without_the_right_file_installs_nothing():
    image, _ = picture(field)
    with refused(image, 'model.safetensors'):
        weights.install(SCRATCH)
    (SCRATCH / 'model.safetensors').write_text('something else')
    with refused(image, 'SHA-256'):
        weights.install(SCRATCH)
    assert not weights.INSTALLED.exists()


def test_a_filter_keeps_its_guide_and_renders_the_same_without_the_model():
    by_rules = snowy()
    with weights.installed():
        assert_same(snowy(model='off'), by_rules, 0)
        merged = snowy(model='required')
        image, layer = photo()
        apply('snow', layer, output='filter')
    assert_changed(merged, by_rules)
    assert 1000 < len(setting(layer, 'guide')) < 1000000
    assert_same(shown(image), merged)
    assert_same(shown(reopened(image)), merged)


def test_only_a_photo_gets_a_guide():
    with weights.installed():
        for arguments in {'surface': 'texture'}, {'pixel_art': True}, {'cell_width': 100}:
            layer = photo()[1]
            apply('snow', layer, output='filter', model='required', **arguments)
            assert not setting(layer, 'guide'), arguments


def test_a_damaged_model_fails_only_where_it_is_required():
    by_rules = snowy()
    with weights.installed():
        with open(weights.INSTALLED, 'r+b') as file:
            file.seek(50000000)
            file.write(b'damage')
        image, layer = photo()
        with refused(image, 'damaged'):
            apply('snow', layer, model='required')
        assert_same(snowy(), by_rules, 0)


def test_a_model_that_is_cut_off_counts_as_damaged():
    with weights.installed():
        for size in 1000000, 0:
            os.truncate(weights.INSTALLED, size)
            image, layer = photo()
            with refused(image, 'damaged'):
                apply('snow', layer, model='required')


def test_a_house_gets_snow_on_its_roof_and_sills_and_none_on_its_panes():
    image = load(PICTURES / 'houses.jpg')
    with weights.installed():
        apply('snow', image.get_layers()[0], model='required')

    def bluest(*rect):
        return max(shown(image, rect)[2::4])

    assert bluest(620, 140, 1, 1) > 0.7
    for x in 612, 665:
        assert bluest(x, 282, 1, 12) > 0.6
        assert bluest(x, 250, 1, 20) < 0.4


def test_ruts_show_the_cobbles_through_thin_snow_unless_tracks_is_0():
    def bare_share(**arguments):
        image = load(PICTURES / 'houses.jpg')
        with weights.installed():
            apply('snow', image.get_layers()[0], model='required', level=0.34, **arguments)
        blues = shown(image, (150, 470, 350, 60))[2::4]
        return sum(blue < 0.5 for blue in blues) / len(blues)

    assert bare_share() > 0.03 + bare_share(tracks=0.0)
