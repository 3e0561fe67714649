import pytest


def places(player):
    sprites, words = [], []
    player.screen.top_layer._collect(sprites, words)
    return [(each.position, each.size, each.angle, each.alpha) for each in sprites + words]


@pytest.mark.parametrize("is_reduced", [False, True])
def test_a_victory_moves_unless_motion_is_reduced_and_a_pad_reaches_its_details(player, is_reduced):
    player.window.change_settings(reduced_motion=is_reduced)
    battle = player.open("defense", ["draw"]).game.battle
    battle.state.wave = len(battle.scenario.stage.waves)
    player.screen.controls.send("wait 1")
    player.until(lambda: player.shown == "ResultDialog")
    assert {"The wall stands!", "100%", "Wall at its lowest"} < {*player.words}
    assert not any("enemies beaten" in words for words in player.words)  # the figures say it
    before = places(player)
    player.frame(2)
    assert (places(player) == before) == is_reduced
    player.puppet.choose("details")
    assert "Your luck" in player.words and any("enemies beaten" in each for each in player.words)
    player.puppet.tap("a")
    assert "Your luck" not in player.words and player.shown == "ResultDialog"
