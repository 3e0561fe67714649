"""Mechanics that other tower defenses have, to keep the language's parts general."""

import pytest
import yaml

from game.engine.problems import DataError
from tests.support.defense import SavedYard, yard_rules

# Each is held by a unit of the same name.
OF_UNITS = """
beam:
  rules:
    - when: strike
      to: self
      do:
        - set: {name: heat, value: 0, if: "counter(self, 'aim') != target.serial"}
        - set: {name: heat, value: "min(3, counter(self, 'heat') + 1)"}
        - set: {name: aim, value: target.serial}
        - adjust: {amount: "amount * counter(self, 'heat')"}
        - reload: {seconds: 1}
carry:
  rules:
    - when: kill
      to: {side: enemies, around: target, radius: 2, sort: nearest, limit: 1}
      do: [{damage: {amount: overkill}}]
soak:
  rules: [{when: hit, do: [{buff: {id: wet, seconds: 5}}]}]
block:
  modifiers:
    - {stat: speed, times: 0, to: {side: enemies, radius: 1.1, sort: first, limit: 2}}
banish:
  rules: [{when: hit, do: [{push: {tiles: target.travelled}}]}]
mana:
  rules:
    - {when: timer, every: 1, do: [{buff: {id: mana}}]}
    - when: cast
      if: stacks(self, 'mana') >= 3
      do: [{unbuff: {id: mana, stacks: 3}}, {damage: {amount: 7, to: {side: enemies}}}]
trap:
  rules:
    - when: cast
      aim: point
      do:
        - after:
            seconds: 0.25
            times: 120
            until: enemies_near(here, 0.5) > 0
            do: [{damage: {amount: 70, to: {side: enemies, around: here, radius: 0.5}}}]
mimic:
  rules:
    - when: move
      to: {side: units, radius: 1, if: other != self, limit: 1}
      do: [{each: {do: [{transform: {into: target.id, to: self}}]}}]
devour:
  rules:
    - when: cast
      do:
        - each:
            to: {side: units, radius: 1, if: other != self}
            do: [{buff: {id: fed, to: self, stacks: target.damage}}, remove]
    - when: consumed
      do: [{buff: {id: fed, stacks: "stacks(self, 'fed')"}}]
crowded:
  rules:
    - when: strike
      do: [{each: {to: {side: enemies}, do: [{adjust: {amount: amount + target.travelled}}]}}]
leech:
  rules: [{when: hit, do: [{repair: {amount: amount / 20}}]}]
mortar:
  modifiers: [{stat: min_range, plus: 2}]
anti_air:
  modifiers:
    - {stat: targets, plus: 1}
    - {stat: priority, plus: 1, if: target.flying}
    - {stat: priority, times: 0, if: target.boss}
zodiac:
  modifiers: [{stat: damage, times: 2, if: "count_kinds('beast') >= 2"}]
column:
  modifiers: [{stat: damage, plus: 1, to: {side: units, if: other.y == self.y and other.x > 7}}]
combust:
  rules:
    - when: hit
      do:
        - damage: {amount: "strength_of(target, 'burning') * seconds_left(target, 'burning')"}
        - unbuff: {id: burning}
gamble:
  rules: [{when: impact, do: [{adjust: {amount: 4 + floor(3 * random)}}, {reload: {to: self}}]}]
"""
OF_ENEMIES = """
bodyguard:
  rules:
    - when: incoming
      of: enemies
      if: target != self and distance(self, target) < 2
      do: [{damage: {amount: amount, type: pure, to: self}}, {adjust: {amount: 0}}]
taunt:
  modifiers: [{stat: taunting, plus: 1}]
dodge:
  rules: [{when: strike, of: units, if: target == self, nth: 2, do: [{adjust: {amount: 0}}]}]
brawl:
  rules:
    - when: timer
      every: 1
      to: {side: units, radius: 1.5, sort: nearest, limit: 1}
      do: [{buff: {id: bruised}}, {kill: {if: "stacks(other, 'bruised') == 3"}}]
"""
BUFFS = """
wet:
  name: Wet
  rules:
    - {when: buffed, if: buff == 'burning', do: [{damage: {amount: 500}}, {unbuff: {id: wet}}]}
mana: {name: Mana, max_stacks: 5}
fed: {name: Fed, max_stacks: 1000, modifiers: [{stat: damage, plus: 1}]}
bruised: {name: Bruised, max_stacks: 3}
"""
# A striker attacks once in its first minute.
UNITS = """
striker: {extends: archer, damage: 100, cooldown: 60, effect: beam}
igniter: {extends: striker, damage: 0, abilities: {burn: {damage: 10, seconds: 4}}}
tiger: {extends: striker, tags: [beast]}
rabbit: {extends: tiger}
"""


def holders(abilities, base):
    return "".join(f"{key}: {{extends: {base}, abilities: {{{key}: {{}}}}}}\n" for key in abilities)


@pytest.fixture(scope="module")
def rules(tmp_path_factory):
    of_units, of_enemies = yaml.safe_load(OF_UNITS), yaml.safe_load(OF_ENEMIES)
    abilities = {key: {"name": key, **row} for key, row in (of_units | of_enemies).items()}
    return yard_rules(
        tmp_path_factory.mktemp("genre"),
        abilities=yaml.safe_dump(abilities),
        buffs=BUFFS,
        units=UNITS + holders(of_units, "striker"),
        enemies="kite: {extends: post, flying: true}\n" + holders(of_enemies, "post"),
    )


@pytest.fixture
def yard(rules):
    return SavedYard(rules=rules)


def test_a_beam_ramps_up_on_one_target(yard):
    yard.hold("beam")
    first = yard.enemy(6)
    yard.send("wait 3.5")
    second = yard.enemy(7)
    yard.send("wait 1")
    assert yard.harm(first, second) == [100 + 200 + 300 + 300, 100]


def test_overkill_carries_on(yard):
    yard.hold("carry")
    yard.enemy(7, "imp"), yard.enemy(6, "imp"), yard.enemy(5)
    yard.send("wait 0.5")
    assert (yard.enemies, yard.meter) == ([("post", 100_000 - 40)], {"carry": 100})


def test_fire_reacts_with_water(yard):
    yard.hold("soak")
    yard.enemy(6)
    yard.send("wait 0.5")
    yard.hold(None, "igniter")
    yard.send("wait 0.1")
    assert (yard.meter["soak"], yard.buffs) == (100 + 500, [("burning", 1)])


def test_a_blocker_holds_two_enemies_and_lets_the_third_pass(yard):
    yard.hold("block")
    ogres = [yard.enemy(at, "ogre", still=False) for at in (5.5, 5.4, 4)]
    yard.send("wait 1.5")
    assert [round(yard.travelled(ogre), 6) for ogre in ogres] == [5.5, 5.4, 5.05]


def test_a_teleport_sends_an_enemy_to_the_start(yard):
    yard.hold("banish")
    post = yard.enemy(6)
    yard.send("wait 0.5")
    assert yard.travelled(post) == 0


def test_a_cast_costs_mana(yard):
    yard.hold("mana")
    post = yard.enemy(0)
    yard.send("wait 2.95")
    assert yard.refusal("cast mana")
    yard.send("wait 1.05", "cast mana")
    assert (yard.harm(post), yard.buffs) == ([7], [("mana", 1)])


def test_a_trap_waits_for_an_enemy_and_goes_off_once(yard):
    yard.hold("trap")
    yard.send("cast trap 1 2.5", "wait 1")
    post = yard.enemy(1)
    yard.send("wait 1")
    assert (yard.harm(post), yard.meter) == ([70], {"trap": 70})


def test_a_mimic_becomes_its_neighbour(yard):
    yard.hold("mimic", None, None, "hunter")
    yard.send("move 0 1")
    assert yard.units == ["mimic", "hunter"]
    yard.send("move 1 2")
    assert yard.units == ["hunter", "hunter"]


def test_a_unit_devours_its_neighbours_for_their_damage(yard):
    yard.hold("archer", "devour", "hunter", "archer")
    yard.send("cast devour")
    assert (yard.units, yard.unit_stats(1)["damage"]) == (["devour", "archer"], 100 + 12 + 52)


def test_a_merge_passes_on_what_its_units_had_gained_and_a_sale_does_not(yard):
    yard.hold("archer", "devour")
    yard.send("cast devour")
    yard.hold("devour", None, "devour", "devour")
    yard.send("sell 3", "merge devour")
    assert (len(yard.units), yard.buffs) == (1, [("fed", 12)])


def test_each_can_adjust_a_hit_for_every_recipient(yard):
    yard.hold("crowded")
    enemies = yard.enemy(6), yard.enemy(1)
    yard.send("wait 0.5")
    assert yard.harm(*enemies) == [107, 0]


def test_lifesteal_repairs_the_wall(yard):
    yard.battle.state.wall = 50
    yard.hold("leech")
    yard.enemy(6)
    yard.send("wait 0.5")
    assert yard.state["wall"] == 55


def test_a_mortar_passes_over_what_is_too_near(yard):
    yard.hold("mortar")
    near = yard.enemy(7)
    yard.send("wait 0.5")
    far = yard.enemy(3)
    yard.send("wait 0.5")
    assert yard.harm(near, far) == [0, 100]


def test_a_unit_prefers_flying_enemies_after_taunting_ones_and_ignores_bosses(yard):
    yard.hold("anti_air")
    boss = yard.enemy(8, "bulgasari")
    yard.send("wait 0.25")
    enemies = yard.enemy(7), yard.enemy(6, "kite"), yard.enemy(5, "kite"), yard.enemy(4, "taunt")
    yard.send("wait 0.25")
    assert yard.harm(boss, *enemies) == [0, 0, 100, 0, 100]


def test_a_set_bonus_counts_different_units(yard):
    yard.hold("zodiac", "tiger", "tiger")
    assert yard.unit_stats(0)["damage"] == 100
    yard.hold(None, None, None, "rabbit")
    assert yard.unit_stats(0)["damage"] == 200


def test_a_bonus_can_depend_on_where_units_stand(yard):
    yard.hold("column", "striker")
    assert yard.unit_stats(1)["damage"] == 100
    yard.send("move 1 2")
    assert yard.unit_stats(2)["damage"] == 101


def test_a_hit_sets_off_the_rest_of_a_burn(yard):
    yard.hold("igniter")
    yard.enemy(6)
    yard.send("wait 1")
    yard.hold(None, "combust")
    yard.send("wait 0.5")
    assert (yard.meter, yard.buffs) == ({"igniter": 10, "combust": 100 + 30}, [])


def test_damage_is_random_within_a_range(yard):
    yard.hold("gamble")
    post, rolls = yard.enemy(6), set()
    for _ in range(20):
        (before,) = yard.harm(post)
        yard.send("wait 0.05")
        rolls.add(yard.harm(post)[0] - before)
    assert rolls == {4, 5, 6}


def test_random_is_refused_where_asking_would_change_the_battle(tmp_path):
    rows = """
odd: {name: Odd, rules: [{when: cast, if: random < 0.5, do: [token]}]}
wobbly: {name: Wobbly, modifiers: [{stat: range, plus: random}]}
"""
    with pytest.raises(DataError) as caught:
        yard_rules(tmp_path, abilities=rows)
    assert str(caught.value).count("only an action has 'random'") == 2


def test_a_bodyguard_takes_its_neighbours_damage(yard):
    yard.hold("striker")
    enemies = yard.enemy(7), yard.enemy(6, "bodyguard")
    yard.send("wait 0.5")
    assert (yard.harm(*enemies), yard.meter) == ([0, 100], {"striker": 100})


def test_a_taunt_draws_the_fire_of_units_in_range(yard):
    yard.hold("striker", None, None, "striker")
    enemies = yard.enemy(7), yard.enemy(3, "taunt")
    yard.send("wait 0.5")
    assert yard.harm(*enemies) == [100, 100]


def test_an_enemy_dodges_every_other_attack(yard):
    yard.hold("striker", "striker", "striker")
    enemy = yard.enemy(7, "dodge")
    yard.send("wait 0.5")
    assert yard.harm(enemy) == [200]


def test_an_enemy_beats_down_a_unit(yard):
    yard.hold("striker", "archer")
    yard.enemy(5.5, "brawl")
    yard.send("wait 2.95")
    assert yard.units == ["striker", "archer"]
    yard.send("wait 0.05")
    assert yard.units == ["archer"]
