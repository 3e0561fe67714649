"""What trials make of units that no bot has heard of, and how the planner then plays them."""

import json

import pytest

from game.modes.defense.bots import BOTS
from game.modes.defense.mode import MODE
from game.modes.defense.sim.abilities import buffs
from game.modes.defense.trials.appraiser import Appraiser, appraiser_for
from tests.support.commands import write_mod
from tests.support.defense import stage_rules
from tests.support.fixed_numbers import fixed_mod, released_tables
from tests.support.planning import commands_before_a_wait, start

RULES = {
    "wage": "{when: wave, do: [{gold: {amount: 30}}]}",
    "mend": "{when: timer, every: 1, do: [{repair: {amount: 3}}]}",
    "call": "{when: timer, every: 10, do: [{spawn: {unit: helper, seconds: 10}}]}",
    "bolt": "{when: cast, aim: enemy, cooldown: 2, do: [{damage: {amount: 20}}]}",
    "waste": "{when: cast, cooldown: 2, do: [{gold: {amount: -50}}]}",
    "wave_flag": "{when: cast, do: [{set: {name: waved, value: 1}}]}",
    "swarm": "{when: timer, every: 0.05, do: [{spawn: {enemy: rat, count: 1000}}]}",
}
ABILITIES = "".join(f"{key}: {{name: A, rules: [{rule}]}}\n" for key, rule in RULES.items()) + (
    "fan: {name: A, modifiers: [{stat: targets, plus: 2}]}\n"
    "drill: {name: A, modifiers: [{stat: damage, times: 4, to: {side: units, radius: 1.5}}]}"
)
UNITS = "".join(
    f"{key}: {{extends: archer, damage: 0, drawable: false, abilities: {{{key}: {{}}}}}}\n"
    for key in (*RULES, "drill")
) + (
    "dud: {extends: archer, damage: 0}\n"
    "helper: {extends: archer, drawable: false}\n"
    "fan: {extends: archer, abilities: {fan: {}}}\n"
    "chill: {extends: dud, abilities: {splash: {radius: 2}, slow: {amount: 0.5, seconds: 2}}}\n"
    "crack: {extends: dud, abilities: {armour_break: {amount: 1, seconds: 2}}}\n"
)
BUFFS = """
dazed: {name: A, modifiers: [{stat: stunned, plus: 1}]}
asleep: {extends: dazed, rules: [{when: move, do: [{unbuff: {id: asleep}}]}]}
"""


@pytest.fixture(scope="module")
def rules(tmp_path_factory):
    folder = tmp_path_factory.mktemp("mods")
    # Trials take their enemies from the waves of every stage.
    waves = {key: {"waves": row["waves"]} for key, row in released_tables()["stages"].items()}
    tables = {"abilities": ABILITIES, "units": UNITS, "buffs": BUFFS, "stages": json.dumps(waves)}
    mod = write_mod(folder / "mod", **tables)
    return MODE.load([fixed_mod(folder), mod])[0]


@pytest.mark.parametrize(
    ("unit", "part"),
    [
        *((unit, "damage") for unit in ("archer", "call", "bolt")),
        *((unit, "help") for unit in ("drill", "chill", "crack")),
        *((unit, "income") for unit in ("wage", "mend")),
    ],
)
def test_a_unit_is_credited_with_what_it_does_and_with_nothing_else(rules, unit, part):
    worth = appraiser_for(rules).appraise(unit).worth._asdict()
    assert worth.pop(part) > 0.5
    assert list(worth.values()) == pytest.approx([0, 0], abs=0.15)


def test_a_dud_and_a_button_that_only_costs_are_worth_nothing(rules):
    assert {appraiser_for(rules).appraise(unit).worth.total for unit in ("dud", "waste")} == {0}


def test_a_trial_ends_early_when_rules_run_wild(rules):
    assert appraiser_for(rules).appraise("swarm").worth == (0, 0, 0)


def test_trials_tell_who_hits_a_single_target(rules):
    units = "archer", "torchbearer", "hunter", "spearman", "cannon", "shaman", "fan", "dud"
    assert list(filter(appraiser_for(rules).is_single_target, units)) == list(units[:3])


def test_stages_share_their_trials_which_repeat_in_any_order(rules):
    shared = appraiser_for(stage_rules("grove"))
    assert shared is appraiser_for(stage_rules("lake", "hard")) is not appraiser_for(rules)
    units = "slinger", "hunter", "peddler"
    reopened = Appraiser(MODE.reopen(json.loads(json.dumps(stage_rules("lake").setup()))))
    assert [*map(shared.appraise, units)] == [*map(reopened.appraise, units[::-1])][::-1]


def test_a_hint_tries_only_a_sample_of_a_huge_roster(tmp_path):
    units = "".join(f"copy_{n}: {{extends: archer}}\n" for n in range(60))
    stages = "".join(
        f"{stage}: {{waves: [[{{enemy: imugi}}]]}}\n"
        for stage in stage_rules().scenario.tables.stages
    )
    rules, _ = MODE.load([write_mod(tmp_path, units=units, stages=stages)])
    assert BOTS["planner"](rules)(rules.new(1).observe()) == "draw"
    assert 0 < appraiser_for(rules).appraise.cache_info().currsize <= 30


def test_the_planner_puts_a_helper_beside_its_strongest_unit(rules):
    game, planner = start(rules, (0, "sage"), (23, "drill"))
    commands_before_a_wait(game, planner)
    sage, _ = game.battle.units.values()
    assert sage.power == 4


def test_the_planner_casts_what_helps_once_enemies_are_well_on_their_way(rules):
    game, planner = start(rules, (0, "bolt"), (1, "waste"), (2, "wave_flag"))

    def casts(travelled):
        game.battle.spawn_enemy("boar", 0, travelled, 1)
        commands = commands_before_a_wait(game, planner)
        return [command.split()[1] for command in commands if command.startswith("cast")]

    assert casts(travelled=1) == []
    assert casts(travelled=20) == ["bolt", "wave_flag"]


@pytest.mark.parametrize(("buff", "wakes"), [("asleep", True), ("dazed", False)])
def test_the_planner_moves_a_unit_if_that_wakes_it(rules, buff, wakes):
    game, planner = start(rules, (0, "sage"))
    commands_before_a_wait(game, planner)
    battle, (sage,) = game.battle, game.battle.units.values()
    buffs.give(battle, sage, battle.program.buffs[buff], battle.player, battle.player)
    assert bool(commands_before_a_wait(game, planner)) == wakes
    assert sage.is_held_back == (not wakes)
