"""Puzzles and lessons in a window."""

import pytest

from game.engine.board.view.ai_worker import AiWorker
from game.engine.storage.replay_store import list_replays
from game.engine.system import today


@pytest.fixture(autouse=True)
def no_worker_process(monkeypatch):
    """A worker that has no process thinks in this one, which spares a second of each test."""

    def fail(self):
        raise OSError

    monkeypatch.setattr(AiWorker, "_start", fail)


def settle(player):
    screen = player.screen
    player.until(lambda: not (screen.match.game.computer_to_move or screen.is_behind), seconds=2)


def test_a_lesson_and_a_puzzle_by_mouse_and_keys_leave_the_players_game_alone(player):
    def place(move):
        player.drag(*[player.screen.landmarks()[move]] * 2)
        settle(player)

    window = player.window
    player.open("othello", ["f5"])
    player.start("othello")
    player.click("lessons", "lesson corners")
    place("f7")
    assert "Not that one" in player.words and any("corner, h1" in each for each in player.words)
    player.press("ENTER", "H", "ENTER")
    assert player.screen.match.game.attempt.line == ("h8",)
    player.press("L")
    player.click("tab 1", "next")
    game = player.screen.match.game
    assert player.shown == "OthelloPuzzleScreen" and game.rules.row_id == "p1"
    while not game.over:
        place(game.task()())
    assert {"Solved!", "Solved at the first try."} <= set(player.words)
    player.press("Z")
    assert player.screen.is_behind
    player.press("ENTER", "V")
    settle(player)
    assert "The solution" in player.words
    window.go_home()
    player.frame()
    assert window.records.of("othello") == {"lesson/corners": 1, "puzzle/p1": 3, "puzzle/p2": 1}
    assert window.matches.has_save("othello", "two-players")
    assert {replay.group for replay in list_replays("othello")} == {"puzzle"}
    player.click("othello", "replays", "replay 0")
    player.until(lambda: window.current_view.match.game.over)
    assert window.replaying and window.current_view.match.game.attempt.solution


def test_the_daily_tight_spot_by_pad_starts_a_streak_and_sets_no_score(player):
    player.start("2048")
    player.puppet.choose("puzzles", "daily")
    game = player.screen.match.game
    while not game.over:
        player.puppet.tap(game.task()())
        settle(player)
    assert "Days in a row: 1 (best 1)" in player.words
    records = player.window.records.of("2048")
    assert records == {f"daily/{today()}": 1, f"puzzle/{game.rules.row_id}": 3}
    player.check_help_and_back("Menu")


def test_a_lesson_has_the_games_keys_and_goes_on_where_it_was_left(player):
    player.window.inputs.keys.use({"othello.hint": "N", "2048.hint": "J"})
    player.start("othello")
    player.click("lessons", "lesson corners")
    player.press("N", "ENTER")
    settle(player)
    player.press("ENTER", "L")
    player.click("lesson corners")
    player.frame()
    game = player.screen.match.game
    assert (game.rules.row_id, game.attempt.step) == ("corners", 1)
    player.press("R")
    player.frame()
    assert player.screen.match.history == []


def test_the_launcher_counts_solved_puzzles_and_a_puzzle_has_the_games_buttons(player):
    window = player.window
    marks = {"puzzle/p1": 3, "puzzle/p2": 1, "puzzle/p3": 2, "lesson/corners": 3}
    window.records.record_all("othello", marks | {"versus/easy/won": 1})
    window.records.record("2048", "puzzle/t1", 2)
    window.change_settings(pad=window.inputs.pad.with_button("othello.hint", "lt"))
    player.open("othello", lesson="corners")
    player.puppet.tap("lt")
    player.until(lambda: player.screen.hint)
    assert not player.screen.match.game.over
    window.go_home()
    player.frame()
    assert {"Beat Easy", "Puzzles solved: 2", "Puzzles solved: 1"} < set(player.words)
    assert player.words.count("No record yet") == 3
