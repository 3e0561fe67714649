"""docs/abilities.md lists what the code has, and its examples work."""

import re

import pytest

from game.engine.content.formulas import LARGEST, MATH_FUNCTIONS
from game.engine.content.limits import MAX_FORMULA_DEPTH, MAX_FORMULA_LENGTH
from game.modes.defense.content.holders import MAX_ABILITIES
from game.modes.defense.sim import limits
from game.modes.defense.sim.abilities.actions.steps import MAX_STEPS, Step
from game.modes.defense.sim.abilities.grammar import MAX_RULES
from game.modes.defense.sim.abilities.search import SORTS
from game.modes.defense.sim.abilities.triggers import TRIGGERS, target_sides
from game.modes.defense.sim.abilities.vocabulary import ATTRIBUTES, FUNCTIONS, LOCAL_WORDS, WORDS
from game.modes.defense.sim.clock import MAX_SECONDS
from game.modes.defense.sim.stats import STATS
from tests.support.commands import madang_here, write_mod
from tests.support.defense import Yard, yard_rules
from tests.support.paths import ROOT

PAGE = (ROOT / "docs" / "abilities.md").read_text("utf-8")
LISTINGS = re.findall(r"`my_mod/([^`]+)`:\n\n```yaml\n(.*?)```", PAGE, re.DOTALL)


def rows(heading):
    """The cells of each table whose first column has this heading."""
    tables = re.findall(rf"(?m)^\| {heading} \|.*\n.*\n((?:\|.*\n)+)", PAGE)
    return [line[2:-2].split(" | ") for table in tables for line in table.splitlines()]


def quoted(cell):
    return re.findall(r"`([^`]+)`", cell)


@pytest.mark.parametrize(
    ("heading", "names"),
    [
        ("Trigger", TRIGGERS),
        ("Action", Step.model_fields),
        ("Stat", STATS),
        ("Word", WORDS | LOCAL_WORDS),
        ("Attribute", ATTRIBUTES),
        ("Function", [*FUNCTIONS, *MATH_FUNCTIONS]),
    ],
)
def test_a_table_lists_the_names_that_the_code_has(heading, names):
    listed = [name.partition("(")[0] for row in rows(heading) for name in quoted(row[0])]
    assert sorted(listed) == sorted(names)


def test_each_trigger_has_the_words_that_its_row_shows():
    for name, _, *cells in rows("Trigger"):
        trigger = name.strip("`")
        has_target = bool(target_sides(trigger, None)) or trigger == "cast"
        words = [word in TRIGGERS[trigger].words for word in ("source", "amount")]
        assert [cell != "-" for cell in cells] == [has_target, *words], trigger


def test_each_stat_is_of_the_sides_that_its_row_shows():
    for names, sides, meaning in rows("Stat"):
        for stat in map(STATS.get, quoted(names)):
            assert ", ".join(stat.sides) == sides.lower().removeprefix("the "), names
            assert stat.is_flag == ("flag" in meaning.lower()), names


def test_functions_have_their_arguments_and_searches_their_orders():
    usages = [f"{name}({function.usage})" for name, function in FUNCTIONS.items()]
    assert [each for each in (*usages, *SORTS) if f"`{each}`" not in PAGE] == []


def test_the_limits_are_those_of_the_code():
    cells = " ".join(limit for _, limit in rows("What"))
    assert [int(number.replace(",", "")) for number in re.findall(r"\d[\d,]*", cells)] == [
        limits.MAX_DEPTH,
        limits.STEPS,
        limits.STEPS_PER_ENEMY,
        limits.SHARES,
        limits.GLANCES_PER_STEP,
        limits.SPAWN_STEPS,
        limits.MAX_SPAWNED,
        limits.MAX_DELAYED,
        limits.MODIFIER_STEPS_PER_TICK,
        limits.STEPS_PER_MODIFIER,
        limits.MAX_MODIFIER_TICKS,
        MAX_FORMULA_LENGTH,
        MAX_FORMULA_DEPTH,
        MAX_ABILITIES,
        MAX_RULES,
        MAX_STEPS,
        MAX_SECONDS,
    ]
    assert float(re.search(r"±(\w+)", PAGE)[1]) == LARGEST


def test_the_listings_load_and_the_first_ability_finishes_an_imp(tmp_path):
    mod = write_mod(tmp_path / "my_mod")
    for name, text in LISTINGS:
        with (mod / name).open("a", encoding="utf-8") as file:
            file.write(text)
    yard = Yard(rules=yard_rules(tmp_path, mod))
    yard.hold("archer")
    yard.enemy(6, "imp")
    yard.send("wait 1.5")
    assert (yard.meter, yard.state["gold"]) == ({"archer": 30}, 140 + 3 + 1)


def test_check_prints_the_error_that_the_page_shows(tmp_path):
    write_mod(tmp_path / "my_mod", abilities=LISTINGS[0][1].replace("hit", "hurt"))
    result = madang_here("check", "my_mod", cwd=tmp_path)
    shown = re.search(r"```text\nmy_mod/(.*)", PAGE)[1]
    assert shown in result.stdout + result.stderr
