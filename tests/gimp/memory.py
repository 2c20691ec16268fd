# SPDX-License-Identifier: GPL-3.0-or-later
"""The plug-in under a real cap on its address space, which GEGL's own allocations feel too."""

from harness import PICTURES, Gimp, Refused, apply, load, refused, select, started_by
from tap import cases

MEGABYTES = range(220, 2000, 30)


@cases(('shockwave', {'output': 'merge'}), ('snow', {'output': 'layer', 'mask_layer': True}),
       ('snow', {'output': 'filter', 'detect': True}), ('snow-animate', {'frames': 3}),
       ('shockwave-animate', {'frames': 3, 'layout': 'sheet'}))
def test_each_cap_that_is_too_low_gives_the_cause_and_leaves_the_image(name, arguments):
    image = load(PICTURES / 'meadow.jpg')
    select(image, 9, 9, 1100, 700)
    image.clean_all()
    for cap in MEGABYTES:
        with started_by('prlimit', f'--as={cap << 20}'):
            try:
                apply(name, image.get_layers()[0], **arguments)
                break
            except Refused as error:
                assert 'not enough memory' in str(error), f'{cap} MB: {error}'
                assert not image.is_dirty() and Gimp.get_images() == [image]
    assert MEGABYTES[0] < cap < MEGABYTES[-1]


@cases('shockwave', 'snow', 'snow-animate')
def test_a_dialog_without_room_does_not_open(name):
    image = load(PICTURES / 'meadow.jpg')
    with started_by('prlimit', f'--as={MEGABYTES[1] << 20}'), refused(image, 'not enough memory'):
        apply(name, image.get_layers()[0], mode=Gimp.RunMode.INTERACTIVE)
