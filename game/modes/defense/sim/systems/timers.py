"""What is due at a moment: timers, delayed actions, and the ends of buffs."""

from operator import attrgetter

import esper

from game.modes.defense.sim.abilities import buffs, harm
from game.modes.defense.sim.abilities.actions.steps import AT_PLACE
from game.modes.defense.sim.abilities.context import NO_OCCASION, Context
from game.modes.defense.sim.abilities.dispatch import dispatch, fire, run_block
from game.modes.defense.sim.actor import Actor
from game.modes.defense.sim.agenda import Ending, Timer
from game.modes.defense.sim.battle import Battle
from game.modes.defense.sim.clock import AFTER_ATTACKS, MOMENTS_PER_TICK
from game.modes.defense.sim.components import Delayed, Missile
from game.modes.defense.sim.events import MissileLanded
from game.modes.defense.sim.happenings import Occasion

_order = attrgetter("order")


class RunTimers(esper.Processor):
    def __init__(self, phase: int) -> None:
        self._phase = phase

    def process(self, battle: Battle) -> None:
        agenda, now = battle.agenda, battle.state.tick * MOMENTS_PER_TICK + self._phase
        if battle.queue:
            harm.settle(battle)
        agenda.timers_done = now
        if now in agenda.timers:
            _run_timers(battle, agenda.timers.pop(now), now)
        if now in agenda.delayed:
            for entity in sorted(agenda.delayed.pop(now)):
                _run_delayed(battle, entity)
        if battle.queue or battle.fallen or agenda.stale:
            harm.settle(battle)


def _run_timers(battle: Battle, timers: list[Timer], now: int) -> None:
    agenda = battle.agenda
    timers.sort(key=_order)
    for timer in timers:
        rule, holder = timer.rule, timer.holder
        current = holder.buffs.get(rule.buff) if rule.buff else agenda.tenures.get(holder.entity)
        if current is timer.tenure and holder.present:
            agenda.timers[now + rule.period * MOMENTS_PER_TICK].append(timer)
            fire(battle, rule, holder, NO_OCCASION)
            if battle.queue or agenda.stale:
                harm.run_queue(battle)


def _run_delayed(battle: Battle, entity: int) -> None:
    delayed, missile = battle.world.get(entity, Delayed), battle.world.find(entity, Missile)

    def actor(entity: int) -> Actor:
        return Actor.place(delayed.here) if entity == AT_PLACE else battle.actor(entity)

    holder, target, here = actor(delayed.holder), actor(delayed.target), delayed.here
    if missile:
        here = battle.place_of(target)
        battle.events.append(MissileLanded(missile.effect, missile.origin, here))
    occasion = Occasion("", holder, target, actor(delayed.source), delayed.amount, delayed.word)
    occasion.power, occasion.overkill, occasion.here = delayed.power, delayed.overkill, here
    block = battle.program.blocks[delayed.block]
    context = Context(
        battle, block.owner, holder, occasion, delayed.buff, known_cause=actor(delayed.cause)
    )
    context.group = None if delayed.group is None else list(map(actor, delayed.group))
    run_block(context, block.run)
    delayed.times -= 1
    if delayed.times and not context.is_last:
        delayed.due += delayed.period * MOMENTS_PER_TICK
        battle.agenda.delayed[delayed.due].append(entity)
    else:
        battle.world.despawn(entity)
    harm.run_queue(battle)


class EndBuffs(esper.Processor):
    """This closes its phase: a buff that is given after it belongs to the next."""

    def __init__(self, phase: int) -> None:
        self._phase = phase

    def process(self, battle: Battle) -> None:
        now = battle.state.tick * MOMENTS_PER_TICK + self._phase
        if now in battle.agenda.endings:
            _end_buffs(battle, now)
        if self._phase != AFTER_ATTACKS:
            battle.phase = self._phase + 1


def _end_buffs(battle: Battle, now: int) -> None:
    endings = battle.agenda.endings.pop(now)
    endings.sort(key=attrgetter("holder.entity", "kind.order"))
    for ending in filter(_is_on, endings):
        holder, kind, buff = ending.holder, ending.kind, ending.buff
        if buff.until == now and "expire" in kind.kits[holder.side].direct:
            dispatch(battle, Occasion("expire", holder, buff=kind.id))
            if not _is_on(ending):
                continue
        if buff.until > now:  # it has been renewed
            battle.agenda.add_ending(holder, kind, buff)
        else:
            buffs.take(battle, holder, kind)
    harm.settle(battle)


def _is_on(ending: Ending) -> bool:
    holder, buff = ending.holder, ending.buff
    return holder.present and holder.buffs.get(ending.kind.id) is buff and buff.until > 0
