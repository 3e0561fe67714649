import json
import shutil
import struct
import unicodedata
import zipfile
import zlib

import pytest

from game.app.mod_validation import valid_paths, validate_mods
from game.catalog import GAMES
from game.engine.content.mods.loading import Assets
from game.engine.content.texts import load_texts
from game.engine.paths import RESOURCES
from game.engine.problems import DataError
from game.engine.storage.installed_mods import InstalledMods
from game.modes.defense.library import Library
from tests.support.commands import write_mod
from tests.support.maps import write_map
from tests.support.mod_files import PICTURE, SOUND, write_zip
from tests.support.paths import STORED


def claiming_size(width, height):
    header = b"IHDR" + struct.pack(">II", width, height) + PICTURE[24:29]
    return PICTURE[:12] + header + struct.pack(">I", zlib.crc32(header)) + PICTURE[33:]


def refusal(*mods):
    with pytest.raises(DataError) as caught:
        Library.load(mods).scenario()
    return str(caught.value).replace("\\", "/")


@pytest.mark.parametrize("outer", ["", "내 모드/", "a\\b\\"])
def test_a_zip_brings_its_tables_pictures_sounds_and_maps(tmp_path, home, outer):
    files = {
        "units.yaml": "archer: {damage: 14, sprite: art/궁수.png}",
        "sounds.yaml": "bow: {file: Art\\Bow.wav}",
        "stages.yaml": "fields: {map: yard.json}",
        unicodedata.normalize("NFD", "art/궁수.png"): PICTURE,
        "art/bow.wav": SOUND,
        "yard.json": write_map(tmp_path / "yard.json").read_bytes(),
    }
    junk = {"__MACOSX/._units.yaml": b"\0\5", ".DS_Store": b"\0"}
    archive = write_zip(tmp_path / "내 모드.zip", {outer + n: c for n, c in files.items()} | junk)
    library = Library.load([archive])
    assert (library.tables.units["archer"].damage, library.warnings) == (14, [])
    assert len(library.scenario().field.slots) == 4
    assert Assets([archive]).find("art/궁수.png").read_bytes() == PICTURE
    assert Assets([archive]).find("Art\\Bow.wav").read_bytes() == SOUND
    assert sorted(path.name for path in tmp_path.iterdir()) == ["yard.json", "내 모드.zip"]


def test_names_in_a_zip_from_korean_windows(tmp_path):
    archive = write_zip(tmp_path / "mod.zip", {"XXXX.png": PICTURE})
    archive.write_bytes(archive.read_bytes().replace(b"XXXX", "궁수".encode("cp949")))
    assert Assets([archive]).find("궁수.png").read_bytes() == PICTURE


def test_a_problem_in_a_zip_names_the_zip_and_a_new_zip_is_read_anew(tmp_path):
    archive = write_zip(tmp_path / "mod.zip", {"m/units.yaml": "archer:\n  damage: x"})
    assert "mod.zip/m/units.yaml:2:11: " in refusal(archive)
    write_zip(archive, {"units.yaml": "archer: {damage: 2}"})
    assert Library.load([archive]).tables.units["archer"].damage == 2


@pytest.mark.parametrize(
    "name", ["../units.yaml", "a/../../units.yaml", "/units.yaml", "C:/u.yaml"]
)
def test_a_zip_cannot_write_outside_itself(tmp_path, name):
    assert "leads outside the mod" in refusal(write_zip(tmp_path / "mod.zip", {name: ""}))


def test_links_cannot_lead_outside_a_mod(tmp_path):
    outside = write_mod(tmp_path / "outside", units="private: words")
    link = zipfile.ZipInfo("units.yaml")
    link.external_attr = 0o120777 << 16
    assert "leads outside" in refusal(write_zip(tmp_path / "mod.zip", {link: str(outside)}))
    mod = write_mod(tmp_path / "mod")
    try:
        (mod / "units.yaml").symlink_to(outside / "units.yaml")
        (mod / "more").symlink_to(outside, target_is_directory=True)
    except OSError:
        pytest.skip("this account may not make links")
    if not (mod / "more").is_symlink():
        pytest.skip("Wine reports success, and makes no link")
    message = refusal(mod)
    assert message.count("link leads outside the mod") == 2 and "private" not in message


def test_a_mods_map_cannot_name_a_picture_outside_the_mod(tmp_path):
    (tmp_path / "outside.png").write_bytes(PICTURE)
    mod = write_mod(tmp_path / "mod", stages="fields: {map: yard.json}")
    tiles = {"firstgid": 1, "image": "../outside.png", "tilewidth": 8, "tileheight": 8}
    write_map(mod / "yard.json", tilesets=[tiles])
    assert "'../outside.png', which is outside the mod" in refusal(mod)


def test_a_zip_past_the_limits_is_refused_before_it_is_unpacked(tmp_path):
    archive = write_zip(tmp_path / "big.zip", {"units.yaml": "#"})
    data = bytearray(archive.read_bytes())
    struct.pack_into("<I", data, data.index(b"PK\1\2") + 24, 300 << 20)
    archive.write_bytes(data)
    assert "unpacks to more than 256 MB" in refusal(archive)
    many = write_zip(tmp_path / "many.zip", dict.fromkeys(map(str, range(10_001)), ""))
    assert "more than 10,000 files" in refusal(many)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (claiming_size(30_000, 30_000), "30,000 x 30,000 pixels; shrink it"),
        (claiming_size(8193, 1), "8,193 x 1 pixels; shrink it"),
        (PICTURE[:24], "damaged or not a PNG picture"),
        (b"\xff\xd8\xff" * 9, "not a PNG picture"),
    ],
    ids=["huge", "wide", "cut short", "JPEG"],
)
def test_an_unusable_picture_is_refused_and_never_handed_out(tmp_path, content, message):
    name = "sprites/units/archer.png"
    archive = write_zip(tmp_path / "mod.zip", {name: content})
    assert message in refusal(archive)
    assert Assets([archive]).find(name) == RESOURCES / name


def test_misnamed_tables_are_warned_of(tmp_path):
    for name in ("unit.json", "recipes (1).csv", "tiers.yaml.txt", "enemies.xlsx", "notes.txt"):
        (tmp_path / name).write_text("{}", encoding="utf-8")
    assert [warning.message for warning in Library.load([tmp_path]).warnings] == [
        "this format can't be read; save it as YAML, JSON or CSV",
        "no table is called 'recipes (1)'; did you mean 'recipes'?",
        "the name ends in an extra '.txt'; rename it to tiers.yaml",
        "no table is called 'unit'; did you mean 'units'?",
    ]


def test_of_two_mods_on_one_field_the_later_wins_and_a_warning_names_both(tmp_path):
    first = write_mod(tmp_path / "first", units="archer: {damage: 20, range: 5, cooldown: 2}")
    second = write_mod(tmp_path / "second", units="archer: {damage: 30, range: {add: 1}, job: x}")
    library = Library.load([first, second])
    archer, (warning,) = library.tables.units["archer"], library.warnings
    assert (archer.damage, archer.range, archer.cooldown) == (30, 6, 2)
    assert str(first) in str(warning) and str(second) in str(warning)


def test_dependencies_fix_the_order_and_need_no_warning(tmp_path):
    base = write_mod(
        tmp_path / "b", mod="name: The Base\nversion: 1.10", units="archer: {damage: 2}"
    )
    addon = write_mod(tmp_path / "a", mod="dependencies: [the base]", units="archer: {damage: 3}")
    library = Library.load([addon, base])
    assert (library.tables.units["archer"].damage, library.warnings) == (3, [])
    assert [mod.manifest.version for mod in library.assets.opened] == ["1.10", ""]
    assert "mod.yaml:1:16: this mod needs 'the base', which is not loaded" in refusal(addon)
    write_mod(base, mod="name: The Base\ndependencies: [a]")
    assert "a -> The Base -> a" in refusal(addon, base)
    write_mod(base, mod="dependences: []")
    assert "did you mean 'dependencies'" in refusal(base)


def test_a_mods_texts_override_by_key_and_by_language(tmp_path):
    write_mod(tmp_path / "text" / "en", ui="page: '{pages}/{page}'\nlauncher: {strat: Go}")
    write_mod(tmp_path / "text" / "ko", ui="help_title: '{game:을/를} 하는 법'")
    write_mod(tmp_path / "text" / "fr", ui="back: Retour")
    english, korean, french = (load_texts(code, [tmp_path]) for code in ("en", "ko", "fr"))
    assert (english("ui.page", page=1, pages=2), english("ui.back")) == ("2/1", "Back")
    assert korean("ui.help_title", game="오델로") == "오델로를 하는 법"
    assert (french("ui.back"), french("ui.page", page=1, pages=2)) == ("Retour", "2/1")
    (warning,) = Library.load([tmp_path]).warnings
    assert "did you mean 'ui.launcher.start'" in warning.message


@pytest.mark.parametrize(
    "template",
    [
        "{pgae}",
        "{page.__class__}",
        "{page[0]}",
        "{page:>999999999}",
        "{page:{pages}}",
        "{}",
        "{page",
    ],
)
def test_a_text_takes_only_the_originals_placeholders(tmp_path, template):
    write_mod(tmp_path / "text" / "en", ui=f"page: '{template}'")
    assert "ui.yaml:1:7: ui.page: " in refusal(tmp_path)
    assert load_texts("en", [tmp_path])("ui.page", page=1, pages=2) == "Page 1 of 2"


def test_the_installed_mod_that_breaks_the_data_is_blamed_with_those_that_need_it(home):
    write_mod(home / "mods" / "a", units="archer: {damage: 1}")
    write_mod(home / "mods" / "b", units="slinger: {remove: true}")
    write_mod(home / "mods" / "c", mod="dependencies: [b]")
    write_mod(home / "mods" / "d", units="archer: {damage: 2}")
    enabled = InstalledMods().enabled
    reports = validate_mods(enabled, [entry.mode for entry in GAMES.values()])
    assert [path.name for path in valid_paths(enabled, reports)] == ["a", "d"]
    assert "there is no 'slinger'" in reports[enabled[1]].problems[0].message
    assert [len(reports[enabled[n]].problems) for n in (0, 2, 3)] == [0, 1, 1]


def test_version_1_choices_still_load(home):
    for name in ("added", "hard_bargain", "내 모드"):
        write_mod(home / "mods" / name)
    write_zip(home / "mods" / "fan_dancers.zip", {})
    shutil.copy(STORED / "mods-1.json", home / "mods.json")
    installed = InstalledMods()
    assert [path.name for path in installed.enabled] == ["내 모드", "fan_dancers.zip", "added"]
    assert (installed.paths[1].name, installed.problems) == ("hard_bargain", [])


def test_choices_from_a_newer_madang_are_left_alone(home):
    write_mod(home / "mods" / "a")
    newer = json.dumps({"format": "madang-mods", "version": 2})
    (home / "mods.json").write_text(newer, encoding="utf-8")
    installed = InstalledMods()
    assert len(installed.enabled) == 1 and "newer Madang" in installed.problems[0].message
    with pytest.raises(DataError, match="newer Madang"):
        installed.save()
    assert (home / "mods.json").read_text("utf-8") == newer
