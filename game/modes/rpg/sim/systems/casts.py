"""A skill or an item takes effect: one system for each part that it may have."""

from collections.abc import Iterator
from typing import TypeVar

import esper

from game.modes.rpg.content.actions import Damage, Heal, Mana
from game.modes.rpg.sim import forecast, party
from game.modes.rpg.sim.adventure import Adventure
from game.modes.rpg.sim.components import Cast, Fallen, Shield
from game.modes.rpg.sim.events import Acted, Healed, Hurt, ManaGained

P = TypeVar("P")


def begin_cast(adventure: Adventure, cast: Cast) -> None:
    adventure.world.spawn(cast, *adventure.action(cast.source, cast.id).parts)


def cast_targets(adventure: Adventure, kind: type[P]) -> Iterator[tuple[int, P, int]]:
    """Caster, part and target, for each target of each cast that has such a part."""
    for _, part, cast in adventure.world.query(kind, Cast):
        for target in cast.targets:
            yield cast.caster, part, target


def _heal(adventure: Adventure, target: int, amount: int) -> None:
    adventure.fighter(target).hp += amount
    adventure.events.append(Healed(target, amount))
    if amount:
        adventure.world.remove(target, Fallen)


class StartCasts(esper.Processor):
    """Takes the MP or the item that a cast costs. Monsters pay nothing."""

    def process(self, adventure: Adventure) -> None:
        for _, cast in adventure.world.query(Cast):
            caster = adventure.fighter(cast.caster)
            if cast.source == "item":
                party.add_item(adventure, cast.id, -1)
            elif caster.side == "heroes":
                caster.mp -= adventure.tables.skills[cast.id].mp
            adventure.events.append(Acted(cast.caster, cast.source, cast.id, cast.targets))


class DealDamage(esper.Processor):
    def process(self, adventure: Adventure) -> None:
        for caster, damage, target in cast_targets(adventure, Damage):
            hit = forecast.hit(adventure, caster, damage, target)
            victim = adventure.fighter(target)
            victim.hp = max(0, victim.hp - hit.damage)
            adventure.events.append(Hurt(target, hit.damage, hit.absorbed, hit.affinity))
            self._drain_shields(adventure, target, hit.absorbed)
            if drained := int(hit.damage * damage.drain):
                missing = adventure.stats(caster).hp - adventure.fighter(caster).hp
                _heal(adventure, caster, max(0, min(drained, missing)))

    @staticmethod
    def _drain_shields(adventure: Adventure, bearer: int, absorbed: int) -> None:
        for entity, shield in adventure.effects(bearer, Shield):
            taken = min(absorbed, shield.points)
            shield.points, absorbed = shield.points - taken, absorbed - taken
            if not shield.points:
                adventure.end_status(entity)


class GiveHealing(esper.Processor):
    def process(self, adventure: Adventure) -> None:
        for caster, heal, target in cast_targets(adventure, Heal):
            _heal(adventure, target, forecast.healing(adventure, caster, heal, target))


class GiveMana(esper.Processor):
    def process(self, adventure: Adventure) -> None:
        for caster, mana, target in cast_targets(adventure, Mana):
            if amount := forecast.mana_gain(adventure, caster, mana, target):
                adventure.fighter(target).mp += amount
                adventure.events.append(ManaGained(target, amount))


class RemoveCasts(esper.Processor):
    def process(self, adventure: Adventure) -> None:
        for entity, _ in adventure.world.query(Cast):
            adventure.world.despawn(entity)
