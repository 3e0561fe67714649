"""Clearing a table, placing a row, and changes to rows that may be gone."""

import pytest

from game.engine.content.tables.database import load_tables
from game.engine.problems import DataError
from game.modes.defense.content.schema import Difficulty, Tier
from game.modes.defense.expedition.library import ExpeditionLibrary
from game.modes.rpg.content.library import Library as RpgLibrary
from game.modes.rpg.sim.rules import RpgRules
from tests.support.commands import write_mod

CLEAR = "$clear: true\n"
FIELDS = 'colour: "#ffffff", sell: 1'


def load(tmp_path, *files, table="tiers"):
    """One small table, with a mod for each file."""
    mods = [write_mod(tmp_path / f"mod{n}", **{table: text}) for n, text in enumerate(files)]
    database = load_tables({"tiers": Tier, "difficulties": Difficulty}, mods)
    return database.rows[table], [each.message for each in database.warnings]


def test_a_clear_takes_the_rows_of_earlier_mods_and_spares_its_own(tmp_path):
    own = write_mod(tmp_path / "mod1")
    (own / "tiers.csv").write_text("id,extends,name\nfirst,epic,First\n", encoding="utf-8")
    rows, warnings = load(
        tmp_path,
        "theirs: {extends: mythic}",
        f"rare: {{name: Other, {FIELDS}}}\n$clear: {{keep: [mythic]}}",
        "later: {extends: rare}",
    )
    assert (list(rows), warnings) == (["mythic", "first", "rare", "later"], [])
    assert (rows["first"].sell, rows["rare"].merges_into) == (30, None)


def test_a_spreadsheet_clears_too(tmp_path):
    (tmp_path / "tiers.csv").write_text("id,extends\n$clear,\nonly,epic\n", encoding="utf-8")
    assert list(load_tables({"tiers": Tier}, [tmp_path]).rows["tiers"]) == ["only"]


def test_rows_named_like_the_keywords_are_only_rows(tmp_path):
    names = ["clear", "keep", "if_exists", "listed_after"]
    rows, _ = load(tmp_path, "".join(f"{name}: {{extends: epic}}\n" for name in names))
    assert list(rows) == ["common", "rare", "epic", "legendary", "mythic", *names]


def test_rows_are_placed_beside_others(tmp_path):
    changes = """
c: {extends: epic, listed_after: b}
a: {extends: epic, listed_after: common}
b: {extends: epic, listed_after: common}
mythic: {listed_before: common}
"""
    rows, _ = load(tmp_path, changes)
    assert list(rows) == ["mythic", "common", "a", "b", "c", "rare", "epic", "legendary"]


@pytest.mark.parametrize(
    ("changes", "error"),
    [
        ("$clear: yes", "1:1: this must say what to clear"),
        ("$clear: {keep: [rar]}", "there is no 'rar' to keep; did you mean 'rare'?"),
        ("clear: true", "did you mean '$clear'?"),
        ("$claer: true", "did you mean '$clear'?"),
        (CLEAR, "1:1: the table tiers is empty; add at least one row"),
        (CLEAR + "rare: {sell: 3}", "spare it with '$clear: {keep: [rare]}'"),
        ("rare: {listed_after: epik}", "1:8: there is no 'epik' in this table; did you mean"),
        ("rare: {listed_after: [epic]}", "rare.listed_after: write one id"),
        ("rare: {listed_after: epic, listed_before: epic}", "keep only one"),
        ("rare: {listed_after: epic}\nepic: {listed_after: rare}", "placed by each other"),
        ("rare: {if_exists: 1}", "rare.if_exists: write true or false"),
    ],
)
def test_mistakes_are_explained(tmp_path, changes, error):
    with pytest.raises(DataError) as raised:
        load(tmp_path, changes)
    assert error in str(raised.value)


def test_changes_to_rows_that_went_are_skipped_and_a_typo_is_noticed(tmp_path):
    changes = """
rare: {name: {fr: Rare}}
epic: {if_exists: true, sell: {add: 1}}
legendary: {if_exists: true, remove: true}
mythic: {if_exists: true, sell: 7}
comon: {name: {fr: Commun}}
"""
    rows, warnings = load(tmp_path, "$clear: {keep: [mythic]}", changes)
    assert {key: row.sell for key, row in rows.items()} == {"mythic": 7}
    (warning,) = warnings
    assert "there is no 'comon' in tiers, so this is skipped; did you mean 'common'?" in warning


def test_where_a_name_makes_a_row_a_translation_brings_none_back(tmp_path):
    changes = """
easy: {name: {en: Easy, fr: Facile}}
normal: {name: {fr: Normale}}
hard: {name: Brutal}
own: {name: {ko: 악몽}}
"""
    rows, warnings = load(tmp_path, CLEAR + "calm: {name: Calm}", changes, table="difficulties")
    assert (list(rows), warnings) == (["calm", "hard", "own"], [])
    _, (warning,) = load(tmp_path, "hardd: {name: {fr: Dur}}", table="difficulties")
    assert "did you mean to translate 'hard'?" in warning


def test_a_translation_of_the_old_table_leaves_a_reused_id_alone(tmp_path):
    conversion, rare = CLEAR + f"rare: {{name: Tin, {FIELDS}}}", "rare: {name: {fr: Rare}}\n"
    assert load(tmp_path, conversion, rare + "epic: {name: {fr: Épique}}")[0]["rare"].name == "Tin"
    assert load(tmp_path, conversion, rare)[0]["rare"].name == {"en": "Tin", "fr": "Rare"}


def test_the_errors_lead_from_three_clears_to_a_conversion_of_defense(tmp_path):
    mod = write_mod(
        tmp_path / "mod",
        tiers=CLEAR + "tin: {extends: epic, sell: 1}",
        units=CLEAR + "robot: {extends: archer, tier: tin, tags: []}",
        enemies=CLEAR + "rust: {extends: imp}",
    )
    with pytest.raises(DataError) as raised:
        ExpeditionLibrary.load([mod])
    errors = {each.place.file.stem: each.message for each in raised.value.problems}
    assert len(raised.value.problems) == 3
    assert "recipes still needs them in hunter.ingredients," in errors["units"]
    assert "stages still needs them in fields.waves," in errors["enemies"]
    assert "economies still needs them in standard.odds;" in errors["tiers"]

    stages = CLEAR + "yard: {extends: fields, waves: [[{enemy: rust}]]}"
    write_mod(
        mod, recipes=CLEAR, stages=stages, economies="standard: {odds: [{weights: {tin: 1}}]}"
    )
    library = ExpeditionLibrary.load([mod])
    families, expeditions = (each.message for each in library.warnings + library.check_start())
    assert "start families.yaml with" in families and "start expeditions.yaml with" in expeditions
    assert "bounty_hunt" not in library.tables.abilities


def test_the_rpg_needs_only_its_cast_and_one_area(tmp_path):
    empty = ["dialogues", "people", "shops", "inns", "items", "quests", "statuses", "elements"]
    picture = "sprite: sprites/icons/star.png"
    mod = write_mod(
        tmp_path / "mod",
        **dict.fromkeys(empty, CLEAR),
        skills=CLEAR + "poke: {name: Poke, target: foe, damage: {power: 1}}",
        heroes=CLEAR + f"me: {{name: Me, {picture}, hp: 99, attack: 9, skills: {{poke: 1}}}}",
        monsters=CLEAR + f"it: {{name: It, {picture}, hp: 9, attack: 1, moves: [{{skill: poke}}]}}",
        encounters=CLEAR + "duel: {name: Duel, monsters: [it]}",
        areas=CLEAR + "room: {name: Room, map: room.tmj}",
        campaigns=CLEAR + "tale: {name: Tale, area: room, party: [me], goal: duel, level_xp: []}",
    )
    (mod / "room.tmj").write_text(ROOM, encoding="utf-8")
    library = RpgLibrary.load([mod])
    game = RpgRules(library.campaign()).new(1)
    assert library.warnings == [] and game.observe()["area"] == "room"


ROOM = """{"type": "map", "orientation": "orthogonal", "width": 4, "height": 3, "tilewidth": 32,
"tileheight": 32, "tilesets": [], "layers": [{"type": "objectgroup", "name": "things", "objects": [
{"id": 1, "type": "start", "point": true, "x": 16, "y": 16},
{"id": 2, "type": "encounter", "point": true, "x": 80, "y": 16,
"properties": [{"name": "encounter", "type": "string", "value": "duel"}]}]}]}"""
