"""Each ability, on a `tester` that fires one instant shot of 100 in its first minute."""

import pytest

from game.modes.defense.sim import army
from game.modes.defense.sim.events import EnemyDied, ShotFired
from tests.support.defense import Yard

TESTER = "tester: {extends: archer, damage: 100, cooldown: 60, effect: beam, %s}\n"


def yard_with(tmp_path, fields="", units="", **tables):
    yard = Yard(tmp_path, units=TESTER % fields + units, **tables)
    yard.hold("tester")
    return yard


def test_splash_hits_neighbours_and_pays_once_when_its_target_dies_a_tick_before(tmp_path):
    fields = "effect: cannonball, abilities: {splash: {radius: 1, share: 0.5}}"
    units = (TESTER % fields).replace("effect: beam, ", "") + (TESTER % "").replace(
        "tester", "quick"
    )
    yard = Yard(tmp_path, units=units)
    yard.hold("tester")
    target, near, far = yard.enemy(7, "imp"), yard.enemy(6.5), yard.enemy(5)
    yard.send("wait 0.05")
    (shot,) = [e["Shot"] for e in yard.match.game.snapshot()["entities"].values() if "Shot" in e]
    assert shot["target"] == target
    yard.send(f"wait {(shot['lands_at'] - 3) / 20}")
    yard.hold(None, "quick")
    gold = yard.state["gold"]
    assert sum(isinstance(event, EnemyDied) for event in yard.send("wait 0.05")) == 1
    assert yard.harm(near, far) == [0, 0]
    yard.send("wait 0.05")
    assert yard.harm(near, far) == [50, 0]
    assert yard.state["gold"] == gold + 3


def test_two_killing_blows_in_one_tick_pay_one_bounty(tmp_path):
    yard = yard_with(tmp_path)
    yard.hold(None, "tester")
    yard.enemy(6, "imp")
    yard.send("wait 1")
    assert (yard.state["gold"], yard.battle.state.stats.damage_by_unit) == (143, {"tester": 30})


@pytest.mark.parametrize("order", [("weak", "strong"), ("strong", "weak")])
def test_of_two_auras_of_one_kind_the_stronger_counts(tmp_path, order):
    aura = "%s: {extends: archer, damage: 0, abilities: {aura: {%s, bonus: %s, radius: 3}}}\n"
    units = aura % ("weak", "stat: damage", 0.1) + aura % ("strong", "stat: damage", 0.2)
    yard = yard_with(tmp_path, units=units)
    yard.hold(None, *order)
    post = yard.enemy(6)
    yard.send("wait 2")
    assert yard.harm(post) == [120]


def test_a_speed_aura_reaches_only_neighbours_and_keeps_fractions_of_a_tick(tmp_path):
    yard = Yard(tmp_path)
    yard.hold("drummer", "archer", None, "archer")
    yard.enemy(7)
    shots = [event.slot for event in yard.send("wait 100") if isinstance(event, ShotFired)]
    assert [shots.count(slot) for slot in (0, 1, 3)] == pytest.approx([100, 120, 100], abs=1)


def test_an_upgrade_helps_its_own_damage_type_as_the_tooltip_says(tmp_path):
    yard = yard_with(tmp_path)
    post = yard.enemy(6)
    yard.send("upgrade magic", "upgrade physical", "wait 1")
    assert yard.harm(post) == [110]
    tester = army.unit_at(yard.battle, 0)
    assert (tester.power, tester.stats["attack_speed"]) == (1.1, 1)


def test_a_beam_hits_what_is_in_line_only(tmp_path):
    yard = yard_with(tmp_path, "abilities: {pierce: {width: 0.8, share: 0.5}}")
    posts = yard.enemy(8.5), yard.enemy(8), yard.enemy(5.5)
    yard.send("wait 1")
    assert yard.harm(*posts) == [100, 50, 0]


def test_a_chain_jumps_to_the_nearest_and_weakens(tmp_path):
    yard = yard_with(tmp_path, "abilities: {chain: {jumps: 2, radius: 1.5, share: 0.5}}")
    posts = [yard.enemy(at) for at in (8, 7, 6, 5)]
    yard.send("wait 1")
    assert yard.harm(*posts) == [100, 50, 25, 0]


def test_a_critical_hit_multiplies(tmp_path):
    yard = yard_with(tmp_path, "abilities: {critical: {chance: 1, multiplier: 3}}")
    post = yard.enemy(6)
    yard.send("wait 1")
    assert yard.harm(post) == [300]


@pytest.mark.parametrize(
    ("ability", "tenacity", "tiles"),
    [
        ("slow: {amount: 0.5, seconds: 2}", 0, 2),
        ("slow: {amount: 0.5, seconds: 2}", 0.5, 2.5),
        ("stun: {chance: 1, seconds: 2}", 0, 1),
        ("stun: {chance: 1, seconds: 2}", 1, 3),
    ],
)
def test_slows_and_stuns_hold_an_enemy_back_by_its_tenacity(tmp_path, ability, tenacity, tiles):
    enemies = f"post: {{speed: 1, tenacity: {tenacity}}}"
    yard = yard_with(tmp_path, f"abilities: {{{ability}}}", enemies=enemies)
    post = yard.enemy(4, still=False)
    yard.send("wait 3")
    assert yard.travelled(post) == pytest.approx(4 + tiles)


def test_no_enemy_is_stunned_for_ever(tmp_path):
    units = "tester: {extends: archer, cooldown: 0.05, abilities: {stun: {chance: 1, seconds: 1}}}"
    yard = Yard(tmp_path, units=units, enemies="post: {speed: 1}")
    yard.hold("tester")
    post = yard.enemy(4, still=False)
    yard.send("wait 6")
    assert yard.travelled(post) == pytest.approx(7, abs=0.3)


def test_a_burn_is_magic_and_lasts_its_time(tmp_path):
    fields = "abilities: {burn: {damage: 10, seconds: 3}}"
    yard = yard_with(tmp_path, fields, enemies="post: {armour: 1, ward: 0.5}")
    post = yard.enemy(6)
    yard.send("wait 10")
    assert yard.harm(post) == [15]


@pytest.mark.parametrize(
    ("fields", "harm"),
    [
        ("", 40),
        ("damage_type: magic", 80),
        ("abilities: {armour_break: {amount: 0.5, seconds: 1}}", 90),
    ],
)
def test_armour_stops_physical_and_wards_stop_magic(tmp_path, fields, harm):
    yard = yard_with(tmp_path, fields, enemies="post: {armour: 0.6, ward: 0.2}")
    post = yard.enemy(6)
    yard.send("wait 1")
    assert yard.harm(post) == [harm]


def test_a_grounded_unit_and_its_splash_miss_fliers(tmp_path):
    yard = yard_with(tmp_path, "hits_flying: false, abilities: {splash: {radius: 2}}")
    crow, post = yard.enemy(7, "crow"), yard.enemy(6)
    yard.send("wait 1")
    assert yard.harm(crow, post) == [0, 100]


def test_gold_on_kill_adds_to_the_bounty(tmp_path):
    yard = yard_with(tmp_path, "abilities: {gold_on_kill: {gold: 5}}")
    yard.enemy(6, "imp")
    yard.send("wait 1")
    assert yard.state["gold"] == 140 + 3 + 5


def test_a_mason_repairs_up_to_the_full_wall(tmp_path):
    yard = yard_with(tmp_path, "abilities: {wall_repair: {amount: 4, every: 2}}")
    yard.battle.state.wall = 90
    yard.send("wait 4")
    assert yard.state["wall"] == 98
    yard.send("wait 4")
    assert yard.state["wall"] == 100


@pytest.mark.parametrize(("mode", "hit"), [("first", 3), ("last", 0), ("strong", 1), ("weak", 2)])
def test_targeting_modes(tmp_path, mode, hit):
    yard = yard_with(tmp_path)
    posts = [yard.enemy(at) for at in (4, 5, 6, 7, 0.5)]
    for post, health in zip(posts, (500, 900, 200, 500, 9999), strict=True):
        yard.health(post).current = yard.health(post).maximum = health
    yard.send(f"target 0 {mode}", "wait 1")
    assert yard.harm(*posts) == [100 * (index == hit) for index in range(5)]


def test_a_shot_lands_after_its_unit_is_sold(tmp_path):
    yard = Yard(tmp_path)
    yard.hold("cannon")
    posts = yard.enemy(8), yard.enemy(7.5)
    yard.send("wait 0.05", "sell 0", "wait 2")
    assert yard.harm(*posts) == [50, 35]
