"""What `madang check` says about conditions, flags and needed items."""

from game.modes.rpg.mode import MODE
from tests.support.commands import write_mod
from tests.support.rpg import FETCH_QUEST, boulder, say, thing, when, write_area

START = thing("start", 1, 2, "in")


def found(problems):
    return [(each.place.line, each.warning, each.message) for each in problems]


def require(problems, expected):
    assert len(problems) == len(expected), found(problems)
    for line, warning, words in expected:
        fitting = [each for each in found(problems) if words in each[2] and each[1] == warning]
        assert any(line in (None, each[0]) for each in fitting), (words, found(problems))


def test_bad_conditions_are_reported_at_their_lines_with_a_fix(tmp_path):
    slips = {
        "has('te')": "did you mean 'tea'?",
        "hsa('tea')": "did you mean 'has'?",
        "has(tea)": "put a name in quotes",
        "has('tea', 2)": "count('name') >= 2",
        "glod > 1": "did you mean 'gold'?",
        "gold": "compare it",
        "gold = 1": "compare with ==",
        "heard('eldr')": "did you mean 'elder'?",
    }
    rows = [say(f"d{n}", f'choices: [{{text: X, if: "{slip}"}}]') for n, slip in enumerate(slips)]
    rows += [say("e", "sets: {x: has('tea')}"), "f: {lines: [{text: X, if: true}]}"]
    problems = MODE.check([write_mod(tmp_path, dialogues="".join(rows))], [])
    messages = [*slips.values(), "e.sets.x: this is true or false", "every line has an 'if'"]
    require(problems, [(line, False, words) for line, words in enumerate(messages, 1)])
    assert problems[0].place.column == rows[0].index("'te'") + 1


def test_what_can_never_happen_is_a_warning_that_names_its_place(tmp_path):
    objects = [
        START,
        when("flag('askd')", thing("chest", 3, 2, "box", gold=1)),
        thing("door", 5, 2, "gate", area="town", needs="ring"),
        when("flag('rolled')", boulder(7, 2)),
    ]
    path = write_area(tmp_path / "maps" / "cave.tmj", objects)
    dialogues = say("a", "takes: {ring: 1}, sets: {asked: 1}, choices: [{text: X, then: a}]")
    write_mod(tmp_path, items=FETCH_QUEST["items"], dialogues=dialogues)
    problems = MODE.check([tmp_path], [path])
    require(
        problems,
        [
            (
                None,
                True,
                "'box': 'if': the flag 'askd' is read but never set; did you mean 'asked'",
            ),
            (None, True, "'gate': 'needs': the item 'ring' is needed, but nothing gives it"),
            (None, True, "the flag 'rolled' is read but never set"),
            (1, True, "a.takes: the item 'ring' is needed"),
            (1, True, "every choice leads to more choices"),
        ],
    )
    assert all("layer '" in each.message for each in problems if each.place.file == path)


def test_an_error_on_a_map_names_its_layer_and_object(tmp_path):
    slips = {
        "did you mean 'elder'?": thing("trigger", 3, 2, dialogue="eldr"),
        "'once' is not a bool": thing("trigger", 4, 2, dialogue="elder", once="yes"),
        "'if': there is no 'tee'": when("has('tee')", thing("npc", 5, 2, dialogue="elder")),
        "'if': this formula can't be read": when("gold >", boulder(6, 2)),
        "remove the quotes around it": when('"gold > 1"', boulder(7, 2)),
    }
    problems = MODE.check([], [write_area(tmp_path / "cave.tmj", [START, *slips.values()])])
    require(problems, [(None, False, words) for words in slips])
    assert all(problem.message.startswith("layer '") for problem in problems)


def test_a_mod_may_remove_a_dialogue_that_the_games_own_quest_asks_about(tmp_path):
    tables = {"dialogues": "old_tiger_after: {remove: true}"}
    assert (
        MODE.check([write_mod(tmp_path, encounters="old_tiger: {after: null}", **tables)], []) == []
    )
