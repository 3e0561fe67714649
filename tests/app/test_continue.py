"""Each way of playing has its own slot, and no unfinished game is replaced without a yes."""

import re
import shutil
from functools import partial

import pytest

from game.app.autosave import Autosaver
from game.catalog import GAMES
from game.engine.mode.sharing import code_of, open_code, parse_code
from game.engine.sim.match import Match
from game.engine.sim.slots import slot_for
from game.engine.storage.records import Records
from game.engine.storage.saves import read_save
from tests.support.maps import write_map
from tests.support.paths import STORED
from tests.support.random_play import new_match
from tests.support.saving import replays_in, saves_of, store_of
from tools.desktop.driver import Desktop


def play(player, match, answer=None):
    player.window.matches.resume(match)
    assert (player.shown == "ReplaceDialog") == bool(answer)
    if answer:
        player.click(answer)
    match.send(match.game.observe()["legal"][0])
    player.window.go_home()


def seeds_of(game_id):
    return {slot: save.seed for slot, save in saves_of(game_id).items()}


def test_a_game_that_was_left_is_offered_on_its_own_first_screen(player):
    battle = player.open("defense")
    player.press("D", "ESCAPE")
    player.click("stages", "continue")
    assert player.screen.match.history == battle.history
    story = player.open("rpg")
    player.press("X", "ESCAPE")
    player.click("title", "campaign")
    player.press("ENTER")
    assert player.screen.match.history == story.history == ["skip"]


def test_each_way_of_playing_has_its_own_place_and_all_are_offered(player, tmp_path):
    code = parse_code(code_of(GAMES["defense"], new_match("defense", 4)), GAMES)
    for match in (
        new_match("defense", 1),
        new_match("defense", 2, daily=True),
        new_match("defense", 3, map=write_map(tmp_path / "level.tmj")),
        open_code(GAMES["defense"].mode, code, []).match,
    ):
        play(player, match)
    assert seeds_of("defense") == {"stage-fields": 1, "daily": 2, "tryout": 3, "code": 4}
    player.click("continue defense")
    assert any(word.startswith("Try-out · level.tmj") for word in player.words)
    player.puppet.choose("save 3")
    assert player.screen.match.seed == 1


@pytest.mark.parametrize("game_id", GAMES)
def test_a_new_game_asks_before_it_takes_the_place_of_a_saved_one(player, home, game_id):
    options = {"encounter": "classic"} if game_id == "rpg" else {}
    new = partial(new_match, game_id, **options)
    play(player, new(1))
    before = seeds_of(game_id)
    player.window.matches.resume(new(7))
    player.press("ENTER")
    assert player.screen.match.seed == 1
    player.window.matches.resume(new(8))
    player.frame(5)
    player.press("ESCAPE")
    assert player.window.match is None and seeds_of(game_id) == before
    play(player, new(9), "replace")
    assert [*seeds_of(game_id).values()] == [9]
    assert [save.seed for save in replays_in(home, "unfinished")] == [1]


def test_the_question_outlasts_a_hot_reload_and_nothing_is_saved_before_its_answer(player):
    play(player, new_match("defense", 1))
    player.window.matches.resume(match := new_match("defense", 2))
    match.reload(match.rules, match.game)
    player.screen.show_again()
    player.click("continue")
    assert [saved.slot for saved in store_of("defense").saves()] == ["stage-fields"]


def test_a_fourth_story_is_offered_all_three_slots(player):
    for seed in (1, 2, 3):
        play(player, new_match("rpg", seed))
    player.window.matches.resume(new_match("rpg", 4))
    player.press("ESCAPE")
    assert player.shown == "TitleScreen"
    player.window.matches.resume(new_match("rpg", 5))
    player.click("give up 1", "give_up", "new moon")
    player.press("X")
    player.window.go_home()
    assert seeds_of("rpg") == {"sun": 1, "moon": 5, "star": 3}


def test_the_rpg_has_three_named_slots_and_giving_one_up_asks(player, home):
    play(player, new_match("rpg", 1))
    player.start("rpg")
    player.click("campaign")
    assert {"Moon slot · Begin a new story", "Star slot · Begin a new story"} < {*player.words}
    player.click("new star")
    player.press("X", "ESCAPE")
    player.click("title", "campaign", "give up 0")
    player.press("ENTER")
    assert {*saves_of("rpg")} == {"sun", "star"}
    player.click("give up 0", "give_up")
    assert {*saves_of("rpg")} == {"star"} and "new sun" in player.buttons
    assert [save.seed for save in replays_in(home)] == [1]


def test_twenty_try_outs_touch_no_other_save_and_the_question_can_be_turned_off(player, tmp_path):
    play(player, new_match("defense", 777))
    level = write_map(tmp_path / "level.tmj")
    rules = new_match("defense", 0, map=level).rules
    for seed, answer in enumerate([None, "always", *[None] * 20]):
        play(player, Match.start(rules, seed), answer)
    assert seeds_of("defense") == {"stage-fields": 777, "tryout": 21}
    play(player, new_match("defense", 5), "replace")


def test_restarting_asks_once_and_pasting_touches_no_other_save(player, home):
    play(player, new_match("othello", 1))
    match = new_match("othello", 2)
    match.slot = "code"
    match.send("f5")
    player.resume(match)
    player.window.set_clipboard_text("f5d6c3")
    player.press("R")
    player.click("give_up")
    assert not player.screen.dialogs and seeds_of("othello")["two-players"] == 1
    player.press("V")
    assert not player.screen.dialogs and len(player.window.match.history) == 3
    assert seeds_of("othello")["two-players"] == 1
    assert [len(save.history) for save in replays_in(home, "unfinished")] == [1]


def test_a_game_that_arrives_half_played_is_saved_before_the_next_move(player):
    player.open("othello", ["f5", "d6"])
    player.window.go_home()
    assert saves_of("othello")["two-players"].history == ["f5", "d6"]


def test_the_saves_of_e867d86_move_in_unchanged(player, home):
    (home / "saves").mkdir(parents=True)
    for game_id in GAMES:
        shutil.copy(STORED / f"{game_id}-save-1.json", home / f"saves/{game_id}.json")
    shutil.copy(STORED / "rpg-save-1.json", home / "saves/rpg-aside.previous.json")
    for game_id in GAMES:
        player.window.go_home()
        player.click(f"continue {game_id}", *["save 0"] * (game_id == "rpg"))
        stored = STORED / f"{game_id}-save-1.json"
        assert player.screen.match.history[:5] == read_save(stored).history[:5]
        assert stored.read_bytes() in [f.read_bytes() for f in home.glob(f"saves/{game_id}/*.json")]
    assert not list(home.glob("saves/*.json")) and {*saves_of("rpg")} == {"sun", "moon"}


@pytest.mark.parametrize("row_id", ["Fields", "들판", "a.b", "../up", "x" * 300])
def test_any_stage_id_makes_a_slot_of_its_own_that_is_a_safe_file_name(row_id):
    slot = slot_for("stage", row_id)
    assert re.fullmatch("[a-z0-9-]{1,40}", slot) and slot != slot_for("stage", "fields")


@pytest.mark.usefixtures("display")
def test_play_rpg_and_three_presses_of_enter_leave_the_campaign_where_it_is(tmp_path, home):
    (home / "saves").mkdir(parents=True)
    shutil.copy(STORED / "rpg-save-1.json", home / "saves/rpg.json")
    with Desktop(tmp_path, "play", "rpg") as desktop:
        desktop.press("Return", "Return", "Return")
        desktop.until(lambda _: "moon" in saves_of("rpg"))
    assert saves_of("rpg")["sun"].history == read_save(STORED / "rpg-save-1.json").history


def test_a_save_that_failed_is_tried_again_when_the_game_is_left(home):
    home.mkdir()
    (home / "saves").write_text("in the way", encoding="utf-8")
    problems, match = [], new_match("2048", 1)
    saver = Autosaver(GAMES, Records(), problems)
    saver.follow(match)
    match.send("left")
    saver.flush()
    assert "can't be written" in str(problems[0])
    (home / "saves").unlink()
    saver.follow(None)
    assert seeds_of("2048") == {"board-classic": 1}
