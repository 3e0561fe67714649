import signal
from random import Random

import pytest

from game.engine.storage.records import Records
from game.modes.twenty48.mode import MODE
from game.modes.twenty48.view.tiles import tile_texture
from tests.support.saving import saves_of
from tests.support.tabletop import match_of
from tools.desktop.driver import Desktop

pytestmark = pytest.mark.usefixtures("display")


def random_play(moves, **options):
    match, random = match_of("2048", **options), Random(1)
    while len(match.history) < moves and not match.game.over:
        match.send(random.choice(match.game.observe()["legal"]))
    return match


def test_fifty_keys_in_one_frame_are_all_applied(tmp_path):
    expected = random_play(50)
    with Desktop(tmp_path, "play", "2048", "--seed", 1) as desktop:
        # While it is stopped the keys queue up, and one frame then finds them all.
        desktop.process.send_signal(signal.SIGSTOP)
        desktop.send("key", "--delay", 1, *(move.title() for move in expected.history))
        desktop.process.send_signal(signal.SIGCONT)
        status = desktop.until(lambda status: status["history"])
        assert len(status["history"]) == 50 and status["state"] == expected.game.observe()


def test_a_game_is_played_to_its_end_and_the_best_score_is_kept(tmp_path):
    expected = random_play(1000, rules="small")
    letters = {"left": "a", "right": "d", "up": "w", "down": "s"}
    with Desktop(tmp_path, "play", "2048", "--seed", 1, "--rules", "small") as desktop:
        desktop.press(*(letters[move] for move in expected.history))
        status = desktop.until(lambda status: status["dialog"] == "ResultDialog")
        assert status["state"] == expected.game.observe() and status["state"]["over"]
        assert not desktop.press("z")["state"]["over"]
        assert desktop.press("r")["dialog"] == "Menu"
        assert desktop.click("give_up")["history"] == []
        assert desktop.output == ""
    assert Records().best("2048", "best/small") == expected.game.score
    assert Records().best("2048", "best/classic") == 0


def test_a_swipe_wins_and_c_continues(tmp_path):
    position = "1024,1024,0,0" + "/0,0,0,0" * 3
    with Desktop(tmp_path, "play", "2048", "--position", position) as desktop:
        x, y = desktop.status["landmarks"]["board"]
        assert desktop.drag((x, y), (x + 120, y + 30))["history"] == ["right"]
        desktop.until(lambda status: status["dialog"] == "ResultDialog")
        assert desktop.press("c")["dialog"] is None
        assert desktop.click("down")["history"] == ["right", "continue", "down"]
    assert Records().best("2048", "best/classic") == 0


def test_auto_play_stops_at_a_key_or_click_and_its_game_never_sets_a_best(tmp_path):
    with Desktop(tmp_path, "play", "2048", "--seed", 1) as desktop:
        desktop.click("auto")
        desktop.click("agree")
        desktop.until(lambda status: status["state"]["score"])
        stopped = desktop.press("r")
        assert stopped["dialog"] is None and desktop.status["history"] == stopped["history"]
        desktop.press("p")
        desktop.until(lambda status: len(status["history"]) > len(stopped["history"]))
        moves = desktop.click("undo")["history"]
        assert "undo" not in moves
        expected = match_of("2048")
        for move in moves:
            assert move == MODE.ai.hint(expected)
            expected.send(move)
        # With the computer's moves all undone, the same moves by hand still don't count.
        desktop.press(*"z" * len(moves), *(move.title() for move in moves), "t", "Escape")
        status = desktop.until(lambda status: status["dialog"] == "Menu")
        assert status["history"] == [*moves, *["undo"] * len(moves), *moves]
        desktop.click("home")
        assert desktop.output == ""
    assert Records().best("2048", "best/classic") == 0
    assert saves_of("2048")["board-classic"].assisted


def test_six_digits_fit_their_tile_and_stay_a_quarter_of_its_height(player):
    rules, textures = player.open("2048").rules, player.window.page_canvas.textures
    image = tile_texture(textures, rules, 131072, 80).image  # gold on dark red
    left, top, right, bottom = image.getchannel("G").point(lambda green: green > 150).getbbox()
    assert left >= 0.08 * image.width and right <= 0.92 * image.width
    assert bottom - top >= 0.24 * image.height
