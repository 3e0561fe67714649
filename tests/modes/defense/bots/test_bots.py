import ast
import json
import re

import pytest

from game.engine.paths import CONFIG
from game.modes.defense.sim.stats import STATS
from tests.support.commands import madang_here, write_mod
from tests.support.defense import shipped


def simulate(*options):
    result = madang_here("simulate", "defense", "--json", "--workers", 1, *options)
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


def test_idle_loses_the_first_stage():
    result = simulate("--bot", "idle", "--games", 3)
    assert (result["games"], result["wins"], result["win_rate"]) == (3, 0, 0)


def test_casual_wins_the_first_stage_but_not_the_last():
    assert simulate("--bot", "casual", "--games", 3)["wins"] == 3
    assert simulate("--bot", "casual", "--games", 3, "--stage", "underworld")["wins"] == 0


@pytest.mark.parametrize("stage", shipped().tables.stages)
def test_planner_can_win_each_stage(stage):
    seed = 4 if stage == "underworld" else 1  # it loses the earlier ones there
    assert simulate("--bot", "planner", "--games", 1, "--seed", seed, "--stage", stage)["wins"] == 1


def test_planner_plays_a_mod_without_recipes_for_the_top_tier(tmp_path):
    gone = "".join(
        f"{kind}: {{remove: true}}\n" for kind in shipped().tables.units_by_tier["mythic"]
    )
    assert (
        simulate("--games", 1, "--mod", write_mod(tmp_path, units=gone, recipes=gone))["wins"] == 1
    )


def test_bots_name_no_unit_and_never_touch_the_dice():
    for file in (CONFIG.parent / "game/modes/defense/bots").glob("*.py"):
        words = set(re.findall(r"\w+", file.read_text(encoding="utf-8")))
        assert not words & {*shipped().tables.units, "dice", "seed", "battle"}, file


def test_bots_and_trials_name_no_ability_or_buff():
    tables, folder = shipped().tables, CONFIG.parent / "game/modes/defense"
    ids = {*tables.abilities, *tables.buffs, *tables.units}
    for file in (*folder.glob("bots/*.py"), *folder.glob("trials/*.py")):
        nodes = ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        constants = {node.value for node in nodes if isinstance(node, ast.Constant)}
        # Trials may read a stat, and `stunned` is both a stat and a buff.
        assert not constants & (ids - STATS.keys() if file.parent.name == "trials" else ids), file
