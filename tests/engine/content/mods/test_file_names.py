"""A mod's files are found under any spelling that Windows or macOS would accept."""

import json
import struct
import time
import unicodedata
import zipfile
import zlib

import pytest

from game.app.file_watcher import FileWatcher
from game.engine.content.mods.loading import Assets, open_mod
from game.engine.paths import RESOURCES
from game.engine.problems import DataError
from game.engine.tiled.reader import read_map
from game.modes.defense.content.library import Library
from tests.support.commands import madang_here
from tests.support.maps import LANE, SLOTS, WALL, write_map
from tests.support.mod_files import PICTURE, write_files, write_zip

DECOMPOSED = unicodedata.normalize("NFD", "숲")
TILES = {"tilewidth": 8, "tileheight": 8}


def respelled_mod(tmp_path):
    """No file is named as it is spelled on disk."""
    objects = (LANE, SLOTS, WALL, {"template": "..\\Parts\\ROCK.tj", "x": 0, "y": 0})
    layers = [{"type": "imagelayer", "name": "sky", "image": "./../ART/숲.PNG"}]
    tilesets = [{"firstgid": 1, "source": "../Parts/Fields.tsj"}]
    return {
        "Stages.YAML": "fields: {map: ./Maps/Yard.tmj}",
        "units.yaml": "archer: {sprite: maps/../Art/숲.png}",
        "maps/yard.tmj": write_map(tmp_path / "m", objects, layers, tilesets=tilesets).read_bytes(),
        "parts/fields.tsj": json.dumps({"image": f"..\\art\\{DECOMPOSED}É.png", **TILES}),
        "parts/rock.tj": json.dumps({"type": "template", "object": {"name": "a note"}}),
        f"art/{DECOMPOSED}.png": PICTURE,
        "art/숲é.png": PICTURE,
    }


@pytest.mark.parametrize("write", [write_files, write_zip])
def test_tables_and_maps_find_a_file_in_any_case_and_form(tmp_path, write):
    library = Library.load([write(tmp_path / "mod.zip", respelled_mod(tmp_path))])
    assert library.scenario().field.lanes and library.warnings == []
    # Spelled as on disk, so that `pack` and hot reload know each file by one path.
    files = read_map(library.find_map("MAPS/YARD.TMJ")).files
    assert len(files) == 5 and set(files) <= set(library.assets.opened[0].files)


def test_built_in_files_and_those_beside_a_single_table_are_found_in_the_same_way(tmp_path):
    units = "archer: {sprite: Art/Bow.png}\nslinger: {sprite: Sprites\\Units\\ARCHER.png}"
    write_files(tmp_path, {"units.yaml": units, "art/bow.png": PICTURE})
    assets = Library.load([tmp_path / "units.yaml"]).assets
    assert assets.find("Art/Bow.png") == tmp_path / "art/bow.png"
    assert assets.find("Sprites/Units/ARCHER.png") == RESOURCES / "sprites/units/archer.png"


def test_the_exact_spelling_wins_where_a_system_can_hold_both(tmp_path):
    write_files(tmp_path, {"Art/a.txt": "1", "art/a.txt": "2", "Art/b.txt": "3"})
    if len(list(tmp_path.iterdir())) == 1:
        pytest.skip("this file system ignores letter case")
    mod = open_mod(tmp_path)
    found = [mod.find(name).read_bytes() for name in ("Art/a.txt", "art/a.txt", "./art/B.txt")]
    assert found == [b"1", b"2", b"3"]


def test_copy_keeps_a_file_that_is_there_under_another_spelling(tmp_path):
    write_files(tmp_path, {"Sprites/Units/Archer.png": PICTURE})
    assert madang_here("copy", "SPRITES/units/archer.png", tmp_path).returncode == 0
    assert [file.read_bytes() for file in tmp_path.rglob("*.png")] == [PICTURE]


def test_hot_reload_notices_a_file_that_is_saved_under_another_spelling(tmp_path):
    watcher, deadline = FileWatcher([tmp_path / "숲.bmp"]), time.monotonic() + 10
    while not (changes := watcher.changes()) and time.monotonic() < deadline:
        saved = write_files(tmp_path, {f"{DECOMPOSED}.BMP": PICTURE}) / f"{DECOMPOSED}.BMP"
        time.sleep(0.15)
    watcher.close()
    assert changes == {saved}


def windows_zip(path, name, encoding, files, unicode_field=False):
    """Holds a picture whose name is in a code page, without the flag that marks UTF-8."""
    raw = name.encode(encoding, "replace")
    entry = zipfile.ZipInfo("@" * len(raw))
    if unicode_field:
        field = struct.pack("<BI", 1, zlib.crc32(raw)) + name.encode()
        entry.extra = struct.pack("<HH", 0x7075, len(field)) + field
    write_zip(path, {entry: PICTURE, **files})
    path.write_bytes(path.read_bytes().replace(entry.filename.encode(), raw))
    return path


@pytest.mark.parametrize(
    ("name", "encoding", "is_likeliest"),
    [
        ("Größe.png", "cp437", True),
        ("Größe/Ørn ação.png", "cp850", True),
        ("그림/궁수.png", "cp949", True),
        ("똠.png", "cp949", False),
        ("치.png", "cp949", False),  # its bytes are valid UTF-8 too
        ("Лучник.png", "cp866", False),
        ("画像/弓兵.png", "cp932", False),
        ("步兵.png", "gbk", False),
    ],
)
def test_a_name_in_a_windows_code_page_is_found(tmp_path, name, encoding, is_likeliest):
    yard = write_map(tmp_path / "m", tilesets=[{"firstgid": 1, "image": name, **TILES}])
    assets = Assets([windows_zip(tmp_path / "m.zip", name, encoding, {"y.tmj": yard.read_bytes()})])
    assert assets.find(name).read_bytes() == PICTURE
    assert assets.find(name) in read_map(assets.find("y.tmj")).files
    assert assets.find(name).as_posix().endswith(name) == is_likeliest


def test_a_mod_may_depend_on_the_folder_inside_a_zip_from_windows(tmp_path):
    archive = windows_zip(tmp_path / "m.zip", "똠/a.png", "cp949", {})
    addon = write_files(tmp_path / "addon", {"mod.yaml": "dependencies: [똠]"})
    assert [mod.problems for mod in Assets([addon, archive]).opened] == [[], []]


def test_the_unicode_path_field_gives_a_name_that_the_code_page_lacks(tmp_path):
    archive = windows_zip(tmp_path / "m.zip", "Größe 숲.png", "cp437", {}, unicode_field=True)
    assert [file.name for file in open_mod(archive).files] == ["Größe 숲.png"]


def test_a_name_in_an_unknown_code_page_gets_a_message_with_the_cause(tmp_path):
    name, cause = "קשת.png", "the zip doesn't say how its file names are encoded"
    yard = write_map(tmp_path / "m", tilesets=[{"firstgid": 1, "image": name, **TILES}])
    assets = Assets([windows_zip(tmp_path / "m.zip", name, "cp862", {"y.tmj": yard.read_bytes()})])
    assert cause in assets.file_error(name)
    with pytest.raises(DataError, match=cause):
        read_map(assets.find("y.tmj"))


def test_a_zip_opens_despite_a_file_in_two_spellings_and_notes_that_windows_refuses(tmp_path):
    names = ["숲.png", f"{DECOMPOSED}.png", "숲.PNG", "why?.md", "aux.md", "at 12:30.txt"]
    mod = open_mod(write_zip(tmp_path / "m.zip", dict.fromkeys(names, PICTURE)))
    assert ([file.name for file in mod.files], mod.problems) == (["숲.png"], [])
    differing = write_zip(tmp_path / "n.zip", {"숲.yaml": "a", f"{DECOMPOSED}.yaml": "b"})
    assert "holds '숲.yaml' twice" in open_mod(differing).problems[0].message
