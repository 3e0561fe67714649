"""The controls below a replay. While it is up, they take all clicks and keys."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.engine.graphics.geometry import PAGE, Area, Point
from game.engine.graphics.textures import icon
from game.engine.gui import theme
from game.engine.gui.help import WINDOW_KEYS, keys_of
from game.engine.gui.layer import Layer
from game.engine.gui.pad_prompts import controls_of
from game.engine.gui.screen import Screen
from game.engine.gui.widgets import Behaviour, Line

if TYPE_CHECKING:
    from game.app.replay_player import ReplayPlayer
    from game.app.window import Window

HEIGHT = 56
SPEEDS = (1, 2, 4, 8, 16)
_TOP = PAGE.height + 8
_TRACK = Area(352, _TOP, 480, 40)


def _clock(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(int(seconds), 60))


class ReplayBar(Screen):
    key_group = "replay"

    def __init__(self, window: "Window", player: "ReplayPlayer") -> None:
        super().__init__(window)
        self._player = player

    def build(self, layer: Layer) -> None:
        player, texts = self._player, self.texts

        def behaviour(name: str, action: Callable[[], None]) -> Behaviour:
            tip = [Line(texts(f"keys.replay.{name}"))]
            return Behaviour(name, action, tip=tip.copy, key=f"replay.{name}")

        def toggle() -> None:
            player.paused = not player.paused

        def faster() -> None:
            player.speed = SPEEDS[(SPEEDS.index(player.speed) + 1) % len(SPEEDS)]

        layer.box(Area(0, PAGE.height + 2, PAGE.width, HEIGHT - 2), theme.WELL)
        layer.label(
            texts("replays.watching"), (16, _TOP + 20), theme.HEADING, theme.GOLD, width=100
        )
        back, pause, forward = Area(124, _TOP, 148, 40).columns(3, 4)
        layer.button(back, behaviour("back", partial(player.skip, -1)), "<<")
        layer.button(
            pause,
            behaviour("pause", toggle),
            icon=icon("pause"),
            style=lambda: theme.CHOSEN if player.paused else theme.PLAIN,
        )
        layer.button(forward, behaviour("forward", partial(player.skip, 1)), ">>")
        speed = partial(texts, "replays.speed")
        layer.button(
            Area(276, _TOP, 64, 40), behaviour("speed", faster), lambda: speed(speed=player.speed)
        )
        track = _TRACK.centred(_TRACK.width, 16)
        layer.bar(track, lambda: player.seconds / (player.length or 1), theme.GOLD)
        layer.label(
            lambda: f"{_clock(player.seconds)} / {_clock(player.length)}",
            (_TRACK.right + 66, _TOP + 20),
            theme.STRONG,
            align="center",
            width=116,
        )
        take = behaviour("take_over", player.take_over)
        layer.button(
            Area(964, _TOP, 176, 40), take, texts("replays.take_over"), icon("play"), theme.PRIMARY
        )
        layer.button(
            Area(1146, _TOP, 126, 40), Behaviour("leave", self.back), texts("ui.back"), icon("back")
        )

    def landmarks(self) -> dict[str, Point]:
        return {"middle": _TRACK.centre}

    def pointer_pressed(self, point: Point, button: int) -> None:
        if _TRACK.contains(point):
            self._player.seek(self._player.length * (point[0] - _TRACK.x) / _TRACK.width)

    def back(self) -> None:
        self._player.close()

    def show_help(self) -> None:
        """The game's rules, with the replay's keys in place of the game's."""
        page = self._player.game.view.how_to_play(self)
        page.keys = keys_of(self, [*self.window.keys.groups()["replay"], *WINDOW_KEYS])
        if self.window.pad.in_use:
            page.keys = controls_of(self.window, "replay")
        self._player.paused = True
        page.open()

    def on_draw(self) -> None:
        self.refresh_layers()
        self.draw_layers()
