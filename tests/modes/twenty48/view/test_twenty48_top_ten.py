from pathlib import Path

from game.engine.storage.records import Records
from game.engine.storage.replay import Replay
from game.engine.storage.saves import Save
from game.modes.twenty48.mode import MODE
from game.modes.twenty48.scores import Score, entries_for, top_ten
from tests.support.tabletop import match_of


def points_after(records, *games, resumed_at=0):
    for seed, points in games:
        records |= entries_for(records, "classic", Score(points, str(seed)), resumed_at)
    return [score.points for score in top_ten(records, "classic")]


def test_ten_games_are_kept_with_a_released_best_among_them():
    records = {"best/classic": 55, "best/small": 999}
    assert points_after(records) == [55]
    assert points_after(records, (1, 10), (1, 60), (1, 20)) == [60, 55]
    games = [(seed, seed * 10) for seed in range(7, 16)]
    assert points_after(records, *games) == list(range(150, 50, -10))
    assert entries_for(records, "classic", Score(60, "99"), 0) == {}


def test_a_released_save_that_holds_the_best_is_listed_once():
    assert points_after({"best/classic": 55}, (1, 60), resumed_at=55) == [60]


def test_points_after_an_undo_count_for_the_top_ten_but_not_without_undo(player):
    player.window.records.record("2048", "best/classic", 5000)
    match = player.open("2048")

    def score_more():
        before = match.game.score
        while match.game.score == before:
            player.press(match.game.observe()["legal"][0].upper())
        return match.game.score

    clean = score_more()
    player.press("Z", "Y")
    total = score_more()
    player.press("L")
    assert player.shown == "TopTen"
    assert {"5,000", str(total), f"Best without undo: {clean}"} <= set(player.words)
    listed = top_ten(Records().of("2048"), "classic")
    assert [(each.points, each.without_undo) for each in listed] == [(5000, False), (total, False)]


def test_a_game_taken_over_from_an_unfinished_replay_is_not_without_undo(player):
    player.window.watch(Replay(Save.of(match_of("2048", "left", "down")), Path(), MODE.reopen))
    player.click("take_over")
    player.press("LEFT", "DOWN", "UP", "L")
    (listed,) = top_ten(Records().of("2048"), "classic")
    assert listed.points and not listed.without_undo
