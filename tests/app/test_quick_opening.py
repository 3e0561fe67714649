from unittest.mock import patch

from game.app.preparation import preparing
from game.app.screens.launcher import Launcher
from game.engine.content.field_specs import spec_of
from game.engine.content.rows import Row
from game.engine.content.shelf import Shelf
from game.modes.defense.expedition.library import ExpeditionLibrary
from game.modes.defense.library import Library
from game.modes.defense.mode import MODE


def test_the_built_in_tables_load_without_the_slow_field_specs():
    with patch.object(Row, "model_json_schema") as make_spec:
        spec_of.cache_clear()
        ExpeditionLibrary.load()
    spec_of.cache_clear()
    assert not make_spec.called


def test_the_shelf_reads_again_only_after_a_file_or_the_list_of_mods_has_changed(tmp_path):
    def load(mods):
        return [file.read_text("utf-8") for mod in mods for file in mod.glob("*/*")]

    (tmp_path / "maps").mkdir()
    (file := tmp_path / "maps" / "a.tmj").write_text("old", "utf-8")
    mods = [tmp_path]
    shelf = Shelf(lambda: mods)
    assert shelf.get(load) is shelf.get(load) == ["old"]
    file.write_text("newer", "utf-8")
    assert shelf.get(load) == ["newer"]
    mods.clear()
    assert shelf.get(load) == []


def test_the_launcher_reads_a_game_once_it_is_seen_and_passes_over_a_broken_mod(
    player, tmp_path, caplog
):
    window = player.window
    window.games = {"defense": window.games["defense"]}
    player.use_mod(tmp_path / "mod", units="archer: {damage: lots}")
    window.show_view(Launcher(window))
    player.frame()
    assert window.chores and not window.shelf._kept
    player.frame(draw=True)
    with patch.object(window.chores, "work") as work:
        player.frame(draw=True)
    assert work.called
    while window.chores:
        window.chores.work()
    assert player.shown == "Launcher" and not window.notifier.text
    player.start("defense")
    assert "units.yaml" in window.notifier.text
    window.use_mods([])
    list(preparing(window, window.games["defense"]))
    assert window.games["defense"].mode.load in window.shelf._kept  # which is its last step
    read_ahead = window.shelf._kept[Library.load]
    player.start("defense")
    assert player.screen._library is read_ahead
    assert not caplog.records
    saved = MODE.reopen(window.shelf.get(ExpeditionLibrary.load).rules().setup())
    with patch("game.modes.defense.sim.abilities.compiler.compile_rule") as compile_rule:
        assert saved.battles.everything.player.abilities
    assert not compile_rule.called


def test_a_fault_in_preparing_a_game_is_logged_and_leaves_the_launcher_open(player, caplog):
    game = player.window.games["rpg"]
    with patch.object(game.view, "prepare", side_effect=KeyError("lost")):
        list(preparing(player.window, game))
    assert "Preparing rpg failed" in caplog.text and "KeyError: 'lost'" in caplog.text


def test_what_a_late_frame_leaves_out_comes_in_the_next_ones(player):
    canvas = player.window.page_canvas
    player.frame(draw=True)
    canvas.patience = -1
    match = player.open("defense", ["draw"])
    assert not player.screen.layer.is_complete
    for _ in range(3):
        player.frame(0, draw=True)
    late = player.puppet.picture()
    canvas.patience = float("inf")
    player.resume(match)
    whole = player.puppet.picture()
    for part in ((0, 0, 700, 30), (300, 100, 400, 140), (0, 470, 750, 540)):  # bars, and the map
        assert late.crop(part).tobytes() == whole.crop(part).tobytes()
