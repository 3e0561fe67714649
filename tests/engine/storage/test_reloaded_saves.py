"""A save's size follows what changed, however often its data is reloaded."""

import json

import pytest

from game.catalog import GAMES
from game.engine.files import MAX_FILE_BYTES
from game.engine.storage.replay import Replay
from game.engine.storage.saves import Save, load_match, read_save, save_match
from tests.support.commands import madang_here, run, run_apart, write_mod
from tests.support.random_play import played

EDITS = {
    "defense": ("units", "archer: {{damage: {0}}}"),
    "rpg": ("monsters", "goblin: {{attack: {0}}}"),
    "2048": ("boards", "classic: {{spawns: [{{tile: 2, weight: 9}}, {{tile: 4, weight: {0}}}]}}"),
}


def reload(match, folder, number):
    mode, (table, text) = GAMES[match.rules.game_id].mode, EDITS[match.rules.game_id]
    rules, _ = mode.reread(match.rules, [write_mod(folder, **{table: text.format(number)})])
    match.reload(rules, mode.carry_over(match.game, rules))


@pytest.mark.parametrize("game_id", EDITS)
def test_a_reload_stores_what_changed_and_every_point_replays(tmp_path, game_id):
    match, mode, file = played(game_id, 1, 20), GAMES[game_id].mode, tmp_path / "save.json"
    size, states = len(Save.of(match).text()), {}
    for number in range(91, 95):
        reload(match, tmp_path / "mod", number)
        states[len(match.history)] = match.rules.setup(), match.game.observe()
        save_match(match, file)
        match = load_match(file, game_id, mode.reopen)
    one_snapshot = len(json.dumps(match.game.snapshot()))  # the first reload adapts the battle
    assert file.stat().st_size < size + one_snapshot + 4 * 250
    replay = Replay(read_save(file), file, mode.reopen)
    for commands, expected in states.items():
        shown = replay.match_at(commands)
        assert (shown.rules.setup(), shown.game.observe()) == expected
    assert replay.verify().game.observe() == match.game.observe()


def test_a_battle_that_runs_between_reloads_verifies_and_goes_on_by_the_last_tables(tmp_path):
    match, file = played("defense", 1, 30), tmp_path / "save.json"
    for number in (50, 1, 70):
        reload(match, tmp_path / "mod", number)
        match.send("wait 3")
    save_match(match, file)
    assert madang_here("replay", file, "--verify").returncode == 0
    match.send("wait 20")
    state = run_apart("defense", ["wait 20"], "--load", file)[-1]["state"]
    assert state == json.loads(json.dumps({"seed": 1, **match.game.observe()}))


def test_undo_goes_back_to_a_reload_and_no_further_after_loading(tmp_path):
    match = played("2048", 1, 20)
    reload(match, tmp_path / "mod", 9)
    grid = match.game.observe()["grid"]
    match.send(match.game.observe()["legal"][0])
    save_match(match, tmp_path / "save.json")
    _, undone, refused = run("2048", ["undo", "undo"], "--load", tmp_path / "save.json")
    assert undone["state"]["grid"] == json.loads(json.dumps(grid)) and not refused["ok"]


def test_a_save_opens_however_large_it_is(tmp_path):
    match, file = played("2048", 1, 3), tmp_path / "save.json"
    file.write_text(Save.of(match).text() + " " * MAX_FILE_BYTES, encoding="utf-8")
    assert read_save(file).history == match.history
