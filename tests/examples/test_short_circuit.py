"""The example conversion."""

from game.engine.content.mods.loading import open_mods
from game.engine.content.tables.clearing import is_emptied
from game.engine.sim.match import Match
from game.modes.defense.expedition.library import ExpeditionLibrary
from game.modes.defense.sim.rules import DefenseRules
from tests.support.commands import EXAMPLE_MODS, write_mod

MOD = EXAMPLE_MODS / "short_circuit"


def test_it_is_small_has_none_of_the_games_cast_and_is_lost_by_doing_nothing():
    assert sum(file.stat().st_size for file in MOD.rglob("*.*")) < 1_500_000
    library = ExpeditionLibrary.load([MOD])
    rules = DefenseRules(library.scenario())
    warnings = library.check_start() + library.warnings
    tables = rules.scenario.tables
    assert (len(tables.units), len(tables.enemies), len(tables.tiers), warnings) == (8, 6, 3, [])
    match = Match.start(rules, 1)
    match.send("wait 120")
    assert match.game.observe()["lost_by"] == "crowd"


def test_expeditions_are_not_offered_until_a_later_mod_adds_one(tmp_path):
    later = write_mod(tmp_path, expeditions="mine: {name: Mine}")
    assert is_emptied("expeditions", open_mods([MOD]))
    assert not is_emptied("expeditions", open_mods([MOD, later]))
