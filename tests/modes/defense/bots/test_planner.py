"""The planner's choices about sets, goals, risks, charges and aim, with rows of a mod's own."""

import pytest

from game.engine.sim.match import Match
from game.modes.defense.mode import MODE
from game.modes.defense.sim.abilities import buffs
from game.modes.defense.sim.commands import settle_command
from game.modes.defense.sim.components import PathFollower
from tests.support.commands import write_mod
from tests.support.fixed_numbers import fixed_mod
from tests.support.planning import commands_before_a_wait, line_up, start

# The stage's casts show only with much gold, so that they stay out of the other tests.
RULES = {
    "bargain": "{when: cast, once: true, price: 30, if: gold > 400, do: [{draw: {tier: 4}}]}",
    "swindle": "{when: cast, price: 300, if: gold > 400, do: [{draw: {tier: 1}}]}",
    "empty": "{when: cast, if: gold > 600, do: [{draw: {tier: 4, if: wave == 1}}]}",
    "lure": "{when: cast, do: [{spawn: {enemy: imp, paid: true}}]}",
    "purse": """{when: cast, do: [{gold: {amount: 1, if: "counter(self, 'n') < 3"}},
        {set: {name: n, value: "counter(self, 'n') + 1"}}]}""",
    "bolt": "{when: cast, aim: enemy, do: [{damage: {amount: 1}}]}",
    "blast": """{when: cast, aim: point, cooldown: 9,
        to: {side: enemies, around: target, radius: 1}, do: [{damage: {amount: 1}}]}""",
}
MOD = {
    "abilities": "".join(f"{key}: {{name: A, rules: [{rule}]}}\n" for key, rule in RULES.items()),
    "stages": """
fields: {opening_seconds: 3600, abilities: {bargain: {}, swindle: {}, empty: {}, lure: {}}}""",
    "economies": "standard: {move_charges: {most: 3, per_wave: 1}, odds: [{weights: {common: 1}}]}",
    "families": """
band: {name: B, colour: '#ffffff', icon: sprites/icons/up.png,
  bonuses: [{kinds: 3, buff: cheer, to: units}]}""",
    "buffs": """
cheer: {name: A, modifiers: [{stat: damage, times: 2}]}
unseen: {name: A, modifiers: [{stat: hidden, plus: 1}]}
asleep: {name: A, modifiers: [{stat: stunned, plus: 1}],
  rules: [{when: move, do: [{unbuff: {id: asleep}}]}]}""",
    "units": """
plain: {extends: archer, drawable: false}
fife: {extends: plain, tags: [band]}
horn: {extends: fife}
gong: {extends: fife}
duet: {extends: plain, damage: {multiply: 2.5}}
purse: {extends: plain, abilities: {purse: {}}}
bolt: {extends: plain, abilities: {bolt: {}}}
blast: {extends: plain, abilities: {blast: {}}}""",
    "recipes": "duet: {result: duet, ingredients: [fife, horn]}",
}


@pytest.fixture(scope="module")
def mods(tmp_path_factory):
    folder = tmp_path_factory.mktemp("mods")
    return [fixed_mod(folder), write_mod(folder / "mod", **MOD)]


@pytest.fixture(scope="module")
def rules(mods):
    return MODE.load(mods)[0]


def doing(verb, game, planner):
    return [each for each in commands_before_a_wait(game, planner) if each.startswith(verb)]


def post(game, kind, travelled, toughness=1000):
    entity = game.battle.spawn_enemy(kind, 0, travelled, toughness)
    game.battle.world.get(entity, PathFollower).speed = 0
    return game.battle.actors[entity]


def give(game, actor, buff):
    battle = game.battle
    buffs.give(battle, actor, battle.program.buffs[buff], battle.player, battle.player)
    settle_command(battle)


@pytest.mark.parametrize(("third", "made"), [("plain", ["combine duet"]), ("gong", [])])
def test_it_keeps_a_set_rather_than_combine_it_away_for_little(rules, third, made):
    assert doing("combine", *start(rules, *enumerate(["fife", "horn", third]))) == made


def test_it_makes_no_top_unit_but_its_goal(mods, rules):
    parts = [*enumerate(rules.scenario.tables.recipes["white_tiger"].ingredients)]
    assert doing("combine", *start(rules, *parts)) == ["combine white_tiger"]
    assert doing("combine", *start(MODE.load(mods, goal="phoenix")[0], *parts)) == []


def test_it_takes_a_good_gamble_and_not_a_bad_one(rules):
    game, planner = start(rules, gold=600)
    assert {"cast bargain", "cast swindle"} <= {*game.observe()["legal"]}
    assert doing("cast", game, planner) == ["cast bargain"]


def test_it_sells_nothing_to_make_room_for_a_cast(rules):
    slots = range(len(rules.scenario.field.slots))
    game, planner = start(rules, *((slot, "phoenix") for slot in slots[1:]), (0, "plain"), gold=500)
    seen = game.observe()
    seen["prices"] |= {"draw": 10**6, "physical": None, "magic": None}
    assert "cast bargain" in seen["legal"] and not planner(seen).startswith("sell")


def test_it_stops_pressing_a_free_cast_that_brings_nothing(rules):
    game, planner = start(rules, gold=601)
    assert doing("cast empty", game, planner) == ["cast empty"]


def test_it_presses_for_gold_only_while_gold_comes(rules):
    game, planner = start(rules, (0, "purse"))
    commands_before_a_wait(game, planner)
    assert game.observe()["gold"] == 3


@pytest.mark.parametrize(
    ("enemy", "share", "casts"),
    [("imp", 0.1, ["cast lure"]), ("imp", 0.7, []), ("goblin_king", 0.1, [])],
)
def test_it_calls_a_bounty_only_after_a_calm(rules, enemy, share, casts):
    game, planner = start(rules)
    post(game, enemy, share * game.battle.field.lanes[0].length)
    assert doing("cast", game, planner) == []
    game.apply("wait 30")
    assert doing("cast", game, planner) == casts


@pytest.mark.parametrize(("used", "moves"), [(2, 1), (3, 0)])
def test_it_wakes_a_unit_by_a_move_only_if_it_has_a_charge(rules, used, moves):
    game, planner = start(rules, (0, "plain"))
    commands_before_a_wait(game, planner)
    (unit,) = game.battle.units.values()
    unit.defender.is_new, game.battle.state.charges_used = False, used
    post(game, "imp", 1)
    give(game, unit, "asleep")
    assert len(doing("move", game, planner)) == moves


@pytest.mark.parametrize(("used", "is_new", "moves"), [(0, False, 1), (1, False, 0), (3, True, 1)])
def test_it_keeps_charges_for_a_danger_but_uses_a_free_move(rules, used, is_new, moves):
    field, reach = rules.scenario.field, rules.scenario.tables.units["plain"].range
    seen = [sum(s.end - s.start for s in field.reach(n, reach)) for n in range(len(field.slots))]
    game, planner = start(rules, (seen.index(min(seen)), "plain"))
    (unit,) = game.battle.units.values()
    unit.defender.is_new, game.battle.state.charges_used = is_new, used
    post(game, "imp", 1)
    assert len(doing("move", game, planner)) == moves


def test_it_aims_at_the_most_health_that_it_can_see(rules):
    game, planner = start(rules, (0, "bolt"), (1, "blast"))
    commands_before_a_wait(game, planner)
    crowd = [post(game, "imp", travelled, 1000) for travelled in (2.8, 3, 3.2)]
    giant, unseen, leader = (post(game, "imp", *each) for each in [(9, 2000), (6, 9000), (20, 9)])
    give(game, unseen, "unseen")
    assert len(doing("cast", game, planner)) == 2
    foes = *crowd, giant, unseen, leader
    assert [each.health.current < each.health.maximum for each in foes] == [1, 1, 1, 1, 0, 0]


def test_a_script_that_follows_every_hint_comes_to_a_wait(rules):
    match = Match.start(rules, 1)
    line_up(match.game, (0, "bolt"))
    post(match.game, "imp", 20)
    for _ in range(10):
        hint = MODE.ai.hint(match)
        assert MODE.ai.hint(match) == hint
        match.send(hint)
        if hint.startswith("wait"):
            break
    assert hint.startswith("wait") and match.history[0].startswith("cast bolt")
    assert MODE.ai.hint(match).startswith("cast bolt")
