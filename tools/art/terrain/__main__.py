"""Writes the tilesets and maps: of every place, or of those named on the command line."""

import argparse

from tools.art.render import RESOURCES, save
from tools.art.terrain.catalogue import CATALOGUES
from tools.art.terrain.composition import load_scenery
from tools.art.terrain.layout import Layout, load_layouts
from tools.art.terrain.palette import PALETTES
from tools.art.terrain.props import prop_tileset, render_prop
from tools.art.terrain.sheet import Sheet
from tools.art.terrain.tilemap import Json, build_map, to_json


def write_place(place: str, layout: Layout) -> None:
    sheet = Sheet(place, PALETTES[place])
    scenery = load_scenery(place)
    props = {name: render_prop(drawing) for name, drawing in CATALOGUES[place]().items()}
    if obstructions := scenery.obstructions(layout, props):
        raise SystemExit("\n".join(f"{place}: {problem}" for problem in obstructions))
    save(sheet.image(), f"tilesets/{place}.png")
    for name, prop in props.items():
        save(prop.image, f"tilesets/{place}/{name}.png")
    _write(f"tilesets/{place}.tsj", sheet.tileset())
    _write(f"tilesets/{place}-props.tsj", prop_tileset(place, props))
    _write(f"maps/defense/{place}.json", build_map(layout, scenery, sheet, props))


def _write(name: str, document: Json) -> None:
    path = RESOURCES / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(to_json(document), encoding="utf-8")


def main() -> None:
    layouts = load_layouts()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("places", nargs="*", help=", ".join(layouts))
    for place in parser.parse_args().places or layouts:
        if place not in layouts:
            parser.error(f"no place is called {place}")
        write_place(place, layouts[place])


if __name__ == "__main__":
    main()
