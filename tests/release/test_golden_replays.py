"""The rules can't drift: a recorded game must replay exactly until its rules version is raised."""

import json

import pytest

from game.catalog import GAMES
from game.engine.storage.replay import Replay
from game.engine.storage.saves import read_save
from tests.support.commands import madang_here
from tools.golden import FOLDER

REPLAYS = sorted(FOLDER.glob("*.json"))
ADVICE = "if the change is meant, raise the rules version and run `python -m tools.golden`"


@pytest.mark.parametrize("file", REPLAYS, ids=lambda file: file.stem)
def test_a_golden_replay_plays_to_the_same_end(file):
    save = read_save(file)
    replay = Replay(save, file, GAMES[save.game].mode.reopen)
    assert replay.match_at(len(save.history)).game.over
    if not replay.has_other_rules:
        result = madang_here("replay", file, "--verify")
        assert result.returncode == 0, f"{result.stderr}{ADVICE}"
        assert json.loads(result.stdout)["over"]


@pytest.mark.parametrize("game_id", GAMES)
def test_every_game_has_a_golden_replay_of_its_present_rules(game_id):
    version = GAMES[game_id].mode.load()[0].version
    recorded = {(save.game, save.rules_version) for save in map(read_save, REPLAYS)}
    assert (game_id, version) in recorded, "run `python -m tools.golden`"
