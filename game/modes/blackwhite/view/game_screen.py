"""A game of Black and White 2 on screen. It draws only from one seat's view, or the public one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from game.engine.board.levels import computer_name
from game.engine.board.view.controls import NumberEntry
from game.engine.board.view.dialogs import choice, duel_title
from game.engine.board.view.panels import Toolbar
from game.engine.board.view.screen import PAUSE_SECONDS, BoardScreen
from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import Behaviour, Card, CardDialog, Host, Layer, theme, tip_of
from game.engine.gui.layout import FILL, column, row
from game.engine.gui.parts import Align
from game.engine.sim.game import Json
from game.engine.sim.match import Match
from game.modes.blackwhite.book import book_for
from game.modes.blackwhite.mode import MODE
from game.modes.blackwhite.rules import BidMade, BlackWhite, RoundEnded
from game.modes.blackwhite.view.clue_table import build_clue_table, rounds_in_play
from game.modes.blackwhite.view.coach_panel import CoachPanel, has_chart
from game.modes.blackwhite.view.keypad import build_keypad
from game.modes.blackwhite.view.review_board import BlackWhiteReviewBoard
from game.modes.blackwhite.view.seats import SeatPanel
from game.modes.blackwhite.view.setup_screen import BlackWhiteSetup

_BUTTONS, _TOP, _BOTTOM = column(Area(24, 20, 1232, 680), 46, 180, FILL, gap=14)
_FIRST_SEAT, _SCORE, _SECOND_SEAT = row(_TOP, FILL, 252, FILL, gap=14)
_INFO, _KEYPAD = row(_BOTTOM, FILL, 346, gap=14)
_CLUES, _COACH = column(_INFO, FILL, 144, gap=14)
_SEATS = SeatPanel(1, _FIRST_SEAT), SeatPanel(2, _SECOND_SEAT)


@dataclass(eq=False)
class HandOver(CardDialog):
    """Waits for the next player to take the keyboard. Esc opens the menu over it."""

    menu: Callable[[], None]

    def back(self) -> None:
        self.menu()


class BlackWhiteScreen(BoardScreen):
    match: Match[BlackWhite]
    control: NumberEntry
    setup_screen = BlackWhiteSetup
    review_board = BlackWhiteReviewBoard
    uses_digits = True

    def __init__(self, host: Host, match: Match[BlackWhite]) -> None:
        super().__init__(host, match)
        self.control = NumberEntry(self.play, host.audio, "bid")
        self._hot_seat = match.game.rules.opponent is None
        self._handed_over_at: int | None = None
        self._peeking = self._shows_chart = False
        rule_set = match.game.rules.rule_set
        book_for(rule_set, rule_set.points, rule_set.rounds)  # read now, and not in mid-game

    @property
    def _awaits_hand_over(self) -> bool:
        taken = self._handed_over_at == len(self.match.history)
        return self._hot_seat and not (taken or self.match.game.over or self.host.replaying)

    @property
    def view(self) -> Json:
        """Two players may both be looking, so each sees their secrets only while they peek."""
        game = self.match.game
        return game.view(None) if self._hot_seat and not self._peeking else game.observe()

    def may_focus(self, name: str) -> bool:
        """A focus that walked over the digits would spell the bid out to the other player."""
        return not (self._hot_seat and name.startswith("digit"))

    def move_refusal(self) -> str | None:
        if self._awaits_hand_over:
            return self.texts("blackwhite.hand_over.wait")
        return super().move_refusal()

    def hotkey(self, action: str) -> None:
        if not self.match.game.over:  # or the arrows would fill in a bid that can't be made
            super().hotkey(action)

    def _name(self, seat: int) -> str:
        return MODE.reviewer.side_names(self.match.game.rules, self.texts)[seat - 1]

    # Panels

    def build_panels(self, layer: Layer, toolbar: Toolbar) -> None:
        def state() -> object:
            return len(self.match.history), self._peeking, self._shows_chart, self.hint

        texts = self.texts
        title = texts("blackwhite.title", rules=self.match.game.rules.rule_set.name)
        layer.label(title, (640, 42), theme.SUBTITLE, theme.GOLD, "center", 396)
        self.put_assisted_note(layer, Area(442, 58, 396, 20))
        menu, rules, review, _, coach, hint, restart = row(
            _BUTTONS, 130, 130, 130, FILL, 130, 130, 130, gap=10
        )
        for area, name in ((menu, "menu"), (rules, "help"), (hint, "hint"), (restart, "restart")):
            toolbar.put(layer, area, name)
        self.review_choice().put(layer, review)
        self._coach_button(layer, coach)
        for panel in (_SCORE, _CLUES, _COACH, _KEYPAD):
            layer.box(panel, theme.PANEL)
        room = _KEYPAD.inset(16)
        build_keypad(layer, room, texts, self.control, self.move_refusal, masked=self._hot_seat)
        self.board.under.section(lambda: len(self.match.history), self._seats)
        for build in (self._score, self._clues, self._coach):
            layer.section(state, build)

    def _coach_button(self, layer: Layer, area: Area) -> None:
        def toggle() -> None:
            self._shows_chart = not self._shows_chart

        def refusal() -> str | None:
            """Or the player would give up the game's record for nothing."""
            is_useful = self._shows_chart or has_chart(self.match.game.rules.rule_set, self.view)
            return None if is_useful else self.texts("blackwhite.coach.unlearned")

        text, tip = self.texts("blackwhite.coach.title"), tip_of(self.texts("blackwhite.coach.mix"))
        coach = Behaviour("coach", lambda: self.with_help(toggle), refusal, tip, "blackwhite.coach")
        layer.button(
            area, coach, text, icon("board_coach"), theme.chosen_while(lambda: self._shows_chart)
        )

    def _seats(self, layer: Layer) -> None:
        level = self.match.game.rules.opponent
        for panel in _SEATS:
            name, picture = self._name(panel.seat), "board_player"
            if level and panel.seat == self.match.game.rules.computer:
                name, picture = computer_name(self.texts, level), "board_computer"
            panel.build(layer, self.texts, self.match.game, name, picture)

    def _score(self, layer: Layer) -> None:
        view = self.view
        title, wins, status = column(_SCORE.inset(10), 36, 80, FILL)
        rounds = rounds_in_play(self.match.game.rules.rule_set, view)
        text = self.texts("blackwhite.round", round=view["round"], rounds=rounds)
        layer.text(title, text, theme.HEADING, theme.GOLD, "center")
        layer.text(wins, "{} : {}".format(*view["wins"]), theme.SCORE, align="center")
        layer.text(status, self._status(view), theme.STRONG, align="center")

    def _clues(self, layer: Layer) -> None:
        header, table = column(_CLUES.inset(16), 20, FILL, gap=14)
        title, result = row(header.padded(left=4), FILL, 720)
        layer.text(title, self.texts("blackwhite.clues"), theme.HEADING, theme.GOLD)
        news = self._last_result(self.view) or self._first_words()
        layer.text(result, news, theme.STRONG, align="right")
        self._clue_table(layer, table)

    def _first_words(self) -> str:
        """Few players know this game, and nothing else on its screen says what a bid is for."""
        rules = self.match.game.rules.rule_set
        return self.texts("blackwhite.first_words", wins=rules.wins, white=rules.white_from)

    def _clue_table(self, layer: Layer, area: Area) -> None:
        names = [self._name(1), self._name(2)]
        build_clue_table(layer, area, self.match.game.rules.rule_set, self.view, names)

    def _coach(self, layer: Layer) -> None:
        room, rules = _COACH.inset(16), self.match.game.rules.rule_set
        if self._hot_seat and not self.match.game.over:
            room, peek = row(room, FILL, 112, gap=10)
            self._peek_button(layer, peek)
        bid = int(self.hint.split()[1]) if self.hint else None
        CoachPanel(self.texts, rules, self.view, bid, self._shows_chart).build(layer, room)

    def _status(self, view: Json) -> str:
        if view["over"]:
            return self._result_title()[0]
        if self.match.game.computer_to_move:
            return self.texts("board.thinking")
        role = "leads" if view["turn"] == view["leader"] else "follows"
        if self._hot_seat:
            return self.texts(f"blackwhite.turn.{role}", name=self._name(view["turn"]))
        return self.texts(f"blackwhite.your_turn.{role}")

    def _last_result(self, view: Json) -> str:
        if not view["results"]:
            return ""
        number, winner = len(view["results"]), view["results"][-1]
        if winner is None:
            return self.texts("blackwhite.tied", round=number)
        return self.texts("blackwhite.taken", round=number, name=self._name(winner))

    def _peek_button(self, layer: Layer, area: Area) -> None:
        def toggle() -> None:
            self._peeking = not self._peeking

        tip = tip_of(self.texts("keys.blackwhite.peek"))
        peek = Behaviour("peek", toggle, self.move_refusal, tip, "blackwhite.peek")
        text = self.texts("blackwhite.hide" if self._peeking else "blackwhite.peek")
        layer.button(area, peek, text, icon("board_eye"))

    # Moves

    def show_hint(self, command: str) -> None:
        super().show_hint(command)
        self.control.text, self.control.suggested = command.split()[1], True

    def spawn_pieces(self, events: Sequence[object]) -> None:
        bidders = [event.seat for event in events if isinstance(event, BidMade)]
        for panel in _SEATS:
            panel.spawn_pieces(self.board, self.match.game, just_bid=panel.seat in bidders)

    def show_events(self, events: Sequence[object]) -> None:
        self._peeking, self.control.text = False, ""
        super().show_events(events)

    def announce(self, events: Sequence[object]) -> None:
        audio, game = self.host.audio, self.match.game
        for event in events:
            if isinstance(event, BidMade):
                audio.event("board/bid")
            elif isinstance(event, RoundEnded):
                lost = not self._hot_seat and event.winner == game.rules.computer
                sound = "round_lost" if lost else "round_won" if event.winner else "tie"
                audio.event(f"board/{sound}")
                if event.round == game.rules.rule_set.rounds and not game.over:
                    notice = self.texts("blackwhite.extra", points=game.rules.rule_set.extra_points)
                    self.host.notifier.show(notice, theme.GOLD)
        if events and not self.move_refusal():
            audio.event("board/your_turn")

    # Dialogs

    def update(self, seconds: float) -> None:
        super().update(seconds)
        pause_is_over = self.seconds_since_move >= PAUSE_SECONDS or not self.match.history
        if self._awaits_hand_over and pause_is_over and not self.dialogs:
            self.host.audio.event("board/your_turn")
            self.dialogs.open(HandOver(self.dialogs, self._hand_over, self.back))

    def _hand_over(self) -> Card:
        def take_over() -> None:
            self._handed_over_at = len(self.match.history)
            self.dialogs.close()

        title = self.texts("blackwhite.hand_over.title", name=self._name(self.match.game.turn or 1))
        subtitle = self._last_result(self.view) if self.view["leader"] == self.view["turn"] else ""
        subtitle = subtitle or self.texts("blackwhite.hand_over.note")
        ready = choice(self.texts, "ready", "check", take_over)
        choices = [ready, choice(self.texts, "menu", "menu", self.back)]
        return Card(title, subtitle, self._clues_in_well, choices, size=(920, 430))

    def _clues_in_well(self, layer: Layer, well: Area) -> None:
        self._clue_table(layer, well.inset(12))

    def _tally_and_clues(self, layer: Layer, well: Area) -> None:
        tally, clues = column(well, 92, FILL, gap=6)
        layer.text(tally, "{} : {}".format(*self.view["wins"]), theme.TALLY, theme.GOLD, "center")
        for seat, area in enumerate(tally.columns(2, 280), 1):
            align: Align = "right" if seat == 1 else "left"
            layer.text(area, self._name(seat), theme.SUBTITLE, align=align)
        layer.box(clues, theme.WELL)
        self._clues_in_well(layer, clues)

    def _result_title(self) -> tuple[str, theme.Colour]:
        winner = self.view["winner"]
        return duel_title(
            self.texts, MODE.summary, self.match, self._name(winner) if winner else None
        )

    def result(self) -> Card:
        (title, colour), subtitle = self._result_title(), self.texts("blackwhite.bids_shown")
        choices = self.result_choices()
        choices.insert(1, self.review_choice())
        choices.insert(-1, self.share_choice())  # only now that the bids are no secret
        return Card(title, subtitle, self._tally_and_clues, choices, colour, (1000, 530))
