"""Equal tables share their compiled rows, and tables that differ never do."""

from game.modes.defense.sim.abilities.compiler import Compiler
from tests.support.defense import edited, stage_rules


def upgrades(**changes):
    return Compiler(edited(stage_rules(), **changes).scenario.tables).ability("upgrades", {})


def test_a_row_is_compiled_again_when_any_table_but_the_stages_has_changed():
    first = upgrades()
    assert upgrades() is first
    assert upgrades(stages={"fields": {"wall": 7}}) is first
    assert upgrades(units={"archer": {"damage": 7}}) is not first
    assert upgrades(abilities={"upgrades": {"modifiers": []}}).modifiers != first.modifiers
