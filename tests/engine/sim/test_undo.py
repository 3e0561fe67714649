import json
from random import Random

import pytest

from game.catalog import GAMES
from game.engine.sim.match import Match
from game.engine.storage.saves import load_match, save_match
from tests.support.commands import run, run_apart
from tests.support.paths import STORED
from tests.support.tabletop import match_of


def test_undo_and_redo_span_the_computers_answer_and_outlive_a_save(tmp_path):
    file = tmp_path / "save.json"
    start, moved, undone, _ = run(
        "othello", ["f5", "undo", f"save {file}"], "--opponent", "normal", "--seed", 2
    )
    assert moved["state"]["turn"] == "X" and undone["state"] == start["state"]
    loaded = run_apart("othello", ["redo", "redo", "undo", "undo"], "--load", file)
    assert [reply["ok"] for reply in loaded] == [True, True, False, True, False]
    assert (loaded[1]["state"], loaded[3]["state"]) == (moved["state"], start["state"])


def test_redo_repeats_the_recorded_answer_and_a_new_move_ends_it():
    for answer in ("d6", "f4", "f6"):
        match = match_of("othello", "f5", answer, "undo", "redo", opponent="master")
        assert match.moves == ["f5", answer]
    match.send("undo")
    match.send("d3")
    assert match.check("redo") and match.moves == ["d3"]


@pytest.mark.parametrize("game", ["othello", "2048", "blackwhite"])
def test_a_game_saved_at_any_point_goes_on_as_the_original(tmp_path, game):
    match, random = match_of(game), Random(5)
    loaded = Match.start(match.rules, match.seed)
    for step in range(80):
        if step % 7 == 0:
            save_match(match, tmp_path / "save.json")
            loaded = load_match(tmp_path / "save.json", game, GAMES[game].mode.reopen)
        command = random.choice([*match.game.observe()["legal"][:12], "undo", "redo"])
        assert match.check(command) == loaded.check(command)
        if not match.check(command):
            assert match.send(command) == loaded.send(command)
        assert (match.game.snapshot(), match.moves) == (loaded.game.snapshot(), loaded.moves)


def test_a_history_that_these_rules_would_not_repeat_continues_without_undo():
    played = match_of("othello", "f5")
    match = Match(played.rules, played.seed, played.game, ["a1"])
    assert match.check("undo")
    match.send("d6")
    match.send("undo")
    assert match.game.snapshot() == match_of("othello", "f5").game.snapshot()


@pytest.mark.parametrize(
    ("game", "commands"),
    [("othello", ["redo", "undo"]), ("2048", ["redo", "undo"]), ("blackwhite", ["bid 1"])],
)
def test_version_1_saves_still_open_and_play_on(game, commands):
    loaded, *later = run(game, commands, "--load", STORED / f"{game}-save-1.json")
    expected = json.loads((STORED / f"{game}-save-1.state.json").read_text(encoding="utf-8"))
    assert {key: loaded["state"][key] for key in expected} == expected
    assert all(reply["ok"] for reply in later)
