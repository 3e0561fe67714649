"""The review without a window. Othello stands in for the parts that the table games share."""

from pathlib import Path

import pytest

from game.engine.board.review.course import Course
from game.engine.board.review.review import Review
from game.engine.board.review.reviewer import Analysis
from game.engine.content.texts import check_texts, load_texts
from game.engine.storage.replay import Replay
from game.engine.storage.saves import Save, read_save
from game.modes.othello.mode import MODE
from tests.support.commands import madang_here, run, write_mod
from tests.support.othello_files import SHORTEST_GAME
from tests.support.paths import STORED
from tests.support.tabletop import match_of, rules_of


@pytest.fixture(scope="module")
def hasty(tmp_path_factory):
    return write_mod(tmp_path_factory.mktemp("hasty"), othello_levels="coach: {depth: 3}\n")


def test_a_pasted_game_is_reviewed_retried_and_played_on(hasty, tmp_path):
    save, pasted = tmp_path / "practice.json", "transcript " + "".join(SHORTEST_GAME)
    commands = [pasted, "review", "try 8 E3", "try 8 a1", "review 8", "from 8", f"save {save}"]
    *_, whole, again, illegal, one, practice, _ = run("othello", commands, "--mod", hasty)
    review, moment = whole["review"], one["review"]
    assert abs(review["graph"][0]) < 5 and review["graph"][8:] == [64, 64]
    assert review["accuracy"][0] > review["accuracy"][1] and moment in review["moments"]
    assert (moment["side"], moment["grade"], moment["values"]["e3"]) == (2, "blunder", -64)
    assert again["try"] == {"move": "e3", "grade": "blunder", "loss": moment["loss"], "good": False}
    assert "flip nothing" in illegal["error"] and one["state"] == whole["state"]
    line = match_of("othello", *SHORTEST_GAME[:7], *moment["line"]).moves[7:]
    assert line[0] == moment["best"] and len(line) == 8
    assert practice["state"]["turn"] == "O" and "e3" in practice["state"]["legal"]
    kept = read_save(save)
    assert kept.history == SHORTEST_GAME[:7] and kept.assisted and not kept.counts
    assert madang_here("replay", save, "--verify").returncode == 0
    assert run("othello", [line[0]], "--load", save)[1]["state"]["turn"] == "O"  # Black has replied


def test_only_a_review_that_is_given_before_the_end_is_help(hasty, tmp_path):
    def marks(*commands):
        replies = run("othello", [*commands, f"save {tmp_path / 's.json'}"], "--mod", hasty)
        errors = [reply["error"] for reply in replies if not reply["ok"]]
        return read_save(tmp_path / "s.json").assisted, errors

    assert marks("f5", "review") == (True, [])
    assert marks(*SHORTEST_GAME, "try 1 f5") == (False, [])
    assisted, errors = marks("review", "f5", "review 2", "from 0", "try 1", "from x", "try 1 a1")
    assert not assisted and len(errors) == 6
    assert "no moves" in errors[0] and "from 1 to 1" in errors[1] and "try N MOVE" in errors[3]


def test_a_given_opening_is_nobodys_decision(hasty):
    opening = next(iter(rules_of("othello").othello_openings))
    options = "--mod", hasty, "--opening", opening
    _, whole, tried, practice = run("othello", ["review", "try 1 f5", "from 2"], *options)
    assert whole["review"]["accuracy"] == [None, None]
    assert "nothing to decide" in tried["error"] and practice["ok"]


def test_the_course_skips_what_was_undone_and_keeps_the_data_of_its_time(hasty):
    match = match_of("othello", "f5", "f6", "undo", "D6", "c3", "undo", "redo")
    changed = rules_of("othello", mods=[hasty])
    match.reload(changed, changed.restore(match.game.snapshot()))
    for command in ("d3", "c4", "undo", "undo", "redo"):
        match.send(command)
    course = Course(match, MODE.reopen)
    assert course.moves == ["f5", "D6", "c3", "d3"]
    depths = [course.rules_at(ply).othello_levels["coach"].depth for ply in range(5)]
    assert depths == [60, 60, 60, 3, 3]
    assert course.game_at(3).position == match_of("othello", "f5", "d6", "c3").game.position
    practice = Review(MODE.reviewer, match, MODE.reopen).play_on(3, ["d3"])
    replayed = Replay(Save.of(practice), Path(), MODE.reopen).verify()
    assert replayed.game.position == match.game.position and replayed.game.computer_to_move
    assert replayed.rules.othello_levels == changed.othello_levels


def test_losing_a_close_game_is_worse_than_winning_by_less():
    match = match_of("othello", "f5", "d6", "c3", "d3", "c4", "f4", "c5")
    review = Review(MODE.reviewer, match, MODE.reopen)
    cases = {0: (50, 30, False), 2: (3, -4, False), 4: (1, -1, False), 6: (0, -2, True)}
    for ply, move in enumerate([*review.moves, "b3"]):
        best, played, exact = cases.get(ply, (0, 0, False))
        values = {move: played} | ({"a1": best} if ply in cases else {})
        analysis = Analysis(values, "a1" if ply in cases else move, exact)
        review.add({review.course.game_at(ply).position: analysis})
    review.finish()
    assert [each.ply for each in review.worst(0)] == [2, 6, 0]
    assert [each.grade_id for each in review.verdicts(0)] == [
        "blunder",
        "mistake",
        "good",
        "mistake",
    ]
    assert (review.accuracy(0), review.accuracy(1)) == (33.8, None)  # White's were all forced


def test_a_mod_sets_the_grades_and_leaves_the_share_code_alone(tmp_path):
    def replies(**tables):
        mod = write_mod(tmp_path / str(len(tables)), othello_levels="coach: {depth: 3}\n", **tables)
        commands = [*SHORTEST_GAME, "try 8 e3", "code"]
        return run("othello", commands, "--mod", mod, "--seed", "1")[-2:]

    usual, lenient = replies(), replies(othello_grades="good: {up_to: 100}\nblunder: {up_to: 120}")
    assert (usual[0]["try"]["good"], lenient[0]["try"]["good"]) == (False, True)
    assert usual[1]["code"] == lenient[1]["code"]


def test_a_released_translation_of_the_review_still_applies(tmp_path):
    (tmp_path / "text" / "fr").mkdir(parents=True)
    (tmp_path / "text" / "fr" / "othello.yaml").write_text("review: {title: Analyse}", "utf-8")
    assert load_texts("fr", [tmp_path])("review.title") == "Analyse"
    released = STORED / "e867d86" / "every_field" / "text" / "fr" / "othello.yaml"
    assert [each for each in check_texts([released]) if "review" in str(each)] == []
