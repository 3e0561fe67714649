"""The controls below a replay. While it is up, they take all clicks and keys."""

from collections.abc import Callable
from functools import partial

from game.app.replay_player import ReplayPlayer
from game.engine.graphics.geometry import PAGE, Area, Point
from game.engine.graphics.textures import icon
from game.engine.gui import Behaviour, Host, Layer, Screen, theme, tip_of
from game.engine.gui.layout import FILL, row

REPLAY_BAR_HEIGHT = 56
SPEEDS = (1, 2, 4, 8, 16)
_BAR = Area(0, PAGE.height + 2, PAGE.width, REPLAY_BAR_HEIGHT - 2)
_LEFT, _TRACK, _RIGHT = row(_BAR.padded(16, 6, 8, 8), 324, 436, FILL, gap=12)


def _clock(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(int(seconds), 60))


class ReplayBar(Screen):
    key_group = "replay"

    def __init__(
        self,
        host: Host,
        player: ReplayPlayer,
        close: Callable[[], None],
        make_way_for: Callable[[Screen], None],
    ) -> None:
        super().__init__(host)
        self.player = player
        self._close = close
        self._make_way_for = make_way_for

    def build(self, layer: Layer) -> None:
        player, texts = self.player, self.texts

        def behaviour(name: str, action: Callable[[], None]) -> Behaviour:
            tip = tip_of(texts(f"keys.replay.{name}"))
            return Behaviour(name, action, tip=tip, key=f"replay.{name}")

        def toggle() -> None:
            player.paused = not player.paused

        def faster() -> None:
            player.speed = SPEEDS[(SPEEDS.index(player.speed) + 1) % len(SPEEDS)]

        def elapsed() -> str:
            return f"{_clock(player.seconds)} / {_clock(player.length)}"

        layer.box(_BAR, theme.WELL)
        title, _, back, pause, forward, speed = row(_LEFT, 100, 0, FILL, FILL, FILL, 64, gap=4)
        layer.text(title, texts("replays.watching"), theme.HEADING, theme.GOLD)
        layer.button(back, behaviour("back", partial(player.skip, -1)), "<<")
        pause_style = theme.chosen_while(lambda: player.paused)
        layer.button(pause, behaviour("pause", toggle), icon=icon("pause"), style=pause_style)
        layer.button(forward, behaviour("forward", partial(player.skip, 1)), ">>")
        change = behaviour("speed", faster)
        layer.button(speed, change, lambda: texts("replays.speed", speed=player.speed))
        track = _TRACK.centred(_TRACK.width, 16)
        layer.bar(track, lambda: player.seconds / (player.length or 1), theme.GOLD)
        clock, overview, take, leave = row(_RIGHT.padded(left=-4), 116, FILL, 182, 126)
        layer.text(clock, elapsed, theme.STRONG, align="center")
        if player.overview():
            show = behaviour("overview", self.show_overview)
            layer.button(overview.padded(right=6), show, icon=icon("wave"))
        elif player.review():
            review = behaviour("review", self.review)
            layer.button(overview.padded(right=6), review, icon=icon("board_review"))
        take_over, text = behaviour("take_over", self.take_over), texts("replays.take_over")
        layer.button(take.padded(right=6), take_over, text, icon("play"), theme.PRIMARY)
        layer.button(leave, Behaviour("leave", self.back), texts("ui.back"), icon("back"))

    def landmarks(self) -> dict[str, Point]:
        return {"middle": _TRACK.centre}

    def pointer_pressed(self, point: Point, button: int) -> None:
        if _TRACK.contains(point):
            self.player.seek(self.player.length * (point[0] - _TRACK.x) / _TRACK.width)
        elif any(
            each.behaviour.name == "review" and each.area.contains(point)
            for each in self.player.screen.layer.buttons()
        ):
            self.review()
        elif (ply := self.player.screen.listed_ply(point)) is not None:
            self.review(ply)

    def back(self) -> None:
        self._close()
        self.host.go_home()

    def take_over(self) -> None:
        self._close()
        self.host.matches.resume(self.player.match_to_take_over())

    def show_overview(self) -> None:
        if make := self.player.overview():
            self.dialogs.open(make(self.dialogs, "replay.overview"))

    def review(self, ply: int | None = None) -> None:
        player = self.player

        def show(make: Callable[[Callable[[], None]], Screen]) -> None:
            player.paused, player.was_helped = True, player.whole_match.assisted
            self._make_way_for(make(partial(player.seek, player.seconds)))

        if offer := player.review(ply):
            offer(self.dialogs, player.whole_match, show)

    def show_help(self) -> None:
        self.player.paused = True
        self.host.show_rules(self.player.game.id)

    def update(self, seconds: float) -> None:
        if not self.dialogs:
            self.player.update(seconds)

    def on_draw(self) -> None:
        self.refresh_layers()
        self.draw_layers()
