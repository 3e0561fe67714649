from collections import Counter

import pytest

from game.engine.sim.match import Match
from game.modes.defense.sim.events import ShotFired, WallStruck
from tests.support.defense import Yard, fixed_rules, stage_rules


def kinds(yard):
    return Counter(enemy["id"] for enemy in yard.state["enemies"])


def test_enemies_attack_the_wall_ever_harder_until_it_falls(tmp_path):
    yard = Yard(tmp_path)
    yard.enemy(8, "boar", still=False)
    blows = [event.damage for event in yard.send("wait 60") if isinstance(event, WallStruck)]
    assert blows[:4] == [6, 7, 8, 9]
    assert yard.battle.state.stats.wall_damage_by_enemy == {"boar": 100}
    state = yard.state
    assert (state["over"], state["won"], state["wall"], state["legal"]) == (True, False, 0, [])
    assert yard.refusal("draw") == "The game is over."


@pytest.mark.parametrize(("lowest", "stars"), [(100, 3), (90, 3), (89, 2), (50, 2), (49, 1)])
def test_clearing_the_last_wave_wins_stars_by_the_lowest_wall(tmp_path, lowest, stars):
    yard = Yard(tmp_path, stages="fields: {waves: [[{enemy: imp, count: 2}]]}")
    yard.hold("general")
    yard.battle.state.lowest_wall = lowest
    yard.send("call")
    assert "last wave" in yard.refusal("call")
    yard.send("wait 30")
    assert (yard.state["over"], yard.state["won"], yard.state["stars"]) == (True, True, stars)


def test_endless_mode_goes_on_past_the_last_wave():
    match = Match.start(fixed_rules(endless=True), 1)
    match.game.battle.state.wall = 10**9
    match.send("wait 460")
    state = match.game.observe()
    assert (state["wave"], state["waves"], state["over"]) == (15, None, False)
    assert state["enemies"][-1]["hp"] > 10 * state["enemies"][0]["hp"]


def test_difficulty_scales_enemy_health():
    def first_health(difficulty):
        match = Match.start(stage_rules(difficulty=difficulty), 1)
        match.send("wait 15")
        return match.game.observe()["enemies"][0]["hp"]

    assert first_health("easy") < first_health("normal") < first_health("hard")


def test_a_healer_heals_neighbours_but_not_bosses_or_itself(tmp_path):
    yard = Yard(tmp_path)
    enemies = [
        yard.enemy(2, "mushroom"),
        yard.enemy(3, "imp"),
        yard.enemy(3, "imugi"),
        yard.enemy(6, "imp"),
    ]
    for enemy in enemies:
        yard.health(enemy).current = 1
    yard.send("wait 2.5")
    assert [yard.health(enemy).current for enemy in enemies] == pytest.approx([1, 4.6, 1, 1])


def test_a_toad_regenerates(tmp_path):
    yard = Yard(tmp_path)
    toad = yard.enemy(2, "toad")
    yard.health(toad).current = 10
    yard.send("wait 2")
    assert yard.health(toad).current == pytest.approx(15.6)


def test_a_slime_splits(tmp_path):
    yard = Yard(tmp_path)
    yard.hold("sage")
    yard.enemy(5, "slime")
    yard.send("wait 0.5")
    assert kinds(yard) == {"slimelet": 3}


def test_the_goblin_king_summons_imps_that_pay_nothing(tmp_path):
    yard = Yard(tmp_path)
    yard.enemy(0.5, "goblin_king")
    yard.send("wait 7")
    assert kinds(yard) == {"goblin_king": 1, "imp": 3}
    yard.hold(None, None, None, "moon_rabbit")
    yard.send("wait 6.9")
    assert (kinds(yard), yard.state["gold"]) == ({"goblin_king": 1}, 140)


def test_bulgasari_hardens_up_to_its_limit(tmp_path):
    yard = Yard(tmp_path)
    boss = yard.enemy(1, "bulgasari")
    yard.send("wait 10")
    assert yard.stats(boss)["armour"] == pytest.approx(0.5)
    yard.send("wait 100")
    assert yard.stats(boss)["armour"] == pytest.approx(0.9)


def test_gumiho_charms_the_best_units_until_they_are_moved(tmp_path):
    yard = Yard(tmp_path, enemies="gumiho: {health: 1000000}")
    yard.hold("archer", "monk", "hunter")
    yard.enemy(6, "gumiho")
    yard.send("wait 8")

    def shooters():
        return {event.kind for event in yard.send("wait 3") if isinstance(event, ShotFired)}

    assert shooters() == {"archer"}
    yard.send("move 1 3", "move 3 1")
    assert shooters() == {"archer", "monk"}


def test_imugi_dives_out_of_reach_and_comes_up(tmp_path):
    yard = Yard(tmp_path, enemies="imugi: {health: 1000000}")
    yard.hold("sage")
    boss = yard.enemy(5, "imugi")
    yard.send("wait 10")
    before = yard.harm(boss)
    yard.send("wait 2.9")
    assert yard.harm(boss) == before
    yard.send("wait 1")
    assert yard.harm(boss) > before


def test_yeomra_swaps_armour_and_ward(tmp_path):
    yard = Yard(tmp_path)
    boss, seen = yard.enemy(1, "yeomra"), []
    for command in ("wait 1", "wait 6", "wait 6"):
        yard.send(command)
        seen.append((yard.stats(boss)["armour"], yard.stats(boss)["ward"]))
    assert seen == [(0.85, 0), (0, 0.85), (0.85, 0)]
