"""A mod's files are found under any spelling that Windows or macOS would accept."""

import json
import time
import unicodedata

import pytest

from game.app.file_watcher import FileWatcher
from game.engine.content.mods.loading import Assets, open_mod
from game.engine.paths import RESOURCES
from game.engine.problems import DataError
from game.engine.tiled.reader import read_map
from game.modes.defense.library import Library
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


def windows_zip(path, name, encoding, files):
    """Holds a picture whose name is in a code page, without the flag that marks UTF-8."""
    raw = name.encode(encoding)
    write_zip(path, {"@" * len(raw): PICTURE, **files})
    path.write_bytes(path.read_bytes().replace(b"@" * len(raw), raw))
    return path


@pytest.mark.parametrize(
    ("name", "encoding", "is_found"),
    [
        ("그림/Größe.png", "utf-8", True),
        ("그림/궁수.png", "cp949", True),
        ("똠방.png", "cp949", True),
        ("café.png", "cp437", True),
        ("Größe.png", "cp850", False),
        ("Лучник.png", "cp866", False),
        ("šaulys.png", "cp775", False),
        ("表示ソ.png", "cp932", False),  # the second byte of two of these is a backslash
        ("功能/許.png", "cp950", False),
    ],
)
def test_a_zip_with_a_name_that_is_not_unicode_gets_a_warning(tmp_path, name, encoding, is_found):
    yard = write_map(tmp_path / "m", tilesets=[{"firstgid": 1, "image": name, **TILES}])
    archive = windows_zip(tmp_path / "m.zip", name, encoding, {"y.tmj": yard.read_bytes()})
    library = Library.load([archive])
    causes = [each.message.partition(",")[0] for each in library.warnings]
    assert causes == ([] if encoding == "utf-8" else ["its file names are not Unicode"])
    if is_found:
        assert library.assets.find(name) in read_map(library.find_map("y.tmj")).files
    else:
        with pytest.raises(DataError, match="names are not Unicode, make it with 'madang pack'"):
            read_map(library.find_map("y.tmj"))


@pytest.mark.parametrize("other", [{"units.yaml": "archer: {sprite: Größe.png}"}, {"../a": ""}])
def test_an_error_in_such_a_zip_comes_with_the_warning(tmp_path, other):
    with pytest.raises(DataError, match=r"its file names are not Unicode.*'madang pack'"):
        Library.load([windows_zip(tmp_path / "m.zip", "Größe.png", "cp850", other)])


def test_a_mod_may_depend_on_the_folder_inside_a_zip_from_korean_windows(tmp_path):
    archive = windows_zip(tmp_path / "m.zip", "똠/a.png", "cp949", {})
    addon = write_files(tmp_path / "addon", {"mod.yaml": "dependencies: [똠]"})
    base, dependent = Assets([addon, archive]).opened
    assert (dependent.needs, dependent.problems) == ([base], [])


def test_a_zip_opens_despite_a_file_in_two_spellings_and_notes_that_windows_refuses(tmp_path):
    names = ["숲.png", f"{DECOMPOSED}.png", "숲.PNG", "why?.md", "aux.md", "at 12:30.txt"]
    mod = open_mod(write_zip(tmp_path / "m.zip", dict.fromkeys(names, PICTURE)))
    assert ([file.name for file in mod.files], mod.problems) == (["숲.png"], [])
    differing = write_zip(tmp_path / "n.zip", {"숲.yaml": "a", f"{DECOMPOSED}.yaml": "b"})
    assert "holds '숲.yaml' twice" in open_mod(differing).problems[0].message
