"""`madang simulate defense --unit`, and what the ordinary report says of support and of cuts."""

import json

import pytest

from tests.support.commands import madang_here, write_mod

# A tier of its own keeps the trials few.
TIERS = "odd: {name: {en: Odd, ko: 별종}, colour: '#ffffff', sell: 1}"
UNITS = """
plain: {extends: archer, name: Plain, tier: odd, tags: [], abilities: {spotter: null}}
twin: {extends: plain, name: Twin, drawable: false}
banner:
  extends: twin
  name: <b>Banner
  damage: 0
  abilities: {aura: {stat: damage, bonus: 3, radius: 1.5}}
dud: {extends: twin, name: Dud, damage: 0, abilities: {rebate: {}}}
"""
ABILITIES = """
rebate:
  name: Rebate
  rules: [{when: sell, do: [{gold: {amount: 1}}]}]
  modifiers: [{stat: draw_price, plus: -1}]
echo: {name: Echo, rules: [{when: hurt, do: [{damage: {amount: 0.001}}]}]}
"""


@pytest.fixture(scope="module")
def mod(tmp_path_factory):
    return write_mod(tmp_path_factory.mktemp("mod"), tiers=TIERS, units=UNITS, abilities=ABILITIES)


def output(*options):
    done = madang_here("simulate", "defense", *options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def judge(mod, unit, games, *options):
    return json.loads(output("--mod", mod, "--unit", unit, "--games", games, "--json", *options))


def test_an_aura_with_no_damage_of_its_own_is_very_strong(mod, tmp_path):
    result = judge(mod, "banner", 5, "--report", tmp_path / "lab.html", "--lang", "ko")
    assert (result["verdict"], result["is_clear"], result["rank"]) == ("very_strong", True, 1)
    assert (result["damage"], result["income"], result["totals"]["plain"]) == (0, 0, 1)
    assert result["help"] == result["total"] > 3 and 0 < result["margin"] < result["total"] / 2
    page = (tmp_path / "lab.html").read_text(encoding="utf-8")
    assert "&lt;b&gt;Banner" in page and "매우 강함. 다른 별종 유닛" in page


def test_a_twin_meets_the_same_enemies_and_is_exactly_typical(mod):
    result = judge(mod, "twin", 1)
    assert (result["total"], result["verdict"], result["margin"]) == (1, "typical", None)
    assert not result["changes_prices"]
    assert not judge(mod, "plain", 1)["has_median"]


def test_a_dud_is_very_weak_and_what_no_trial_used_is_named(mod):
    printed = " ".join(output("--mod", mod, "--unit", "dud", "--games", 1).split())
    assert "Dud: very weak. It is worth 0% of the median of the other Odd units" in printed
    assert "ranks 2 of 2" in printed and "don't count Rebate" in printed
    assert "changes prices" in printed


@pytest.mark.parametrize(
    ("options", "fix"),
    [
        (["defense", "--unit", "archr"], "did you mean 'archer'"),
        (["defense", "--unit", "archer", "--stage", "all"], "leave out"),
        (["othello", "--unit", "archer"], "doesn't take --unit"),
    ],
)
def test_wrong_usage_is_refused(options, fix):
    done = madang_here("simulate", *options)
    assert (done.returncode, done.stdout) == (2, "") and fix in done.stderr


def test_games_credit_support_and_report_each_cut_once(mod, tmp_path):
    tables = {
        "units": "banner: {drawable: true}",
        "economies": "standard: {odds: [{weights: {odd: 1}}]}",
        "enemies": "imp: {health: 200, abilities: {echo: {}}}",
        "stages": "fields: {opening_seconds: 1, waves: [[{enemy: imp}]]}",
    }
    options = "--mod", mod, "--mod", write_mod(tmp_path, **tables), "--games", 2, "--workers", 1
    result = json.loads(output(*options, "--json"))
    banner, plain = result["units"]["banner"], result["units"]["plain"]
    assert (banner["damage_share"], plain["support"]) == (0, 0) and banner["support"] > 3
    assert result["cuts"] == [{"cut": "depth", "rules": ["abilities.echo"], "games": 2}]
    printed = " ".join(output(*options).split())
    assert printed.count("abilities.echo") == 1 and f"like {banner['support']} more" in printed
