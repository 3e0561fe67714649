"""`madang tiled-project` on a project that a designer has worked in."""

import io
import json
import locale
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from game.cli import main
from game.cli.tiled_project import write_project_files
from game.engine.content.mods.editor_files import PROJECT_FILE
from game.engine.paths import RESOURCES
from game.engine.tiled.reader import read_map
from tests.support.commands import write_mod
from tests.support.maps import prop, rectangle, write_json, write_map

CHEST = {"item": "", "count": 1, "gold": 0, "if": ""}


@pytest.fixture
def mod(tmp_path):
    """A project with no record of its ids, and with the commands of release e867d86."""
    folder = write_mod(tmp_path / "mod", enemies="giant_rat: {extends: rat}")
    shutil.copy(RESOURCES / "objecttypes.xml", folder)
    project = json.loads((RESOURCES / PROJECT_FILE).read_bytes())
    for command, verb in zip(project["commands"], ("play-map --wait", "check"), strict=True):
        command["arguments"] = f"-P -m game {verb} %mapfile --mod %projectpath"
    write_json(folder / PROJECT_FILE, project)
    return folder


def project_of(mod):
    return json.loads((mod / PROJECT_FILE).read_bytes())


def named(project, name):
    return next(each for each in project["propertyTypes"] if each["name"] == name)


def refresh(mod, project=None):
    if project:
        write_json(mod / PROJECT_FILE, project)
    write_project_files(mod, [mod], "python", "-P -m game ")
    return project_of(mod)


def defaults(mod, kind="chest"):
    return read_map(write_map(mod / "map.tmj", [rectangle(kind, 0, 0, 8, 8)])).shapes[0].properties


def edit_types(mod, old, new):
    text = (mod / "objecttypes.xml").read_text("utf-8")
    assert old in text
    (mod / "objecttypes.xml").write_text(text.replace(old, new), encoding="utf-8")


def test_everything_that_a_designer_changed_in_the_project_is_kept(mod):
    project = project_of(mod)
    chest = named(project, "chest")
    chest["members"][1]["value"] = 3
    chest["members"].append(prop("locked", "bool", True))
    chest |= {"color": "#ff123456", "drawFill": False, "useAs": ["object", "property"]}
    named(project, "items")["values"].insert(2, "planned")
    named(project, "enemies")["values"].append("giant_rat")
    project["propertyTypes"][:0] = [
        {"id": 90, "name": "door", "type": "enum", "values": ["oak", "iron"]},
        {"id": 91, "name": "wall", "type": "class", "useAs": ["layer"], "members": []},
    ]
    project["commands"][0] |= {"shortcut": "F9", "showOutput": False}
    project["commands"][0]["arguments"] += " --lang ko"
    project["commands"].insert(0, {"name": "Mine", "command": "git"})
    project |= {"folders": ["maps"], "automappingRulesFile": "rules.txt"}
    refreshed = refresh(mod, project)
    for command in project["commands"][1:]:
        command |= {"command": "python", "arguments": command["arguments"] + " --local-encoding"}
    assert refreshed == project
    assert defaults(mod) == CHEST | {"count": 3, "locked": True}
    assert defaults(mod, "door") == {"area": "", "start": "", "needs": "", "if": ""}
    assert 'name="chest" color="#ff123456"' in (mod / "objecttypes.xml").read_text("utf-8")

    before = {file: (file.stat().st_ino, file.read_bytes()) for file in mod.iterdir()}
    refresh(mod)
    assert {file: (file.stat().st_ino, file.read_bytes()) for file in mod.iterdir()} == before


def test_the_object_types_file_wins_over_the_project_and_keeps_its_changes(mod):
    gold = '<property name="gold" type="int" default="0" />'
    edit_types(mod, gold, '<!-- mine --><property name="trap" type="float" default="0.5" />')
    edit_types(mod, 'name="count" type="int" default="1"', 'name="count" type="int" default="4"')
    edit_types(mod, "#c8873c", "#000000")
    project = project_of(mod)
    named(project, "chest")["members"][1]["value"] = 9
    write_json(mod / PROJECT_FILE, project)
    assert defaults(mod) == {"item": "", "count": 4, "trap": 0.5, "if": ""}
    refresh(mod)
    assert defaults(mod) == CHEST | {"count": 4, "trap": 0.5}
    text = (mod / "objecttypes.xml").read_text("utf-8")
    assert "<!-- mine -->" in text and 'name="chest" color="#000000"' in text


def test_a_project_that_has_absorbed_the_object_types_file_is_not_tied_to_it_again(mod):
    edit_types(mod, 'default="1"', 'default="4"')
    project = project_of(mod)
    del project["objectTypesFile"]  # as Tiled 1.9 and later save it
    named(project, "chest")["members"] = [prop("count", "int", 7)]
    assert "objectTypesFile" not in refresh(mod, project)
    assert defaults(mod) == CHEST | {"count": 7}


def test_a_type_that_objects_cannot_have_gives_them_no_defaults(mod):
    types = [
        {"name": "chest", "type": "class", "members": [prop(use, "int", 1)], "useAs": [use]}
        for use in ("property", "object", "map")
    ]
    write_json(mod / PROJECT_FILE, {"propertyTypes": [*types, {"name": "chest", "type": "enum"}]})
    assert defaults(mod) == {"object": 1}


def test_a_deleted_row_leaves_its_drop_down_and_the_designers_value_stays(mod):
    project = refresh(mod)
    assert named(project, "enemies")["values"][-1] == "giant_rat"
    named(project, "enemies")["values"].append("planned")
    write_mod(mod, enemies="tiny_rat: {extends: rat}")
    values = named(refresh(mod, project), "enemies")["values"]
    assert values[-2:] == ["planned", "tiny_rat"] and "giant_rat" not in values


def test_a_shortcut_that_the_designer_uses_is_not_taken(mod):
    project = project_of(mod)
    project["commands"][0]["name"] = "Play"
    assert [each["shortcut"] for each in refresh(mod, project)["commands"]] == ["F5", "F6", ""]


@pytest.fixture
def korean_windows(tmp_path, monkeypatch):
    """File names stay Unicode, and the system's encoding is the Korean code page."""
    if sys.platform == "win32":
        pytest.skip("a process can't change Windows' code page")
    if not Path("/usr/share/i18n/charmaps").is_dir():
        pytest.skip("this test needs the package 'locales'")
    subprocess.run(["localedef", "-f", "EUC-KR", "-i", "C", tmp_path / "hangul"], check=True)
    monkeypatch.setenv("LOCPATH", str(tmp_path))
    earlier = locale.setlocale(locale.LC_CTYPE)
    locale.setlocale(locale.LC_CTYPE, "hangul")
    yield
    monkeypatch.delenv("LOCPATH")
    locale.setlocale(locale.LC_CTYPE, earlier)


def test_f5_and_f6_print_a_korean_path_in_the_code_page_that_tiled_reads(
    mod, korean_windows, monkeypatch
):
    def printed(arguments):
        stream = io.TextIOWrapper(io.BytesIO(), "utf-8")
        with monkeypatch.context() as patch, pytest.raises(SystemExit):
            patch.setattr(sys, "argv", ["madang", *arguments])
            patch.setattr(sys, "stdout", io.StringIO())
            patch.setattr(sys, "stderr", stream)
            main()
        stream.flush()
        return stream.buffer.getvalue()

    broken = write_map(mod / "여울 \N{CROSSED SWORDS}.tmj", [])
    for command in refresh(mod)["commands"]:
        paths = {"%mapfile": str(broken), "%projectpath": str(mod)}
        words = [paths.get(word, word) for word in shlex.split(command["arguments"])[3:]]
        without_window = [word for word in words if word != "--wait"]
        assert "여울 \\u2694.tmj" in printed(without_window).decode("cp949")
    assert broken.name in printed(["check", str(broken)]).decode("utf-8")
