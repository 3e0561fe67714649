"""What a new level designer gets wrong, and the fix that each message gives."""

import pytest

from game.catalog import GAMES
from game.engine.tiled.project import read_classes
from game.engine.tiled.reader import read_map
from game.engine.tiled.validation import unknown_properties
from game.modes.defense.content import map_loader as defense_loader
from game.modes.rpg.content import map_loader as rpg_loader
from tests.support.maps import (
    LANE,
    SLOTS,
    WALL,
    lane,
    prop,
    rectangle,
    tile_layer,
    tileset,
    write_json,
    write_map,
)
from tests.support.rpg import thing

BLANK = rectangle("", 0, 0, 32, 32)
MISSPELT = [{"name": "enemi", "type": "string", "value": "imp"}]


def checked(folder, *objects):
    path = write_map(folder / "map.tmj", [LANE, SLOTS, WALL, *objects])
    return [str(problem) for problem in GAMES["defense"].mode.check([], [path])]


@pytest.mark.parametrize(
    ("extra", "words"),
    [
        (BLANK, "the rectangle has no class; set its Class"),
        (BLANK | {"x": 70, "y": 40}, "(at cell 2,1)"),
        (BLANK | {"name": "Slots"}, "only its name is 'slots'"),
        (LANE | {"properties": MISSPELT}, "no property 'enemi'; did you mean 'enemy'?"),
        (lane((WALL["x"] - 8, 16), (0, 16)), "the lane starts at the wall"),
    ],
)
def test_one_mistake_is_reported_once_with_its_fix(tmp_path, extra, words):
    (line,) = checked(tmp_path, extra)
    assert words in line


def test_a_named_shape_with_no_class_is_a_note(tmp_path):
    assert checked(tmp_path, BLANK | {"name": "a boss could go here"}) == []


def having(**values):
    types = {bool: "bool", int: "int", float: "float", str: "string"}
    return {"properties": [prop(name, types[type(v)], v) for name, v in values.items()]}


def test_a_property_that_is_only_a_default_of_a_class_is_no_warning(tmp_path):
    member = {"name": "note", "type": "string", "value": ""}
    types = [{"name": name, "type": "class", "members": [member]} for name in ("slots", "land")]
    write_json(tmp_path / "a.tiled-project", {"propertyTypes": types})
    tiles = [{"id": 0, "type": "land"}, {"id": 1, "type": "slots"}]
    objects = [LANE, SLOTS, WALL, SLOTS | {"gid": 2}, SLOTS | having(note="mine")]
    land = {"class": "land"}
    layers, tilesets = [tile_layer([1] * 50, **land)], [tileset(tmp_path, tiles=tiles, **land)]
    tiled_map = read_map(write_map(tmp_path / "m.tmj", objects, layers, tilesets=tilesets, **land))
    (warning,) = unknown_properties(tiled_map, defense_loader.PROPERTIES, ())
    assert "object 5: the class slots has no property 'note'" in warning.message


def test_every_property_that_defense_ignores_is_a_warning(tmp_path):
    tiles = [
        {"id": 0, **having(solid=True, speed=2)},
        {"id": 1, **having(speed=3, enemy="imp")},
        {"id": 2, "type": "chest", **having(item="ginseng")},
    ]
    sheet = write_json(tmp_path / "tiles.tsj", tileset(tmp_path, tiles=tiles, **having(by="me")))
    objects = [
        LANE | having(count=3, solid=True),
        SLOTS | having(damage=1.5),
        WALL | having(damage=1.5, Enemy="imp"),
        BLANK | {"name": "note"} | having(stage="lake"),
        *[{"gid": 1, "width": 32, "height": 32} | having(sway=1)] * 3,
    ]
    group = {"type": "group", "name": "all", "layers": [tile_layer([1] * 50, **having(wve=2))]}
    tilesets = [{"firstgid": 1, "source": sheet.name}]
    path = write_map(tmp_path / "m.tmj", objects, [group], tilesets=tilesets, **having(stag="lake"))
    _, warnings = defense_loader.load_field(read_map(path))
    assert all(each.warning for each in warnings)
    assert [each.message.partition(" (at cell")[0] for each in warnings] == [
        "layer 'play', object 1: the class lane has no property 'solid'; set it on a tile",
        "layer 'play', object 2: the class slots has no property 'damage'; choose from buff",
        "layer 'play', object 3: the class wall has no property 'damage'; remove it",
        "layer 'play', object 3: the class wall has no property 'enemy';"
        " set it on an object of the class lane",
        "the map: a map has no property 'stag'; did you mean 'stage'?",
        "layer 'ground': a layer has no property 'wve';"
        " remove it, or set 'wave' on an object of the class lane",
        "layer 'play', object 4 'note': an object with no class has no property 'stage';"
        " set it on the map (Map > Map Properties)",
        "layer 'play', object 5: a tile object with no class has no property 'sway';"
        " choose from solid",
        "the tileset 'three': a tileset has no property 'by'; remove it",
        "the tileset 'three', tile 0: a painted tile has no property 'speed'; choose from solid",
        "the tileset 'three', tile 1: a tile has no property 'speed';"
        " choose from solid, enemy, count, wave, weight, buff",
        "layer 'play', object 1: 'count' and 'wave' do nothing without 'enemy'; set it",
    ]
    assert warnings[-2].place.file == sheet and warnings[-2].place.line > 1


@pytest.mark.parametrize(
    ("extra", "painted", "words"),
    [
        (thing("start", 3, 3, facing="up"), {}, "the class start has no property 'facing'"),
        (thing("chest", 3, 3, gold=5, needs="key"), {}, "set it on an object of the class door"),
        (thing("chest", 3, 3, gold=5, count=2), {}, "'count' does nothing without 'item'"),
        (BLANK | {"name": "cliff"} | having(solid=True), {}, "'solid'; set it on a tile"),
        (thing("start", 3, 3), having(solid="true"), "'solid' is not a bool"),
        (thing("start", 3, 3), having(soild=True), "did you mean 'solid'?"),
        (
            thing("start", 3, 3),
            {"type": "chest"} | having(gold=5),
            "a painted tile has no property",
        ),
    ],
)
def test_a_property_that_the_rpg_ignores_is_one_warning(tmp_path, extra, painted, words):
    chest = {"id": 1, "type": "chest", **having(solid=True, gold=5)}
    path = write_map(
        tmp_path / "map.tmj",
        [thing("start", 1, 1), {"gid": 2, "x": 192, "y": 64, "width": 32, "height": 32}, extra],
        [tile_layer([0] * 49 + [1])],
        tilesets=[tileset(tmp_path, tiles=[{"id": 0, **painted}, chest])],
        **having(level=2),
    )
    (problem,) = GAMES["rpg"].mode.load(map=path)[1]
    assert problem.warning and words in problem.message


@pytest.mark.parametrize(("game", "loader"), [("defense", defense_loader), ("rpg", rpg_loader)])
def test_tiled_offers_the_properties_that_the_game_reads(game, loader):
    offered = {name: tuple(each.properties) for name, each in read_classes(game).items()}
    assert offered == {**loader.PROPERTIES, game: loader.MAP_PROPERTIES}
