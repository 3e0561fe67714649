"""Units choose targets and fire; shots fly and land."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import islice

import esper

from game.modes.defense.content.field import Span, distance
from game.modes.defense.sim.abilities import deeds, harm, modifiers
from game.modes.defense.sim.abilities.dispatch import fire, waiting_for
from game.modes.defense.sim.actor import Actor
from game.modes.defense.sim.battle import Battle
from game.modes.defense.sim.clock import TICKS_PER_SECOND, ticks
from game.modes.defense.sim.components import Defender, Health, PathFollower, Shot
from game.modes.defense.sim.events import ShotFired, ShotLanded
from game.modes.defense.sim.happenings import Hit, Impact, Occasion, Order
from game.modes.defense.sim.lane_index import Filter
from game.modes.defense.sim.stats import SLOWEST_ATTACKS

# A unit with nothing in range looks again after this many ticks; idle units are most of the cost.
IDLE_TICKS = 3


class Aim(esper.Processor):
    def process(self, battle: Battle) -> None:
        if not battle.world.lookup(PathFollower):
            return
        tick = battle.state.tick
        next_tick, is_anyone_on = tick + 1, battle.lane_index.is_anyone_on
        for entity, defender in battle.world.query(Defender):
            if defender.ready_at >= next_tick:
                continue
            unit = battle.units[entity]
            if unit.totals and unit.is_held_back:
                defender.ready_at = next_tick
            elif defender.ready_at <= tick:
                is_near = is_anyone_on(spans := battle.reach_of(unit))
                if is_near and (targets := _choose_targets(battle, unit, defender, spans)):
                    battle.orders.append(Order(unit, targets))
                else:
                    defender.ready_at = tick + IDLE_TICKS


def _choose_targets(
    battle: Battle, unit: Actor, defender: Defender, spans: Sequence[Span]
) -> list[int]:
    """By taunts, by priority, by the unit's targeting, and last by who spawned first."""
    can_hit = _aimable_by(battle, unit)
    wanted, mode = int(unit.stats["targets"]), defender.targeting
    if not battle.program.ranks_targets:
        return _best(battle, spans, mode, can_hit, wanted)
    ranks: dict[tuple[bool, float], set[int]] = defaultdict(set)
    in_range = filter(can_hit, battle.lane_index.on(spans))
    for enemy, priority in modifiers.priorities(battle, unit, in_range).items():
        if priority > 0:
            ranks[battle.actors[enemy].stats["taunting"] > 0, priority].add(enemy)
    chosen: list[int] = []
    for rank in sorted(ranks, reverse=True):
        if len(chosen) < wanted:
            chosen += _best(battle, spans, mode, ranks[rank].__contains__, wanted - len(chosen))
    return chosen


def _aimable_by(battle: Battle, unit: Actor) -> Filter:
    can_hit = battle.hittable_by(unit)
    if not (least := unit.stats["min_range"]):
        return can_hit
    at = battle.place_of(unit)
    return lambda enemy: can_hit(enemy) and distance(at, battle.position(enemy)) >= least


def _best(
    battle: Battle, spans: Sequence[Span], mode: str, can_hit: Filter, count: int
) -> list[int]:
    if mode in {"strong", "weak"}:
        healths, sign = battle.world.lookup(Health), 1 if mode == "weak" else -1
        ranked = sorted(battle.lane_index.on(spans), key=lambda e: sign * healths[e].current)
        return list(islice(filter(can_hit, ranked), count))
    chosen: list[int] = []
    is_open = can_hit if count == 1 else lambda enemy: enemy not in chosen and can_hit(enemy)
    while len(chosen) < count and (enemy := _foremost(battle, spans, mode, is_open)) is not None:
        chosen.append(enemy)
    return chosen


def _foremost(battle: Battle, spans: Sequence[Span], mode: str, can_hit: Filter) -> int | None:
    lane_index, found = battle.lane_index, list[int]()
    best_on = lane_index.first_on if mode == "first" else lane_index.last_on
    for span in spans:
        if battle.field.lanes[span.lane].is_loop:  # the one in front may be a lap behind
            found += filter(can_hit, lane_index.unordered_on([span]))
        elif (best := best_on(span, can_hit)) is not None:
            found.append(best)
    if len(found) < 2:
        return found[0] if found else None
    followers, sign = battle.world.lookup(PathFollower), 1 if mode == "first" else -1
    return min((sign * battle.to_go(followers[enemy]), enemy) for enemy in found)[1]


class Fire(esper.Processor):
    def process(self, battle: Battle) -> None:
        if not battle.orders:
            return
        tick = battle.state.tick
        for unit, targets in battle.orders:
            defender, haste = unit.defender, max(SLOWEST_ATTACKS, unit.stats["attack_speed"])
            assert defender
            since = defender.ready_at if defender.ready_at > tick - 1 else tick
            defender.ready_at = since + unit.kind.row.cooldown * TICKS_PER_SECOND / haste
            for target in targets:
                _shoot(battle, unit, defender.slot, target)
            if len(targets) > 1:
                _count_shots(battle, unit, len(targets))
            battle.announce("attack", unit, battle.actors[targets[0]], unit, unit.stats["damage"])
        battle.orders = []
        harm.settle(battle)


def _count_shots(battle: Battle, unit: Actor, shots: int) -> None:
    for done, more in deeds.differences(
        battle, unit, "targets", None, lambda n: min(shots, int(n))
    ):
        done.shots += more


def _shoot(battle: Battle, unit: Actor, slot: int, target: int) -> None:
    tick, kind = battle.state.tick, unit.kind
    follower, toward = battle.world.get(target, PathFollower), battle.position(target)
    speed = battle.tables.effects[kind.row.effect].speed
    flight = distance(battle.field.slots[slot], toward) / speed if speed else 0
    shot = Shot(
        kind=kind.id,
        slot=slot,
        unit=unit.entity,
        damage=unit.stats["damage"],
        power=unit.power,
        fired_at=tick,
        lands_at=tick + ticks(flight),
        target=target,
        lane=follower.lane,
        travelled=follower.travelled,
    )
    battle.world.spawn(shot)
    battle.events.append(ShotFired(kind.id, slot, toward))


class Land(esper.Processor):
    """A shot follows its target. If the target dies first, the shot lands where it fell."""

    def process(self, battle: Battle) -> None:
        followers = battle.world.lookup(PathFollower)
        for entity, shot in battle.world.query(Shot):
            if follower := followers.get(shot.target):
                shot.lane, shot.travelled = follower.lane, follower.travelled
            if shot.lands_at > battle.state.tick:
                continue
            unit = battle.actor(shot.unit)
            at = battle.field.lanes[shot.lane].point_at(shot.travelled)
            shares = {shot.target: 1.0} if battle.hittable_by(unit)(shot.target) else {}
            path = [battle.field.slots[shot.slot], at]
            battle.impacts.append(Impact(entity, shot, unit, at, shot.damage, shares, path))


class ResolveImpacts(esper.Processor):
    """Runs each `impact` rule for all the shots, turns the shots into hits, and removes them."""

    def process(self, battle: Battle) -> None:
        if not battle.impacts:
            return
        due = [
            (rule, holder, occasion)
            for impact in battle.impacts
            if battle.is_heard("impact", impact.unit) and (occasion := _occasion(battle, impact))
            for rule, holder in waiting_for(battle, occasion)
        ]
        for rule, holder, occasion in sorted(due, key=lambda each: each[0].order):
            fire(battle, rule, holder, occasion)
        actors = battle.actors
        for impact in battle.impacts:
            shot, unit, damage, relics = impact.shot, impact.unit, impact.damage, impact.relics
            damage_type = battle.tables.units[shot.kind].damage_type
            battle.hits += [
                Hit(target, damage * share, damage_type, unit, shot.power, (), relics.get(enemy))
                for enemy, share in impact.shares.items()
                if (target := actors.get(enemy))
            ]
            critical = damage if impact.critical and impact.shares else 0
            battle.events.append(
                ShotLanded(
                    shot.kind, impact.path, impact.at, impact.radius, critical, impact.shares
                )
            )
            battle.world.despawn(impact.entity)
        battle.impacts = []
        harm.run_queue(battle)


def _occasion(battle: Battle, impact: Impact) -> Occasion:
    """A target that has left the field is only the place where the shot lands."""
    shot, unit = impact.shot, impact.unit
    target = battle.actors.get(shot.target) or Actor.place(impact.at)
    damage_type = battle.tables.units[shot.kind].damage_type
    return Occasion(
        "impact", unit, target, unit, impact.damage, damage_type, shot.power, 0, impact.at, impact
    )
