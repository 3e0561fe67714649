"""Writes the Tiled project of resources/, and the starter maps that `madang new-mod` copies."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from game.cli.tiled_project import write_project_files
from game.engine.content.mods.editor_files import PROJECT_FILE
from game.engine.files import write_text
from game.engine.paths import RESOURCES
from game.engine.tiled.project import OBJECT_TYPES_FILE, read_classes
from tools.art.rpg_world import layout as rpg_layout
from tools.art.rpg_world import tilemap as rpg_tilemap
from tools.art.rpg_world.areas import AREAS
from tools.art.rpg_world.tileset import sheets
from tools.art.terrain.composition import Scenery
from tools.art.terrain.layout import COLUMNS, ROWS, Block, Lane, Layout, Zone
from tools.art.terrain.palette import PALETTES
from tools.art.terrain.sheet import Sheet
from tools.art.terrain.tilemap import Json, build_map, to_json

_BEND = Lane([(0, 2), (6, 2), (6, 7), (11, 7), (11, 4), (15, 4)])
DEFENSE_STARTERS = {
    "starter": Layout([_BEND], [Block(7, 4, 4, 3), Block(12, 5, 4, 2)], []),
    "starter_loop": Layout(
        [Lane([(4, 2), (13, 2), (13, 7), (4, 7), (4, 2)])],
        [Block(5, 3, 3, 4), Block(10, 3, 3, 4)],
        [],
    ),
    "starter_fork": Layout(
        [
            Lane([(0, 5), (3, 5)]),
            Lane([(3, 5), (3, 2), (12, 2), (12, 5)], weight=3),
            Lane([(3, 5), (3, 7), (12, 7), (12, 5)], weight=1),
            Lane([(12, 5), (15, 5)]),
        ],
        [Block(6, 3, 6, 4)],
        [],
    ),
    "starter_terrain": Layout(
        [_BEND],
        [Block(7, 4, 4, 3), Block(12, 5, 4, 2), Block(3, 4, 2, 1, "marsh_knoll")],
        [Zone("marsh_mud", [(6.8, 6.9), (11.2, 8.3)])],
    ),
}


def defense_map(layout: Layout) -> Json:
    """Bare grass with a road, and the shipped maps' layers waiting to be painted."""
    bare = Scenery([["."] * (COLUMNS + 1)] * (ROWS + 1), [], [], [], [])
    document = build_map(layout, bare, Sheet("fields", PALETTES["fields"]), {})
    for layer in document["layers"]:
        if "draworder" in layer:
            layer["draworder"] = "topdown"  # so that a nearer tree hides a farther one
    _use_drop_downs(document, "defense")
    stage = {"name": "stage", "type": "string", "propertytype": "stages", "value": ""}
    return document | {"properties": [stage]}


def rpg_map(layout: rpg_layout.Layout) -> Json:
    """A clearing in the forest, whose ids are chosen from drop-downs."""
    area = AREAS["forest"]()
    document = rpg_tilemap.build_map(layout, area, *sheets("forest", area))
    _use_drop_downs(document, "rpg")
    return document | {"properties": [{"name": "level", "type": "int", "value": 1}]}


def _use_drop_downs(document: Json, game: str) -> None:
    classes = read_classes(game)
    for item in (each for each in document["layers"][-1]["objects"] if each["type"]):
        members = {member["name"]: member for member in classes[item["type"]].members()}
        for stated in item.get("properties", []):
            if table := members[stated["name"]].get("propertyType"):
                stated["propertytype"] = table  # or Tiled would show plain text, and no drop-down


def main() -> None:
    for name, layout in DEFENSE_STARTERS.items():
        write_text(RESOURCES / f"maps/defense/{name}.tmj", to_json(defense_map(layout)))
    for name in ("starter", "starter_quest"):
        document = rpg_map(rpg_layout.load_layout(name))
        write_text(RESOURCES / f"maps/rpg/{name}.tmj", rpg_tilemap.to_json(document) + "\n")
    with TemporaryDirectory() as empty:  # in place, the earlier files' values would be kept
        write_project_files(Path(empty), [], "madang")
        for name in (PROJECT_FILE, OBJECT_TYPES_FILE):
            shutil.copyfile(Path(empty, name), RESOURCES / name)


if __name__ == "__main__":
    main()
