import ctypes
import subprocess

import pytest
from PIL import ImageChops

from tests.support.commands import write_mod
from tools.desktop.driver import Desktop

pytestmark = pytest.mark.usefixtures("display")


def ask_to_close():
    """Sends what a window manager does for a click on the close button. Xvfb has no manager."""
    from pyglet.libs.x11 import xlib

    window = int(subprocess.check_output(["xdotool", "search", "--name", "^Madang$"]).split()[0])
    display, event = xlib.XOpenDisplay(None), xlib.XEvent()
    message = event.xclient
    message.type, message.window, message.format = xlib.ClientMessage, window, 32
    message.message_type = xlib.XInternAtom(display, b"WM_PROTOCOLS", False)
    message.data.l[0] = xlib.XInternAtom(display, b"WM_DELETE_WINDOW", False)
    xlib.XSendEvent(display, window, False, 0, ctypes.byref(event))
    xlib.XCloseDisplay(display)


def take_over(desktop):
    desktop.until(lambda status: status["dialog"] == "HandOver")
    desktop.press("Return")


def test_two_players_finish_a_game_and_the_screen_hides_their_bids(tmp_path):
    with Desktop(tmp_path, "play", "blackwhite", pixels=True, haste=2) as desktop:
        take_over(desktop)
        desktop.press("7")
        one_digit = desktop.picture()
        desktop.press("7")
        assert ImageChops.difference(one_digit, desktop.picture()).getbbox() is None
        desktop.press("BackSpace", "BackSpace")
        for keys in ([], ["a", "b"], ["minus", "1"], ["1", "0", "0"]):
            status = desktop.press(*keys, "Return")
            assert status["notice"] and status["history"] == []
        for bid in ["12", "0", "0", "1", "1", "0", "0", "1", "1", "0"]:
            desktop.press(*bid, "Return")
            if desktop.until(lambda status: status["dialog"])["dialog"] == "HandOver":
                desktop.press("Return")
        status = desktop.status
        assert (status["dialog"], status["state"]["winner"]) == ("ResultDialog", 1)
        assert status["state"]["bids"] == [[12, 1, 1, 1, 1], [0] * 5]
        assert desktop.press("Return")["history"] == []
        assert desktop.output == ""


def test_the_coachs_chart_shows_only_to_the_player_who_peeks(tmp_path):
    def chart():
        picture = desktop.picture()
        return picture.crop([round(edge * picture.width / 1280) for edge in (420, 604, 750, 684)])

    with Desktop(tmp_path, "play", "blackwhite", pixels=True) as desktop:
        take_over(desktop)
        hidden = chart()
        desktop.press("F3")
        assert chart() == hidden
        desktop.press("F3", "Tab")
        switched_off = chart()
        desktop.press("F3")
        assert chart() not in (hidden, switched_off)
        desktop.press("3", "Return")
        take_over(desktop)
        desktop.until(lambda status: not status["dialog"] and chart() == hidden)
        assert desktop.output == ""


def test_the_mouse_alone_plays_the_computer(tmp_path):
    mod = write_mod(tmp_path / "mod", bidding_rules="classic: {rounds: 1}\n")
    with Desktop(tmp_path, "play", "blackwhite", "--opponent", "easy", "--mod", mod) as desktop:
        for button in ("digit 9", "digit 1", "erase", "digit 8", "submit"):
            desktop.click(button)
        status = desktop.until(lambda status: status["dialog"] == "ResultDialog")
        # In the last round, every level bids all that it has.
        assert (status["history"], status["state"]["winner"]) == (["bid 98", "bid 99"], 2)
        assert desktop.click("home")["screen"] == "Launcher"


@pytest.mark.parametrize(
    ("options", "keys"),
    [([], []), ([], ["Return", "4"]), (["--opponent", "master"], ["4", "Return"])],
    ids=["hand-over", "entry", "thinking"],
)
def test_the_window_closes_in_any_phase(tmp_path, options, keys):
    with Desktop(tmp_path, "play", "blackwhite", *options) as desktop:
        if keys:
            desktop.press(*keys)
        ask_to_close()
        assert (desktop.process.wait(30), desktop.output) == (0, "")
