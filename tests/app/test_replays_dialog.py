from game.engine.storage.replay_store import store_replay
from game.engine.storage.saves import Save


def test_replays_say_how_they_ended_and_a_damaged_one_spoils_nothing(player):
    match = player.open("othello", ["f5"])
    player.window.go_home()
    paths = [store_replay(Save.of(match), "game", finished=True) for _ in range(2)]
    paths[0].write_text("{", encoding="utf-8")
    player.screen._select(player.window.games["othello"])
    player.click("replays")
    player.until(lambda: "..." not in player.words)
    assert {"Can't be read", "Two players", "Unfinished · 4\u20131"} <= set(player.words)
    player.press("ESCAPE")


def test_a_long_list_has_pages(player):
    save = Save.of(player.open("othello", ["f5"]))
    for slot, finished in [("game", True), ("game", False), ("tryout", True)] * 14:
        store_replay(save, slot, finished)
    player.window.go_home()
    player.click("othello", "replays")
    assert "replay 39" in player.buttons
    player.click("page")
    assert [name for name in player.buttons if "replay" in name] == ["replay 0", "replay 1"]
