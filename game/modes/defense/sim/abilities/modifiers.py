"""Works out the modifiers that depend on more than their own buff.

A *fixed* modifier is applied by `Actor.update_stats`, when its buff changes. A *steady* one, such
as an upgrade or an aura among units, is worked out when the army changes. A *live* one may depend
on anything, and is worked out in each tick.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from game.modes.defense.sim.abilities import deeds
from game.modes.defense.sim.abilities.context import NO_OCCASION, Context
from game.modes.defense.sim.abilities.dispatch import report_cut
from game.modes.defense.sim.actor import Actor
from game.modes.defense.sim.battle import Battle
from game.modes.defense.sim.components import Buff, LiveChanges
from game.modes.defense.sim.happenings import Occasion
from game.modes.defense.sim.limits import (
    MAX_MODIFIER_TICKS,
    MODIFIER_STEPS_PER_TICK,
    STEPS_PER_MODIFIER,
    LimitError,
    Work,
)
from game.modes.defense.sim.program import Kit, Modifier, Owner
from game.modes.defense.sim.stats import PLAYER, STATS, Change, add_up, apply_total

_Changes = defaultdict[int, list[Change]]
"""By entity."""


def update_steady(battle: Battle) -> None:
    """It has an allowance of its own, so that it gives the same result when a save is opened."""
    outer, battle.work = battle.work, Work()
    held = [
        (holder, buff, modifier)
        for holder in _in_order(battle.agenda.steady_givers)
        for kit, buff in holder.kits()
        for modifier in kit.steady
    ]
    # The economy comes first, since upgrades read it. It reads itself as it is without them.
    _set_steady(battle.player, [])
    for of_economy, recipients in ((True, [battle.player]), (False, list(battle.units.values()))):
        changes: _Changes = defaultdict(list)
        of_relics: defaultdict[int, list[tuple[Owner, Change]]] = defaultdict(list)
        for holder, buff, modifier in held:
            if (PLAYER in STATS[modifier.stat].sides) != of_economy:
                continue
            if not deeds.relic_of(battle, holder, modifier.owner):
                _work_out(battle, holder, buff, modifier, changes)
                continue
            _work_out(battle, holder, buff, modifier, made := defaultdict[int, list[Change]](list))
            for entity, found in made.items():
                changes[entity] += found
                of_relics[entity] += [(modifier.owner, change) for change in found]
        for actor in recipients:
            _set_steady(actor, changes.get(actor.entity, []))
            if (credited := of_relics.get(actor.entity, ())) != actor.of_relics:
                actor.of_relics = credited
                actor.forget_shares()
    battle.work, battle.agenda.steady_is_stale = outer, False


def _set_steady(actor: Actor, changes: list[Change]) -> None:
    if changes != list(actor.steady):
        actor.steady = changes
        actor.update_stats()


def update_live(battle: Battle) -> None:
    """In a crowd this is done less often, so that it takes about the same work in each tick."""
    before, count = battle.work.total, 0
    own: _Changes = defaultdict(list)
    given: _Changes = defaultdict(list)
    for holder in _in_order(battle.agenda.live_givers):
        for buff, modifier in _live_modifiers(holder):
            _work_out(battle, holder, buff, modifier, given if modifier.find else own)
            count += 1
    for entity in {*own, *given, *battle.world.lookup(LiveChanges)}:
        _set_live(battle, battle.actors[entity], own.get(entity, []), given.get(entity, []))
    steps = battle.work.total - before + count * STEPS_PER_MODIFIER
    wait = min(MAX_MODIFIER_TICKS, 1 + steps // MODIFIER_STEPS_PER_TICK)
    battle.state.modifiers_at = battle.state.tick + wait


def update_stale(battle: Battle) -> None:
    """A holder's own live modifiers follow its buffs and counters at once."""
    stale, battle.agenda.stale = battle.agenda.stale, {}
    for holder in stale.values():
        if holder.present:
            own: _Changes = defaultdict(list)
            for buff, modifier in _live_modifiers(holder):
                if not modifier.find:
                    _work_out(battle, holder, buff, modifier, own)
            _set_live(battle, holder, own[holder.entity], holder.live.given if holder.live else [])


def priorities(battle: Battle, unit: Actor, enemies: Iterable[int]) -> dict[int, float]:
    """How much the unit wants to aim at each of these."""
    aimed = [(buff, modifier) for kit, buff in unit.kits() for modifier in kit.aimed]
    found = dict.fromkeys(enemies, unit.stats["priority"])
    for enemy in found if aimed else ():
        changes: _Changes = defaultdict(list)
        occasion = Occasion("", unit, battle.actors[enemy])
        for buff, modifier in aimed:
            _work_out(battle, unit, buff, modifier, changes, occasion)
        if total := add_up(changes[unit.entity]).get("priority"):
            found[enemy] = apply_total("priority", found[enemy], total)
    return found


def _live_modifiers(holder: Actor) -> Iterator[tuple[Buff | None, Modifier]]:
    return ((buff, modifier) for kit, buff in holder.kits() for modifier in kit.live)


def _set_live(battle: Battle, actor: Actor, own: list[Change], given: list[Change]) -> None:
    live = LiveChanges(own, given) if own or given else None
    if live == actor.live:
        return
    actor.live = live
    if live:
        battle.world.add(actor.entity, live)
    else:
        battle.world.remove(actor.entity, LiveChanges)
    actor.update_stats()
    if actor is battle.player:
        battle.agenda.steady_is_stale = True


def _in_order(givers: Mapping[tuple[int, Kit], Actor]) -> list[Actor]:
    by_entity = {holder.entity: holder for holder in givers.values()}
    return [by_entity[entity] for entity in sorted(by_entity)]


def _work_out(
    battle: Battle,
    holder: Actor,
    buff: Buff | None,
    modifier: Modifier,
    changes: _Changes,
    occasion: Occasion = NO_OCCASION,
) -> None:
    context = Context(battle, modifier.owner, holder, occasion, buff)
    sides, stacks = STATS[modifier.stat].sides, buff.stacks if buff else 1
    try:
        context.spend(1)
        for other in modifier.find(context) if modifier.find else (holder,):
            context.other, recipient = other, battle.player if PLAYER in sides else other
            is_open = recipient.present and recipient.side in sides
            if is_open and (change := modifier.change(context, stacks)):
                changes[recipient.entity].append(change)
    except LimitError as error:
        report_cut(battle, error.reason, modifier.owner)
