"""A game of 2048 on screen."""

from collections.abc import Sequence
from functools import partial

from game.engine.board.view.controls import STEPS, Swipe
from game.engine.board.view.dialogs import choice
from game.engine.board.view.panels import BOARD, LEFT, PLAYING_AREA, Toolbar, put_title
from game.engine.board.view.renderer import PageSprites, art
from game.engine.board.view.screen import BoardScreen
from game.engine.graphics.geometry import Area, Point
from game.engine.graphics.textures import icon
from game.engine.gui import Behaviour, Card, Choice, Host, Layer, theme, tip_of
from game.engine.gui.layout import FILL, column, row
from game.engine.sim.match import UNDO, Match
from game.engine.text import Message
from game.modes.twenty48 import grid as grids
from game.modes.twenty48.rules import CONTINUE, GAME_ID, Slid, Twenty48
from game.modes.twenty48.view.assistant import Assistant
from game.modes.twenty48.view.best_score import BestScore
from game.modes.twenty48.view.review_board import Twenty48ReviewBoard
from game.modes.twenty48.view.setup_screen import Twenty48Setup
from game.modes.twenty48.view.side_panel import ARROW_ANGLES, SidePanel
from game.modes.twenty48.view.tiles import tile_texture
from game.modes.twenty48.view.top_ten import TopTen
from game.modes.twenty48.view.tray import Tray

_BIG_MERGE = 128
_AUTO_PLAY_SECONDS = 0.18
_AUTO_MOVES_PER_SAVE = 50
# Saving the best score waits for the disk, so it is done in a pause between keys.
_SAVE_BEST_AFTER_SECONDS = 0.5


class Twenty48Screen(BoardScreen):
    match: Match[Twenty48]
    setup_screen = Twenty48Setup
    board_picture = art("tray")
    review_board = Twenty48ReviewBoard

    def __init__(self, host: Host, match: Match[Twenty48]) -> None:
        super().__init__(host, match)
        self.control = Swipe(self.play, host.audio)
        self.assistant = Assistant(match)
        self._best = BestScore(host.records, match)

    def landmarks(self) -> dict[str, Point]:
        return {"board": BOARD.centre}

    # Playing

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.match.game.over or self.dialogs:
            self.assistant.stop_auto_play()
        is_due = self.assistant.playing and self.seconds_since_move >= _AUTO_PLAY_SECONDS
        if is_due and (move := self.assistant.next_move()):
            super().perform(move)
        self.assistant.update()
        if self.seconds_since_move >= _SAVE_BEST_AFTER_SECONDS or self.dialogs:
            self._best.save()

    def perform(self, command: str) -> None:
        self.assistant.stop_auto_play()  # a gamepad's move comes without a key or a click
        super().perform(command)

    def on_key_press(self, symbol: int | None, modifiers: int) -> bool:
        return self.assistant.stop_auto_play()  # a key or click that stops it does nothing else

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> bool:
        return self.assistant.stop_auto_play()

    def announce(self, events: Sequence[object]) -> None:
        slid = next((event for event in events if isinstance(event, Slid)), None)
        self.assistant.last_slide = slid
        if slid:
            merge = "big_merge" if slid.gained >= _BIG_MERGE else "merge"
            self.host.audio.event(f"board/{merge if slid.gained else 'slide'}")

    def refuse(self, reason: Message) -> None:
        if reason.key == "2048.refusal.nothing_moves":  # too common in quick play for a notice
            self.host.audio.event("board/blocked")
        else:
            super().refuse(reason)

    # Saving

    def save_point(self) -> object:
        every = _AUTO_MOVES_PER_SAVE if self.assistant.playing else 1
        return len(self.match.history) // every, self.match.assisted

    def on_hide_view(self) -> None:
        super().on_hide_view()
        self.assistant.analyser.close()

    def save_records(self) -> None:
        self._best.save()

    def restart(self) -> None:
        self._best.save()  # the next screen reads it before this one is hidden
        super().restart()

    # Panels

    def build_panels(self, layer: Layer, toolbar: Toolbar) -> None:
        rules, texts = self.match.game.rules, self.texts
        self._tile_texture = partial(tile_texture, self.canvas.textures, rules)
        self._tray = Tray(self.board, rules, PLAYING_AREA.inset(8))
        self._tray.put_hollows()
        self.board.show_marks(lambda: (self.hint, self.assistant.ratings()), self._add_arrows)
        layer.box(LEFT, theme.PANEL)
        body = put_title(layer, LEFT, texts("2048.title", board=rules.board.name))
        *cards, buttons = column(body, 122, 122, 122, FILL, toolbar.height, gap=10)
        for card, name in zip(cards, ("score", "best", "largest"), strict=False):
            layer.box(card, theme.WELL)
            self._counter(layer, card, name)
        toolbar.put_all(layer, buttons)
        SidePanel(
            texts, self.assistant, self.play, self.with_help, self.move_refusal, lambda: self.hint
        ).build(layer, self.review_choice())

    def _counter(self, layer: Layer, card: Area, name: str) -> None:
        def value() -> str:
            game, best = self.match.game, self._best.value
            numbers = {"score": game.score, "best": best, "largest": grids.largest(game.grid)}
            return f"{numbers[name]:,}"

        (x, y), width, title = card.centre, card.width - 16, self.texts(f"2048.{name}")
        layer.label(title, (x, y - 34), theme.STRONG, theme.MUTED, "center", width)
        colour = theme.GOLD if name == "best" else theme.PAPER
        layer.label(value, (x, y + 8), theme.FIGURE, colour, "center", width)
        if name == "best":
            note = Area(x, y + 47, 0, 0).centred(width, 20)
            self.put_assisted_note(layer, note, "2048.assisted")
            layer.text(note, self._best_without_undo, theme.SMALL, theme.MUTED, "center")
            self._top_ten_button(layer, card)

    def _best_without_undo(self) -> str:
        text = self.texts("2048.top.best_no_undo", best=self._best.without_undo)
        return "" if self.match.assisted else text

    def _top_ten_button(self, layer: Layer, card: Area) -> None:
        def show() -> None:
            self._best.save()
            rules, records = self.match.game.rules, self.host.records.of(GAME_ID)
            self.dialogs.open(TopTen(self.dialogs, rules, records, self.match.seed))

        tip = tip_of(self.texts("2048.top.button"))
        behaviour = Behaviour("top ten", show, tip=tip, key="2048.top_ten")
        layer.button(Area(card.right - 42, card.y + 6, 36, 36), behaviour, icon=icon("star"))

    # The board

    def spawn_pieces(self, events: Sequence[object]) -> None:
        self._best.update()
        self._tray.spawn_tiles(self.match.game.grid, events)

    def _add_arrows(self, sprites: PageSprites) -> None:
        def add(direction: str, size: int, colour: theme.Colour) -> None:
            (x, y), (across, down) = BOARD.centre, STEPS[direction]
            distance = BOARD.width / 2 - 6 - size / 3
            at = x + across * distance, y + down * distance
            sprites.add(icon("back"), at, size, colour).angle = ARROW_ANGLES[direction]

        for direction, rating in self.assistant.ratings().items():
            add(direction, 36, theme.colour(rating.grade.colour))
        if self.hint in STEPS:
            add(self.hint, 72, theme.GOLD)

    # The result

    @property
    def has_result(self) -> bool:
        game = self.match.game
        return game.over or (game.awaits_continue and not self.assistant.playing)

    def result(self) -> Card:
        def sends(command: str, picture: str) -> Choice:
            def action() -> None:
                self.dialogs.close()
                self.perform(command)

            return choice(texts, command, picture, action, f"2048.{command}")

        game, texts, choices = self.match.game, self.texts, self.result_choices()
        if game.awaits_continue:
            choices = [sends(CONTINUE, "endless"), choices[0], choices[-1]]
        elif not self.match.check(UNDO):
            choices.insert(1, sends(UNDO, "board_undo"))
        choices.insert(1, self.review_choice())
        key = "2048.result.won" if game.won and not game.continued else "2048.result.stuck"
        title = texts(key, target=game.rules.board.target)
        key = "2048.result.record" if self._best.is_new else "2048.result.moves"
        subtitle = texts(key, moves=sum(move != CONTINUE for move in self.match.moves))
        self._best.save()
        if not self._best.is_new and (place := self._best.place):
            subtitle = texts("2048.top.place", place=place, moves=subtitle)
        colour = theme.GOLD if game.won else theme.BAD
        return Card(title, subtitle, self._totals, choices, colour, (920, 390))

    def _totals(self, layer: Layer, well: Area) -> None:
        game, (tile, numbers) = self.match.game, row(well, 260, FILL)
        layer.stretched(self._tile_texture(grids.largest(game.grid), 180), tile.centred(180, 180))
        layer.box(numbers, theme.WELL)
        self._top_ten_button(layer, numbers)
        caption, score, best = column(numbers.padded(16, 10, 16, 10), 24, FILL, 36)
        layer.text(caption, self.texts("2048.score"), theme.STRONG, theme.MUTED, "center")
        layer.text(score, f"{game.score:,}", theme.TALLY, theme.GOLD, "center")
        name, number = best.columns(2, 12)
        layer.text(name, self.texts("2048.best"), theme.STRONG, theme.MUTED, "right")
        layer.text(number, f"{self._best.value:,}", theme.SUBTITLE)
