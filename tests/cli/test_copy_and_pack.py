"""The level-design guide's way from a blank mod to a zip, and `copy` and `pack` on their own."""

import json
import os
import re
import shutil
import sys
import unicodedata
import zipfile

import pytest

from game.engine.content.texts import load_texts
from game.engine.paths import CONFIG, RESOURCES
from game.modes.defense.library import Library
from tests.support.commands import madang_here, run, write_mod
from tests.support.maps import write_json, write_map
from tests.support.mod_files import PICTURE, write_files
from tests.support.paths import ROOT

GUIDE = (ROOT / "docs" / "level-design.md").read_text("utf-8")


def test_the_guide_leads_to_a_small_zip_with_a_stage_and_an_area_that_can_be_entered(
    tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)

    def do(command):
        assert f"madang {command}" in GUIDE
        result = madang_here(*command.split())
        assert (result.returncode, result.stderr) == (0, "")

    do("new-mod ford --blank")
    mod, archive = tmp_path / "ford", tmp_path / "ford.zip"
    for name in ("defense/ford.tmj", "rpg/glade.tmj"):
        shutil.copyfile((mod / "maps" / name).with_stem("starter"), mod / "maps" / name)
    for name, text in re.findall(r"`ford/([^`]+)`:\n\n```yaml\n(.*?)```", GUIDE, re.DOTALL):
        (mod / name).write_text(text, encoding="utf-8")
    do("copy maps/rpg/town.json ford")
    town = json.loads((mod / "maps/rpg/town.json").read_bytes())
    area = {"name": "area", "type": "string", "value": "glade"}
    door = {"id": 99, "type": "door", "point": True, "x": 864, "y": 480, "properties": [area]}
    town["layers"][-1]["objects"].append(door)
    write_json(mod / "maps/rpg/town.json", town)
    do("pack ford")

    with zipfile.ZipFile(archive) as packed:
        names = packed.namelist()
        assert json.loads(packed.read("madang.tiled-project"))["commands"] == []
    assert "tilesets/fields.png" in names
    assert not [name for name in names if re.search("starter|schema|lake|session", name)]
    shutil.rmtree(mod)
    library = Library.load([archive])
    assert library.scenario("ford").field.lanes and library.warnings == []
    assert library.tables.units == Library.load().tables.units
    assert run("rpg", ["skip", "go 13 7"], "--mod", archive)[-1]["state"]["area"] == "glade"


def test_pack_refuses_a_broken_mod_and_replaces_only_its_own_zips(tmp_path, monkeypatch):
    mod, archive = write_mod(tmp_path / "mod", units="archer: {damge: 1}"), tmp_path / "mod.zip"
    assert madang_here("pack", mod).returncode == 1 and not archive.exists()
    write_mod(mod, units="archer: {damage: 1}")
    monkeypatch.chdir(mod)
    assert [madang_here("pack", ".").returncode for _ in range(2)] == [0, 0]
    archive.write_bytes(b"a backup")
    assert madang_here("pack", mod).returncode == 1 and archive.read_bytes() == b"a backup"


def test_pack_refuses_a_map_that_reaches_into_this_installation(tmp_path):
    mod = write_mod(tmp_path / "mod")
    tileset = RESOURCES / "tilesets" / "fields.tsj"
    # As Tiled writes it: no relative path leads to another drive.
    source = os.path.relpath(tileset, mod) if tileset.drive == mod.drive else tileset.as_posix()
    write_map(mod / "map.tmj", tilesets=[{"firstgid": 1, "source": source}])
    result = madang_here("pack", mod)
    assert result.returncode == 1 and "use a copy in the mod" in result.stderr


def test_pack_writes_each_file_once_however_a_map_spells_it(tmp_path):
    tiles = {"image": "숲.PNG", "tilewidth": 8, "tileheight": 8}
    files = {"fields.tsj": json.dumps(tiles), unicodedata.normalize("NFD", "숲.png"): PICTURE}
    mod = write_files(tmp_path / "mod", files)
    write_map(mod / "map.tmj", tilesets=[{"firstgid": 1, "source": "Fields.tsj"}])
    assert madang_here("pack", mod).returncode == 0
    with zipfile.ZipFile(tmp_path / "mod.zip") as packed:
        assert packed.namelist() == ["fields.tsj", "map.tmj", "숲.png"]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can hold all these files")
def test_pack_refuses_the_names_that_some_system_cannot_hold(tmp_path):
    refused = {
        "why?.md": "allows no '?'",
        "at 12:30.md": "allows no ':'",
        "a\\b.md": "allows no '\\\\'",
        "aux.md": "the name 'aux' for a device",
        "COM1.tar.gz/a.md": "the name 'COM1' for a device",
        "notes.": "no dot or space at the end",
        "old /a.md": "no dot or space at the end",
        f"{'a' * 90}/{'b' * 90}.md": "too long for Windows",
        "\udcff.md": "is not Unicode",
        "readme.md": "only letter case or Unicode form",
        "숲.md": "only letter case or Unicode form",
        "ART": "only letter case or Unicode form",
    }
    fine = ["README.md", unicodedata.normalize("NFD", "숲.md"), "art/auxiliary.md", "Icon\r"]
    mod = write_files(tmp_path / "mod", dict.fromkeys([*refused, *fine, "mod.yaml"], ""))
    result = madang_here("pack", mod)
    assert result.returncode == 1 and not (tmp_path / "mod.zip").exists()
    errors = result.stderr.splitlines()
    assert len(errors) == len(refused) and result.stdout == "Errors: 12. Warnings: 0.\n"
    assert len(Library.load([mod]).warnings) == 3  # of the clashes, which change how it plays
    for name, words in refused.items():
        assert any(line.startswith(f"{mod / name}:") and words in line for line in errors), name


def test_pack_refuses_a_mod_that_would_load_only_as_this_folder(tmp_path):
    files = {"units.yaml": "archer: {sprite: .art/a.png}", ".art/a.png": PICTURE}
    result = madang_here("pack", mod := write_files(tmp_path / "mod", files))
    assert result.returncode == 1 and not (tmp_path / "mod.zip").exists()
    assert f"{mod / 'units.yaml'}:1:18: archer.sprite: there is no file" in result.stderr


def test_copy_starts_a_translation_from_english_and_keeps_what_is_translated(tmp_path):
    write_mod(tmp_path / "text" / "fr", ui="launcher: {start: Jouer}")
    assert madang_here("copy", "text/fr", tmp_path).returncode == 0
    assert all((tmp_path / "text/fr" / file.name).exists() for file in CONFIG.glob("text/en/*"))
    assert load_texts("fr", [tmp_path])("ui.launcher.start") == "Jouer"
    assert Library.load([tmp_path]).warnings == []


def test_copy_tells_the_path_of_a_name_that_it_lacks(tmp_path):
    result = madang_here("copy", "archer.png", tmp_path)
    assert result.returncode == 2 and "'sprites/units/archer.png'" in result.stderr
