"""The rings that show how far a unit or a cast reaches."""

from itertools import chain
from typing import NamedTuple

from game.engine.graphics.geometry import Point
from game.engine.graphics.sprite_batch import SpriteBatch
from game.engine.graphics.textures import effect
from game.engine.gui import theme
from game.modes.defense.sim.actor import Actor
from game.modes.defense.view.field.ground import Ground

REACH_COLOUR = theme.colour("#8fd0ff")
_RANGE_COLOUR = theme.colour("#fff3b0")
_TOO_NEAR_COLOUR = theme.colour("#20102c")
_AURA_COLOUR = theme.colour("#7dffa0")
_AREA_COLOUR = theme.colour("#ff3820")


class Ring(NamedTuple):
    centre: Point
    radius: float
    colour: theme.Colour = _AREA_COLOUR


def rings_of(unit: Actor, centre: Point) -> list[Ring]:
    """Its ranges, the searches of its modifiers and rules around itself, and its casts' reach."""
    rings = [Ring(centre, unit.stats["range"], _RANGE_COLOUR)]
    if least := unit.stats["min_range"]:
        rings.append(Ring(centre, least, _TOO_NEAR_COLOUR))
    for kit, _ in unit.kits():
        heard = (rule for _, rule in kit.listening)
        rules = [*chain(*kit.own.values(), *kit.direct.values()), *kit.timers, *heard]
        radii = [each.radius for each in (*kit.steady, *kit.live)]
        radii += [rule.own_radius for rule in rules]
        rings += [Ring(centre, radius, _AURA_COLOUR) for radius in radii if radius]
        rings += [Ring(centre, rule.reach, REACH_COLOUR) for rule in rules if rule.reach]
    return list(dict.fromkeys(rings))


def put_ring(batch: SpriteBatch, ground: Ground, ring: Ring) -> None:
    camera, side = ground.camera, 2 * ring.radius
    texture = ground.canvas.textures.picture(effect("range"), 420)
    batch.put(texture, *camera.to_world(ring.centre), side, side * camera.aspect, ring.colour)
