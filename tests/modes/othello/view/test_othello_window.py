import pytest

from game.engine.storage.saves import save_match
from game.modes.othello.mode import MODE
from tests.support.othello_files import SHORTEST_GAME
from tests.support.tabletop import match_of
from tools.desktop.driver import Desktop

pytestmark = pytest.mark.usefixtures("display")


def test_two_players_finish_a_game_by_mouse_and_paste_it_back(tmp_path):
    with Desktop(tmp_path, "play", "othello") as desktop:
        squares = desktop.status["landmarks"]
        assert "flip nothing" in desktop.click_at(squares["a1"])["notice"]
        assert "holds no text" in desktop.click("paste")["notice"]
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


def test_the_keyboard_plays_the_computer_and_undo_cancels_its_search(tmp_path):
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


def test_the_coach_asks_first_and_its_game_is_not_counted(tmp_path):
    match = match_of("othello", opponent="easy")
    while not match.game.over:
        if not match.game.computer_to_move:
            save_match(match, tmp_path / "late.json")  # the player's last turn is what stays
        match.send((MODE.ai.reply(match) or MODE.ai.task(match, "normal"))())
    with Desktop(tmp_path, "play", "othello", "--load", "late.json") as desktop:
        assert desktop.press("t")["dialog"] == "CardDialog"
        assert "advised" not in desktop.press("Return")["landmarks"]
        assert desktop.press("t", "Right", "Return")["dialog"] is None
        status = desktop.until(lambda status: "advised" in status["landmarks"])
        desktop.click_at(status["landmarks"]["advised"])
        desktop.until(lambda status: status["dialog"] == "ResultDialog")
        desktop.click("home")
        assert desktop.output == ""
    kept = [file.read_text("utf-8") for file in (tmp_path / "home").glob("*.json")]
    assert not any("versus" in text for text in kept)
