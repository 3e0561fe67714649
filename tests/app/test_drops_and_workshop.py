"""A modder needs no terminal."""

import shutil
import zipfile
from unittest.mock import patch

import pytest

from game.engine.paths import RESOURCES
from game.engine.storage.installed_mods import InstalledMods
from game.engine.storage.saves import save_match
from tests.support.commands import write_mod


@pytest.fixture
def opened():
    with patch("game.app.screens.workshop.show_in_file_manager") as show:
        yield show


def drop(player, *paths):
    player.window.dispatch_event("on_file_drop", 5, 5, list(map(str, paths)))
    player.frame()
    return player.window.notifier.text


def finish(player):
    player.screen._workshop._running[0].result()
    player.frame()
    return player.window.notifier.text


def test_a_mod_is_made_opened_and_packed_on_the_mods_screen(player, home, opened):
    write_mod(home / "mods" / "my_mod", economies="standard: {starting_gold: 1}")
    player.click("mods", "new")
    made = home / "mods" / "my_mod_2"
    assert str(made) in finish(player) and made in player.window.mods
    opened.assert_called_once_with(made)
    player.click("pack")
    assert "my_mod_2.zip" in finish(player)
    with zipfile.ZipFile(home / "exported" / "my_mod_2.zip") as packed:
        assert any(name.endswith("units.yaml") for name in packed.namelist())
    (made / "units.yaml").write_text("archer: {damage: lots}", "utf-8")
    player.click("pack")
    assert "units.yaml:1:" in finish(player) and opened.call_count == 2


def test_a_dropped_mod_is_installed_once_and_replaces_nothing(player, tmp_path):
    def zipped(gold):
        folder = write_mod(tmp_path / "rich", economies=f"standard: {{starting_gold: {gold}}}")
        return shutil.make_archive(folder, "zip", folder)

    assert drop(player, zipped(777)) == "Installed: rich.zip" and player.shown == "ModsScreen"
    assert drop(player, tmp_path / "rich.zip") == "Installed: rich.zip"
    assert drop(player, zipped(778)) == "Installed: rich_2.zip"
    assert "can't open rich" in drop(player, tmp_path / "rich")
    (tmp_path / "rich" / "mod.yaml").write_text("name: Rich", "utf-8")
    assert drop(player, tmp_path / "rich") == "Installed: rich"
    (tmp_path / "bad.zip").write_bytes(b"no zip")
    assert "bad.zip" in drop(player, tmp_path / "bad.zip")
    assert [path.name for path in InstalledMods().paths] == ["rich", "rich.zip", "rich_2.zip"]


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
    assert "gone.png" in drop(player, tmp_path / "gone.png")
    (tmp_path / "broken.tmj").write_text("{", "utf-8")
    drop(player, tmp_path / "broken.tmj")
    assert player.shown == "MapErrorsScreen"
    player.click("quit")
    assert player.shown == "Launcher"
