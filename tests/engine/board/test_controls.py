from types import SimpleNamespace

from game.engine.board.view.controls import Cells, Cursor, NumberEntry, Swipe
from game.engine.graphics.geometry import Area


def control_of(kind, *arguments):
    """Returns the control, the commands that it plays, and the sounds that it makes."""
    played, sounds = [], []
    return kind(played.append, SimpleNamespace(event=sounds.append), *arguments), played, sounds


def test_a_hidden_cursor_is_shown_before_it_plays_and_wraps_at_the_edge():
    cursor, played, _ = control_of(Cursor, Cells(Area(0, 0, 20, 20), 2), "abcd", 0)
    cursor.on_key("place")
    assert cursor.shown and played == []
    for action in ("left", "up", "place"):
        cursor.on_key(action)
    assert played == ["d"]


def test_a_click_plays_only_if_it_starts_and_ends_on_one_cell():
    cursor, played, _ = control_of(Cursor, Cells(Area(0, 0, 20, 20), 2), "abcd", 0)
    for start, end in [((5, 5), (15, 5)), ((5, 5), (50, 5)), ((2, 12), (8, 18))]:
        cursor.on_drag(start, end)
    assert played == ["c"]


def test_a_swipe_goes_its_longer_way_and_a_short_one_is_ignored():
    swipe, played, _ = control_of(Swipe)
    for end in [(10, 10), (30, -60), (-60, 30)]:
        swipe.on_drag((0, 0), end)
    assert played == ["up", "left"]


def test_counting_up_a_secret_number_is_silent():
    entry, played, sounds = control_of(NumberEntry, "bid")
    for action in ("right", "up", "up", "down", "submit"):
        entry.on_key(action)
    assert (played, sounds, entry.text) == (["bid 11"], [], "")


def test_typing_replaces_a_suggested_number():
    entry, played, _ = control_of(NumberEntry, "bid", "20", True)
    for text in "\r-1":
        entry.on_text(text)
    entry.on_key("submit")
    assert played == ["bid -1"]
