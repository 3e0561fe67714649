from game.engine.storage.saves import Save


def test_replays_say_how_they_ended_and_a_damaged_one_spoils_nothing(player):
    match = player.open("othello", ["f5"])
    player.window.go_home()
    store = player.window.autosaver.store("othello")
    for token in "ab":
        store.finish(Save.of(match), token)
    store.replays()[0].path.write_text("{", encoding="utf-8")
    player.screen._select(player.window.games["othello"])
    player.click("replays")
    player.until(lambda: "..." not in player.words)
    assert {"Can't be read", "Two players", "Unfinished · 4\u20131"} <= set(player.words)
    player.press("ESCAPE")
