import pytest

from game.engine.rating import RatedGame
from tests.support.othello_files import SHORTEST_GAME

pytestmark = pytest.mark.usefixtures("display")


def test_a_win_moves_the_rating_and_enter_starts_the_even_match(player):
    player.open("othello", SHORTEST_GAME[:-1], opponent="master")
    player.screen.play(SHORTEST_GAME[-1])
    player.until(lambda: player.shown == "ResultDialog")
    gained = player.window.records.best("othello", "rating/gained")
    assert {f"+{gained}", str(800 + gained)} <= set(player.words)
    player.buttons[player.screen.top.default_button].press()
    level = player.screen.match.rules.opponent
    assert level not in ("master", "normal") and player.screen.match.history == []
    player.start("othello")
    assert player.screen.rules.opponent == level and str(800 + gained) in player.words


def test_thirty_levels_are_paged_and_an_opening_is_played(player, tmp_path):
    rows = (f"x{n}: {{name: X{n}, rating: {3000 + n}, depth: 0}}\n" for n in range(17))
    player.use_mod(tmp_path / "many", othello_levels="".join(rows))
    player.start("othello")
    for _ in range(2):
        player.click("more opponent")
    player.click("opponent x16", "opening balanced", "play")
    match = player.screen.match
    player.until(lambda: not match.game.computer_to_move)
    assert len(match.moves) == 8 and "Computer (X16)" in player.words


def test_before_a_rating_the_hardest_level_beaten_is_suggested(player):
    player.window.records.record_all("othello", {"versus/hard/won": 2, "versus/master/lost": 9})
    player.start("othello")
    assert player.screen.rules.opponent == "hard"


def test_a_first_loss_shows_the_rating_and_no_fall(player):
    records, shown = player.window.records, []
    for key in "ab":
        records.rate("othello", RatedGame(key, "easy", 800, 0, False, 60))
        player.window.games["othello"].view.start(player.window)
        shown.append(str(records.last_rating_change("othello")) in player.words)
    assert shown == [False, True]
