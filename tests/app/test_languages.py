import subprocess
import zipfile
from pathlib import Path

import pytest
from typer.main import get_command

from game.app.languages import offered_languages, own_names
from game.catalog import GAMES
from game.cli.commands import app
from game.engine.content.texts import load_texts
from game.engine.graphics.geometry import Area
from game.engine.gui import theme
from tests.support.commands import madang_here, write_mod

JAPANESE = "むかしむかし、あるところにおじいさんとおばあさんがいました。"


@pytest.fixture(scope="module")
def font(display):
    """A font with kana and no Thai, under a name that the system doesn't know."""
    file = subprocess.check_output(["fc-match", "--format=%{file}", "NanumMyeongjo"], text=True)
    if "NanumMyeongjo" not in file:
        pytest.skip("this needs fonts-nanum")
    data = Path(file).read_bytes()
    for encoding in ("ascii", "utf-16-be"):
        data = data.replace("NanumMyeongjo".encode(encoding), "MadangTesting".encode(encoding))
    return data


def translation(folder, code, **files):
    write_mod(folder / "text" / code, **files)
    return folder


def drawn(player, text, style=theme.STRONG, **options):
    """Its label and pixels. All boxes look alike, so two texts differ only in real letters."""
    layer = player.screen.top_layer
    layer.clear()
    layer.box(Area(0, 0, 1280, 720), theme.BAR)
    label = layer.label(text, (100, 300), style, **options)
    return label, player.puppet.picture().crop((60, 200, 400, 300)).tobytes()


def test_every_command_takes_a_language_before_or_after_its_name(tmp_path, home):
    commands = get_command(app).commands
    assert all(any("--lang" in p.opts for p in command.params) for command in commands.values())
    translation(home / "mods" / "french", "fr", mods="copied: 'Fichiers : {count}'")
    copy = ("copy", "sounds/bow.wav", tmp_path / "mod")
    assert madang_here("--lang", "fr", *copy).stdout.endswith("Fichiers : 1\n")
    assert madang_here(*copy, "--lang", "FR").stdout == "Fichiers : 0\n"
    refused = madang_here("--lang", "xx", *copy)
    assert refused.returncode == 2 and "choose from en, fr, ko" in refused.stderr
    assert "put --mod after" in madang_here("--lang", "fr", "--mod", tmp_path, "check").stderr


def test_the_launcher_takes_an_installed_language(home, monkeypatch):
    translation(home / "mods" / "french", "fr", ui="back: Retour")
    launched = []
    monkeypatch.setattr("game.cli.commands.launch", lambda *given: launched.append(given))
    assert madang_here("--lang", "fr").returncode == 0 and launched == [([], "fr", None)]


def test_a_language_may_have_a_region_a_name_of_its_own_or_only_tables(tmp_path):
    translation(tmp_path, "pt", ui="back: Voltar\ntitle: Pátio")
    translation(tmp_path, "pt_BR", ui="title: Quintal")
    translation(tmp_path, "tlh", settings="languages: {tlh: tlhIngan Hol}")
    write_mod(tmp_path, dialogues="elder: {lines: [{who: elder, text: {fr: Oui}}]}")
    (tmp_path / "units.csv").write_text("id,name.de-AT\narcher,Schütze", encoding="utf-8")
    codes = offered_languages([tmp_path], GAMES.values())
    assert list(own_names(codes, [tmp_path]).values()) == [
        *("Deutsch (AT)", "English", "Français", "한국어"),
        *("Português", "Português (Brasil)", "tlhIngan Hol"),
    ]
    texts = load_texts("pt-BR", [tmp_path])
    assert (texts("ui.title"), texts("ui.back")) == ("Quintal", "Voltar")
    assert texts.name({"en": "a", "pt": "b", "pt_BR": "c"}) == "c"
    assert texts.name({"en": "a", "pt": "b"}) == "b"
    assert GAMES["othello"].mode.check([tmp_path], []) == []


def test_settings_name_a_language_and_the_systems_fonts_draw_any_name(player, tmp_path):
    player.window.use_mods([translation(tmp_path / "mod", "fr", ui="back: Retour")])
    player.window.language_override = "fr"
    player.window.load_language()
    player.press("F10")
    assert "Français" in player.words and player.window.settings.language is None
    player.click("language <", "language >")
    assert "Français" in player.words and player.window.texts("ui.back") == "Retour"
    player.click("language <")
    for one, other in (("あ", "ね"), ("궁", "수"), ("Ж", "Ы")):
        assert drawn(player, one)[1] != drawn(player, other)[1]
    assert drawn(player, JAPANESE, width=200, wrap=True)[0].width <= 200
    assert not player.window.page_canvas.fonts.missing


def test_a_mods_font_draws_its_language_and_a_notice_says_what_none_can(
    player, tmp_path, font, monkeypatch
):
    monkeypatch.setattr("game.engine.graphics.fonts._system_files", lambda language: [])
    window, mod = player.window, translation(tmp_path / "mod", "ja", ui=f"back: {JAPANESE}")
    window.use_mods([mod])
    window.change_settings(language="ja")
    player.frame()
    assert window.texts.language == "en" and "the language 'ja'" in window.notifier.text
    window.notifier.hide()
    (mod / "Kana.TTF").write_bytes(font)
    window.use_mods([mod])
    assert window.texts("ui.back") == JAPANESE
    for options in ({"style": theme.BODY}, {"width": 26}):
        assert drawn(player, "ぬぬ", **options)[1] != drawn(player, "のの", **options)[1]
    assert not window.notifier.text
    drawn(player, "ก")
    player.frame()
    assert "THAI CHARACTER KO KAI" in window.notifier.text


def test_check_and_pack_know_a_mods_fonts(tmp_path, font):
    mod = write_mod(tmp_path / "mod" / "fonts").parent
    (mod / "fonts" / "kana.ttf").write_bytes(font)
    assert GAMES["othello"].mode.check([mod], []) == []
    (mod / "fonts" / "half.otf").write_bytes(font[: len(font) // 2])
    (mod / "fonts" / "web.woff2").write_bytes(b"wOF2")
    translation(mod, "ja", ui="back: もどる\ntitle: Sân ก")
    packed = madang_here("pack", mod)
    assert packed.returncode == 0 and "Warnings: 3." in packed.stdout
    for warning in ("'half.otf' is damaged", "a web font", "ui.title: no font of this mod has 'ก'"):
        assert warning in packed.stderr
    with zipfile.ZipFile(tmp_path / "mod.zip") as archive:
        assert archive.read("fonts/kana.ttf") == font
