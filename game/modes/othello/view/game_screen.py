"""A game of Othello on screen."""

import math
from collections.abc import Sequence
from functools import partial

import arcade

from game.engine.board.view.controls import Cells, Cursor
from game.engine.board.view.motion import Flip, Look, Pop
from game.engine.board.view.scene import art
from game.engine.board.view.screen import LEFT, PLAYING_AREA, RIGHT, BoardScreen
from game.engine.graphics.geometry import Area, Point
from game.engine.graphics.textures import icon
from game.engine.gui import theme
from game.engine.gui.card import Card
from game.engine.gui.host import Host
from game.engine.gui.layer import Layer
from game.engine.gui.widgets import Behaviour, Line
from game.engine.sim.game import RefusedError
from game.engine.sim.match import Match
from game.modes.othello.board import BLACK, NAMES, SIZE, SQUARES, WHITE, Side, other, squares
from game.modes.othello.mode import MODE
from game.modes.othello.notation import write_transcript
from game.modes.othello.rules import GAME_ID, Othello, Passed, Placed
from game.modes.othello.view import marks
from game.modes.othello.view.coach_panel import CoachPanel
from game.modes.othello.view.marks import DISC_SIZE, FELT
from game.modes.othello.view.move_list import MoveList
from game.modes.othello.view.setup_screen import OthelloSetup

_CELLS = Cells(PLAYING_AREA, SIZE)
_FELT_TO_MOVE = theme.BoxStyle(theme.colour("#2f8a63"), theme.GOLD, border_width=3)


class OthelloScreen(BoardScreen):
    match: Match[Othello]
    control: Cursor
    mode = MODE
    setup_screen = OthelloSetup
    key_group = GAME_ID
    board_picture = art("othello")

    def __init__(self, host: Host, match: Match[Othello]) -> None:
        super().__init__(host, match)
        self._coach = CoachPanel(self, match)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._coach.update()

    def on_hide_view(self) -> None:
        super().on_hide_view()
        self._coach.rest()

    def make_control(self) -> Cursor:
        return Cursor(_CELLS, NAMES, SQUARES["d3"])

    def landmarks(self) -> dict[str, Point]:
        places = {name: _CELLS.centre(square) for name, square in SQUARES.items()}
        rating = self._coach.rating
        return places | {"advised": _CELLS.centre(rating.best)} if rating else places

    def _name(self, side: Side) -> str:
        return self.texts.name(self.match.game.rules.disc(side).name)

    def _face(self, side: Side) -> arcade.Texture:
        return self.scene.texture(self.match.game.rules.disc(side).sprite, DISC_SIZE)

    # Panels

    def build_panels(self, layer: Layer) -> None:
        marks.label_edges(layer, _CELLS)
        layer.box(LEFT, theme.PANEL)
        room = LEFT.inset(16)
        x, title = room.centre[0], self.texts("othello.name")
        layer.label(title, (x, room.y + 18), theme.HEADING, theme.GOLD, "center", room.width)
        for index, side in enumerate((BLACK, WHITE)):
            self._player(layer, Area(room.x, room.y + 50 + index * 134, room.width, 124), side)
        layer.label(
            self._status, (x, room.y + 340), theme.HEADING, align="center", width=room.width
        )
        self._coach.build(layer, Area(room.x, LEFT.bottom - 262, room.width, 80))
        self.button_rows(layer, LEFT)
        self._transcript_panel(layer)

    def _player(self, layer: Layer, card: Area, side: Side) -> None:
        def style() -> theme.BoxStyle:
            return _FELT_TO_MOVE if self.match.game.position.turn == side else FELT

        rules, box = self.match.game.rules, layer.box(card, style())
        layer.each_frame(lambda: box.show(card, style()))
        layer.picture(rules.disc(side).sprite, (card.x + 54, card.centre[1]), 78)
        x, width = card.x + 106, card.width - 114
        layer.label(self._name(side), (x, card.y + 26), theme.HEADING, width=width)
        if not rules.opponent:
            who = self.texts("board.player", number=1 if side == BLACK else 2)
        elif side == rules.computer:
            who = self.texts("board.computer", level=self.texts(f"board.level.{rules.opponent}"))
        else:
            who = self.texts("board.you")
        layer.label(who, (x, card.y + 50), theme.SMALL, width=width)
        at = (x, card.y + 89)
        layer.label(lambda: str(self.match.game.position.count(side)), at, theme.FIGURE)

    def _status(self) -> str:
        game = self.match.game
        if game.position.turn is None:
            return self._verdict()[0]
        if game.computer_to_move or self.ai_worker.busy:
            return self.texts("board.thinking")
        if game.rules.opponent:
            return self.texts("board.your_turn")
        return self.texts("othello.turn", name=self._name(game.position.turn))

    def _transcript_panel(self, layer: Layer) -> None:
        self.under.box(RIGHT, theme.PANEL)
        room = RIGHT.inset(16)
        at = (room.centre[0], room.y + 18)
        layer.label(self.texts("othello.moves"), at, theme.HEADING, theme.GOLD, "center")
        pad = Area(room.x, room.y + 50, room.width, room.height - 106)
        self.under.box(pad, FELT)
        self._move_list = MoveList(layer, pad.inset(6))
        row = Area(room.x, room.bottom - 46, room.width, 48).columns(2)
        for area, name, action in ((row[0], "copy", self._copy), (row[1], "paste", self._paste)):
            tip = [Line(self.texts(f"keys.othello.{name}"))]
            behaviour = Behaviour(name, action, tip=tip.copy, key=f"othello.{name}")
            layer.button(area, behaviour, self.texts(f"othello.{name}"), icon(f"board_{name}"))

    def _copy(self) -> None:
        if self.match.moves:
            self.window.set_clipboard_text(write_transcript(self.match.moves))
            self.host.notifier.show(self.texts("othello.copied"))
        else:
            self.host.notifier.refuse(self.texts("othello.nothing_to_copy"))

    def _paste(self) -> None:
        try:
            pasted = MODE.open_transcript(self.match, self.window.get_clipboard_text())
        except RefusedError as refusal:
            self.refuse(refusal.reason)
        else:
            self.confirm(partial(self.show_match, pasted))

    # The board

    def lay_pieces(self, events: Sequence[object]) -> None:
        position, moves = self.match.game.position, self.match.moves
        placed = next((event for event in reversed(events) if isinstance(event, Placed)), None)
        self._legal = position.legal
        self._last = SQUARES[moves[-1].lower()] if moves else None
        for square in range(SIZE * SIZE):
            if side := position.at(square):
                self._lay_disc(square, side, placed)
        self._move_list.show(self.match, self.scene)

    def _lay_disc(self, square: int, side: Side, placed: Placed | None) -> None:
        look = Look(self._face(side), _CELLS.centre(square), DISC_SIZE)
        disc = self.scene.world.spawn(look)
        if placed and square == placed.square:
            self.scene.world.add(disc, Pop(start=1.4, seconds=0.12))
        elif placed and square in placed.flipped:
            look.texture = self._face(other(side))
            distance = math.dist(look.at, _CELLS.centre(placed.square)) / _CELLS.pitch
            self.scene.world.add(disc, Flip(self._face(side), seconds=0.3, delay=0.05 * distance))

    def paint_marks(self) -> None:
        game, brush, cursor = self.match.game, self.scene.brush, self.control
        if self._last is not None:
            marks.paint_last(brush, _CELLS, self._last)
        if game.position.turn is None or game.computer_to_move:
            return
        aimed, rating = cursor.cell if cursor.shown else None, self._coach.rating
        for square in self._legal:
            if square == aimed:
                self._paint_preview(square, self._face(game.position.turn))
            if rating or square != aimed:
                marks.paint_legal(brush, _CELLS, square, rating)
        if aimed is not None:
            brush.picture(art("cursor"), *_CELLS.centre(aimed), _CELLS.pitch + 4)
        if self.hint and rating:
            marks.paint_bulb(brush, _CELLS, SQUARES[self.hint])
        elif self.hint:
            brush.picture(icon("board_hint"), *_CELLS.centre(SQUARES[self.hint]), 40)

    def _paint_preview(self, square: int, face: arcade.Texture) -> None:
        brush = self.scene.brush
        brush.put(face, *_CELLS.centre(square), DISC_SIZE, DISC_SIZE, marks.PREVIEW)
        for flipped in squares(self.match.game.position.flipped_by(square)):
            brush.picture(art("dot"), *marks.on_face(_CELLS, flipped), 30, theme.GOLD)
            brush.put(face, *marks.on_face(_CELLS, flipped), 26, 26)

    def show_hint(self, command: str) -> None:
        if rating := self._coach.rating:  # or the two might disagree about close moves
            command = NAMES[rating.best]
        super().show_hint(command)
        self.control.cell, self.control.shown = SQUARES[command], True

    def announce(self, events: Sequence[object]) -> None:
        if events:
            self.host.audio.event("board/disc")
        if passed := next((event for event in events[-1:] if isinstance(event, Passed)), None):
            self.host.audio.event("board/pass")
            self.host.notifier.show(
                self.texts("othello.passed", name=self._name(passed.side)), theme.GOLD
            )
            self.still_for = -1  # time to read it, before the computer moves again

    # The result

    def _verdict(self) -> tuple[str, theme.Colour]:
        game = self.match.game
        winner = game.position.winner
        return self.verdict(self._name(winner) if winner else None, bool(game.rules.opponent))

    def result(self) -> Card:
        title, colour = self._verdict()
        full = "-" not in self.match.game.position.board
        subtitle = self.texts("othello.result.full" if full else "othello.result.stuck")
        again, *others = self.ways_on()
        choices = [again, self._coach.review_choice(), *others]
        return Card(title, subtitle, self._counts, choices, colour, size=(800, 390))

    def _counts(self, layer: Layer, well: Area) -> None:
        game = self.match.game
        for area, side in zip(well.inset(16).columns(2, 16), (BLACK, WHITE), strict=True):
            layer.box(area, _FELT_TO_MOVE if side == game.position.winner else FELT)
            x, y = area.centre
            layer.picture(game.rules.disc(side).sprite, (x - 60, y), 104)
            layer.label(
                self._name(side), (x + 62, y - 34), theme.HEADING, align="center", width=130
            )
            layer.label(
                str(game.position.count(side)), (x + 62, y + 16), theme.SCORE, align="center"
            )
