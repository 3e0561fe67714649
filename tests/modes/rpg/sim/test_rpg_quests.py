"""Flags, conditions, choices, triggers and the quest log, in a modder's own area."""

from textwrap import dedent

import pytest

from game.engine.mode.options import OptionError
from game.engine.storage.saves import save_match
from game.modes.rpg.mode import MODE
from game.modes.rpg.sim.events import HandedOver, QuestChanged
from tests.support.commands import madang_here, run
from tests.support.rpg import (
    FETCH_QUEST,
    boulder,
    play_until,
    quest_trial,
    refusal,
    say,
    send,
    thing,
    when,
)

ELDER = thing("npc", 1, 1, dialogue="ask_for_ring")
CHEST = thing("chest", 8, 2, item="ring")
TALKER = thing("npc", 1, 1, dialogue="a")


def present(seen):
    return [(each["kind"], each["id"]) for each in seen["things"]]


def test_a_fetch_quest_is_played_saved_at_its_question_and_replayed(tmp_path):
    match = quest_trial(tmp_path, [ELDER, CHEST], **FETCH_QUEST)
    seen = send(match, "up")
    assert (seen["legal"], seen["choices"]) == (["choose 1"], [{"text": "Not yet.", "then": None}])
    assert "'choose' one from 1 to 1" in refusal(match, "next") == refusal(match, "skip")
    assert all("numbered 1 to 1" in refusal(match, f"choose {word}") for word in ("0", "2", "x"))
    assert match.send("choose 1") == [QuestChanged("ring", 0, "started")]
    assert QuestChanged("ring", 1, "moved") in match.send("go 8 2")
    assert send(match, "equip ring 1", "go 1 1")["legal"] == ["choose 1", "choose 2"]

    save_match(match, file := tmp_path / "asked.json")
    commands = ["choose 1", "next", "go 1 1", f"save {file}"]
    *_, seen = (reply["state"] for reply in run("rpg", commands, "--load", file))
    assert (seen["gold"], seen["flags"]) == (120, {"asked": 1, "ring_returned": 1})
    assert "ring" not in seen["bag"] and not seen["heroes"][0]["gear"]
    assert seen["quests"] == {"ring": {"step": 3, "text": "Returned.", "done": True}}
    assert (seen["speech"]["text"], seen["legal"]) == ("It fits.", ["next", "skip"])
    assert madang_here("replay", file, "--verify").returncode == 0


@pytest.mark.parametrize(
    ("repeats", "left"), [("false", (1, 1, 20)), ("true", (None, 3, 0))], ids=["once", "repeats"]
)
def test_things_change_hands_once_unless_it_repeats_and_flags_every_time(tmp_path, repeats, left):
    deal = "takes: {rice_cake: 1}, items: {tea: 1}, gold: -50, sets: {n: flag('n') + 1}"
    match = quest_trial(tmp_path, [TALKER], dialogues=say("a", f"{deal}, repeats: {repeats}"))
    match.send("up")
    assert HandedOver({"rice_cake": 1}, 50) in match.send("next")
    seen = send(match, *["up", "next"] * 2)
    assert (seen["bag"].get("rice_cake"), seen["bag"]["tea"], seen["gold"]) == left
    assert seen["flags"] == {"n": 3}


def test_lines_and_choices_follow_their_conditions_and_skip_stops_at_a_question(tmp_path):
    dialogues = """
    a:
      lines: [{text: One}, {text: Rich, if: gold > 70}, {text: Two, if: level == 1}, {text: Well?}]
      choices:
        - {text: Hidden, if: "count('rice_cake') >= 3 or heard('a')"}
        - {text: Shown, if: "joined('bawi') and not flag('x')", sets: {x: -2}}
        - {text: Never, if: false}
    """
    match = quest_trial(tmp_path, [TALKER], dialogues=dialogues)
    assert send(match, "up", "next")["speech"]["text"] == "Two"
    assert "nothing to choose" in refusal(match, "choose 1")
    assert [each["text"] for each in send(match, "skip")["choices"]] == ["Shown"]
    seen = send(match, "choose 1", "up", "skip")
    assert ([each["text"] for each in seen["choices"]], seen["flags"]) == (["Hidden"], {"x": -2})


def test_no_conversation_traps_the_player(tmp_path):
    dialogues = "\n".join(
        [
            say("a", "choices: [{text: X, if: gold < 0}]"),
            say("b", "choices: [{text: X, then: b}, {text: Y, if: gold < 0}]"),
            say("c", "sets: {n: flag('n') + 1}, choices: [{text: X, then: c}]"),
            say("d", "instead: [{if: true, then: e}]"),
            say("e", "instead: [{if: true, then: d}]"),
            say("f", "choices: [{text: X, then: f}, {text: Y}]"),
        ]
    )
    people = [thing("npc", x, 0, dialogue=key) for x, key in enumerate("abcdf")]
    match = quest_trial(tmp_path, people, dialogues=dialogues)
    assert send(match, "go 0 0", "next")["phase"] == "explore"
    for column in (1, 2):
        assert send(match, f"go {column} 0", "choose 1")["legal"] == ["skip", "choose 1"]
        assert send(match, "skip")["phase"] == "explore"
    assert send(match, "go 3 0")["speech"]["dialogue"] == "e"
    assert send(match, "next", "go 4 0", "choose 1")["legal"] == ["choose 1", "choose 2"]


def test_a_trigger_ends_a_walk_and_fires_each_time_that_it_is_entered(tmp_path):
    strip = thing("trigger", 0, 0, dialogue="a") | {"point": False, "x": 96, "y": 0}
    objects = [
        strip | {"width": 64, "height": 160},
        thing("trigger", 7, 2, dialogue="a", once=True),
    ]
    match = quest_trial(tmp_path, objects, dialogues=say("a", "sets: {n: flag('n') + 1}"))
    seen = send(match, "go 9 2")
    assert (seen["at"], seen["phase"]) == ([3, 2], "talk")
    assert send(match, "next", "go 9 2")["at"] == [7, 2]
    assert send(match, "next", "left", "right", "go 0 2")["at"] == [4, 2]
    assert send(match, "next")["flags"] == {"n": 3}


def test_objects_come_and_go_and_wait_for_the_party_to_step_off(tmp_path):
    objects = [
        when("not flag('x')", thing("trigger", 2, 2, dialogue="a")),
        when("flag('x')", thing("chest", 2, 2, gold=1)),
        when("not flag('x')", thing("npc", 5, 0, dialogue="child")),
        when("flag('x')", thing("npc", 5, 0, dialogue="farmer")),
        when("not flag('x')", boulder(0, 2)),
    ]
    match = quest_trial(tmp_path, objects, dialogues=say("a", "sets: {x: 1}"))
    assert present(match.game.observe()) == [("trigger", "a"), ("npc", "child")]
    assert refusal(match, "left") == "The way is blocked."
    assert present(send(match, "right", "next")) == [("npc", "farmer")]
    assert present(send(match, "left")) == [("chest", None), ("npc", "farmer")]
    seen = send(match, "right", "left")
    assert (seen["gold"], seen["at"]) == (71, [0, 2])


def test_a_start_that_is_not_there_gives_way_and_a_trigger_on_it_fires(tmp_path):
    objects = [thing("start", 5, 2, "late"), thing("trigger", 5, 2, dialogue="a")]
    first = when("level > 1", thing("start", 1, 2, "early"))
    seen = quest_trial(tmp_path, objects, start=first, dialogues=say("a")).game.observe()
    assert (seen["at"], seen["speech"]["dialogue"]) == ([5, 2], "a")


def test_a_dialogue_starts_its_battle_until_that_is_won_and_flags_change_it(tmp_path):
    match = quest_trial(
        tmp_path,
        [TALKER],
        dialogues=say("a", "battle: brawl, sets: {n: flag('n') + 1}") + say("b", "sets: {won: 1}"),
        encounters="""
        brawl:
          name: Brawl
          monsters: [viper, hornet]
          after: b
          changes: [{if: flag('n') > 1, without: [viper], with: [goblin_runt]}]
        """,
    )
    assert [each["id"] for each in send(match, "up", "next")["monsters"]] == ["viper", "hornet"]
    seen = send(match, "flee", "up", "next")
    assert [each["id"] for each in seen["monsters"]] == ["hornet", "goblin_runt"]
    seen = play_until(match, lambda seen: seen["phase"] == "explore")
    monsters = match.rules.scenario.tables.monsters
    assert (seen["flags"]["won"], seen["xp"]) == (
        1,
        monsters["hornet"].xp + monsters["goblin_runt"].xp,
    )
    assert send(match, "up", "next")["phase"] == "explore"


def test_a_once_trigger_comes_back_until_the_battle_that_it_leads_to_is_won(tmp_path):
    ambush = say("a", "choices: [{text: Fight, then: b}, {text: Pay}]") + say("b", "battle: duel")
    match = quest_trial(
        tmp_path,
        [thing("trigger", 2, 2, dialogue="a", once=True), thing("npc", 2, 1, dialogue="c")],
        dialogues=ambush + say("c", "battle: duel"),
        encounters="duel: {name: Duel, monsters: [shadow_king]}",
    )
    assert send(match, "right", "choose 1", "next", "flee", "left", "right")["phase"] == "talk"
    send(match, "choose 1", "next")
    play_until(match, lambda seen: seen["phase"] == "defeat", "casual")
    assert send(match, "return", "right")["phase"] == "talk"
    seen = send(match, "choose 2", "up", "next", "flee", "left", "right")
    assert seen["phase"] == "explore"


def test_an_answer_in_the_ending_decides_the_one_epilogue(tmp_path):
    match = quest_trial(
        tmp_path,
        [thing("encounter", 2, 2, encounter="last")],
        encounters="last: {name: Last, monsters: [mini_goblin]}",
        campaigns="stolen_sun: {goal: last, ending: a}",
        dialogues=say("a", "choices: [{text: Spare, sets: {spared: 1}}]")
        + say("hard")
        + say("kind", "sets: {spared: 0}"),
        quests="""
        king:
          name: King
          steps:
            - {if: true, text: X, epilogue: hard}
            - {if: flag('spared'), text: X, epilogue: kind}
        """,
    )
    assert play_until(match, lambda seen: seen["over"])["heard"] == ["a", "kind"]


def test_talking_can_make_an_encounter_go_without_a_battle(tmp_path):
    toll = say("a", "choices: [{text: Pay, sets: {paid: 1}}, {text: Fight}]")
    objects = [when("not flag('paid')", thing("encounter", 2, 2, encounter="goblin_toll"))]
    match = quest_trial(tmp_path, objects, dialogues=toll, encounters="goblin_toll: {before: a}")
    assert send(match, "right", "choose 1", "right")["at"] == [2, 2]


def test_hints_do_a_fetch_quest_and_ask_again_where_that_opens_the_way(tmp_path):
    nag = say("a", "sets: {n: flag('n') + 1}, choices: [{text: Again, then: a}, {text: Bye}]")
    objects = [
        ELDER,
        CHEST,
        thing("npc", 0, 2, dialogue="a"),
        when("flag('n') >= 3 and flag('ring_returned')", thing("chest", 5, 0, gold=1000)),
    ]
    tables = FETCH_QUEST | {"dialogues": dedent(FETCH_QUEST["dialogues"]) + nag}
    match = quest_trial(tmp_path, objects, **tables)
    for _ in range(16):
        match.send(MODE.ai.hint(match))
    seen = match.game.observe()
    assert seen["quests"]["ring"]["done"] and seen["gold"] == 1120


def test_a_reload_changes_an_open_question_and_the_log(tmp_path):
    match = quest_trial(tmp_path, [ELDER, CHEST], **FETCH_QUEST)
    send(match, "up", "choose 1", "go 8 2", "go 1 1", "choose 1")

    def carried(dialogues):
        rules = quest_trial(
            tmp_path / "new", [CHEST], items=FETCH_QUEST["items"], dialogues=dialogues
        ).rules
        return MODE.carry_over(match.game, rules).observe()

    seen = carried(say("ring_returned", "choices: [{text: New}]"))
    assert (seen["legal"], seen["quests"], seen["flags"]) == (["choose 1"], {}, {"asked": 1})
    with pytest.raises(OptionError, match="still needs 'ring_returned' in dialogues"):
        carried(say("other"))
