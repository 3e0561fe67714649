"""How `planner` answers an offer of relics."""

import pytest

from game.modes.defense.expedition.bots import BOTS
from game.modes.defense.expedition.library import ExpeditionLibrary
from tests.support.expedition import tiny_mod

RELICS = {
    "tally": {"themes": ["counting"]},
    "trinket_1": {"rating": 1.1},
    "trinket_2": {"themes": ["counting", "beads"]},
    "trinket_3": {"best_when": "early"},
    "trinket_4": {"best_when": "wounded"},
    "trinket_5": {"best_when": "whole"},
}


@pytest.fixture(scope="module")
def rules(tmp_path_factory):
    mod = tiny_mod(tmp_path_factory.mktemp("bots") / "tiny", relics=RELICS)
    return ExpeditionLibrary.load([mod]).rules("captain", "0")


@pytest.mark.parametrize(
    ("relic", "suits", "does_not_suit"),
    [
        ("trinket_2", {}, {"relics": ["broom"]}),
        ("trinket_3", {}, {"battle": 3}),
        ("trinket_4", {"wall": 40}, {}),
        ("trinket_5", {}, {"wall": 40}),
    ],
)
def test_a_relic_beats_a_better_rated_one_only_where_it_suits(rules, relic, suits, does_not_suit):
    game = rules.new(1)
    game.apply("choose 1")
    game.apply("wait 1")
    offer = [{"kind": "relic", "id": key, "price": 0} for key in ("trinket_1", relic)]
    state, planner = game.observe() | {"offer": offer}, BOTS["planner"](rules)
    assert state["offer_kind"] == "relic"
    assert [planner(state | suits), planner(state | does_not_suit)] == ["choose 2", "choose 1"]
