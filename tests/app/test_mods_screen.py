import multiprocessing
import shutil
import sys
import zipfile
from concurrent.futures import Future
from pathlib import Path
from subprocess import CompletedProcess
from unittest.mock import patch

import pytest
from PIL import Image

from game.app.screens.mod_list import Reports
from game.app.screens.workshop import manual_page
from game.engine.paths import RESOURCES
from game.engine.storage.installed_mods import InstalledMods
from game.engine.storage.saves import save_match
from tests.support.commands import write_mod
from tests.support.paths import ROOT
from tools.desktop.driver import Desktop

MAGENTA = (255, 0, 255)


def logo_is_magenta(desktop):
    return desktop.picture().getpixel((640, 104))[:3] == MAGENTA


@pytest.mark.usefixtures("display")
def test_mods_are_switched_and_ordered_and_a_broken_one_is_left_out(tmp_path, home):
    write_mod(home / "mods" / "broken", units="archer: {damage: [1")
    write_mod(home / "mods" / "poor", economies="standard: {starting_gold: 1}")
    rich = write_mod(tmp_path / "rich", economies="standard: {starting_gold: 777}")
    write_mod(rich / "text" / "en", mods="later: Down it goes")
    (rich / "sprites" / "scenes").mkdir(parents=True)
    Image.new("RGB", (8, 8), MAGENTA).save(rich / "sprites" / "scenes" / "logo.png")
    shutil.make_archive(home / "mods" / "rich", "zip", rich)
    with Desktop(tmp_path, pixels=True) as desktop:
        assert "units.yaml:1:18: " in desktop.output
        assert desktop.click("mods")["screen"] == "ModsScreen"
        assert desktop.hover("later:poor")["tooltip"] == ["Down it goes"]
        desktop.click("toggle:rich.zip")
        desktop.until(lambda _: desktop.hover("later:poor")["tooltip"] == ["Load later"])
        desktop.click("earlier:rich.zip")
        assert [path.name for path in InstalledMods().paths] == ["broken", "rich.zip", "poor"]
        assert [path.name for path in InstalledMods().enabled] == ["broken", "poor"]
        desktop.click("back")
        desktop.until(lambda status: status["screen"] == "Launcher")
        assert not logo_is_magenta(desktop)
        desktop.click("mods")
        desktop.click("toggle:rich.zip")
        desktop.click("later:rich.zip")
        desktop.click("back")
        desktop.until(lambda status: status["screen"] == "Launcher" and not status["notice"])
        assert logo_is_magenta(desktop)
    given = write_mod(tmp_path / "given", economies="standard: {starting_gold: {add: 1}}")
    with Desktop(tmp_path, "play", "defense", "--mod", given, pixels=True) as desktop:
        status = desktop.status
        assert status["state"]["gold"] == 778
        assert "Left out because of errors: broken" in status["notice"]


class HeldWorker:
    """It answers when a test says so, for the files as they were when it was asked."""

    _task = _answer = None

    @property
    def busy(self):
        return bool(self._task)

    def submit(self, task):
        self._task, self._answer = task, None

    def close(self):
        self.submit(None)

    cancel = close

    def poll(self):
        if answer := self._answer:
            self.close()
        return answer

    def finish(self):
        self._answer = self._task()


@pytest.fixture
def worker():
    with patch("game.app.screens.mod_list.AiWorker", {Reports: lambda: held}):
        yield (held := HeldWorker())


def board_mod(home, name, size):
    return write_mod(home / "mods" / name, boards=f"classic: {{size: {size}}}")


def test_back_waits_for_the_verdict_on_the_last_choice(player, home, worker):
    bad, five, six = board_mod(home, "a", "["), board_mod(home, "b", 5), board_mod(home, "c", 6)
    window = player.window
    player.click("mods")
    assert player.words.count("Checking…") == 4 and "No problems found." not in player.words
    worker.finish()
    player.buttons["toggle:b"].press()  # before the frame that would take that answer
    player.click("back")
    assert player.shown == "ModsScreen" and "closes as soon as" in window.notifier.text
    assert not window.mods and InstalledMods().enabled == [bad, six]
    player.click("toggle:b", "later:b")
    worker.finish()
    player.frame()
    assert player.shown == "ModsScreen" and window.mods == [six, five]
    player.click("toggle:c", "back")
    worker.finish()
    player.frame(), player.frame()  # the disabled mod has no verdict yet, and needs none
    assert player.shown == "Launcher" and window.mods == [five]
    assert window.notifier.text.startswith("Left out because of errors: a.")
    player.click("mods")
    worker.finish()
    player.click("back")
    assert player.shown == "Launcher"


def test_back_stops_waiting_for_a_mod_that_keeps_changing(player, home, worker):
    mod, window = board_mod(home, "five", 5), player.window
    board_mod(home, "bad", "[")
    with patch.object(window.reloader, "update"):
        player.click("mods", "back")
        for saves in range(1, 4):
            assert player.shown == "ModsScreen"
            board_mod(home, "five", f"5{' ' * saves}")
            worker.finish()
            player.frame(), player.frame()
        assert player.shown == "Launcher" and not window.mods
        assert "keep changing" in window.notifier.text
        worker.finish()
        player.frame()
    assert window.mods == [mod]
    assert window.notifier.text.startswith("Left out because of errors: bad.")


@pytest.mark.parametrize("name", ["editor.log", ".boards.yaml.swp"])
def test_a_file_that_the_game_never_reads_does_not_restart_the_check(player, home, worker, name):
    mod = board_mod(home, "five", 5)
    (mod / name).touch()
    player.click("mods", "back")
    worker.finish()
    (mod / "next").write_text("More", "utf-8")
    (mod / "next").replace(mod / name)
    player.frame(), player.frame()
    assert player.shown == "Launcher" and player.window.mods == [mod]


def test_back_does_not_wait_when_nothing_has_changed(player, home, worker):
    player.window.use_mods([board_mod(home, "five", 5)])
    player.click("mods")
    assert "Checking…" in player.words
    player.click("back")
    assert player.shown == "Launcher" and not worker.busy


def test_a_verdict_waits_for_the_launcher_and_is_dropped_if_a_file_changed(player, home, worker):
    five, six, window = board_mod(home, "five", 5), board_mod(home, "six", 6), player.window
    with patch.object(window.reloader, "update"):  # it may be slower than the worker
        player.click("mods")
        player.open("2048", ["left"])
        worker.finish()
        player.frame()
        assert window.match and not window.mods
        board_mod(home, "six", "lots")
        window.go_home()
        player.frame(), player.frame()
        assert not window.mods
        worker.finish()
        player.frame()
    assert window.mods == [five] and window.reloader.left_out == [six]


@pytest.mark.parametrize("name", ["starter.tmj", "save.json", "game.pgn"])
def test_a_dropped_game_waits_for_the_mods(player, home, worker, tmp_path, name):
    save_match(player.open("2048", ["left"]), tmp_path / "save.json")
    (tmp_path / "game.pgn").write_text("1. F5 D6", "utf-8")
    dropped = (RESOURCES / "maps/defense" if name == "starter.tmj" else tmp_path) / name
    five, window = board_mod(home, "five", 5), player.window
    window.go_home()
    player.click("mods")
    window.dispatch_event("on_file_drop", 5, 5, [str(dropped)])
    assert player.shown == "ModsScreen"
    worker.finish()
    player.until(lambda: window.match)
    assert window.mods == [five]


def test_a_mod_is_checked_again_when_its_missing_picture_is_saved(player, home, no_process):
    mod, window = write_mod(home / "mods/new", units="archer: {sprite: own.png}"), player.window
    with patch.object(window.reloader, "update"):  # the test reports the change itself
        player.click("mods")
        player.until_mods_are_checked()
        assert "Broken, so left out" in player.words
        Image.new("RGB", (8, 8)).save(mod / "own.png")
        window.reloader._reload(player.screen, None, {mod / "own.png"})
        player.until_mods_are_checked()
    assert "No problems found." in player.words and window.mods == [mod]


def test_a_file_that_is_saved_while_a_mod_is_packed_is_checked_afterwards(player, home, no_process):
    mod, window, packing = board_mod(home, "five", 5), player.window, Future()
    with (
        patch.object(window.reloader, "update"),
        patch("game.app.screens.workshop.start_command", return_value=packing),
    ):
        player.click("mods")
        player.until_mods_are_checked()
        player.click("pack")
        board_mod(home, "five", "lots")
        window.reloader._reload(player.screen, None, {mod / "boards.yaml"})
        packing.set_result(CompletedProcess([], 1, "", "no"))
        player.frame()
        player.until_mods_are_checked()
    assert "Broken, so left out" in player.words and not window.mods


def test_the_check_ends_even_if_its_worker_dies(player, home):
    five, _ = board_mod(home, "five", 5), board_mod(home, "six", "lots")
    others = set(multiprocessing.active_children())
    with patch.object(player.window.reloader, "update"):  # it would start another worker
        player.click("mods")
        (process,) = set(multiprocessing.active_children()) - others
        process.kill()
        player.click("back")
        player.until(lambda: player.shown == "Launcher")
    assert player.window.mods == [five]


def test_a_verdict_does_not_swallow_a_click(player, home, worker):
    board_mod(home, "five", 5)
    player.click("mods")
    player.drag(player.buttons["toggle:five"].area.centre, (5, 5))
    assert not any(spot.pressed for spot in player.screen.layer.hotspots())
    at = player.window.page_canvas.fit.to_window(player.buttons["toggle:five"].area.centre)
    player.window.dispatch_event("on_mouse_press", *map(round, at), 1, 0)
    worker.finish()
    player.frame()
    player.window.dispatch_event("on_mouse_release", *map(round, at), 1, 0)
    assert InstalledMods().enabled == []


def test_a_real_worker_checks_zips_and_leaves_nothing_behind(player, home, tmp_path, monkeypatch):
    (home / "mods").mkdir(parents=True)
    with zipfile.ZipFile(home / "mods" / "bad.zip", "w") as bad:
        bad.writestr("boards.yaml", "classic: {size: lots}")
    damaged = (home / "mods" / "bad.zip").read_bytes().replace(b"lots", b"lost")
    (home / "mods" / "damaged.zip").write_bytes(damaged)
    (scratch := tmp_path / "scratch").mkdir()
    monkeypatch.setenv("TMPDIR", str(scratch))
    others = set(multiprocessing.active_children())
    with patch("game.engine.mode.mode.Mode.check", side_effect=AssertionError("in the window")):
        player.click("mods")
        player.until_mods_are_checked()
        assert "bad.zip/boards.yaml:1:17" in player.words
        player.click("toggle:bad.zip")
    assert set(multiprocessing.active_children()) - others
    player.window.finish()
    assert set(multiprocessing.active_children()) <= others and not any(scratch.iterdir())


def test_the_manual_opens_and_has_no_button_where_there_is_none(player, tmp_path):
    with patch("game.app.screens.workshop.show_in_file_manager", side_effect=OSError) as opener:
        player.click("mods", "manual")
    opener.assert_called_once_with(page := ROOT / "docs" / "modding.md")
    assert str(page) in player.window.notifier.text
    with patch("game.app.screens.workshop.CONFIG", tmp_path / "game/_data/config"):
        player.click("back", "mods")
    assert "manual" not in player.buttons and "again" in player.buttons


@pytest.mark.parametrize("program", ["madang", "Madang.app/Contents/MacOS/Play Madang"])
def test_the_downloads_manual_is_found_beside_the_program(program, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(tmp_path / program))
    assert manual_page() is None
    (page := Path(tmp_path, "manual", "modding.html")).parent.mkdir()
    page.touch()
    assert manual_page() == page.resolve()


def test_an_edit_of_tileds_list_of_rules_restarts_the_check(player, home, worker):
    listing = board_mod(home, "five", 5) / "rules.txt"
    listing.touch()
    player.click("mods", "back")
    worker.finish()
    listing.write_text("# none yet", "utf-8")
    player.frame(), player.frame()
    assert player.shown == "ModsScreen" and worker.busy
