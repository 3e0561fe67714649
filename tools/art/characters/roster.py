"""Every figure, and the frames of its sheet."""

from PIL import Image

from tools.art.characters.enemies import beasts, called, goblins, great_beasts, oddities, spirits
from tools.art.characters.enemies.deaths import DEATHS
from tools.art.characters.enemies.downfalls import DOWNFALLS
from tools.art.characters.enemies.gait import WALK
from tools.art.characters.framing import Cel, framed, roomy_frames
from tools.art.characters.units import common, epic, legendary, mythic, rare
from tools.art.characters.units.poses import POSES, STILL

UNIT_SIDE, ENEMY_SIDE, BOSS_SIDE = 256, 192, 320
MYTHIC_SIDE = 512  # its summoning shows it large
ENEMY_FILL = 0.92
TIER_FILLS = (
    (common.FIGURES, 0.72),
    (rare.FIGURES, 0.80),
    (epic.FIGURES, 0.87),
    (legendary.FIGURES, 0.95),
    (mythic.FIGURES, 1.0),
)
ENEMY_SIDES = (
    (beasts.FIGURES + goblins.FIGURES + oddities.FIGURES + spirits.FIGURES, ENEMY_SIDE),
    (called.FIGURES, ENEMY_SIDE),
    (goblins.BOSSES + great_beasts.BOSSES + spirits.BOSSES, BOSS_SIDE),
)
# A figure's ID is the name of the function that draws it.
UNITS = {draw.__name__: (draw, fill) for tier, fill in TIER_FILLS for draw in tier}
ENEMIES = {draw.__name__: (draw, side) for group, side in ENEMY_SIDES for draw in group}

# The sheets are for the field, where a tile is 168 pixels high on a 4K screen.
UNIT_SHEET_SIDE, MYTHIC_SHEET_SIDE, ENEMY_SHEET_SIDE, BOSS_SHEET_SIDE = 160, 208, 160, 272
DEATH_FRAMES, DOWNFALL_FRAMES = 10, 20


def unit_still(name: str) -> Image.Image:
    draw, fill = UNITS[name]
    return framed([draw(STILL)], MYTHIC_SIDE if draw in mythic.FIGURES else UNIT_SIDE, fill)[0]


def unit_frames(name: str) -> list[Image.Image]:
    draw, fill = UNITS[name]
    side = MYTHIC_SHEET_SIDE if draw in mythic.FIGURES else UNIT_SHEET_SIDE
    return roomy_frames([Cel(draw(pose)) for pose in POSES], [draw(STILL)], side, fill)


def enemy_walk(name: str) -> list[Image.Image]:
    walk, side = ENEMIES[name]
    return framed([walk(step) for step in WALK], side, ENEMY_FILL)


def enemy_frames(name: str) -> list[Image.Image]:
    """Its walk, and then its death."""
    walk, _ = ENEMIES[name]
    if name in DOWNFALLS:
        death, count, side = DOWNFALLS[name], DOWNFALL_FRAMES, BOSS_SHEET_SIDE
    else:
        death, count, side = DEATHS[name], DEATH_FRAMES, ENEMY_SHEET_SIDE
    steps = [walk(step) for step in WALK]
    cels = [Cel(step, has_halo=True) for step in steps]
    cels += [death(walk, frame / (count - 1)) for frame in range(count)]
    return roomy_frames(cels, steps, side, ENEMY_FILL)
