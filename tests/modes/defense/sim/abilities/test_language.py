"""The parts of the language, each on a unit or an enemy that is named after its ability."""

from itertools import pairwise
from unittest.mock import Mock

import pytest

from game.modes.defense.mode import MODE
from game.modes.defense.sim import limits
from game.modes.defense.sim.abilities import dispatch
from game.modes.defense.sim.events import EnemyDied, RulesCut
from tests.support.defense import SavedYard, Yard, yard_rules

ALL = "{side: enemies}"
FUSE = (
    "params: {pay: %d}, rules: [%s{when: timer, every: 1, once: true, "
    "do: [{after: {seconds: 2, do: [{gold: {amount: pay}}]}}]}]"
)
OF_UNITS = {
    "gates": "rules: [{when: timer, every: 1, if: time > 2, nth: 2, cooldown: 3, do: [PAY]}]",
    "once": "rules: [{when: timer, every: 1, once: true, do: [PAY]}]",
    "second": "rules: [{when: timer, every: 1, do: [{gold: {amount: gold}}]}]",
    "third": "rules: [{when: timer, every: 1, do: [PAY]}]",
    "lucky": "rules: [{when: timer, every: 0.05, chance: 0.5, do: [{one_of: "
    "[{weight: 3, do: [PAY]}, {do: [token]}, {weight: 0, do: [kill]}]}]}]",
    "sums": "modifiers: [{stat: damage, times: 2}, {stat: damage, plus: 5, times: 3}]",
    "selfish": "modifiers: [{stat: damage, plus: self.damage}]",
    "hunter_of_bosses": "modifiers: [{stat: damage, times: 3, if: target.boss}]",
    "chill": "modifiers: [{stat: speed, times: 0.5, to: {side: enemies, radius: 50}}]",
    "sale": "modifiers: [{stat: draw_price, times: 0.5}, {stat: upgrade_bonus, plus: 0.4}]",
    "pure": "rules: [{when: spawn, do: [{damage: {amount: 10, type: pure, to: ALL}}]}]",
    "stacker": "rules: [{when: timer, every: 1, if: time < 5, "
    "do: [{buff: {id: rage, seconds: 2}}]}]",
    "watcher": "rules: [{when: death, of: enemies, if: source != self, do: [PAY]}]",
    "gate": "rules: [{when: enter, do: [PAY]}]",
    "bomb": "rules: [{when: hit, do: [{after: "
    "{seconds: 1, do: [{damage: {amount: self.damage}}]}}]}]",
    "lobber": "rules: [{when: spawn, do: [{shoot: {effect: stone, to: ALL, do: [kill]}}]}]",
    "gambler": "modifiers: [{stat: stunned, plus: 1}], rules: [{when: timer, every: 0.05, "
    "do: [{damage: {amount: 1, to: {side: enemies, radius: 9, if: random < 0.5}}}]}]",
    "phoenix": "rules: [{when: timer, every: 1, do: [kill]}, "
    "{when: death, once: true, do: [{transform: {into: self.id}}]}]",
    "dispel": "rules: [{when: spawn, do: [{cleanse: {to: ALL}}]}]",
    "purse": "rules: [{when: cast, cooldown: 10, do: [PAY]}]",
    "clock": "rules: [{when: spawn, do: [{recharge: {to: {side: units}}}]}]",
    "nudge": "rules: [{when: spawn, to: {side: units}, do: "
    "[{recharge: {ability: purse, seconds: 3}}, {recharge: {ability: gates}}]}]",
    "fuse": FUSE % (1, ""),
}
OF_ENEMIES = {
    "proud": "rules: [{when: spawn, do: [{buff: {id: rage}}, {buff: {id: stun_immunity}}]}, "
    "{when: timer, every: 0.5, do: [{cleanse: {hostile: true}}]}]",
    "echo": "rules: [{when: hurt, do: [{damage: {amount: 1, type: pure}}]}]",
    "storm": "rules: [{when: hurt, do: [{damage: {amount: 1, to: ALL}}]}]",
    "brood": "rules: [{when: spawn, do: [{spawn: {enemy: brood, count: 2}}]}]",
    "giant": "rules: [{when: hurt, do: [{buff: {id: large, seconds: 1}}]}]",
    "gossip": "rules: [{when: hurt, of: enemies, if: false, do: [PAY]}]",
    "wary": "rules: [{when: spawn, do: [{buff: {id: shell}}]}, "
    "{when: timer, every: 1, do: [{buff: {id: large}}]}, "
    "{when: timer, every: 1, do: [{damage: {amount: 10}}]}]",
}
BUFFS = """
rage: {name: Rage, max_stacks: 3, modifiers: [{stat: damage, plus: 10, times: 2}]}
large: {name: Large, modifiers: [{stat: max_health, times: 2}]}
shell: {name: Shell, modifiers: [{stat: armour, plus: 0.5, if: "stacks(self, 'large') > 0"}]}
"""


def tables(**changed):
    abilities = OF_UNITS | OF_ENEMIES | changed
    rows = "".join(f"{key}: {{name: A, {text}}}\n" for key, text in abilities.items())
    unit = "%s: {extends: archer, damage: 100, cooldown: 60, effect: beam, abilities: {%s: {}}}\n"
    enemy = "%s: {extends: post, abilities: {%s: {}}}\n"
    return {
        "abilities": rows.replace("PAY", "{gold: {amount: 1}}").replace("ALL", ALL)
        + "slower: {extends: slow}",
        "buffs": BUFFS,
        "units": "".join(unit % (key, key) for key in OF_UNITS)
        + "twice: {extends: snow_child, abilities: {slower: {amount: 0.5, seconds: 0.5}}}",
        "enemies": "".join(enemy % (key, key) for key in OF_ENEMIES)
        + "wall_of_iron: {extends: post, armour: 1, ward: 1}",
    }


@pytest.fixture(scope="module")
def rules(tmp_path_factory):
    return yard_rules(tmp_path_factory.mktemp("language"), **tables())


@pytest.fixture
def yard(rules):
    return SavedYard(rules=rules)


def income(yard, seconds):
    """The gold that each second brings."""
    totals = [yard.state["gold"]]
    for _ in range(seconds):
        yard.send("wait 1")
        totals.append(yard.state["gold"])
    return [after - before for before, after in pairwise(totals)]


def test_nth_counts_only_what_passes_the_cooldown_and_the_condition(yard):
    yard.hold("gates")
    assert income(yard, 12) == [0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1]


def test_a_gate_and_a_timer_count_for_each_holder(yard):
    yard.hold("once")
    yard.send("wait 0.5")
    yard.hold(None, "once")
    yard.send("wait 0.95")
    assert (yard.state["gold"], income(yard, 3)) == (141, [1, 0, 0])


def test_rules_that_are_due_together_fire_in_table_order(yard):
    yard.hold("third", "second")
    yard.send("wait 1")
    assert yard.state["gold"] == 140 * 2 + 1


def test_chance_and_weights_follow_their_shares(rules):
    yard = Yard(rules=rules)
    yard.hold("lucky")
    yard.send("wait 100")
    assert (yard.state["gold"] - 140, yard.state["tokens"]) == pytest.approx((750, 250), rel=0.15)


def test_every_plus_comes_before_every_times_and_upgrades_are_one_of_them(yard):
    yard.hold("sums")
    yard.send("upgrade physical")
    assert yard.unit_stats(0)["damage"] == pytest.approx((100 + 5) * 2 * 3 * 1.1)


def test_a_modifier_that_reads_its_own_stat_does_not_grow(yard):
    yard.hold("selfish")
    yard.send("wait 1")
    assert yard.unit_stats(0)["damage"] == 200


@pytest.mark.parametrize(("enemy", "harm"), [("post", 100), ("gumiho", 300)])
def test_a_modifier_of_damage_may_ask_about_the_target(yard, enemy, harm):
    yard.hold("hunter_of_bosses")
    entity = yard.enemy(6, enemy)
    yard.send("wait 0.5")
    assert yard.harm(entity) == [harm]


def test_cleanse_takes_the_other_side_s_buffs_or_all_but_the_quiet_ones(yard):
    yard.hold("snow_child")
    yard.enemy(6, "proud")
    yard.send("wait 0.45", "sell 0")
    assert dict(yard.buffs).keys() == {"slowed", "rage", "stun_immunity"}
    yard.send("wait 0.05")
    assert dict(yard.buffs).keys() == {"rage", "stun_immunity"}
    yard.hold("dispel")
    assert dict(yard.buffs).keys() == {"stun_immunity"}


def test_recharge_shortens_the_cooldown_that_it_names_or_ends_all(yard):
    yard.hold("purse")
    yard.send("cast purse", "wait 1")
    yard.hold(None, "nudge")
    assert yard.state["casts"][0]["ready_in"] == 6
    yard.hold(None, None, "clock")
    yard.send("cast purse")
    assert (yard.state["gold"], yard.state["casts"][0]["ready_in"]) == (142, 10)


def test_an_aura_on_enemies_ends_with_its_holder(yard):
    yard.hold("chill")
    imp = yard.enemy(0, "imp", still=False)
    yard.send("wait 1", "sell 0", "wait 1")
    assert yard.travelled(imp) == pytest.approx(1.1 * 1.5)


def test_a_unit_changes_the_economy_while_it_stands(yard):
    yard.hold("sale", "once")
    yard.send("upgrade physical")
    assert (yard.state["prices"]["draw"], yard.unit_stats(1)["damage"]) == (10, 150)
    yard.send("sell 0")
    assert (yard.state["prices"]["draw"], round(yard.unit_stats(1)["damage"])) == (20, 110)


def test_nothing_stops_pure_damage(yard):
    enemy = yard.enemy(0, "wall_of_iron")
    yard.hold("pure")
    assert (yard.harm(enemy), yard.meter) == ([10], {"pure": 10})


def test_modifiers_count_for_each_stack_and_a_new_stack_renews_the_time(yard):
    yard.hold("stacker")
    damages = []
    for _ in range(6):
        yard.send("wait 1")
        damages.append(yard.unit_stats(0)["damage"])
    assert damages == [110 * 2, 120 * 4, 130 * 8, 130 * 8, 130 * 8, 100]


def test_an_enemy_keeps_its_share_of_a_changed_full_health(yard):
    yard.hold("once")
    health = yard.health(yard.enemy(6, "giant"))
    yard.send("wait 0.5")
    assert (health.current, health.maximum) == (199_800, 200_000)
    yard.send("wait 1")
    assert (health.current, health.maximum) == (99_900, 100_000)


def test_extends_gives_a_holder_two_of_a_kind(yard):
    yard.hold("twice")
    post = yard.enemy(6)
    while not yard.buffs:
        yard.send("wait 0.05")
    assert yard.stats(post)["speed"] == 0.05 * 0.5


def test_a_rule_can_listen_to_a_whole_side(yard):
    yard.hold("once", "watcher")
    yard.enemy(3, "rat")  # only the first unit reaches it
    yard.send("wait 0.5")
    assert yard.state["gold"] == 140 + 1 + 1


def test_enter_fires_once_for_each_enemy_that_comes_into_range(yard):
    yard.hold("gate")
    yard.enemy(6), yard.enemy(0), yard.enemy(0, "gumiho", still=False)
    assert sum(income(yard, 6)) == 2


def test_a_delayed_action_outlives_its_holder_and_still_credits_it(yard):
    yard.hold("bomb")
    post = yard.enemy(6)
    yard.send("wait 0.5", "sell 0", "wait 0.5")
    assert yard.harm(post) == [100]
    yard.send("wait 0.05")
    assert (yard.harm(post), yard.meter) == ([200], {"bomb": 200})


def test_a_projectile_acts_when_it_lands(yard):
    yard.enemy(0, "imp")
    yard.hold("lobber")
    assert not any(isinstance(event, EnemyDied) for event in yard.send("wait 0.4"))
    yard.send("wait 0.3")
    assert (yard.enemies, yard.meter) == ([], {"lobber": 30})


def cuts(events):
    return [(event.reason, event.owners) for event in events if isinstance(event, RulesCut)]


def test_a_rule_that_sets_itself_off_is_cut_at_its_depth_with_one_notice(yard):
    yard.hold("once", "third")
    echo = yard.enemy(6, "echo")
    assert cuts(yard.send("wait 0.5")) == [("depth", ["abilities.echo"])]
    assert yard.harm(echo) == [2 * (100 + limits.MAX_DEPTH)]
    assert yard.state["notices"] == [{"cut": "depth", "rules": ["abilities.echo"]}]


def test_a_rule_that_runs_wild_is_cut_at_its_work_and_the_others_go_on(rules):
    yard = Yard(rules=rules)
    crowd = [yard.enemy(6, "storm") for _ in range(10)]
    yard.hold("hunter_of_bosses", "bomb")
    assert cuts(yard.send("wait 0.05")) == [("work", ["abilities.storm"])]
    assert 200 + 4000 < sum(yard.harm(*crowd)) <= 200 + limits.STEPS
    assert any("Delayed" in each for each in yard.match.game.snapshot()["entities"].values())


def test_enemies_that_breed_without_end_stop_at_the_work_of_one_tick(rules):
    yard = Yard(rules=rules)
    yard.enemy(0, "brood")
    assert 100 < len(yard.enemies) <= limits.STEPS / limits.SPAWN_STEPS


def test_a_hot_reload_keeps_buffs_gates_and_waiting_actions_and_takes_the_new_rules(yard, tmp_path):
    yard.hold("stacker", "once", "third", "fuse")
    yard.send("wait 2.5")
    edited = tables(
        third="rules: [{when: timer, every: 1, do: [{gold: {amount: 50}}]}]",
        fuse=FUSE % (7, "{when: timer, every: 1, once: true, do: [{gold: {amount: 1000}}]}, "),
    )
    changed = yard_rules(tmp_path, **edited | {"buffs": BUFFS.replace("plus: 10", "plus: 50")})
    yard.reload(changed)
    assert (yard.buffs, yard.unit_stats(0)["damage"]) == ([("rage", 2)], 200 * 4)
    assert income(yard, 3) == [50 + 7 + 1000, 50, 50]


@pytest.mark.parametrize(
    ("rule", "paid"),
    [
        ("when: timer, every: 1, once: true, do: [token, {after: {seconds: 9, do: [PAY]}}]", 1),
        ("when: timer, every: 1, once: true, do: [token]", 0),
        ("when: sell, do: [{after: {seconds: 2, do: [PAY]}}]", 0),
    ],
)
def test_a_waiting_action_follows_its_edited_rule_or_goes_with_it(yard, tmp_path, rule, paid):
    yard.hold("fuse")
    yard.send("wait 2.5")
    changed = yard_rules(tmp_path, **tables(fuse=f"rules: [{{{rule}}}]"))
    yard.match.reload(changed, MODE.carry_over(yard.match.game, changed))
    yard.battle = yard.match.game.battle
    assert income(yard, 1) == [paid]


def test_a_search_throws_its_dice_in_the_same_order_after_a_save(yard):
    crowd = [yard.enemy(at, "imp", still=False) for at in (8.5, 8.4, 8.3, 8.2)]
    yard.send("wait 1")
    assert len({yard.travelled(imp) for imp in crowd}) == 1  # the oldest reached the wall first
    yard.hold("gambler")
    yard.send("wait 1")
    assert 0 < yard.meter["gambler"] < 4 * 20


def test_listeners_that_have_been_cut_cost_nothing_more(rules, monkeypatch):
    yard, crowd = Yard(rules=rules), 200
    for _ in range(crowd):
        yard.enemy(0, "gossip")
    monkeypatch.setattr(dispatch, "_listening_order", ordered := Mock(return_value=0))
    yard.hold("pure")
    assert "abilities.gossip" in yard.state["notices"][0]["rules"]
    assert ordered.call_count * crowd <= 1.1 * limits.STEPS


def test_a_live_modifier_of_a_buff_follows_another_buff_before_the_next_timer(yard):
    wary = yard.enemy(0, "wary")
    yard.send("wait 1")
    assert yard.harm(wary) == [5]


def test_a_dying_unit_is_saved_by_turning_into_its_own_kind(yard):
    yard.hold("phoenix")
    yard.send("wait 1")
    assert yard.units == ["phoenix"]
    yard.send("wait 1")
    assert yard.units == []
