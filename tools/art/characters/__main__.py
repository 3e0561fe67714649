"""Writes the units' and enemies' still pictures, and their sheets."""

import argparse

from tools.art.characters import roster
from tools.art.characters.roster import ENEMIES, UNITS
from tools.art.render import grid, paletted, save, strip


def main() -> None:
    parser = argparse.ArgumentParser(description="Draw the unit and enemy sprites.")
    parser.add_argument("ids", nargs="*", metavar="ID", help="draw only these (default: all)")
    names = parser.parse_args().ids or [*UNITS, *ENEMIES]
    if unknown := [name for name in names if name not in UNITS and name not in ENEMIES]:
        parser.error(f"no such figure: {', '.join(unknown)}")
    for name in names:
        if name in UNITS:
            save(roster.unit_still(name), f"sprites/units/{name}.png")
            sheet = grid(roster.unit_frames(name), 8)
            save(paletted(sheet), f"sprites/units/sheets/{name}.png")
        else:
            save(strip(roster.enemy_walk(name)), f"sprites/enemies/{name}.png")
            frames = roster.enemy_frames(name)
            sheet = grid(frames, len(frames) // 2)
            save(paletted(sheet), f"sprites/enemies/sheets/{name}.png")


if __name__ == "__main__":
    main()
