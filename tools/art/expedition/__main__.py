"""Writes the relics, commanders, events and icons of expeditions."""

import argparse

from tools.art.expedition import commanders, events, icons
from tools.art.expedition.framing import icon, illustration, portrait
from tools.art.expedition.relics import (
    arms,
    charms,
    games,
    hearth,
    insignia,
    music,
    science,
    tales,
    wares,
    work,
)
from tools.art.render import save

RELIC_GROUPS = (arms, charms, games, hearth, insignia, music, science, tales, wares, work)
FOLDERS = (
    ("relics", icon, [draw for group in RELIC_GROUPS for draw in group.RELICS]),
    ("icons", icon, list(icons.ICONS)),
    ("commanders", portrait, list(commanders.COMMANDERS)),
    ("events", illustration, list(events.EVENTS)),
)
# A picture's ID is the name of the function that draws it.
PICTURES = {
    draw.__name__: (folder, frame, draw) for folder, frame, group in FOLDERS for draw in group
}


def main() -> None:
    parser = argparse.ArgumentParser(description="Draw the pictures of expeditions.")
    parser.add_argument("ids", nargs="*", metavar="ID", help="draw only these (default: all)")
    names = parser.parse_args().ids or list(PICTURES)
    if unknown := [name for name in names if name not in PICTURES]:
        parser.error(f"no such picture: {', '.join(unknown)}")
    for name in names:
        folder, frame, draw = PICTURES[name]
        save(frame(draw()), f"sprites/{folder}/{name}.png")


if __name__ == "__main__":
    main()
