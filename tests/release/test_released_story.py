"""The side quests came after the release, and must not disturb its saves or mods."""

import json

from game.engine.sim.match import Match
from game.engine.storage.saves import load_match
from game.modes.rpg.content.library import Library
from game.modes.rpg.mode import MODE
from game.modes.rpg.sim.battles import line_up
from tests.support.commands import write_mod
from tests.support.paths import STORED
from tests.support.rpg import play_until, shipped, thing, write_area

SAVE = STORED / "e867d86/saves/rpg-battle-436.json"
RELEASED = json.loads(SAVE.read_text("utf-8"))["setup"]


def placed(rules):
    return {obj.id for terrain in rules.scenario.terrains.values() for obj in terrain.objects}


def test_a_released_save_reaches_its_ending():
    match = load_match(SAVE, "rpg", MODE.reopen)
    seen = play_until(match, lambda seen: seen["over"])
    assert seen["won"] and seen["heard"][-1] == "ending" and not seen["quests"]


def test_the_maps_keep_their_walls_and_the_dialogues_their_lines():
    """A released save is drawn on today's maps, and a translation counts a dialogue's lines."""
    today = shipped().scenario
    for area, terrain in RELEASED["terrains"].items():
        assert today.terrains[area].walls == terrain["walls"]
    for key, dialogue in RELEASED["tables"]["dialogues"].items():
        assert [line.who for line in today.tables.dialogues[key].lines] == [
            line.get("who") for line in dialogue["lines"]
        ]


def test_a_quest_goes_with_the_rows_that_a_mod_removes(tmp_path):
    dogs = [
        k for k, row in RELEASED["tables"]["encounters"].items() if "fire_dog" in row["monsters"]
    ]
    mod = write_mod(
        tmp_path / "no_dogs",
        monsters="fire_dog: {remove: true}\nviper: {remove: true}",
        encounters=json.dumps({key: {"monsters": ["hornet"]} for key in [*dogs, "viper_bridge"]}),
        dialogues="scouts_before: {lines: [{text: Buzz.}]}",
    )
    rules, warnings = MODE.load(mods=[mod])
    assert not warnings
    assert placed(shipped()) - placed(rules) == {"axe_asked", "axe_question", "pup_mother"}
    match = Match.start(MODE.load(mods=[mod], encounter="shadow_king")[0], 1)
    adventure = match.game.adventure
    adventure.state.flags["pup"] = 2
    assert line_up(adventure, "shadow_king") == ["hornet"]

    write_mod(tmp_path / "own", encounters="classic: {changes: [{if: true, with: [viper]}]}")
    [problem] = MODE.check([mod, tmp_path / "own"], [])
    assert "classic.changes: there is no 'viper' in monsters; it was removed" in problem.message


def test_no_tally_is_left_to_find_without_the_clerk(tmp_path):
    mod = write_mod(tmp_path, dialogues="tally_closed: {remove: true}")
    assert not [key for key in Library.load([mod]).tables.dialogues if key.startswith("tally_")]


def test_a_translation_or_an_added_line_keeps_the_rest_of_a_quest(tmp_path):
    french = "[{text: {fr: Oui}}]"
    mod = write_mod(
        tmp_path,
        dialogues=f"""
        axe_question: {{lines: {french}, choices: {french}}}
        axe_truth: {{lines: {{append: [{{text: More.}}]}}}}
        axe_lie: {{lines: [{{text: My own.}}]}}
        """,
        quests=f"last_count: {{name: {{fr: Appel}}, steps: {french}}}",
    )
    library = Library.load([mod])
    tables, [warning] = library.tables, library.warnings
    assert "axe_lie replaces a whole optional row, which loses its 'battle'" in warning.message
    question, truth, lie = (tables.dialogues[f"axe_{k}"] for k in ("question", "truth", "lie"))
    assert [(each.then, each.text.get("fr")) for each in question.choices] == [
        ("axe_truth", "Oui"),
        ("axe_lie", None),
    ]
    assert (len(truth.lines), truth.sets, lie.battle) == (3, {"axe_found": 1}, None)
    assert len(tables.quests["last_count"].steps) == 4


def test_a_mods_own_skill_with_a_likely_id_stands_alone(tmp_path):
    mod = write_mod(tmp_path, skills="stone_wall: {name: Wall, heal: {power: 1}}")
    tables = Library.load([mod]).tables
    assert not tables.skills["stone_wall"].status
    assert not any("stone_wall" in each.skills for each in tables.heroes["bawi"].skill_choices)


def test_a_conversion_may_remove_every_released_row_of_the_story(tmp_path):
    sprite = "sprites/rpg/monsters/goblin.png"
    figure = {"name": "X", "sprite": sprite, "hp": 9, "attack": 9}
    own = {
        "heroes": figure | {"skills": {"attack": 1}},
        "monsters": figure | {"moves": [{"skill": "wait"}]},
        "people": {"name": "X", "sprite": sprite},
        "items": {"name": "X", "price": 1},
        "dialogues": {"lines": [{"text": "X"}]},
        "encounters": {"name": "X", "monsters": ["x"]},
        "shops": {"name": "X", "keeper": "x", "wares": ["x"]},
        "inns": {"name": "X", "keeper": "x"},
        "areas": {"name": "X", "map": "maps/x.tmj"},
        "campaigns": {"name": "X", "area": "x", "party": ["x"], "goal": "x", "level_xp": []},
    }
    tables = {
        table: json.dumps({key: {"remove": True} for key in RELEASED["tables"][table]} | {"x": row})
        for table, row in own.items()
    }
    objects = [thing("start", 1, 2), thing("encounter", 3, 2, encounter="x")]
    write_area(tmp_path / "maps" / "x.tmj", objects)
    rules, warnings = MODE.load(mods=[write_mod(tmp_path, **tables)])
    assert not warnings and MODE.lab.play_out(rules, 1, "planner")["won"]
