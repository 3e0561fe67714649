"""What `madang simulate` says of expeditions."""

import pytest

from game.engine.mode.stall import StallError
from game.modes.defense import stalls
from game.modes.defense.expedition.lab import ExpeditionLab
from game.modes.defense.expedition.library import ExpeditionLibrary
from game.modes.defense.mode import MODE, DefenseAi
from tests.support.commands import write_mod
from tests.support.defense import TEXTS
from tests.support.expedition import tiny, tiny_rules

LAB = MODE.lab_for(tiny_rules())


def test_each_relics_picks_wins_and_share_of_wins_are_counted():
    outcomes = [LAB.play_out(tiny_rules(each), 1, "idle") for each in ("captain", "cadet", "major")]
    result, first = LAB.summarise(outcomes), outcomes[1]["relics"][0]
    rates = {
        key: [each["pick_rate"], each["win_rate"], each["win_share"]]
        for key, each in result["relics"].items()
    }
    assert rates["tally"] == [None, 1, 0.5] and rates[first] == [1, 0.6667, 1]
    *_, with_each, shares, refused = LAB.illustrate(tiny_rules(), result | {"games": 3}, TEXTS)
    assert shares.bars["tally"].share == 0.5
    never_held = [key for key, each in rates.items() if each[:2] == [0, None]]
    assert refused.text == ", ".join(key.title() for key in never_held) != ""
    assert with_each.bars.keys().isdisjoint(never_held)


def test_a_relic_that_was_skipped_and_came_later_as_a_reward_was_not_picked():
    def skipping(state):
        return "skip" if "skip" in state["legal"] else "choose 1" if state["offer"] else "wait 4"

    lab = ExpeditionLab(DefenseAi({"skipping": lambda rules: skipping}))
    relics = lab.summarise([lab.play_out(tiny_rules(), 1, "skipping")])["relics"].values()
    assert any(each["offered"] and each["held"] for each in relics)
    assert not any(each["picked"] for each in relics)


HOLDS_ALL = "{when: timer, every: 1, to: {side: enemies}, do: [{buff: {id: stunned, seconds: 9}}]}"


@pytest.mark.parametrize(
    ("table", "text", "start"),
    [
        ("twists", f"drizzle:\n  rules: [{HOLDS_ALL}]", "drizzle.rules: "),
        ("expeditions", "stroll:\n  wave_seconds: 3600", "stroll.wave_seconds: "),
    ],
)
def test_a_stall_is_laid_to_the_row_that_the_mod_wrote(tmp_path, monkeypatch, table, text, start):
    monkeypatch.setattr(stalls, "PATIENCE_MINUTES", 0.5)
    monkeypatch.setattr(stalls, "MAX_HOURS", 0.02)
    mod = write_mod(tmp_path, mod="dependencies: [tiny]", **{table: text})
    library = ExpeditionLibrary.load([tiny(), mod])
    with pytest.raises(StallError) as caught:
        LAB.play_out(library.rules("cadet" if table == "twists" else "captain"), 1, "idle")
    problem = caught.value.problem(TEXTS, library.database)
    assert (problem.place.file, problem.place.line) == (mod / f"{table}.yaml", 2)
    assert problem.message.startswith(start)


def test_an_expedition_has_no_stages_to_go_through():
    assert LAB.stage_names(tiny_rules()) == {}
