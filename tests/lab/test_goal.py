"""`madang simulate defense --goal`."""

import json

import pytest

from game.modes.defense.mode import MODE
from tests.support.commands import madang_here, write_mod
from tests.support.defense import shipped

ONE_GAME = "--bot", "idle", "--games", 1, "--workers", 1, "--json"


def simulate(*options):
    return madang_here("simulate", "defense", *options)


def words(result):
    return " ".join(result.stderr.replace("│", " ").split())


def test_a_goal_is_pinned_from_the_start_and_saved():
    rules = MODE.load([], goal="phoenix")[0]
    assert MODE.reopen(rules.setup()).new(1).observe()["goal"] == "phoenix"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--goal", "pheonix"], "phoenix"),
        (["--goal", "phoenix", "--stage", "tide_fork"], "general"),
        (["--goal", "phoenix", "--unit", "archer"], "leave out --goal"),
    ],
)
def test_a_goal_that_cannot_be_made_is_a_usage_error(options, message):
    result = simulate(*options)
    assert result.returncode == 2 and message in words(result)


def test_all_stages_leave_out_those_that_cannot_make_a_mods_own_goal(tmp_path):
    gone = "".join(f"{key}: {{remove: true}}\n" for key in list(shipped().tables.stages)[1:])
    stages = "fields: {wall: 1, opening_seconds: 1}\npool: {extends: fields, units: [archer]}\n"
    mod = write_mod(
        tmp_path,
        units="kirin: {extends: phoenix}",
        recipes="kirin: {result: kirin, ingredients: [general, haetae]}",
        stages=stages + gone,
    )
    result = simulate("--goal", "kirin", "--stage", "all", "--compare", "--mod", mod, *ONE_GAME)
    assert "pool is left out" in result.stderr
    stages = json.loads(result.stdout)["stages"]
    assert list(stages) == ["fields"] and stages["fields"]["change"] is None
