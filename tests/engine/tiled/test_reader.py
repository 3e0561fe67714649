"""What the 45 cases don't show: newer features, properties, templates and lines."""

import json

import pytest
from PIL import Image

from game.engine.tiled.painter import paint_map
from game.engine.tiled.reader import read_map
from tests.support.maps import (
    BLUE,
    CLEAR,
    GREEN,
    RED,
    prop,
    tile_layer,
    tileset,
    write_json,
    write_map,
)
from tests.support.pictures import CASES

ONE_TILE = [1, *[0] * 49]


def read(folder, objects=(), layers=(), **fields):
    return read_map(write_map(folder / "map.tmj", objects, layers, **fields))


def pixels(tiled_map, *points):
    picture = paint_map(tiled_map, *tiled_map.size)
    return [picture.getpixel(point) for point in points]


def test_a_tile_of_a_collection_may_be_a_part_of_its_picture(tmp_path):
    part = {"id": 0, "image": "sheet.png", "x": 32, "y": 0, "width": 40, "height": 32}
    parts = tileset(tmp_path, image="", tiles=[part])
    tiled_map = read(tmp_path, layers=[tile_layer(ONE_TILE)], tilesets=[parts])
    assert pixels(tiled_map, (0, 0), (39, 31), (40, 0)) == [GREEN, BLUE, CLEAR]


@pytest.mark.parametrize(
    ("fill", "box"), [("stretch", (0, 0, 16, 8)), ("preserve-aspect-fit", (4, 0, 12, 8))]
)
def test_tiles_may_be_drawn_at_the_size_of_the_grid(tmp_path, fill, box):
    tiles = tileset(tmp_path, tilerendersize="grid", fillmode=fill)
    fields = {"tilesets": [tiles], "tilewidth": 16, "tileheight": 8}
    tiled_map = read(tmp_path, layers=[tile_layer(ONE_TILE)], **fields)
    assert paint_map(tiled_map, *tiled_map.size).getbbox() == box


def test_an_image_layer_repeats_both_ways_from_its_offset(tmp_path):
    tileset(tmp_path)
    layer = {"type": "imagelayer", "image": "sheet.png", "offsetx": 100, "offsety": 40}
    across = read(tmp_path, layers=[{**layer, "repeatx": True}])
    assert pixels(across, (3, 40), (4, 40), (292, 71), (4, 72)) == [BLUE, RED, RED, CLEAR]
    both = read(tmp_path, layers=[{**layer, "repeatx": True, "repeaty": True}])
    assert pixels(both, (4, 0), (4, 159)) == [RED, RED]


def test_an_animation_shows_each_frame_for_its_time_and_starts_again(tmp_path):
    frames = [{"tileid": 1, "duration": 100}, {"tileid": 2, "duration": 300}]
    tiles = tileset(tmp_path, tiles=[{"id": 0, "animation": frames}])
    (stamp,) = read(tmp_path, layers=[tile_layer(ONE_TILE)], tilesets=[tiles]).draw_list
    assert [stamp.tile.at(time).box[0] for time in (0, 99, 100, 399, 400)] == [32, 32, 64, 64, 32]


PROPERTIES_XML = """<!DOCTYPE map SYSTEM "map.dtd">
<map width="1" height="1" tilewidth="8" tileheight="8"><properties>
 <property name="Title">two
lines</property>
 <property name="count" type="int" value="3"/>
 <property name="share" type="float" value="0.5"/>
 <property name="dark" type="bool" value="false"/>
 <property name="glow" type="color" value="#ff102030"/>
 <property name="song" type="file" value="music/a.wav"/>
 <property name="goal" type="object" value="7"/>
 <property name="stats" type="class" propertytype="Stats"><properties>
  <property name="hp" type="int" value="3"/>
  <property name="gear" type="class" propertytype="Gear"><properties>
   <property name="hat" type="bool" value="true"/></properties></property>
 </properties></property>
 <property name="waves" type="list"><item type="int" value="2"/><item value="x"/></property>
</properties></map>"""
PROPERTIES_JSON = [
    prop("Title", "string", "two\nlines"),
    prop("count", "int", 3),
    prop("share", "float", 0.5),
    prop("dark", "bool", False),
    prop("glow", "color", "#ff102030"),
    prop("song", "file", "music/a.wav"),
    prop("goal", "object", 7),
    prop("stats", "class", {"hp": 3, "gear": {"hat": True}}, propertytype="Stats"),
    prop("waves", "list", [{"type": "int", "value": 2}, {"type": "string", "value": "x"}]),
]


def write_project(folder, **classes):
    types = [{"name": name, "type": "class", "members": each} for name, each in classes.items()]
    return write_json(folder / "my.tiled-project", {"propertyTypes": types})


def test_every_type_of_property_reads_alike_from_both_formats_with_class_defaults(tmp_path):
    gear = [prop("hat", "bool", False), prop("boots", "int", 2)]
    stats = [prop("hp", "int", 1), prop("mp", "int", 9)]
    write_project(
        tmp_path, Gear=gear, Stats=[*stats, prop("gear", "class", {}, propertyType="Gear")]
    )
    (tmp_path / "map.tmx").write_text(PROPERTIES_XML, encoding="utf-8")
    expected = {
        "title": "two\nlines",
        "count": 3,
        "share": 0.5,
        "dark": False,
        "glow": "#ff102030",
        "song": tmp_path / "music" / "a.wav",
        "goal": 7,
        "stats": {"hp": 3, "mp": 9, "gear": {"hat": True, "boots": 2}},
        "waves": [2, "x"],
    }
    assert read_map(tmp_path / "map.tmx").properties == expected
    assert read(tmp_path, properties=PROPERTIES_JSON).properties == expected


def test_an_object_overrides_its_template_which_overrides_its_tile_and_its_class(tmp_path):
    def numbers(names, value):
        return [prop(name, "int", value) for name in names]

    project = write_project(tmp_path, Chest=numbers("abcd", 1))
    tiles = tileset(tmp_path, tiles=[{"id": 1, "type": "Chest", "properties": numbers("bcd", 2)}])
    write_json(tmp_path / "tiles.tsj", tiles)
    model = {"gid": 6, "name": "box", "width": 8, "height": 8, "properties": numbers("cd", 3)}
    template = {"tileset": {"firstgid": 5, "source": "../tiles.tsj"}, "object": model}
    write_json(tmp_path / "templates" / "box.tj", template)
    item = {"template": "templates/box.tj", "x": 16, "y": 40, "properties": numbers("d", 4)}
    tiled_map = read(tmp_path, [item])
    (shape,) = tiled_map.shapes
    assert (shape.kind, shape.name, shape.points[0]) == ("chest", "box", (16, 32))
    assert shape.properties == {"a": 1, "b": 2, "c": 3, "d": 4}
    names = {"map.tmj", project.name, "box.tj", "tiles.tsj", "sheet.png"}
    assert {file.name for file in tiled_map.files} == names


def test_a_broken_project_is_only_a_warning(tmp_path):
    (tmp_path / "my.tiled-project").write_text("{", encoding="utf-8")
    (warning,) = read(tmp_path).warnings
    assert warning.place.file.name == "my.tiled-project"


def test_solid_cells_come_from_hidden_layers_and_from_objects(tmp_path):
    tiles = tileset(tmp_path, tiles=[{"id": 0, "properties": [prop("Solid", "bool", True)]}])
    wide = {"gid": 1, "x": 64, "y": 96, "width": 64, "height": 32}
    small = {"gid": 1, "x": 161, "y": 8, "width": 4, "height": 4}
    passable = {**wide, "y": 160, "properties": [prop("solid", "bool", False)]}
    layers = [tile_layer([1, 2, *[0] * 48], visible=False)]
    tiled_map = read(tmp_path, [wide, small, passable], layers, tilesets=[tiles])
    assert tiled_map.cells_with("solid") == {(0, 0), (2, 2), (3, 2), (5, 0)}


def test_the_properties_of_tiled_1_0_are_read():
    tiled_map = read_map(CASES / "legacy_json_1_0" / "map.json")
    assert tiled_map.properties == {"title": "old"}
    assert {s.tile.kind for s in tiled_map.draw_list if s.tile.properties.get("solid")} == {"flag"}


def test_shapes_move_with_the_corner_of_an_infinite_map(tmp_path):
    chunk = {"x": -16, "y": -16, "width": 2, "height": 2, "data": [0, 0, 0, 1]}
    layers = [{"type": "tilelayer", "chunks": [chunk]}]
    spot = {"type": "start", "x": -470, "y": -460}
    tiled_map = read(tmp_path, [spot], layers, infinite=True, tilesets=[tileset(tmp_path)])
    assert (tiled_map.columns, tiled_map.rows, tiled_map.shapes[0].points) == (1, 1, [(10, 20)])


def test_a_shape_knows_its_line_in_both_formats(tmp_path):
    path = write_map(tmp_path / "map.tmj", properties=[prop("braces", "string", '}"{\\')])
    lines = write_json(path, json.loads(path.read_bytes())).read_text("utf-8").splitlines()
    ids = [lines[shape.place.line].strip() for shape in read_map(path).shapes]
    assert ids == ['"id": 1,', '"id": 2,', '"id": 3,']
    text = '<map width="1" height="1" tilewidth="8" tileheight="8">\n<objectgroup>\n'
    path.write_text(text + '  <object type="wall"/></objectgroup></map>', encoding="utf-8")
    assert str(read_map(path).shapes[0].place).endswith("map.tmj:3:3")


@pytest.mark.parametrize(
    ("layer", "words"),
    [
        ({"type": "group", "parallaxx": 0.5}, "'far' has a parallax factor"),
        ({"type": "group", "mode": "multiply"}, "'far' has the blend mode 'multiply'"),
        ({"type": "hologram"}, "'far' has the type 'hologram'"),
        ({"type": "objectgroup", "objects": [{"id": 4, "text": {}}]}, "object 4 has text"),
    ],
)
def test_what_is_not_drawn_gives_a_warning(tmp_path, layer, words):
    (warning,) = read(tmp_path, layers=[{"name": "far", **layer}]).warnings
    assert warning.warning and words in warning.message


def test_a_picture_of_the_same_name_in_the_working_directory_is_not_used(tmp_path, monkeypatch):
    (tmp_path / "maps").mkdir()
    fields = {"layers": [tile_layer(ONE_TILE)], "tilesets": [tileset(tmp_path / "maps")]}
    path = write_map(tmp_path / "maps" / "map.tmj", **fields)
    Image.new("RGBA", (96, 32), GREEN).save(tmp_path / "sheet.png")
    monkeypatch.chdir(tmp_path)
    assert pixels(read_map(path.relative_to(tmp_path)), (0, 0)) == [RED]
