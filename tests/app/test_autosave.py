"""Saving as it goes, replays, crashes and hot reload, in a real window."""

import json
import os

import pytest
from PIL import Image

from game.catalog import GAMES
from game.engine.storage.saves import save_match
from tests.support.commands import madang_here, write_mod
from tests.support.maps import LANE, WALL, rectangle, write_map
from tests.support.random_play import new_match, played
from tests.support.saving import saves_of
from tools.desktop.driver import Desktop

pytestmark = pytest.mark.usefixtures("display")


def test_defense_is_saved_at_each_wave_and_continues_after_a_kill(tmp_path, home):
    with Desktop(tmp_path, "play", "defense") as desktop:
        state = desktop.press("space", "d", "d", "n")["state"]
        desktop.until(lambda _: any("call" in s.history for s in saves_of("defense").values()))
    with Desktop(tmp_path) as desktop:
        status = desktop.click("continue defense")
        assert (status["state"], status["paused"]) == (state, True)
        state = desktop.press("d", "Escape")["state"]
        desktop.click("stages")
        desktop.press("Escape")
        assert desktop.click("continue defense")["state"] == state
    assert not (home / "replays").exists()


@pytest.mark.parametrize("game_id", GAMES)
def test_a_replay_plays_seeks_and_is_taken_over(tmp_path, home, game_id):
    match = played(game_id, 1, 9 if game_id == "blackwhite" else 40)
    save_match(match, tmp_path / "game.json")
    with Desktop(tmp_path, "replay", "game.json", haste=3) as desktop:
        desktop.press("Up", "Up", "Up", "Up")
        end = desktop.until(lambda status: status["history"] == match.history)
        assert end["state"] == json.loads(json.dumps(match.game.observe()))
        desktop.press("space")
        middle = desktop.click_at(end["landmarks"]["middle"])
        assert 0 < len(middle["history"]) < len(match.history)
        assert desktop.press("Right")["replay"] > middle["replay"]
        assert not home.exists() or not list(home.rglob("*.json"))
        state = desktop.status["state"]
        taken = desktop.click("take_over")
        assert (taken["replay"], taken["state"]) == (None, state)
        assert not desktop.output


def test_a_crash_leaves_a_log_and_the_game_so_far_and_says_where(tmp_path, home, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text(
        "from game.modes.defense.sim.commands import waiting\nwaiting.start_wave = None\n",
        encoding="utf-8",
    )
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    with Desktop(tmp_path, "play", "defense") as desktop:
        state = desktop.press("space", "d", "d")["state"]
        desktop.send("key", "n")
        assert desktop.process.wait(60) == 1
    (folder,) = (home / "crashes").iterdir()
    assert str(folder) in desktop.output and "Traceback" not in desktop.output
    assert "TypeError" in (folder / "log.txt").read_text(encoding="utf-8")
    assert (
        json.loads(madang_here("replay", folder / "replay.json", "--verify").stdout)["units"]
        == state["units"]
    )


def test_a_unit_edited_in_mid_game_changes_and_a_broken_edit_is_shown(tmp_path, home):
    one_wave = "fields: {waves: [[{enemy: rat}]]}"
    mod = write_mod(tmp_path / "mod", units="", stages=one_wave)
    with Desktop(tmp_path, "play", "defense", "--mod", mod, "--seed", 164, pixels=True) as desktop:
        status = desktop.press("space", "d")
        (unit,) = status["state"]["units"]
        desktop.point_at(status["landmarks"][f"slot {unit['slot']}"])

        write_mod(mod, units=f"{unit['id']}: {{damage: 777, range: 30}}")
        status = desktop.until(lambda status: "777" in "".join(status["tooltip"]))
        assert "sets no record" in status["notice"] and status["paused"]

        write_mod(mod, units=f"{unit['id']}:\n  damage: lots")
        status = desktop.until(lambda status: "units.yaml:2:11" in status["notice"])
        assert "777" in "".join(status["tooltip"])

        write_mod(mod, units=f"{unit['id']}: {{damage: 777, range: 30}}")
        desktop.until(lambda status: status["notice"].startswith("Reloaded"))
        (mod / "sprites/units").mkdir(parents=True)
        Image.new("RGBA", (64, 64), "#ff00ff").save(mod / f"sprites/units/{unit['id']}.png")
        at = tuple(status["landmarks"][f"slot {unit['slot']}"])
        desktop.until(lambda _: desktop.picture().getpixel(at) == (255, 0, 255))

        desktop.press("n", "4")
        assert desktop.until(lambda status: status["dialog"] == "ResultDialog")["state"]["won"]
        desktop.until(lambda _: list(home.glob("replays/defense/*_finished.json")))
    assert not (home / "records.json").exists()


def test_a_map_saved_in_mid_game_is_played_at_once(tmp_path):
    level = write_map(tmp_path / "level.tmj")
    with Desktop(tmp_path, "play", "defense", "--map", level) as desktop:
        desktop.press("space", "d", "d", "d")
        write_map(
            tmp_path / "draft.tmp", [LANE, WALL, rectangle("slots", 32, 96, 192, 64)]
        ).replace(level)
        status = desktop.until(lambda status: status["state"]["slots"] == 12)
        assert len(status["state"]["units"]) == 3
        write_map(level, [LANE, WALL])
        assert (
            desktop.until(lambda status: "has no slots" in status["notice"])["state"]["slots"] == 12
        )


def test_a_table_game_saves_each_move_and_ends_as_a_replay_and_a_result(tmp_path, home):
    mode, match = GAMES["othello"].mode, new_match("othello", 1, opponent="easy")
    while match.game.observe()["board"].count("-") > 6 or match.game.computer_to_move:
        match.send((mode.ai.reply(match) or mode.ai.task(match, "easy"))())
    save_match(match, tmp_path / "late.json")
    with Desktop(tmp_path, "play", "othello", "--load", "late.json") as desktop:
        move = match.game.observe()["legal"][0]
        state = desktop.click_at(desktop.status["landmarks"][move])["state"]
        desktop.until(lambda _: saves_of("othello"))
    with Desktop(tmp_path, haste=3) as desktop:
        assert "continue defense" not in desktop.status["buttons"]
        history = desktop.click("continue othello")["history"]
        assert history[len(match.history)] == move and not state["over"]
        while not (status := desktop.status)["state"]["over"]:
            if status["state"]["turn"] == "X":
                desktop.click_at(status["landmarks"][status["state"]["legal"][0]])
        assert "continue othello" not in desktop.click("home")["buttons"]
        desktop.click("replays")
        desktop.click("replay 0")
        desktop.press("Up", "Up", "Up", "Up")
        desktop.until(lambda shown: shown["replay"] and shown["state"] == status["state"])
        desktop.click("take_over")
        desktop.until(lambda shown: shown["dialog"])
        assert not desktop.press("Escape", "z")["state"]["over"]
        assert desktop.press("y")["state"]["over"]
    best = json.loads((home / "records.json").read_text(encoding="utf-8"))["best"]["othello"]
    (count,) = (record for record in best.items() if record[0].startswith("versus/"))
    assert count[0].startswith("versus/easy/") and count[1] == 1


def test_an_rpg_area_and_a_board_games_table_reload_too(tmp_path):
    start, chest = {"type": "start", "x": 16, "y": 16}, {"type": "chest", "x": 48, "y": 16}
    chest["properties"] = [{"name": "gold", "type": "int", "value": 777}]
    level = write_map(tmp_path / "level.tmj", [start])
    with Desktop(tmp_path, "play", "rpg", "--map", level) as desktop:
        gold = desktop.press("Down", "Up")["state"]["gold"]
        write_map(level, [start, chest])
        desktop.until(lambda status: "Reloaded" in status["notice"])
        desktop.press("Right")
        desktop.until(lambda status: status["state"]["gold"] == gold + 777)
        desktop.until(lambda _: saves_of("rpg"))
    assert [*saves_of("rpg")] == ["tryout"]
    mod = write_mod(tmp_path / "mod", boards="")
    with Desktop(tmp_path, "play", "2048", "--mod", mod) as desktop:
        grid = desktop.press("Left", "Down")["state"]["grid"]
        write_mod(mod, boards="classic: {target: 64}")
        assert (
            desktop.until(lambda status: status["state"]["target"] == 64)["state"]["grid"] == grid
        )
        write_mod(mod, boards="classic: {size: 5}")
        desktop.until(lambda status: "size has changed" in status["notice"])
        desktop.press("r")
        assert len(desktop.click("give_up")["state"]["grid"]) == 5
