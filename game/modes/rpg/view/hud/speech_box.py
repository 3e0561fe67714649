"""The box that shows a dialogue, with a typewriter effect. A long line takes several pages."""

import math
from collections.abc import Callable
from functools import partial

from game.engine.graphics.geometry import Area
from game.engine.gui import Behaviour, Layer, theme
from game.engine.gui.layout import FILL, column, row
from game.modes.rpg.content.schema import Speech
from game.modes.rpg.sim import story
from game.modes.rpg.view.controller import Controller
from game.modes.rpg.view.hud.answer_list import put_answers

BOX = Area(130, 544, 1020, 160)
_NARRATION = theme.colour("#ffe9b8")
_PORTRAIT_HEIGHT = 220
_FOOT = 6
_LETTERS_PER_SECOND = 140


class SpeechBox:
    def __init__(
        self, controller: Controller, is_instant: Callable[[], bool], on_answer: Callable[[], None]
    ) -> None:
        self._controller, self._is_instant, self._on_answer = controller, is_instant, on_answer
        self._adventure, self._texts = controller.adventure, controller.texts
        self._line: tuple[int, str] | None = None
        """The controller's revision and the text, while somebody speaks."""
        self._turn_to("")

    def build(self, layer: Layer) -> None:
        layer.section(lambda: (self._sync(), self._unread), self._build_page)

    def update(self, seconds: float) -> None:
        self._sync()
        self._letters_typed += seconds * _LETTERS_PER_SECOND

    @property
    def is_asking(self) -> bool:
        """The answers wait until all of the question has been shown."""
        is_read = self._sync() and not self._after_page and self._typed_text() == self._page
        return bool(is_read and story.on_offer(self._adventure))

    def advance(self) -> None:
        """Completes a page that is still being typed, or else goes on to the next page or line."""
        self._sync()
        if self._typed_text() != self._page:
            self._letters_typed = math.inf
        elif self._after_page:
            self._turn_to(self._after_page)
        elif not self.is_asking:
            self._controller.send("next")

    def click(self) -> None:
        self._controller.audio.event("rpg/talk")
        self.advance()

    def _sync(self) -> tuple[int, str] | None:
        """Starts typing when the line or its language has changed."""
        text = self._texts.name(self._speech().text) if self._adventure.phase == "talk" else None
        line = None if text is None else (self._controller.revision(), text)
        if line != self._line:
            self._line = line
            self._turn_to((text or "").rstrip())
        return line

    def _turn_to(self, unread: str) -> None:
        """All of it counts as one page, until `_build_page` finds how much fits."""
        self._unread = self._page = unread
        self._after_page = ""
        self._letters_typed = math.inf if self._is_instant() else 0

    def _speech(self) -> Speech:
        talk = self._adventure.state.talks[0]
        return story.script(self._adventure, talk)[talk.line]

    def _typed_text(self) -> str:
        """It ends on a whole word, so that no word jumps to the next row as it grows."""
        text = self._page
        end = text.find(" ", int(min(self._letters_typed, len(text))))
        return text if end < 0 else text[:end]

    def _build_page(self, layer: Layer) -> None:
        if self._line is None:
            return
        content, buttons = row(BOX.inset(16).padded(right=2), FILL, 112, gap=20)
        text, colour = content.padded(left=16, top=14), _NARRATION
        layer.box(BOX, theme.PANEL)
        if who := self._speech().who:
            speaker, colour = self._adventure.tables.speakers[who], theme.PAPER
            portrait, lines = row(content, 192, FILL, gap=20)
            name, text = column(lines, 24, FILL, gap=8)
            centre = portrait.centre[0], BOX.bottom - _PORTRAIT_HEIGHT / 2  # it rises over the box
            layer.picture(speaker.sprite, centre, _PORTRAIT_HEIGHT)
            layer.text(name, self._texts.name(speaker.name), theme.HEADING, theme.GOLD)
        label = layer.text(text, self._unread, theme.PROSE, colour, wrap=True)
        self._after_page = label.cut_to(BOX.bottom - _FOOT - text.y, ending=" …")
        self._page = label.shown
        layer.each_frame(lambda: label.show(self._typed_text(), colour))
        layer.section(lambda: self.is_asking, partial(self._build_buttons, buttons))

    def _build_buttons(self, area: Area, layer: Layer) -> None:
        top, _, bottom = column(area, 34, FILL, 46)
        if self.is_asking:
            put_answers(
                layer, BOX, story.on_offer(self._adventure), self._controller, self._on_answer
            )
        else:
            onward = Behaviour("next", self.advance, key="rpg.confirm")
            layer.button(bottom, onward, self._texts("rpg.speech.next"), style=theme.PRIMARY)
        if not (self.is_asking and self._controller.refusal("skip")):
            skip = Behaviour("skip", self._skip, key="rpg.skip")
            layer.button(top, skip, self._texts("rpg.speech.skip"), style=theme.TILE)

    def _skip(self) -> None:
        """A question can't be skipped, so it is only hurried."""
        if self._controller.refusal("skip"):
            self.advance()
        else:
            self._controller.send("skip")
