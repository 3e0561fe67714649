"""Units choose targets and fire; shots fly and land."""

import esper

from game.modes.defense.content.field import distance
from game.modes.defense.sim.battle import Battle, Hit, Impact, Order
from game.modes.defense.sim.clock import TICKS_PER_SECOND, ticks
from game.modes.defense.sim.components import Defender, Health, PathFollower, Shot
from game.modes.defense.sim.events import ShotFired, ShotLanded

# A unit with nothing in range looks again after this many ticks; idle units are most of the cost.
IDLE_TICKS = 3


class Aim(esper.Processor):
    def process(self, battle: Battle) -> None:
        if not battle.world.lookup(PathFollower):
            return
        tick = battle.state.tick
        for _, defender in battle.world.query(Defender):
            if defender.ready_at > tick:
                continue
            target = _choose_target(battle, defender)
            if target is None:
                defender.ready_at = tick + IDLE_TICKS
            else:
                battle.orders.append(Order(defender, target))


def _choose_target(battle: Battle, defender: Defender) -> int | None:
    """Ties go to the enemy that spawned first."""
    unit, mode = battle.tables.units[defender.kind], defender.targeting
    lane_index = battle.lane_index
    spans, can_hit = battle.field.reach(defender.slot, unit.range), battle.hittable_by(unit)
    sign = 1 if mode in {"first", "weak"} else -1
    if mode in {"strong", "weak"}:
        healths = battle.world.lookup(Health)
        in_range = filter(can_hit, lane_index.on(spans))
        return min(in_range, key=lambda enemy: sign * healths[enemy].current, default=None)
    best_on, ranked = lane_index.first_on if mode == "first" else lane_index.last_on, []
    for span in spans:
        if (enemy := best_on(span, can_hit)) is not None:
            travelled = battle.world.get(enemy, PathFollower).travelled
            ranked.append((sign * (battle.field.lanes[span.lane].length - travelled), enemy))
    return min(ranked)[1] if ranked else None


class Fire(esper.Processor):
    def process(self, battle: Battle) -> None:
        tick = battle.state.tick
        for order in battle.orders:
            defender = order.defender
            unit = battle.tables.units[defender.kind]
            since = defender.ready_at if defender.ready_at > tick - 1 else tick
            defender.ready_at = since + unit.cooldown * TICKS_PER_SECOND / order.haste
            follower = battle.world.get(order.target, PathFollower)
            toward = battle.position(order.target)
            speed = battle.tables.effects[unit.effect].speed
            flight = distance(battle.field.slots[defender.slot], toward) / speed if speed else 0
            shot = Shot(
                kind=defender.kind,
                slot=defender.slot,
                power=order.power,
                fired_at=tick,
                lands_at=tick + ticks(flight),
                target=order.target,
                lane=follower.lane,
                travelled=follower.travelled,
            )
            battle.world.spawn(shot, *unit.abilities.by_name.values())
            battle.events.append(ShotFired(defender.kind, defender.slot, toward))


class Land(esper.Processor):
    """A shot follows its target. If the target dies first, the shot lands where it fell."""

    def process(self, battle: Battle) -> None:
        followers = battle.world.lookup(PathFollower)
        for entity, shot in battle.world.query(Shot):
            if follower := followers.get(shot.target):
                shot.travelled = follower.travelled
            if shot.lands_at > battle.state.tick:
                continue
            unit = battle.tables.units[shot.kind]
            at = battle.field.lanes[shot.lane].point_at(shot.travelled)
            shares = {shot.target: 1.0} if battle.hittable_by(unit)(shot.target) else {}
            path = [battle.field.slots[shot.slot], at]
            damage = unit.damage * shot.power
            battle.impacts.append(Impact(entity, shot, unit, at, damage, shares, path))


class ResolveImpacts(esper.Processor):
    """Turns each impact into hits, and removes its shot."""

    def process(self, battle: Battle) -> None:
        for impact in battle.impacts:
            kind, damage_type = impact.shot.kind, impact.unit.damage_type
            for enemy, share in impact.shares.items():
                battle.hits.append(Hit(enemy, impact.damage * share, damage_type, kind))
            critical = impact.damage if impact.critical and impact.shares else 0
            battle.events.append(ShotLanded(kind, impact.path, impact.at, impact.radius, critical))
            battle.world.despawn(impact.entity)
