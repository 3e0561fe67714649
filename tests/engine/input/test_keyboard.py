"""The events of macOS and Windows, as pyglet's source gives them."""

import ctypes
import runpy
from pathlib import Path
from types import SimpleNamespace

import pyglet
import pytest
from arcade import key

from game.engine.input import keyboard_layout
from game.engine.input.keyboard import Keyboard
from game.engine.input.keys import Keys, keystroke_of, name_of

# Its package can be imported only on a Mac.
MAC_KEYCODES = runpy.run_path(Path(pyglet.__file__).parent / "libs/darwin/quartzkey.py")


def on_system(monkeypatch, platform):
    monkeypatch.setattr(keyboard_layout, "sys", SimpleNamespace(platform=platform))


def on_mac_key(monkeypatch, name):
    on_system(monkeypatch, "darwin")
    monkeypatch.setattr(keyboard_layout, "macos_keycode", lambda: MAC_KEYCODES[f"QZ_{name}"])


def test_macos_names_no_korean_letter_so_each_goes_by_its_place(monkeypatch):
    keyboard = Keyboard()
    for name in [*"abcdefghijklmnopqrstuvwxyz0123456789", "PERIOD", "MINUS"]:
        on_mac_key(monkeypatch, name)
        assert (
            name_of(keyboard.press(None, 0)) == name_of(keyboard.release(None, 0)) == name.title()
        )
    on_mac_key(monkeypatch, "v")
    assert name_of(keyboard.press(None, key.MOD_COMMAND)) == "Cmd+V"


def test_a_french_mac_keeps_its_letters_and_types_digits(monkeypatch):
    keyboard = Keyboard()
    on_mac_key(monkeypatch, "q")
    assert name_of(keyboard.press(key.A, 0)) == "A"
    keyboard.press(key.LCOMMAND, key.MOD_COMMAND)
    keyboard.release_all()  # Cmd+Tab
    on_mac_key(monkeypatch, "1")
    assert keyboard.typed("&") == "1"  # there the text comes before its key
    assert name_of(keyboard.press(key.AMPERSAND, 0)) == "1"


def test_windows_keeps_alt_gr_text_and_the_french_dash(monkeypatch):
    on_system(monkeypatch, "win32")
    user32 = SimpleNamespace(MapVirtualKeyW=lambda code, _: ord("à&é\"'(-è_ç"[code - key.KEY_0]))
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(user32=user32), raising=False)
    keyboard, keys = Keyboard(), Keys({})
    assert keys.action("defense", keyboard.press(key.KEY_2, 0)) == "defense.speed_2"
    assert keyboard.typed("é") == "2"
    assert keys.action("defense", keyboard.press(key.KEY_6, 0)) == "defense.zoom_out"
    assert keys.action("defense", keyboard.press(key.KEY_3, key.MOD_CTRL | key.MOD_ALT)) is None
    assert keyboard.typed("#") == "#"
    assert keys.action("defense", keyboard.press(0xBE << 32, 0)) == "defense.faster"  # ю


def test_a_saved_key_keeps_its_action(monkeypatch):
    keyboard = Keyboard()
    keys = Keys({"defense.draw": "Ampersand", "defense.call": "Lctrl", "2048.undo": "Num_4"})
    on_mac_key(monkeypatch, "1")
    assert keys.action("defense", keyboard.press(key.AMPERSAND, 0)) == "defense.draw"
    on_mac_key(monkeypatch, "LCTRL")
    assert keys.action("defense", keyboard.press(key.LCTRL, key.MOD_CTRL)) == "defense.call"
    assert keys.action("2048", keystroke_of("Num_4").with_twins(digits_steer=True)) == "2048.undo"


@pytest.mark.parametrize("name", ["Ctrl+", "Shift+W", "W+Ctrl", "+", ""])
def test_a_name_that_is_no_key_leaves_the_default(name):
    assert Keys({"defense.draw": name}).key_name("defense.draw") == "D"


def test_an_action_whose_key_an_older_setting_took_gets_the_key_that_was_freed():
    keys = Keys({"defense.draw": "F"})
    assert keys.key_name("defense.cast_1") == "D"
    assert keys.action("defense", keystroke_of("D")) == "defense.cast_1"
    assert keys.action("defense", keystroke_of("F")) == "defense.draw"
    keys.use({"defense.draw": "F", "defense.sell": "D"})
    assert keys.key_name("defense.cast_1") == "-"
