from functools import cache

import pytest

from game.engine.mode.options import OptionError
from game.engine.sim.match import Match
from game.engine.storage.records import Records
from game.modes.defense.achievements import Achievements
from game.modes.defense.lesson import (
    SKILLS,
    family_with_bonus,
    lesson_scenario,
    next_command,
    plan_lesson,
    shown_by,
)
from game.modes.defense.library import Library
from game.modes.defense.mode import MODE
from game.modes.defense.sim.rules import DefenseRules
from tests.support.commands import run, write_mod


@pytest.fixture(scope="module")
def library():
    return Library.load()


def crowded(tables):
    return {"units": {f"u{n}": tables.units["archer"] for n in range(5000)} | tables.units}


def expensive(tables):
    economy = tables.economies["standard"]
    return {"economies": {"standard": economy.model_copy(update={"starting_gold": 0})}}


def plain(tables):
    tiers = {k: tier.model_copy(update={"merges_into": None}) for k, tier in tables.tiers.items()}
    return {"tiers": tiers, "recipes": {}, "families": {}}


@pytest.mark.parametrize(
    ("change", "taught"), [(crowded, SKILLS), (expensive, SKILLS), (plain, ("draw", "move"))]
)
def test_the_lesson_teaches_all_that_the_tables_allow(library, change, taught):
    scenario = library.scenario()
    tables = type(library.tables)(**{**vars(library.tables), **change(library.tables)})
    rules = DefenseRules(lesson_scenario(scenario.model_copy(update={"tables": tables})))
    plan = plan_lesson(rules)
    assert tuple(plan.skills) == taught
    game = rules.new(plan.seed)
    for skill in plan.skills:
        while skill not in shown_by(game.apply(next_command(game, skill))):
            assert game.battle.state.draws <= 10
            if skill == "family" and family_with_bonus(game):
                break


def test_a_days_challenge_is_the_same_with_any_mods(tmp_path):
    mod = write_mod(tmp_path / "mod", economies="standard: {starting_gold: 9000}")
    state = run("defense", [], "--date", "2026-12-26", "--mod", mod)[0]["state"]
    assert (state["seed"], state["stage"], state["waves"]) == (20261226, "pass", None)
    assert state["gold"] < 9000


@cache
def week():
    return [Library.daily_scenario(f"2027-03-0{day}") for day in range(1, 7)]


def test_each_day_has_its_own_twist_affixes_and_bosses(library):
    first, again = week()[0], week()[5]
    assert all(each.stage.abilities[each.twist] == {} for each in week())
    assert len({each.twist for each in week()}) > 2
    own = library.tables.stages[first.stage_id].waves
    waves = [[each.groups(n) for n in range(1, 4 * len(own) + 1)] for each in (first, again)]
    groups = [group for wave in waves[0] for group in wave]
    assert waves[0] != waves[1] and list(map(len, waves[0][: len(own)])) == list(map(len, own))
    assert len({each.enemy for each in groups if first.tables.enemies[each.enemy].boss}) > 1
    assert len({each.elite for each in groups}) > 3 and len(groups) > 4 * sum(map(len, own))
    reopened = MODE.reopen(DefenseRules(first).setup()).scenario
    assert [reopened.groups(n) for n in range(len(waves[0]), 0, -1)] == waves[0][::-1]


def test_an_endless_battles_seed_picks_its_twist_and_saves_and_reloads_keep_it():
    rules = MODE.load(endless=True)[0]
    games = [rules.new(seed) for seed in range(4)]
    assert len({game.observe()["twist"] for game in games}) > 1
    for game in games:
        game.apply("wait 20")
        opened = rules.restore(game.snapshot())
        for each in (game, opened, MODE.carry_over(game, rules)):
            assert game.battle.scenario.twist in each.battle.player.kind.abilities
            assert each.battle.scenario.groups(99) == game.battle.scenario.groups(99)
        assert (opened.apply("wait 5"), opened.snapshot()) == (
            game.apply("wait 5"),
            game.snapshot(),
        )


def test_the_economy_says_how_much_endless_waves_vary(tmp_path):
    economy = "standard: {endless_boss_spread: 1, endless_elite_chance: 0}"
    scenario = MODE.load([write_mod(tmp_path, economies=economy)], endless=True)[0].scenario
    own = [[group.enemy for group in wave] for wave in scenario.stage.waves]
    waves = map(scenario.seeded(1).groups, range(1, 9 * len(own) + 1))
    assert [[group.enemy for group in wave] for wave in waves] == 9 * own


def test_the_challenge_goes_round_the_first_five_stages(library):
    picked = [scenario.stage_id for scenario in week()]
    assert set(picked) == set(list(library.tables.stages)[:5])
    assert picked[5] == picked[0]


@pytest.mark.parametrize(
    ("options", "message"),
    [({"date": "2026-02-30"}, "no date"), ({"stage": "pass", "lesson": True}, "--stage")],
)
def test_a_bad_day_or_a_clash_of_options_is_refused(options, message):
    with pytest.raises(OptionError, match=message):
        MODE.load(**options)


@pytest.mark.parametrize(
    ("stage", "from_code", "withheld"),
    [("fields", True, False), ("lake", True, True), ("lake", False, False)],
)
def test_only_a_code_on_a_locked_stage_earns_nothing(library, stage, from_code, withheld):
    match = Match.start(DefenseRules(library.scenario(stage)), 1)
    match.counts = not from_code
    assert Achievements(Records(), library.tables).withholds(match) == withheld
