"""Each shipped twist and rank does what its text says."""

import pytest

from game.modes.defense.sim import prices
from tests.support.relics import (
    HEALTH,
    Camp,
    Cases,
    gain,
    lost,
    plus,
    rows_with_rules,
    seconds,
)

case = Cases()
BOSS = "goblin_king"


@case
def tailwind(c, p):
    yield gain(c.enemy(), "speed"), p.haste


@case
def thick_fog(c, p):
    yield gain(*c.hold("slinger"), "range"), -p.loss


@case
def market_day(c, p):
    yield prices.draw(c.battle), round(c.economy.draw_price.start * (1 - p.saving))
    yield prices.upgrade(c.battle, "magic"), round(c.economy.upgrade_price.start * (1 + p.rise))


@case
def lean_year(c, p):
    c.wave()
    c.state.next_wave_at = 200
    yield c.paid, c.economy.wave_gold - p.coins
    yield prices.call_bonus(c.battle), 10 * p.times * c.economy.call_gold_per_second


@case
def long_rains(c, p):
    enemy = c.enemy()
    yield [enemy.health.current / HEALTH, gain(enemy, "speed")], [1 + p.bonus, -p.slow]


@case
def burning_fields(c, p):
    imp, boss = c.enemy(), c.enemy(kind=BOSS)
    c.wait(1)
    yield [lost(imp), lost(boss), gain(boss, "speed")], [p.share, 0, p.haste]


@case
def restless_dead(c, p):
    for _ in range(p.count):
        c.slay(c.enemy())
    (risen,) = c.enemies
    yield [risen.kind.id, risen.follower.travelled, prices.bounty(risen)], [p.enemy, 6, 0]


@case
def iron_season(c, p):
    enemy = c.enemy(kind="reaper")
    yield [plus(enemy, "armour"), plus(enemy, "ward")], [p.share, -p.share]


@case
def tribute_train(c, p):
    *_, before, laden = [c.enemy() for _ in range(p.count)]
    yield laden.health.current / before.health.current, 1 + p.bonus
    yield prices.bounty(laden) - prices.bounty(before), p.coins


@case
def crumbling_wall(c, p):
    blow = round(Camp("sundial").blow() * (1 + p.rise))
    yield c.blow(), blow
    c.wave()
    yield c.full_wall - c.state.wall, blow - p.points


@case
def wall_looters(c, p):
    gold = c.state.gold
    c.blow()
    yield gold - c.state.gold, p.coins


@case
def forced_marches(c, p):
    for wave, haste in (p.waves, p.haste), (p.waves + 1, 0):
        c.wave(wave)
        yield gain(c.enemy(), "speed"), haste


@case
def dear_stone(c, p):
    yield prices.repair(c.battle), round(c.economy.repair_price.start * (1 + p.rise))


@case
def dying_curse(c, p):
    units = c.hold(*["slinger"] * (p.count + 1))
    c.slay(c.enemy(25))
    c.slay(c.enemy(2, elite=True))
    yield [seconds(each, "stunned") for each in units], [p.seconds] * p.count + [0]


@case
def few_recruits(c, p):
    yield prices.draw(c.battle), c.economy.draw_price.start + p.coins
    yield prices.draws_for_a_token(c.battle), c.economy.bad_luck_draws + p.count


@case
def undying_lords(c, p):
    enemies = c.enemy(elite=True), c.enemy(elite=True, burning=0), c.enemy()
    for enemy in enemies:
        enemy.health.current /= 2
    c.wait(p.every)
    yield [*map(lost, enemies)], [0.5 - p.share, 0.5, 0.5]


@pytest.mark.parametrize("key", case)
def test_a_row_does_what_its_text_says(key):
    case.check(key)


def test_each_row_with_rules_has_a_case():
    assert case.keys() == rows_with_rules("twists", "ranks").keys()
