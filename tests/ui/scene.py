# SPDX-License-Identifier: GPL-3.0-or-later
"""The scene model and the overlay in the dialog of Snow Cover."""

import contextlib
import http.server
import threading

import desktop
import harness
import weights
from desktop import State, wait_for
from studio import SNOW, Dialog, await_end, show
from weights import photo, setting

OFFER = 'Download (88 MB, Apache-2.0)'


class Hub(http.server.BaseHTTPRequestHandler):
    """It refuses the first request, stalls in the second, and serves later ones when told."""

    requests = 0
    may_serve = threading.Event()

    def do_GET(self):
        Hub.requests += 1
        if Hub.requests == 1:
            self.send_error(403)
            return
        body = (weights.SOURCE / weights.INSTALLED.name).read_bytes()
        self.send_response(200)
        self.send_header('Content-Length', str(len(body)))
        self.end_headers()
        if Hub.requests == 2:
            self.wfile.write(body[:len(body) // 3])
            self.rfile.read(1)
        else:
            Hub.may_serve.wait()
            self.wfile.write(body)


@contextlib.contextmanager
def serving(requests):
    """Downloads come from a hub that has had so many requests."""
    weights.source()
    Hub.requests = requests
    with http.server.ThreadingHTTPServer(('127.0.0.1', 0), Hub) as hub, weights.environment(
            HF_ENDPOINT=f'http://127.0.0.1:{hub.server_port}', no_proxy='*'):
        threading.Thread(target=hub.serve_forever, daemon=True).start()
        try:
            yield
        finally:
            Hub.may_serve.set()
            hub.shutdown()
            weights.INSTALLED.unlink(missing_ok=True)


def color(dialog, x, y):
    return tuple(desktop.grab(*dialog.at(x, y), 1, 1).get_pixels()[:3])


def test_the_download_is_offered_and_can_fail_be_canceled_and_succeed():
    image, layer = photo()
    show(image)
    with serving(0):
        dialog = Dialog(SNOW)
        dialog.await_words('The scene model is not installed')
        assert Hub.requests == 0
        dialog.push(OFFER)
        dialog.await_words('403')

        dialog.push(OFFER)
        wait_for('the second request', lambda: Hub.requests == 2)
        dialog.enter('Level', 0.6)
        dialog.click('OK', desktop.Role.PUSH_BUTTON)
        dialog.await_words('applies when the download ends')
        dialog.push('Stop the download')
        dialog.await_state(OFFER, State.SHOWING)
        assert not list(weights.INSTALLED.parent.glob('*')) and not layer.get_filters()

        dialog.push(OFFER)
        dialog.click('OK', desktop.Role.PUSH_BUTTON)
        threading.Timer(2, Hub.may_serve.set).start()
        await_end()
        assert setting(layer, 'guide') and abs(setting(layer, 'level') - 0.6) < 0.001

        weights.INSTALLED.unlink()
        image, layer = photo()
        show(image)
        dialog = Dialog(SNOW)
        dialog.await_state(OFFER, State.SHOWING)
        dialog.push(OFFER)
        dialog.await_words('Studying the scene')
        dialog.close('OK')
        assert setting(layer, 'guide')


def test_a_download_does_not_keep_an_animations_dialog_from_reopening():
    image, layer = photo()
    harness.apply('snow', layer, output='filter')
    show(image)
    with serving(1):
        dialog = Dialog(('Filters', 'Animation', 'Snow Cover...'))
        dialog.await_state(OFFER, State.SHOWING)
        dialog.push(OFFER)
        wait_for('the stalled request', lambda: Hub.requests == 2)
        dialog.reopen(lambda: dialog.click("Animate the layer's filter"))
        dialog.close('Cancel')


def test_a_missing_library_is_named_and_no_download_offered():
    show(photo()[0])
    with weights.environment(FROSTWAVE_ONNXRUNTIME=harness.SCRATCH / 'none.so'):
        dialog = Dialog(SNOW)
        dialog.await_words('needs the library ONNX Runtime')
        dialog.await_state(OFFER, State.SHOWING, False)
        dialog.close('OK')


def test_an_edit_keeps_the_guide_without_the_model_until_that_is_off():
    image, layer = photo()
    with weights.installed():
        harness.apply('snow', layer, output='filter')
    show(image)
    guide = setting(layer, 'guide')
    assert guide

    dialog = Dialog(SNOW)
    dialog.actual_size(image)
    dialog.push('Overlay')
    dialog.enter('Level', 0.7)
    wait_for('yellow ground', lambda: min((seen := color(dialog, 150, 190))[:2]) > seen[2] + 80)
    dialog.close('OK')
    assert setting(layer, 'guide') == guide and abs(setting(layer, 'level') - 0.7) < 0.001

    dialog = Dialog(SNOW)
    dialog.await_choice('Surface', 'Auto: Photo')
    dialog.unfold('Photo')
    dialog.await_state('Tracks', State.SENSITIVE)
    dialog.choose('Scene model', 'Off')
    dialog.await_state('Tracks', State.SENSITIVE, False)
    dialog.close('OK')
    assert not setting(layer, 'guide')


def test_without_a_guide_the_overlay_tints_where_snow_lies():
    image, _ = photo()
    show(image)
    dialog = Dialog(SNOW)
    dialog.actual_size(image)
    dialog.push('Overlay')
    wait_for('violet ground', lambda: (seen := color(dialog, 150, 190))[2] > seen[1] + 40)
    dialog.close('Cancel')
