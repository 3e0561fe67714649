def test_f11_switches_to_full_screen_and_back(player):
    for expected in (True, False):
        player.press("F11")
        player.frame(1, draw=True)
        assert (player.window.fullscreen, player.window.settings.full_screen) == (expected,) * 2
    player.click("settings")
    assert player.shown == "SettingsDialog"


def test_a_notice_outlasts_a_stalled_frame_and_then_fades(player):
    player.window.notifier.show("Saved.")
    player.frame(30)
    assert player.window.notifier.text == "Saved."
    for _ in range(10):
        player.frame(0.4)
    assert not player.window.notifier.text
