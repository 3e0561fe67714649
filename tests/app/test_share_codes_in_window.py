from game.catalog import GAMES
from game.engine.mode.sharing import code_of
from game.engine.sim.match import Match


def test_a_code_is_copied_and_pasted_or_typed_and_opens_a_locked_stage(player):
    match = player.open("2048", rules="small")
    player.press("ESCAPE")
    player.click("share", "copy")
    assert "2048 · 3 \u00d7 3 · seed 164" in player.words
    player.check_help_and_back("Menu")
    player.window.set_clipboard_text(f"Beat this: {player.window.get_clipboard_text()}, if you can")
    player.click("home", "code", "paste", "play")
    assert (
        player.screen.match is not match
        and player.screen.match.game.observe() == match.game.observe()
    )

    mode = player.window.games["defense"].mode
    code = code_of(GAMES["defense"], Match.start(mode.load(stage="lake")[0], 123_456_789))
    player.window.go_home()
    player.click("code")
    player.press(*code.replace("-", ""), "A", "ENTER")
    assert player.shown == "CodeDialog" and "not a whole code" in player.window.notifier.text
    player.press("BACKSPACE")
    assert "Defense · Serpent Lake · Normal · seed 123456789" in player.words
    player.press("ENTER")
    assert (player.screen.match.seed, player.screen.match.rules.scenario.stage_id) == (
        123_456_789,
        "lake",
    )

    player.open("blackwhite", opponent="easy")
    player.press("ESCAPE")
    player.click("share")
    assert player.shown == "Menu" and "bids away" in player.window.notifier.text
