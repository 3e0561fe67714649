"""A dialogue in front of a backdrop, and the last page of the story."""

from game.engine.graphics.backdrop import Backdrop
from game.engine.graphics.geometry import Point
from game.engine.gui import Layer, put_in_row, theme
from game.engine.gui.layout import FILL, column
from game.modes.rpg.view.hud.speech_box import BOX
from game.modes.rpg.view.screens.adventure_screen import AdventureScreen


class StoryScreen(AdventureScreen):
    def _scene(self) -> str:
        state, tables = self.adventure.state, self.tables
        key = state.talks[0].dialogue if state.talks else tables.campaign.ending
        return (key and tables.dialogues[key].scene) or tables.areas[state.area].backdrop

    def build(self, layer: Layer) -> None:
        self._shown = self._scene()
        self.backdrop = Backdrop(self.canvas, self._shown, self.canvas.whole_area)
        self.speech.build(layer)
        if self.match.game.over:
            self._build_last_page(layer)

    def _build_last_page(self, layer: Layer) -> None:
        self.key_group, self.default_button = "menu", "title"
        panel = BOX.centred(520, BOX.height)
        title, totals, _, buttons = column(panel.padded(24, 14, 24, 16), 48, 26, FILL, 48)
        layer.box(panel, theme.HONOUR)
        layer.text(title, self.texts("rpg.speech.the_end"), theme.FIGURE, theme.GOLD, "center")
        state, terrains = self.adventure.state, self.adventure.scenario.terrains.values()
        chests = [obj.key for each in terrains for obj in each.objects if obj.kind == "chest"]
        found = sum(key in state.cleared for key in chests)
        text = self.texts("rpg.speech.tally", level=state.level, found=found, chests=len(chests))
        layer.text(totals, text, colour=theme.MUTED, align="center")
        put_in_row(layer, buttons, self.exit_choices()[::-1])

    def show_events(self, events: list[object]) -> None:
        if self.match.game.over:
            self.host.audio.event("victory")
        if self.match.game.over or self._scene() != self._shown:
            self.rebuild()

    def pointer_pressed(self, point: Point, button: int) -> None:
        if not self.match.game.over:
            self.speech.click()
