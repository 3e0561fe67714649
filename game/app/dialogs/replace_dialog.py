"""The question that comes before a new match takes the slot of a saved one."""

from collections.abc import Callable
from dataclasses import dataclass

from game.app.dialogs.match_row import ROW_HEIGHT, Description, put_description
from game.engine.gui import Behaviour, Choice, Dialog, Layer, theme
from game.engine.gui.layout import FILL, column, grid


@dataclass(eq=False)
class ReplaceDialog(Dialog):
    default_button = "continue"
    description: Callable[[], Description]
    resume: Callable[[], None]
    replace: Callable[[], None]
    leave: Callable[[], None]
    stop_asking: Callable[[], None] | None

    def build(self, layer: Layer) -> None:
        texts, description = self.texts, self.description()
        choices = [
            Choice(texts("saves.resume"), "clock", Behaviour("continue", self.resume)),
            Choice(texts("saves.replace"), "again", Behaviour("replace", self._replace)),
        ]
        if self.stop_asking:
            always = Behaviour("always", self._always_replace)
            choices.append(Choice(texts("saves.always_replace"), "endless", always))
        room = self.frame(layer, 560, 178 + 58 * len(choices), texts("saves.occupied"))
        saved, buttons, note = column(room, ROW_HEIGHT, FILL, 20, gap=12)
        layer.box(saved, theme.WELL)
        put_description(layer, saved, lambda: description)
        for choice, cell in zip(choices, grid(buttons, 1, 50), strict=False):
            choice.put(layer, cell, is_first=choice is choices[0])
        words = f"{texts('saves.to_replays')} {description.warning}".strip()
        colour = theme.BAD if description.warning else theme.MUTED
        layer.text(note, words, theme.SMALL, colour, "center")

    def _replace(self) -> None:
        self.replace()
        self.dialogs.close()

    def _always_replace(self) -> None:
        if self.stop_asking:
            self.stop_asking()
        self._replace()

    def back(self) -> None:
        """Closing it is no answer, so the new match is left and the save stays."""
        self.leave()
