def test_f11_switches_to_full_screen_and_back(player):
    for expected in (True, False):
        player.press("F11")
        player.frame(1, draw=True)
        assert (player.window.fullscreen, player.window.settings.full_screen) == (expected,) * 2
    player.click("settings")
    assert player.shown == "SettingsDialog"
