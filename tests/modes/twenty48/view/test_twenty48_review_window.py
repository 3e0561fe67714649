from pathlib import Path

from game.engine.storage.replay import Replay
from game.engine.storage.saves import Save
from game.modes.twenty48.mode import MODE
from tests.support.tabletop import match_of

FATAL_DOWN = "2,4,8,16/2,8,16,32/8,16,32,128/16,32,64,512"


def test_a_replay_is_reviewed_and_the_better_slide_shows_no_new_tile(player, no_process):
    match = match_of("2048", "down", position=FATAL_DOWN)
    player.window.watch(Replay(Save.of(match), Path(), MODE.reopen))
    player.press("G")
    study = player.screen.study
    player.until(lambda: study.ply == 0)
    assert "Blunder" in player.words and "Best" not in player.words
    player.puppet.tap("a", "down")
    assert "That is the move of the game. Try another." in player.words
    player.click("slide up")
    assert study.solved == {0} and "Best" in player.words
    assert study.scene.game.grid == match.rules.position and study.scene.proposed == "up"
    player.click("play_on")
    assert player.screen.match.moves == ["up"] and player.screen.match.assisted
    player.click("review")
    assert player.shown == "ReviewScreen"
