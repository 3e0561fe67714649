import pytest

from tests.support.tabletop import match_of
from tools.desktop.driver import Desktop

pytestmark = pytest.mark.usefixtures("display")

SHORTEST_GAME = ["d3", "c3", "b3", "d2", "e1", "d6", "d7", "e3", "f4"]


def test_two_players_finish_a_game_by_mouse_and_paste_it_back(tmp_path):
    with Desktop(tmp_path, "play", "othello") as desktop:
        squares = desktop.status["landmarks"]
        assert "flip nothing" in desktop.click_at(squares["a1"])["notice"]
        assert "no moves to read" in desktop.click("paste")["notice"]
        for move in SHORTEST_GAME:
            desktop.click_at(squares[move])
        end = desktop.until(lambda status: status["dialog"] == "ResultDialog")["state"]
        assert end == match_of("othello", *SHORTEST_GAME).game.observe() and end["winner"] == "X"
        desktop.click("look")
        desktop.click("copy")
        assert desktop.click("restart")["history"] == []
        assert desktop.click("paste")["history"] == SHORTEST_GAME
        desktop.until(lambda status: status["dialog"] == "ResultDialog")
        assert desktop.click("again")["history"] == []
        assert desktop.output == ""


def test_the_keyboard_plays_the_computer_and_undo_cancels_its_thought(tmp_path):
    with Desktop(tmp_path, "play", "othello", "--opponent", "master") as desktop:
        assert desktop.press("Left", "Down", "Return", "z")["history"] == ["c4", "undo"]
        desktop.press("y")
        status = desktop.until(lambda status: len(status["history"]) == 4)
        assert status["state"]["turn"] == "X"
        assert desktop.press("z")["state"]["discs"] == {"X": 2, "O": 2}
        assert desktop.press("y")["state"] == status["state"]
        assert desktop.press("r")["dialog"] == "Menu"
        assert desktop.press("Down", "Return")["history"] == []
        assert desktop.output == ""


def test_the_computer_opens_when_the_player_takes_white(tmp_path):
    with Desktop(tmp_path) as desktop:
        for button in ("othello", "start", "opponent easy", "computer X", "play"):
            desktop.click(button)
        status = desktop.until(lambda status: status["history"])
        assert status["state"]["turn"] == "O" and desktop.status["buttons"]["undo"]["refusal"]
