"""The panel to the right of the board: the goal, the coach's comment, arrows and two toggles."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.engine.board.view.controls import STEPS
from game.engine.board.view.panels import RIGHT, put_title
from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import Behaviour, Choice, Layer, Line, theme, tip_of
from game.engine.gui.layout import FILL, column
from game.engine.text import Texts
from game.modes.twenty48 import grid as grids
from game.modes.twenty48.coach import Advice, Rating, comparison
from game.modes.twenty48.rules import CONTINUE
from game.modes.twenty48.view.assistant import Assistant
from game.modes.twenty48.view.tiles import tile_texture

ARROW_ANGLES = {"left": 0, "up": 90, "right": 180, "down": 270}
_ARROW_SIDE, _ARROW_PITCH = 76, 82


@dataclass
class SidePanel:
    texts: Texts
    assistant: Assistant
    play: Callable[[str], None]
    with_help: Callable[[Callable[[], None]], None]
    move_refusal: Callable[[], str | None]
    hint: Callable[[], str | None]

    def build(self, layer: Layer, review: Choice) -> None:
        def goal_tile(part: Layer) -> None:
            texture = tile_texture(layer.canvas.textures, rules, self._goal(), 68)
            part.stretched(texture, goal.centred(68, 68))

        assistant, rules = self.assistant, self.assistant.match.game.rules
        layer.box(RIGHT, theme.PANEL)
        body = put_title(layer, RIGHT, self.texts("2048.goal"))
        goal, _, comment, arrows, toggles, _, last = column(body, 78, 8, 126, FILL, 46, 8, 42)
        review.put(layer, last)
        layer.box(goal, theme.WELL)
        layer.box(comment, theme.WELL)
        layer.section(self._goal, goal_tile)
        layer.section(self._topic, partial(self._comment, comment.inset(10)))
        layer.section(lambda: assistant.coaching, partial(self._arrows, arrows))
        coach, auto = toggles.columns(2)
        for area, name, picture, toggle, is_on in (
            (coach, "coach", "board_coach", assistant.toggle_coach, lambda: assistant.coaching),
            (auto, "auto", "board_computer", assistant.toggle_auto_play, lambda: assistant.playing),
        ):
            warning = Line(self.texts("2048.assisted_tip"), theme.GOLD)
            tip = tip_of(self.texts(f"2048.switch.{name}_tip"), warning)
            action = partial(self.with_help, toggle)
            behaviour = Behaviour(name, action, self.move_refusal, tip, f"2048.{name}")
            text = self.texts(f"2048.switch.{name}")
            layer.button(area, behaviour, text, icon(picture), theme.chosen_while(is_on))

    def _goal(self) -> int:
        game = self.assistant.match.game
        return 2 * grids.largest(game.grid) if game.continued else game.rules.board.target

    # The comment

    def _topic(self) -> str:
        if self.assistant.playing:
            return "playing"
        if self.assistant.match.game.awaits_continue:
            return CONTINUE
        if self.assistant.coaching:
            return "review" if self.assistant.last_slide else "coaching"
        return "idle"

    def _comment(self, room: Area, layer: Layer) -> None:
        topic = self._topic()
        if topic == CONTINUE:
            behaviour = Behaviour(CONTINUE, partial(self.play, CONTINUE), key="2048.continue")
            text = self.texts("board.choice.continue")
            layer.button(room.centred(room.width, 56), behaviour, text, icon("play"), theme.PRIMARY)
        elif topic == "review":
            played, _, grade, _, words = column(room, 16, 3, 30, 2, FILL)
            layer.text(played, self._played, theme.SMALL, theme.MUTED, "center")
            self._grade(layer, grade, self._last_rating, theme.HEADING)
            layer.text(words, self._comparison, align="center", wrap=True)
        else:
            text, area = self.texts(f"2048.words.{topic}"), room.padded(top=20)
            layer.text(area, text, colour=theme.MUTED, align="center", wrap=True)

    def _last_move(self) -> tuple[str, Advice]:
        slid = self.assistant.last_slide
        return (slid.direction, self.assistant.advice(slid.before)) if slid else ("", {})

    def _last_rating(self) -> Rating | None:
        played, advice = self._last_move()
        return advice.get(played)

    def _played(self) -> str:
        return self.texts("2048.review.played", way=self.texts(f"2048.way.{self._last_move()[0]}"))

    def _comparison(self) -> str:
        played, advice = self._last_move()
        return comparison(advice, played, self.texts) if advice else ""

    def _grade(
        self, layer: Layer, area: Area, rating: Callable[[], Rating | None], style: theme.TextStyle
    ) -> None:
        def name() -> str:
            return self.texts.name(now.grade.name) if (now := rating()) else ""

        def colour() -> theme.Colour:
            return theme.colour(now.grade.colour) if (now := rating()) else theme.MUTED

        layer.text(area, name, style, colour, "center")

    # The arrows

    def _arrows(self, room: Area, layer: Layer) -> None:
        middle = room.centred(_ARROW_SIDE, _ARROW_SIDE)
        for direction, (across, down) in STEPS.items():
            area = middle.moved((_ARROW_PITCH * across, _ARROW_PITCH * down))
            self._arrow(layer, area, direction)

    def _arrow(self, layer: Layer, area: Area, direction: str) -> None:
        def style() -> theme.ButtonStyle:
            usual = theme.TILE if coaching else theme.PLAIN
            return theme.CHOSEN if self.hint() == direction else usual

        coaching = self.assistant.coaching
        layer.button(area, Behaviour(direction, partial(self.play, direction)), style=style)
        arrow, grade = column(area.padded(4, 6, 4, 10), FILL, 20)
        at = arrow.centre if coaching else area.padded(bottom=2).centre
        layer.picture(icon("back"), at, 28).angle = ARROW_ANGLES[direction]
        if coaching:
            self._grade(layer, grade, lambda: self.assistant.ratings().get(direction), theme.STRONG)
