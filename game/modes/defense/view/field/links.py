"""Marks on the units that the player is asking about: neighbours, a family, or ingredients."""

import math

from game.engine.graphics.easing import lerp, with_alpha
from game.engine.graphics.sprite_batch import SpriteBatch
from game.engine.graphics.textures import effect, icon, white_shape
from game.engine.gui import theme
from game.modes.defense.sim.components import Defender
from game.modes.defense.view.advice.neighbours import Link
from game.modes.defense.view.controls import Controls
from game.modes.defense.view.field.ground import Ground

GIVEN, TAKEN = theme.colour("#7dffa0"), theme.colour("#6cc8ff")
_NEXT_DOOR = 1.5  # in tiles; one that is further away gets a line too
_FEW = 4
_APART = 0.14  # two that help each other get an arrow each


def paint_links(
    below: SpriteBatch, above: SpriteBatch, ground: Ground, links: list[Link], slot: int
) -> None:
    """An arrow runs from each giver to its taker: green from the unit on `slot`, blue to it."""
    slots, to_world = ground.field.slots, ground.camera.to_world
    white, head = ground.canvas.textures.white, white_shape(ground.texture(icon("play"), 0.4))
    frame = ground.texture(effect("select"), 1.1)
    pairs = {link[:2] for link in links}
    size = 0.62 if len(links) > _FEW else 1  # or they would hide the unit in their midst
    for giver, taker, harms in links:
        colour = theme.BAD if harms else GIVEN if giver == slot else TAKEN
        start, end = to_world(slots[giver]), to_world(slots[taker])
        below.put(frame, *(end if giver == slot else start), 1, 1, colour)
        angle, gap = math.atan2(end[1] - start[1], end[0] - start[0]), math.dist(start, end)
        aside, turn = _APART * ((taker, giver) in pairs), math.degrees(angle)
        x, y = lerp(start, end, 0.5)
        x, y = x - aside * math.sin(angle), y + aside * math.cos(angle)
        if gap > _NEXT_DOOR:
            below.put(white, x, y, gap, 0.05, with_alpha(colour, 0.8), turn)
        above.put(head, x, y, 0.5 * size, 0.27 * size, theme.NIGHT, turn)
        above.put(head, x, y, 0.36 * size, 0.18 * size, colour, turn)


def paint_spotlight(
    below: SpriteBatch, above: SpriteBatch, ground: Ground, controls: Controls
) -> None:
    if not (light := controls.spotlight):
        return
    frame, badge = ground.texture(effect("select"), 1.1), ground.texture(light.picture, 0.44)
    for _, unit in controls.battle.world.query(Defender):
        if unit.kind in light.kinds:
            x, y = ground.camera.to_world(ground.field.slots[unit.slot])
            below.put(frame, x, y, 1.1, 1.1, light.colour)
            above.put(badge, x + 0.32, y - 0.4, 0.44, 0.44)
