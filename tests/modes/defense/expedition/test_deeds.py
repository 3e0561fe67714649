"""What relics are credited with, against what the same field does without them."""

import pytest

from game.engine.sim.match import Match
from tests.support.expedition import play
from tests.support.relics import HEALTH, Camp, lost, shipped_rules

IDLE = "straw_doll"
"""It does nothing in these tests."""


def shot_damage(*relics, prepare=lambda camp: None, units=("slinger",), kind="imp"):
    camp = Camp(*relics)
    unit, *_ = camp.hold(*units)
    prepare(camp)
    enemy = camp.enemy(kind=kind, elite=True)
    camp.shoot(unit)
    return lost(enemy) * enemy.health.maximum, camp.battle.deeds


@pytest.mark.parametrize(
    ("relics", "setting"),
    [
        (["celadon_vase", "signal_kite", "whistling_arrow"], {}),
        (["spirit_bells"], {}),
        (["red_bean_bowl"], {"units": ["snow_child"]}),
        (["bronze_mirror", "celadon_vase"], {"units": ["slinger", "hwacha"], "prepare": Camp.wave}),
        (
            ["a_frame", "ink_line"],
            {
                "units": ["smith", "slinger"],
                "prepare": lambda camp: (camp.wave(gold=999), camp.send("upgrade magic")),
            },
        ),
    ],
)
def test_a_relic_has_added_the_damage_that_is_missing_without_it(relics, setting):
    damage, deeds = shot_damage(*relics, **setting)
    for relic in relics:
        without, _ = shot_damage(IDLE, *(each for each in relics if each != relic), **setting)
        assert damage != pytest.approx(without)
        assert deeds[relic].added == pytest.approx(damage - without)


def test_a_burn_counts_for_the_relic_that_lit_it_and_only_while_it_is_the_strongest():
    camp = Camp("spirit_blade")
    enemy = camp.enemy()
    camp.cast()
    camp.wait(2)
    burnt = lost(enemy) * HEALTH
    assert camp.deeds.damage == pytest.approx(burnt) and burnt > 0
    camp.give(enemy, "burning", HEALTH / 5)
    camp.wait(1)
    assert camp.deeds.damage == pytest.approx(burnt) and lost(enemy) * HEALTH > burnt


def test_a_piercing_shot_counts_the_enemies_behind_its_target():
    camp = Camp("horn_bow")
    (unit,), enemies = camp.hold("archer"), [camp.enemy(), camp.enemy()]
    camp.shoot(unit)
    assert 0 < camp.deeds.damage == pytest.approx(min(map(lost, enemies)) * HEALTH)


def test_prices_interest_and_wounds_are_counted():
    def gold_after(relic, *commands):
        camp = Camp(relic)
        camp.hold("hwacha")
        camp.wave(gold=2000)
        camp.send(*commands)
        return camp.state.gold, camp.deeds

    for relic, command in ("ink_line", "upgrade magic"), ("silver_axe", "sell 0"):
        (gold, deeds), (without, _) = gold_after(relic, command), gold_after(IDLE, command)
        assert deeds.saved + deeds.gold == gold - without > 0
    gold, deeds = gold_after("trade_ledger")
    assert deeds.gold == gold - gold_after(IDLE)[0] > Camp("trade_ledger").params.coins
    camp = Camp("celadon_vase")
    assert camp.blow() - Camp(IDLE).blow() == camp.deeds.wounds > 0


def test_units_tokens_shots_and_pushes_are_counted():
    camp = Camp("horse_plaque", "split_gourd")
    camp.wave(camp.params.waves)
    assert (camp.deeds.tokens, camp.battle.deeds["split_gourd"].units) == (1, 1)
    camp = Camp("dragon_pearl")
    (unit,) = camp.hold("slinger")
    for count in 0, 1:
        camp.enemy()
        camp.shoot(unit)
        assert camp.deeds.shots == count
    camp = Camp("folding_fan")
    camp.enemy(at=1)  # the lane's start stops it
    camp.wait(camp.params.every + 0.1)
    assert camp.deeds.tiles == pytest.approx(1)


def test_the_counts_are_the_same_after_a_save():
    rules = shipped_rules()
    match = play(Match.start(rules, 1), lambda state: state["fighting"])
    for relic in "flint_stone", "a_frame", "paper_charm", "small_gong", "celadon_vase":
        match.game.journey.gain(relic)
    for command in *["draw"] * 5, "call", "wait 12":
        match.send(command)
    loaded = rules.restore(match.game.snapshot())
    for game in match.game, loaded:
        game.apply("wait 30")
    assert loaded.snapshot() == match.game.snapshot()
    deeds = loaded.observe()["deeds"]
    assert all(deeds[key]["added"] > 0 for key in ("paper_charm", "celadon_vase"))
