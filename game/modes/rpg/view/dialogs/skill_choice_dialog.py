"""A choice of two skills, side by side with their real numbers."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.engine.graphics.geometry import Area
from game.engine.gui import Behaviour, DialogStack, Layer, theme
from game.engine.gui.layout import FILL, column, row
from game.modes.rpg.sim.commands.learning import learn_command
from game.modes.rpg.sim.party import Offer
from game.modes.rpg.view.controller import Controller
from game.modes.rpg.view.dialogs.adventure_dialog import AdventureDialog


def offer_skills(
    dialogs: DialogStack,
    controller: Controller,
    offers: Sequence[Offer],
    then: Callable[[], object] = lambda: None,
) -> None:
    if offers:
        dialogs.open(SkillChoiceDialog(dialogs, controller, offers, then))
    else:
        then()


class SkillChoiceDialog(AdventureDialog):
    """It shows the first offer, and leads to the rest. Closing it skips to `then`."""

    default_button = "later"  # one press of Enter too many must not make a lasting choice

    def __init__(
        self,
        dialogs: DialogStack,
        controller: Controller,
        offers: Sequence[Offer],
        then: Callable[[], object],
    ) -> None:
        super().__init__(dialogs, controller)
        (self._offer, *self._rest), self._then = offers, then

    def build(self, layer: Layer) -> None:
        (hero, choice), texts = self._offer, self.texts
        title = texts("rpg.learn.title", name=self.describe.name(hero), level=choice.level)
        room = self.frame(layer, 860, 520, title)
        head, cards, footer = column(room, 84, FILL, 46, gap=12)
        portrait, lines = row(head, 96, FILL, gap=8)
        about, stats = column(lines.centred(lines.width, 52), FILL, FILL)
        layer.picture(self.adventure.creature(hero).sprite, portrait.centre, 104)
        layer.text(about, texts("rpg.learn.about"))
        numbers = f"{self.describe.hp_and_mp(hero)}    {self.describe.stats(hero).text}"
        layer.text(stats, numbers, theme.SMALL, theme.MUTED)
        for key, card in zip(choice.skills, cards.columns(2, 16), strict=True):
            self._build_card(layer, card, hero, key)
        later = Behaviour("later", self._move_on, tip=self.describe.tip("rpg.learn.later_tip"))
        layer.button(footer.centred(240, footer.height), later, texts("rpg.learn.later"))

    def _build_card(self, layer: Layer, card: Area, hero: int, key: str) -> None:
        head, body, button = column(card.inset(14), 56, FILL, 48, gap=8)
        picture, title = row(head, 56, FILL, gap=10)
        name, *lines = self.describe.skill(key, hero)
        layer.box(card, theme.WELL)
        layer.picture(self.tables.skills[key].icon, picture.centre, 56)
        layer.text(title, name.text, theme.HEADING, theme.GOLD)
        layer.paragraphs(body, [replace(line, style=theme.BODY) for line in lines])
        learn = Behaviour(f"learn {key}", partial(self._learn, hero, key))
        layer.button(button, learn, self.texts("rpg.learn.take"), style=theme.READY)

    def _learn(self, hero: int, key: str) -> None:
        if self.controller.send(learn_command(self.adventure, hero, key)):
            self._move_on()

    def _move_on(self) -> None:
        """The next offer is a new dialog, so that the focus is back on its default."""
        self.dialogs.close()
        offer_skills(self.dialogs, self.controller, self._rest, self._then)

    def back(self) -> None:
        self.dialogs.close()
        self._then()
