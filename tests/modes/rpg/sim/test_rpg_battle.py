"""Each mechanism of a battle, set up by a mod and played by commands."""

import pytest

from tests.support.rpg import duel, refusal, send

IDLE = "hp: 500, attack: 0, moves: [{skill: wait}]"
HITTER = "hp: 500, attack: 20, moves: [{skill: attack}]"


def hp(seen):
    return seen["heroes"][0]["hp"], *(monster["hp"] for monster in seen["monsters"])


def test_with_both_sides_at_1_hp_and_poisoned_the_party_wins(tmp_path):
    match = duel(
        tmp_path,
        ["hp: 1, attack: 0, moves: [{skill: taint}]"],
        "{taint: 1}",
        "hp: 1",
        new_skills="taint: {name: Taint, status: {id: poison, amount: 5}}",
    )
    seen = send(match, "skill taint 1")
    reported = [entry.key.rpartition(".")[2] for entry in match.game.adventure.state.fight.log]
    assert reported.count("gained") == 2
    assert (hp(seen), seen["over"], seen["won"]) == ((1, 0), True, True)


def test_poison_defeats_the_party_when_a_monster_outlasts_it(tmp_path):
    match = duel(
        tmp_path,
        ["hp: 6, attack: 0, moves: [{skill: taint}]"],
        "{taint: 1}",
        "hp: 1",
        new_skills="taint: {name: Taint, status: {id: poison, amount: 5}}",
    )
    seen = send(match, "skill taint 1")
    assert (hp(seen), seen["over"], seen["won"]) == ((0, 1), True, False)


@pytest.mark.parametrize(
    ("fields", "command", "damage"),
    [
        ("defence: 4", "attack 1", 6),
        ("defence: 40", "attack 1", 1),
        ("defence: 40", "magic 1", 50),
        ("defence: 40", "skill needle_thrust 1", 15),
        ("affinity: {ice: 1.5}", "skill frost_charm 1", 120),
        ("affinity: {ice: 0}", "skill frost_charm 1", 0),
        ("affinity: {ice: 0}", "magic 1", 50),
    ],
)
def test_damage(tmp_path, fields, command, damage):
    match = duel(tmp_path, [f"{IDLE}, {fields}"], "{needle_thrust: 1, frost_charm: 1}", "mp: 9")
    assert match.game.observe()["previews"][command]["outcomes"][0]["damage"] == damage
    assert hp(send(match, command)) == (100, 500 - damage)


def test_mp_is_spent_and_guarding_wins_it_back_for_half_damage(tmp_path):
    match = duel(tmp_path, [HITTER], "{guard: 1, ember_edge: 1}", "mp: 5")
    assert send(match, "skill ember_edge 1")["heroes"][0]["mp"] == 1
    assert refusal(match, "skill ember_edge 1") == "Ember Edge needs 4 MP, and Hero has 1."
    seen = send(match, "guard")
    assert (hp(seen), seen["heroes"][0]["mp"]) == ((70, 484), 4)
    assert hp(send(match, "skill ember_edge 1")) == (50, 468)


def test_poison_deals_damage_for_its_rounds_and_spares_the_immune(tmp_path):
    match = duel(
        tmp_path, [IDLE, f"{IDLE}, immune: [poison]"], "{nettle_dart: 1, wait: 1}", "mp: 9"
    )
    seen = send(match, "skill nettle_dart 1", "skill nettle_dart 2", *["skill wait"] * 4)
    assert hp(seen) == (100, 500 - 6 - 3 * 6, 500 - 6)


def test_a_stun_cancels_a_wound_up_attack_and_cannot_be_chained(tmp_path):
    brute = "hp: 500, attack: 10, moves: [{skill: wind_up, then: smash}]"
    match = duel(tmp_path, [brute], "{hip_throw: 1}", "mp: 50")
    assert send(match, "attack 1")["monsters"][0]["intent"]["skill"] == "smash"
    seen = send(match, "skill hip_throw 1")
    assert (hp(seen)[0], seen["monsters"][0]["intent"]["skill"]) == (100, "wind_up")
    assert hp(send(match, "skill hip_throw 1", "skill hip_throw 1"))[0] == 76


def test_a_stunned_hero_loses_one_turn(tmp_path):
    match = duel(tmp_path, ["hp: 500, attack: 10, moves: [{skill: headbutt}]"])
    seen = send(match, "attack 1")
    assert (seen["round"], hp(seen)) == (3, (84, 490))


def test_a_shield_stops_only_its_points(tmp_path):
    match = duel(tmp_path, [HITTER, HITTER], "{paper_ward: 1}", "mp: 9, magic: 15")
    seen = send(match, "skill paper_ward 1")
    assert (hp(seen)[0], seen["heroes"][0]["statuses"]) == (100 - (40 - 27), {})


def test_attack_up_and_down_do_not_stack_and_wear_off(tmp_path):
    match = duel(tmp_path, [HITTER], "{war_cry: 1, earthshaker: 1}", "mp: 50, hp: 200")
    assert hp(send(match, "skill war_cry", "skill war_cry", "attack 1")) == (140, 486)
    assert hp(send(match, "skill earthshaker")) == (127, 478)
    assert hp(send(match, "attack 1", "attack 1")) == (94, 458)


def test_a_bodyguard_must_be_struck_first(tmp_path):
    match = duel(tmp_path, [IDLE, "hp: 500, attack: 0, moves: [{skill: bodyguard}]"])
    send(match, "attack 1")
    assert refusal(match, "attack 1") == "M1 stands in the way."
    assert hp(send(match, "attack 2")) == (100, 490, 494)


def test_a_drain_heals_and_a_move_can_wait_for_low_health(tmp_path):
    moves = "[{skill: wait}, {skill: leech, below: 0.5, weight: 1000}]"
    match = duel(tmp_path, [f"hp: 120, attack: 0, magic: 10, moves: {moves}"])
    assert hp(send(match, "magic 1", "attack 1")) == (100, 60)
    assert hp(send(match, "attack 1")) == (90, 56)


def test_a_party_that_is_stunned_for_ever_loses_instead_of_hanging(tmp_path):
    match = duel(
        tmp_path,
        ["hp: 500, attack: 0, moves: [{skill: headbutt}]"],
        statuses="wary: {blocks: []}",
    )
    seen = send(match, "attack 1")
    assert seen["over"] and not seen["won"]
