"""The base of the dialogs that show a match and send it commands."""

from game.engine.gui import Dialog, DialogStack
from game.modes.rpg.view.controller import Controller


class AdventureDialog(Dialog):
    def __init__(self, dialogs: DialogStack, controller: Controller) -> None:
        super().__init__(dialogs)
        self.controller, self.describe = controller, controller.describe
        self.adventure, self.tables = controller.adventure, controller.adventure.tables
