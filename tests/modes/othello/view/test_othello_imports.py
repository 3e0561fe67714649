"""Games from elsewhere in the window, and the review of a replay."""

from contextlib import nullcontext
from pathlib import Path
from unittest.mock import patch

from game.engine.board.view.file_dialog import FileDialog
from game.engine.storage.replay import Replay
from game.engine.storage.saves import Save
from game.modes.othello.mode import MODE
from tests.support.commands import madang_here
from tests.support.othello_files import SHORTEST_GAME, write_wthor
from tests.support.saving import saves_of
from tests.support.tabletop import match_of


def test_a_game_of_a_file_is_chosen_by_pad_and_is_nobodys_win(player, tmp_path, monkeypatch, home):
    (folder := tmp_path / "base").mkdir()
    write_wthor(folder, [["a1"]] + [["f5"]] * 15 + [SHORTEST_GAME])
    monkeypatch.setattr(FileDialog, "last_folder", tmp_path)
    own = player.open("othello", opponent="easy")
    player.screen.perform("f5")
    player.press("O")
    player.puppet.choose("file base", "file year.wtb", "game 1")
    assert "year.wtb, game 1: Move 1" in player.window.notifier.text
    player.puppet.choose("page", "game 17")
    assert player.screen.match.moves == SHORTEST_GAME and "Joué 16" in player.words
    player.until(lambda: player.shown == "ResultDialog")
    assert "Black wins!" in player.words and not player.window.records.of("othello")
    assert player.screen.top.default_button == "review"
    assert saves_of("othello")["computer"].history == ["f5"]
    player.click("look", "export")
    (exported,) = (home / "exported").iterdir()
    player.click("restart")
    assert player.screen.match.rules == own.rules
    player.click("replace")
    with patch.object(player.window, "get_clipboard_text", return_value=exported.as_uri()):
        player.press("V")
    assert player.screen.match.moves == SHORTEST_GAME and "Joué 17" in player.words


def test_a_replay_is_reviewed_whole_and_goes_on_afterwards(player):
    window, match = player.window, match_of("othello", "f5", "d6", opponent="easy")
    window.watch(Replay(Save.of(match), Path(), MODE.reopen))
    player.frame()
    (review,) = (b for b in window.current_screen.layer.buttons() if b.behaviour.name == "review")
    with patch("game.engine.board.view.ai_worker.AiWorker.submit"):
        player.drag(*[review.area.centre] * 2)
        player.click("agree")  # it could be taken over, and counted
        assert player.shown == "ReviewScreen" and player.screen.match.moves == ["f5", "d6"]
        player.press("ESCAPE")
        assert player.shown == "ReplayBar" and not saves_of("othello")
        player.puppet.tap("lb")
        assert player.shown == "ReviewScreen"
        player.press("ESCAPE", "T")
    assert player.screen.match.assisted and not window.replaying


def test_the_first_screen_lists_a_files_games_and_spares_two_players_the_computer(player, tmp_path):
    file = write_wthor(tmp_path, [["f5"], ["d3"]])
    with patch("game.cli.play.in_window", return_value=nullcontext(player.window)):
        assert madang_here("play", "othello", "--load", file).returncode == 0
    assert {"game 1", "game 2"} <= player.buttons.keys()
    player.click("close", "opponent easy", "computer X", "opponent none")
    assert not [word for word in player.words if "computer" in word.lower()]
    assert player.screen.chosen_rules() == match_of("othello").rules
