"""The real Tiled exports and draws maps, and Madang must agree with it."""

import random
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from PIL import Image

from game.catalog import GAMES
from game.cli.play_map import game_of
from game.engine.paths import RESOURCES
from game.engine.tiled.painter import paint_map
from game.engine.tiled.reader import read_map
from tests.support.maps import tile_layer, write_map
from tests.support.pictures import TOLERANCE, difference, differences, load

SHIPPED = sorted(path for game in GAMES for path in (RESOURCES / "maps" / game).glob("*.*"))


def both_pictures(tiled_tool, path, *options):
    theirs, tiled_map = path.with_suffix(".png"), read_map(path)
    tiled_tool("tmxrasterizer", "--no-smoothing", *options, path, theirs)
    return paint_map(tiled_map, *tiled_map.size), load(theirs)


def without_shapes(path):
    """Tiled outlines them, and the game doesn't. Tile objects on the same layers stay."""
    tree = ElementTree.parse(path)
    for layer in tree.iter("objectgroup"):
        layer[:] = [item for item in layer if "gid" in item.attrib]
    tree.write(path)
    return path


def meaning(path):
    tiled_map = read_map(path)
    shapes = [replace(shape, place=None) for shape in tiled_map.shapes]
    stamps = [(stamp.tile.sheet, stamp.tile.box, *stamp[1:]) for stamp in tiled_map.draw_list]
    return shapes, stamps, tiled_map.cells_with("solid"), tiled_map.warnings


def play(path):
    """The states of a bot's opening."""
    mode = game_of(path).mode
    rules, warnings = mode.load(map=path)
    game, bot, states = rules.new(1), mode.ai.bots["casual"](rules), []
    while len(states) < 40 and not game.over:
        states.append(game.observe())
        game.apply(bot(states[-1]))
    return states, warnings


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_an_exported_map_is_the_same_picture_and_the_same_game(tiled_tool, tmp_path, path):
    exports = {form: tmp_path / form / f"{path.stem}.{form}" for form in ("tmx", "json")}
    for form, export in exports.items():
        export.parent.mkdir()
        tiled_tool("tiled", "--export-map", form, path, export)
    assert meaning(exports["tmx"]) == meaning(exports["json"])
    assert meaning(exports["tmx"])[1:] == meaning(path)[1:]
    assert play(exports["tmx"]) == play(exports["json"]) == play(path)
    assert difference(*both_pictures(tiled_tool, without_shapes(exports["tmx"]))) <= TOLERANCE


def noise_tileset(folder, dice, **fields):
    Image.frombytes("RGB", (48, 20), dice.randbytes(48 * 20 * 3)).save(folder / "noise.png")
    size = {"tilewidth": 12, "tileheight": 20, "imagewidth": 48, "imageheight": 20}
    return {"firstgid": 1, "name": "noise", "image": "noise.png", **size, **fields}


def cell(dice, flips):
    return dice.randint(1, 4) | dice.getrandbits(flips) << (32 - flips)


def complete(layer):
    return {"visible": True, "opacity": 1, "width": 10, "height": 5, **layer}


@pytest.mark.parametrize("seed", range(9))
def test_a_random_mix_of_features_is_drawn_as_tiled_draws_it(tiled_tool, tmp_path, seed):
    dice = random.Random(seed)
    sides = [row + column for row in ("top", "", "bottom") for column in ("left", "", "right")]
    offset = {"x": dice.randint(-5, 5), "y": dice.randint(-5, 5)}
    tiles = noise_tileset(
        tmp_path, dice, objectalignment=sides[seed] or "center", tileoffset=offset
    )
    objects = [
        {
            "gid": cell(dice, 2),
            "visible": True,
            "x": dice.randrange(160),
            "y": dice.randrange(80),
            "width": 12 * dice.randint(1, 3),
            "height": 20 * dice.randint(1, 2),
            "rotation": dice.choice([0, 90, 180, -90]),
        }
        for _ in range(6)
    ]
    layers = [
        tile_layer([cell(dice, 3) for _ in range(50)], tintcolor="#ffc080"),
        {"type": "imagelayer", "image": "noise.png", "opacity": 0.5},
        {"type": "objectgroup", "objects": objects},
    ]
    order = ["right-down", "right-up", "left-down", "left-up"][seed % 4]
    fields = {"orientation": "orthogonal", "renderorder": order, "tilewidth": 16, "tileheight": 16}
    path = write_map(tmp_path / "map.json", [], map(complete, layers), tilesets=[tiles], **fields)
    assert difference(*both_pictures(tiled_tool, path)) <= TOLERANCE


def test_an_object_at_any_angle_differs_only_where_pixels_meet(tiled_tool, tmp_path):
    dice = random.Random(1)
    item = {"gid": 2, "x": 90, "y": 100, "width": 96, "height": 120, "rotation": 33}
    layer = complete({"type": "objectgroup", "objects": [{**item, "visible": True}]})
    fields = {"tilesets": [noise_tileset(tmp_path, dice)], "orientation": "orthogonal"}
    ours, theirs = both_pictures(tiled_tool, write_map(tmp_path / "m.json", [], [layer], **fields))
    unlike = sum(differences(ours, theirs).histogram()[TOLERANCE + 1 :])
    assert unlike < 0.01 * theirs.getchannel("A").histogram()[255]
