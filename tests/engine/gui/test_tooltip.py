from game.engine.graphics.geometry import PAGE, Area
from game.engine.gui.widgets import Line


def test_a_tooltip_stays_on_the_page_and_makes_way_for_what_a_click_brings(player):
    player.open("defense")
    tooltip, draw = player.screen.tooltip, player.buttons["draw"].area
    for count in (1, 30, 100):
        tooltip.show([Line("A line")] * count, Area(1270, 300, 10, 400))
        assert PAGE.contains(tooltip.area[:2])
        assert PAGE.contains((tooltip.area.right, tooltip.area.bottom))
    player.window.inputs.pointer = draw.centre
    player.frame()
    assert tooltip.lines
    player.click("draw")
    assert not tooltip.lines


def test_a_tooltip_goes_with_its_screen_or_dialog_and_the_next_waits_for_the_pointer(player):
    def tip():
        player.frame()
        return player.screen.tooltip.lines

    def move_to_draw():
        at = player.window.page_canvas.fit.to_window(player.buttons["draw"].area.centre)
        player.window.dispatch_event("on_mouse_motion", *map(round, at), 1, 0)

    player.open("defense")
    move_to_draw()
    assert tip()
    player.screen.open_menu()
    assert not player.screen.tooltip.lines
    player.screen.dialogs.close()
    assert not tip()
    move_to_draw()
    assert tip()
    left = player.screen
    player.open("defense")
    assert not left.tooltip.lines and not tip()
    move_to_draw()
    assert tip()
