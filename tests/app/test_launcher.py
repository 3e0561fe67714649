import subprocess
import sys
from types import SimpleNamespace

import pytest
from PIL import Image, ImageChops

from game.app.start import NoScreenError, open_window
from game.catalog import GAMES
from game.engine.content.texts import load_texts
from game.engine.storage.settings import Settings, store_settings
from tests.support.commands import madang, write_mod
from tools.benchmarks.start import LAUNCHER, come_back_as_a_player
from tools.desktop.driver import Desktop


@pytest.mark.usefixtures("display")
def test_every_button_answers_to_hover_and_quit_quits(tmp_path):
    with Desktop(tmp_path, pixels=True) as desktop:
        at_rest = desktop.picture()
        buttons = desktop.status["buttons"]
        assert {"start", "help", "quit"} <= set(buttons)
        for name, button in buttons.items():
            desktop.hover(name)
            left, top, right, bottom = ImageChops.difference(at_rest, desktop.picture()).getbbox()
            assert left < button["at"][0] < right and top < button["at"][1] < bottom
        assert desktop.click("help")["dialog"] == "Help"
        assert desktop.press("Escape")["dialog"] is None
        desktop.hover("quit")
        desktop.send("click", 1)
        assert (desktop.process.wait(30), desktop.output) == (0, "")


@pytest.mark.usefixtures("display")
def test_the_keyboard_alone_reaches_a_game_and_comes_back(tmp_path):
    with Desktop(tmp_path) as desktop:
        assert desktop.press("Down", "Down", "Right", "Return")["dialog"] == "Help"
        assert desktop.press("Return", "Return")["screen"] == "StageScreen"
        assert desktop.press("Escape", "Escape")["screen"] == "Launcher"


@pytest.mark.usefixtures("display")
def test_broken_data_is_reported_on_screen_and_the_launcher_lives(tmp_path):
    mod = write_mod(tmp_path / "mod", units="archer:\n  damage: lots\n")
    with Desktop(tmp_path, "--mod", mod) as desktop:
        status = desktop.click("start")
        assert status["screen"] == "Launcher"
        assert "units.yaml:2:11" in status["notice"]


@pytest.mark.usefixtures("display")
def test_old_opengl_is_reported_in_one_line():
    result = madang(env={"MESA_GL_VERSION_OVERRIDE": "2.1"})
    assert result.returncode == 1
    assert len(result.stderr.splitlines()) == 1 and "OpenGL 3.3" in result.stderr


def failure_on(platform, error, monkeypatch):
    """Why the window can't open. The system changes only once the libraries are imported."""

    def fail(*_):
        monkeypatch.setattr("game.app.start.sys", SimpleNamespace(platform=platform))
        raise error

    monkeypatch.setattr("game.app.window.Window", fail)
    monkeypatch.setattr("game.app.start.sys", sys)
    with pytest.raises(NoScreenError) as failure:
        open_window(load_texts(), [], GAMES)
    return failure.value.reason


@pytest.mark.usefixtures("display")
@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("error", [type("ConfigException", (Exception,), {})(), ImportError("GLU")])
def test_the_advice_fits_the_system(monkeypatch, language, error):
    texts = load_texts(language)
    linux, windows, macos = (
        texts.say(failure_on(platform, error, monkeypatch))
        for platform in ("linux", "win32", "darwin")
    )
    assert all((str(error) or "OpenGL 3.3") in each for each in (linux, windows, macos))
    assert "apt " in linux and "apt " not in windows + macos
    assert "macOS" in macos and "macOS" not in linux + windows


@pytest.mark.usefixtures("display")
def test_a_released_translation_still_names_the_missing_library(monkeypatch, tmp_path):
    (tmp_path / "text" / "fr").mkdir(parents=True)
    (tmp_path / "text/fr/cli.yaml").write_text('no_library: "Il manque {cause}."', "utf-8")
    reason = failure_on("win32", ImportError("GLU"), monkeypatch)
    assert load_texts("fr", [tmp_path]).say(reason).startswith("Il manque GLU. ")


@pytest.mark.usefixtures("display")
@pytest.mark.parametrize("arguments", [(), ("play", "defense")])
def test_no_display_is_reported_in_one_line(monkeypatch, arguments):
    monkeypatch.delenv("DISPLAY")
    result = madang(*arguments)
    assert result.returncode == 1
    assert len(result.stderr.splitlines()) == 1 and "no screen" in result.stderr


@pytest.mark.parametrize(
    ("game", "records", "text"),
    [
        ("defense", {"stars/a/easy": 3, "stars/a/hard": 1, "stars/b/easy": 2}, "Stars won: 5"),
        ("rpg", {"story/level": 4}, "Reached level 4"),
        ("rpg", {"story/level": 9, "story/finished": 1}, "Story finished"),
        ("othello", {"versus/hard/won": 1, "versus/master/lost": 3}, "Beat Hard"),
        ("blackwhite", {"versus/easy/lost": 1, "versus/hard/lost": 1}, "Games played: 2"),
        ("2048", {"best/small": 800, "best/classic": 20480}, "Best score: 20,480"),
    ],
)
def test_a_card_tells_the_best_of_the_records(game, records, text):
    assert load_texts().say(GAMES[game].headline(records)) == text
    assert GAMES[game].headline({}) is None


@pytest.mark.usefixtures("display")
def test_cached_pictures_give_way_to_a_mod_and_to_damage(tmp_path, home):
    def corner(*arguments):
        with Desktop(tmp_path, *arguments, pixels=True) as desktop:
            return desktop.picture().getpixel((5, 715))

    (home / "cache").mkdir(parents=True)  # an empty one, in place of the one that tests share
    painted = corner()
    file = next(home.glob("cache/launcher*"))
    file.write_bytes(file.read_bytes()[:-40_000] + bytes(40_000))
    assert corner() == painted
    (scenes := tmp_path / "mod/sprites/scenes").mkdir(parents=True)
    Image.new("RGB", (16, 9), "#ff0000").save(scenes / "launcher.png")
    assert corner("--mod", "mod") == (255, 0, 0) != painted


@pytest.mark.usefixtures("display")
def test_a_second_start_reaches_the_launcher_without_the_slow_libraries(home):
    def imported():
        script = f"import sys\n{LAUNCHER.replace('time.process_time()', '*sys.modules')}"
        done = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True)
        return {"pydantic", "yaml", "arcade.gui", "typer"} & set(done.stdout.decode().split())

    come_back_as_a_player()
    store_settings(Settings(language="ko", pad={"menu.press": ["b"]}), [])
    assert imported() == {"yaml"}
    assert imported() == set()
