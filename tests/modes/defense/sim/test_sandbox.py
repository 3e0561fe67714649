"""The sandbox, through the commands and replies of `madang run`."""

import json

import pytest

from game.engine.sim.match import Match
from game.modes.defense.mode import MODE
from game.modes.defense.sim.rule_log import MAX_ENTRIES
from tests.support.casts import Box, cast_mod, sandbox_rules
from tests.support.commands import madang_here, run
from tests.support.defense import TEXTS, stage_rules


def test_every_unit_enemy_and_buff_can_be_placed_for_free():
    box, tables = Box(), sandbox_rules().scenario.tables
    gold = box.state["gold"]
    for kind in tables.units:
        box.send(f"place unit {kind} 3")
        assert [(unit["id"], unit["slot"]) for unit in box.state["units"]] == [(kind, 3)]
        box.send("remove unit 3")
    box.send(*(f"place enemy {kind}" for kind in tables.enemies), "place unit archer 0")
    assert [enemy["id"] for enemy in box.state["enemies"]] == list(tables.enemies)
    serial = box.state["enemies"][0]["serial"]
    for buff in tables.buffs:
        box.send(*(f"place buff {buff} {on} 1" for on in ("unit 0", f"enemy {serial}", "player")))
    state, own = box.state, ["laden"]  # which the bounty monster gives itself
    assert [buff["id"] for buff in state["buffs"]] == list(tables.buffs) * 3 + own
    assert state["gold"] == gold
    box.send("wait 3")
    assert {buff["id"] for buff in box.state["buffs"]} <= {"diving", "hardened", "shifted", *own}


def test_enemies_and_buffs_take_their_numbers():
    box = Box("place enemy post 6 1 3 0.5")
    assert [enemy["travelled"] for enemy in box.state["enemies"]] == [6, 5.5, 5]
    box.send("place buff burning enemy 1 2 1 10", "place buff rage player 0 3", "wait 5")
    assert box.state["enemies"][0]["hp"] == 980
    assert box.state["buffs"] == [{"id": "rage", "stacks": 3, "seconds": None}]
    box.send("hurt 2 100 magic", "remove enemy 3")
    assert [enemy["hp"] for enemy in box.state["enemies"]] == [980, 900]


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ("plase unit archer", "did you mean 'place'?"),
        ("place", "place unit|enemy|elite|buff"),
        ("place units archer", "did you mean 'unit'?"),
        ("place unit", "place unit ID [SLOT]"),
        ("place unit archr", "did you mean 'archer'?"),
        ("place unit archer 0", "Slot 0 is taken"),
        ("place unit archer 999", "no slot '999'"),
        ("place enemy archer", "no 'archer' here"),
        ("place enemy imp 9999", "TILES can't be '9999'"),
        ("place enemy imp nan", "TILES can't be 'nan'"),
        ("place enemy imp 0 2", "whole number from 1 to 1."),
        ("place enemy imp 0 1 1.5", "COUNT can't be '1.5'"),
        ("place buff rage", "place buff ID unit SLOT|enemy SERIAL|player"),
        ("place buff rage unit", "place buff ID"),
        ("place buff rage player 1 1 1 1", "place buff ID"),
        ("place buff rag player", "did you mean 'rage'?"),
        ("place buff rage unit 1", "Slot 1 is empty"),
        ("place buff rage enemy 1", "on the field: 2."),
        ("place buff rage player -1", "SECONDS can't be '-1'"),
        ("hurt 2 5 holy", "physical, magic, pure"),
        ("set wall 0", "wall can't be '0'"),
        ("set wave 999", "wave can't be '999'"),
        ("set golf 1", "did you mean 'gold'?"),
        ("clear buff", "did you mean 'buffs'?"),
    ],
)
def test_a_wrong_command_is_refused_with_its_fix(command, reason):
    assert reason in Box("place unit archer 0", "place enemy post").refusal(command)


def test_a_real_battle_refuses_the_commands_and_keeps_no_log():
    match = Match.start(stage_rules(), 1)
    for command in ("place unit archer", "set gold 9", "clear", "hurt 1 1", "remove unit 0"):
        assert "--sandbox" in TEXTS.say(match.check(command))
    assert MODE.take_report(match, TEXTS) == {}
    assert "sandbox" not in match.game.observe()


def test_waves_wait_to_be_called_and_the_battle_never_ends():
    box = Box("wait 60")
    assert (box.state["wave"], box.state["enemies"]) == (0, [])
    box.send(f"set wave {box.state['waves'] - 1}", "call", "wait 0.05")
    assert box.state["enemies"]
    box.send("clear enemies", "wait 5")
    assert (box.state["enemies"], box.state["over"]) == ([], False)

    length = sandbox_rules().scenario.field.lanes[0].length
    box.send("set wall 1", f"place enemy post {length:.2f}", "wait 0.05")
    state = box.state
    assert (state["wall"], state["over"]) == (state["full_wall"], False)
    box.send("wait 5")
    assert box.state["wall"] < state["wall"]
    assert box.state["sandbox"]["wall_damage"] == {"post": 1 + state["wall"] - box.state["wall"]}


def test_clearing_leaves_nothing_that_acts_later():
    box = Box("place unit archer", "place enemy post 9 1 9 1", "place buff rage player", "call")
    box.send("cast meteor", "wait 0.5", "set gold 7", "clear", "place enemy post 9", "wait 9")
    state = box.state
    assert (state["units"], state["buffs"], state["gold"]) == ([], [], 7)
    assert [enemy["hp"] for enemy in state["enemies"]] == [1000]
    box.send("cast meteor", "clear cooldowns", "cast meteor")


def test_the_log_names_each_gate_and_folds_repeats():
    box = Box("place enemy gated")
    log = box.send("hurt 1 100", "wait 0.5", "hurt 1 100")
    assert [(each["rule"], each["outcome"], each["times"]) for each in log] == [
        (1, "if", 2),
        (2, "chance", 2),
        (3, "nth", 2),
        (4, "fired", 1),
        (5, "fired", 1),
        (6, "nobody", 2),
        (7, "action_if", 2),
        (8, "action_if", 2),
        (4, "once", 1),
        (5, "cooldown", 1),
    ]
    assert log[0] == {
        "seconds": 0.5,
        "since": 0,
        "times": 2,
        "holder": {"side": "enemies", "id": "gated", "serial": 1, "slot": None},
        "row": "abilities.gates",
        "rule": 1,
        "trigger": "hurt",
        "target": None,
        "outcome": "if",
        "formula": "not self.boss and self.health < max(below, 0) * self.max_health",
        "part": "self.health < max(below, 0) * self.max_health",
        "values": {"self.health": 800, "below": 0.1, "self.max_health": 1000},
        "text": "0.50 s \N{MULTIPLICATION SIGN}2 · Gated #1 · Gates, rule 1 (hurt): "
        "'if' failed: self.health < max(below, 0) * self.max_health, "
        "with self.health = 800, below = 0.1, self.max_health = 1000",
    }
    assert (log[1]["chance"], log[2]["tries_left"], log[-1]["ready_in"]) == (0, 3, 2.5)
    assert log[6]["text"].endswith(
        "an action's 'if' failed: target.health < below, with target.health = 800, below = 0.1"
    )
    assert (log[7]["part"], log[7]["values"]) == ("random < 0", {})  # no second throw of the dice
    assert box.send("wait 1") == []


def test_the_log_says_when_rules_are_cut():
    log = Box("place enemy echo").send("hurt 1 1")
    assert [each["outcome"] for each in log] == ["fired", "depth"]
    assert "set each other off" in log[1]["text"]


def test_a_crowd_neither_overfills_the_log_nor_pushes_a_rare_rule_out():
    box = Box("place enemy gated", "place enemy ticker 0 1 300")
    box.match.send("hurt 1 1")
    box.match.send("wait 1")
    report = MODE.take_report(box.match, TEXTS)
    assert len(report["log"]) == MAX_ENTRIES
    assert sum(each["row"] == "abilities.gates" for each in report["log"]) == 8
    assert sum(each["times"] for each in report["log"]) + report["log_dropped"] == 308


def test_explaining_a_condition_uses_none_of_the_rules_work():
    """Counting 200 neighbours 40 times fits in a tick. Doing so twice or more would not."""
    log = Box("place enemy post 0 1 160").send("place enemy counter 0 1 40")
    assert {each["outcome"] for each in log} == {"if"}


def test_run_logs_in_korean_and_its_save_loads_and_verifies(tmp_path):
    file = tmp_path / "box.json"
    commands = ["place enemy gated", "hurt 1 5", "code", "wait 2", "hint", f"save {file}"]
    options = "--sandbox", "--stage", "lake", "--difficulty", "hard", "--lang", "ko"
    replies = run("defense", commands, *options, "--mod", cast_mod())
    assert all(reply["ok"] for reply in replies)
    assert [len(reply["log"]) for reply in replies] == [0, 0, 8, 0, 0, 0, 0]
    assert "규칙 4 (hurt): 발동" in replies[2]["log"][3]["text"]

    loaded = run("defense", ["hurt 1 5"], "--load", file)
    assert loaded[0]["state"] == replies[-1]["state"]
    assert loaded[1]["log"][3]["outcome"] == "once"
    assert json.loads(madang_here("replay", file, "--verify").stdout) == replies[-1]["state"]
    assert "sandbox" in run("defense", [], "--code", replies[3]["code"])[0]["state"]


def test_the_daily_challenge_and_the_lab_take_no_sandbox():
    daily = madang_here("run", "defense", "--daily", "--sandbox")
    assert daily.returncode == 2 and "leave out --sandbox" in daily.stderr
    assert madang_here("simulate", "defense", "--sandbox").returncode == 2


def test_a_reload_keeps_the_sandbox_and_what_stands_in_it():
    box = Box("place unit archer 2", "place buff rage unit 2 0 2")
    rules, _ = MODE.reread(box.match.rules, [cast_mod()])
    box.match.reload(rules, MODE.carry_over(box.match.game, rules))
    assert box.state["buffs"] == [{"id": "rage", "slot": 2, "stacks": 2, "seconds": None}]
    assert box.send("place enemy gated", "hurt 2 1")
    assert MODE.summary.save_slots(rules) == []
