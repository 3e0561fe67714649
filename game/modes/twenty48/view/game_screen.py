"""A game of 2048 on screen."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from game.engine.board.view.controls import Cells, Pusher
from game.engine.board.view.motion import Fade, Look, Motion, Pop, Slide
from game.engine.board.view.scene import art
from game.engine.board.view.screen import BOARD, LEFT, PLAYING_AREA
from game.engine.graphics.geometry import Area, Point
from game.engine.gui import theme
from game.engine.gui.card import Card
from game.engine.gui.host import Host
from game.engine.gui.layer import Layer
from game.engine.sim.match import Match
from game.engine.text import Message
from game.modes.twenty48 import grid as grids
from game.modes.twenty48.mode import MODE
from game.modes.twenty48.rules import CONTINUE, GAME_ID, Slid, Spawned, Twenty48
from game.modes.twenty48.view.assisted_screen import AssistedScreen
from game.modes.twenty48.view.setup_screen import Twenty48Setup, record_name
from game.modes.twenty48.view.side_panel import SidePanel
from game.modes.twenty48.view.tiles import TilePainter

_SLIDE_SECONDS = 0.1
_BIG_MERGE = 128
# Writing the record waits for the disk, so it is done between keys.
_RECORD_AFTER_SECONDS = 0.5


class Twenty48Screen(AssistedScreen):
    mode = MODE
    setup_screen = Twenty48Setup
    key_group = GAME_ID
    board_picture = art("tray")

    def __init__(self, host: Host, match: Match[Twenty48]) -> None:
        super().__init__(host, match)
        self._record_name = record_name(match.game.rules.board_id)
        self._best = self._best_before = host.records.best(GAME_ID, self._record_name)

    def make_control(self) -> Pusher:
        return Pusher()

    def landmarks(self) -> dict[str, Point]:
        return {"board": BOARD.centre}

    # Panels

    def build_panels(self, layer: Layer) -> None:
        rules, texts = self.match.game.rules, self.texts
        self.painter = TilePainter(self.host.canvas.textures, rules.tile_colours.values())
        self._cells = Cells(PLAYING_AREA.inset(8), rules.board.size)
        self._tile_size = round(self._cells.pitch * 0.96)
        for cell in range(rules.board.size**2):
            self.under.picture(art("hollow"), self._cells.centre(cell), self._tile_size)
        layer.box(LEFT, theme.PANEL)
        room = LEFT.inset(16)
        title = texts("2048.title", board=rules.board.name)
        at = (room.centre[0], room.y + 18)
        layer.label(title, at, theme.HEADING, theme.GOLD, "center", room.width)
        for index, (name, value) in enumerate(self._figures()):
            card = Area(room.x, room.y + 50 + index * 132, room.width, 122)
            layer.box(card, theme.WELL)
            self._figure(layer, card, name, value)
        self.button_rows(layer, LEFT)
        SidePanel(self).build(layer)

    def _figures(self) -> list[tuple[str, Callable[[], int]]]:
        return [
            ("score", lambda: self.match.game.score),
            ("best", lambda: self._best),
            ("largest", lambda: grids.largest(self.match.game.grid)),
        ]

    def _figure(self, layer: Layer, card: Area, name: str, value: Callable[[], int]) -> None:
        (x, y), width = card.centre, card.width - 16
        layer.label(
            self.texts(f"2048.{name}"), (x, y - 30), theme.STRONG, theme.MUTED, "center", width
        )
        colour = theme.GOLD if name == "best" else theme.PAPER
        layer.label(lambda: f"{value():,}", (x, y + 14), theme.FIGURE, colour, "center", width)
        if name == "best":
            layer.label(self._assisted_note, (x, y + 47), theme.SMALL, theme.BAD, "center", width)

    def _assisted_note(self) -> str:
        return self.texts("2048.assisted") if self.match.assisted else ""

    # The board

    def _centre(self, cell: grids.Cell) -> Point:
        return self._cells.centre(cell[0] * self._cells.size + cell[1])

    def _lay(self, value: int, cell: grids.Cell, *motions: Motion) -> None:
        texture = self.painter.texture(value, self._tile_size)
        self.scene.world.spawn(Look(texture, self._centre(cell), self._tile_size), *motions)

    def lay_pieces(self, events: Sequence[object]) -> None:
        """A move starts from the true grid, and cuts the last move's motions short."""
        game = self.match.game
        if not (game.rules.position or self.match.assisted or self.host.records.suspended):
            self._best = max(self._best, game.score)
        match events:
            case [Slid() as slid, Spawned(cell, tile)]:
                self._lay_slide(slid)
                self._lay(tile, cell, Pop(seconds=0.14, delay=_SLIDE_SECONDS))
            case _:
                for y, row in enumerate(game.grid):
                    for x in (x for x, value in enumerate(row) if value):
                        self._lay(row[x], (y, x))

    def _lay_slide(self, slid: Slid) -> None:
        paths = grids.paths(slid.before, slid.direction)
        merged = [end for end, count in Counter(end for _, end in paths).items() if count > 1]
        for start, end in paths:
            motions: list[Motion] = [
                Slide(self._centre(start), self._centre(end), seconds=_SLIDE_SECONDS)
            ]
            if end in merged:
                motions.append(Fade(seconds=0.05, delay=_SLIDE_SECONDS))
            self._lay(slid.before[start[0]][start[1]], start, *motions)
        for y, x in merged:
            pop = Pop(start=1, bulge=0.16, seconds=0.16, delay=_SLIDE_SECONDS)
            self._lay(self.match.game.grid[y][x], (y, x), pop)

    def announce(self, events: Sequence[object]) -> None:
        for gained in (event.gained for event in events if isinstance(event, Slid)):
            sound = "big_merge" if gained >= _BIG_MERGE else "merge" if gained else "slide"
            self.host.audio.event(f"board/{sound}")

    def refuse(self, reason: Message) -> None:
        if reason.key != "2048.refusal.nothing_moves":  # too common in quick play to be told
            super().refuse(reason)
        else:
            self.host.audio.event("board/blocked")

    # The record

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.still_for >= _RECORD_AFTER_SECONDS or self.dialogs:
            self._keep_best()

    def on_hide_view(self) -> None:
        super().on_hide_view()
        self._keep_best()

    def on_close(self) -> None:
        self._keep_best()

    def restart(self) -> None:
        self._keep_best()  # the next screen reads it before this one is hidden
        super().restart()

    def _keep_best(self) -> None:
        if self._best > self.host.records.best(GAME_ID, self._record_name):
            self.host.records.record(GAME_ID, self._record_name, self._best)

    # The result

    @property
    def has_result(self) -> bool:
        game = self.match.game
        return game.over or (game.awaits_continue and not self.assistant.playing)

    def result(self) -> Card:
        game, texts = self.match.game, self.texts
        is_win = game.won and not game.continued
        choices = self.ways_on()
        if game.awaits_continue:
            on = self.choice(
                CONTINUE, "endless", partial(self._close_and_send, CONTINUE), "2048.continue"
            )
            choices = [on, choices[0], choices[-1]]
        elif not self.match.check("undo"):
            back = partial(self._close_and_send, "undo")
            choices.insert(1, self.choice("undo", "board_undo", back, "2048.undo"))
        title = (
            texts("2048.result.won", target=game.rules.board.target)
            if is_win
            else texts("2048.result.stuck")
        )
        is_record = self._best_before < game.score == self._best and not self.match.assisted
        subtitle = texts(
            "2048.result.record" if is_record else "2048.result.moves",
            moves=sum(m != CONTINUE for m in self.match.moves),
        )
        return Card(
            title,
            subtitle,
            self._totals,
            choices,
            theme.GOLD if game.won else theme.BAD,
            (760, 390),
        )

    def _close_and_send(self, command: str) -> None:
        self.dialogs.close()
        self.send(command)

    def _totals(self, layer: Layer, well: Area) -> None:
        score, tile, best = well.columns(3)
        largest = grids.largest(self.match.game.grid)
        layer.stretched(self.painter.texture(largest, 150), tile.centred(150, 150))
        for area, (name, value) in zip((score, best), self._figures(), strict=False):
            self._figure(layer, area, name, value)
