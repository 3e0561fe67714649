"""The RPG in a real window: once by mouse alone, and once by keys alone."""

from game.engine.storage.saves import save_match
from tests.support.commands import run
from tests.support.rpg import campaign_at, play_until
from tools.desktop.driver import Desktop


def wait_for(desktop, phase):
    return desktop.until(lambda status: status.get("state", {}).get("phase") == phase)


def wait_for_orders(desktop):
    return desktop.until(lambda status: "skill attack" in status["buttons"] or status["dialog"])


def walk_to(desktop, landmark, phase):
    desktop.click_at(desktop.status["landmarks"][landmark])
    return wait_for(desktop, phase)


def test_walking_talking_buying_and_winning_by_mouse(display, tmp_path):
    with Desktop(tmp_path, "play", "rpg", "--seed", 1, haste=3) as desktop:
        assert desktop.click("next")["screen"] == "StoryScreen"
        assert desktop.click("skip")["screen"] == "MapScreen"
        desktop.click("speed")
        assert walk_to(desktop, "npc elder", "talk")["state"]["speech"]["who"] == "elder"
        assert "last_ember" in desktop.click("skip")["state"]["bag"]

        walk_to(desktop, "shop village_shop", "shop")
        state = desktop.click("buy iron_sword")["state"]
        assert (state["gold"], state["heroes"][0]["gear"]) == (35, {"weapon": "iron_sword"})
        desktop.click("close")

        assert walk_to(desktop, "door forest", "talk")["state"]["area"] == "forest"
        desktop.click("skip")
        walk_to(desktop, "encounter goblin_toll", "talk")
        assert desktop.click("skip")["screen"] == "BattleScreen"
        desktop.click("skill ember_edge")
        while not (status := wait_for_orders(desktop))["dialog"]:
            standing = [n for n, each in enumerate(status["state"]["monsters"], 1) if each["hp"]]
            desktop.click_at(status["landmarks"][f"monsters {standing[0]}"])
        assert status["dialog"] == "VictoryDialog"
        status = desktop.click("next")
        assert status["screen"] == "MapScreen" and "skill ember_edge 1" in status["history"]

        # The window did nothing that a script couldn't.
        assert run("rpg", status["history"], "--seed", 1)[-1]["state"] == {
            "seed": 1,
            **status["state"],
        }
        assert not desktop.output


def test_a_defeat_the_inn_the_bag_and_a_boss_by_keys(display, tmp_path):
    match = campaign_at(lambda seen: seen["encounter"] == "old_tiger")
    play_until(match, lambda seen: seen["phase"] == "defeat", "casual")
    save_match(match, tmp_path / "lost.json")
    with Desktop(tmp_path, "play", "rpg", "--load", tmp_path / "lost.json") as desktop:
        desktop.until(lambda status: "return" in status["buttons"])
        assert desktop.press("Down", "Return")["screen"] == "MapScreen"
        desktop.press("Right")
        gold = desktop.until(lambda status: status["dialog"] == "InnDialog")["state"]["gold"]
        assert desktop.press("Return")["state"]["gold"] == gold - 5

        assert desktop.press("i")["dialog"] == "PartyDialog"
        assert desktop.press("Down", "Return")["history"][-1] == "unequip weapon 1"
        desktop.press("i", "F3", "Left", "Left", *["Down"] * 5)
        wait_for(desktop, "battle")

        status = desktop.press("Right", "Right", "Return", "Escape", "Right", "Return", "Return")
        assert status["history"][-1] == "skill nettle_dart 1"
        wait_for_orders(desktop)
        assert desktop.press("g")["history"][-1] == "guard"
        wait_for_orders(desktop)
        assert "no fleeing" in desktop.press("r")["notice"]
        desktop.resize(1000, 600)
        assert desktop.press("1")["history"][-1] == "attack 1"
        assert not desktop.output


def test_gear_says_whose_it_is_and_a_click_on_a_speech_bubble_talks(player):
    match = campaign_at(lambda seen: seen["phase"] == "explore")
    player.resume(match)
    x, y = player.screen.landmarks()["shop village_shop"]
    player.drag((x, y), (x, y))
    player.until(lambda: player.shown == "ShopDialog")
    assert "Attack +3 · For Arin" in player.words
    player.click("buy iron_sword")
    assert {"Attack +3 · Equipped: Arin", "HP +6 · Defence +1"} < set(player.words)
    player.click("close")
    x, y = player.screen.landmarks()["npc child"]
    player.drag((x, y - 56), (x, y - 56))
    player.until(lambda: not player.screen._steps)
    assert match.game.observe()["phase"] == "talk"
