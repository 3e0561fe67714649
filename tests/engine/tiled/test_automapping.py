"""What Tiled leaves in a mod besides its levels."""

from zipfile import ZipFile

import pytest

from game.app.mod_validation import validate_mods
from game.catalog import GAMES
from game.engine.paths import RESOURCES
from game.engine.problems import DataError
from game.engine.tiled.automapping import is_rule_map
from game.engine.tiled.reader import read_map
from tests.support.commands import madang_here, write_mod
from tests.support.maps import LANE, SLOTS, WALL, tile_layer, write_json, write_map
from tests.support.mod_files import write_files

RULES = """<map width="1" height="1" tilewidth="32" tileheight="32">
 <tileset firstgid="1" source=":/automap-tiles.tsx"/>
 <layer name="input_road"><data encoding="csv">2</data></layer>
 <layer name="output_ground"><data encoding="csv">0</data></layer>
</map>"""
EMPTY = [0] * 50


def tiles(*names):
    return [tile_layer(EMPTY, name=name) for name in names]


def objects(name, *items):
    return {"type": "objectgroup", "name": name, "objects": list(items)}


@pytest.fixture
def mod(tmp_path):
    folder = write_mod(tmp_path / "mod", stages="ford: {extends: fields, map: ford.tmj}")
    write_map(folder / "ford.tmj", layers=tiles("input_ground", "output_ground"))
    (folder / "rules.txt").write_text("roads.tmx\nrules.json\n", encoding="utf-8")
    (folder / "roads.tmx").write_text(RULES, encoding="utf-8")
    write_map(folder / "rules.json", [], [*tiles("regions", "input_a"), objects("output_b", SLOTS)])
    others = {
        "all.world": {"type": "world", "maps": [{"fileName": "ford.tmj"}]},
        "stamps/bend.stamp": {"variations": [{"map": {"layers": []}}]},
        "templates/wall.json": {"type": "template", "object": WALL},
        "objecttypes.json": [{"name": "tree", "properties": []}],
        "extensions/lanes/package.json": {"name": "lanes"},
    }
    for name, document in others.items():
        write_json(folder / name, document)
    return folder


def test_a_mod_with_rules_and_other_files_of_tiled_is_clean_and_packs(mod):
    result = madang_here("pack", mod)
    assert (result.returncode, result.stderr) == (0, "")
    packed = mod.with_suffix(".zip")
    with ZipFile(packed) as archive:
        assert {"rules.txt", "roads.tmx", "rules.json", "ford.tmj"} <= set(archive.namelist())
    result = madang_here("check", packed)
    assert (result.returncode, result.stderr) == (0, "")
    assert validate_mods([mod], [GAMES["defense"].mode])[mod].problems == []


@pytest.mark.parametrize("name", ["roads.tmx", "templates/wall.json"])
def test_f6_on_another_file_than_a_level_says_so_and_checks_the_mod(mod, name):
    write_map(mod / "ford.tmj", [LANE, WALL])
    result = madang_here("check", mod / name, "--mod", mod)
    assert f"Skipped {mod / name}, which holds Automapping rules" in result.stdout
    assert "has no slots" in result.stderr and str(mod / name) not in result.stderr


def test_playing_rules_says_what_they_are(mod):
    result = madang_here("play-map", mod / "roads.tmx")
    assert result.returncode == 1 and "holds Automapping rules" in result.stderr
    for file in (mod / "rules.json", (mod / "roads.tmx").rename(mod / "forest.tmx")):
        with pytest.raises(DataError, match="holds Automapping rules"):
            GAMES["rpg"].mode.load(map=file)


@pytest.mark.parametrize(
    ("layers", "is_rules"),
    [
        (tiles("InputNot2_road", "output_road"), True),
        (tiles("ground", "regions", "input_road"), False),
        ([*tiles("regions"), objects("output_play", LANE)], False),
        ([*tiles("input_road"), objects("output_play", LANE)], False),
        (
            [
                {"type": "group", "layers": tiles("input_a", "output_a")},
                objects("rule_options", WALL),
            ],
            True,
        ),
        (tiles("ground", "inputs"), False),
        ([objects("regions"), objects("input_notes")], False),
        ([*tiles("input_road", "output_road"), objects("play", LANE)], False),
    ],
)
def test_rules_are_known_by_their_layers(tmp_path, layers, is_rules):
    assert is_rule_map(write_map(tmp_path / "map.tmj", [], layers)) == is_rules


def test_a_list_of_rules_marks_unfinished_rules_but_no_level(tmp_path):
    write_files(tmp_path, {"rules.txt": "# roads\r\n\r\n./Auto\\New.tmj \r\nlevel.tmj"})
    (tmp_path / "auto").mkdir()
    assert is_rule_map(write_map(tmp_path / "auto" / "new.tmj", []))
    assert not is_rule_map(write_map(tmp_path / "level.tmj"))


def test_a_map_that_a_table_names_is_a_level_whatever_else_it_looks_like(mod):
    sheet = "tilesets/fields.png"
    write_files(mod, {sheet: (RESOURCES / sheet).read_bytes(), "rules.txt": "ford.tmj"})
    (mod / "rules.json").unlink()
    layers = [*tiles("input_a"), objects("output_play", LANE, SLOTS, WALL)]
    tilesets = [{"firstgid": 1, "image": sheet, "tilewidth": 32, "tileheight": 32}]
    assert is_rule_map(ford := write_map(mod / "ford.tmj", [], layers, tilesets=tilesets))
    assert GAMES["defense"].mode.load([mod], map=ford)[0].scenario.field.lanes
    assert madang_here("pack", mod).returncode == 0
    with ZipFile(mod.with_suffix(".zip")) as archive:
        assert sheet in archive.namelist()


def test_tileds_own_tileset_is_named_in_a_level(tmp_path):
    tilesets = [{"firstgid": 1, "source": ":/automap-tiles.tsx"}]
    with pytest.raises(DataError, match="only Tiled has the tileset for Automapping rules"):
        read_map(write_map(tmp_path / "level.tmj", tilesets=tilesets), as_level=True)


def test_a_json_table_with_the_word_template_is_no_template(tmp_path):
    write_json(tmp_path / "mod" / "units.json", {"archer": {"name": "template"}})
    result = madang_here("show", "units", "archer", "--mod", tmp_path / "mod")
    assert "template" in result.stdout
