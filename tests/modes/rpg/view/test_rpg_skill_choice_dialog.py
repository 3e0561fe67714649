"""The choice of two skills after a victory, under Party and in battle, by each kind of input."""

from tests.support.rpg import campaign_at


def test_choosing_by_keys_mouse_and_pad(player, tmp_path):
    match = campaign_at(lambda seen: seen["level"] == 3)
    player.resume(match)
    player.until(lambda: player.shown == "VictoryDialog")
    assert "Dori can choose a new skill." in player.words
    player.press("ENTER")
    assert {"Mugwort Smoke", "Dawn Water", "Costs 2 MP"} < {*player.words}
    player.press("ENTER")  # one too many chooses nothing
    assert match.history[-1] == "next" and "learn" not in player.verbs

    player.press("I")
    player.click("hero 2", "choice dori_straw_rope")
    assert player.shown == "PartyDialog"
    player.click(
        "choice dori_mugwort_smoke", "later", "choice dori_mugwort_smoke", "learn dori_dawn_water"
    )
    assert (
        match.history[-1] == "learn dori_dawn_water 2" and "about dori_dawn_water" in player.buttons
    )

    player.use_mod(
        tmp_path / "spar",
        encounters="spar: {name: Spar, monsters: [goblin_robber], party: [arin], level: 7}",
    )
    match = player.open("rpg", encounter="spar")
    player.until(lambda: "learn" in player.buttons)
    player.puppet.tap("left", "a")
    player.puppet.choose("learn arin_crescent_cut")
    assert "Level 7: a new skill for Arin" in player.words
    player.puppet.choose("learn arin_tiger_stance")
    player.until(lambda: "skill arin_tiger_stance" in player.buttons)
    assert match.history == ["learn arin_crescent_cut 1", "learn arin_tiger_stance 1"]
    assert "learn" not in player.buttons
