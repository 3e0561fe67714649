"""Abilities that decide how hard a landing shot hits, and which enemies."""

import esper

from game.modes.defense.content.abilities import Chain, Critical, Pierce, Splash
from game.modes.defense.content.field import Point, Span, distance
from game.modes.defense.sim.battle import Battle, Impact


class RollCriticals(esper.Processor):
    def process(self, battle: Battle) -> None:
        for impact, critical in battle.impacts_with(Critical):
            if battle.dice.chance("combat", critical.chance):
                impact.damage *= critical.multiplier
                impact.critical = True


def _spread(battle: Battle, impact: Impact, spans: list[Span], share: float) -> None:
    for enemy in filter(battle.hittable_by(impact.unit), battle.lane_index.on(spans)):
        impact.shares.setdefault(enemy, share)


class SpreadSplashes(esper.Processor):
    def process(self, battle: Battle) -> None:
        for impact, splash in battle.impacts_with(Splash):
            impact.radius = splash.radius
            spans = battle.field.spans_within(impact.at, splash.radius)
            _spread(battle, impact, spans, splash.share)


class ExtendBeams(esper.Processor):
    def process(self, battle: Battle) -> None:
        for impact, pierce in battle.impacts_with(Pierce):
            x, y = origin = battle.field.slots[impact.shot.slot]
            gap = distance(origin, impact.at)
            if not gap:
                continue
            across, down = heading = (impact.at[0] - x) / gap, (impact.at[1] - y) / gap
            length = max(gap, impact.unit.range)
            impact.path[1] = (x + across * length, y + down * length)
            spans = battle.field.spans_in_beam(origin, heading, length, pierce.width)
            _spread(battle, impact, spans, pierce.share)


class JumpChains(esper.Processor):
    def process(self, battle: Battle) -> None:
        for impact, chain in battle.impacts_with(Chain):
            at, share = impact.at, 1.0
            for _ in range(chain.jumps):
                enemy = _nearest_not_yet_hit(battle, impact, at, chain.radius)
                if enemy is None:
                    break
                at, share = battle.position(enemy), share * chain.share
                impact.shares[enemy] = share
                impact.path.append(at)


def _nearest_not_yet_hit(battle: Battle, impact: Impact, at: Point, radius: float) -> int | None:
    """On a segment, only the first enemy either side of its nearest point counts."""
    can_hit, lane_index, jumps = battle.hittable_by(impact.unit), battle.lane_index, []

    def wanted(enemy: int) -> bool:
        return enemy not in impact.shares and can_hit(enemy)

    for lane, start, nearest, end in battle.field.passages(at, radius):
        behind = lane_index.first_on(Span(lane, start, nearest), wanted)
        ahead = lane_index.last_on(Span(lane, nearest, end), wanted)
        for enemy in (behind, ahead):
            if enemy is not None:
                jumps.append((distance(at, battle.position(enemy)), enemy))
    return min(jumps)[1] if jumps else None
