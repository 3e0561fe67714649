"""Chooses the frame of an enemy that is hurt or at the wall, if its sheet has such clips."""

from collections.abc import Collection
from itertools import islice

import arcade

from game.engine.graphics.animation import Animation
from game.modes.defense.sim.actor import Actor
from game.modes.defense.sim.battle import Battle
from game.modes.defense.sim.clock import TICKS_PER_SECOND
from game.modes.defense.sim.components import WallAttacker

_LONGEST_HURT = 0.5
_HURT_GAP = 1.2  # so that one that is hit all the time still walks
_MOST_HURT = 200
_LONGEST_BLOW = 2.0


class EnemyClips:
    """Attacks go by the battle's clock, so they keep time with the blows at any speed."""

    def __init__(self, battle: Battle) -> None:
        self._battle = battle
        self._since_hurt: dict[int, float] = {}
        self._struck_at: dict[int, int] = {}
        self.start_frame(1)

    def update(self, seconds: float) -> None:
        ages, tick = self._since_hurt.items(), self._battle.state.tick
        self._since_hurt = {enemy: age + seconds for enemy, age in ages if age < _HURT_GAP}
        recent = range(tick - int(_LONGEST_BLOW * TICKS_PER_SECOND) - 1, tick + 1)
        self._struck_at = {enemy: at for enemy, at in self._struck_at.items() if at in recent}

    def hurt(self, struck: Collection[int]) -> None:
        for enemy in islice(struck, max(0, _MOST_HURT - len(self._since_hurt))):
            self._since_hurt.setdefault(enemy, 0)

    def strike(self, enemy: int) -> None:
        self._struck_at[enemy] = self._battle.state.tick

    def start_frame(self, fraction: float) -> Collection[int]:
        """Returns the enemies that may be doing anything but walking."""
        self._at_wall = self._battle.world.lookup(WallAttacker)
        self._tick = self._battle.state.tick + fraction
        hurt = (enemy for enemy, age in self._since_hurt.items() if age < _LONGEST_HURT)
        return {*self._at_wall, *hurt}

    def frame(self, enemy: Actor, clips: Animation, now: float) -> arcade.Texture | None:
        entity = enemy.entity
        attacker = self._at_wall.get(entity)
        if attacker and (blow := self._attack(enemy, attacker, clips)):
            return blow
        if entity in self._since_hurt and clips.has("hurt"):
            hurt = clips.clip("hurt")
            age = self._since_hurt[entity] * max(1, hurt.seconds / _LONGEST_HURT)
            if age < hurt.seconds:
                return hurt.once(age)
        stands = attacker and clips.has("idle")
        return clips.clip("idle").looped(now + 0.37 * entity) if stands else None

    def _attack(
        self, enemy: Actor, attacker: WallAttacker, clips: Animation
    ) -> arcade.Texture | None:
        if not clips.has("attack"):
            return None
        attack, pause = clips.clip("attack"), enemy.kind.row.cooldown
        if (struck_at := self._struck_at.get(enemy.entity)) is not None:
            pause = max(1, attacker.strikes_at - struck_at) / TICKS_PER_SECOND
            since = (self._tick - struck_at) / TICKS_PER_SECOND
            if frame := attack.following_through(since, min(_LONGEST_BLOW, pause / 2)):
                return frame
        left, wind_up = (
            (attacker.strikes_at - self._tick) / TICKS_PER_SECOND,
            min(attack.blow, pause / 2),
        )
        if 0 <= left < wind_up and not enemy.is_held_back:
            return attack.winding_up(1 - left / wind_up)
        return None
