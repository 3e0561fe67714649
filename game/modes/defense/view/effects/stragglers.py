"""Marks the places where enemies stand at the wall, and raises the alarm if no unit reaches one."""

import math
from typing import NamedTuple

from game.engine.audio.mixer import Audio
from game.engine.graphics.easing import with_alpha
from game.engine.graphics.sprite_batch import SpriteBatch
from game.engine.graphics.textures import effect, icon
from game.engine.gui import Notifier, theme
from game.modes.defense.content.field import Point, distance
from game.modes.defense.sim import prices
from game.modes.defense.sim.actor import Actor
from game.modes.defense.sim.battle import Battle
from game.modes.defense.sim.components import WallAttacker
from game.modes.defense.view.controls import Controls
from game.modes.defense.view.field.ground import FEET, FIELD, Ground

_NOTICE_GAP_SECONDS = 8
_RED = theme.colour("#ff3a30")
_QUIET, _LOUD = 24, 44  # on the page


class Straggler(NamedTuple):
    at: Point
    actor: Actor
    is_reached: bool


def stragglers(battle: Battle) -> list[Straggler]:
    """One for each lane's end that has any: one that no unit reaches, if there is such a one."""
    alike: dict[tuple[int, bool, bool], Actor] = {}
    for entity, _ in battle.world.query(WallAttacker):
        if (actor := battle.actors[entity]).follower:
            key = actor.follower.lane, actor.stats["flying"] > 0, actor.stats["hidden"] > 0
            alike.setdefault(key, actor)
    found = (
        Straggler(battle.place_of(each), each, _is_reached(battle, each)) for each in alike.values()
    )
    return list({each.at: each for each in sorted(found, key=lambda e: not e.is_reached)}.values())


def _is_reached(battle: Battle, enemy: Actor) -> bool:
    assert enemy.follower
    on, travelled, at = enemy.follower.lane, enemy.follower.travelled, battle.place_of(enemy)
    return any(
        battle.hittable_by(unit)(enemy.entity)
        and distance(at, battle.place_of(unit)) >= unit.stats["min_range"]
        and any(
            lane == on and start <= travelled <= end for lane, start, end in battle.reach_of(unit)
        )
        for unit in battle.units.values()
    )


class StragglerAlarm:
    def __init__(
        self, controls: Controls, ground: Ground, audio: Audio, notifier: Notifier
    ) -> None:
        self._texts, self._battle, self._ground = controls.texts, controls.battle, ground
        self._audio, self._notifier = audio, notifier
        self.marks = stragglers(self._battle)
        self._clock, self._warned_at = 0.0, -math.inf

    def update(self, seconds: float) -> None:
        self._clock += seconds
        battle, before = self._battle, self._unreached()
        self.marks = [] if battle.state.over else stragglers(battle)
        is_due = self._clock - self._warned_at >= _NOTICE_GAP_SECONDS
        # Only news may replace another notice.
        if is_due and (enemy := self._unreached()) and not (before and self._notifier.text):
            self._warned_at = self._clock
            self._notifier.show(self._advice(enemy), theme.BAD)
            if not before:
                self._audio.event("drum")

    def _unreached(self) -> Actor | None:
        return next((each.actor for each in self.marks if not each.is_reached), None)

    def _advice(self, enemy: Actor) -> str:
        if trait := next((each for each in ("hidden", "flying") if enemy.stats[each] > 0), None):
            return self._texts(f"defense.foes.unreached_{trait}", name=enemy.kind.row.name)
        if prices.charges_left(self._battle) == 0:
            return self._texts("defense.foes.unreached_no_charge")
        return self._texts("defense.notice.out_of_reach")

    def paint(self, below: SpriteBatch, above: SpriteBatch) -> None:
        """A sign keeps its size at any zoom, and waits at the edge if its place is out of view."""
        camera, textures = self._ground.camera, self._ground.canvas.textures
        beat = self._clock * 1.5 % 1 if self._ground.canvas.motion else 0.5
        ring = textures.picture(effect("ripple"), 128)
        for at, actor, is_reached in self.marks:
            (x, y), side = camera.to_world(at), _QUIET if is_reached else _LOUD
            below.put(ring, x, y + FEET, 1.5, 0.9, _RED)
            if not is_reached:
                spread = 1.5 + 3 * beat
                below.put(textures.picture(effect("glow"), 128), x, y, 3.2, 2.6, _RED)
                below.put(ring, x, y + FEET, spread, 0.6 * spread, with_alpha(_RED, 2 - 2 * beat))
            (x, y), seen = camera.to_page(at), FIELD.inset(side * 0.6)
            y -= (actor.kind.row.size + 0.35) * camera.tile + side / 2
            spot = min(max(x, seen.x), seen.right), min(max(y, seen.y), seen.bottom)
            size = side / camera.tile * (1 if is_reached else 1 + 0.12 * math.sin(math.tau * beat))
            sign = textures.picture(icon("alarm"), side)
            above.put(sign, *camera.to_world(camera.to_map(spot)), size, size)
