import json
import shutil

import pytest

from game.engine.storage.records import Records
from game.engine.storage.settings import Settings, load_settings
from game.modes.defense.expedition.progress import PastRun
from tests.support.commands import madang_here, run
from tests.support.paths import STORED
from tests.support.saving import known_part


def test_a_version_1_defense_save_still_opens_and_plays_on():
    loaded, later = run("defense", ["wait 600"], "--load", STORED / "defense-save-1.json")
    expected = json.loads((STORED / "defense-save-1.state.json").read_text(encoding="utf-8"))
    assert known_part(loaded["state"], expected) == expected
    assert later["state"]["over"]


def test_version_1_records_still_open(home):
    home.mkdir()
    shutil.copy(STORED / "records-1.json", home / "records.json")
    progress = Records()
    assert progress.best("defense", "stars/fields/normal") == 3
    assert progress.best("defense", "endless/fields/hard") == 21


def test_a_version_1_history_still_opens(home):
    home.mkdir()
    shutil.copy(STORED / "history-1.json", home / "history.json")
    (past,) = map(PastRun.model_validate, Records().history.of("defense"))
    assert (past.commander, past.won, len(past.places)) == ("captain", True, 3)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda text: text[: len(text) // 2], "broken JSON"),
        (lambda text: "[]", "not a madang-save"),
        (lambda text: text.replace('"version":1', '"version":99', 1), "newer Madang"),
        (lambda text: text.replace('"tick":', '"tick":9', 1), "changed after it was written"),
        (lambda text: text.replace('"history"', '"story"'), "history"),
    ],
)
def test_a_damaged_save_is_refused_and_left_alone(tmp_path, change, message):
    text = change((STORED / "defense-save-1.json").read_text(encoding="utf-8"))
    (tmp_path / "save.json").write_text(text, encoding="utf-8")
    result = madang_here("run", "defense", "--load", tmp_path / "save.json")
    assert result.returncode == 1 and message in result.stderr
    assert (tmp_path / "save.json").read_text(encoding="utf-8") == text


def test_records_keep_the_best_and_two_copies_keep_each_others():
    first, second = Records(), Records()
    first.record("game", "a", 3)
    second.record("game", "b", 2)
    second.record("game", "a", 1)
    assert (Records().best("game", "a"), Records().best("game", "b")) == (3, 2)


def test_damaged_records_are_named_and_kept(home):
    home.mkdir()
    (home / "records.json").write_text("{oops", encoding="utf-8")
    progress = Records()
    progress.record("game", "a", 1)
    assert "records.damaged-1.json" in str(progress.problems[0])
    assert (home / "records.damaged-1.json").read_text(encoding="utf-8") == "{oops"
    assert Records().best("game", "a") == 1


def settings_from(home, fields):
    home.mkdir()
    document, problems = {"format": "madang-settings", "version": 1, **fields}, []
    (home / "settings.json").write_text(json.dumps(document), encoding="utf-8")
    return load_settings(problems), problems


def test_settings_open_as_people_type_them(home):
    typed = {"full_screen": "yes", "volume": ".5", "music_volume": False, "\ud800": "unknown"}
    expected = Settings(full_screen=True, volume=0.5, music_volume=0)
    assert settings_from(home, typed) == (expected, [])


@pytest.mark.parametrize(
    ("fields", "start"),
    [
        ({"keys": {"menu.press": 5}}, "keys.menu.press: "),
        ({"volume": "\ud800"}, "volume: "),
        ({"full_screen": "yes", "volume": 80}, "volume: "),
    ],
)
def test_a_wrong_setting_is_named(home, fields, start):
    settings, (problem,) = settings_from(home, fields)
    assert settings == Settings() and problem.message.startswith(start)


def test_records_of_a_newer_madang_are_left_alone(home):
    home.mkdir()
    text = '{"format": "madang-records", "version": 2}'
    (home / "records.json").write_text(text, encoding="utf-8")
    progress = Records()
    progress.record("game", "a", 1)
    assert "newer Madang" in str(progress.problems[0])
    assert (home / "records.json").read_text(encoding="utf-8") == text


@pytest.mark.parametrize("name", ["2048-reloaded-1", "2048-reloaded-2", "defense-reloaded-2"])
def test_a_save_whose_data_was_reloaded_opens_verifies_and_is_saved_again(tmp_path, name):
    game_id, again = name.split("-")[0], tmp_path / "again.json"
    expected = json.loads((STORED / f"{name}.state.json").read_text(encoding="utf-8"))
    loaded, _ = run(game_id, [f"save {again}"], "--load", STORED / f"{name}.json")
    replayed = json.loads(madang_here("replay", again, "--verify").stdout)
    for state in (loaded["state"], replayed):
        assert known_part(state, expected) == expected
