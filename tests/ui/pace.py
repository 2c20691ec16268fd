# SPDX-License-Identifier: GPL-3.0-or-later
"""Counts the preview's updates while something is dragged. It is no test, but runs like one."""

import math
import re
import statistics
import time

import desktop
import harness
import tap
from studio import SHOCKWAVE, SNOW, Dialog, is_resting, processor_seconds, show

MOVES, MOVES_A_SECOND = 500, 125


def swing(name, x, y):
    """Drags to and fro as often as a common mouse reports."""
    moves = [word for i in range(MOVES) for word in (
        'mousemove', x + 60 * math.sin(i / 15), y, 'sleep', str(1 / MOVES_A_SECOND))]
    desktop.wait_for('the preview to rest', is_resting)
    logged, start, used = len(harness.log()), time.monotonic(), processor_seconds()
    desktop.xdotool('mousemove', x, y, 'mousedown', 1, *moves, 'mouseup', 1)
    seconds, used = time.monotonic() - start, processor_seconds() - used
    frames = re.findall(r'frame of (\d+ x \d+) in (\d+) us', harness.log()[logged:])
    milliseconds = statistics.median(int(frame[1]) for frame in frames) / 1000
    print(f'# {name}, preview {frames[-1][0]}: {len(frames) / seconds:.0f} updates a second, '
          f'{milliseconds:.1f} ms a frame, {1000 * used / len(frames):.0f} ms of CPU an update',
          flush=True)


@tap.cases((1260, 800), (6000, 4000))
def test_dragging(width, height):
    image = harness.load(harness.PICTURES / 'meadow.jpg')
    image.scale(width, height)
    show(image)
    for menu, name in (SHOCKWAVE, 'a ring'), (SNOW, 'Level'):
        dialog = Dialog(menu)
        desktop.xdotool('getactivewindow', 'windowmove', 0, 0, 'windowsize', 1660, 1010)
        desktop.wait_for('the new size', lambda: desktop.box(dialog.preview)[2] > 1260)
        if width < 2000:
            dialog.actual_size(image)
        held = dialog.find('Level') if menu == SNOW else dialog.preview
        swing(f'{name} on {width} x {height}', *desktop.middle(held))
        dialog.close('Cancel')
