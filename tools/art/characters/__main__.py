"""Writes the unit and enemy sprites."""

import argparse

from tools.art.characters.enemies import beasts, called, goblins, great_beasts, oddities, spirits
from tools.art.characters.enemies.gait import WALK
from tools.art.characters.framing import framed
from tools.art.characters.units import common, epic, legendary, mythic, rare
from tools.art.render import save, strip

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


def main() -> None:
    parser = argparse.ArgumentParser(description="Draw the unit and enemy sprites.")
    parser.add_argument("ids", nargs="*", metavar="ID", help="draw only these (default: all)")
    names = parser.parse_args().ids or [*UNITS, *ENEMIES]
    if unknown := [name for name in names if name not in UNITS and name not in ENEMIES]:
        parser.error(f"no such figure: {', '.join(unknown)}")
    for name in names:
        if name in UNITS:
            pose, fill = UNITS[name]
            side = MYTHIC_SIDE if pose in mythic.FIGURES else UNIT_SIDE
            save(framed([pose()], side, fill)[0], f"sprites/units/{name}.png")
        else:
            walk, side = ENEMIES[name]
            frames = framed([walk(step) for step in WALK], side, ENEMY_FILL)
            save(strip(frames), f"sprites/enemies/{name}.png")


if __name__ == "__main__":
    main()
