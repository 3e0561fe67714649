"""Each shipped relic does what its text says."""

from collections import Counter

import pytest

from game.modes.defense.sim import army, prices
from tests.support.relics import (
    HEALTH,
    SLOTS,
    Camp,
    Cases,
    gain,
    lost,
    plus,
    rows_with_rules,
    seconds,
    stacks,
    strength,
)

case = Cases()
BOSS = "goblin_king"
SPEED = "attack_speed"


def roused(unit, p):
    return [gain(unit, SPEED), seconds(unit, "roused")], [p.haste, p.seconds]


@case
def horse_plaque(c, p):
    units = c.hold("slinger", "slinger", "slinger", None, "slinger")
    yield [gain(each) for each in units], [p.bonus, 2 * p.bonus, p.bonus, 0]
    for _ in range(2 * p.waves):
        c.wave()
    yield [c.state.tokens, c.deeds.times], [2, 2]


@case
def red_seal(c, p):
    near, boss, far = c.enemy(), c.enemy(kind=BOSS), c.enemy(6.1 + p.radius)
    c.cast()
    stuns = [seconds(each, "stunned") for each in (near, boss, far)]
    yield stuns, [p.stun, p.stun * (1 - boss.stats["tenacity"]), 0]
    yield [plus(near, "damage_taken"), seconds(near, "branded")], [p.bonus, p.seconds]


@case
def signal_kite(c, p):
    when_full = max(0, p.bonus - p.step * (SLOTS - p.ships))
    for count, bonus in (p.ships, p.bonus), (p.ships + 1, p.bonus - p.step), (SLOTS, when_full):
        c.clear()
        unit, *_ = c.hold(*["slinger"] * count)
        yield [gain(unit), plus(unit, "range")], [bonus, p.tiles]


@case
def war_conch(c, p):
    volley = p.share * sum(unit.stats["damage"] for unit in c.hold("slinger", "shaman"))
    near, far = c.enemy(20, "beetle"), c.enemy()
    c.cast(20)
    yield [lost(near) * HEALTH, lost(far), c.deeds.damage], [volley, 0, volley]


@case
def spirit_bells(c, p):
    yield [gain(each) for each in c.hold("slinger", "shaman")], [-p.loss, p.bonus]
    c = Camp("spirit_blade", "spirit_bells")
    c.cast(20)
    c.slay(c.enemy())
    yield c.game.observe()["casts"][0]["ready_in"], c.params.cooldown - p.seconds


@case
def spirit_blade(c, p):
    enemies = c.enemy(), c.enemy(elite=True), c.enemy(6.1 + p.radius)
    c.cast()
    yield gain(enemies[0], "speed"), -p.slow
    c.wait(p.seconds + 1)
    yield [*map(lost, enemies)], [p.share * p.seconds, p.mighty * p.seconds, 0]


@case
def trade_ledger(c, p):
    yield [c.wave(), c.deeds.gold], [p.coins, p.coins]
    c.state.gold = 10_000
    yield prices.interest(c.battle), c.economy.interest_limit + p.limit


@case
def coin_string(c, p):
    for gold, share in (3 * p.coins, p.share + 0.03), (10**6, p.most):
        c = Camp("coin_string")
        c.state.gold, enemies = gold, [c.enemy(), c.enemy(kind=BOSS)]
        c.cast()
        yield [*map(lost, enemies), c.state.gold], [share, share * p.mighty, gold]


@case
def fire_can(c, p):
    others = [c.enemy(6 + n / 10) for n in range(p.count + 1)]
    c.slay(c.enemy())
    yield c.deeds.times, 0
    c.slay(c.enemy(burning=1))
    yield [strength(each, "burning") for each in others], [HEALTH * p.share] * p.count + [0]
    c.slay(c.enemy(burning=HEALTH))
    yield strength(others[0], "burning"), HEALTH


@case
def flint_stone(c, p):
    (slinger, shaman), enemy = c.hold("slinger", "shaman"), c.enemy()
    c.shoot(shaman, p.shots)
    c.shoot(slinger, p.shots - 1)
    yield strength(enemy, "burning"), 0
    c.shoot(slinger)
    yield strength(enemy, "burning"), slinger.stats["damage"] * p.share


@case
def bellows(c, p):
    enemies = c.enemy(burning=0), c.enemy(kind=BOSS, burning=0), c.enemy()
    c.wait(1)
    yield [*map(lost, enemies)], [p.share, p.mighty, 0]
    yield c.deeds.damage, HEALTH * (p.share + p.mighty)


@case
def charcoal_brazier(c, p):
    units = c.hold("torchbearer", "slinger")
    for _ in range(p.count):
        c.slay(c.enemy())
        c.slay(c.enemy(burning=1))
    yield [*map(gain, units), c.deeds.times], [p.bonus, 0, 1]


@case
def red_bean_bowl(c, p):
    ghost, imp = c.enemy(kind="ghost"), c.enemy()
    c.wait(1)
    yield [ghost.stats["ward"], lost(ghost), lost(imp)], [-p.bonus, p.share * (1 + p.bonus), 0]


@case
def small_gong(c, p):
    (unit,) = c.hold("slinger")
    for _ in range(p.count):
        yield gain(unit, SPEED), 0
        c.slay(c.enemy())
    yield roused(unit, p)


@case
def ice_block(c, p):
    near, far = c.enemy(), c.enemy(6.1 + p.radius)
    c.slay(c.enemy())
    c.slay(c.enemy(slowed=0.1))
    yield [lost(near), gain(near, "speed"), lost(far)], [p.share, -p.slow, 0]


@case
def wind_chime(c, p):
    enemies = c.enemy(slowed=0.1), c.enemy()
    c.wait(p.every)
    yield [seconds(each, "stunned") for each in enemies], [p.seconds, 0]
    yield [*map(lost, enemies)], [p.share, 0]


@case
def folding_fan(c, p):
    first, *rest = c.enemy(21, slowed=0.1), *(c.enemy(20) for _ in range(p.count))
    c.wait(p.every)
    yield first.follower.travelled, 21 - 2 * p.tiles
    yield sorted(e.follower.travelled for e in rest), [20 - p.tiles] * (p.count - 1) + [20]


@case
def rain_gauge(c, p):
    for wave, wanted in (p.waves, [p.bonus, -p.slow]), (p.waves + 1, [0, 0]):
        c.wave(wave)
        yield [plus(enemy := c.enemy(), "damage_taken"), gain(enemy, "speed")], wanted


@case
def star_chart(c, p):
    *sky, _ = c.hold("snow_child", "shaman", "slinger")
    weak, strong = c.enemy(), c.enemy(28, elite=True)
    c.wait(p.every)
    stars = p.times * sum(unit.stats["damage"] for unit in sky)
    yield [lost(weak), lost(strong) * strong.health.maximum, c.deeds.damage], [0, stars, stars]


@case
def horn_bow(c, p):
    # From far enough aside, the line of a shot runs along the road.
    archer, slinger = c.hold("archer", None, "slinger")
    aimed, behind = c.enemy(8.5), c.enemy(8.3)
    c.shoot(archer)
    yield lost(behind), p.share * lost(aimed)
    yield [plus(archer, "range"), plus(slinger, "range")], [p.tiles, 0]
    c.shoot(slinger)
    yield c.deeds.times, 1


@case
def whistling_arrow(c, p):
    archer, slinger = c.hold("archer", "slinger")
    enemies = c.enemy(), c.enemy(elite=True), c.enemy(kind=BOSS)
    yield [plus(each, "damage_taken") for each in enemies], [0, p.bonus, p.bonus]
    yield roused(archer, p)
    yield gain(slinger, SPEED), 0


@case
def warning_drum(c, p):
    (unit,), _ = c.hold("slinger"), c.enemy(28 - p.radius)
    c.wait(1)
    yield c.deeds.times, 0
    c.enemy(28)
    c.wait(2)
    yield roused(unit, p)
    yield c.deeds.times, 1


@case
def thunder_bomb(c, p):
    (unit,), _, beside = c.hold("slinger"), c.enemy(), c.enemy(5)
    c.shoot(unit, p.shots)
    yield lost(beside), 0
    c.wait(p.seconds)
    blast = p.times * unit.stats["damage"]
    yield [lost(beside) * HEALTH, c.deeds.damage], [blast, 2 * blast]


@case
def ink_line(c, p):
    units, c.state.gold = c.hold("slinger", "peddler"), 1000
    c.send("upgrade magic")
    yield 1000 - c.state.gold, round(c.economy.upgrade_price.start * (1 - p.saving))
    yield [*map(gain, units)], [(1 + p.bonus) ** p.count - 1, 0]


@case
def hourglass_drum(c, p):
    units, c.state.gold = c.hold("slinger", "shaman"), 1000
    c.send("upgrade magic", "upgrade magic", "upgrade physical")
    levels = [gain(each) / c.economy.upgrade_bonus for each in units]
    yield levels, [1 + 2 * p.share, 2 + p.share]


@case
def sundial(c, p):
    units = c.hold("slinger", "shaman")
    for wanted in [p.bonus, 0], [0, p.bonus]:
        c.wave()
        yield [*map(gain, units)], wanted


@case
def paper_charm(c, p):
    *others, marked = [c.enemy() for _ in range(p.count)]
    yield [plus(e, "damage_taken") for e in (*others, marked)], [0] * len(others) + [p.bonus]
    c.slay(marked)
    yield sum(plus(each, "damage_taken") for each in others), p.bonus


@case
def wooden_fish(c, p):
    (unit,), enemies = c.hold("slinger"), [c.enemy(stunned=1), c.enemy(kind=BOSS, stunned=1)]
    awake = c.enemy()
    c.give(unit, "charmed")
    c.wait(1)
    yield [*map(lost, enemies), lost(awake), unit.stats["stunned"]], [p.share, p.mighty, 0, 0]


@case
def prayer_beads(c, p):
    (unit,), _, far = c.hold("peddler"), c.enemy(), [c.enemy(25), c.enemy(25, elite=True)]
    c.shoot(unit, p.count - 1)
    yield [*map(lost, far)], [0, 0]
    c.shoot(unit)
    yield [*map(lost, far)], [p.share, p.mighty]


@case
def moon_jar(c, p):
    slain, frail, *others = [c.enemy(6 + n / 10) for n in range(p.count + 2)]
    slain.health.current = frail.health.current = 20
    c.slay(slain, overkill=80)
    yield frail.present, False
    yield [lost(each) * HEALTH for each in others], [100 * p.times] * (p.count - 1) + [0]


@case
def dried_persimmon(c, p):
    enemies = c.enemy(25, BOSS), c.enemy(25), c.enemy(25, BOSS)
    for enemy in enemies[:2]:
        enemy.health.current *= p.below
    c.wait(3)
    yield [*(each.follower.travelled for each in enemies), c.deeds.times], [25 - p.tiles, 25, 25, 1]


@case
def bronze_mirror(c, p):
    rare, common, epic, alone = c.hold("shaman", "slinger", "monk", None, "slinger")
    c.wave()
    copied = pytest.approx(p.share * epic.stats["damage"], abs=0.5)
    yield [plus(common, "damage") == copied, gain(rare), gain(alone)], [True, 0, 0]


@case
def a_frame(c, p):
    units = c.hold("shaman", "slinger", "monk", "slinger", None, "slinger")
    c.wave()
    yield [*map(stacks, units), strength(units[2], "blessed")], [0, 0, 2 * p.count, 0, 0, p.bonus]


@case
def iron_cauldron(c, p):
    for unit in c.hold(*["slinger"] * 3):
        c.give(unit, "blessed", p.bonus)
    c.send("merge slinger")
    yield stacks(army.unit_at(c.battle, 0)), 3 + p.count


@case
def patchwork_cloth(c, p):
    kinds = list(c.battle.tables.units)[: p.kinds + 2]
    unit, *_ = c.hold("peddler", None, *kinds)
    yield gain(unit), 2 * p.bonus


@case
def lion_mask(c, p):
    units = c.hold("slinger", "slinger", "slinger", None, "slinger")
    yield [*map(gain, units)], [p.bonus, 0, p.bonus, 0]


@case
def bird_pole(c, p):
    alone, paired, _ = c.hold("slinger", None, "cannon", "slinger")
    yield [plus(alone, "range"), gain(alone, SPEED)], [p.tiles, p.haste]
    yield (
        [plus(paired, stat) for stat in ("range", SPEED, "hits_flying", "hits_hidden")],
        [0, 0, 1, 1],
    )


@case
def hand_hoe(c, p):
    yield c.wave(), p.most
    c.hold(*["slinger"] * (SLOTS - 2))
    yield c.wave(), 2 * p.coins


@case
def rice_strainer(c, p):
    yield prices.draws_for_a_token(c.battle), c.economy.bad_luck_draws - p.count


@case
def wedding_geese(c, p):
    c.state.gold = 1000
    c.send(*["draw"] * p.count)
    *_, drawn, partner = c.battle.units.values()
    yield [len(c.tiers), partner.kind.tier], [p.count + 1, drawn.kind.tier]


@case
def silver_axe(c, p):
    beside, _, far = c.hold("slinger", "shaman", None, "slinger")
    c.state.gold = 0
    c.send("sell 1")
    yield (
        [c.state.gold, stacks(beside), stacks(far)],
        [p.times * c.battle.tables.tiers["rare"].sell, 2, 0],
    )


@case
def straw_doll(c, p):
    c.hold("shaman")
    c.state.wall = 10
    c.send("sell 0")
    yield [c.state.wall - 10, c.deeds.repaired], [2 * p.points] * 2


@case
def winnowing_basket(c, p):
    for _ in range(p.count):
        c.clear()
        c.hold(*["slinger"] * SLOTS)
        c.send("sell 0")
    yield c.tiers, [1] * (SLOTS - 1) + [2]


@case
def swallow_seed(c, p):
    yield [c.wave(p.waves + 1), *c.tiers], [0]
    gourds = {(c.wave(p.waves), *c.clear()) for _ in range(50)}
    yield gourds == {(p.coins,), (0, 3), (0, 4)}, True
    c.hold(*["slinger"] * SLOTS)
    yield [c.wave(p.waves) for _ in range(5)], [p.coins] * 5


@case
def lucky_pouch(c, p):
    (unit,) = c.hold("slinger")
    c.wave(gold=100)
    yield gain(unit), c.paid // p.coins / 100
    c.wave(gold=10**6)
    yield gain(unit), p.most


@case
def kimchi_jar(c, p):
    yield c.wave(gold=100), int(c.paid * p.share)
    yield c.wave(gold=10**6), p.most


@case
def straw_shoes(c, p):
    c.hold("peddler", "peddler", "slinger")
    yield [c.wave(), c.battle.player.stats["move_seconds"]], [2 * p.coins, 0]


@case
def goblin_club(c, p):
    enemies = [c.enemy() for _ in range(p.count + 1)]
    c.cast()
    yield [seconds(each, "stunned") for each in enemies], [p.seconds] * p.count + [0]
    yield c.deeds.gold, p.count * p.coins


@case
def golden_axe(c, p):
    c.hold("general", "monk", *["slinger"] * (SLOTS - 2))
    yield bool(c.game.check("cast golden_axe 5.5 1.5")), True
    c.send("cast golden_axe 6.5 1.5")
    yield c.tiers, [1] * (SLOTS - 2) + [4, 4]


@case
def calming_flute(c, p):
    golem, c.state.wall = c.enemy(kind="golem"), 10
    c.cast(None)
    yield [seconds(golem, "stunned"), c.state.wall], [p.seconds, 10 + p.points]


@case
def yut_sticks(c, p):
    c.state.gold, throws = 320 * p.price, Counter()
    for _ in range(320):
        c.battle.memory_of(c.battle.player).gates.clear()
        c.cast(None)
        throws.update(c.clear())
    sixteenths = [round(n / 20) for n in (c.state.tokens, throws[2], throws[3], throws[4])]
    yield sixteenths == pytest.approx([6, 4, 1, 1], abs=1) and all(sixteenths), True
    yield [c.state.gold, c.deeds.times], [0, 320]


@case
def spinning_top(c, p):
    c = Camp("spinning_top", "gamble", "red_seal")
    (unit,) = c.hold("slinger")
    c.send("cast red_seal 6 2.5", "cast gamble")
    yield [gain(unit, SPEED), c.deeds.times], [p.haste, 1]


@case
def lotus_lantern(c, p):
    c = Camp("lotus_lantern")
    (dragon,) = c.hold("azure_dragon")
    c.send("cast deluge 0 6 2.5")
    yield roused(dragon, p)


@case
def water_clock(c, p):
    c = Camp("water_clock", "red_seal")
    c.hold("azure_dragon")
    enemy = c.enemy()
    c.send("cast red_seal 20 2.5", "cast deluge 0 20 2.5")
    before = [each["ready_in"] for each in c.game.observe()["casts"]]
    c.wait(p.every)
    after = [each["ready_in"] + p.every + p.seconds for each in c.game.observe()["casts"]]
    yield [*after, lost(enemy) > 0], [*before, True]


@case
def straw_rope(c, p):
    (unit,) = c.hold("slinger")
    yield gain(unit), p.bonus
    for less, bonus in (0, p.bonus), (1, 0):
        c.state.wall = round(p.share * c.full_wall) - less
        c.wave()
        yield [gain(unit), c.deeds.times], [bonus, 2]


@case
def seesaw_plank(c, p):
    (unit,) = c.hold("slinger")
    c.state.wall -= round(10 * p.points)
    c.wave()
    yield gain(unit, SPEED), 0.1


@case
def shuttlecock(c, p):
    (unit,) = c.hold("slinger")
    for count in range(1, 15):
        c.wave(1)
        yield gain(unit), min(p.most, count * p.bonus)
    times = c.deeds.times
    c.blow()
    yield [gain(unit), c.deeds.times], [0, times]


@case
def village_totem(c, p):
    yield [c.blow(), c.blow() > 0], [0, True]
    c = Camp("village_totem")
    enemy = c.walker()
    c.wait(0.2)
    yield round(29 - enemy.follower.travelled), pytest.approx(p.tiles, abs=1)


@case
def straw_cape(c, p):
    blow = Camp("sundial").blow()
    yield [c.blow(), c.deeds.repaired], [blow - int(blow * p.share), int(blow * p.share)]


@case
def wild_ginseng(c, p):
    (unit,), blow = c.hold("slinger"), c.blow()
    for mended in p.points, 0:
        c.state.wall = round(p.below * c.full_wall) + blow
        yield c.blow(), blow - mended
    yield roused(unit, p)


@case
def rotten_rope(c, p):
    c.hold("slinger", "slinger", "archer", "archer", "peddler", "spearman", "spearman")
    yield "merge slinger" in c.game.observe()["legal"], True
    c.send("combine hunter", "merge slinger")
    yield [*c.tiers, c.full_wall - c.state.wall], [1, 1, 2, 2, p.points]
    c.state.wall = 1
    c.send("merge spearman")
    yield c.state.wall, 1


@case
def magic_millstone(c, p):
    c.hold(*["slinger"] * (SLOTS - 1))
    for wounds in 0, p.points:
        c.wait(p.every)
        yield [len(c.tiers), c.full_wall - c.state.wall], [SLOTS, wounds]


@case
def celadon_vase(c, p):
    yield [gain(*c.hold("slinger")), c.blow()], [p.bonus, p.times * Camp("sundial").blow()]


@case
def split_gourd(c, p):
    c.wave()
    yield [*c.tiers, *map(prices.bounty, c.enemies)], [2] + [0] * p.count


@case
def fox_bead(c, p):
    unit, *_ = c.hold(*["shaman"] * p.units, "slinger")
    for _ in range(2):
        c.wave()
        yield [*c.tiers, gain(unit)], [2] * p.units + [p.bonus]


@case
def reapers_hat(c, p):
    enemies, gold = [c.enemy(), c.enemy(kind=BOSS), c.enemy()], c.state.gold
    for enemy in enemies[:2]:
        enemy.health.current *= p.below
    fare = round(enemies[0].kind.row.bounty * p.fare)
    c.wait(1)
    yield fare > 0, True
    yield [each.present for each in enemies], [False, True, True]
    yield [c.state.gold, c.deeds.damage], [gold + fare, HEALTH * p.below]


@case
def goblin_cap(c, p):
    enemies = [c.enemy() for _ in range(p.count)]
    yield [seconds(each, "veiled") for each in enemies], [0] * (p.count - 1) + [p.seconds]
    c.slay(enemies[0])
    yield c.deeds.gold, p.coins


@case
def hahoe_mask(c, p):
    plain, changes = Camp("sundial"), Counter()
    for _ in range(200):
        for camp in c, plain:  # the same dice bring both the same draws
            camp.state.gold = 1000
            camp.send("draw")
        masked, (tier,) = c.clear(), plain.clear()
        changes[masked[0] - tier if masked else "gone"] += 1 / 200
    yield [changes[1], changes["gone"]], pytest.approx([p.good, p.bad], abs=0.07)


@case
def dragon_pearl(c, p):
    units = c.hold("slinger", "shaman", "shaman")
    yield [*map(gain, units)], [-p.loss, 0, -p.loss]
    yield [each.stats["targets"] for each in units], [1, 2, 1]


@case
def winged_robe(c, p):
    units = c.hold("shaman", "snow_child", "slinger")
    yield [*map(gain, units)], [p.bonus, p.bonus, 0]
    for _ in range(p.waves):
        yield c.tiers, [1, 1, 2]
        c.wave()
    yield c.tiers, [1, 2]


@pytest.mark.parametrize("key", case)
def test_a_relic_does_what_its_text_says(key):
    case.check(key)


def test_each_relic_with_rules_has_a_case():
    assert case.keys() == rows_with_rules("relics").keys()
