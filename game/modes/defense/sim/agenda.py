"""Who waits for what, so that a rule costs nothing until it is due.

It is an index of the components, and is built again from them when a save is opened.
"""

from collections import defaultdict
from dataclasses import dataclass

from game.modes.defense.sim.actor import Actor
from game.modes.defense.sim.clock import AFTER_ATTACKS, AFTER_MOVING, MOMENTS_PER_TICK, NEVER
from game.modes.defense.sim.components import Buff
from game.modes.defense.sim.program import BuffKind, Kit, Rule
from game.modes.defense.sim.stats import Side


@dataclass(slots=True)
class Timer:
    order: tuple[object, ...]
    rule: Rule
    holder: Actor
    tenure: object
    """It runs for as long as this is its holder's, in `Agenda.tenures`, or its buff."""


@dataclass(slots=True)
class Ending:
    holder: Actor
    kind: BuffKind
    buff: Buff


class Agenda:
    def __init__(self, tick: int) -> None:
        self.timers_done = tick * MOMENTS_PER_TICK + AFTER_ATTACKS
        """The last moment whose timers have run."""
        self.timers: defaultdict[int, list[Timer]] = defaultdict(list)
        self.endings: defaultdict[int, list[Ending]] = defaultdict(list)
        self.delayed: defaultdict[int, list[int]] = defaultdict(list)
        """These three are by moment."""
        self.tenures: dict[int, object] = {}
        self.listeners: dict[tuple[str, Side], dict[Rule, dict[int, Actor]]] = {}
        """By trigger, and by the side of whoever it happens to."""
        self.steady_givers: dict[tuple[int, Kit], Actor] = {}
        self.live_givers: dict[tuple[int, Kit], Actor] = {}
        self.steady_is_stale = False
        self.stale: dict[int, Actor] = {}
        """Those whose own live modifiers must be worked out before anything else happens."""

    def add(self, holder: Actor, kit: Kit, since: int, buff: Buff | None = None) -> None:
        """`since` is the moment at which the holder got the kit."""
        self.note_change(holder, kit)
        if not kit.is_indexed:
            return
        if kit.timers:
            tenure = buff or self.tenures.setdefault(holder.entity, object())
            own_phase = since % MOMENTS_PER_TICK if buff else AFTER_MOVING
            for rule in kit.timers:
                timer = Timer((*rule.order, holder.entity), rule, holder, tenure)
                self._start(timer, since // MOMENTS_PER_TICK, own_phase)
        for side, rule in kit.listening:
            by_rule = self.listeners.setdefault((rule.trigger, side), {})
            by_rule.setdefault(rule, {})[holder.entity] = holder
        if kit.steady:
            self.steady_givers[holder.entity, kit] = holder
        if kit.live:
            self.live_givers[holder.entity, kit] = holder

    def remove(self, holder: Actor, kit: Kit) -> None:
        self.note_change(holder, kit)
        if not kit.is_indexed:
            return
        if kit is holder.kind.kit:
            self.tenures.pop(holder.entity, None)
        for side, rule in kit.listening:
            by_rule = self.listeners[rule.trigger, side]
            del by_rule[rule][holder.entity]
            if not by_rule[rule]:
                del by_rule[rule]
            if not by_rule:
                del self.listeners[rule.trigger, side]
        if kit.steady:
            del self.steady_givers[holder.entity, kit]
        if kit.live:
            del self.live_givers[holder.entity, kit]

    def note_change(self, holder: Actor, kit: Kit) -> None:
        if kit.steady:
            self.steady_is_stale = True
        if kit.live or holder.live or (self.live_givers and holder.has_live_modifiers):
            self.stale[holder.entity] = holder

    def add_ending(self, holder: Actor, kind: BuffKind, buff: Buff) -> None:
        if 0 < buff.until != NEVER:
            self.endings[buff.until].append(Ending(holder, kind, buff))

    def _start(self, timer: Timer, since: int, own_phase: int) -> None:
        rule = timer.rule
        period = rule.period * MOMENTS_PER_TICK
        start = 0 if rule.on_battle_clock else since * MOMENTS_PER_TICK
        start += own_phase if rule.phase is None else rule.phase
        passed = max(0, (self.timers_done - start) // period)
        self.timers[start + (passed + 1) * period].append(timer)
