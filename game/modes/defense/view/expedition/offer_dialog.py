"""What all offers share: the frame, marking and then taking an option, and the guard."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

import arcade

from game.engine.graphics.geometry import PAGE, Area
from game.engine.graphics.textures import icon
from game.engine.gui import Behaviour, Dialog, Layer, PagedCells, Tip, theme, tip_of
from game.engine.gui.layout import FILL, column, row
from game.engine.gui.widgets import Button
from game.engine.input.keystroke import Keystroke
from game.modes.defense.expedition.state import Option
from game.modes.defense.view.expedition.company import Company
from game.modes.defense.view.expedition.guard import Guard
from game.modes.defense.view.expedition.relic_list import RelicList

_DIGITS = (arcade.key.KEY_1, arcade.key.KEY_2, arcade.key.KEY_3, arcade.key.KEY_4)
_HELD_SIDE = 36


@dataclass(eq=False)
class OfferDialog(Dialog):
    """It shows the run's present offer. One press marks an option, and a second takes it."""

    company: Company
    open_menu: Callable[[], None]
    guarded: Guard
    hide_focus: Callable[[], None]

    default_button = "take"
    size: ClassVar = 1232, 688
    has_digits: ClassVar = True
    """Whether the number keys mark its cards."""

    def __post_init__(self) -> None:
        self.marked: str | None = None
        """The command that Take would send."""

    # What each kind of offer fills in

    def heading(self) -> tuple[str, str]:
        """Its title, and a line that explains it."""
        raise NotImplementedError

    def build_options(self, layer: Layer, area: Area) -> None:
        raise NotImplementedError

    def build_buttons(self, layer: Layer, area: Area) -> None:
        raise NotImplementedError

    # Choosing

    @property
    def options(self) -> dict[str, Option]:
        """By the command that takes each. Leaving has a button of its own."""
        offer = self.company.run.offer
        numbered = enumerate(offer.options if offer else [], 1)
        return {f"choose {n}": option for n, option in numbered if option.kind != "leave"}

    def mark(self, command: str | None) -> None:
        self.marked = command
        self.first_stop = command or next(iter(self.options), "skip")

    def is_marked(self, command: str) -> bool:
        return self.marked == command

    def option_refusal(self, command: str) -> str | None:
        return self.company.controls.refusal(command)

    def send(self, command: str) -> None:
        self.marked = None
        self.company.controls.send(command)

    def press_option(self, command: str) -> None:
        if self.marked == command:
            self.send(command)
        else:
            self.mark(command)

    def takes_key(self, stroke: Keystroke) -> bool:
        for digit, command in zip(_DIGITS, self._numbered(), strict=False):
            if stroke.matches(digit):
                self.guarded(partial(self.mark, command))()
                self.hide_focus()  # or Enter would press whatever the arrows were last on
                return True
        return False

    def _numbered(self) -> list[str]:
        return list(self.options)[: len(_DIGITS) * self.has_digits]

    def back(self) -> None:
        self.open_menu()

    # Building

    def build(self, layer: Layer) -> None:
        panel, (title, about) = PAGE.centred(*self.size), self.heading()
        self.mark(self.marked)
        layer.box(panel, theme.PANEL)
        standing, _, top, below, _, body, _, footer = column(
            panel.padded(20, 12, 20, 18), 52, 6, 44, 24, 10, FILL, 14, 52
        )
        standing, menu = row(standing, FILL, 44, gap=8)
        self.company.put_standing(layer, standing)
        tip = tip_of(self.texts("defense.hud.menu"))
        layer.button(
            menu.centred(44, 40), Behaviour("menu", self.open_menu, tip=tip), icon=icon("menu")
        )
        layer.text(top, title, theme.TITLE, theme.GOLD, "center")
        layer.text(below, about, colour=theme.MUTED, align="center")
        self.build_options(layer, body)
        self.build_buttons(layer, footer)

    def card(self, layer: Layer, area: Area, command: str, tip: Tip | None = None) -> Button:
        def style() -> theme.ButtonStyle:
            return theme.CARD_CHOSEN if self.is_marked(command) else theme.TILE

        press = self.guarded(partial(self.press_option, command))
        refusal = partial(self.option_refusal, command)
        button = layer.button(area, Behaviour(command, press, refusal, tip), style=style)
        button.refused_style = theme.TILE_DISABLED
        button.refresh()
        # The focus has a frame too, so a frame alone wouldn't tell which card is marked.
        tick = layer.picture(icon("check"), (area.right - 4, area.bottom - 8), 30)
        layer.each_frame(lambda: setattr(tick, "visible", self.is_marked(command)))
        if command in (numbered := self._numbered()):
            at = area.x + 16, area.bottom - 20
            layer.label(str(numbered.index(command) + 1), at, theme.SMALL, theme.MUTED)
        return button

    def take_button(self, layer: Layer, area: Area, text: str, picture: str = "check") -> None:
        def refusal() -> str | None:
            if self.marked in self.options:
                return self.company.controls.refusal(self.marked or "")
            return self.texts("expedition.offer.mark_first")

        take = Behaviour("take", self.guarded(lambda: self.send(self.marked or "")), refusal)
        layer.button(area, take, text, icon(picture), theme.PRIMARY, theme.HEADING)

    def skip_button(
        self, layer: Layer, area: Area, text: str, picture: str, is_main: bool = False
    ) -> None:
        def style() -> theme.ButtonStyle:
            """A replay marks it too."""
            if self.marked and self.marked not in self.options:
                return theme.CHOSEN
            return theme.PRIMARY if is_main else theme.PLAIN

        skip = Behaviour("skip", self.guarded(partial(self.send, "skip")))
        layer.button(area, skip, text, icon(picture), style)

    def put_held(self, layer: Layer, area: Area) -> None:
        """The relics that are held, since an offer is judged by them."""
        company = self.company
        button, strip = row(area, 130, FILL, gap=8)
        show = self.guarded(lambda: self.dialogs.open(RelicList(self.dialogs, company)))
        text = self.texts("expedition.relic.held", count=len(company.run.relics))
        layer.button(button, Behaviour("relics", show, key="defense.relics"), text, icon("relic"))

        def put(part: Layer, cell: Area, relic: str) -> None:
            part.picture(company.words.relic(relic).sprite, cell.centre, _HELD_SIDE - 2)
            part.hotspot(cell, partial(company.held_tip, relic))

        cells = row(strip.centred(strip.width, 40), *[_HELD_SIDE] * int(strip.width // _HELD_SIDE))
        PagedCells("held", self.texts, cells).fill(layer, company.run.relics, put)


def cards(area: Area, count: int, widest: float = 384, gap: float = 14) -> list[Area]:
    """Side by side in the middle of the area."""
    width = min(area.width, count * (widest + gap) - gap)
    return area.centred(width, area.height).columns(count, gap) if count else []
