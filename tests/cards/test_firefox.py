"""Firefox lays out and prints the same sheets. With none installed this fails: it never skips."""

import base64
import gc
import re
import shutil
import socket

import pytest
from marionette_driver import Wait
from marionette_driver.marionette import Marionette

from printed import Printed, tokens

STATE = "return document.getElementById('_cards').dataset.state"


@pytest.fixture(scope="module")
def print_in_firefox(tmp_path_factory):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    assert program, "Install Firefox."
    folder = tmp_path_factory.mktemp("firefox")
    firefox = Marionette(port=port, bin=program, headless=True, gecko_log=str(folder / "log"), workspace=str(folder))
    firefox.start_session()

    def print_page(url):
        firefox.navigate(url)
        Wait(firefox, timeout=120).until(lambda _: firefox.execute_script(STATE) == "ready")
        paper = {"page": {"width": 21, "height": 29.7}, "margin": dict.fromkeys(["top", "right", "bottom", "left"], 0)}
        return Printed(base64.b64decode(firefox._send_message("WebDriver:Print", paper, key="value")))

    yield print_page
    firefox.quit()
    firefox.cleanup()
    firefox.instance = None
    gc.collect()  # its profile tidies up when collected, which fails as Python exits


def test_sheets_and_backs_are_true(print_in_firefox, cards):
    printed = print_in_firefox(f"{cards}?e={tokens(18)}&paper=a4&backs=long")
    printed.assert_sound()
    assert [len(sheet.cards) for sheet in printed.sheets] == [9] * 4
    front, back = (sheet.cards[0].box for sheet in printed.sheets[:2])
    assert (front.left, front.top, back.right, back.top) == pytest.approx((10.5, 16.5, 199.5, 16.5), abs=0.3)


def test_long_entries_keep_every_word(print_in_firefox, cards):
    printed = print_in_firefox(f"{cards}?e=tomes/long,tomes/table,tomes/liste,monsters/hydra&paper=a4")
    printed.assert_sound()
    assert len(printed.by_entry()) == 4
    counts = [
        len(set(re.findall(word, printed.text))) for word in (r"word\d+", r"row\d+col\d", r"item\d+", r"act\d+x\d+")
    ]
    assert counts == [400, 120, 30, 12 * 22]
