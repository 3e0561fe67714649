"""One rule for help and records, in every table game."""

from pathlib import Path

from game.catalog import GAMES
from game.engine.storage.replay import Replay
from tests.support.saving import saves_of
from tests.support.tabletop import match_of

HELP_KEYS = {"othello": ("H", "T", "G"), "2048": ("H", "T", "P"), "blackwhite": ("F2", "F3")}
RANKED = {"othello": {"opponent": "easy"}, "2048": {}, "blackwhite": {"opponent": "easy"}}


def advance(match):
    ai = GAMES[match.rules.game_id].mode.ai
    match.send((ai.reply(match) or ai.task(match, "easy"))())


def under_way(game_id, **options):
    match = match_of(game_id, **options)
    while len(match.history) < 2 or match.game.computer_to_move:
        advance(match)
    return match


def says_assisted(player):
    return any(word.startswith("Assisted") for word in player.words)


def finish(player, match):
    while not match.game.over:
        advance(match)
    player.resume(match)


def test_help_asks_once_and_then_the_game_sets_no_record(player):
    window = player.window
    for game_id, keys in HELP_KEYS.items():
        player.resume(match := under_way(game_id, **RANKED[game_id]))
        screen, history = player.screen, list(match.history)
        for key in keys:
            player.press(key)
            assert "agree" in player.buttons, (game_id, key)
            player.press("ENTER")
            assert player.screen.top is screen and not screen.ai_worker.busy
            assert (match.assisted, says_assisted(player), match.history) == (False, False, history)

        player.press(keys[1])
        player.click("agree")
        player.press(keys[1])
        assert match.assisted and says_assisted(player) and player.screen.top is screen

        window.go_home()
        [save] = saves_of(game_id).values()
        window.watch(Replay(save, Path(), GAMES[game_id].mode.reopen))
        player.press("ENTER")
        player.click("replace")
        assert player.screen.match.assisted and says_assisted(player)

        records = dict(window.records.of(game_id))
        finish(player, player.screen.match)
        window.go_home()
        after = window.records.of(game_id)
        assert {name: after[name] for name in after if not name.startswith("rating/")} == records
        assert not after.get("rating/gained")  # a loss still lowers Othello's


def test_nothing_is_asked_when_nothing_is_at_stake_and_undo_is_free(player):
    shared = under_way("blackwhite", opponent="easy")
    shared.counts = False
    position = match_of("2048", position="2,2,0/0,0,0/0,0,0")
    for match in (under_way("othello"), position, shared):
        player.resume(match)
        player.press(HELP_KEYS[match.rules.game_id][1])
        assert not player.screen.dialogs and match.assisted

    player.resume(match := under_way("othello", opponent="easy"))
    player.press("Z")
    finish(player, match)
    player.press("T", "Z")  # the coach is on as the game goes on again, but it has been counted
    assert match.assisted and not player.screen.dialogs
    finish(player, match)
    records = player.window.records.of("othello")
    assert sum(count for name, count in records.items() if name.startswith("versus/")) == 1
    assert records["rating/games"] == 1
