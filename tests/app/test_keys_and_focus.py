"""Held keys, modifiers, the keypad and other layouts, in every kind of screen."""

import re
import subprocess
from itertools import count

import pytest
from arcade import key

from game.engine.board.view.panels import BOARD
from game.engine.storage.share_codes import Code, write_code


def stroke(player, symbol, modifiers=0):
    player.window.dispatch_event("on_key_press", symbol, modifiers)
    player.window.dispatch_event("on_key_release", symbol, modifiers)
    player.frame()


def mouse(player, event, point):
    x, y = map(round, player.window.page_canvas.fit.to_window(point))
    player.window.dispatch_event("on_mouse_motion", x, y, 0, 0)
    player.window.dispatch_event(event, x, y, 1, 0)


def switch_windows(player):
    player.window.dispatch_event("on_deactivate")
    player.window.dispatch_event("on_activate")


def real_keys(player, *words):
    """Numbers are key codes, which are places on the keyboard."""
    subprocess.run(["xdotool", *" ".join(words).split()], check=True)
    player.window.get_location()  # a round trip, after which every event has arrived
    player.frame()


def french_key(symbol):
    """Without Shift, so that 6 and the dash are one key."""
    top_row = "1234567890"
    symbol = symbol.replace("-", "6")
    return str(10 + top_row.index(symbol)) if symbol in top_row else symbol.lower()


def code_like(player, pattern):
    words = player.window.games["2048"].code_words
    codes = (write_code(Code("2048", {}, seed, 0, 0), words) for seed in count(1, 10**6 + 3))
    return next(code for code in codes if re.fullmatch(pattern, code))


@pytest.fixture
def layout(player):
    def choose(name):
        subprocess.run(["setxkbmap", name], check=True)

    player.window.activate()
    real_keys(player, "key Shift_L")  # X gives its test keyboard a layout at the first key
    yield choose
    real_keys(player, "keyup Left keyup Shift_L")
    choose("us")


def test_nothing_goes_on_once_its_release_cannot_be_heard(player):
    send, pad = player.window.dispatch_event, player.puppet.pad
    match = player.open("rpg", until=lambda game: game.observe()["phase"] == "explore")
    for hold, interrupt in (
        (lambda: send("on_key_press", key.RIGHT, 0), lambda: switch_windows(player)),
        (lambda: pad.hold("right"), lambda: switch_windows(player)),
        (
            lambda: send("on_key_press", key.D, 0),
            lambda: stroke(player, key.LCOMMAND, key.MOD_COMMAND),
        ),
    ):
        steps = len(match.history)
        hold()
        player.frame()
        player.frame()
        assert match.history[steps:] == ["right"]
        interrupt()
        for _ in range(6):
            player.frame(0.25)
        assert len(match.history) == steps + 1

    match = player.open("2048", position="0,0,0,0/0,2,0,0/0,0,0,0/0,0,0,0")
    for interrupt in (lambda: switch_windows(player), lambda: player.press("F1", "ESCAPE")):
        mouse(player, "on_mouse_press", BOARD.centre)
        interrupt()
        mouse(player, "on_mouse_release", (BOARD.right - 9, BOARD.centre[1]))
        mouse(player, "on_mouse_press", player.buttons["menu"].area.centre)
        interrupt()
        mouse(player, "on_mouse_release", player.buttons["menu"].area.centre)
        assert not match.history and not player.screen.dialogs
    player.press("P")
    assert player.screen.assistant.playing
    switch_windows(player)
    player.until(lambda: match.moves)
    assert player.screen.assistant.playing
    player.screen.router.window_key("window.menu")  # the pad's Start
    player.frame()
    assert player.screen.dialogs and not player.screen.assistant.playing


def test_a_key_with_a_modifier_is_another_key(player):
    player.open("defense")
    for modifier in (key.MOD_CTRL, key.MOD_COMMAND, key.MOD_ALT, key.MOD_WINDOWS):
        for symbol in (key.W, key.D, key.TAB, key.ESCAPE):
            stroke(player, symbol, modifier)
    assert (player.verbs, player.shown, player.screen.focus.name) == ([], "BattleScreen", None)
    stroke(player, key.D, key.MOD_SHIFT | key.MOD_CAPSLOCK | key.MOD_NUMLOCK)
    assert player.verbs == ["draw"]

    player.press("F10")
    player.click("keys", "defense.physical")
    for symbol in (key.LCTRL, None, key.D):
        stroke(player, symbol, key.MOD_CTRL)
    assert player.window.settings.keys == {"defense.physical": "Ctrl+D"}
    player.press("ESCAPE", "ESCAPE")
    stroke(player, key.D, key.MOD_CTRL)
    assert player.verbs == ["draw", "upgrade"]

    player.press("NUM_2")
    assert player.screen.controls.pacer.speed == 2

    for modifier in (key.MOD_CTRL, key.MOD_COMMAND):
        player.open("othello")
        player.window.set_clipboard_text("f5d6")
        stroke(player, key.V, modifier)
        stroke(player, key.Z, modifier)
        assert player.screen.match.history == ["f5", "d6", "undo"]
        player.window.matches.give_up()  # or the next paste would ask before it takes the slot

    player.window.go_home()
    player.click("code")
    for symbol, modifiers in ((None, 0), (key.A, key.MOD_ALT), (key.C, 0), (key.NUM_4, 0)):
        stroke(player, symbol, modifiers)
    assert "C4_" in player.words
    for symbol, modifiers in (
        (key.V, key.MOD_CTRL),
        (key.V, key.MOD_COMMAND),
        (key.INSERT, key.MOD_SHIFT),
    ):
        player.press("DELETE")
        stroke(player, symbol, modifiers)
        assert "F5D6_" in player.words


def test_the_keypad_steers_except_where_its_digits_count(player):
    match = player.open("2048", position="0,0,0,0/0,2,0,0/0,0,0,0/0,0,0,0")
    for keypad, way in (
        ("4 LEFT", "left"),
        ("6 RIGHT", "right"),
        ("8 UP", "up"),
        ("2 DOWN", "down"),
    ):
        for name in keypad.split():
            player.press(f"NUM_{name}")
            assert match.moves == [way]
            player.press("Z")
    player.press("ESCAPE", "NUM_DOWN", "NUM_2", "NUM_8", "NUM_ENTER")
    assert player.screen.dialogs
    player.open("blackwhite", opponent="easy", until=lambda game: not game.computer_to_move)
    player.press("NUM_UP", "NUM_8")
    player.window.dispatch_event("on_text", "8")
    assert player.screen.control.text == "18"


def test_real_layouts(player, layout):
    layout("fr")
    player.open("defense")
    for code, speed in (("11", 2), ("12", 4), ("13", 8), ("10", 1), ("50+11", 2)):
        real_keys(player, "key", code)
        assert player.screen.controls.pacer.speed == speed
    player.open("blackwhite", opponent="easy", until=lambda game: not game.computer_to_move)
    real_keys(player, "key 10 15 50+11 108+12")  # & and -, then with Shift and with AltGr
    assert player.screen.control.text == "162#"
    player.window.go_home()
    player.click("code")
    real_keys(player, "key 24 11 15 50+16 15 19")  # the second dash is between two groups
    assert "A267-0_" in player.words
    real_keys(player, "key BackSpace")
    assert "A267-_" in player.words
    for code in ("DNWC-RMTQ-W45X-6GJ", code_like(player, r"....-6...-6.*")):
        for typed in (code, code.replace("-", "")):
            real_keys(player, "key --delay 0 Delete", *map(french_key, typed))
            assert {code, f"{code}_"} & set(player.words), typed

    layout("ru")
    real_keys(player, "key Delete 38 54")
    assert "AC_" in player.words
    player.open("defense")
    real_keys(player, "key 37+25 40")  # Ctrl+W and D
    assert player.verbs == ["draw"]

    layout("us")
    real_keys(player, "keydown 11 keydown 50 keyup 11 keyup 50 key 10 11")  # 2 goes up as @
    assert player.screen.controls.pacer.speed == 2


def test_a_press_counts_after_a_release_that_the_window_never_saw(player, layout):
    import pyglet

    match = player.open("2048", position="0,0,0,2/0,0,0,0/0,0,0,0/0,0,0,0")
    real_keys(player, "keydown Left")
    other = pyglet.window.Window(20, 20)
    other.activate()
    other.get_location()
    real_keys(player, "keyup Left")
    other.close()
    player.window.switch_to()
    player.window.activate()
    player.window.get_location()
    real_keys(player, "key z Left")
    assert match.history == ["left", "undo", "left"]
