from collections import Counter
from random import Random

import pytest

from game.engine.sim.match import Match
from game.modes.twenty48.grid import slide
from tests.support.commands import madang_here, run, write_mod
from tests.support.tabletop import match_of, rules_of

REST = "/0,0,0,0" * 3
QUARTER_TURNS = {"left": 0, "down": 1, "right": 2, "up": 3}


def model_move(grid, direction):
    """The rules again, written another way: turn the grid, push left, and turn it back."""

    def turn(rows, times):
        for _ in range(times % 4):
            rows = [list(row) for row in zip(*rows[::-1], strict=True)]
        return rows

    pushed, gained = [], 0
    for row in turn(grid, QUARTER_TURNS[direction]):
        waiting, done = [tile for tile in row if tile], []
        while waiting:
            done.append(waiting.pop(0))
            if waiting[:1] == done[-1:]:
                done[-1] += waiting.pop(0)
                gained += done[-1]
        pushed.append(done + [0] * (len(row) - len(done)))
    return turn(pushed, -QUARTER_TURNS[direction]), gained


@pytest.mark.parametrize("board", ["small", "classic", "large", "huge"])
def test_random_play_agrees_with_the_model(board):
    rules = rules_of("2048", rules=board)
    for seed in range(6):
        match, random = Match.start(rules, seed), Random(seed)
        assert sum(tile > 0 for row in match.game.grid for tile in row) == 2
        for _ in range(250):
            state, direction = match.game.observe(), random.choice(list(QUARTER_TURNS))
            moving = {d for d in QUARTER_TURNS if model_move(state["grid"], d)[0] != state["grid"]}
            assert (set(state["legal"]), state["over"]) == (moving, not moving)
            assert (match.check(direction) is None) == (direction in moving)
            if direction in moving:
                expected, gained = model_move(state["grid"], direction)
                spawned = match.send(direction)[-1]
                row, column = spawned.cell
                assert expected[row][column] == 0 and spawned.tile in (2, 4)
                expected[row][column] = spawned.tile
                after = match.game.observe()
                assert (after["grid"], after["score"]) == (expected, state["score"] + gained)


@pytest.mark.parametrize(
    ("row", "slid", "gained"), [((2, 2, 2, 2), (4, 4, 0, 0), 8), ((2, 2, 4, 0), (4, 4, 0, 0), 4)]
)
def test_a_tile_merges_once_in_a_move(row, slid, gained):
    assert slide((row,), "left") == ((slid,), gained)


def test_new_tiles_follow_the_odds_on_any_empty_cell():
    rules = rules_of("2048", position="0,2,0,0" + REST)
    spawns = [rules.new(seed).apply("left")[-1] for seed in range(3000)]
    cells = Counter(spawn.cell for spawn in spawns)
    assert len(cells) == 15 and all(150 < count < 250 for count in cells.values())
    assert 250 < sum(spawn.tile == 4 for spawn in spawns) < 350


def test_a_win_waits_for_continue():
    commands = ["continue", "left", "right", "hint", "continue", "right"]
    _, early, won, blocked, hint, _, on = run(
        "2048", commands, "--position", "1024,1024,0,0" + REST
    )
    assert not early["ok"] and not blocked["ok"] and hint["hint"] == "continue"
    assert (won["state"]["won"], won["state"]["over"], won["state"]["score"]) == (True, False, 2048)
    assert won["state"]["legal"] == ["continue"] and on["ok"] and on["state"]["won"]


def test_the_move_that_makes_2048_and_leaves_no_move_wins():
    position = "1024,1024,8,16/8,16,32,64/16,32,64,128/32,64,128,256"
    state = match_of("2048", "left", position=position).game.observe()
    assert (state["won"], state["over"], state["legal"]) == (True, True, [])


def test_undo_cannot_reroll_the_new_tile():
    commands = ["left", "undo", "left", "up", "undo", "undo", "left"]
    replies = run("2048", commands, "--position", "0,0,0,0/0,0,2,2/0,0,0,0/0,0,0,0")
    states = [reply["state"] for reply in replies]
    assert states[0] == states[2] == states[6] and states[1] == states[3] == states[7]


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ("2,2/0,0", "3 to 6 rows"),
        ("2,2,0" + REST, "row 1 needs 4 cells"),
        ("3,0,0,0" + REST, "'3'"),
        ("0,0,0,0" + REST, "no tile"),
    ],
)
def test_a_bad_position_is_refused_with_its_cause(position, cause):
    result = madang_here("run", "2048", "--position", position)
    assert result.returncode == 2 and cause in result.stderr


def test_a_mod_changes_size_odds_and_target(tmp_path):
    text = "classic: {size: 3, target: 16, starting_tiles: 4, spawns: [{tile: 8, weight: 1}]}\n"
    state = match_of("2048", mods=[write_mod(tmp_path, boards=text)]).game.observe()
    assert sorted(tile for row in state["grid"] for tile in row) == [0] * 5 + [8] * 4
    assert state["target"] == 16
