"""Hints, the coach and auto-play on a 2048 screen. Each marks the match as assisted."""

from collections.abc import Sequence

from game.engine.board.view.controls import STEPS
from game.engine.board.view.screen import BOARD, BoardScreen
from game.engine.graphics.textures import icon
from game.engine.gui import theme
from game.engine.gui.host import Host
from game.engine.sim.match import Match
from game.modes.twenty48.coach import Advice
from game.modes.twenty48.rules import Slid, Twenty48
from game.modes.twenty48.view.assistant import Assistant
from game.modes.twenty48.view.side_panel import ARROW_ANGLES

_AUTO_PLAY_SECONDS = 0.18
_AUTO_MOVES_TO_A_SAVE = 50


class AssistedScreen(BoardScreen):
    match: Match[Twenty48]

    def __init__(self, host: Host, match: Match[Twenty48]) -> None:
        super().__init__(host, match)
        self.assistant = Assistant()

    def on_hide_view(self) -> None:
        super().on_hide_view()
        self.assistant.close()

    def paint_marks(self) -> None:
        for direction, rating in self.ratings().items():
            self._paint_arrow(direction, 36, theme.colour(rating.grade.colour))
        if self.hint in STEPS:
            self._paint_arrow(self.hint, 72, theme.GOLD)

    def _paint_arrow(self, direction: str, size: int, colour: theme.Colour) -> None:
        (x, y), (across, down) = BOARD.centre, STEPS[direction]
        reach = BOARD.width / 2 - 6 - size / 3
        arrow, angle = self.scene.texture(icon("back"), size), ARROW_ANGLES[direction]
        self.scene.brush.put(arrow, x + across * reach, y + down * reach, size, size, colour, angle)

    def show_events(self, events: Sequence[object]) -> None:
        self.assistant.last_slide = next((e for e in events if isinstance(e, Slid)), None)
        super().show_events(events)

    def show_hint(self, command: str) -> None:
        self.match.assisted = True
        super().show_hint(command)

    def switch_coach(self) -> None:
        self.match.assisted = True
        self.assistant.coaching = not self.assistant.coaching

    def switch_auto_play(self) -> None:
        self.match.assisted = True
        self.assistant.playing = not self.assistant.playing

    def ratings(self) -> Advice:
        """Not during auto-play, when they would only flicker."""
        is_shown = self.assistant.coaching and not self.assistant.playing
        return self.assistant.advice(self.match.game.grid) if is_shown else {}

    def update(self, seconds: float) -> None:
        super().update(seconds)
        assistant = self.assistant
        if self.dialogs or self.match.game.over:
            assistant.playing = False
        is_due = assistant.playing and self.still_for >= _AUTO_PLAY_SECONDS
        if is_due and (move := assistant.move(self.match.game)):
            super().send(move)
        assistant.update(self.match.game)

    def send(self, command: str) -> None:
        self._stop_auto_play()  # a gamepad's move comes by no key or click
        super().send(command)

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        return self._stop_auto_play()

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> bool:
        return self._stop_auto_play()

    def _stop_auto_play(self) -> bool:
        """Whether it was on. A key or click that stops it does nothing else."""
        was_playing, self.assistant.playing = self.assistant.playing, False
        return was_playing

    def save_point(self) -> object:
        every = _AUTO_MOVES_TO_A_SAVE if self.assistant.playing else 1
        return len(self.match.history) // every, self.match.assisted
