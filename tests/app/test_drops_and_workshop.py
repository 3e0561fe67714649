"""A modder needs no terminal."""

import json
import shutil
import sys
import zipfile
from concurrent.futures import Future
from ctypes import byref
from pathlib import Path
from subprocess import CompletedProcess
from unittest.mock import patch

import pytest

from game.engine.content.mods.editor_files import are_outdated
from game.engine.content.mods.loading import open_mods
from game.engine.paths import RESOURCES
from game.engine.problems import DataError
from game.engine.storage.installed_mods import InstalledMods
from game.engine.storage.saves import save_match
from tests.support.commands import madang_here, write_mod

pytestmark = pytest.mark.usefixtures("no_process")


@pytest.fixture
def opened():
    with patch("game.app.screens.workshop.show_in_file_manager") as show:
        yield show


def drop(player, *paths):
    player.window.dispatch_event("on_file_drop", 5, 5, list(map(str, paths)))
    player.frame()
    return player.window.notifier.text


def finish(player):
    player.window.workshop._running[0].result()
    player.frame()
    player.until_mods_are_checked()
    return player.window.notifier.text


def test_a_mod_is_made_opened_and_packed_on_the_mods_screen(player, home, opened):
    write_mod(home / "mods" / "my_mod", economies="standard: {starting_gold: 1}")
    player.click("mods", "new")
    made = home / "mods" / "my_mod_2"
    assert str(made) in finish(player) and made in player.window.mods
    opened.assert_called_once_with(made)
    player.click("pack")
    assert "my_mod_2.zip\nBefore you share it, give it a name" in finish(player)
    assert not are_outdated(made)
    with patch("game.engine.content.mods.editor_files.version", return_value="99"):
        assert are_outdated(made)
    with zipfile.ZipFile(home / "exported" / "my_mod_2.zip") as packed:
        assert any(name.endswith("units.yaml") for name in packed.namelist())
    (made / "units.yaml").write_text("archer: {damage: lots}", "utf-8")
    player.click("pack")
    assert "units.yaml:1:" in finish(player) and opened.call_count == 2


def test_a_mod_that_is_finished_after_its_screen_was_left_is_announced_and_loaded(
    player, home, opened
):
    made, command = home / "mods" / "my_mod", Future()
    with patch("game.app.screens.workshop.start_command", return_value=command):
        player.click("mods", "new", "back", "mods", "new")
    assert player.window.notifier.text == "Working…"
    player.click("back")
    write_mod(made, economies="standard: {starting_gold: 1}")
    command.set_result(CompletedProcess([], 0))
    assert str(made) in finish(player) and made in player.window.mods


def test_a_broken_mod_is_loaded_as_soon_as_it_is_mended(player, home):
    mod, window = write_mod(home / "mods" / "big", boards="classic: {size: lots}"), player.window
    player.click("mods")
    write_mod(mod, boards="classic: {size: many}")
    player.until(lambda: any("'many'" in word for word in player.words))
    assert not window.notifier.text
    player.click("back")
    write_mod(mod, boards="classic: {size: few}")
    player.until(lambda: "\nbig/boards.yaml:1:" in window.notifier.text.replace("\\", "/"))
    write_mod(mod, boards="classic: {size: 5}")
    player.until(lambda: mod in window.mods)
    assert window.notifier.text == "Reloaded boards.yaml"


def test_editor_files_of_another_copy_are_noticed_and_updated_in_place(player, home):
    verbs = []

    def here(verb, *arguments):
        """The schemas and the tilesets take seconds, and have tests of their own."""
        verbs.append(verb)
        with (
            patch("game.cli.tiled_project.copy_if_missing"),
            patch("game.cli.schemas.write_schemas"),
        ):
            (finished := Future()).set_result(madang_here(verb, *arguments))
        return finished

    write_mod(home / "mods" / "base", items="ghoul_tooth: {extends: ginseng}")
    mod = write_mod(home / "mods" / "old", mod="dependencies: [base]")
    old = {"name": "Play in Madang", "command": "/gone/python", "arguments": "-m game play-map x"}
    (project := mod / "madang.tiled-project").write_text(
        json.dumps({"commands": [old, {"name": "Mine", "command": "mine"}]}), "utf-8"
    )
    player.click("mods", "mod:old")
    player.until_mods_are_checked()
    assert any("another copy of Madang" in word for word in player.words)
    with patch("game.app.screens.workshop.start_command", here):
        player.click("refresh")
        player.until(lambda: "up to date" in player.window.notifier.text)
    player.until_mods_are_checked()
    assert not any("another copy of Madang" in word for word in player.words)
    assert all(word in project.read_text("utf-8") for word in ("ghoul", "Mine"))
    assert verbs == ["tiled-project", "schemas"]


def test_a_dropped_mod_is_installed_once_and_replaces_nothing(player, tmp_path):
    def zipped(gold):
        folder = write_mod(tmp_path / "rich", economies=f"standard: {{starting_gold: {gold}}}")
        return shutil.make_archive(folder, "zip", folder)

    assert drop(player, zipped(777)) == "Installed: rich.zip" and player.shown == "ModsScreen"
    assert drop(player, tmp_path / "rich.zip") == "Installed: rich.zip"
    assert drop(player, zipped(778)) == "Installed: rich (2).zip"
    assert "give it a mod.yaml" in drop(player, tmp_path / "rich")
    (tmp_path / "rich" / "mod.yaml").write_text("name: Rich", "utf-8")
    assert drop(player, tmp_path / "rich") == "Installed: rich"
    (tmp_path / "bad.zip").write_bytes(b"no zip")
    assert "bad.zip" in drop(player, tmp_path / "bad.zip")
    with zipfile.ZipFile(tmp_path / "photos.zip", "w") as photos:
        photos.writestr("holiday.jpg", "")
    assert "photos.zip was not installed" in drop(player, tmp_path / "photos.zip")
    assert [path.name for path in InstalledMods().paths] == ["rich", "rich (2).zip", "rich.zip"]


def test_an_update_is_a_version_of_the_first_copy_and_a_repeat_is_only_enabled(tmp_path, home):
    folder = write_mod(tmp_path / "rich.v", economies="standard: {starting_gold: 7}")
    (folder / "mod.yaml").write_text("version: '1'", "utf-8")
    first = (installed := InstalledMods()).install(folder)
    installed.toggle(first)
    installed.paths.append(first)
    installed.save()
    for same in (folder, Path(shutil.make_archive(folder, "zip", folder))):
        assert InstalledMods().install(same) == first and InstalledMods().enabled == [first]
    (folder / "mod.yaml").write_text("version: '2'", "utf-8")
    with patch("shutil.copystat", side_effect=OSError), pytest.raises(DataError):
        InstalledMods().install(folder)
    assert list((home / "mods").iterdir()) == [first]
    second = InstalledMods().install(folder)
    assert [mod.path for mod in open_mods(InstalledMods().enabled)] == [second]
    (home / "mods" / "My_Mod.zip").touch()
    assert InstalledMods().unused_folder("my_mod").name == "my_mod_2"


def test_dropped_games_and_maps_open_and_the_game_on_screen_is_kept(player, tmp_path):
    save_match(player.open("2048", ["left", "up"]), save := tmp_path / "내 게임.json")
    drop(player, RESOURCES / "maps/defense/starter.tmj")
    assert player.shown == "BattleScreen" and player.window.matches.has_save("2048")
    (game := tmp_path / "short.pgn").write_text(
        "1. E6 F4 2. E3 F6 3. G5 D6 4. E7 F5 5. C5", "utf-8"
    )
    drop(player, game)
    save_match(player.window.match, finished := tmp_path / "finished.json")
    drop(player, finished)
    assert player.window.replaying
    drop(player, save)
    assert player.window.match.history == ["left", "up"] and not player.window.replaying
    (tmp_path / "other.json").write_text("{}", "utf-8")
    assert "other.json" in drop(player, tmp_path / "other.json")
    (tmp_path / "notes.txt").write_text("milk", "utf-8")
    assert "notes.txt" in drop(player, tmp_path / "notes.txt")
    assert player.window.match.history == ["left", "up"]
    (tmp_path / "two.pgn").write_text('[Event "a"]\n1. E6 F4\n\n[Event "b"]\n1. F5 D6\n', "utf-8")
    drop(player, tmp_path / "two.pgn")
    assert [type(dialog).__name__ for dialog in player.screen.dialogs] == ["GameList"]
    assert "gone.png" in drop(player, tmp_path / "gone.png")
    (tmp_path / "broken.tmj").write_text("{", "utf-8")
    drop(player, tmp_path / "broken.tmj")
    assert player.shown == "MapErrorsScreen"
    player.click("quit")
    assert player.shown == "Launcher"


@pytest.mark.skipif(sys.platform != "linux", reason="it speaks X11")
@pytest.mark.parametrize("offered", ["text/uri-list", "XdndAware"])
def test_a_drag_that_offers_a_single_type_is_taken_only_if_that_is_files(player, offered):
    from pyglet.libs.x11 import xlib

    window = player.window
    display, atoms = window._x_display, window._xdnd_atoms
    for name, data in ("XdndEnter", (5 << 24, atoms[offered])), ("XdndDrop", (0, 0)):
        message = (event := xlib.XEvent()).xclient
        message.type, message.message_type, message.format = xlib.ClientMessage, atoms[name], 32
        message.window, message.data.l[:3] = window._window, (window._window, *data)
        xlib.XSendEvent(display, window._window, False, xlib.NoEventMask, byref(event))
    xlib.XSync(display, False)
    with patch.object(xlib, "XConvertSelection") as ask_for_names:
        player.frame()
    assert ask_for_names.called == (offered == "text/uri-list")
