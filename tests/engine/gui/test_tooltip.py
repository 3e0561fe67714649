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
