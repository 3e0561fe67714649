"""The choice between the campaigns and the classic battle."""

from collections.abc import Callable
from functools import partial

from game.engine.content.sprites.schema import Sprite
from game.engine.graphics.backdrop import Backdrop
from game.engine.graphics.geometry import PAGE, Area
from game.engine.graphics.textures import icon
from game.engine.gui import Behaviour, Host, Layer, Pager, Screen, theme, tip_of
from game.engine.gui.layout import FILL, column, grid, row
from game.engine.text import Name
from game.modes.rpg.content.library import Library
from game.modes.rpg.sim.rules import GAME_ID
from game.modes.rpg.summary import STORY_SLOTS, story_slots
from game.modes.rpg.view.dialogs.rules_page import CLASSIC

# The cards leave room for the three villagers in the backdrop.
_LEFT_CARD, _RIGHT_CARD = Area(24, 462, 350, 234), Area(906, 462, 350, 234)
_LIST_ROWS, _ROW_HEIGHT, _ROW_GAP, _PAGER_HEIGHT = 5, 116, 8, 44


class TitleScreen(Screen):
    music = "rpg"
    default_button = "campaign"

    def __init__(
        self, host: Host, library: Library, play: Callable[[Library, str | None, str | None], None]
    ) -> None:
        super().__init__(host)
        self._play, self._library, self._tables = play, library, library.tables
        self._campaigns = Pager(list(library.tables.campaigns), _LIST_ROWS)

    def build(self, layer: Layer) -> None:
        tables, texts, canvas = self._tables, self.texts, self.canvas
        self.backdrop = Backdrop(canvas, "sprites/rpg/scenes/opening.png", canvas.whole_area)
        if len(tables.campaigns) > 1:
            layer.section(lambda: self._campaigns.page, self._build_list)
        else:
            story = Behaviour("campaign", partial(self._open_story, tables.campaign_id))
            layer.button(_LEFT_CARD, story, style=theme.CARD_CHOSEN)
            heroes = [tables.heroes[kind].sprite for kind in tables.full_party]
            self._fill_card(layer, _LEFT_CARD, heroes, tables.campaign.name, tables.campaign.text)
        if classic := tables.encounters.get(CLASSIC):
            play = Behaviour(CLASSIC, partial(self._play, self._library, CLASSIC, None))
            layer.button(_RIGHT_CARD, play, style=theme.TILE)
            monsters = [tables.monsters[kind].sprite for kind in classic.monsters[:3]]
            self._fill_card(layer, _RIGHT_CARD, monsters, classic.name, texts("rpg.classic_pitch"))
        back, rules = PAGE.centred(420, 0)._replace(y=648, height=48).columns(2, 16)
        layer.button(back, Behaviour("back", self.back), texts("ui.back"), icon("back"))
        how_to_play = Behaviour("help", self.show_help)
        layer.button(rules, how_to_play, texts("rpg.choice.help"), icon("help"))

    def _fill_card(
        self, layer: Layer, card: Area, cast: list[Sprite], name: Name, text: Name
    ) -> None:
        pictures, title, about = column(card.padded(left=12, right=12), 140, 32, FILL)
        cells = pictures.centred(104 * len(cast), 0).columns(len(cast), gap=0)
        for sprite, cell in zip(cast, cells, strict=True):
            layer.picture(sprite, cell.centre, 116)
        layer.text(title, self.texts.name(name), theme.TITLE, theme.GOLD, "center")
        label = layer.text(about.padded(top=10), self.texts.name(text), align="center", wrap=True)
        label.cut_to(about.height - 10)

    def _build_list(self, layer: Layer) -> None:
        """It stands where the single card would, and grows upward."""
        pager, pitch = self._campaigns, _ROW_HEIGHT + _ROW_GAP
        height = min(len(pager.items), _LIST_ROWS) * pitch
        height += _PAGER_HEIGHT if pager.pages > 1 else -_ROW_GAP
        room = _LEFT_CARD._replace(y=_LEFT_CARD.bottom - height, height=height)
        for key, cell in zip(pager.shown, grid(room, 1, _ROW_HEIGHT, _ROW_GAP), strict=False):
            self._put_campaign(layer, cell, key)
        if pager.pages > 1:
            _, footer = column(room, FILL, _PAGER_HEIGHT)
            layer.box(footer, theme.PANEL)
            pager.put_buttons(layer, footer, self.texts, turned=lambda: None)

    def _put_campaign(self, layer: Layer, cell: Area, key: str) -> None:
        campaign, is_first = self._tables.campaigns[key], key == self._campaigns.shown[0]
        name, text = self.texts.name(campaign.name), self.texts.name(campaign.text)
        portrait, lines = row(cell.padded(2, 8, 10, 6), 88, FILL, gap=4)
        title, about = column(lines, 30, FILL, gap=2)
        layer.text(title, name, theme.HEADING, theme.GOLD)
        label = layer.text(about, text, theme.SMALL, wrap=True)
        is_cut = label.height > about.height
        label.cut_to(about.height)
        tip = tip_of(text) if is_cut else None
        story = Behaviour(f"campaign {key}", partial(self._open_story, key), tip=tip)
        layer.button(cell, story, style=theme.CARD_CHOSEN if is_first else theme.TILE)
        layer.picture(self._tables.heroes[campaign.party[0]].sprite, portrait.centre, 92)
        if is_first:
            self.default_button = story.name

    def _open_story(self, key: str) -> None:
        matches, text = self.host.matches, self.texts("rpg.choice.anew")
        if len(self._tables.campaigns) > 1 or story_slots(key) != STORY_SLOTS:
            matches.refile(GAME_ID, STORY_SLOTS)  # every campaign once shared these
        begin = partial(self._play, self._library.choose(key), None)
        matches.choose_slot(self.dialogs, GAME_ID, story_slots(key), begin, text)

    def show_help(self) -> None:
        self.host.show_rules(GAME_ID)
