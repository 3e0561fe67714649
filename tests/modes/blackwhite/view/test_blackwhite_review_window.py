from pathlib import Path

from game.engine.storage.replay import Replay
from game.engine.storage.saves import Save
from game.modes.blackwhite.mode import MODE
from tests.support.commands import write_mod
from tests.support.tabletop import match_of


def test_a_retry_shows_only_what_its_seat_knew(player, no_process):
    # Player 1 wins with 17, 16, 18, 14 and 13, and the second bid of the game is a waste.
    bids = [f"bid {bid}" for bid in (17, 8, 0, 16, 18, 0, 0, 14, 13, 0)]
    player.open("blackwhite", bids[:1])
    player.press("F5")
    assert player.shown != "ReviewScreen" and "secret" in player.window.notifier.text
    player.open("blackwhite", bids)
    player.until(lambda: player.shown == "ResultDialog")
    player.click("review")
    study = player.screen.study
    player.until(lambda: study.review.is_done)
    player.click("mistake 2")

    def secrets():
        return [word for word in player.words if word.split(" ")[-1] in ("17", "16", "18", "13")]

    assert secrets() and "How Master would bid" not in player.words
    player.puppet.tap("a")
    assert study.retry and not secrets()
    player.puppet.tap("up", "up", "up", "up", "up", "up", "up", "a")
    assert [each.move for each in study.scene.tries] == ["bid 7"] and not secrets()
    player.click("digit 2", "digit 0", "submit")
    assert study.solved == {1} and "How Master would bid" in player.words
    assert study.scene.game.view(2)["results"] == []  # the line doesn't tell how the round went


def test_a_coach_that_has_no_chart_costs_no_record(player, tmp_path):
    mod = write_mod(tmp_path / "mod", bidding_rules="classic: {points: 60}\n")
    match = match_of("blackwhite", mods=[mod], opponent="easy")
    player.resume(match)
    player.press("F3")
    assert player.shown == "BlackWhiteScreen" and not match.assisted
    assert "has not studied" in player.window.notifier.text
    assert "Press Coach to see a chart of it." not in player.words


def test_a_game_taken_over_from_an_unfinished_replay_is_in_no_tally(player, no_process, tmp_path):
    player.use_mod(tmp_path / "mod", bidding_rules="classic: {rounds: 1}\n")
    match = player.open("blackwhite", opponent="easy")
    assert any(word.startswith("The higher bid takes the round") for word in player.words)
    match.send("bid 5")
    player.window.watch(Replay(Save.of(match), Path(), MODE.reopen))
    player.click("take_over")
    if player.shown == "ReplaceDialog":
        player.click("replace")
    player.press("UP", "ENTER")
    player.until(lambda: player.shown == "ResultDialog")
    player.press("ESCAPE", "UP")
    assert player.screen.match.game.over and player.screen.control.text == ""
    assert player.window.records.of("blackwhite") == {}
