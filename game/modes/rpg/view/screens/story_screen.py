"""A dialogue told over a painting, and the last page of the story."""

from game.engine.graphics.geometry import Point
from game.engine.gui import theme
from game.engine.gui.layer import Layer
from game.engine.gui.menu import put_in_row
from game.modes.rpg.view.art import painting
from game.modes.rpg.view.hud.speech import BOX, SpeechBox
from game.modes.rpg.view.screens.adventure_screen import AdventureScreen


class StoryScreen(AdventureScreen):
    def on_show_view(self) -> None:
        self._speech = SpeechBox(self)
        super().on_show_view()

    def update(self, seconds: float) -> None:
        self._speech.update(seconds)

    def _scene(self) -> str:
        state, tables = self.adventure.state, self.tables
        key = state.talks[0].dialogue if state.talks else tables.campaign.ending
        return (key and tables.dialogues[key].scene) or tables.areas[state.area].backdrop

    def build(self, layer: Layer) -> None:
        self._shown = self._scene()
        self._painting = painting(self.host, self._shown)
        self._speech.add_to(layer)
        if self.match.game.over:
            self._build_last_page(layer)

    def _build_last_page(self, layer: Layer) -> None:
        self.key_group, self.default_button = "menu", "title"
        panel = BOX.centred(520, BOX.height)
        layer.box(panel, theme.PANEL)
        at = (panel.centre[0], panel.y + 36)
        layer.label(self.texts("rpg.speech.the_end"), at, theme.TITLE, theme.GOLD, "center")
        state, at = self.adventure.state, (panel.centre[0], panel.y + 70)
        terrains = self.adventure.scenario.terrains.values()
        chests = [t.key for terrain in terrains for t in terrain.objects if t.kind == "chest"]
        found = sum(key in state.cleared for key in chests)
        tally = self.texts("rpg.speech.tally", level=state.level, found=found, chests=len(chests))
        layer.label(tally, at, colour=theme.MUTED, align="center", width=panel.width - 48)
        put_in_row(
            layer, panel.inset(24)._replace(y=panel.y + 94, height=48), self.ways_out()[::-1]
        )

    def show(self, events: list[object]) -> None:
        if self.match.game.over:
            self.host.audio.event("victory")
        if self.match.game.over or self._scene() != self._shown:
            self.rebuild()

    def pointer_pressed(self, point: Point, button: int) -> None:
        if not self.match.game.over:
            self._speech.clicked()

    def draw_under(self) -> None:
        self._painting.draw()
