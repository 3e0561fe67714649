"""A game of Othello on screen."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any, cast

from game.engine.board.levels import computer_name, level_title
from game.engine.board.view.controls import Cells, Cursor
from game.engine.board.view.dialogs import duel_title
from game.engine.board.view.panels import LEFT, PLAYING_AREA, RIGHT, Toolbar, put_title
from game.engine.board.view.renderer import PageSprites, art
from game.engine.board.view.screen import BoardScreen
from game.engine.graphics.geometry import Area, Point
from game.engine.graphics.textures import icon
from game.engine.gui import Behaviour, Card, Choice, Host, Layer, Line, theme, tip_of
from game.engine.gui.layout import FILL, column, grid, row
from game.engine.sim.match import Match
from game.engine.storage.exports import export
from game.modes.othello.board import BLACK, NAMES, SIZE, SQUARES, WHITE, Side
from game.modes.othello.mode import MODE
from game.modes.othello.notation import START, write_transcript
from game.modes.othello.rules import GAME_ID, Othello, OthelloRules, Passed
from game.modes.othello.view import marks, rating_panel
from game.modes.othello.view.coach_panel import CoachPanel
from game.modes.othello.view.discs import spawn_discs
from game.modes.othello.view.importer import Importer
from game.modes.othello.view.marks import FELT
from game.modes.othello.view.move_list import MoveList
from game.modes.othello.view.review_board import OthelloReviewBoard
from game.modes.othello.view.setup_screen import OthelloSetup

_CELLS = Cells(PLAYING_AREA, SIZE)
_FELT_TO_MOVE = theme.BoxStyle(theme.colour("#2f8a63"), theme.GOLD, border_width=3)
_OPENING_HEAD_START = 0.45  # of the pause between moves


class OthelloScreen(BoardScreen):
    match: Match[Othello]
    control: Cursor
    setup_screen = OthelloSetup
    board_picture = art("othello")
    review_board = OthelloReviewBoard

    def __init__(self, host: Host, match: Match[Othello]) -> None:
        super().__init__(host, match)
        self.control = Cursor(self.play, host.audio, _CELLS, NAMES, SQUARES["d3"])
        self._coach = CoachPanel(match, self.texts, self.with_help)
        self._importer = Importer(self.dialogs, host.notifier, lambda: match, self._show_imported)

    @classmethod
    def offer_games(cls, host: Host, match: Match[Othello], path: Path) -> None:
        """The games of a file, over the first screen."""
        setup = OthelloSetup(host, match.rules, partial(cls.resume, host))
        host.show_view(setup)
        setup.importer(lambda: match).open_file(path)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._coach.update()

    def on_hide_view(self) -> None:
        super().on_hide_view()
        self._coach.analyser.close()

    def listed_ply(self, point: Point) -> int | None:
        return self._move_list.ply_at(point)

    def landmarks(self) -> dict[str, Point]:
        places = {name: _CELLS.centre(square) for name, square in SQUARES.items()}
        places |= {name: area.centre for name, area in self._move_list.places().items()}
        rating = self._coach.rating
        return places | {"advised": _CELLS.centre(rating.best)} if rating else places

    def focus_areas(self) -> dict[str, Area]:
        return super().focus_areas() | self._move_list.places()

    def _name(self, side: Side) -> str:
        return self.texts.name(self.match.game.rules.disc(side).name)

    # Panels

    def build_panels(self, layer: Layer, toolbar: Toolbar) -> None:
        marks.label_edges(layer, _CELLS)
        self.board.show_marks(self._marks_key, self._add_marks)
        layer.box(LEFT, theme.PANEL)
        body = put_title(layer, LEFT, self.texts("othello.name"))
        players, status, note, coach, buttons = column(body, 264, FILL, 18, 84, toolbar.height)
        for card, side in zip(column(players, 124, 124, gap=10), (BLACK, WHITE), strict=True):
            self._player(layer, card, side)
        layer.text(status, self._status, theme.HEADING, align="center")
        self.put_assisted_note(layer, note, "othello.assisted")
        self._coach.build(layer, coach, self.review_choice())
        toolbar.put_all(layer, buttons)
        self._transcript_panel(layer)

    def _player(self, layer: Layer, card: Area, side: Side) -> None:
        def style() -> theme.BoxStyle:
            return _FELT_TO_MOVE if self.match.game.position.turn == side else FELT

        rules, box = self.match.game.rules, layer.box(card, style())
        layer.each_frame(lambda: box.show(card, style()))
        disc, words = row(card.padded(left=2, right=8), 104, FILL)
        layer.picture(rules.disc(side).sprite, disc.centre, 78)
        name, player, count = column(words.padded(top=12), 28, 20, 58)
        layer.text(name, self._name(side), theme.HEADING)
        if rules.opponent and side == rules.computer:
            who = computer_name(self.texts, rules.opponent, rules.level_name(rules.opponent))
        elif rules.source:
            who = rules.player_name(side) or self.texts("othello.imported")
        elif not rules.opponent:
            who = self.texts("board.player", number=1 if side == BLACK else 2)
        else:
            who = self.texts("board.you")
        layer.text(player, who, theme.SMALL)
        layer.text(count, lambda: str(self.match.game.position.count(side)), theme.FIGURE)

    def _status(self) -> str:
        game = self.match.game
        if game.position.turn is None:
            return self._result_title()[0]
        if game.opening:
            return self.texts("othello.opening.playing")
        if game.computer_to_move or self.ai_worker.busy:
            return self.texts("board.thinking")
        if game.rules.opponent:
            return self.texts("board.your_turn")
        return self.texts("othello.turn", name=self._name(game.position.turn))

    def _transcript_panel(self, layer: Layer) -> None:
        self.board.under.box(RIGHT, theme.PANEL)
        body = put_title(layer, RIGHT, self.texts("othello.moves"))
        moves, buttons = column(body, FILL, 96, gap=10)
        self.board.under.box(moves, FELT)
        self._move_list = MoveList(layer, moves.inset(6))
        self.board.under.section(self._pointed_move, self._light_move)
        actions = [
            ("copy", "board_copy", self._copy),
            ("paste", "board_paste", self._importer.paste),
            ("export", "board_export", self._export),
            ("open", "board_folder", self._importer.browse),
        ]
        for (name, picture, action), area in zip(actions, grid(buttons, 2, 44), strict=False):
            tip = tip_of(self.texts(f"keys.othello.{name}"))
            behaviour = Behaviour(name, action, tip=tip, key=f"othello.{name}")
            layer.button(area, behaviour, self.texts(f"othello.{name}"), icon(picture))

    def _pointed_move(self) -> Area | None:
        pointer = None if self.dialogs else self.host.inputs.pointer
        return self._move_list.area_at(pointer) if pointer else None

    def _light_move(self, layer: Layer) -> None:
        if area := self._pointed_move():
            layer.box(area, theme.TILE_READY.hover)

    def tip_at(self, point: Point) -> tuple[list[Line], Area]:
        if area := self._move_list.area_at(point):
            return [Line(self.texts("othello.review.go_there"))], area
        return super().tip_at(point)

    # Games from elsewhere

    def _copy(self) -> None:
        if text := write_transcript(self.match.moves, self.match.game.rules.position):
            self.window.set_clipboard_text(text)
            self.host.notifier.show(self.texts("othello.copied"))
        else:
            self.host.notifier.refuse(self.texts("othello.nothing_to_copy"))

    def _export(self) -> None:
        if not self.match.moves and self.match.game.rules.position == START:
            self.host.notifier.refuse(self.texts("othello.nothing_to_copy"))
            return
        self.window.set_clipboard_text(text := MODE.export(self.match))
        with self.host.notifier.reporting():
            path = export(GAME_ID, ".pgn", text)
            self.host.notifier.show(self.texts("othello.exported", path=path))

    def _show_imported(self, match: Match[Othello]) -> None:
        """It has a slot of its own, so the player's game stays under Continue."""
        if self.match.game.rules.source:
            self.give_up_for(lambda: match)
        else:
            self.resume(self.host, match)

    def restart(self) -> None:
        if self.match.game.rules.source:
            own = MODE.for_new_game(cast(OthelloRules, self.host.matches.newest(self.match.rules)))
            self.resume(self.host, Match.start(own, self.host.matches.next_seed()))
        else:
            super().restart()

    # The board

    def spawn_pieces(self, events: Sequence[object]) -> None:
        spawn_discs(self.board, _CELLS, self.match.game.rules, self.match.game.position, events)
        self._move_list.show(self.match, self.board)

    def _marks_key(self) -> object:
        cursor = self.control
        return len(self.match.history), cursor.cell, cursor.shown, self._coach.rating, self.hint

    def _add_marks(self, sprites: PageSprites) -> None:
        game, moves, cursor = self.match.game, self.match.moves, self.control
        if moves:
            marks.add_last_move(sprites, _CELLS, SQUARES[moves[-1].lower()])
        if game.position.turn is None or game.computer_to_move:
            return
        aimed, rating = cursor.cell if cursor.shown else None, self._coach.rating
        for square in game.position.legal:
            if square == aimed:
                face = game.rules.disc(game.position.turn).sprite
                marks.add_preview(sprites, _CELLS, game.position, square, face)
            if rating or square != aimed:
                marks.add_legal_move(sprites, _CELLS, square, rating, game.rules)
        if aimed is not None:
            sprites.add(art("cursor"), _CELLS.centre(aimed), _CELLS.pitch + 4)
        if self.hint and rating:
            marks.add_bulb(sprites, _CELLS, SQUARES[self.hint])
        elif self.hint:
            sprites.add(icon("board_hint"), _CELLS.centre(SQUARES[self.hint]), 40)

    def show_hint(self, command: str) -> None:
        if rating := self._coach.rating:  # or the two might disagree about close moves
            command = NAMES[rating.best]
        super().show_hint(command)
        self.control.cell, self.control.shown = SQUARES[command], True

    def announce(self, events: Sequence[object]) -> None:
        if events:
            self.host.audio.event("board/disc")
        if self.match.game.opening:
            self.seconds_since_move = _OPENING_HEAD_START
        if events and isinstance(passed := events[-1], Passed):
            self.host.audio.event("board/pass")
            notice = self.texts("othello.passed", name=self._name(passed.side))
            self.host.notifier.show(notice, theme.GOLD)
            self.seconds_since_move = -1  # leaves time to read it before the computer moves again

    # The result

    def _result_title(self) -> tuple[str, theme.Colour]:
        winner = self.match.game.position.winner
        return duel_title(
            self.texts, MODE.summary, self.match, self._name(winner) if winner else None
        )

    def result(self) -> Card:
        title, colour = self._result_title()
        full = "-" not in self.match.game.position.board
        subtitle = self.texts("othello.result.full" if full else "othello.result.stuck")
        if self.match.game.rules.source:
            subtitle = " · ".join(
                [MODE.summary.caption(self.match.game.rules, self.texts)[0], subtitle]
            )
        again, *others = self.result_choices()
        choices = [again, self.review_choice(), *others]
        if self.match.game.rules.source:  # it was opened to be studied, and Enter would drop it
            choices[:2] = choices[1], again
        if self.host.replaying or not MODE.summary.is_players_own(self.match):
            return Card(title, subtitle, self._counts, choices, colour, size=(800, 390))
        choices = [*self._next_opponent(), *choices]
        size = max(860, 200 * len(choices)), 460
        return Card(title, subtitle, self._counts_and_rating, choices, colour, size)

    def _next_opponent(self) -> list[Choice]:
        """Offered after a rated game, unless Play again leads to the same level."""
        if rating_panel.change_of(self.host, self.match) is None:
            return []
        rules = cast(OthelloRules, self.host.matches.newest(self.match.rules))
        if (level := rating_panel.even_match(self.host, rules)) == rules.opponent:
            return []

        def start() -> Match[Any]:
            chosen = rules.model_copy(update={"opponent": level})
            return Match.start(chosen, self.host.matches.next_seed())

        title = level_title(self.texts, level, rules.level_name(level))
        text = self.texts("othello.rating.next", level=title)
        return [Choice(text, "target", Behaviour("next", partial(self.give_up_for, start)))]

    def _counts_and_rating(self, layer: Layer, well: Area) -> None:
        counts, rating = column(well, FILL, 60, gap=10)
        self._counts(layer, counts)
        rating_panel.put_result(layer, rating, self.host, self.match)

    def _counts(self, layer: Layer, well: Area) -> None:
        game = self.match.game
        for area, side in zip(well.columns(2, 16), (BLACK, WHITE), strict=True):
            has_won = side == game.position.winner
            layer.box(area, _FELT_TO_MOVE if has_won else FELT)
            disc, words = row(area.centred(320, 150), FILL, 170)
            layer.picture(game.rules.disc(side).sprite, disc.centre, 132)
            if has_won:
                layer.picture(icon("star"), disc.moved((44, -46)).centre, 60).angle = 12
            name, count = column(words, 48, FILL)
            layer.text(name, self._name(side), theme.SUBTITLE, align="center")
            colour = theme.GOLD if has_won else theme.PAPER
            layer.text(count, str(game.position.count(side)), theme.TALLY, colour, "center")
