"""The quest of docs/quests.md, and the starter map's."""

from game.engine.paths import RESOURCES
from game.engine.sim.match import Match
from game.modes.rpg.mode import MODE
from tests.support.rpg import play_until, refusal
from tools.quest_pictures import build_the_guides_mod


def test_the_guides_quest_is_clean_and_opens_the_way_to_its_chest(tmp_path):
    clearing = build_the_guides_mod(tmp_path)
    assert MODE.check([tmp_path], [clearing]) == []
    match = Match.start(MODE.load(mods=[tmp_path], map=clearing)[0], 1)
    assert refusal(match, "go 14 4") == "There is no way there."
    seen = play_until(match, lambda seen: "ginseng" in seen["bag"])
    assert seen["heard"] == ["ask_for_ring", "ring_glint", "ring_returned"]
    assert seen["quests"]["ring"]["done"] and "ring" not in seen["bag"]


def test_the_starter_maps_quest_opens_the_way_to_its_door():
    match = Match.start(MODE.load(map=RESOURCES / "maps/rpg/starter_quest.tmj")[0], 1)
    seen = play_until(match, lambda seen: seen["area"] == "town")
    assert seen["quests"]["woodcutters_axe"]["done"]
