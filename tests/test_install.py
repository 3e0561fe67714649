"""Madang installed as a player gets it, in a clean environment, and run from another folder."""

import json
import subprocess
import sys

import pytest

from tests.support.defense_window import SEED, open_first_stage, play_first_stage
from tests.support.paths import ROOT
from tools.desktop.driver import Desktop

pytestmark = pytest.mark.usefixtures("display")


def call(*command, cwd):
    result = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, encoding="utf-8")
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def install(folder, requirement):
    programs = folder / "clean env" / "bin"
    call(sys.executable, "-m", "venv", "--without-pip", programs.parent, cwd=folder)
    pip = sys.executable, "-m", "pip", "--python", programs / "python"
    call(*pip, "install", "--no-compile", "-c", ROOT / "constraints.txt", requirement, cwd=folder)
    where = call(
        programs / "python", "-c", "from game.engine.paths import *; print(CONFIG)", cwd=folder
    )
    assert where.startswith(str(programs.parent))
    assert call(programs / "madang", "check", cwd=folder) == "No problems found.\n"
    call(programs / "madang", "new-mod", "my mod", cwd=folder)
    assert call(programs / "madang", "check", "my mod", cwd=folder) == "No problems found.\n"
    project = json.loads((folder / "my mod/madang.tiled-project").read_text(encoding="utf-8"))
    assert project["commands"] and all(str(programs) in c["command"] for c in project["commands"])
    return programs / "python"


def test_from_a_wheel_the_first_stage_is_won_and_remembered(tmp_path, home):
    call(sys.executable, "-m", "build", "--outdir", tmp_path, ROOT, cwd=tmp_path)
    python = install(tmp_path, *tmp_path.glob("*.whl"))
    with Desktop(tmp_path, "--seed", SEED, python=python, haste=3) as desktop:
        state = play_first_stage(desktop)["state"]
        assert state["won"]
        desktop.click("next")
        desktop.click("later")  # the first win offers an expedition
        assert desktop.click("play")["state"]["stage"] == "pass"
        assert not desktop.output
    records = json.loads((home / "records.json").read_text(encoding="utf-8"))
    best = records["best"]["defense"]
    assert (best["stars/fields/normal"], best["found/smith"]) == (state["stars"], 1)


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="needs a git checkout")
def test_from_a_git_url_the_first_stage_is_played_to_its_result(tmp_path):
    python = install(tmp_path, f"git+{ROOT.as_uri()}")
    with Desktop(tmp_path, python=python, haste=3) as desktop:
        open_first_stage(desktop)
        desktop.press("n", "4")
        assert (
            desktop.until(lambda status: status["dialog"] == "ResultDialog")["state"]["wall"] == 0
        )
