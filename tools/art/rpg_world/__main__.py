"""Writes the RPG's tilesets and maps: of every area, or of those named on the command line."""

import argparse

from tools.art.render import RESOURCES, save
from tools.art.rpg_world.areas import AREAS
from tools.art.rpg_world.layout import load_layout
from tools.art.rpg_world.story import StorySheet
from tools.art.rpg_world.tilemap import build_map, to_json
from tools.art.rpg_world.tileset import sheets


def write_area(name: str) -> None:
    layout, area = load_layout(name), AREAS[name]()
    both = sheets(name, area)
    documents = {f"maps/rpg/{name}.json": build_map(layout, area, *both)}
    for sheet in (*both, StorySheet(1)):
        save(sheet.image(), f"tilesets/rpg/{sheet.name}.png")
        documents[f"tilesets/rpg/{sheet.name}.tsj"] = sheet.tileset()
    for path, document in documents.items():
        (RESOURCES / path).parent.mkdir(parents=True, exist_ok=True)
        (RESOURCES / path).write_text(to_json(document) + "\n", encoding="utf-8", newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("areas", nargs="*", metavar="ID", help=", ".join(AREAS))
    for name in parser.parse_args().areas or AREAS:
        if name not in AREAS:
            parser.error(f"no area is called {name}")
        write_area(name)


if __name__ == "__main__":
    main()
