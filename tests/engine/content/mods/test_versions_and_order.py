import os
import shutil
import sys
from functools import cache
from itertools import pairwise
from unittest.mock import patch

import pytest

from game.app.screens.mods_screen import ModsScreen
from game.catalog import GAMES
from game.cli.launch import with_installed
from game.engine.content.mods.loading import open_mods
from game.engine.content.mods.versions import version_key
from game.engine.paths import RESOURCES
from game.engine.problems import DataError
from game.engine.storage.installed_mods import InstalledMods
from game.modes.defense.library import Library
from tests.support.commands import madang_here, write_mod


def scaling(folder, factor, manifest=None):
    write_mod(folder, units=f"archer: {{damage: {{multiply: {factor}}}}}")
    return write_mod(folder, mod=manifest) if manifest else folder


@cache
def plain_damage():
    return Library.load().tables.units["archer"].damage


def loaded(*mods):
    """The factor that the archer's damage got, and the warnings."""
    library = Library.load(mods)
    factor = library.tables.units["archer"].damage / plain_damage()
    return factor, [str(warning) for warning in library.warnings]


def zipped(folder, path):
    shutil.make_archive(path, "zip", folder)
    return path.with_name(f"{path.name}.zip")


def test_versions_sort_as_people_mean_them():
    versions = ["", "0.1", "1.9", "1.10-beta2", "1.10 beta 10", "1.10rc1", "1.10", "1.10.1", "v2"]
    assert all(version_key(older) < version_key(newer) for older, newer in pairwise(versions))
    assert version_key("1.10") == version_key("v1.10.0") and version_key("9" * 5000)


@pytest.mark.parametrize(
    ("first", "second", "factor"),
    [("1.10", "1.9", 2), ("1.9", "1.10", 3), ("0.1", "''", 2)],
)
def test_only_the_newer_of_two_versions_loads(tmp_path, first, second, factor):
    folder = scaling(tmp_path / "one", 2, f"name: {{en: Double, ko: 두 배}}\nversion: {first}")
    other = scaling(tmp_path / "two", 3, f"name: double\nversion: {second}")
    archive = zipped(other, tmp_path / "download")
    found, (warning,) = loaded(folder, archive)
    assert found == factor and warning.startswith(str(archive if factor == 2 else folder))
    assert "is left out" in warning and str(folder) in warning and str(archive) in warning


@pytest.mark.parametrize(
    ("first", "second", "factor", "warning"),
    [
        ("name: A\nversion: 1", "name: A\nversion: 1.0", 6, "give it a higher version"),
        ("name: A", "name: A", 6, "give it a higher version"),
        ("name: A\nauthor: Ann\nversion: 2", "name: A\nauthor: Bob\nversion: 1", 6, None),
        ("name: A\nauthor: Ann\nversion: 2", "name: A\nversion: 1", 2, "is left out"),
        ("name: A 1.1\nversion: 1.1", "name: A 1.0\nversion: 1.0", 2, "is left out"),
        ("name: Stage 1.1\nversion: 3", "name: Stage 1.2\nversion: 1", 6, None),
    ],
)
def test_which_manifests_are_of_one_mod(tmp_path, first, second, factor, warning):
    found, warnings = loaded(scaling(tmp_path / "p", 2, first), scaling(tmp_path / "q", 3, second))
    assert found == factor and [warning in each for each in warnings] == [True] * bool(warning)


@pytest.mark.parametrize(
    ("first", "second", "factor"),
    [
        ("dbl-1.10", "dbl-1.9", 2),
        ("dbl_v2", "dbl_v1 (1)", 2),
        ("Dbl 2.0", "dbl-2.0-beta", 2),
        ("level-2", "level-1", 6),
    ],
)
def test_a_version_may_be_in_the_name_of_a_folder_or_zip(tmp_path, first, second, factor):
    archive = zipped(scaling(tmp_path / "other", 3), tmp_path / second)
    assert loaded(scaling(tmp_path / first, 2), archive)[0] == factor


def test_a_folder_is_one_with_its_packed_zip_until_it_changes(tmp_path):
    folder = scaling(tmp_path / "mod", 2, "name: mod\nversion: 1.0")
    archive = zipped(folder, folder)
    for name in ("README.md", "units.schema.json", "madang.tiled-project"):  # `pack` omits these
        (folder / name).write_text("{}", encoding="utf-8")
    shutil.copy(RESOURCES / "sounds" / "bow.wav", write_mod(folder / "sounds"))
    assert loaded(folder, archive)[0] == 2
    assert loaded(write_mod(folder, enemies="imp: {health: 5}"), archive)[0] == 4


def test_an_older_version_is_checked_when_it_is_named(tmp_path):
    old = write_mod(tmp_path / "old", mod="name: A\nversion: 1", units="archer: {damge: 1}")
    new = write_mod(tmp_path / "new", mod="name: A\nversion: 2")
    addon = write_mod(tmp_path / "addon", mod="dependencies: [A >= 2]")
    for command in (("check", addon, old, new), ("pack", old, "--mod", new)):
        result = madang_here(*command)
        assert result.returncode == 1 and "damge" in result.stderr and "Errors: 1." in result.stdout
    assert not (tmp_path / "old.zip").exists()


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        *((text, "write 'A >= 1.9'") for text in ("A 1.9", "A ~= 1.9", "A@1.9", "A => 1.9")),
        ("A (< 1.9)", "write 'A < 1.9'"),
        ("Other 1.9", "enable it"),
        ("A >= banana", "'banana' is no version"),
        ("A < 1.10", "disable the newer one"),
        ("A > 2", "use one that fits"),
    ],
)
def test_a_dependency_that_fails_says_what_to_do(tmp_path, text, advice):
    versions = [scaling(tmp_path / f"A-1.{n}", n) for n in (9, 10)]
    addon = write_mod(tmp_path / "addon", mod=f"dependencies: ['{text}']")
    (problem,) = open_mods([*versions, addon])[-1].problems
    assert advice in problem.message and not problem.warning


def test_a_mod_with_no_name_is_known_by_its_folder(tmp_path, home):
    folder = scaling(tmp_path / "a" / "double", 2)
    assert loaded(folder, zipped(folder, tmp_path / "double (1)"))[0] == 2
    assert loaded(scaling(home / "mods" / "double", 2), folder)[0] == 2
    old, new = (scaling(tmp_path / f"x-1.{n}", n, f"version: 1.{n}") for n in (9, 10))
    factor, (warning,) = loaded(new, old)
    assert factor == 10 and "version 1.9 of 'x' is left out" in warning
    other = scaling(tmp_path / "b" / "double", 3)
    factor, (warning,) = loaded(folder, other)
    assert factor == 6 and "both are loaded" in warning
    assert loaded(folder / "units.yaml", other / "units.yaml") == (6, [])


def test_an_add_on_or_a_broken_manifest_is_not_taken_for_a_version(tmp_path):
    base = scaling(tmp_path / "base", 2, "name: Base\nversion: 1")
    addon = scaling(tmp_path / "addon", 3, "name: Base\ndependencies: [base]")
    assert loaded(addon, base) == (6, [])
    with pytest.raises(DataError, match="did you mean 'version'"):
        loaded(base, scaling(tmp_path / "new" / "base", 3, "verson: 2"))


def test_a_dependency_may_ask_for_a_version(tmp_path):
    old, new = (scaling(tmp_path / f"v{n}", n, f"name: Base\nversion: 1.{n}") for n in (9, 10))
    addon = write_mod(tmp_path / "addon", mod="dependencies: [v9, Base>=1.10, 'base > 1, < 2']")
    assert loaded(addon, old, new)[0] == 10
    with pytest.raises(DataError, match=r"1:20: this mod needs 'Base>=1.10', but .* version 1\.9"):
        loaded(addon, old)
    odd = scaling(tmp_path / "odd", 2, "name: HP = 1")
    assert loaded(write_mod(addon, mod="dependencies: [HP = 1]"), odd) == (2, [])


def test_installed_and_given_mods_are_weighed_together(tmp_path, home):
    old = scaling(home / "mods" / "old", 2, "name: Base\nversion: 1")
    write_mod(home / "mods" / "addon", mod="dependencies: [Base >= 2]")
    active = with_installed([scaling(tmp_path / "new", 3, "name: Base\nversion: 2")])
    assert (loaded(*active.paths)[0], active.replaced, active.left_out) == (3, [old], [])
    broken = scaling(home / "mods" / "broken", "x", "name: Base\nversion: 3")
    active = with_installed([])
    assert loaded(*active.paths) == (2, []) and broken in active.left_out


@pytest.mark.parametrize(
    ("table", "removed", "user"),
    [
        ("units", "extra", {"units": "extra: {damage: 3}"}),
        ("units", "extra", {"units": "extra: {damage: {multiply: 2}}"}),
        ("units", "extra", {"units": "extra: {remove: true}"}),
        ("units", "extra", {"units": "mine: {extends: extra}"}),
        ("units", "extra", {"recipes": "mine: {result: extra, ingredients: [archer, archer]}"}),
        ("people", "elder", {}),
        ("dialogues", "elder", {}),
    ],
)
def test_an_error_about_a_removed_row_names_the_mod_that_removed_it(tmp_path, table, removed, user):
    adds = write_mod(tmp_path / "adds", units="extra: {extends: archer}")
    removes = write_mod(tmp_path / "c", mod="name: Cull", **{table: f"{removed}: {{remove: true}}"})
    mods = [adds, removes, write_mod(tmp_path / "b", **user, mod="name: User")]
    errors = GAMES["defense" if user else "rpg"].mode.check(mods, [])
    assert errors and all("by the mod 'Cull'" in error.message for error in errors)


def test_the_mods_screen_shows_and_keeps_the_real_order(player, home, no_process):
    mods = home / "mods"
    write_mod(mods / "a", mod="dependencies: [c]")
    write_mod(mods / "b", units="extra: {damage: 3}")
    write_mod(mods / "c", mod="version: 2", units="extra: {extends: archer}")
    write_mod(mods / "c" / "z", units="extra: {remove: true}")
    write_mod(mods / "d", mod="name: c\nversion: 1")
    window = player.window
    window.show_view(ModsScreen(window))
    player.until_mods_are_checked()

    def order():
        return "".join(name[4:] for name in player.buttons if name.startswith("mod:"))

    assert order() == "cabd" and [mod.stem for mod in window.assets.opened] == ["c", "a"]
    assert {"Left out in favour of c", "Broken, so left out", "c 1", "c 2"} <= set(player.words)
    assert any("by the mod 'c'" in words for words in player.words)
    player.click("earlier:a")
    assert order() == "cabd" and window.notifier.text == "a needs c, which must load first."
    player.click("earlier:b")
    assert order() == "cbad"
    player.click("toggle:c")
    player.until_mods_are_checked()
    assert [mod.stem for mod in window.assets.opened] == ["d", "a"]


def test_mods_that_passed_are_checked_again_only_when_a_file_changes(home):
    mod = write_mod(home / "mods/sharp", units="archer: {damage: 9}")
    assert with_installed([]).paths == [mod]
    with patch("game.app.mod_validation.validate_mods", side_effect=AssertionError):
        assert with_installed([]).paths == [mod]
    write_mod(mod, units="archer: {damage: lots}")
    assert [with_installed([]).left_out for _ in "12"] == [[mod], [mod]]


def test_mods_that_passed_follow_a_new_order_or_choice(home):
    a, b = (write_mod(home / "mods" / name, mod=f"name: {name}") for name in "ab")
    installed = InstalledMods()
    assert with_installed([]).paths == [a, b]
    installed.move(b, -1)
    installed.save()
    assert [with_installed([]).paths for _ in "12"] == [[b, a], [b, a]]
    installed.toggle(b)
    installed.save()
    assert with_installed([]).paths == [a]


@pytest.mark.skipif(sys.platform == "win32", reason="it doesn't say when a file was last changed")
def test_a_file_that_keeps_its_size_and_date_is_checked_again_too(home):
    """As when a zip with fixed dates is unpacked over its last version."""
    mod = write_mod(home / "mods/sharp", boards="classic: {size: 5}")
    before = (file := mod / "boards.yaml").stat()
    assert with_installed([]).paths == [mod]
    write_mod(mod, boards="classic: {size: x}")
    os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert with_installed([]).left_out == [mod]
