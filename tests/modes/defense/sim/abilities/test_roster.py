"""The abilities and buffs of the game's own units, bosses, elites and stages.

Each is tried on a plain holder with params of the test's own. A buff has no params, so only the
direction of its effect is tested.
"""

import json
import re

import pytest

from game.modes.defense.sim.events import WallStruck
from game.modes.defense.sim.rules import DefenseRules
from tests.support.defense import Yard, shipped, yard_rules

OF_UNITS = {
    "punish": "status: slowed, bonus: 0.5",
    "big_game": "bonus: 0.5",
    "spotter": "tiles: 2",
    "whetstone": "bonus: 0.5",
    "shield_wall": "bonus: 0.5",
    "hermit": "bonus: 0.5, company: 1",
    "volley_order": "attacks: 2",
    "fire_eater": "bonus: 0.5, seconds: 1.5",
    "thunderclap": "share: 0.5, radius: 1",
    "ram": "shots: 2, tiles: 1",
    "rice_cakes": "bonus: 0.5",
    "soak": "bonus: 0.5, seconds: 3",
    "deluge": "times: 3, tiles: 1, radius: 1, cooldown: 9",
    "stalk": "bonus: 0.5",
    "pounce": "times: 3, bonus: 0.5, seconds: 2, cooldown: 9",
    "rebirth": "below: 0.5, share: 0.3",
    "sunfall": "times: 2, seconds: 3, radius: 1, cooldown: 9",
}
OF_BOSSES = {
    "tantrum": "tantrum: {below: 0.5, bonus: 1, seconds: 2}",
    "iron_hunger": "iron_hunger: {below: 0.5, radius: 2, seconds: 2}",
    "meltdown": "meltdown: {below: 0.5, bonus: 1}",
    "fox_doubles": "fox_doubles: {below: 0.5, count: 2, seconds: 1}",
    "ascension": "ascension: {below: 0.5, bonus: 1}",
    "judge": "iron_verdict: {below: 0.9, share: 0.5}, mirror_verdict: {below: 0.6, share: 0.5},"
    " last_verdict: {below: 0.3, bonus: 1}",
}
TABLES = {
    "units": "plain: {extends: archer, damage: 100, range: 3, effect: beam, drawable: false}\n"
    "mage: {extends: plain, damage_type: magic}\n"
    "lazy: {extends: plain, cooldown: 100}\n"
    + "".join(
        f"{key}: {{extends: plain, abilities: {{{key}: {{{params}}}}}}}\n"
        for key, params in OF_UNITS.items()
    ),
    "enemies": "king: {extends: post, health: 1000, speed: 1, boss: true}\n"
    "firm: {extends: post, tenacity: 0.5}\n"
    "gold_pig: {health: 100, speed: 1, damage: 5, bounty: 30, abilities: {hoard: {gold: 7}}}\n"
    + "".join(
        f"{key}: {{extends: king, armour: {0.5 * (key == 'meltdown')}, abilities: {{{held}}}}}\n"
        for key, held in OF_BOSSES.items()
    ),
    "stages": """
fields:
  health: 1
  health_growth: 1
  waves: [[{enemy: imp, delay: 3600}], [{enemy: imp, delay: 3600}]]
  abilities:
    wall_guard: {share: 0.5, elite: 0.25, boss: 0.125}
    gamble: {price: 20, step: 5, good: 0.5, great: 0.25}
    bounty_hunt: {cooldown: 60}
""",
    "buffs": "marked: {name: Marked}",
}


@pytest.fixture(scope="module")
def rules(tmp_path_factory):
    return DefenseRules(
        yard_rules(tmp_path_factory.mktemp("roster"), **TABLES).scenario.as_sandbox()
    )


@pytest.fixture
def yard(rules):
    return Yard(rules=rules)


def shots(yard, enemy, count=1):
    """The health that the enemy loses in each second."""
    lost = []
    for _ in range(count):
        (before,) = yard.harm(enemy)
        yard.send("wait 1")
        lost.append(round(yard.harm(enemy)[0] - before, 6))
    return lost


def damages(yard):
    return [round(yard.unit_stats(unit["slot"])["damage"], 6) for unit in yard.state["units"]]


def elite(yard, buff, kind="post", at=6):
    yard.send(f"place elite {buff} {kind} {at}")
    return yard.state["enemies"][-1]["serial"]


def boss_at_half(yard, kind):
    """Nothing has happened to it until the last point of damage."""
    boss = yard.enemy(6, kind)
    yard.send(f"hurt {boss} 499")
    assert yard.buffs == []
    yard.send(f"hurt {boss} 1")
    return boss


def test_punish_needs_its_status(yard):
    enemy = yard.enemy(6)
    yard.hold("punish")
    assert shots(yard, enemy) == [100]
    yard.send(f"place buff slowed enemy {enemy}")
    assert shots(yard, enemy) == [150]


def test_big_game_is_for_elites_and_bosses(yard):
    yard.hold("big_game")
    lost = []
    for place in ("enemy post", "elite marked post", "enemy king"):
        yard.send("clear enemies", f"place {place} 5")
        lost += shots(yard, yard.state["enemies"][0]["serial"])
    assert lost == [100, 150, 150]


def test_only_one_spotter_counts_and_not_for_itself(yard):
    yard.hold("spotter", "plain", "spotter", None)
    assert [yard.unit_stats(slot)["range"] for slot in range(3)] == [3, 5, 3]


def test_a_whetstone_arms_physical_neighbours(yard):
    yard.hold("mage", "whetstone", "plain", "plain")
    assert damages(yard) == [100, 100, 150, 100]


def test_a_shield_wall_counts_neighbours_and_a_hermit_wants_few(yard):
    yard.hold("shield_wall", "shield_wall", "hermit")
    assert damages(yard) == [150, 200, 150]
    yard.hold(None, None, None, "plain")
    assert damages(yard) == [150, 200, 100, 100]


def test_a_volley_reloads_neighbours(yard):
    yard.enemy(7)
    yard.hold("volley_order", "lazy", None, "lazy")
    yard.send("wait 3.5")
    assert yard.meter == {"volley_order": 400, "lazy": 300 + 100}


def test_a_fire_eater_grows_only_on_the_burning(yard):
    enemy = yard.enemy(6)
    yard.hold("fire_eater")
    assert shots(yard, enemy, 2) == [100, 100]
    yard.send(f"place buff burning enemy {enemy} 2 1 0")
    assert shots(yard, enemy, 5) == [100, 150, 225, 100, 100]


def test_the_third_charge_bursts(yard):
    near, far, struck = yard.enemy(5.5), yard.enemy(4), yard.enemy(6)
    yard.hold("thunderclap")
    assert shots(yard, struck, 4) == [100, 100, 150, 100]
    assert yard.harm(near, far) == [50, 0]


def test_a_ram_pushes_less_for_tenacity_and_not_twice_in_a_row(yard):
    enemy = yard.enemy(6, "firm")
    yard.hold("ram")
    assert [(yard.send("wait 1"), yard.travelled(enemy))[1] for _ in range(4)] == [6, *[5.5] * 3]


def test_rice_cakes_feed_neighbours_for_good(yard):
    yard.hold("rice_cakes", "plain", "plain")
    yard.send("call", "clear enemies", "call", "sell 0", "wait 1")
    assert damages(yard) == [225, 100]


def test_the_soaked_take_more_from_everyone(yard):
    enemy = yard.enemy(6)
    yard.hold("soak")
    yard.send("wait 0.5", "remove unit 0", "place unit plain 0")
    assert shots(yard, enemy, 4) == [150, 150, 150, 100]


def test_stalking_starts_again_on_other_prey(yard):
    first = yard.enemy(5)
    yard.hold("stalk")
    assert shots(yard, first, 3) == [100, 150, 225]
    assert shots(yard, yard.enemy(6), 2) == [337.5, 150]


def test_rebirth_repairs_the_wall_once(yard):
    yard.hold("rebirth")
    walls = []
    for wall in (60, 40, 40):
        yard.send("clear enemies", f"set wall {wall}", "place buff stunned unit 0")
        (blow,) = strikes(yard.send("place enemy post 9", "wait 0.1"))
        walls.append(yard.state["wall"] + blow)
    assert walls == [60, 70, 40]


def test_a_deluge_harms_and_washes_back_those_at_the_spot(yard):
    inside, outside = yard.enemy(2), yard.enemy(0.5)
    yard.hold("deluge")
    yard.send("cast deluge 2 2.5")
    assert (yard.harm(inside, outside), yard.travelled(inside)) == ([300, 0], 1)
    assert "9" in yard.refusal("cast deluge 2 2.5")


def test_a_pounce_reaches_anywhere_and_leaves_its_prey_open(yard):
    enemy = yard.enemy(0.5)
    yard.hold("pounce")
    yard.send("cast pounce", f"hurt {enemy} 10 magic", "wait 2.1", f"hurt {enemy} 1 magic")
    assert yard.harm(enemy) == [(300 + 10) * 1.5 + 1]
    assert "cast pounce 0" not in yard.state["legal"]


def test_a_sunfall_burns_its_spot_for_a_time(yard):
    inside, outside = yard.enemy(2), yard.enemy(0.5)
    yard.hold("sunfall")
    yard.send("cast sunfall 2 2.5")
    assert (shots(yard, inside, 4), yard.harm(outside)) == ([200, 200, 200, 0], [0])


def test_a_tantrum_hurries_those_around_for_a_time(yard):
    near, far = yard.enemy(5, "king"), yard.enemy(0, "king")
    boss = boss_at_half(yard, "tantrum")
    assert [yard.stats(each)["speed"] for each in (boss, near, far)] == [2, 2, 1]
    yard.send("wait 2.05")
    assert yard.buffs == []


def test_iron_hunger_stuns_physical_units_nearby(yard):
    yard.hold("plain", "mage", None, "plain")
    boss_at_half(yard, "iron_hunger")
    assert [(buff["id"], buff["slot"]) for buff in yard.state["buffs"]] == [("stunned", 0)]


def test_a_meltdown_trades_armour_for_speed(yard):
    stats = yard.stats(boss_at_half(yard, "meltdown"))
    assert (stats["armour"], stats["speed"]) == (0, 2)


def test_the_fox_hides_behind_her_doubles(yard):
    boss = boss_at_half(yard, "fox_doubles")
    assert [kind for kind, _ in yard.enemies] == ["fox_doubles", "fox_double", "fox_double"]
    assert yard.stats(boss)["hidden"]
    yard.send("wait 1.05")
    assert not yard.stats(boss)["hidden"]


def test_an_ascension_flies(yard):
    stats = yard.stats(boss_at_half(yard, "ascension"))
    assert (stats["flying"], stats["speed"]) == (1, 2)


def test_the_verdicts_void_physical_then_magic_damage_and_then_neither(yard):
    boss, seen = yard.enemy(6, "judge"), []
    for damage in (1, 100, 300, 300):
        yard.send(f"hurt {boss} {damage}")
        (before,) = yard.harm(boss)
        yard.send(f"hurt {boss} 2 physical", f"hurt {boss} 0.2 magic")
        seen.append((round(yard.harm(boss)[0] - before, 6), yard.stats(boss)["speed"]))
    assert seen == [(2.2, 1), (1.2, 1), (2.1, 1), (2.2, 2)]


@pytest.mark.parametrize(
    ("affix", "stats"),
    [
        ("ironhide", ["armour"]),
        ("warded", ["ward"]),
        ("swift", ["speed"]),
        ("herald", []),
        ("dread", []),
    ],
)
def test_an_affix_raises_health_bounty_and_its_own_stat(yard, affix, stats):
    plain, strong = yard.stats(yard.enemy(0)), yard.stats(elite(yard, f"elite_{affix}"))
    assert {name for name in plain if strong[name] > plain[name]} == {
        "max_health",
        "bounty",
        *stats,
    }


def test_a_herald_hurries_those_beside_it(yard):
    near, far, herald = yard.enemy(6.5), yard.enemy(0), elite(yard, "elite_herald")
    yard.send("wait 3")
    assert yard.stats(near)["speed"] > yard.stats(far)["speed"] == yard.stats(herald)["speed"]


def test_dread_stuns_the_nearest_unit(yard):
    yard.hold("lazy", "lazy", "lazy")
    elite(yard, "elite_dread", at=6.2)
    stunned = set()
    for _ in range(30):
        yard.send("wait 0.4")
        stunned |= {buff["slot"] for buff in yard.state["buffs"] if buff["id"] == "stunned"}
    assert stunned == {1}


def test_sparks_burst_an_ordinary_enemy_only(yard):
    beside = yard.enemy(5.8)
    yard.hold("plain")
    yard.send("place buff flame_sparks unit 0", "place elite marked imp 6", "wait 0.5")
    assert (len(yard.enemies), yard.harm(beside)) == (1, [0])
    yard.send("place enemy imp 6", "wait 1")
    assert len(yard.enemies) == 1 and 0 < yard.harm(beside)[0] < 30


def strikes(events):
    return [each.damage for each in events if isinstance(each, WallStruck)]


@pytest.mark.parametrize(
    ("place", "blows"), [("enemy post", 2), ("elite marked post", 4), ("enemy king", 8)]
)
def test_the_wall_strikes_back(yard, place, blows):
    assert len(strikes(yard.send(f"place {place} 9", "wait 15"))) == blows
    assert yard.enemies == []


def test_a_skeleton_that_no_unit_reaches_costs_little_of_any_wall():
    stages = [key for key, stage in shipped().tables.stages.items() if not stage.lose_at]
    assert all("wall_guard" in shipped().tables.stages[key].abilities for key in stages)
    yard = Yard(rules=DefenseRules(shipped().scenario("underworld", "hard").as_sandbox()))
    end = round(yard.battle.field.lanes[0].length - 1)
    blows = strikes(yard.send("set wave 15", f"place enemy skeleton {end}", "wait 30"))
    assert 0 < sum(blows) <= yard.state["full_wall"] / 5 and yard.enemies == []


def test_a_gamble_gets_dearer_and_brings_a_high_tier_or_a_token(yard):
    yard.send("set gold 100000")
    ranks = []
    for _ in range(60):
        yard.send("clear units", "cast gamble")
        ranks += [yard.battle.tables.rank[kind] for kind in yard.units]
    assert yard.state["gold"] == 100_000 - sum(20 + 5 * n for n in range(60))
    assert ranks.count(2) + ranks.count(3) + yard.state["tokens"] == 60
    assert ranks.count(2) > max(ranks.count(3), yard.state["tokens"])
    assert min(ranks.count(3), yard.state["tokens"]) > 5
    yard.send("clear units")
    yard.hold(*["plain"] * 4)
    assert yard.refusal("cast gamble")


def test_the_bounty_pays_more_with_each_wave_and_has_a_cooldown(yard):
    assert yard.refusal("cast bounty_hunt")
    yard.send("set wave 2", "set gold 0", "cast bounty_hunt")
    yard.send(f"hurt {yard.state['enemies'][0]['serial']} 100")
    assert yard.state["gold"] == 30 + 2 * 7 and "60" in yard.refusal("cast bounty_hunt")


def test_a_bounty_that_gets_away_strikes_once_and_pays_nothing(yard):
    events = yard.send("set wave 1", "set gold 0", "cast bounty_hunt", "wait 15")
    assert (strikes(events), yard.enemies, yard.state["gold"]) == ([5], [], 0)


def numbers_in(text):
    return sorted(map(float, re.findall(r"\d+(?:\.\d+)?", re.sub(r"\{[^{}\"]*\}", "", text))))


def test_the_numbers_that_a_text_spells_out_are_those_of_its_rules():
    tables = shipped().tables
    for key, row in [*tables.abilities.items(), *tables.buffs.items()]:
        if not row.text:
            continue
        written = json.dumps([row.rules, row.modifiers])
        limits = [buff.max_stacks for name, buff in tables.buffs.items() if f'"{name}"' in written]
        period = next((r["every"] for r in row.rules if isinstance(r.get("every"), float)), 1)
        known = {
            round(form, 6)
            for number in (*numbers_in(written), *limits)
            for form in (number, number * 100, abs(number - 1) * 100, number * 100 / period)
        }
        assert known >= set(numbers_in(row.text["en"])), key
        assert numbers_in(row.text["en"]) == numbers_in(row.text["ko"]), key
