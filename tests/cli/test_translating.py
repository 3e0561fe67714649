"""`madang copy text/LANG`, and what `madang check` says of a translation."""

import re
import shutil
from unittest.mock import patch

import pytest

from game.catalog import GAMES
from game.engine.content.tables.database import load_tables
from game.engine.content.texts import load_texts
from game.engine.content.translation.completeness import completeness
from game.engine.mode.sharing import code_of
from game.engine.problems import DataError
from game.engine.sim.match import Match
from game.modes.defense.content.schema import Tier
from game.modes.rpg.content.library import Library as RpgLibrary
from tests.support.commands import madang_here, write_mod


@pytest.fixture(scope="module", autouse=True)
def few_tables():
    """The commands take Defense's tiers and the RPG's tables, and read no map or picture."""

    def load(mods):
        return [load_tables({"tiers": Tier, **RpgLibrary.schemas()}, mods)]

    def warnings(mods, _maps):
        return load(mods)[0].warnings

    with (
        patch("game.cli.options.load_all_tables", load),
        patch("game.cli.check.find_problems", warnings),
    ):
        yield


@pytest.fixture(scope="module")
def french(tmp_path_factory):
    """Exported into a mod that has a row of its own, and two translated texts."""
    tiers = "tin: {extends: epic, name: Tin}\nrare: {name: {fr: Rarissime}}"
    mod = write_mod(tmp_path_factory.mktemp("french"), tiers=tiers)
    write_mod(mod / "text/fr", ui="launcher: {start: Jouer}  # mine")
    assert madang_here("copy", "text/fr", mod).returncode == 0
    return mod


def fill_in(file):
    file.write_text(file.read_text("utf-8").replace('{fr: ""}', '{fr: "Oui"}'), encoding="utf-8")


def test_the_export_passes_check_which_lists_what_is_left(french):
    result = madang_here("check", french, "--missing", "fr")
    *listed, summary, verdict = result.stdout.splitlines()
    assert (result.stderr, verdict) == ("", "No problems found.")
    assert summary.startswith(f"Translation fr: 2 of {len(listed) + 2:,} texts (0%). Missing: ")
    (line,) = (each for each in listed if " dialogues.elder.lines[2].text: " in each)
    file, number = re.match(r"(.*):(\d+):\d+: ", line).groups()
    assert file == str(french / "text/fr/tables/dialogues.yaml")
    lines = (french / file).read_text("utf-8").splitlines()
    comment, blank = lines[int(number) - 2 : int(number)]
    assert comment == f"    # (dori) {line.partition('.text: ')[2]}"
    assert blank == '    - text: {fr: ""}'


def test_a_filled_in_story_has_french_wherever_it_has_korean(french, tmp_path):
    shutil.copytree(french / "text/fr/tables", tmp_path / "text/fr/tables")
    for file in tmp_path.rglob("*.yaml"):
        fill_in(file)
    library, plain = RpgLibrary.load([tmp_path]), RpgLibrary.load().tables.model_dump_json()
    written = library.tables.model_dump_json()
    assert library.warnings == [] and written.count(',"fr":"Oui"') == plain.count('"ko":') > 400
    assert written.replace(',"fr":"Oui"', "") == plain


def test_a_second_export_adds_only_what_is_new(french, tmp_path):
    mod = shutil.copytree(french, tmp_path / "mod")
    assert (mod / "text/fr/ui.yaml").read_text("utf-8").startswith("launcher: {start: Jouer}  # m")
    assert "rare" not in (mod / "text/fr/tables/tiers.yaml").read_text("utf-8")
    fill_in(mod / "text/fr/tables/tiers.yaml")
    other = write_mod(
        tmp_path / "other", tiers="lead: {extends: epic, name: {en: Lead, fr: Plomb}}"
    )
    before = {file: file.read_bytes() for file in mod.rglob("*.yaml")}
    result = madang_here("copy", "text/fr", mod, "--mod", other)
    added = mod / "text/fr/tables-2/tiers.yaml"
    assert result.stdout.splitlines()[:-1] == [str(added), str(mod / "mod.yaml")]
    assert {file: file.read_bytes() for file in before} == before
    assert added.read_text("utf-8").endswith('\n\nlead:\n  # Lead\n  name: {fr: "Plomb"}\n')
    database = load_tables({"tiers": Tier}, [mod, other])
    names = [database.rows["tiers"][key].name["fr"] for key in ("tin", "rare", "lead")]
    assert (names, database.warnings) == (["Oui", "Rarissime", "Plomb"], [])
    assert load_texts("fr", [mod])("ui.launcher.start") == "Jouer"


def test_a_mods_own_texts_count_against_the_games_korean(tmp_path):
    mods = [write_mod(tmp_path, tiers="tin: {extends: epic, name: Tin}")]
    line, summary = completeness(
        ["ko"], "ko", mods, [load_tables({"tiers": Tier}, mods)], load_texts()
    )
    assert line.endswith("tiers.yaml:1:22: tiers.tin.name: Tin")
    assert summary.endswith("(99%). Missing: 1. The same as the English: 0.")


@pytest.mark.parametrize(
    ("row", "error"),
    [
        ("rare: {sell: 3}", "rare.sell: this folder holds only texts"),
        ("rare: {merge_count: 2}", "'merge_count' is no text"),
        ("rare: {name: Rare}", "rare.name: this needs its language"),
        ("rare: {nme: {fr: Rare}}", "there is no field 'nme'; did you mean 'name'?"),
        ("rare: {name: {fr: 12}}", "this must be text"),
    ],
)
def test_a_translations_tables_hold_only_texts(tmp_path, row, error):
    write_mod(tmp_path / "text/fr/tables", tiers=row)
    with pytest.raises(DataError, match=re.escape(error)):
        load_tables({"tiers": Tier}, [tmp_path])


def test_a_language_must_be_a_code(tmp_path):
    result = madang_here("copy", "text/french", tmp_path)
    assert result.returncode == 2 and "write a code such as fr" in result.stderr


def test_the_daily_challenge_takes_a_translation_and_keeps_its_code(tmp_path):
    french = tmp_path / "french"
    write_mod(french / "text/fr/tables", tiers="rare: {name: {fr: Rarissime}}")
    cheat = write_mod(tmp_path / "cheat", tiers="rare: {sell: 999}")
    write_mod(cheat / "text/fr/tables", tiers="rare: {name: {fr: Triche}}")
    game = GAMES["defense"]
    plain, translated = (
        game.mode.load(mods, date="2027-01-01")[0] for mods in ([], [french, cheat])
    )
    assert translated.scenario.tables.tiers["rare"].name["fr"] == "Rarissime"
    assert code_of(game, Match.start(translated, 1)) == code_of(game, Match.start(plain, 1))
