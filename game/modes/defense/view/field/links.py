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
_CLEAR = 0.3  # of each end, in tiles, so that no arrow covers a face
_APART = 0.13  # two that help each other get an arrow each


def paint_links(
    below: SpriteBatch, above: SpriteBatch, ground: Ground, links: list[Link], slot: int
) -> None:
    """An arrow runs from each giver to its taker: green from the unit on `slot`, blue to it."""
    slots, to_world = ground.field.slots, ground.camera.to_world
    white, head = ground.canvas.textures.white, white_shape(ground.texture(icon("play"), 0.4))
    frame, up = ground.texture(effect("select"), 1.1), ground.texture(icon("up"), 0.34)
    pairs = {link[:2] for link in links}
    for giver, taker, harms in links:
        colour = theme.BAD if harms else GIVEN if giver == slot else TAKEN
        start, end = to_world(slots[giver]), to_world(slots[taker])
        other = end if giver == slot else start
        below.put(frame, *other, 1, 1, colour)
        if giver == slot and not harms:
            above.put(up, end[0] + 0.34, end[1] + 0.1, 0.34, 0.34)
        if (gap := math.dist(start, end)) <= 2 * _CLEAR:
            continue
        angle = math.atan2(end[1] - start[1], end[0] - start[0])
        aside = _APART * ((taker, giver) in pairs)
        dx, dy, turn = -aside * math.sin(angle), aside * math.cos(angle), math.degrees(angle)
        (x, y), tip = (
            lerp(start, end, 0.5 - 0.03 / gap),
            lerp(start, end, 1 - (_CLEAR + 0.08) / gap),
        )
        shaft = gap - 2 * _CLEAR - 0.06
        for shade, edge in (with_alpha(theme.NIGHT, 0.85), 0.05), (colour, 0):
            above.put(white, x + dx, y + dy, shaft + edge, 0.055 + edge, shade, turn)
            size = 0.24 + 2 * edge
            above.put(head, tip[0] + dx, tip[1] + dy, size, size, shade, turn)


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
