"""Answers, the quest log and objects that come and go, by mouse, keys and pad."""

import json

from game.engine.graphics.geometry import PAGE
from tests.support.rpg import FETCH_QUEST, boulder, quest_trial, say, thing, when
from tools.desktop.monkey.legibility import misfits_of


def until_asked(player):
    player.until(lambda: "choose 1" in player.buttons)


def test_a_fetch_quest_is_answered_by_keys_pad_and_mouse(player, tmp_path):
    objects = [
        thing("npc", 1, 1, dialogue="ask_for_ring"),
        thing("chest", 2, 2, item="ring"),
        when("flag('ring_returned')", thing("npc", 5, 2, dialogue="child")),
        when("not flag('ring_returned')", boulder(7, 2)),
    ]
    match = quest_trial(tmp_path, objects, [(0, 0)], **FETCH_QUEST)
    player.resume(match)
    player.press("L")
    assert "Nobody has asked you for anything yet." in player.words
    player.press("L", "UP")
    until_asked(player)
    player.press("X", "ENTER")
    assert match.history == ["up"] and not {"next", "skip"} & {*player.buttons}
    player.press("ENTER")
    assert player.window.notifier.text == "New quest: The Ring\nFind it."

    player.puppet.tap("right", "up", "up")
    until_asked(player)
    player.puppet.tap("down", "down", "a")
    assert match.history[-1] == "choose 2"
    player.puppet.tap("lt")
    assert {"The Ring", "Bring it back.", "· Find it."} < {*player.words}
    player.puppet.tap("b")

    def colours():
        picture, view = player.puppet.picture(), player.screen._view
        scale = picture.width / PAGE.width
        centres = (view.area_of(cell).centre for cell in ((5, 2), (7, 2), (9, 4), (0, 0)))
        return [picture.getpixel((x * scale, y * scale)) for x, y in centres]

    player.frame(1)
    child, stone, ground, rock = colours()
    assert (child, stone) == (ground, rock) and ground != rock
    player.press("UP")
    until_asked(player)
    player.click("choose 1", "skip")
    assert player.window.notifier.text.splitlines() == [
        "You hand over: Ring",
        "You get 50 gold.",
        "Quest done: The Ring",
    ]
    player.frame(1)
    child, stone, ground, _ = colours()
    assert child != ground == stone
    player.click("quests")
    assert {"Done", "Returned."} < {*player.words}


def test_long_lists_are_paged_and_a_scene_asks_too(player, tmp_path):
    choices = [{"text": f"Answer {n}", "sets": {"said": n}} for n in range(1, 21)]
    step = {"if": "flag('said')", "text": "On and on. " * 30}
    quests = {f"q{n}": {"name": f"Quest {n}", "steps": [step] * 9} for n in range(9)}
    scene = f"scene: sprites/rpg/scenes/opening.png, choices: {json.dumps(choices)}"
    objects = [thing("trigger", 2, 2, dialogue="a")]
    match = quest_trial(tmp_path, objects, dialogues=say("a", scene), quests=json.dumps(quests))
    player.resume(match)
    player.press("RIGHT")
    until_asked(player)
    assert player.shown == "StoryScreen"
    player.puppet.choose("more answers", "choose 7")
    player.frame()
    player.press("RIGHT", "LEFT")
    until_asked(player)
    assert match.game.observe()["flags"] == {"said": 7}
    player.press("3")
    assert match.game.observe()["flags"] == {"said": 3}
    player.press("L")
    player.puppet.choose("more quests", "quest q0")
    assert player.words.count("Quest 0") == 2
    assert not list(misfits_of(player.screen.top_layer, PAGE))
