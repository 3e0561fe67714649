"""The choice between the campaign and the classic battle."""

from collections.abc import Callable
from functools import partial

from game.engine.graphics.backdrop import Backdrop
from game.engine.graphics.geometry import PAGE, Area
from game.engine.graphics.textures import icon
from game.engine.gui import Behaviour, Host, Layer, Screen, theme
from game.engine.gui.layout import FILL, column
from game.engine.text import Name
from game.modes.rpg.content.library import Library
from game.modes.rpg.sim.rules import GAME_ID
from game.modes.rpg.summary import STORY_SLOTS
from game.modes.rpg.view.dialogs.rules_page import CLASSIC

# The cards leave room for the three villagers in the backdrop.
_LEFT_CARD, _RIGHT_CARD = Area(24, 462, 350, 234), Area(906, 462, 350, 234)


class TitleScreen(Screen):
    music = "rpg"
    default_button = "campaign"

    def __init__(
        self, host: Host, library: Library, play: Callable[[Library, str | None, str | None], None]
    ) -> None:
        super().__init__(host)
        self._play = partial(play, library)
        self._tables = library.tables

    def build(self, layer: Layer) -> None:
        tables, texts, canvas = self._tables, self.texts, self.canvas
        self.backdrop = Backdrop(canvas, "sprites/rpg/scenes/opening.png", canvas.whole_area)
        layer.button(_LEFT_CARD, Behaviour("campaign", self._open_story), style=theme.CARD_CHOSEN)
        heroes = [tables.heroes[kind].sprite for kind in tables.full_party]
        self._fill_card(layer, _LEFT_CARD, heroes, tables.campaign.name, tables.campaign.text)
        if classic := tables.encounters.get(CLASSIC):
            play = Behaviour(CLASSIC, partial(self._play, CLASSIC, None))
            layer.button(_RIGHT_CARD, play, style=theme.TILE)
            monsters = [tables.monsters[kind].sprite for kind in classic.monsters[:3]]
            self._fill_card(layer, _RIGHT_CARD, monsters, classic.name, texts("rpg.classic_pitch"))
        back, rules = PAGE.centred(420, 0)._replace(y=648, height=48).columns(2, 16)
        layer.button(back, Behaviour("back", self.back), texts("ui.back"), icon("back"))
        how_to_play = Behaviour("help", self.show_help)
        layer.button(rules, how_to_play, texts("rpg.choice.help"), icon("help"))

    def _fill_card(self, layer: Layer, card: Area, cast: list[str], name: Name, text: Name) -> None:
        pictures, title, about = column(card.padded(left=12, right=12), 140, 32, FILL)
        cells = pictures.centred(104 * len(cast), 0).columns(len(cast), gap=0)
        for sprite, cell in zip(cast, cells, strict=True):
            layer.picture(sprite, cell.centre, 116)
        layer.text(title, self.texts.name(name), theme.TITLE, theme.GOLD, "center")
        label = layer.text(about.padded(top=10), self.texts.name(text), align="center", wrap=True)
        label.cut_to(about.height - 10)

    def _open_story(self) -> None:
        begin, text = partial(self._play, None), self.texts("rpg.choice.anew")
        self.host.matches.choose_slot(self.dialogs, GAME_ID, STORY_SLOTS, begin, text)

    def show_help(self) -> None:
        self.host.show_rules(GAME_ID)
