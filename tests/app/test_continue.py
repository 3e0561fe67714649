def test_a_game_that_was_left_is_offered_on_its_own_first_screen(player):
    battle = player.open("defense")
    player.press("D", "ESCAPE")
    player.click("stages", "continue")
    assert player.screen.match.history == battle.history
    story = player.open("rpg")
    player.press("X", "ESCAPE")
    player.click("title", "campaign")
    assert "anew" in player.buttons
    player.click("continue")
    assert player.screen.match.history == story.history == ["skip"]
