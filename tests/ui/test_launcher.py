import pytest
from PIL import ImageChops

from tests.support.commands import madang, write_mod
from tools.desktop.driver import Desktop


@pytest.mark.usefixtures("display")
def test_every_button_answers_to_hover_and_quit_quits(tmp_path):
    with Desktop(tmp_path) as desktop:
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
        assert desktop.press("Down", "Right", "Right", "Return")["dialog"] == "Help"
        assert desktop.press("Return", "Return")["screen"] == "StageScreen"
        assert desktop.press("Escape")["screen"] == "Launcher"


@pytest.mark.usefixtures("display")
def test_broken_data_is_told_on_screen_and_the_launcher_lives(tmp_path):
    mod = write_mod(tmp_path / "mod", units="archer:\n  damage: lots\n")
    with Desktop(tmp_path, "--mod", mod) as desktop:
        status = desktop.click("start")
        assert status["screen"] == "Launcher"
        assert "units.yaml:2:11" in status["notice"]


@pytest.mark.usefixtures("display")
def test_old_opengl_is_told_in_one_line():
    result = madang(env={"MESA_GL_VERSION_OVERRIDE": "2.1"})
    assert result.returncode == 1
    assert len(result.stderr.splitlines()) == 1 and "OpenGL 3.3" in result.stderr


@pytest.mark.usefixtures("display")
@pytest.mark.parametrize("arguments", [(), ("play", "defense")])
def test_no_display_is_told_in_one_line(monkeypatch, arguments):
    monkeypatch.delenv("DISPLAY")
    result = madang(*arguments)
    assert result.returncode == 1
    assert len(result.stderr.splitlines()) == 1 and "no screen" in result.stderr
