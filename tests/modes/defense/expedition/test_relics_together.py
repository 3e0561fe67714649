"""The shipped relics as a whole: their texts, their cost, and what they do to each other."""

import json

import pytest

from game.engine.content.texts import load_texts
from game.engine.sim.match import Match
from game.modes.defense.bots.planner import Planner
from game.modes.defense.expedition.schema import SCRIPT_TABLES
from game.modes.defense.sim import army, observation, prices
from game.modes.defense.sim.rules import DefenseRules
from game.modes.defense.trials.appraiser import appraiser_for
from game.modes.defense.view.describe import Describer
from game.modes.defense.view.descriptions.phrases import Phrases
from game.modes.defense.view.descriptions.written import own_text
from tests.support.defense import TEXTS
from tests.support.relics import (
    SLOTS,
    Camp,
    library,
    rows_with_rules,
    shipped_rules,
)


def test_each_row_with_rules_has_a_text_in_both_languages():
    rows = rows_with_rules(*SCRIPT_TABLES)
    for language in "en", "ko":
        phrases = Phrases(load_texts(language), library().tables)
        for row in rows.values():
            values = {name: spec.default for name, spec in row.param_specs.items()}
            assert language in row.text and own_text(phrases, row, values, row.param_specs)


def test_no_row_is_worked_out_in_every_tick():
    program = shipped_rules().battles.everything
    assert not (program.player.kit.live or program.ranks_targets or program.enemies_enter)


def test_the_planner_and_the_tooltips_know_of_a_cheaper_merge():
    camp = Camp("rotten_rope")
    camp.hold(*["slinger"] * 2)
    for slot in range(2, SLOTS):
        army.spawn_unit(camp.battle, "slinger", slot, "draw").defender.locked = True
    rules = DefenseRules(camp.battle.scenario)
    planner = Planner(rules, camp.battle.program, appraiser_for(shipped_rules()))
    assert planner(camp.game.observe()) == "merge slinger"
    describe = Describer(
        TEXTS, camp.battle.tables, None, lambda: prices.merge_discount(camp.battle)
    )
    assert "2" in describe.merge("slinger").text and "2" in describe.merge_rule()


def test_no_discount_lets_one_unit_merge_alone():
    tier = library().tables.tiers["common"]
    assert [tier.merge_size(discount) for discount in (-1, 10)] == [tier.merge_count + 1, 2]


def holding_everything():
    rules = shipped_rules()
    match = Match.start(rules, 3)
    for relic in rules.charter.tables.relics:
        match.game.journey.gain(relic)
    match.send("choose 1")
    return match


def test_all_relics_at_once_play_a_battle_and_survive_a_save():
    match = holding_everything()
    game, saves = match.game, 0
    while (state := game.observe())["battle"] == 1 and game.journey.run.is_fighting:
        assert not state["notices"]
        wanted = ("combine", "merge", "pick", "cast", "draw", "upgrade")
        legal = (each for verb in wanted for each in state["legal"] if each.startswith(verb))
        command = "skip" if state["offer"] else next(legal, "wait 16")
        if command.startswith("wait") and state["wave"] > 4 * saves:
            opened = match.rules.restore(json.loads(json.dumps(game.snapshot())))
            assert (opened.apply(command), opened.snapshot()) == (
                match.send(command),
                game.snapshot(),
            )
            saves += 1
        else:
            match.send(command)
    assert saves >= 3 and not game.over and not game.battle.state.cuts


@pytest.mark.parametrize("keeps", [0, 2])
def test_no_way_of_trading_gives_endless_gold_or_units(keeps):
    """Without time passing, it combines all that it can of the lowest tiers, and sells the rest."""
    game = holding_everything().game
    # Early draws can be sold at a profit, until their rising price puts an end to that.
    game.battle.state.gold, game.battle.state.draws, tables = 600, 300, game.battle.tables
    for _ in range(300):
        legal = observation.legal(game.battle)
        merges = [each for each in legal if each.startswith("merge")]
        merges = [each for each in merges if tables.rank[each.split()[1]] < keeps]
        rest = (each for verb in ("pick", "draw", "cast", "sell") for each in legal if verb in each)
        if not (
            command := next(iter(merges), None) or next((e for e in rest if e != "unsell"), None)
        ):
            return
        game.apply(command)
    pytest.fail("it never ran out")


def test_an_enemy_that_is_held_off_for_ever_leaves_in_the_end():
    game = shipped_rules().new(1)
    game.apply("choose 1")
    battle = game.battle
    battle.state.next_wave_at = 10**9
    toad = battle.actors[battle.spawn_enemy("toad", 0, 1, 1)]
    toad.follower.speed = 0
    game.apply("wait 290")
    assert toad.present
    game.apply("wait 20")
    assert not toad.present
