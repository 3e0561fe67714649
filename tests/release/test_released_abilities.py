"""Release e867d86 had its abilities in Python. Written as data, they give the same digits.

`mixed_abilities` are games of that release in which units and enemies had several each.
"""

import json

import pytest

from game.engine.storage.saves import read_save
from game.modes.defense.mode import MODE
from tests.support.paths import STORED
from tools.golden import FOLDER

MIXED = sorted((STORED / "e867d86" / "mixed_abilities").iterdir())
GOLDEN = sorted(set(FOLDER.glob("defense-rules2-*.json")) - set(FOLDER.glob("*-expedition.json")))


def numbers(snapshot):
    """All that the layout of that release shares with a later one, unrounded."""
    snapshot = json.loads(json.dumps(snapshot))
    state, entities = snapshot["state"], snapshot["entities"].items()
    enemies = {
        n: (e["Body"]["health"], e["Walker"]["travelled"]) for n, e in entities if "Body" in e
    }
    units = {n: e["Defender"]["ready_at"] for n, e in entities if "Defender" in e}
    return state["gold"], state["wall"], state["ledger"], snapshot["dice"], enemies, units


@pytest.mark.parametrize("file", MIXED + GOLDEN, ids=lambda file: file.stem)
def test_a_released_game_repeats_to_the_last_digit(file):
    """A mixed game is also played on from each of its snapshots."""
    save = read_save(file)
    rules, done = MODE.reopen(save.setup), 0
    games = [rules.new(save.seed)]
    for commands, snapshot in [*save.checkpoints, (len(save.history), save.snapshot)]:
        for game in games:
            for command in save.history[done:commands]:
                game.apply(command)
            assert numbers(game.snapshot()) == numbers(snapshot), f"after command {commands}"
        games[1:], done = [rules.restore(snapshot)] * (file in MIXED), commands
