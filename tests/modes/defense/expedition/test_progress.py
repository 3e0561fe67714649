import json
from statistics import fmean

import pytest

from game.catalog import GAMES
from game.engine.mode.sharing import code_of, open_code, parse_code
from game.engine.sim.match import Match
from game.engine.storage import history
from game.engine.storage.records import Records
from game.modes.defense.achievements import Achievements
from game.modes.defense.expedition.library import ExpeditionLibrary
from game.modes.defense.expedition.progress import Earned, Progress
from game.modes.defense.mode import MODE
from tests.support.defense import TEXTS
from tests.support.expedition import TRINKETS, finished, play, tiny, tiny_library, tiny_rules


@pytest.fixture
def progress():
    return reopened()


def reopened():
    return Progress(Records(), tiny_library())


def test_records_from_before_expeditions_count_at_once(progress):
    assert (progress.earned(), progress.is_offered) == ([], False)
    assert list(progress.locked_commanders()) == ["cadet", "major"]
    old = {"stars/fields/easy": 3, "stars/fields/hard": 2, "endless/pass/normal": 9}
    progress.records.record_all("defense", old)
    assert (progress.earned(), progress.is_offered) == (["tireless"], True)
    assert list(progress.locked_relics()) == TRINKETS[6:12]
    progress.records.record("defense", "stars/pass/easy", 1)
    assert list(progress.locked_commanders()) == ["major"]


def test_a_win_is_counted_once_and_opens_the_next_rank(progress):
    match = finished(progress.rules("captain", 0), seed=5)
    assert progress.finish(match) == Earned(["victor"], ["major"], TRINKETS[6:12], 1, True)
    later = reopened()
    assert later.finish(match) is None
    assert (later.runs, later.wins, later.open_rank, later.earned()) == (1, 1, 1, ["victor"])
    assert (later.rank_won("captain"), later.rank_won("major")) == (0, None)
    (past,), state = later.history(), match.game.observe()
    assert (past.seed, past.won, past.relics) == (5, True, state["relics"])
    assert past.score == later.best_score == state["score"]
    assert later.has_found("broom") and not later.has_found(TRINKETS[0])


def test_a_loss_is_counted_but_opens_no_rank_and_no_rank_follows_the_last(progress):
    assert progress.finish(finished(tiny_rules("cadet"))) == Earned([], [], [], None, True)
    assert (progress.runs, progress.wins, progress.open_rank) == (1, 0, 0)
    assert progress.finish(finished(tiny_rules("major", 2))).achievements == ["regular"]
    assert progress.open_rank == 2
    assert [run.commander for run in progress.history()] == ["major", "cadet"]


def test_a_run_against_weaker_enemies_is_not_counted(progress):
    assert progress.finish(finished(progress.rules("captain", 0, "easy"))) is None
    assert progress.finish(finished(progress.rules("captain", 0, "hard"))).achievements == [
        "victor"
    ]


def test_no_replay_reload_or_unfinished_run_is_counted(progress, home):
    assert progress.finish(Match.start(tiny_rules(), 1)) is None
    reloaded = Match.start(tiny_rules(), 1)
    reloaded.reload(tiny_rules(), MODE.carry_over(reloaded.game, tiny_rules()))
    assert progress.finish(play(reloaded)) is None
    match = finished(tiny_rules())
    progress.records.suspended = True  # as while a replay is shown
    assert progress.finish(match) is None
    progress.records.suspended, match.counts = False, False  # as one taken over from a replay
    assert progress.finish(match) is None
    assert not list(home.glob("*.json"))


def test_the_command_line_opens_nothing_that_is_locked(progress):
    def admit(*choice):
        return progress.admit(Match.start(tiny_rules(*choice), 7))

    assert TEXTS.say(admit("major")) == "Major is locked. Win."
    assert TEXTS.say(admit("captain", 1)).startswith(
        "Rank 1 is locked. Win an expedition at rank 0"
    )
    assert (admit().seed, admit().rules.charter.left_out) == (7, TRINKETS[:12])
    under_way = Match.start(tiny_rules("major", 2), 7)
    under_way.send("choose 1")
    assert progress.admit(under_way) is under_way


def test_a_code_deals_the_same_offers_whatever_its_receiver_has_unlocked(progress):
    progress.records.record("defense", "endless/fields/normal", 9)
    sent = finished(progress.rules("major", 2), seed=999_999_999)
    held = sent.game.observe()["relics"]
    assert not set(held) & set(TRINKETS[6:12])
    assert set(finished(tiny_rules("major", 2), sent.seed).game.observe()["relics"]) != set(held)
    code = code_of(GAMES["defense"], sent)
    assert len(code.replace("-", "")) <= 22
    shared = open_code(MODE, parse_code(code, GAMES), [tiny()])
    assert shared.warnings == [] and progress.admit(shared.match) is shared.match
    assert play(shared.match).game.snapshot() == sent.game.snapshot()
    assert progress.finish(shared.match) is None  # its commander and its rank are locked
    progress.records.record_all("defense", {"achievement/victor": 1, "expedition/ranks/cadet": 2})
    assert progress.finish(shared.match)


def test_shipped_unlocks_widen_the_choice_and_add_no_power():
    progress = Progress(Records(), ExpeditionLibrary.load())
    tables = progress.library.own_tables
    assert list(progress.locked_commanders()) == list(tables.commanders)[1:]
    locked = [tables.relics[key] for key in progress.locked_relics()]
    others = [relic for relic in tables.relics.values() if relic.weight and relic not in locked]
    assert all(relic.weight for relic in locked) and progress.earned() == []
    assert fmean(each.rating for each in locked) <= fmean(each.rating for each in others)


def test_a_battle_of_an_expedition_earns_no_stars(progress):
    Achievements(progress.records, tiny_library().tables).record(finished(tiny_rules()).game.battle)
    assert progress.records.of("defense") == {}


def test_records_keep_their_format_and_the_history_its_newest_runs(progress, home, monkeypatch):
    monkeypatch.setattr(history, "KEPT", 2)
    for seed in (1, 2, 3):
        progress.finish(finished(tiny_rules(), seed))
    assert ([run.seed for run in progress.history()], progress.runs) == ([3, 2], 3)
    stored = json.loads((home / "records.json").read_text(encoding="utf-8"))
    assert (list(stored), stored["version"]) == (["format", "version", "best"], 1)
