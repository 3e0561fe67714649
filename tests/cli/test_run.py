import json
import subprocess
import sys

import pytest

from tests.support.commands import madang, madang_here, run, run_apart
from tests.support.maps import write_map


def test_each_line_gets_one_reply_and_a_refusal_changes_nothing():
    start, drawn, blank, refused = run_apart(
        "defense", ["draw", "", "combine phoenix"], "--seed", 1
    )
    assert start["ok"] and start["state"]["units"] == [] and "draw" in start["state"]["legal"]
    price = start["state"]["prices"]["draw"]
    assert drawn["ok"] and 0 < price == start["state"]["gold"] - drawn["state"]["gold"]
    assert not blank["ok"] and not refused["ok"] and "Missing" in refused["error"]
    assert refused["state"] == drawn["state"]


def test_replies_are_flushed_before_the_input_ends():
    command = [sys.executable, "-m", "game", "run", "defense"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert json.loads(process.stdout.readline())["ok"]
        process.stdin.write(b"\xef\xbb\xbfdraw\r\n")
        process.stdin.flush()
        assert len(json.loads(process.stdout.readline())["state"]["units"]) == 1
        process.stdin.close()


def test_a_seed_repeats_whatever_the_hash_seed_and_new_takes_the_next():
    commands = [*["draw"] * 6, "wait 70", "hint", "new", "draw"]
    first = run_apart("defense", commands, "--seed", 7, env={"PYTHONHASHSEED": "1"})
    assert first == run_apart("defense", commands, "--seed", 7, env={"PYTHONHASHSEED": "2"})
    assert first[-2:] == run("defense", ["draw"], "--seed", 8)


def test_a_hint_is_accepted_and_changes_nothing():
    start, hinted = run("defense", ["hint"], "--seed", 1)
    assert hinted["state"] == start["state"]
    assert hinted["hint"] in start["state"]["legal"]


def test_a_save_loads_in_a_fresh_process_and_home_is_left_alone(tmp_path, home):
    save, rest = tmp_path / "저장 file.json", ["draw", "wait 40"]
    whole = run("defense", ["draw", "draw", "wait 22.31", f"save {save}", *rest], "--seed", 4)
    assert run_apart("defense", rest, "--load", save) == whole[-3:]
    assert not home.exists()


def test_a_save_that_cannot_be_written_is_refused(tmp_path):
    reply = run("defense", [f"save {tmp_path}"])[-1]
    assert not reply["ok"] and "can't be written" in reply["error"]


def test_any_map_plays_with_the_first_stages_waves_unless_it_names_others(tmp_path):
    plain = run("defense", [], "--map", write_map(tmp_path / "a.json"))[0]["state"]
    named = write_map(tmp_path / "b.json", properties=[{"name": "stage", "value": "lake"}])
    assert (plain["stage"], plain["slots"]) == ("fields", 4)
    assert run("defense", ["wait 300"], "--map", named)[-1]["state"]["stage"] == "lake"


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["run", "defence"], 2, "did you mean 'defense'"),
        (["run", "defense", "--stage", "feilds"], 2, "did you mean 'fields'"),
        (["run", "defense", "--seed", "x"], 2, "--seed"),
        (["run", "defense", "--lang", "xx"], 2, "language"),
        (["simulate", "defense", "--bot", "clever"], 2, "planner"),
        (["simulate", "defense", "--games", "0"], 2, "--games"),
        (["show", "unit"], 2, "did you mean 'units'"),
        (["run", "defense", "--load", "gone.json"], 1, "gone.json:1:1: there is no such file"),
        (["run", "defense", "--map", "gone.json"], 1, "gone.json:1:1: there is no such file"),
        (["run", "defense", "--mod", "gone"], 1, "gone:1:1: there is no such file"),
    ],
)
def test_wrong_usage_exits_with_2_and_a_bad_file_with_1(arguments, status, message):
    result = madang_here(*arguments)
    assert (result.returncode, result.stdout) == (status, "")
    assert message in result.stderr


@pytest.mark.parametrize(
    "arguments",
    [["run", "defense"], ["check"], ["show", "units"], ["simulate", "defense", "--bot", "idle"]],
)
def test_commands_without_a_window_never_import_arcade(arguments):
    result = madang(*arguments, env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert result.returncode == 0 and "esper" in result.stderr
    assert "arcade" not in result.stderr and "pyglet" not in result.stderr


def test_a_save_may_be_named_from_the_users_home(tmp_path):
    places = {"HOME": str(tmp_path), "USERPROFILE": str(tmp_path)}
    assert run_apart("2048", ["save ~/game.json"], env=places)[-1]["ok"]
    assert (tmp_path / "game.json").exists()
