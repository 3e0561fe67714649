"""The box in which the story is told."""

from functools import partial

from game.modes.rpg import story
from game.modes.rpg.view.match_screen import MatchScreen
from game.ui import theme
from game.ui.geometry import Area
from game.ui.layer import Layer
from game.ui.widgets import Behaviour

BOX = Area(130, 544, 1020, 160)
_WORDS = theme.PROSE
_NARRATION = theme.colour("#ffe9b8")
_PORTRAIT = 220


def add_speech(layer: Layer, screen: MatchScreen) -> None:
    def key() -> int | None:
        return screen.revision() if screen.adventure.phase == "talk" else None

    layer.section(key, partial(_build, screen=screen))


def read_on(screen: MatchScreen) -> None:
    screen.window.audio.event("rpg/talk")
    screen.send("next")


def _build(layer: Layer, screen: MatchScreen) -> None:
    adventure, texts = screen.adventure, screen.texts
    if adventure.phase != "talk":
        return
    talk = adventure.state.talks[0]
    speech = story.script(adventure, talk)[talk.line]
    layer.box(BOX, theme.PANEL)
    left, top, right = BOX.x + 32, BOX.y + 30, BOX.right - 150
    if speech.who:
        speaker = adventure.tables.speakers[speech.who]
        layer.picture(speaker.sprite, (BOX.x + 112, BOX.bottom - _PORTRAIT / 2), _PORTRAIT)
        left, top = BOX.x + 228, BOX.y + 48
        layer.label(texts.name(speaker.name), (left, BOX.y + 28), theme.HEADING, theme.GOLD)
    colour = theme.PAPER if speech.who else _NARRATION
    layer.label(texts.name(speech.text), (left, top), _WORDS, colour, width=right - left, wrap=True)
    onward = Behaviour("next", partial(screen.send, "next"), key="rpg.confirm")
    area = Area(BOX.right - 130, BOX.bottom - 62, 112, 46)
    layer.button(area, onward, texts("rpg.speech.next"), style=theme.PRIMARY)
    skip = screen.behaviour("skip", key="rpg.skip")
    layer.button(
        area._replace(y=BOX.y + 16, height=34), skip, texts("rpg.speech.skip"), None, theme.TILE
    )
