# SPDX-License-Identifier: GPL-3.0-or-later
"""GIMP with Frostwave's dialogs: its menus, and what a dialog's preview shows."""

import array
import contextlib
import functools
import os
import pathlib
import shutil
import signal
import time

import desktop
import harness
import tap
from desktop import Role, State, wait_for
from harness import Gegl, Gimp

SHOCKWAVE = ('Filters', 'Distorts', 'Shockwave...')
ANIMATION = ('Filters', 'Animation', 'Shockwave...')
SNOW = ('Filters', 'Decor', 'Snow Cover...')

# In the bottom row of a picture, it shows where the preview has put that.
MARKER = (1, 0, 1, 1)

displays = []


@functools.cache
def gimp():
    return desktop.Window('gimp')


@functools.cache
def menu_bar():
    level = [gimp().root]
    while not (bars := [w for w in level if w.get_role() == Role.MENU_BAR]):
        level = [child for w in level for child in desktop.children(w)]
    return bars[0]


def menu_item(*path):
    """Each part of the path is how an item's name starts; the first such item counts."""
    item = menu_bar()
    for name in path:
        item = next((w for w in desktop.children(item) if w.get_name().startswith(name)), None)
        if not item:
            break
    return item


def is_offered(*path):
    return (item := menu_item(*path)) and desktop.has_state(item, State.SENSITIVE)


def use_menu(*path):
    wait_for(f'the menu item {path}', lambda: is_offered(*path) and menu_item(*path).do_action(0))


def plug_ins():
    """The ids of the Frostwave processes that this GIMP, our parent, has not yet seen end."""
    lists = pathlib.Path(f'/proc/{os.getppid()}/task/{os.getppid()}/children').read_text().split()
    found = []
    for pid in lists:
        try:
            if pathlib.Path(f'/proc/{pid}/comm').read_text().startswith('frostwave'):
                found.append(int(pid))
        except OSError:
            pass
    return found


def processor_seconds():
    user, system = pathlib.Path(f'/proc/{plug_ins()[0]}/stat').read_text().split()[13:15]
    return (int(user) + int(system)) / os.sysconf('SC_CLK_TCK')


def is_resting():
    used = processor_seconds()
    time.sleep(1)
    return processor_seconds() - used < 0.02


def await_end():
    wait_for('the plug-in to end', lambda: not plug_ins())


def show(image):
    """Opens a window on the image as if it had just been loaded."""
    image.undo_disable()
    image.undo_enable()
    image.clean_all()
    displays.append(Gimp.Display.new(image))
    Gimp.displays_flush()
    wait_for('the image to be current', lambda: f'-{image.get_id()}.' in gimp().root.get_name())


def marked(color_at, size):
    return lambda x, y: MARKER if (x, y) == (size[0] // 2, size[1] - 1) else color_at(x, y)


def scripted(procedure, image, rect=None, **arguments):
    """What a script makes of a copy of the image's top layer."""
    copy = image.duplicate()
    harness.apply(procedure, copy.get_layers()[0], **arguments)
    result = harness.shown(copy, rect)
    copy.delete()
    return result


def undo(image):
    """Takes back one step, which must be the only one."""
    use_menu('Edit', 'Undo')
    wait_for('the image to count as saved', lambda: not image.is_dirty())


def repeat(image):
    use_menu('Filters', 'Repeat')
    wait_for('the image to change', image.is_dirty)
    await_end()


@contextlib.contextmanager
def spied_on(**limits):
    """Runs the plug-in with tests/gimp/spy.c, under these limits."""
    build = pathlib.Path(os.environ['TEST_BUILD'])
    installed = pathlib.Path(Gimp.directory(), 'plug-ins/frostwave/frostwave')
    await_end()
    shutil.copy(build / 'tests/gimp/spied-on', installed)
    for name, count in limits.items():
        (harness.SCRATCH / name).write_text(str(count))
    try:
        yield
    finally:
        installed.unlink()
        shutil.copy(build / 'plugin/gimp/frostwave', installed)
        for name in limits:
            (harness.SCRATCH / name).unlink()


class Dialog(desktop.Window):
    def __init__(self, menu, preview='Preview'):
        use_menu(*menu)
        super().__init__('frostwave')
        self.await_focus()
        self.preview = self.find(preview)

    def close(self, button):
        self.click(button, Role.PUSH_BUTTON)
        await_end()

    def reopen(self, action):
        """Follows the dialog to the window that an action opens in its place."""
        first = self.root
        action()
        self.root = wait_for('another window', lambda: next(
            (window for window in desktop.windows('frostwave') if window != first), None))
        self.await_focus()

    def assert_fits(self):
        x, y, width, height = desktop.box(self.root)
        assert x >= 0 and y >= 0 and x + width <= 1366 and y + height <= 768, (x, y, width, height)
        assert desktop.box(self.preview)[2] > 700

    def actual_size(self, image, button='Actual size'):
        """Zooms to 100%, and notes where the middle of the view puts the image."""
        self.push(button)
        self.await_words('100%')
        x, y, width, height = desktop.box(self.preview)
        self.corner = (x - (image.get_width() - width) // 2, y - (image.get_height() - height) // 2)

    def at(self, x, y):
        return self.corner[0] + x, self.corner[1] + y

    def view(self):
        """The preview's pixels, without any padding."""
        grabbed = desktop.grab(*desktop.box(self.preview)).add_alpha(False, 0, 0, 0)
        return grabbed.get_pixels()

    def share_shown(self, expected, size):
        """How much of the opaque part of a marked picture the preview shows at 100%."""
        view, stride = self.view(), 4 * desktop.box(self.preview)[2]
        marker = view.find(bytes(255 * value for value in MARKER))
        start = marker - (size[1] - 1) * stride - size[0] // 2 * 4
        if start < 0:
            return 0
        rows = (view[start + y * stride:][:4 * size[0]] for y in range(size[1]))
        seen = array.array('f', (byte / 255 for row in rows for byte in row))
        opaque = [difference for i, difference in enumerate(harness.differences(seen, expected))
                  if expected[4 * i + 3] == 1]
        return sum(difference <= 2 * harness.STEP for difference in opaque) / len(opaque)

    def await_picture(self, expected, size, share=1):
        """A share below 1 allows for handles and outlines."""
        desktop.xdotool('mousemove', 0, 0)
        wait_for('the preview to match', lambda: self.share_shown(expected, size) >= share)


def tidy():
    for pid in plug_ins():
        with contextlib.suppress(ProcessLookupError):  # it may be ending by itself
            os.kill(pid, signal.SIGKILL)
    await_end()
    desktop.xdotool('mousemove', 0, 0)
    while displays:
        displays.pop().delete()
    for settings in pathlib.Path(Gimp.directory()).glob('plug-in-settings/*frostwave*'):
        settings.unlink()


def tidily(test):
    def run_and_close():
        try:
            test()
        finally:
            tidy()

    harness.tidily(run_and_close)


def main():
    Gegl.init(None)
    Gimp.get_plug_in().set_pdb_error_handler(Gimp.PDBErrorHandler.PLUGIN)
    desktop.await_window_manager()
    with open(harness.SCRATCH / 'tap', 'w') as out, contextlib.redirect_stdout(out):
        tap.run(out, tidily)
