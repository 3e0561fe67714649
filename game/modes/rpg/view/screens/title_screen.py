"""The choice between the campaign and the classic battle."""

from functools import partial
from typing import TYPE_CHECKING

from game.engine.graphics.geometry import PAGE, Area
from game.engine.graphics.textures import icon
from game.engine.gui import theme
from game.engine.gui.host import Host
from game.engine.gui.layer import Layer
from game.engine.gui.menu import Choice, Menu
from game.engine.gui.screen import Screen
from game.engine.gui.widgets import Behaviour
from game.engine.text import Name
from game.modes.rpg.content.library import Library
from game.modes.rpg.sim.rules import GAME_ID
from game.modes.rpg.view.art import painting
from game.modes.rpg.view.dialogs.rules_page import CLASSIC

if TYPE_CHECKING:
    from game.modes.rpg.view.screens.navigation import Navigator

# On either side of the painting's three villagers.
_CARDS = (Area(24, 462, 350, 234), Area(906, 462, 350, 234))


class TitleScreen(Screen):
    music = "rpg"
    default_button = "campaign"

    def __init__(self, host: Host, library: Library, navigator: "Navigator") -> None:
        super().__init__(host)
        self._play = partial(navigator.play, library)
        self._tables = library.tables

    def build(self, layer: Layer) -> None:
        tables, texts = self._tables, self.texts
        self._painting = painting(self.host, "sprites/rpg/scenes/opening.png")
        cast = [tables.heroes[kind].sprite for kind in tables.full_party]
        offers: list[tuple[str | None, Name, list[str]]] = [(None, tables.campaign.name, cast)]
        if classic := tables.encounters.get(CLASSIC):
            goblins = [tables.monsters[kind].sprite for kind in classic.monsters[:3]]
            offers.append((CLASSIC, classic.name, goblins))
        for (encounter, name, sprites), card in zip(offers, _CARDS, strict=False):
            key, x = encounter or "campaign", card.centre[0]
            style = theme.TILE if encounter else theme.CARD_CHOSEN
            action = partial(self._play, encounter) if encounter else self._open_story
            layer.button(card, Behaviour(key, action), style=style)
            for index, sprite in enumerate(sprites):
                place = index - (len(sprites) - 1) / 2
                layer.picture(sprite, (x + 104 * place, card.y + 70), 116)
            width = card.width - 24
            layer.label(
                texts.name(name), (x, card.y + 156), theme.TITLE, theme.GOLD, "center", width
            )
            pitch = texts("rpg.classic_pitch") if encounter else texts.name(tables.campaign.text)
            layer.label(pitch, (x, card.y + 182), align="center", width=width, wrap=True)
        back, rules = PAGE.centred(420, 0)._replace(y=648, height=48).columns(2, 16)
        layer.button(back, Behaviour("back", self.back), texts("ui.back"), icon("back"))
        layer.button(
            rules, Behaviour("help", self.show_help), texts("rpg.choice.help"), icon("help")
        )

    def _open_story(self) -> None:
        """A story that is under way is offered first, or one click would push it off the shelf."""
        begin, texts = partial(self._play, None), self.texts
        if not self.host.matches.has_save(GAME_ID, aside_too=False):
            begin()
            return
        saved = Behaviour("continue", partial(self.host.matches.continue_game, GAME_ID))
        choices = [
            Choice(texts("ui.launcher.continue"), "clock", saved),
            Choice(texts("rpg.choice.anew"), "again", Behaviour("anew", begin)),
        ]
        self.dialogs.open(Menu(self.dialogs, texts.name(self._tables.campaign.name), choices))

    def show_help(self) -> None:
        self.host.show_rules(GAME_ID)

    def draw_under(self) -> None:
        self._painting.draw()
