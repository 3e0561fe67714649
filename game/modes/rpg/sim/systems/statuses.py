"""Statuses come, bite, and go."""

import esper

from game.modes.rpg.content.actions import Cure, Infliction
from game.modes.rpg.sim import forecast
from game.modes.rpg.sim.adventure import Adventure
from game.modes.rpg.sim.components import Lure, Might, Poison, Shield, Side, Status, Stun, Ward
from game.modes.rpg.sim.events import Poisoned, StatusEnded, StatusGained, StatusResisted
from game.modes.rpg.sim.state import Fight
from game.modes.rpg.sim.systems.base import BetweenRounds
from game.modes.rpg.sim.systems.casts import landings


def _bestow(adventure: Adventure, status: Status, points: int) -> None:
    """A status never stacks with itself: the new one takes the old one's place."""
    for entity, old in adventure.statuses(status.bearer):
        if old.kind == status.kind:
            adventure.world.despawn(entity)
    condition = adventure.tables.statuses[status.kind]
    traits = (
        (condition.poisons, Poison(points)),
        (condition.stuns, Stun()),
        (condition.shields, Shield(points)),
        (condition.lures, Lure()),
        (condition.damage_dealt != 1, Might(condition.damage_dealt)),
        (condition.damage_taken != 1, Ward(condition.damage_taken)),
    )
    adventure.world.spawn(status, *(trait for present, trait in traits if present))
    adventure.events.append(StatusGained(status.bearer, status.kind, status.rounds))


def _lift(adventure: Adventure, entity: int, status: Status) -> None:
    adventure.world.despawn(entity)
    adventure.events.append(StatusEnded(status.bearer, status.kind))


def count_down(adventure: Adventure, entity: int, status: Status) -> None:
    if adventure.world.find(entity, Status) is None:
        return  # another status has just turned into a fresh one of its kind
    status.rounds -= 1
    if not status.rounds:
        _lift(adventure, entity, status)
        condition = adventure.tables.statuses[status.kind]
        if condition.then:
            _bestow(adventure, Status(condition.then, status.bearer, condition.then_rounds), 0)


class CureStatuses(esper.Processor):
    def process(self, adventure: Adventure) -> None:
        for _, cure, target in landings(adventure, Cure):
            for entity, status in adventure.statuses(target):
                if status.kind in cure.statuses:
                    _lift(adventure, entity, status)


class InflictStatuses(esper.Processor):
    def process(self, adventure: Adventure) -> None:
        for caster, infliction, target in landings(adventure, Infliction):
            if not adventure.state.fight or not adventure.fighter(target).hp:
                continue
            if forecast.resists(adventure, target, infliction.id):
                adventure.events.append(StatusResisted(target, infliction.id))
            else:
                points = forecast.strength(adventure, caster, infliction)
                _bestow(adventure, Status(infliction.id, target, infliction.rounds), points)


class Bite(BetweenRounds):
    def __init__(self, side: Side) -> None:
        self._side = side

    def run(self, adventure: Adventure, fight: Fight) -> None:
        for bearer in adventure.living(self._side):
            for _, poison in adventure.traits(bearer, Poison):
                victim = adventure.fighter(bearer)
                victim.hp = max(0, victim.hp - poison.bite)
                adventure.events.append(Poisoned(bearer, poison.bite))


class WearOff(BetweenRounds):
    def run(self, adventure: Adventure, fight: Fight) -> None:
        for entity, status in adventure.world.each(Status):
            if not adventure.world.find(entity, Stun):
                count_down(adventure, entity, status)
