# SPDX-License-Identifier: GPL-3.0-or-later
"""What holds for all the effects' dialogs."""

import os
import pathlib
import urllib.parse

import desktop
import harness
import tap
from desktop import Role, State
from studio import (ANIMATION, SHOCKWAVE, SNOW, Dialog, await_end, displays, is_offered, is_resting,
                    show)

CONTROLS = (Role.PUSH_BUTTON, Role.TOGGLE_BUTTON, Role.RADIO_BUTTON, Role.CHECK_BOX,
            Role.SPIN_BUTTON, Role.COMBO_BOX, Role.DIAL, Role.DRAWING_AREA)
GIMPS_OWN = ('OK', 'Cancel', 'Help', 'Reset', 'Reset to Initial Values',
             'Reset to Factory Defaults')


@tap.cases((SHOCKWAVE, 'Highlight'), (ANIMATION, 'Highlight'), (SNOW, 'Level'))
def test_cancel_leaves_no_trace(menu, slider):
    image, layer = harness.picture(harness.crate)
    layer.append_filter(harness.Gimp.DrawableFilter.new(layer, 'gegl:invert-gamma', None))
    before = harness.shown(image)
    show(image)
    dialog = Dialog(menu)
    dialog.enter(slider, 0.9)
    x, y = desktop.middle(dialog.preview)
    desktop.drag((x - 90, y + 90), (x + 60, y + 60))
    dialog.close('Cancel')

    harness.assert_same(harness.shown(image), before, 0)
    assert not image.is_dirty() and harness.Gimp.get_images() == [image]
    assert not is_offered('Edit', 'Undo') and not is_offered('Edit', 'Redo')


def test_the_dialog_closes_with_its_image():
    show(harness.picture(harness.crate)[0])
    Dialog(SNOW)
    desktop.wait_for('the dialog to rest', is_resting)  # GIMP would refuse a call under way
    displays.pop().delete()
    await_end()
    assert harness.Gimp.get_images() == []


def controls(widget):
    for child in desktop.children(widget):
        if child.get_role() in CONTROLS:
            yield child
        if child.get_role() != Role.COMBO_BOX:
            yield from controls(child)


@tap.cases((SHOCKWAVE,), (ANIMATION,), (SNOW,))
def test_it_fits_the_screen_and_every_control_has_a_name_and_a_tooltip(menu):
    show(harness.picture(harness.ball)[0])
    dialog = Dialog(menu)
    dialog.assert_fits()
    ours = [(c.get_name(), c.get_description()) for c in controls(dialog.root)
            if c.get_name() not in GIMPS_OWN]
    assert len(ours) > 40
    assert all(map(all, ours)), [texts for texts in ours if not all(texts)]
    dialog.close('Cancel')


def test_a_mnemonic_reaches_its_slider():
    show(harness.picture(harness.ball)[0])
    dialog = Dialog(SNOW)
    desktop.press('alt+w')
    dialog.await_state('Wetness', State.FOCUSED)
    dialog.close('Cancel')


def test_a_locked_layer_gets_a_reason_and_another_output():
    image, layer = harness.picture(harness.ball)
    layer.set_lock_content(True)
    show(image)
    dialog = Dialog(SHOCKWAVE)
    dialog.await_words('The pixels of "Art" are locked')
    dialog.await_choice('Output', 'New layer')
    dialog.close('OK')
    assert len(image.get_layers()) == 2


def test_help_opens_the_installed_manual():
    """The browser is a script that notes what it was asked for."""
    asked, browser = harness.SCRATCH / 'asked', harness.SCRATCH / 'browser'
    browser.write_text(f'#!/bin/sh\necho "$1" >{asked}.part && mv {asked}.part {asked}\n')
    browser.chmod(0o755)
    programs = pathlib.Path(os.environ['XDG_DATA_HOME'], 'applications')
    programs.mkdir()
    (programs / 'browser.desktop').write_text(
        f'[Desktop Entry]\nType=Application\nName=Browser\nExec={browser} %u\n')
    (programs / 'mimeapps.list').write_text('[Default Applications]\ntext/html=browser.desktop\n')

    show(harness.picture(harness.ball)[0])
    dialog = Dialog(SHOCKWAVE)
    dialog.push('Help')
    desktop.wait_for('the browser', asked.exists)
    dialog.close('Cancel')
    page = pathlib.Path(urllib.parse.urlparse(asked.read_text().strip()).path)
    assert page.is_relative_to(harness.Gimp.directory())
    assert '>Shockwave</h1>' in page.read_text()
