"""A game outside game/ brings its own config/ and resources/."""

import shutil

import pytest

from game.engine import paths
from game.engine.content.mods.loading import Assets, built_in_names
from game.engine.content.rows import Picture, Row
from game.engine.content.tables.database import load_tables
from game.engine.content.texts import languages, load_texts
from game.engine.input.keys import Keys
from game.engine.input.pad_mapping import PadMapping
from game.engine.problems import DataError
from tests.support.commands import write_mod


class Crate(Row):
    weight: int
    sprite: Picture


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(paths, "_roots", list(paths._roots))
    assert "crate.png" not in built_in_names()  # fills the cache
    folder = tmp_path.resolve() / "depot"
    config = write_mod(folder / "config", pad="controls: {depot: {push: [a]}}")
    write_mod(config / "depot", crates="small: {weight: 1, sprite: crate.png}")
    write_mod(config / "keys", depot="push: [Space]")
    write_mod(config / "text" / "en", depot="name: Depot", keys="depot: {push: Push}")
    write_mod(config / "text" / "fr", depot="name: Entrepôt")
    (folder / "resources").mkdir()
    shutil.copy(paths.RESOURCES / "sprites/icons/gold.png", folder / "resources/crate.png")
    paths.add_data_folder(folder)
    return folder


def test_its_tables_are_built_in_and_mods_patch_them(folder, tmp_path):
    mod = write_mod(tmp_path / "mod", crates="small: {weight: {add: 2}}")
    database = load_tables({"crates": Crate}, [mod])
    assert (database.rows["crates"]["small"].weight, database.warnings) == (3, [])
    assert database.is_built_in(database.place("crates", "small", "sprite"))
    assert not database.is_built_in(database.place("crates", "small", "weight"))


def test_a_table_cannot_take_the_name_of_another_games(folder):
    write_mod(folder / "config" / "depot", units="small: {}")
    with pytest.raises(DataError, match="has this name too"):
        load_tables({"crates": Crate})


def test_its_texts_join_the_others_and_mods_override_them(folder, tmp_path):
    texts = load_texts("fr")
    assert (texts("depot.name"), texts("keys.depot.push")) == ("Entrepôt", "Push")
    assert "keys.menu.press" in texts and "fr" in languages()
    write_mod(tmp_path / "mod" / "text" / "en", depot="name: Store")
    assert load_texts("en", [tmp_path / "mod"])("depot.name") == "Store"


def test_its_keys_and_pad_controls_join_the_others(folder):
    keys = Keys({})
    pad = PadMapping(keys.groups())
    assert keys.key_name("depot.push") == "Space"
    assert (pad.action("depot", "a"), pad.action("menu", "a")) == ("depot.push", "menu.press")


def test_its_resources_are_found_and_watched(folder):
    paths.add_data_folder(folder)
    assert Assets().find("crate.png") == folder / "resources" / "crate.png"
    assert "crate.png" in built_in_names()
    assert paths.data_folders()[-2:] == [folder / "config", folder / "resources"]
    assert paths.data_folders().count(folder / "config") == 1
