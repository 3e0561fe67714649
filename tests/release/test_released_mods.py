"""Defense mods that were made for release e867d86 pass `check`, play, and mean the same."""

import json

import pytest

from game.engine.mode.options import OptionError
from game.modes.defense.library import Library
from game.modes.defense.mode import MODE
from game.modes.defense.sim.rules import DefenseRules
from tests.support.commands import write_mod
from tests.support.defense import Yard, shipped
from tests.support.fixed_numbers import released_tables

OLD = released_tables()
GONE = {"remove": True}


def load(folder, **tables):
    mod = write_mod(folder, **{name: json.dumps(rows) for name, rows in tables.items()})
    library = Library.load([mod])
    assert library.warnings == []
    return library


def play(library, stage, seconds=20):
    """With every cast that the stage has gained."""
    game = DefenseRules(library.scenario(stage)).new(1)
    game.battle.state.gold = 2000
    for command in ("draw", "draw", "call", "cast gamble", "cast bounty_hunt", f"wait {seconds}"):
        game.apply(command)
    assert library.warnings == [] and game.battle.state.cuts == []
    assert MODE.reopen(DefenseRules(game.battle.scenario).setup()).restore(game.snapshot())
    return game.observe()


@pytest.mark.parametrize("table", ["units", "effects", "sounds"])
def test_the_tables_that_a_classic_table_counts_through_are_as_they_were(table):
    """A mod's own rows come after these, so even one more would shift them."""
    assert list(getattr(shipped().tables, table)) == list(OLD[table])


def test_no_released_row_names_a_row_that_it_did_not_name_then():
    """Or a mod that removes that one, and mends what named it, would now fail."""
    now = shipped().tables.model_dump()

    def named(row, table):
        words = set(json.dumps(row).replace('"', " ").split())
        return words & set(OLD[table])

    references = {
        "units": ("tiers", "effects", "sounds"),
        "recipes": ("units",),
        "tiers": ("tiers",),
        "enemies": ("enemies",),
        "stages": ("enemies", "economies", "stages", "units"),
        "economies": ("tiers",),
    }
    for table, others in references.items():
        for key, row in OLD[table].items():
            fields = {n: v for n, v in now[table][key].items() if not isinstance(v, dict)}
            fields["abilities"] = list(now[table][key].get("abilities", {}).values())
            for other in others:
                assert named(fields, other) <= named(row, other), (table, key, other)


@pytest.mark.parametrize("params", [lambda params: None, lambda params: params])
def test_every_released_ability_can_be_removed_or_patched(tmp_path, params):
    def patch(row):
        patches = {
            key: params({n: {"add": 0} for n, value in held.items() if not isinstance(value, str)})
            for key, held in row["abilities"].items()
        }
        return {"abilities": patches}

    tables = {
        table: {key: patch(row) for key, row in OLD[table].items() if row["abilities"]}
        for table in ("units", "enemies")
    }
    held = load(tmp_path, **tables).tables.enemies["yeomra"].abilities
    assert ("shift" in held) == (params({}) is not None)


def test_a_total_conversion_plays_without_any_released_row(tmp_path):
    tables = {table: dict.fromkeys(rows, GONE) for table, rows in OLD.items()}
    unit = OLD["units"]["archer"] | {"tier": "only", "effect": "dot", "sound": "pop"}
    stage = {"extends": "underworld", "economy": "own", "waves": [[{"enemy": "blob"}]]}
    own = {
        "tiers": {"only": {"name": "Only", "colour": "#ffffff", "sell": 1}},
        "effects": {"dot": OLD["effects"]["arrow"]},
        "sounds": {"pop": OLD["sounds"]["bow"]},
        "units": {"one": unit, "two": unit},
        "recipes": {"two": {"result": "two", "ingredients": ["one", "one"]}},
        "enemies": {"blob": OLD["enemies"]["imp"]},
        "economies": {"own": OLD["economies"]["standard"] | {"odds": [{"weights": {"only": 1}}]}},
        "difficulties": {"one": {"name": "One"}},
    }
    first = write_mod(tmp_path / "a", stages=json.dumps({"own": stage | {"locked": False}}))
    rest = {name: json.dumps(rows | own.get(name, {})) for name, rows in tables.items()}
    write_mod(first / "z", **rest)
    library = Library.load([first])
    assert list(library.tables.stages) == ["own"]
    state = play(library, "own", 1)
    assert set(state["families"].values()) == {0} and state["move_charges"] is None
    assert MODE.check([first], []) == []
    with pytest.raises(OptionError, match=r"no expeditions .* removed at .*economies\.yaml:1"):
        MODE.load([first], expedition=True)


def test_own_rows_may_have_the_ids_of_newer_ones(tmp_path):
    pig = OLD["enemies"]["imp"] | {"name": "My pig"}
    library = load(tmp_path, enemies={"gold_pig": pig, "fox_double": {"extends": "gumiho"}})
    enemies = library.tables.enemies
    assert (enemies["gold_pig"].abilities, enemies["fox_double"]) == ({}, enemies["gumiho"])
    assert play(library, "grove", 1)["wave"] == 1
    box = Yard(rules=DefenseRules(library.scenario().as_sandbox()))
    box.send("place enemy fox_double")
    box.send(f"hurt 1 {box.enemies[0][1] - 1:.2f}")
    assert len(box.enemies) == 1, "doubles of doubles would never end"


def test_newer_fields_give_way_to_what_a_released_mod_replaces(tmp_path):
    base = write_mod(
        tmp_path / "base",
        stages="underworld: {wave_health: [2, 3]}",
        economies="standard: {draw_price: {start: 30, step: 1, every: 4}}",
    )
    mod = write_mod(
        tmp_path / "mod",
        stages="own: {extends: underworld, waves: [[{enemy: imp}]]}\n"
        "longer: {extends: underworld, waves: {append: [[{enemy: imp}]]}}",
        economies="own: {extends: standard, draw_price: {step: 5}}\n"
        "dearer: {extends: standard, draw_price: {step: {multiply: 2}}}",
    )
    library = Library.load([base, mod])
    own, longer = (library.tables.stages[key] for key in ("own", "longer"))
    assert (own.ending, own.wave_health, longer.wave_health) == (None, [], [2, 3])
    assert longer.ending and library.warnings == []
    prices = [library.tables.economies[key].draw_price.after(4) for key in ("own", "dearer")]
    assert prices == [50, 32]


def test_a_profit_that_never_repays_the_odds_that_it_takes_is_no_free_gold(tmp_path):
    """A mod may have written out the released prices of sales, beside today's cheaper draws."""
    tiers = {key: {"sell": tier["sell"]} for key, tier in OLD["tiers"].items()}
    price = {"start": 14, "step": 1, "every": 4}
    economy = {"draw_price": price, "odds": OLD["economies"]["standard"]["odds"]}
    load(tmp_path, tiers=tiers, economies={"standard": economy})
