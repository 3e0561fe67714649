"""The quest log: the quests that have begun, and the steps of the one that is chosen."""

from functools import partial

from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import Behaviour, DialogStack, Layer, Line, PagedCells, theme
from game.engine.gui.layout import FILL, column, row
from game.modes.rpg.sim.quest_log import quest_log
from game.modes.rpg.view.art import rpg_icon
from game.modes.rpg.view.controller import Controller
from game.modes.rpg.view.dialogs.adventure_dialog import AdventureDialog
from game.modes.rpg.view.item_grid import ItemButton

_ROWS = 7


class QuestDialog(AdventureDialog):
    def __init__(self, dialogs: DialogStack, controller: Controller) -> None:
        super().__init__(dialogs, controller)
        self._log = log = quest_log(self.adventure)
        # A side quest comes later in the table than the story, and is more likely the one in hand.
        self._listed = sorted(log, key=lambda key: not log[key].done)[::-1]
        self._chosen = next(iter(self._listed), None)
        self.default_button = f"quest {self._chosen}" if self._chosen else "close"

    def build(self, layer: Layer) -> None:
        room = self.frame(layer, 900, 500, self.texts("rpg.quests.title"), close_key="rpg.log")
        if not self._listed:
            layer.text(room, self.texts("rpg.quests.none"), theme.PROSE, theme.MUTED, "center")
            return
        names, page = row(room, 300, FILL, gap=16)
        cells = PagedCells("quests", self.texts, column(names, *[FILL] * _ROWS, gap=6))
        cells.fill(layer, self._listed, self._put_name, self._chosen)
        layer.box(page, theme.WELL)
        layer.section(lambda: self._chosen, partial(self._build_steps, page.inset(18)))

    def _put_name(self, layer: Layer, cell: Area, key: str) -> None:
        is_done = self._log[key].done
        ItemButton(
            Behaviour(f"quest {key}", partial(setattr, self, "_chosen", key)),
            icon("check") if is_done else rpg_icon("talk"),
            self.texts.name(self.tables.quests[key].name),
            self.texts("rpg.quests.done" if is_done else "rpg.quests.open"),
            theme.GOOD if is_done else theme.PAPER,
            theme.chosen_while(lambda: self._chosen == key),
        ).put(layer, cell)

    def _build_steps(self, area: Area, layer: Layer) -> None:
        """The newest comes first, so that a long quest never pushes it off the page."""
        assert self._chosen
        quest, steps = self.tables.quests[self._chosen], self._log[self._chosen].steps
        now, *earlier = (self.texts.name(quest.steps[step].text) for step in reversed(steps))
        title, text = column(area, 28, FILL, gap=10)
        layer.text(title, self.texts.name(quest.name), theme.HEADING, theme.GOLD)
        lines = [Line(now, theme.PAPER, theme.PROSE)]
        if earlier:
            lines += [Line(" "), Line(self.texts("rpg.quests.earlier"), theme.GOLD, theme.STRONG)]
            lines += [Line(f"· {step}", theme.MUTED, theme.BODY) for step in earlier]
        layer.paragraphs(text, lines)
