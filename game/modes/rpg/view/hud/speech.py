"""The box in which the story is told."""

import math

from game.engine.graphics.geometry import Area
from game.engine.gui import theme
from game.engine.gui.layer import Layer
from game.engine.gui.widgets import Behaviour
from game.modes.rpg.content.schema import Speech
from game.modes.rpg.sim import story
from game.modes.rpg.view.screens.adventure_screen import AdventureScreen

BOX = Area(130, 544, 1020, 160)
_WORDS = theme.PROSE
_NARRATION = theme.colour("#ffe9b8")
_PORTRAIT = 220
_LETTERS_A_SECOND = 140


class SpeechBox:
    def __init__(self, screen: AdventureScreen) -> None:
        self._screen = screen
        self._revision: int | None = None
        self._letters = 0.0
        """How much of the line has come in."""

    def add_to(self, layer: Layer) -> None:
        layer.section(self._follow, self._build)

    def update(self, seconds: float) -> None:
        self._follow()
        self._letters += seconds * self._screen.navigator.speed * _LETTERS_A_SECOND

    def read_on(self) -> None:
        """Completes a line that is still coming in, and goes on from a whole one."""
        self._follow()
        if self._revision is not None and self._shown() != self._words():
            self._letters = math.inf
        else:
            self._screen.send("next")

    def clicked(self) -> None:
        self._screen.host.audio.event("rpg/talk")
        self.read_on()

    def _follow(self) -> int | None:
        screen = self._screen
        revision = screen.revision() if screen.adventure.phase == "talk" else None
        if revision != self._revision:
            at_once = screen.host.replaying or not screen.host.canvas.motion
            self._revision, self._letters = revision, math.inf if at_once else 0
        return revision

    def _speech(self) -> Speech:
        adventure = self._screen.adventure
        talk = adventure.state.talks[0]
        return story.script(adventure, talk)[talk.line]

    def _words(self) -> str:
        return self._screen.texts.name(self._speech().text)

    def _shown(self) -> str:
        """Whole words, so that none jumps to the next row as it grows."""
        words = self._words()
        end = words.find(" ", int(min(self._letters, len(words))))
        return words if end < 0 else words[:end]

    def _build(self, layer: Layer) -> None:
        screen, texts = self._screen, self._screen.texts
        if self._revision is None:
            return
        speech = self._speech()
        layer.box(BOX, theme.PANEL)
        left, top, right = BOX.x + 32, BOX.y + 30, BOX.right - 150
        if speech.who:
            speaker = screen.tables.speakers[speech.who]
            layer.picture(speaker.sprite, (BOX.x + 112, BOX.bottom - _PORTRAIT / 2), _PORTRAIT)
            left, top = BOX.x + 228, BOX.y + 48
            layer.label(texts.name(speaker.name), (left, BOX.y + 28), theme.HEADING, theme.GOLD)
        colour = theme.PAPER if speech.who else _NARRATION
        layer.label(self._shown, (left, top), _WORDS, colour, width=right - left, wrap=True)
        onward = Behaviour("next", self.read_on, key="rpg.confirm")
        area = Area(BOX.right - 130, BOX.bottom - 62, 112, 46)
        layer.button(area, onward, texts("rpg.speech.next"), style=theme.PRIMARY)
        skip = screen.behaviour("skip", key="rpg.skip")
        layer.button(
            area._replace(y=BOX.y + 16, height=34), skip, texts("rpg.speech.skip"), None, theme.TILE
        )
