import pytest

from game.engine.paths import user_folder
from game.modes.defense.lesson import family_with_bonus
from tests.support.commands import write_mod
from tools.desktop.puppet import routes_from

SKILLS = ["draw", "move", "merge", "combine", "call"]


def test_a_new_player_is_offered_the_lesson_once_and_the_arrow_leads_through_it(new_player):
    player = new_player
    player.click("start")
    assert player.shown == "LessonOffer"
    player.check_help_and_back("StageScreen")
    player.click("lesson")
    for _ in range(70):
        player.frame(0.25)
    assert player.screen.match.history == []  # the wave waits for the player
    player.follow_guide("move")
    player.frame(draw=True)
    player.follow_guide("combine")
    player.press("ESCAPE")
    assert "of a family" in player.screen.prompt().sentence
    player.follow_guide("call")
    assert player.verbs == SKILLS
    assert family_with_bonus(player.screen.match.game)
    player.press("4")
    player.until(lambda: player.shown == "LessonEnd")
    assert player.screen.match.game.won
    player.check_help_and_back("StageScreen")
    assert not [name for name in player.window.records.of("defense") if name.startswith("stars")]
    player.click("back", "start")
    assert player.shown == "StageScreen"


def test_the_lesson_is_played_by_its_keys_and_leaves_the_save_alone(player):
    player.open("defense")
    player.press("D", "ESCAPE")
    player.click("stages")
    saved = {path: path.read_bytes() for path in user_folder().glob("saves/**/*.json")}
    assert saved
    player.click("lesson")
    player.press("D", "UP")
    for mark in ("guide", "guide to"):
        focus, marks = player.screen.focus, player.screen.landmarks()
        slot = next(name for name, at in marks.items() if at == pytest.approx(marks[mark]))
        here = next(stop for stop in focus.stops() if stop.name == focus.name)
        player.press(*map(str.upper, routes_from(focus.stops(), here)[slot]), "ENTER")
    while "call" not in player.verbs:
        player.press(player.screen.prompt().hint.rpartition("Key: ")[2])
        assert len(player.screen.match.history) < 20
    assert player.verbs == SKILLS
    player.click("skip")
    assert {path: path.read_bytes() for path in user_folder().glob("saves/**/*.json")} == saved
    assert not (user_folder() / "replays").exists()


def test_the_lesson_recovers_when_the_player_ignores_it(player, tmp_path):
    player.use_mod(tmp_path / "mod", units="archer: {damage: 9}")
    player.open("defense", lesson=True)
    player.follow_guide("draw")
    unit = player.screen.landmarks()["guide"]
    player.drag(unit, (5, 300))
    player.press("S", "ESCAPE", "ESCAPE")
    assert player.verbs == ["draw", "sell"]
    player.follow_guide("move")
    spent = player.screen.match
    player.press("Q", "W", "E", "D", "D", "D", "N")
    player.until(lambda: player.screen.match is not spent)
    assert "alike" in player.screen.prompt().sentence
    player.window.relayout()
    write_mod(tmp_path / "mod", units="archer: {damage: 10}")
    player.until(lambda: player.screen.match.first_setup, 0)
    player.follow_guide("call")
    assert player.verbs == ["reload", "draw", "merge", "combine", "call"]
