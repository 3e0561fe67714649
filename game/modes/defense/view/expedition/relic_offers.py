"""The two offers of relics: one of a few in mid-battle, and the shop."""

from collections.abc import Callable
from dataclasses import dataclass

from game.engine.content.sprites.schema import Sprite
from game.engine.graphics.easing import with_alpha
from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import effect, icon
from game.engine.gui import Behaviour, Layer, Line, theme
from game.engine.gui.layout import FILL, column, row
from game.modes.defense.view.advice import bonuses
from game.modes.defense.view.expedition.company import Company
from game.modes.defense.view.expedition.offer_dialog import OfferDialog, cards

_LORE_HEIGHT = 48


def put_relic(layer: Layer, area: Area, company: Company, key: str) -> None:
    """The face of a card."""
    words = company.words
    name, colour, picture = words.relic(key)
    text, lore = _put_face(layer, area, picture, name, colour, words.marks(key))
    if family := words.family(key):
        layer.picture(family.icon, (area.right - 18, area.y + 18), 32)
        if company.run.is_fighting:
            held = bonuses.on_field(company.controls.battle)
            count, aim = bonuses.progress(words.tables, words.own.relics[key].family or "", held)
            at = area.right - 18, area.y + 46
            layer.label(f"{count}/{aim}", at, theme.STRONG, theme.colour(family.colour), "center")
    if words.own.relics[key].cursed:
        layer.picture(icon("curse"), (area.x + 18, area.y + 18), 32)
    layer.paragraphs(text, words.effect(key, theme.BODY), "center")
    if lines := words.lore(key):
        layer.fill(lore.centred(80, 1)._replace(y=lore.y - 6), theme.PANEL.border)
        layer.paragraphs(lore, lines, "center")


def _put_face(
    layer: Layer, area: Area, picture: Sprite, name: str, colour: theme.Colour, marks: list[Line]
) -> tuple[Area, Area]:
    """Returns the room for its text and for its lore."""
    top, title, below, _, text, _, lore = column(area, 112, 30, 20, 4, FILL, 12, _LORE_HEIGHT)
    glow = layer.stretched(
        layer.canvas.textures.picture(effect("glow"), 128), top.centred(190, 150)
    )
    glow.color = with_alpha(colour, 0.3)
    layer.picture(picture, top.centre, 100)
    layer.text(title, name, theme.HEADING, colour, "center")
    for mark, cell in zip(marks, cards(below, len(marks), 150, 4), strict=True):
        layer.text(cell, mark.text, theme.SMALL, mark.colour, "center")
    return text, lore


@dataclass(eq=False)
class RelicOffer(OfferDialog):
    look: Callable[[], None]
    """Puts the offer aside, to look at the field."""

    size = 1080, 620

    def heading(self) -> tuple[str, str]:
        return self.texts("expedition.relic.title"), self.texts("expedition.relic.about")

    def back(self) -> None:
        self.guarded(self.look)()

    def build_options(self, layer: Layer, area: Area) -> None:
        options = self.options
        for (command, option), card in zip(options.items(), cards(area, len(options)), strict=True):
            self.card(layer, card, command)
            put_relic(layer, card.inset(14), self.company, option.id)

    def build_buttons(self, layer: Layer, area: Area) -> None:
        texts, (held, look, skip, take) = self.texts, row(area, FILL, 180, 190, 150, gap=8)
        self.put_held(layer, held)
        text = texts("expedition.relic.look")
        layer.button(look, Behaviour("look", self.back), text, icon("board_eye"))
        text = texts("expedition.relic.skip", gold=self.company.charter.row.skip_gold)
        self.skip_button(layer, skip, text, "gold")
        self.take_button(layer, take, texts("expedition.relic.take"))


class ShopOffer(OfferDialog):
    def heading(self) -> tuple[str, str]:
        key = "about" if self.options else "sold_out"
        return self.texts("expedition.shop.title"), self.texts(f"expedition.shop.{key}")

    def build_options(self, layer: Layer, area: Area) -> None:
        options, company = self.options, self.company
        areas = cards(area, len(options), 320)
        for (command, option), card in zip(options.items(), areas, strict=True):
            self.card(layer, card, command)
            face, tag = column(card.inset(14), FILL, 38, gap=6)
            if option.kind == "relic":
                put_relic(layer, face, company, option.id)
            else:
                self._mending(layer, face)
            colour = theme.GOLD if option.price <= company.journey.gold else theme.BAD
            layer.box(tag.centred(140, 38), theme.PLAQUE)
            price = layer.text(
                tag.padded(left=30), f"{option.price:,}", theme.HEADING, colour, "center"
            )
            layer.picture(icon("gold"), (price.area.x - 18, tag.centre[1]), 24)

    def _mending(self, layer: Layer, area: Area) -> None:
        texts, full = self.texts, self.company.charter.row.wall
        name = texts("expedition.shop.mend")
        text, _ = _put_face(layer, area, icon("repair"), name, theme.GOOD, [])
        about = texts("expedition.shop.mending", wall=self.company.wall, full=full)
        layer.paragraphs(text, [Line(about, style=theme.BODY)], "center")

    def build_buttons(self, layer: Layer, area: Area) -> None:
        held, leave, buy = row(area, FILL, 200, 200, gap=12)
        self.put_held(layer, held)
        self.skip_button(layer, leave, self.texts("expedition.shop.leave"), "play")
        self.take_button(layer, buy, self.texts("expedition.shop.buy"), "gold")
