"""Abilities that decide how hard a landing shot hits, and whom."""

import esper

from game.modes.defense.abilities import Chain, Critical, Pierce, Splash
from game.modes.defense.battle import Battle
from game.modes.defense.field import distance


class RollCriticals(esper.Processor):
    def process(self, battle: Battle) -> None:
        for impact, critical in battle.impacts_with(Critical):
            if battle.dice.chance("combat", critical.chance):
                impact.damage *= critical.multiplier
                impact.critical = True


class SpreadSplashes(esper.Processor):
    def process(self, battle: Battle) -> None:
        for impact, splash in battle.impacts_with(Splash):
            impact.radius = splash.radius
            for enemy in battle.enemies_near(impact.at, splash.radius):
                if battle.can_hit(impact.unit, enemy):
                    impact.shares.setdefault(enemy, splash.share)


class ExtendBeams(esper.Processor):
    def process(self, battle: Battle) -> None:
        for impact, pierce in battle.impacts_with(Pierce):
            x, y = origin = battle.field.slots[impact.shot.slot]
            gap = distance(origin, impact.at)
            if not gap:
                continue
            across, down = (impact.at[0] - x) / gap, (impact.at[1] - y) / gap
            length = max(gap, impact.unit.range)
            impact.path[1] = (x + across * length, y + down * length)
            for enemy in battle.enemies_near(origin, length):
                enemy_x, enemy_y = battle.position(enemy)
                along = (enemy_x - x) * across + (enemy_y - y) * down
                aside = (enemy_x - x) * down - (enemy_y - y) * across
                in_beam = along >= 0 and abs(aside) <= pierce.width / 2
                if in_beam and battle.can_hit(impact.unit, enemy):
                    impact.shares.setdefault(enemy, pierce.share)


class LeapChains(esper.Processor):
    def process(self, battle: Battle) -> None:
        for impact, chain in battle.impacts_with(Chain):
            at, share = impact.at, 1.0
            for _ in range(chain.jumps):
                leaps = [
                    (distance(at, battle.position(enemy)), enemy)
                    for enemy in battle.enemies_near(at, chain.radius)
                    if enemy not in impact.shares and battle.can_hit(impact.unit, enemy)
                ]
                if not leaps:
                    break
                _, enemy = min(leaps)
                at, share = battle.position(enemy), share * chain.share
                impact.shares[enemy] = share
                impact.path.append(at)
