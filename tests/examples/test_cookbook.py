"""Plays each of the cookbook's thirty mechanics, while saves of it are opened and played too."""

import re

import pytest
import yaml

from game.modes.defense.sim.events import AbilityUsed, ShotFired, WaveStarted
from tests.support.commands import EXAMPLE_MODS, run
from tests.support.defense import SavedYard, Yard, yard_rules
from tests.support.paths import ROOT

COOKBOOK = EXAMPLE_MODS / "cookbook"

# A striker and a zapper attack once in their first minute.
UNITS = """
striker: {extends: archer, damage: 100, cooldown: 60, effect: beam}
zapper: {extends: striker, damage_type: magic}
chiller: {extends: striker, damage: 0, abilities: {slow: {amount: 0.5, seconds: 2}}}
"""
ENEMIES = """
mark: {extends: imp, health: 1000}
boss: {extends: mark, boss: true}
plated: {extends: mark, armour: 0.5}
"""
STAGES = """
fields:
  abilities: {meteor: {}, lucky_draw: {}, spare_parts: {}}
  waves: [[{enemy: post}], [{enemy: post}], [{enemy: post}]]
"""


def table(name):
    return yaml.safe_load((COOKBOOK / f"{name}.yaml").read_text("utf-8"))


@pytest.fixture(scope="module")
def rules(tmp_path_factory):
    """Every unit's shots land at once, and the stage holds what the mod's own stage holds."""
    instant = "".join(f"{kind}: {{effect: beam}}\n" for kind in table("units"))
    folder = tmp_path_factory.mktemp("cookbook")
    return yard_rules(folder, COOKBOOK, units=UNITS + instant, enemies=ENEMIES, stages=STAGES)


@pytest.fixture
def yard(rules):
    return SavedYard(rules=rules)


def wounded(yard, at, health, kind="mark"):
    enemy = yard.enemy(at, kind)
    yard.health(enemy).current = health
    return enemy


def ticks_of_shots(yard, seconds):
    ticks = range(round(seconds * 20))
    return [n for n in ticks if any(isinstance(e, ShotFired) for e in yard.send("wait 0.05"))]


@pytest.mark.parametrize(
    ("kind", "health", "left", "credit"),
    [
        ("mark", 137, [], 137),
        ("mark", 138, [("mark", 100)], 38),
        ("boss", 137, [("boss", 99)], 38),
    ],
)
def test_execute_kills_below_a_tenth_but_never_a_boss(yard, kind, health, left, credit):
    yard.hold("headsman")
    wounded(yard, 6, health, kind)
    yard.send("wait 0.5")
    assert (yard.enemies, yard.meter) == (left, {"headsman": credit})
    assert yard.state["gold"] == (140 if left else 143)


def test_trophies_add_damage_for_good_to_the_killer_alone(yard):
    yard.hold("trophy_hunter")
    yard.enemy(6, "imp"), yard.enemy(5, "imp")
    yard.send("wait 4")
    yard.hold(None, "trophy_hunter")
    assert (yard.unit_stats(0)["damage"], yard.unit_stats(1)["damage"]) == (54, 52)
    post = yard.enemy(6)
    yard.send("wait 0.5")
    assert yard.harm(post) == [54 + 52]


def test_knockback_spares_an_enemy_that_anyone_has_pushed_in_the_last_three_seconds(yard):
    yard.hold("wrestler", "wrestler")
    post = yard.enemy(7)
    yard.send("wait 3.5")
    assert (yard.travelled(post), yard.harm(post)) == (6, [42 * 6])
    yard.send("wait 0.5")
    assert (yard.travelled(post), yard.harm(post)) == (5, [42 * 8])


def test_every_fourth_shot_splashes(yard):
    yard.hold("grenadier")
    enemies = yard.enemy(7), yard.enemy(6), yard.enemy(5)
    yard.send("wait 4")
    assert yard.harm(*enemies) == [180, 0, 0]
    yard.send("wait 2")
    assert yard.harm(*enemies) == [240, 60, 0]
    yard.send("wait 7")
    assert (yard.harm(*enemies), yard.meter) == ([480, 120, 0], {"grenadier": 600})


@pytest.mark.parametrize(("places", "harm"), [((7, 6, 5, 4), [16, 16, 16, 0]), ((7,), [16])])
def test_a_volley_shoots_three_enemies_once_each(yard, places, harm):
    yard.hold("volley_archer")
    enemies = list(map(yard.enemy, places))
    yard.send("wait 0.5")
    assert yard.harm(*enemies) == harm


def test_focus_grows_on_one_target_and_starts_again_on_another(yard):
    yard.hold("duellist")
    yard.enemy(6)
    # The pauses are 20 ticks divided by 1, 1.2, 1.4, 1.6, 1.8, 2 and 2.
    assert ticks_of_shots(yard, 5) == [0, 20, 37, 51, 64, 75, 85, 95]
    yard.enemy(7)
    yard.send("wait 0.5")
    assert yard.unit_stats(0)["attack_speed"] == 1.2


def test_poison_stacks_to_five_and_takes_a_share_of_full_health_through_armour(yard):
    yard.hold("herbalist")
    enemy = yard.enemy(6, "plated")
    yard.send("wait 6.5", "sell 0")
    # Each hit deals 10, and adds its stack just before the poison's second is up.
    dealt = 7 * 10 + 10 * (2 + 3 + 4 + 5 + 5 + 5)
    assert (yard.harm(enemy), yard.buffs) == ([dealt], [("poisoned", 5)])
    yard.send("wait 6")
    assert (yard.meter, yard.buffs) == ({"herbalist": dealt + 4 * 50}, [])


def test_explosions_chain_and_are_credited_to_the_unit_that_began_them(yard):
    yard.hold("powder_master")
    wounded(yard, 7, 50), wounded(yard, 6.2, 400), yard.enemy(5.4, "mark"), yard.enemy(4, "mark")
    yard.send("wait 0.5")
    assert (yard.enemies, yard.meter) == ([("mark", 500), ("mark", 1000)], {"powder_master": 950})


def test_an_enemy_that_another_unit_kills_does_not_explode(yard):
    yard.hold("striker", "powder_master")
    wounded(yard, 7, 50), yard.enemy(6.5, "mark")
    yard.send("wait 0.5")
    assert yard.enemies == [("mark", 1000)]


def test_wildfire_leaps_to_the_nearest_enemy_and_still_counts_for_its_unit(yard):
    yard.hold("fire_starter")
    wounded(yard, 7, 30)
    far, near = yard.enemy(5.5), yard.enemy(6)
    yard.send("wait 0.5", "sell 0", "wait 6")
    assert (yard.harm(near, far), yard.meter) == ([4 * 12, 0], {"fire_starter": 30 + 48})


def test_shatter_triples_damage_only_while_the_target_is_slowed(yard):
    yard.hold("chiller", "ice_breaker")
    post = yard.enemy(6)
    yard.send("wait 2.5")
    assert yard.harm(post) == [90 + 90 + 30]


def test_a_helper_comes_to_a_free_slot_for_ten_seconds_and_cannot_be_sold(yard):
    yard.hold("conjurer")
    yard.send("wait 14.95")
    assert yard.units == ["conjurer"]
    yard.send("wait 0.05")
    assert yard.units == ["conjurer", "straw_soldier"]
    assert "locked" in yard.refusal("sell 1") and yard.refusal("unlock 1")
    yard.send("wait 9.95")
    assert yard.units == ["conjurer", "straw_soldier"]
    yard.send("wait 0.05")
    assert yard.units == ["conjurer"]
    yard.hold(None, "archer", "archer", "archer")
    yard.send("wait 6")
    assert "straw_soldier" not in yard.units


def test_a_formation_needs_three_soldiers(yard):
    yard.hold("guard", "scout", "archer")
    assert yard.unit_stats(0)["damage"] == 14
    yard.hold(None, None, None, "recruit")
    assert (yard.unit_stats(0)["damage"], yard.unit_stats(1)["damage"]) == (21, 10)
    yard.send("sell 1")
    assert yard.unit_stats(0)["damage"] == 14


def test_a_loner_is_stronger_until_it_has_a_neighbour(yard):
    yard.hold("hermit", None, "archer")
    assert yard.unit_stats(0)["damage"] == 60
    yard.send("move 2 1")
    assert yard.unit_stats(0)["damage"] == 40


def test_the_ground_burns_whoever_stands_there_for_four_seconds(yard):
    yard.hold("charcoal_burner")
    wounded(yard, 7, 20)
    shown = [e for e in yard.send("wait 0.5", "sell 0") if isinstance(e, AbilityUsed)]
    assert [(each.at, each.radius, each.seconds) for each in shown] == [((7, 2.5), 0.8, 4)]
    inside, outside = yard.enemy(6.5), yard.enemy(6)
    yard.send("wait 6")
    assert (yard.harm(inside, outside), yard.meter) == ([40, 0], {"charcoal_burner": 60})


def test_a_hex_repeats_half_of_all_damage_since_and_credits_the_hexer(yard):
    yard.hold("hexer")
    enemy = yard.enemy(6, "plated")
    yard.send("wait 0.5", "sell 0")
    yard.hold("striker", "zapper")
    yard.send("wait 2.5")
    assert yard.harm(enemy) == [28 + 50 + 100]
    yard.send("wait 0.05")
    assert yard.meter == {"hexer": 28 + 75, "striker": 50, "zapper": 100}
    yard.hold(None, None, "hexer")
    yard.send("wait 0.5", "sell 2", "wait 3")
    assert yard.meter["hexer"] == 28 + 75 + 28


def test_only_magic_breaks_a_shield(yard):
    yard.hold("archer")
    ghost = yard.enemy(6, "shielded_ghost")
    yard.send("wait 5", "sell 0")
    assert (yard.harm(ghost), yard.buffs) == ([0], [("shielded", 3)])
    yard.hold("zapper", "zapper", "zapper")
    yard.send("wait 0.5")
    assert (yard.harm(ghost), yard.buffs) == ([0], [])
    yard.hold(None, None, None, "striker")
    yard.send("wait 0.5")
    assert (yard.enemies, yard.meter.get("striker"), yard.meter.get("zapper", 0)) == ([], 42, 0)


def test_a_boss_changes_form_at_half_health_and_keeps_its_wounds(yard):
    yard.hold("striker")
    chief = yard.enemy(6, "ogre_chief")
    yard.send("wait 0.5")
    assert yard.enemies == [("ogre_chief", 300)]
    yard.hold(None, "striker")
    yard.send("wait 0.05")
    assert (yard.enemies, yard.stats(chief)["speed"]) == ([("raging_chief", 200)], 1.4)


def test_an_enemy_revives_once_and_pays_once(yard):
    yard.hold("zapper")
    yard.enemy(6, "restless_bones")
    yard.send("wait 0.5")
    assert (yard.enemies, yard.state["gold"]) == ([("restless_bones", 17)], 140)
    yard.hold(None, "zapper")
    yard.send("wait 0.5")
    assert (yard.enemies, yard.state["gold"], yard.meter) == ([], 144, {"zapper": 34 + 17})


def test_a_last_howl_hastens_neighbours_for_three_seconds(yard):
    yard.hold("striker")
    yard.enemy(3, "pack_leader")
    near, far = yard.enemy(2, "mark", still=False), yard.enemy(0, "mark", still=False)
    yard.send("wait 4")
    walked = yard.travelled(near) - 2, yard.travelled(far)
    assert walked == pytest.approx((1.1 * (1 + 3 * 1.5), 1.1 * 4))


@pytest.mark.parametrize(("gold", "left"), [(140, 120), (5, 0)])
def test_a_thief_takes_gold_and_leaves_the_wall_whole(yard, gold, left):
    yard.battle.state.gold = gold
    yard.enemy(7, "thief", still=False)
    yard.send("wait 4")
    assert (yard.state["gold"], yard.state["wall"], yard.enemies) == (left, 100, [])
    assert yard.battle.state.stats.kills == 0


def test_a_thick_hide_takes_at_most_fifty_from_a_hit(yard):
    yard.hold("striker", "scout")
    yard.enemy(6, "old_boar")
    yard.send("wait 0.5")
    assert (yard.enemies, yard.meter) == ([("old_boar", 25)], {"striker": 50, "scout": 10})


def test_a_lurker_can_be_hit_only_near_a_scout(yard):
    yard.hold("striker", None, None, "scout")
    yard.enemy(5, "lurker")
    yard.send("wait 2")
    assert yard.enemies == [("lurker", 30)]
    yard.send("move 3 2", "wait 0.5")
    assert (yard.enemies, yard.meter) == ([], {"striker": 30})


def test_a_grudge_stuns_only_the_killer(yard):
    yard.hold("recruit", None, None, "scout")
    wounded(yard, 4, 12, "vengeful_wisp")
    yard.send("wait 0.05")
    assert yard.state["buffs"] == [{"id": "stunned", "slot": 0, "stacks": 1, "seconds": 3}]
    yard.enemy(4)
    assert ticks_of_shots(yard, 3.5) == [60]


def test_a_grudge_against_a_meteor_stuns_nobody(yard):
    yard.enemy(4, "vengeful_wisp")
    yard.send("cast meteor 4 2.5")
    assert (yard.enemies, yard.buffs) == ([], [])


def test_each_farmer_earns_gold_with_a_wave(yard):
    yard.hold("farmer", "farmer")
    (wave,) = [event for event in yard.send("call") if isinstance(event, WaveStarted)]
    assert yard.state["gold"] == 140 + wave.gold + wave.interest + 2 * 10


def test_an_antique_sells_for_more_with_each_wave_that_it_has_stood(yard):
    yard.hold("collector")
    yard.send("call", "wait 0.1", "call")
    yard.hold(None, "collector")
    assert [yard.send(f"sell {slot}")[0].gold for slot in (0, 1)] == [8 + 2 * 5, 8]


def test_one_draw_in_ten_brings_a_second_unit_for_free(rules):
    lucky = []
    for seed in range(400):
        yard = Yard(rules=rules, seed=seed)
        yard.send("draw")
        assert (yard.battle.state.gold, yard.battle.state.draws) == (120, 1)
        lucky += [seed] * (len(yard.battle.units) - 1)
    assert len(set(lucky)) == len(lucky) and 28 <= len(lucky) <= 52  # two standard deviations
    full = SavedYard(rules=rules, seed=lucky[0])
    full.hold("archer", "archer", "archer")
    full.send("draw")
    assert len(full.units) == 4


def test_damage_follows_the_gold_in_hand_up_to_a_limit(yard):
    yard.hold("merchant", "archer")
    yard.send("sell 1")
    post = yard.enemy(6)
    yard.send("wait 0.5")
    assert yard.harm(post) == [30 * 1.148]
    yard.battle.state.gold = 5000
    yard.send("wait 1")
    assert yard.harm(post) == [94.44]


def test_a_meteor_strikes_where_it_is_aimed_and_then_must_cool_down(yard):
    enemies = yard.enemy(2), yard.enemy(4, "plated"), yard.enemy(5)
    yard.send("cast meteor 3 2.5", "wait 29.95")
    assert (yard.harm(*enemies), yard.meter) == ([150, 150, 0], {})
    assert "Meteor" in yard.refusal("cast meteor 3 2.5")
    yard.send("wait 0.05", "cast meteor 6 2.5")
    assert yard.harm(*enemies) == [150, 150, 150]


def test_a_frenzy_doubles_one_units_speed_for_five_seconds_and_then_stuns_it(yard):
    yard.hold("trance_drummer", None, None, "trance_drummer")
    yard.enemy(4)
    yard.send("cast frenzy 0")
    assert (yard.unit_stats(0)["attack_speed"], yard.unit_stats(3)["attack_speed"]) == (2, 1)
    assert ticks_of_shots(yard, 9) == [*range(0, 100, 10), 140, 160]
    assert "Frenzy" in yard.refusal("cast frenzy 0")


def test_a_recipe_and_a_merge_each_repair_the_wall_but_not_beyond_full(yard):
    yard.battle.state.wall = 92
    yard.hold("archer", "archer", "peddler")
    yard.send("combine hunter 0")
    assert yard.state["wall"] == 97
    yard.hold(None, "archer", "archer", "archer")
    yard.send("merge archer")
    assert yard.state["wall"] == 100


def test_a_recruit_is_promoted_by_its_own_thirtieth_kill(yard):
    yard.hold("recruit", None, None, "recruit")
    for _ in range(29):
        yard.enemy(3, "rat")
        yard.send("wait 1")
    assert (yard.units, yard.enemies) == (["recruit", "recruit"], [])
    yard.enemy(3, "rat")
    yard.send("wait 1")
    assert (yard.units, yard.meter) == (["captain", "recruit"], {"recruit": 30 * 11})


def test_every_ability_has_a_holder_and_the_stage_shows_every_enemy(rules):
    tables = rules.scenario.tables
    stage = tables.stages["proving_ground"]
    holders = [*tables.units.values(), *tables.enemies.values(), stage]
    assert set(table("abilities")) <= {name for holder in holders for name in holder.abilities}
    shown = {group.enemy for wave in stage.waves for group in wave}
    assert set(table("enemies")) - shown == {"raging_chief"}


def test_the_stage_is_played_by_commands():
    commands = ["draw"] * 5 + ["wait 20", "cast meteor", "wait 30"]
    replies = run("defense", commands, "--mod", COOKBOOK, "--stage", "proving_ground", "--seed", 1)
    assert all(reply["ok"] for reply in replies[1:])
    assert (replies[-1]["state"]["wave"], replies[-1]["state"]["notices"]) == (2, [])


@pytest.mark.parametrize("name", ["abilities.yaml", "buffs.yaml"])
def test_the_manuals_recipes_are_the_mods_own(name):
    page = (ROOT / "docs" / "cookbook.md").read_text("utf-8")
    recipes = re.findall(r"(?ms)^### (\d+)\.(.*?)(?=^###|\Z)", page)
    shown = [
        f"# {number}\n{block}"
        for number, recipe in recipes
        for block in re.findall(rf"(?s)```yaml\n# {name}\n(.*?)```", recipe)
    ]
    assert [int(number) for number, _ in recipes] == list(range(1, 31))
    assert "\n".join(shown) == (COOKBOOK / name).read_text("utf-8").partition("\n\n")[2]
