"""What replays and share codes say of a game."""

import pytest

from game.catalog import GAMES
from game.engine.content.texts import load_texts
from game.engine.sim.match import Match
from game.engine.storage.saves import load_match
from tests.support.paths import STORED


@pytest.mark.parametrize(
    ("game_id", "caption", "standing"),
    [
        ("defense", ["Fox Grove", "Normal"], "Unfinished · wave 16"),
        ("rpg", ["The Stolen Sun"], "Whispering Forest · level 3"),
        ("othello", ["Computer (Normal)", "as Black"], "Unfinished · 4\u20134"),
        ("2048", ["4 \u00d7 4"], "Unfinished · 8 points · tile 4"),
        ("blackwhite", ["Computer (Hard)", "Broadcast"], "Unfinished · 2\u20131"),
    ],
)
def test_a_stored_game_says_what_it_is_and_how_it_stands(game_id, caption, standing):
    mode, texts = GAMES[game_id].mode, load_texts()
    match = load_match(STORED / f"{game_id}-save-1.json", game_id, mode.reopen)
    assert (mode.summary.caption(match.rules, texts), mode.summary.standing(match, texts)) == (
        caption,
        standing,
    )


def test_a_game_of_two_players_names_its_winner():
    mode = GAMES["othello"].mode
    match = Match.start(mode.load()[0], 1)
    match = mode.open_transcript(match, "e6f4e3f6g5d6e7f5c5")
    assert mode.summary.standing(match, load_texts()) == "Black won · 13\u20130"
