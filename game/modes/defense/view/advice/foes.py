"""Enemies as the player tells them apart: by kind and by an elite's buff. And a boss's phases."""

from collections.abc import Iterator
from contextlib import suppress
from copy import copy
from dataclasses import replace
from typing import NamedTuple

from game.engine.gui import Line, theme
from game.modes.defense.sim import prices
from game.modes.defense.sim.abilities.context import Context
from game.modes.defense.sim.abilities.dispatch import gate_of
from game.modes.defense.sim.actor import NO_ENTITY, Actor
from game.modes.defense.sim.battle import Battle
from game.modes.defense.sim.clock import NEVER
from game.modes.defense.sim.components import Buff, Enemy, Health, PathFollower
from game.modes.defense.sim.limits import LimitError, Work
from game.modes.defense.sim.program import Owner
from game.modes.defense.sim.stats import ENEMIES, Change
from game.modes.defense.view.controls import Controls
from game.modes.defense.view.describe import Portrait
from game.modes.defense.view.descriptions.abilities import OnField
from game.modes.defense.view.descriptions.phrases import short_number

ELITE = theme.colour("#f08cff")


class Foe(NamedTuple):
    kind: str
    elite: str | None = None

    @classmethod
    def of(cls, actor: Actor) -> "Foe":
        return cls(actor.kind.id, actor.enemy.elite if actor.enemy else None)


class Phase(NamedTuple):
    below: float
    owner: Owner
    has_begun: bool


def stand_in(battle: Battle, foe: Foe, wave: int) -> Actor:
    """One as it would enter in that wave, which is no part of the battle."""
    kind, toughness = battle.program.enemies[foe.kind], battle.scenario.toughness(wave)
    enemy = Enemy(foe.kind, battle.state.tick, toughness, kind.row.bounty, foe.elite)
    health = Health(kind.row.health * toughness, kind.row.health * toughness)
    actor = Actor(NO_ENTITY, kind, health, enemy, PathFollower(0, 0, 0), present=False)
    if foe.elite:
        actor.buffs = {foe.elite: Buff(1, 1.0, 0, battle.moment, NEVER, NO_ENTITY, NO_ENTITY)}
        actor.buff_kinds = [battle.program.buffs[foe.elite]]
    with suppress(LimitError):
        actor.steady = list(_health_changes(battle, actor, wave))
    actor.update_stats()
    return actor


def _health_changes(battle: Battle, actor: Actor, wave: int) -> Iterator[Change]:
    """Of its own modifiers that read the battle, such as one that grows with the wave."""
    ahead = copy(battle)
    ahead.state, ahead.work = replace(battle.state, wave=wave), Work()
    for kit, buff in actor.kits():
        for each in (*kit.steady, *kit.live):
            if each.stat == "max_health" and not each.find:
                context = Context(ahead, each.owner, actor, buff=buff, other=actor)
                if change := each.change(context, 1):
                    yield change


def portrait(controls: Controls, foe: Foe) -> Portrait:
    plain = controls.describe.enemy_portrait(foe.kind)
    if not foe.elite:
        return plain
    affix, is_boss = controls.tables.buffs[foe.elite].name, controls.tables.enemies[foe.kind].boss
    name = controls.texts("defense.foes.elite_name", affix=affix, name=plain.name)
    return plain._replace(name=name, colour=plain.colour if is_boss else ELITE)


def affix(controls: Controls, buff: str) -> list[Line]:
    """What an elite's buff does."""
    return controls.describe.terrain(buff, ENEMIES)


def tip_on_field(controls: Controls, actor: Actor) -> list[Line]:
    foe = Foe.of(actor)
    name, colour, _ = portrait(controls, foe)
    _, summary, *rest = controls.describe.enemy_on_field(OnField(controls.battle, actor))
    if foe.elite and foe.elite in actor.buffs and controls.tables.buffs[foe.elite].quiet:
        rest = [*affix(controls, foe.elite), *rest]
    return [Line(name, colour, theme.STRONG), summary, *rest]


def tip_in_wave(controls: Controls, foe: Foe, wave: int) -> list[Line]:
    if not foe.elite:
        return controls.describe.enemy(foe.kind, controls.battle.scenario.toughness(wave))
    actor = stand_in(controls.battle, foe, wave)
    title, _, *rest = tip_on_field(controls, actor)
    health, speed = short_number(actor.health.maximum), round(actor.stats["speed"], 2)
    values = {"health": health, "speed": speed, "bounty": prices.bounty(actor)}
    return [title, Line(controls.texts("defense.enemy.summary", **values)), *rest]


def phases(boss: Actor) -> list[Phase]:
    """The first to begin comes first."""
    found = (
        Phase(rule.below, rule.owner, bool(gate_of(boss, rule).fired))
        for rule in boss.rules.get("hurt", ())
        if rule.below is not None
    )
    return sorted(found, key=lambda phase: -phase.below)


def phase_words(controls: Controls, kind: str, owner: Owner) -> tuple[str, list[str]]:
    """The name of the ability or the buff, and what it does."""
    tables, describe = controls.tables, controls.describe
    name = controls.texts.name(getattr(tables, owner.table)[owner.id].name)
    if owner.table == "buffs":
        lines = describe.terrain(owner.id, ENEMIES)
    else:
        params = tables.enemies[kind].abilities.get(owner.id) or {}
        lines = list(describe.abilities.all_of({owner.id: params}, ENEMIES))
    label = controls.texts("ability.named", name=name, text="")
    return name, [line.text.removeprefix(label) for line in lines]
