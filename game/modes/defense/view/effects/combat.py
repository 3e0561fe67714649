"""The effects of combat: shots that land, and enemies that die."""

from itertools import pairwise

from game.engine.graphics.geometry import Point
from game.engine.graphics.textures import effect
from game.engine.gui import theme
from game.modes.defense.content.schema import Effect
from game.modes.defense.sim.battle import Battle
from game.modes.defense.sim.events import EnemyDied, ShotLanded
from game.modes.defense.view.descriptions.phrases import short_number
from game.modes.defense.view.effects.particle_system import ParticleSystem
from game.modes.defense.view.effects.particles import Beam, Corpse, Dying, Missile, Particle
from game.modes.defense.view.field.enemies import FLIGHT_HEIGHT, LEFTWARD
from game.modes.defense.view.field.ground import ABOVE_FEET, FEET

_CRITICAL = theme.colour("#ffb057")
_BOSS_BLASTS = ((0, 0), (0.5, -0.6), (-0.6, -0.3), (0.3, 0.2), (-0.2, -0.9))


def show_impact(particles: ParticleSystem, battle: Battle, event: ShotLanded) -> None:
    look = battle.tables.effects[battle.tables.units[event.kind].effect]
    if event.critical:
        particles.minor_number(f"{short_number(round(event.critical))}!", event.at, _CRITICAL, 20)
    show_landing(particles, look, event.path, event.at, event.radius)


def show_landing(
    particles: ParticleSystem, look: Effect, path: list[Point], at: Point, radius: float = 0
) -> None:
    if particles.hits.full:
        return
    for index, (start, end) in enumerate(pairwise(path)):
        if look.sprite and not look.speed:
            particles.hits.add(Beam(look.sprite, start, look.size, seconds=0.2, end=end))
        elif look.sprite and index:  # a missile that chains flies on
            particles.hits.add(Missile(look.sprite, start, look.size, seconds=0.12, end=end))
    size = max(0.7 if look.sprite else 1.1, radius * 1.7)
    particles.hits.add(Particle(look.impact, at, size))


def show_death(particles: ParticleSystem, battle: Battle, event: EnemyDied, motion: int) -> None:
    enemy, (x, y) = battle.tables.enemies[event.kind], event.at
    if event.gold:
        particles.minor_number(f"+{event.gold}", event.at, theme.GOLD, 15)
    if particles.corpses.full and not enemy.boss:
        return
    y += FEET - ABOVE_FEET * enemy.size - FLIGHT_HEIGHT * enemy.flying
    facing, seconds = _facing(battle, event.at), 1.5 if enemy.boss else 0.7
    corpse: Particle
    if motion and particles.has_clip(enemy.sprite, "die"):
        corpse = Dying(enemy.sprite, (x, y), enemy.size, facing=facing)
    else:
        corpse = Corpse(
            enemy.sprite, (x, y), enemy.size, seconds=seconds, facing=facing, motion=motion
        )
    if not enemy.boss:
        particles.corpses.add(corpse)
        if isinstance(corpse, Dying):
            return
        rest = x - facing * 0.45 * enemy.size * motion, y + 0.14 * enemy.size
        particles.corpses.add(Particle(effect("poof"), rest, enemy.size), 0.5)
        return
    particles.highlights.add(corpse)
    particles.screen_shake.start((7, 5), 0.7)
    particles.ripple((x, y), 8, theme.GOLD, 0.8)
    particles.scatter("pip", (x, y), 12, 2.5, theme.GOLD)
    blasts = _BOSS_BLASTS if motion and isinstance(corpse, Corpse) else ()  # or they hide its clip
    for index, (aside, below) in enumerate(blasts):
        blast = Particle(effect("blast"), (x + aside, y + below), 1.5)
        particles.highlights.add(blast, 0.3 + 0.2 * index)


def _facing(battle: Battle, at: Point) -> int:
    for passage in battle.field.passages(at, 0.01):
        segment = battle.field.lanes[passage.lane].segment_at(passage.nearest)
        return -1 if segment.across < LEFTWARD else 1
    return 1
