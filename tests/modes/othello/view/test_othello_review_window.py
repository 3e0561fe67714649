"""The review on screen. Othello stands in for the parts that the table games share."""

from pathlib import Path

import pytest

from game.engine.storage.replay import Replay
from game.engine.storage.saves import Save
from game.modes.othello.mode import MODE
from tests.support.othello_files import SHORTEST_GAME
from tests.support.saving import saves_of
from tests.support.tabletop import match_of


@pytest.fixture
def student(player, tmp_path):
    player.use_mod(tmp_path / "hasty", othello_levels="coach: {depth: 3}\n")
    return player


def click_on(player, landmark):
    player.drag(*[player.window.current_screen.landmarks()[landmark]] * 2)


def test_the_answer_stays_hidden_until_it_is_found(student):
    match = student.open("othello", SHORTEST_GAME)
    student.until(lambda: student.shown == "ResultDialog")
    student.press("G")
    study = student.screen.study
    assert any("Studying the game" in word for word in student.words)
    student.until(lambda: study.ply == 7)  # the worst mistake
    best = study.move.analysis.best

    def is_told():
        told = [word for word in student.words if best in word and len(word) > 4]
        return bool(study.scene.analysis or told)

    assert "mistake 8" in student.buttons and not is_told()
    student.press("T")
    assert is_told()
    student.press("ENTER", "SPACE", "SPACE")  # the cursor begins on the game's move
    assert "That is the move of the game. Try another." in student.words and not is_told()
    click_on(student, "a1")
    assert "flip nothing" in student.window.notifier.text and len(study.scene.tries) == 1
    click_on(student, best)
    assert "Well done!" in student.words and study.solved == {7}
    student.until(lambda: study.line.is_complete)
    student.press("RIGHT", "RIGHT")
    shown = match_of("othello", *SHORTEST_GAME[:7], *study.line.moves[:3])
    assert study.scene.game.position == shown.game.position
    student.press("ESCAPE", "HOME", "RIGHT")
    assert study.ply == 1 and not study.line
    click_on(student, "move 5")
    assert study.ply == 4
    student.drag(*[student.screen.landmarks()["shown"]] * 2)
    assert study.ply == 4
    student.press("ESCAPE")
    assert student.shown == "OthelloScreen" and match.history == SHORTEST_GAME
    assert not match.assisted


def test_a_pad_gives_up_and_plays_on_and_the_game_under_way_is_kept(student, no_process):
    match = student.open("othello", opponent="easy")
    for move in SHORTEST_GAME[:8]:
        student.screen.perform(move)
    click_on(student, "move 8")
    student.click("agree")
    study = student.screen.study
    student.until(lambda: study.move)
    assert study.ply == 7 and match.assisted
    student.puppet.tap("a", "right")
    assert study.retry and study.ply == 7
    student.puppet.tap("x", "rt")
    practice = student.screen.match
    assert practice.moves == [*SHORTEST_GAME[:7], study.move.analysis.best] and not study.solved
    assert practice.rules.computer == "X" and not MODE.summary.is_ranked(practice)
    student.window.go_home()
    kept = {slot: save.history for slot, save in saves_of("othello").items()}
    assert kept == {"computer": SHORTEST_GAME[:8], "practice": practice.history}


def test_a_replays_move_list_leads_to_the_review_and_on_to_a_practice_game(student, no_process):
    window = student.window
    match = match_of("othello", *SHORTEST_GAME, mods=window.mods)
    window.watch(Replay(Save.of(match), Path(), MODE.reopen))
    student.press("RIGHT", "RIGHT", "RIGHT")
    click_on(student, "move 3")
    assert student.shown == "ReviewScreen" and student.screen.study.ply == 2
    student.click("play_on")
    assert student.shown == "OthelloScreen" and not window.replaying
    window.go_home()
    assert saves_of("othello")["practice"].history == SHORTEST_GAME[:2]
