# SPDX-License-Identifier: GPL-3.0-or-later
"""The dialog of a batch."""

import os
import pathlib
import shutil

import art
import desktop
import harness
import studio
from desktop import Atspi, wait_for

SPRITES = 40


def remember(**folders):
    """As if the last batch had used these. GTK's own file chooser is not under test."""
    settings = pathlib.Path(harness.Gimp.directory(), 'plug-in-settings')
    settings.mkdir(exist_ok=True)
    (settings / 'GimpProcedureConfigRun-plug-in-frostwave-batch.last').write_text(
        ''.join(f'({name}-folder "{folder.as_uri()}")\n' for name, folder in folders.items()))


def test_a_batch_lists_failures_can_be_canceled_and_resumes():
    sprites, winter = harness.SCRATCH / 'sprites', harness.SCRATCH / 'winter'
    sprites.mkdir()
    winter.mkdir()
    harness.save(harness.picture(harness.ball)[0], sprites / 'ball.png')
    for index in range(1, SPRITES):
        shutil.copy(sprites / 'ball.png', sprites / f'ball-{index}.png')
    (sprites / '<b>&.png').write_bytes((sprites / 'ball.png').read_bytes()[:200])

    remember(input=sprites, output=winter)
    studio.use_menu('File', 'Frostwave Batch...')
    dialog = desktop.Window('frostwave', 'Frostwave Batch')
    dialog.await_focus()
    dialog.choose('Preset', 'Deep Snow')
    dialog.choose('Existing files', 'Skip')
    button = dialog.find('Close')
    dialog.push('Start')
    wait_for('a result', lambda: (winter / 'ball-1.png').exists())
    button.do_action(0)
    dialog.await_state('Start', desktop.State.SENSITIVE)
    done = len(os.listdir(winter))
    assert done < SPRITES
    report = Atspi.Text.get_text(dialog.find('Failures and warnings'), 0, -1)
    assert '<b>&.png: The file is damaged' in report
    if path := os.environ.get('UI_SCREENSHOT'):
        desktop.grab(*desktop.box(dialog.root)).savev(path, 'png', [], [])

    for path in sorted(sprites.iterdir())[done + 2:]:
        path.unlink()
    dialog.push('Start')
    wait_for('one more result', lambda: len(os.listdir(winter)) == done + 1)
    dialog.await_state('Start', desktop.State.SENSITIVE)
    button.do_action(0)
    studio.await_end()
    image = harness.load(sprites / 'ball-1.png')
    harness.assert_same(harness.shown(harness.load(winter / 'ball-1.png')),
                        studio.scripted('snow', image, preset='Deep Snow', detect=True))


def test_a_batch_recognizes_a_tileset():
    sheets, winter = harness.SCRATCH / 'sheets', harness.SCRATCH / 'winter-sheets'
    sheets.mkdir()
    winter.mkdir()
    image, _ = harness.picture(*art.enlarged_on_key())
    harness.save(image, sheets / 'keyed.png')
    remember(input=sheets, output=winter)
    studio.use_menu('File', 'Frostwave Batch...')
    dialog = desktop.Window('frostwave', 'Frostwave Batch')
    dialog.await_focus()
    dialog.await_state('Recognize game art', desktop.State.CHECKED)
    dialog.push('Start')
    wait_for('the result', lambda: (winter / 'keyed.png').exists())
    dialog.await_state('Start', desktop.State.SENSITIVE)
    dialog.find('Close').do_action(0)
    studio.await_end()
    harness.assert_same(harness.shown(harness.load(winter / 'keyed.png')),
                        studio.scripted('snow', image, detect=True))
