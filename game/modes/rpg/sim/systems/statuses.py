"""Status effects are inflicted and cured, deal their damage, and expire."""

import esper

from game.modes.rpg.content.actions import Cure, Infliction
from game.modes.rpg.sim import forecast
from game.modes.rpg.sim.adventure import Adventure
from game.modes.rpg.sim.components import (
    DamageDealt,
    DamageTaken,
    Poison,
    Shield,
    Side,
    Status,
    Stun,
    Taunt,
)
from game.modes.rpg.sim.events import Poisoned, StatusGained, StatusResisted
from game.modes.rpg.sim.state import Fight
from game.modes.rpg.sim.systems.base import BetweenRounds
from game.modes.rpg.sim.systems.casts import cast_targets


def _add_status(adventure: Adventure, status: Status, points: int) -> None:
    """A status never stacks with itself: the new one takes the old one's place."""
    for entity, old in adventure.statuses(status.bearer):
        if old.kind == status.kind:
            adventure.world.despawn(entity)
    status_type = adventure.tables.statuses[status.kind]
    effects = (
        (status_type.poisons, Poison(points)),
        (status_type.stuns, Stun()),
        (status_type.shields, Shield(points)),
        (status_type.lures, Taunt()),
        (status_type.damage_dealt != 1, DamageDealt(status_type.damage_dealt)),
        (status_type.damage_taken != 1, DamageTaken(status_type.damage_taken)),
    )
    adventure.world.spawn(status, *(effect for present, effect in effects if present))
    adventure.events.append(StatusGained(status.bearer, status.kind, status.rounds))


def count_down(adventure: Adventure, entity: int) -> None:
    if (status := adventure.world.find(entity, Status)) is None:
        return  # another status has just turned into a fresh one of its kind
    status.rounds -= 1
    if not status.rounds:
        adventure.end_status(entity)
        status_type = adventure.tables.statuses[status.kind]
        if status_type.then:
            successor = Status(status_type.then, status.bearer, status_type.then_rounds)
            _add_status(adventure, successor, points=0)


class CureStatuses(esper.Processor):
    def process(self, adventure: Adventure) -> None:
        for _, cure, target in cast_targets(adventure, Cure):
            for entity, status in adventure.statuses(target):
                if status.kind in cure.statuses:
                    adventure.end_status(entity)


class InflictStatuses(esper.Processor):
    def process(self, adventure: Adventure) -> None:
        for caster, infliction, target in cast_targets(adventure, Infliction):
            if not adventure.state.fight or not adventure.fighter(target).hp:
                continue
            if forecast.resists(adventure, target, infliction.id):
                adventure.events.append(StatusResisted(target, infliction.id))
            else:
                points = forecast.strength(adventure, caster, infliction)
                _add_status(adventure, Status(infliction.id, target, infliction.rounds), points)


class DealPoison(BetweenRounds):
    def __init__(self, side: Side) -> None:
        self._side = side

    def run(self, adventure: Adventure, fight: Fight) -> None:
        for bearer in adventure.living(self._side):
            for _, poison in adventure.effects(bearer, Poison):
                victim = adventure.fighter(bearer)
                victim.hp = max(0, victim.hp - poison.damage)
                adventure.events.append(Poisoned(bearer, poison.damage))


class ExpireStatuses(BetweenRounds):
    def run(self, adventure: Adventure, fight: Fight) -> None:
        for entity, _ in adventure.world.query(Status):
            if not adventure.world.find(entity, Stun):
                count_down(adventure, entity)
