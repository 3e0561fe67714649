"""Abilities and buffs in the modder's tools: schemas, `show`, spreadsheets and patches."""

import json
import shutil

import pytest

from game.app.languages import offered_languages
from game.catalog import GAMES
from game.engine.content.tables.export import FORMATS, export_origins, export_table
from game.engine.content.texts import load_texts
from game.engine.problems import DataError
from game.modes.defense.library import Library
from game.modes.defense.sim.abilities.triggers import TRIGGERS
from game.modes.defense.view.descriptions.abilities import AbilityDescriber
from tests.support.commands import EXAMPLE_MODS, madang_here, write_mod
from tests.support.defense import shipped

ABILITIES = """
execute:
  name: Execute
  params: {below: 0.1}
  rules: [{when: hit, if: target.health < below * target.max_health, do: [kill]}]
lucky: {name: Lucky, rules: [{when: kill, do: [token]}]}
my.own: {extends: lucky}
chill: {extends: slow, params: {amount: 0.25, seconds: {default: 2}}}
stun: {text: {ko: "{seconds}초 동안 멍해짐"}}
splash: {params: {share: {multiply: 0.25}}}
burn: {rules: {append: [{when: kill, do: [{gold: {amount: 1}}]}]}}
"""
SHEETS = {
    "units": """id,tags,abilities.stun.chance,abilities.execute.below,abilities.lucky
slinger,"soldier, stone",25%,20%,{}
archer,,,{multiply: 3},
""",
    "abilities": """id,text,text.fr,name.fr,params.luck
execute,{below:.0%} or less,Achève,Exécution,
my.own,,,,5%
""",
    "buffs": 'id,name,max_stacks,modifiers\nrage,Rage,5,"[{stat: damage, times: 1.1}]"\n',
}
UNITS = """
torchbearer: {abilities: {chill: {}, slow: {amount: 0.1, seconds: 9}}}
spearman: {abilities: {my.own: {}, splash: {radius: 1, share: {multiply: 2}}}}
"""


@pytest.fixture(scope="module")
def mod(tmp_path_factory):
    folder = write_mod(tmp_path_factory.mktemp("mod"), abilities=ABILITIES, units=UNITS)
    (folder / "sheets").mkdir()
    for table, text in SHEETS.items():
        (folder / "sheets" / f"{table}.csv").write_text(text, encoding="utf-8")
    return folder


@pytest.fixture(scope="module")
def library(mod):
    return Library.load([mod])


def errors_of(folder, **tables):
    with pytest.raises(DataError) as caught:
        Library.load([write_mod(folder, **tables)])
    return [problem.message for problem in caught.value.problems]


def test_a_spreadsheet_sets_any_abilitys_params_and_rows(mod, library):
    units, tables = library.tables.units, library.tables
    assert library.warnings == []
    assert units["slinger"].tags == ["soldier", "stone"]
    held = units["slinger"].abilities
    assert (held["stun"]["chance"], held["execute"], held["lucky"]) == (0.25, {"below": 0.2}, {})
    assert tables.buffs["rage"].modifiers == [{"stat": "damage", "times": 1.1}]
    assert tables.abilities["execute"].text == {"en": "{below:.0%} or less", "fr": "Achève"}
    assert tables.abilities["execute"].name == {"en": "Execute", "fr": "Exécution"}
    assert tables.abilities["my.own"].params == {"luck": 0.05}
    assert "fr" in offered_languages([mod], GAMES.values())


def test_patches_build_on_defaults_and_keep_a_params_limits(library):
    units, abilities = library.tables.units, library.tables.abilities
    assert units["archer"].abilities["execute"] == {"below": 0.3}
    assert units["spearman"].abilities["splash"]["share"] == 0.5
    assert units["torchbearer"].abilities["chill"] == {"amount": 0.25, "seconds": 2}
    assert units["torchbearer"].abilities["slow"] == {"amount": 0.1, "seconds": 9}
    assert abilities["chill"].param_specs["amount"].max == 0.9
    assert [rule["when"] for rule in abilities["burn"].rules] == ["impact", "kill"]
    assert abilities["burn"].text_key is None and abilities["chill"].text_key


def test_a_text_in_one_language_leaves_the_others_their_description(library):
    def described_in(language, tables):
        held = {"stun": {"chance": 1, "seconds": 2}}
        lines = AbilityDescriber(load_texts(language), tables).all_of(held, "units")
        return [line.text for line in lines]

    assert described_in("ko", library.tables)[0].endswith("2초 동안 멍해짐")
    assert described_in("en", library.tables) == described_in("en", shipped().tables)


@pytest.mark.usefixtures("display")
def test_a_buff_and_an_ability_that_are_edited_in_mid_game_act_at_once(player, tmp_path):
    gift = "gift: {name: Gift, rules: [{when: timer, every: 1, do: [{buff: {id: rich}}]}]}"
    stages, rich = "fields: {abilities: {gift: {}}}", "rich: {name: Rich}"
    player.use_mod(tmp_path, abilities=gift, buffs=rich, stages=stages)
    match = player.open("defense", ["wait 2"])
    price, tokens = match.game.observe()["prices"]["draw"], match.game.battle.state.tokens
    write_mod(tmp_path, buffs="rich: {name: Rich, modifiers: [{stat: draw_price, plus: 7}]}")
    player.until(lambda: match.game.observe()["prices"]["draw"] == price + 7)
    write_mod(tmp_path, abilities=gift.replace("{buff: {id: rich}}", "token"))
    player.until(lambda: "token" in str(match.rules.scenario.tables.abilities["gift"].rules))
    match.send("wait 2")
    assert match.game.battle.state.tokens > tokens


@pytest.mark.parametrize("form", FORMATS)
def test_what_show_writes_reads_back_the_same(library, tmp_path, form):
    rows = library.database.rows
    tables = "abilities", "buffs", "units"
    for table in tables:
        (tmp_path / f"{table}.{form}").write_text(export_table(rows[table], form), "utf-8")
    again = Library.load([tmp_path])
    assert again.warnings == []
    assert all(again.database.rows[table] == rows[table] for table in tables)
    assert again.tables == library.tables  # in which only `burn` has lost its text_key


def test_show_lays_rules_out_as_steps_without_their_defaults(library):
    database = library.database
    rows = {"execute": database.rows["abilities"]["execute"]}
    assert export_table(rows, "yaml").partition("  params:")[2].splitlines() == [
        " {below: 0.1}",
        "  rules:",
        "  - when: hit",
        "    if: target.health < below * target.max_health",
        "    do:",
        "    - kill: {}",
    ]
    origins = export_origins(rows, database.nodes["abilities"])
    origins += export_origins(database.rows["units"], database.nodes["units"])
    places = dict(line.split("  # ") for line in origins.splitlines())
    assert places["execute.rules[1].do[1].kill = {}"].endswith("abilities.yaml:5:75")
    assert places["slinger.abilities.lucky = {}"].endswith("units.csv:2:34")


def test_an_ability_can_be_removed_once_its_holders_have_lost_it(tmp_path):
    (error,) = errors_of(tmp_path, abilities="split: {remove: true}")
    assert "slime.abilities: there is no 'split' in abilities; it was removed at" in error
    write_mod(tmp_path, enemies="slime: {abilities: {split: null}}")
    assert Library.load([tmp_path]).tables.enemies["slime"].abilities == {}


def test_a_rule_that_gives_a_removed_buff_names_the_removal(tmp_path):
    (error,) = errors_of(tmp_path, buffs="wanted: {remove: true}")
    assert "there is no 'wanted' in buffs; it was removed at" in error


def test_an_ability_that_is_named_without_braces_gets_a_warning(tmp_path):
    write_mod(tmp_path, abilities=ABILITIES, units="archer:\n  abilities:\n    lucky:\n    slow:\n")
    (warning,) = Library.load([tmp_path]).warnings
    assert warning.place.line == 3 and "write 'lucky: {}' to add it" in warning.message


def test_a_mistake_in_an_ability_is_not_blamed_on_the_sheet_that_uses_it(tmp_path):
    (tmp_path / "units.csv").write_text("id,abilities.execute.below\narcher,{add: 1}\n", "utf-8")
    (error,) = errors_of(tmp_path, abilities=ABILITIES.replace("when: hit", "when: hitt"))
    assert "did you mean 'hit'?" in error


def test_a_mods_notes_may_be_called_abilities_or_buffs(tmp_path):
    write_mod(tmp_path, abilities="- make the archer slow things\n", buffs="archer: {damage: 12}")
    (tmp_path / "buffs.csv").write_text("unit,old,new\narcher,10,12\n", "utf-8")
    (tmp_path / "abilities.json").write_text('{"fireball": {"name": "F", "mana": 3}}', "utf-8")
    warnings = [each.message for each in Library.load([tmp_path]).warnings]
    assert ["so it isn't read" in each for each in warnings] == [True] * 4
    assert "it holds units, so rename it to units.yaml" in warnings[-1]
    for mistake in ("rage: {nme: Rage}", "rage: {stat: range, modifiers: []}", "slowed: {a: 1}"):
        assert errors_of(tmp_path, buffs=mistake)


def test_copy_sends_whoever_asks_for_a_table_to_show(tmp_path):
    result = madang_here("copy", "abilities.yaml", tmp_path)
    assert result.returncode == 2 and "'madang show abilities -o" in result.stderr


def described(schema):
    """Each field in a schema, and whether it has a description."""
    for definition in schema["$defs"].values():
        for choice in definition.get("anyOf", [definition]):
            for name, field in choice.get("properties", {}).items():
                yield name, bool(field.get("description"))


def test_schemas_refreshes_an_old_mod_and_describes_the_whole_grammar(tmp_path):
    mod = shutil.copytree(EXAMPLE_MODS / "cookbook", tmp_path / "mod")
    settings = mod / ".vscode" / "settings.json"
    settings.parent.mkdir()
    old = {"editor.tabSize": 2, "yaml.schemas": {"./schemas/units.schema.json": ["mine.yaml"]}}
    settings.write_text(json.dumps(old), encoding="utf-8")
    assert madang_here("schemas", mod).returncode == 0
    new = json.loads(settings.read_text("utf-8"))
    assert new["editor.tabSize"] == 2
    assert new["yaml.schemas"]["./schemas/units.schema.json"] == ["mine.yaml"]
    units, abilities = (
        json.loads((mod / "schemas" / f"{table}.schema.json").read_text("utf-8"))
        for table in ("units", "abilities")
    )
    assert "abilities.yaml" in new["yaml.schemas"]["./schemas/abilities.schema.json"]
    assert [name for name, has_one in described(abilities) if not has_one] == []
    held = units["$defs"]["Abilities.patch"]
    assert held["properties"]["slow"]["description"] == "Each hit slows the enemy."
    assert "execute" in held["properties"] and held["additionalProperties"]
    when = abilities["$defs"]["RuleRow"]["properties"]["when"]
    assert when["enumDescriptions"][when["enum"].index("hit")] == TRIGGERS["hit"].help
    stats = abilities["$defs"]["ModifierRow"]["properties"]["stat"]["enumDescriptions"]
    assert [each for each in stats if ". " not in each] == [], "explain it in glossary.py"
    _, bare = abilities["$defs"]["Step"]["anyOf"]
    assert "kill" in bare["enum"] and "damage" not in bare["enum"]
    assert "slowed" in abilities["$defs"]["GiveBuff"]["properties"]["id"]["examples"]
