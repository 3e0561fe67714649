"""Maps and tables of a modder's own, and what `madang check` says about them."""

import pytest

from game.engine.problems import DataError
from game.engine.sim.match import Match
from game.modes.rpg.mode import MODE
from tests.support.commands import madang_here, write_mod
from tests.support.rpg import play_until, refusal, send, thing, trial, write_area

START = thing("start", 1, 2, "in")


@pytest.mark.parametrize(
    ("objects", "words"),
    [
        ([START, thing("door", 5, 2)], "the door leads nowhere; give it the property 'area'"),
        ([START, thing("door", 5, 2, area="forrest")], "did you mean 'forest'?"),
        ([START, thing("door", 5, 2, area="town", start="est")], "town has no start 'est'"),
        ([START, thing("door", 5, 2, area="town", needs="key")], "no 'key' in items"),
        ([START, thing("encounter", 5, 2, encounter="old_tigre")], "did you mean 'old_tiger'?"),
        ([START, thing("npc", 5, 2)], "has no 'dialogue'"),
        ([START, thing("chest", 5, 2, item="tea", count=0)], "'count' is 0"),
        ([START, thing("chest", 15, 2, gold=5)], "lies outside the map"),
        ([START, thing("chest", 1, 2, gold=5)], "the start overlaps"),
        ([thing("start", 0, 0)], "the start is inside a wall at (0, 0)"),
        ([thing("chest", 5, 2, gold=5)], "the map has no start"),
    ],
)
def test_an_error_in_a_map_is_reported_with_its_fix(tmp_path, objects, words):
    path = write_area(tmp_path / "cave.tmj", objects, walls=[(0, 0)])
    [problem] = MODE.check([], [path])
    assert (problem.place.file, problem.warning) == (path, False)
    assert words in problem.message


def test_madang_check_fails_on_a_dead_door_and_warns_of_a_walled_in_chest(tmp_path):
    objects = [START, thing("door", 3, 2, area="moon"), thing("chest", 9, 4, gold=5)]
    result = madang_here(
        "check", write_area(tmp_path / "cave.tmj", objects, walls=[(8, 4), (9, 3)])
    )
    assert result.returncode == 1
    assert "the door leads nowhere" in result.stderr and "can't be reached" in result.stderr


@pytest.mark.parametrize(
    ("table", "text", "words"),
    [
        ("encounters", "classic: {monsters: [gobiln]}", "did you mean 'goblin'?"),
        ("dialogues", "elder: {lines: [{who: eldr, text: Hm}]}", "did you mean 'elder'?"),
        ("heroes", "hero: {skills: {attack: 2, magic: 2}}", "no free skill"),
        ("monsters", "goblin: {moves: [{skill: wait, below: 0.5}]}", "no move at full HP"),
        ("shops", "village_shop: {wares: [last_ember]}", "has no price"),
        ("campaigns", "stolen_sun: {level_xp: [10, 5]}", "more than the one before"),
    ],
)
def test_an_error_in_a_table_is_reported_at_its_line(tmp_path, table, text, words):
    [problem] = MODE.check([write_mod(tmp_path, **{table: f"\n{text}"})], [])
    assert (problem.place.file.name, problem.place.line) == (f"{table}.yaml", 2)
    assert words in problem.message


def test_a_designers_map_can_be_playtested_at_once(tmp_path):
    wide_door = {
        **thing("door", 0, 0),
        "point": False,
        "x": 288,
        "y": 0,
        "width": 32,
        "height": 160,
    }
    objects = [START, thing("chest", 3, 2, item="tea", count=2, gold=5), wide_door]
    level = [{"name": "level", "type": "int", "value": 4}]
    match = trial(tmp_path, objects, walls=[(1, 1)], properties=level)
    seen = match.game.observe()
    assert (seen["phase"], seen["at"], seen["level"], len(seen["heroes"])) == (
        "explore",
        [1, 2],
        4,
        3,
    )
    assert refusal(match, "up") == "The way is blocked."
    opened = send(match, "right", "right")
    assert (opened["at"], opened["bag"]["tea"], opened["gold"]) == ([2, 2], 2, seen["gold"] + 5)
    assert refusal(match, "right") == "The chest is empty."
    assert all("leads nowhere" in refusal(match, f"go 9 {row}") for row in range(5))


@pytest.mark.parametrize("walls", [[], [(0, 2), (2, 2), (1, 1), (1, 3)]])
def test_a_stall_is_an_error_that_names_the_map(tmp_path, walls):
    with pytest.raises(DataError, match=r"try\.tmj.*stalled"):
        MODE.lab.play_out(trial(tmp_path, [START], walls).rules, 1, "planner")


def test_a_mod_adds_a_skill_a_monster_an_encounter_and_an_area(tmp_path):
    objects = [START, thing("encounter", 6, 2, encounter="pond")]
    write_area(tmp_path / "maps" / "pond.tmj", objects)
    write_mod(
        tmp_path,
        skills="splash: {name: Splash, target: foes, damage: {amount: 3, element: ice}}",
        monsters="toad: {extends: goblin, name: Toad, hp: 99, moves: [{skill: splash}]}",
        encounters="pond: {name: The Pond, monsters: [toad]}",
        areas="pond: {name: Pond, map: maps/pond.tmj}",
        campaigns="dip: {name: A Dip, area: pond, party: [arin], goal: pond, level_xp: []}",
    )
    rules, warnings = MODE.load(mods=[tmp_path])
    match = Match.start(rules, 1)
    seen = play_until(match, lambda seen: seen["round"] == 2)
    assert not warnings and seen["heroes"][0]["hp"] == 57
    assert play_until(match, lambda seen: seen["over"])["won"]
