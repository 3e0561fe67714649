"""The panel to the right of the board: the goal, the coach's words, the arrows and two switches."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.engine.board.view.controls import STEPS
from game.engine.board.view.frame import Key
from game.engine.board.view.screen import RIGHT
from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import theme
from game.engine.gui.layer import Layer
from game.engine.gui.widgets import Behaviour, Line
from game.modes.twenty48 import grid as grids
from game.modes.twenty48.coach import Advice, Rating
from game.modes.twenty48.rules import CONTINUE

if TYPE_CHECKING:
    from game.modes.twenty48.view.game_screen import Twenty48Screen

ARROW_ANGLES = {"left": 0, "up": 90, "right": 180, "down": 270}

_ROOM = RIGHT.inset(16)
_GOAL = Area(_ROOM.x, _ROOM.y + 50, _ROOM.width, 122)
_WORDS = Area(_ROOM.x, _GOAL.bottom + 10, _ROOM.width, 116)
_SWITCHES = Area(_ROOM.x, RIGHT.bottom - 62, _ROOM.width, 48)
_PAD = Area(_ROOM.x, _WORDS.bottom, _ROOM.width, _SWITCHES.y - _WORDS.bottom)
_ARROW_SIDE, _ARROW_PITCH = 76, 82


class SidePanel:
    def __init__(self, screen: "Twenty48Screen") -> None:
        self._screen = screen
        self._assistant = screen.assistant
        self._texts = screen.texts

    def build(self, layer: Layer) -> None:
        layer.box(RIGHT, theme.PANEL)
        at = (_ROOM.centre[0], _ROOM.y + 18)
        layer.label(self._texts("2048.goal"), at, theme.HEADING, theme.GOLD, "center")
        layer.box(_GOAL, theme.WELL)
        layer.box(_WORDS, theme.WELL)
        layer.section(self._goal, self._goal_tile)
        layer.section(self._topic, self._words)
        layer.section(lambda: self._assistant.coaching, self._arrows)
        coach, auto = _SWITCHES.columns(2)
        self._switch(layer, coach, "coach", "board_coach", self._screen.switch_coach)
        self._switch(layer, auto, "auto", "board_computer", self._screen.switch_auto_play)

    def _goal(self) -> int:
        game = self._screen.match.game
        return 2 * grids.largest(game.grid) if game.continued else game.rules.board.target

    def _goal_tile(self, layer: Layer) -> None:
        layer.stretched(self._screen.painter.texture(self._goal(), 104), _GOAL.centred(104, 104))

    def _switch(
        self, layer: Layer, area: Area, name: str, picture: str, action: Callable[[], None]
    ) -> None:
        def style() -> theme.ButtonStyle:
            is_on = self._assistant.coaching if name == "coach" else self._assistant.playing
            return theme.CHOSEN if is_on else theme.PLAIN

        tip = [
            Line(self._texts(f"2048.switch.{name}_tip")),
            Line(self._texts("2048.assisted_tip"), theme.GOLD),
        ]
        behaviour = Behaviour(name, action, self._screen.hindrance, lambda: tip, f"2048.{name}")
        layer.button(area, behaviour, self._texts(f"2048.switch.{name}"), icon(picture), style)

    # The words

    def _topic(self) -> str:
        if self._assistant.playing:
            return "playing"
        if self._screen.match.game.awaits_continue:
            return CONTINUE
        if self._assistant.coaching:
            return "review" if self._assistant.last_slide else "coaching"
        return "idle"

    def _words(self, layer: Layer) -> None:
        topic, room = self._topic(), _WORDS.inset(10)
        if topic == CONTINUE:
            action = partial(self._screen.send, CONTINUE)
            behaviour = Behaviour(CONTINUE, action, key="2048.continue")
            text = self._texts("board.choice.continue")
            layer.button(room.centred(room.width, 56), behaviour, text, icon("play"), theme.PRIMARY)
        elif topic == "review":
            self._review(layer, room)
        else:
            text, x = self._texts(f"2048.words.{topic}"), room.centre[0]
            layer.label(text, (x, room.y + 20), theme.BODY, theme.MUTED, "center", room.width, True)

    def _last_move(self) -> tuple[str, Advice]:
        slid = self._assistant.last_slide
        return (slid.direction, self._assistant.advice(slid.before)) if slid else ("", {})

    def _review(self, layer: Layer, room: Area) -> None:
        def rating() -> Rating | None:
            played, advice = self._last_move()
            return advice.get(played)

        x, width = room.centre[0], room.width
        layer.label(self._played, (x, room.y + 8), theme.SMALL, theme.MUTED, "center", width)
        self._grade(layer, rating, Area(room.x, room.y + 20, width, 30), theme.HEADING)
        layer.label(
            self._comparison, (x, room.y + 56), theme.BODY, theme.PAPER, "center", width, True
        )

    def _played(self) -> str:
        return self._texts("2048.review.played", way=self._way(self._last_move()[0]))

    def _way(self, direction: str) -> str:
        return self._texts(f"2048.way.{direction}")

    def _comparison(self) -> str:
        played, advice = self._last_move()
        if not advice:
            return ""
        best, rating = next(iter(advice)), advice[played]
        if rating == advice[best]:
            return self._texts("2048.review.only" if len(advice) == 1 else "2048.review.unbeaten")
        if rating.points_lost is None:
            return self._texts("2048.review.better", way=self._way(best))
        points = round(rating.points_lost, 2 - len(str(rating.points_lost)))  # it is an estimate
        return self._texts("2048.review.better_by", way=self._way(best), points=points)

    def _grade(
        self, layer: Layer, rating: Callable[[], Rating | None], area: Area, style: theme.TextStyle
    ) -> None:
        def name() -> str:
            return self._texts.name(now.grade.name) if (now := rating()) else ""

        def colour() -> theme.Colour:
            return theme.colour(now.grade.colour) if (now := rating()) else theme.MUTED

        layer.label(name, area.centre, style, colour, "center", area.width)

    # The arrows

    def _arrows(self, layer: Layer) -> None:
        for direction, (across, down) in STEPS.items():
            x, y = _PAD.centre[0] + _ARROW_PITCH * across, _PAD.centre[1] + _ARROW_PITCH * down
            area = Area(x - _ARROW_SIDE / 2, y - _ARROW_SIDE / 2, _ARROW_SIDE, _ARROW_SIDE)
            behaviour = Behaviour(direction, partial(self._screen.take, Key(direction)))
            layer.button(area, behaviour, style=partial(self._arrow_style, direction))
            lift = 12 if self._assistant.coaching else 1
            layer.picture(icon("back"), (x, y - lift), 28).angle = ARROW_ANGLES[direction]
            if self._assistant.coaching:
                rating = partial(self._rating, direction)
                self._grade(
                    layer, rating, Area(area.x + 4, y + 8, area.width - 8, 20), theme.STRONG
                )

    def _rating(self, direction: str) -> Rating | None:
        return self._screen.ratings().get(direction)

    def _arrow_style(self, direction: str) -> theme.ButtonStyle:
        if self._screen.hint == direction:
            return theme.CHOSEN
        return theme.TILE if self._assistant.coaching else theme.PLAIN
