"""Shows the fight: shots that leave and land, and enemies that fall."""

from itertools import pairwise

from game.engine.graphics.textures import effect
from game.engine.gui import theme
from game.modes.defense.content.field import Point
from game.modes.defense.sim import events
from game.modes.defense.view.controls import Controls
from game.modes.defense.view.describe import figure
from game.modes.defense.view.effects.field_effects import FieldEffects
from game.modes.defense.view.effects.sparks import Fall, Flight, Ray
from game.modes.defense.view.field.actors import Actors
from game.modes.defense.view.field.horde import FEET, FLIGHT_HEIGHT, facing_of

_CRITICAL = theme.colour("#ffb057")
_BOSS_BLASTS = ((0, 0), (0.5, -0.6), (-0.6, -0.3), (0.3, 0.2), (-0.2, -0.9))


class Fighting:
    def __init__(self, controls: Controls, actors: Actors, effects: FieldEffects) -> None:
        self._host = controls.host
        self._tables = controls.tables
        self._field = controls.battle.field
        self._actors = actors
        self._effects = effects
        self._ground = effects.ground

    def fired(self, event: events.ShotFired) -> None:
        pose = self._actors.poses[event.slot]
        pose.fire(self._actors.clock)
        pose.facing = -1 if event.toward[0] < self._field.slots[event.slot][0] else 1
        sound = self._tables.sounds[self._tables.units[event.kind].sound]
        self._host.audio.attack(sound.file, sound.volume)

    def landed(self, event: events.ShotLanded) -> None:
        effects, look = self._effects, self._tables.effects[self._tables.units[event.kind].effect]
        if event.critical:
            effects.count(f"{figure(round(event.critical))}!", event.at, _CRITICAL, 20)
            self._host.audio.attack("sounds/critical.wav", 1)
        if effects.hits.full:
            return
        if look.sprite:
            size, path = look.size * self._ground.tile, list(map(self._ground.to_page, event.path))
            texture = self._host.canvas.textures.picture(look.sprite, size)
            for start, end in pairwise(path):
                if not look.speed:
                    effects.hits.add(Ray(texture, start, end, size))
                elif start is not path[0]:  # a missile that chains flies on
                    effects.hits.add(Flight(texture, start, end, size, seconds=0.12))
        tiles = max(0.7 if look.sprite else 1.1, event.radius * 1.7)
        effects.hits.add(effects.burst(look.impact, event.at, tiles))

    def died(self, event: events.EnemyDied) -> None:
        effects, enemy = self._effects, self._tables.enemies[event.kind]
        self._host.audio.attack("sounds/death.wav", 1)
        if event.gold:
            effects.count(f"+{event.gold}", event.at, theme.GOLD, 15)
        if effects.fallen.full and not enemy.boss:
            return
        size, (x, y) = enemy.size * self._ground.tile, event.at
        y += FEET - 0.43 * enemy.size - FLIGHT_HEIGHT * enemy.flying
        texture, facing = (
            self._host.canvas.textures.picture(enemy.sprite, size),
            self._facing(event.at),
        )
        fall = Fall(texture, self._ground.to_page((x, y)), size, facing, self._host.canvas.motion)
        if enemy.boss:
            fall.seconds = 1.5
            effects.highlights.add(fall)
            self._blow_up((x, y))
        else:
            effects.fallen.add(fall)
            rest = x - facing * 0.45 * enemy.size * fall.motion, y + 0.14 * enemy.size
            effects.fallen.add(effects.burst(effect("poof"), rest, enemy.size), 0.5)

    def _facing(self, at: Point) -> int:
        for passage in self._field.passages(at, 0.01):
            return facing_of(self._field.lanes[passage.lane].segment_at(passage.nearest).across)
        return 1

    def _blow_up(self, at: Point) -> None:
        effects = self._effects
        effects.screen_shake.start((7, 5), 0.7)
        effects.glows.add(effects.ripple(at, 8, theme.GOLD, 0.8))
        effects.scatter(effect("pip"), at, 12, 2.5, theme.GOLD)
        for index, (aside, below) in enumerate(_BOSS_BLASTS if self._host.canvas.motion else ()):
            blast = effects.burst(effect("blast"), (at[0] + aside, at[1] + below), 1.5)
            effects.highlights.add(blast, 0.3 + 0.2 * index)
