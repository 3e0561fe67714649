"""Every way out of the window saves the game, and an error also leaves a crash report."""

import ctypes
import gc
import shutil
import signal
import sys
import threading
from contextlib import ExitStack
from types import SimpleNamespace
from unittest.mock import MagicMock, patch

import pyglet
import pytest

from game.app import exits, session_end
from game.cli.launch import in_window
from game.engine.sim.match import Match
from game.engine.storage.records import Records
from game.engine.storage.save_store import SaveStore
from game.engine.storage.saves import read_save
from game.modes.defense.sim import army
from tests.support.saving import saves_of
from tools.desktop.driver import Desktop
from tools.desktop.screen import virtual_screen

pytestmark = pytest.mark.usefixtures("display")


@pytest.fixture(autouse=True)
def default_signals():
    """A test run in the background hands down ignored signals."""
    earlier = {each: signal.signal(each, signal.default_int_handler) for each in exits.STOP_SIGNALS}
    yield
    for number, handler in earlier.items():
        signal.signal(number, handler)


def play_until_exit(player, act):
    """Runs an endless battle in pyglet's own loop, and returns the exit status. The loop calls
    `act` through ctypes, as Windows and macOS call a handler."""
    window, clock, overdue = player.window, pyglet.clock.Clock(), []
    window.exits = exits.Exits(window.finish, window.autosaver.save_crash, window.texts)
    clock.schedule_once(lambda _: (window.switch_to(), ctypes.CFUNCTYPE(None)(act)()), 0)
    clock.schedule_interval(lambda _: window.dispatch_event("on_update", 0), 0.01)
    clock.schedule_once(lambda _: (overdue.append(True), pyglet.app.exit()), 10)
    try:
        with (
            patch("game.app.start.open_window", return_value=window),
            patch.object(pyglet.app.event_loop, "clock", clock),
            patch.object(pyglet.window.Window, "_enable_event_queue", True),
            in_window([], None),
        ):
            player.open("defense", ["call", "wait 1"], endless=True)
            player.press("D")
    except SystemExit as leaving:
        return leaving.code
    finally:
        gc.unfreeze()
        assert not overdue
    return 0


def draw(player):
    player.window.dispatch_event("on_key_press", pyglet.window.key.D, 0)


def saved_battle(player):
    (save,) = saves_of("defense").values()
    return save.open(None, player.window.games["defense"].mode.reopen)


def assert_saved(player, draws):
    """The save holds just what its commands lead to."""
    saved = saved_battle(player)
    again = Match.start(saved.rules, saved.seed)
    for command in saved.history:
        again.send(command)
    assert again.game.observe() == saved.game.observe()
    assert saved.history.count("draw") == len(saved.game.observe()["units"]) == draws


def crash_log(home):
    (folder,) = (home / "crashes").iterdir()
    assert read_save(folder / "replay.json").game == "defense"
    return (folder / "log.txt").read_text(encoding="utf-8")


def in_mid_draw(monkeypatch, interruption):
    """After the gold is paid, and before the unit arrives."""
    spawn = army.spawn_unit

    def interrupted(*arguments):
        monkeypatch.setattr(army, "spawn_unit", spawn)
        interruption()
        return spawn(*arguments)

    monkeypatch.setattr(army, "spawn_unit", interrupted)


def endless_record():
    return [wave for name, wave in Records().of("defense").items() if name.startswith("endless/")]


def test_a_signal_in_mid_command_lets_it_finish_and_then_saves(player, home, monkeypatch, capsys):
    for number in exits.STOP_SIGNALS:

        def act(number=number):
            in_mid_draw(monkeypatch, lambda: [signal.raise_signal(number) for _ in range(2)])
            draw(player)
            draw(player)  # too late

        assert play_until_exit(player, act) == 128 + number
        assert_saved(player, draws=2)
        assert endless_record() == [1]
        assert signal.getsignal(number) is signal.default_int_handler
    assert not (home / "crashes").exists() and not capsys.readouterr().err

    def hang_up_under_nohup():
        signal.raise_signal(signal.SIGHUP)
        draw(player)
        pyglet.app.exit()

    signal.signal(signal.SIGHUP, signal.SIG_IGN)
    assert play_until_exit(player, hang_up_under_nohup) == 0
    assert_saved(player, draws=2)


def test_an_error_that_would_be_dropped_is_reported_and_half_a_command_is_not_saved(
    player, home, monkeypatch, capsys
):
    def fail():
        player.screen.match.game.battle.world = None  # half a command may leave anything
        raise ZeroDivisionError

    def hang():
        monkeypatch.setattr(exits, "HUNG_SECONDS", -1)
        for _ in range(2):
            signal.raise_signal(signal.SIGINT)

    for interruption, name in ((fail, "ZeroDivisionError"), (hang, "didn't answer SIGINT")):

        def act(interruption=interruption):
            in_mid_draw(monkeypatch, interruption)
            draw(player)
            draw(player)

        assert play_until_exit(player, act) == 1
        assert_saved(player, draws=1)
        assert name in crash_log(home) and endless_record() == [1]
        (line,) = capsys.readouterr().err.splitlines()
        assert str(home / "crashes") in line
        shutil.rmtree(home / "crashes")

    # An error in the autosave thread is reported too, and the save is tried again.
    def fail_once(*_):
        monkeypatch.setattr(SaveStore, "autosave", autosave)
        raise ZeroDivisionError

    def save_in_play():
        draw(player)
        monkeypatch.setattr(SaveStore, "autosave", fail_once)
        player.screen.save_point = lambda: "another"

    autosave = SaveStore.autosave
    assert play_until_exit(player, save_in_play) == 1
    assert_saved(player, draws=2)
    assert "fail_once" in crash_log(home)


def test_what_macos_and_windows_call_before_they_end_the_process_has_saved_when_it_returns(
    player, monkeypatch
):
    cocoa, kernel, seen = MagicMock(), MagicMock(), []
    darwin = SimpleNamespace(cocoapy=cocoa)
    monkeypatch.setitem(sys.modules, "pyglet.libs.darwin", darwin)
    monkeypatch.setitem(sys.modules, "pyglet.libs.darwin.cocoapy", cocoa)
    monkeypatch.setattr(pyglet.libs, "darwin", darwin, raising=False)
    windows = MagicMock(WINFUNCTYPE=lambda *_: lambda handler: handler)
    windows.windll.kernel32 = kernel
    monkeypatch.setattr(session_end, "ctypes", windows)

    def look():
        seen.append(saved_battle(player).history.count("draw"))

    def command_q():
        (method,) = cocoa.ObjCSubclass().method().call_args.args
        cocoa.get_selector.assert_called_once_with(method.__name__.replace("_", ":"))
        method(None, None)
        look()

    def sign_out():
        player.window._event_handlers.pop(session_end.WM_ENDSESSION)(0, True, 0)
        look()

    def close_console():
        handler, _ = kernel.SetConsoleCtrlHandler.call_args.args
        assert not handler(0)  # Ctrl+C is left to Python
        threads.append(threading.Thread(target=lambda: (handler(2), look()), daemon=True))
        threads[0].start()

    threads = []
    monkeypatch.setattr(player.window, "_event_handlers", {})
    for watch, way in (
        (session_end.on_macos, command_q),
        (session_end.on_windows, sign_out),
        (session_end.on_windows, close_console),
    ):
        monkeypatch.setattr(session_end, "watching_session", watch)
        play_until_exit(player, lambda way=way: (draw(player), way()))
    threads[0].join(10)
    assert seen == [2, 2, 2]


def test_a_game_is_saved_when_its_display_goes(tmp_path, home):
    with ExitStack() as game:
        with virtual_screen():
            desktop = game.enter_context(Desktop(tmp_path, "play", "defense", "--seed", 1))
            history = desktop.press("space", "d", "d")["history"]
        desktop.process.wait(30)
    assert [save.history for save in saves_of("defense").values()] == [history]
    assert "Traceback" not in desktop.output and not (home / "crashes").exists()
