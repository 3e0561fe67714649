"""Whatever mod passes `check` can be simulated to an end, or to a stall that is reported.

MADANG_RANDOM_MODS=500 tries that many mods of each game.
"""

import json
import os
from collections import Counter

import pytest

from game.catalog import GAMES
from game.engine.problems import has_errors
from game.modes.defense import stalls
from game.modes.rpg import lab as rpg_lab
from game.modes.twenty48 import lab as twenty48_lab
from tests.support.commands import madang_here
from tests.support.random_mods import RandomMod

MODS = int(os.environ.get("MADANG_RANDOM_MODS", "6"))


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    """The same watches, which give up sooner."""
    for name, value in {"MAX_HOURS": 0.05, "MAX_ENEMY_TICKS": 30_000, "MAX_ENEMIES": 2000}.items():
        monkeypatch.setattr(stalls, name, value)
    monkeypatch.setattr(stalls, "MAX_COMMANDS_AT_ONCE", 200)
    monkeypatch.setattr(rpg_lab, "STALL_COMMANDS", 50)
    monkeypatch.setattr(twenty48_lab, "PATIENCE_MOVES", 150)
    monkeypatch.setattr(twenty48_lab, "ROOMY_SIZE", 4)


def options_for(mod):
    """A bot, and some of the game's own options."""
    pick, ids = mod.rng.choice, mod.ids
    options = ["--bot", pick(list(GAMES[mod.game_id].mode.ai.bots)), "--lang", pick(["en", "ko"])]
    match mod.game_id:
        case "defense":
            options += ["--difficulty", pick(ids["difficulties"]), *pick([[], ["--endless"]])]
            return [*options, "--stage", pick(ids["stages"])]
        case "rpg":
            return options + pick([[], ["--encounter", pick(ids["encounters"])]])
        case "2048":
            return [*options, "--rules", pick(ids["boards"])]
        case "blackwhite":
            return [*options, "--rules", pick(ids["bidding_rules"]), "--opponent", options[1]]
    return options


def outcome_of(game_id, seed, folder):
    mod = RandomMod(game_id, seed)
    path, report = mod.write(folder / "mod"), folder / "lab.html"
    if has_errors(GAMES[game_id].mode.check([path], [])):
        return "refused"
    options = "--games", 1, "--workers", 1, "--json", "--report", report, *options_for(mod)
    done = madang_here("simulate", game_id, "--mod", path, *options)
    assert done.stdout and report.exists(), (seed, done.stderr)
    result = json.loads(done.stdout, parse_constant=pytest.fail)  # JSON has no NaN or Infinity
    if "stalled" not in result:
        assert (done.returncode, result["games"]) == (0, 1), (seed, done.stderr)
        return "ended"
    assert done.returncode == 1 and result["stalled"]["message"] in done.stderr, seed
    return "stalled"


@pytest.mark.parametrize("game_id", GAMES)
def test_a_random_mod_that_passes_check_ends_or_stalls(game_id, tmp_path):
    outcomes = Counter(outcome_of(game_id, seed, tmp_path / str(seed)) for seed in range(MODS))
    print(game_id, dict(outcomes))
    assert outcomes["ended"] + outcomes["stalled"] >= MODS / 3 and outcomes["ended"]
