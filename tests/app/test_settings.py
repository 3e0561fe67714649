import json
import shutil
import subprocess

import pytest

from game.app.preferences import remembered_area
from game.engine.graphics.desktop import area_of, is_on_a_screen
from game.engine.storage.settings import load_settings
from tests.support.paths import STORED
from tools.desktop.driver import Desktop
from tools.desktop.screen import virtual_screen

in_a_window = pytest.mark.usefixtures("display")


def test_version_1_settings_still_open(home):
    home.mkdir()
    shutil.copy(STORED / "settings-1.json", home / "settings.json")
    problems = []
    stored = json.loads((STORED / "settings-1.json").read_text(encoding="utf-8"))
    del stored["format"], stored["version"]
    assert stored.items() <= load_settings(problems).content().items()
    assert not problems


@in_a_window
def test_language_scale_and_keys_change_at_once_and_are_remembered(tmp_path):
    with Desktop(tmp_path, "play", "defense") as desktop:
        desktop.press("F10")
        assert desktop.click("language <")["language"] == "ko"
        desktop.click("scale >")
        desktop.until(lambda status: status["box"] == [0, 0, 960, 540])
        desktop.click("keys")
        desktop.click("defense.draw")
        assert "F1" in desktop.press("F1")["notice"]
        desktop.click("defense.draw")
        desktop.press("x")
    with Desktop(tmp_path, "play", "defense") as desktop:
        status = desktop.press("d", "x", "r")
        assert (status["scale"], len(status["state"]["units"])) == (0.75, 1)
        assert status["notice"] == "성벽이 멀쩡합니다."


def scale_the_screen(dpi):
    command = ["xprop", "-root", "-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER"]
    subprocess.run([*command, f"Xft.dpi:\t{dpi}\n"], check=True)


@in_a_window
def test_on_a_scaled_screen_the_window_fits_in_real_pixels_and_comes_back_where_it_was(tmp_path):
    with virtual_screen():
        scale_the_screen(168)
        with Desktop(tmp_path, "play", "2048") as desktop:
            left, top, right, bottom = desktop.status["box"]
            assert (left, top, right, bottom) == (0, 0, 1613, 907)
            assert desktop.status["scale"] == pytest.approx(907 / 720)
            assert desktop.click("menu")["dialog"]
            desktop.resize(1000, 600)
            desktop.send("search", "--name", "^Madang$", "windowmove", 1, 2)
            desktop.resize(1100, 700)
            desktop.process.terminate()
            desktop.process.wait()
        with Desktop(tmp_path) as desktop:
            assert desktop.status["box"] == [1, 2, 1101, 702]


def test_a_remembered_window_opens_there_unless_its_screen_is_gone(display, home):
    home.mkdir()
    shutil.copy(STORED / "desktop/window-1.json", home / "window.json")
    problems = []
    assert is_on_a_screen(area := remembered_area(problems)) and not problems
    assert area == (200, 120, 1400, 800)
    assert not is_on_a_screen(area.moved((1920, 0))) and not is_on_a_screen(area.moved((0, 300)))


def test_only_the_sizes_that_fit_the_screen_are_offered_and_each_is_the_windows(player):
    player.press("F10")
    for size in ((960, 540), (1280, 720), (1600, 900), (1920, 1080)):
        player.click("scale >")
        assert player.window.size == size and f"{size[0]} × {size[1]}" in player.words  # noqa: RUF001
        assert is_on_a_screen(area_of(player.window))
    player.click("scale >")
    assert player.window.settings.scale is None


@in_a_window
def test_the_systems_language_is_followed_unless_no_font_can_draw_it(tmp_path, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "ko_KR")
    with Desktop(tmp_path) as desktop:
        assert desktop.status["language"] == "ko"
    (tmp_path / "fonts.conf").write_text("<fontconfig/>", encoding="utf-8")
    monkeypatch.setenv("FONTCONFIG_FILE", str(tmp_path / "fonts.conf"))
    with Desktop(tmp_path) as desktop:
        assert desktop.until(lambda status: "fonts-nanum" in status["notice"])["language"] == "en"


@in_a_window
def test_hotkeys_work_while_the_keys_write_hangul(tmp_path):
    layout = subprocess.check_output("xkbcomp $DISPLAY -", shell=True, encoding="utf-8")
    hangul = layout.replace(" d, ", " Hangul_Ieung, ")
    assert hangul != layout

    def load(text):
        subprocess.run("xkbcomp -w 0 - $DISPLAY", shell=True, input=text.encode(), check=True)

    with Desktop(tmp_path, "play", "defense") as desktop:
        desktop.press("space")
        load(hangul)
        try:
            assert len(desktop.press("Hangul_Ieung")["state"]["units"]) == 1
        finally:
            load(layout)


@in_a_window
def test_losing_the_focus_pauses_defense(tmp_path):
    with Desktop(tmp_path, "play", "defense") as desktop:
        desktop.send("search", "--name", "^Madang$", "windowfocus")
        assert not desktop.status["paused"]
        (tmp_path / "other").mkdir()
        with Desktop(tmp_path / "other"):
            assert desktop.until(lambda status: status["paused"])
