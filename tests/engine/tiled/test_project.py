import json
import re
import sys
import venv

import pytest

from game.catalog import GAMES
from game.cli.tiled_project import write_project_files, write_tiled_project
from game.engine.content.mods.editor_files import PROJECT_FILE
from game.engine.paths import RESOURCES
from game.engine.problems import DataError
from tests.support.commands import madang, madang_here, run, write_mod
from tests.support.maps import write_json
from tests.support.paths import ROOT
from tools.desktop.tiled import open_tiled, wait_for_window, xdotool


@pytest.fixture
def mod(tmp_path):
    folder = write_mod(tmp_path / "my mod", enemies="giant_rat: {extends: rat}")
    write_tiled_project(folder)
    return folder


def types_of(folder):
    project = json.loads((folder / PROJECT_FILE).read_bytes())
    return {each["name"]: each for each in project["propertyTypes"]}


def test_the_shipped_project_is_up_to_date(tmp_path):
    write_project_files(tmp_path, [], "madang")
    for name in (PROJECT_FILE, "objecttypes.xml"):
        fresh, shipped = ((folder / name).read_text("utf-8") for folder in (tmp_path, RESOURCES))
        assert fresh == shipped, "run: python -m tools.tiled_project"


def test_each_game_with_maps_has_its_classes_and_a_starter_map(mod):
    for entry in (entry for entry in GAMES.values() if entry.mode.map_classes):
        assert set(entry.mode.map_classes) <= set(types_of(mod))
        assert (mod / "maps" / entry.id / "starter.tmj").is_file()
    assert "goblin_toll" in types_of(mod)["encounters"]["values"]
    assert "ginseng" in types_of(mod)["items"]["values"]


def test_the_starter_maps_of_a_mod_have_no_problems(mod):
    result = madang_here("check", *mod.glob("maps/*/starter*.tmj"), "--mod", mod)
    assert (result.returncode, result.stderr) == (0, "")


def test_a_refresh_renews_the_drop_downs_and_keeps_the_designers_work(mod):
    assert {"imp", "giant_rat"} <= set(types_of(mod)["enemies"]["values"])
    project = json.loads((mod / PROJECT_FILE).read_bytes())
    project["propertyTypes"].append({"name": "Mood", "type": "enum", "values": ["calm"]})
    write_json(mod / PROJECT_FILE, project)
    starter = write_json(mod / "maps" / "defense" / "starter.tmj", {"mine": True})
    write_mod(mod, enemies="tiny_rat: {extends: rat}")
    assert madang("tiled-project", mod).returncode == 0
    types = types_of(mod)
    assert types["enemies"]["values"][-1] == "tiny_rat" and types["Mood"]["values"] == ["calm"]
    assert json.loads(starter.read_bytes()) == {"mine": True}


@pytest.mark.parametrize("text", ["{", "[]", '{"commands": [1]}'])
def test_a_broken_project_is_not_written_over(mod, text):
    (mod / PROJECT_FILE).write_text(text, encoding="utf-8")
    with pytest.raises(DataError, match=PROJECT_FILE):
        write_tiled_project(mod)
    assert (mod / PROJECT_FILE).read_text("utf-8") == text


def test_f5_in_the_real_tiled_opens_the_game_from_paths_with_spaces(
    display, tiled_tool, mod, tmp_path, monkeypatch
):
    venv.create(tmp_path / "my python", symlinks=True)
    monkeypatch.setenv("PYTHONPATH", ":".join([str(ROOT), *sys.path]))
    monkeypatch.setattr(sys, "executable", str(tmp_path / "my python" / "bin" / "python"))
    write_tiled_project(mod)
    with open_tiled(tmp_path / "settings", mod / PROJECT_FILE, mod / "maps/defense/starter.tmj"):
        xdotool("key", "F5")
        assert wait_for_window("^Madang$")


def test_the_guides_stages_and_buffs_pass_check_and_play(mod):
    guide = (ROOT / "docs" / "level-design.md").read_text("utf-8")
    section = guide.partition("## Loops, forks and terrain")[2].partition("\n## ")[0]
    circle, buffs, night = re.findall(r"```yaml\n(.*?)```", section, re.DOTALL)
    write_mod(mod, stages=circle + night, buffs=buffs)
    result = madang_here("check", mod)
    assert (result.returncode, result.stderr) == (0, "")
    state = run("defense", ["wait 600"], "--mod", mod, "--stage", "circle")[-1]["state"]
    assert (state["lost_by"], len(state["enemies"])) == ("crowd", 40)
