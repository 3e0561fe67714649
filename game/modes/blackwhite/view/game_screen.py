"""A game of Black and White 2 on screen. It draws only from one seat's view, or the public one."""

from collections.abc import Callable, Sequence

from game.engine.board.view.controls import Entry
from game.engine.board.view.screen import PAUSE_SECONDS, BoardScreen
from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import theme
from game.engine.gui.card import Card, CardDialog
from game.engine.gui.dialog import DialogStack
from game.engine.gui.host import Host
from game.engine.gui.layer import Layer
from game.engine.gui.widgets import Behaviour, Line
from game.engine.sim.game import Json
from game.engine.sim.match import Match
from game.modes.blackwhite.book import book_for
from game.modes.blackwhite.mode import MODE
from game.modes.blackwhite.rules import COMPUTER_SEAT, GAME_ID, BidMade, BlackWhite, RoundEnded
from game.modes.blackwhite.view.clues import build_clues, rounds_in_play
from game.modes.blackwhite.view.coach_panel import build_coach
from game.modes.blackwhite.view.keypad import build_keypad, field_text
from game.modes.blackwhite.view.seats import SEATS, build_seat, lay_seat
from game.modes.blackwhite.view.setup_screen import BlackWhiteSetup

_SCORE = Area(514, 80, 252, 180)
_CLUES = Area(24, 274, 872, 268)
_COACH = Area(24, 556, 872, 144)
_PEEK = Area(768, 572, 112, 112)
_KEYPAD = Area(910, 274, 346, 426)


class HandOver(CardDialog):
    def __init__(
        self, dialogs: DialogStack, card: Callable[[], Card], menu: Callable[[], None]
    ) -> None:
        super().__init__(dialogs, card)
        self._menu = menu

    def back(self) -> None:
        self._menu()


class BlackWhiteScreen(BoardScreen):
    match: Match[BlackWhite]
    control: Entry
    mode = MODE
    setup_screen = BlackWhiteSetup
    key_group = GAME_ID

    def __init__(self, host: Host, match: Match[BlackWhite]) -> None:
        super().__init__(host, match)
        self._shared = match.game.rules.opponent is None
        self._handed_over_at: int | None = None
        self._peeking = self._charted = False
        rule_set = match.game.rules.rule_set
        book_for(rule_set, rule_set.points, rule_set.rounds)  # read now, and not in mid-game

    def make_control(self) -> Entry:
        return Entry("bid")

    @property
    def _awaits_hand_over(self) -> bool:
        taken = self._handed_over_at == len(self.match.history)
        return self._shared and not (taken or self.match.game.over or self.host.replaying)

    @property
    def view(self) -> Json:
        """Two players may both be looking, so each sees their secrets only while they peek."""
        game = self.match.game
        return game.view(None) if self._shared and not self._peeking else game.observe()

    @property
    def field(self) -> str:
        return field_text(self.control.text, self._shared)

    def may_focus(self, name: str) -> bool:
        """A focus that walked over the digits would spell the bid out to the other player."""
        return not (self._shared and name.startswith("digit"))

    def hindrance(self) -> str | None:
        return (
            self.texts("blackwhite.hand_over.wait")
            if self._awaits_hand_over
            else super().hindrance()
        )

    def _name(self, seat: int) -> str:
        if self._shared:
            return self.texts("board.player", number=seat)
        return self.texts("blackwhite.computer" if seat == COMPUTER_SEAT else "board.you")

    # Panels

    def build_panels(self, layer: Layer) -> None:
        title = self.texts("blackwhite.title", rules=self.match.game.rules.rule_set.name)
        layer.label(title, (640, 42), theme.SUBTITLE, theme.GOLD, "center", 396)
        for x, name in ((24, "menu"), (164, "help"), (986, "hint"), (1126, "restart")):
            self.button(layer, Area(x, 20, 130, 46), name)
        self._coach_button(layer, Area(846, 20, 130, 46))
        for panel in (_SCORE, _CLUES, _COACH, _KEYPAD):
            layer.box(panel, theme.PANEL)
        build_keypad(layer, _KEYPAD.inset(16), self, lambda: self.field)
        self.under.section(lambda: len(self.match.history), self._seats)
        layer.section(
            lambda: (len(self.match.history), self._peeking, self._charted, self.hint),
            self._standing,
        )

    def _coach_button(self, layer: Layer, area: Area) -> None:
        def switch() -> None:
            self._charted = not self._charted

        def style() -> theme.ButtonStyle:
            return theme.CHOSEN if self._charted else theme.PLAIN

        tip = [Line(self.texts("blackwhite.coach.mix"))].copy
        behaviour = Behaviour("coach", switch, tip=tip, key="blackwhite.coach")
        text = self.texts("blackwhite.coach.title")
        layer.button(area, behaviour, text, icon("board_coach"), style)

    def _seats(self, layer: Layer) -> None:
        rules = self.match.game.rules
        for seat in SEATS:
            name, picture = self._name(seat), "board_player"
            if rules.opponent and seat == COMPUTER_SEAT:
                level = self.texts(f"board.level.{rules.opponent}")
                name, picture = self.texts("board.computer", level=level), "board_computer"
            build_seat(layer, self.match.game, seat, name, picture)

    def _standing(self, layer: Layer) -> None:
        view, rule_set, texts = self.view, self.match.game.rules.rule_set, self.texts
        x, width = _SCORE.centre[0], _SCORE.width - 20
        number = texts(
            "blackwhite.round", round=view["round"], rounds=rounds_in_play(rule_set, view)
        )
        layer.label(number, (x, _SCORE.y + 28), theme.HEADING, theme.GOLD, "center", width)
        layer.label(
            "{} : {}".format(*view["wins"]), (x, _SCORE.y + 86), theme.SCORE, align="center"
        )
        layer.label(
            self._status(view), (x, _SCORE.bottom - 32), theme.STRONG, align="center", width=width
        )
        room = _CLUES.inset(16)
        layer.label(texts("blackwhite.clues"), (room.x + 4, room.y + 10), theme.HEADING, theme.GOLD)
        layer.label(
            self._last_result(view),
            (room.right, room.y + 10),
            theme.STRONG,
            align="right",
            width=600,
        )
        self._clue_table(layer, room._replace(y=room.y + 34, height=room.height - 34))
        room = _COACH.inset(16)
        if self._shared and not view["over"]:
            room = room._replace(width=room.width - _PEEK.width - 10)
            self._peek_button(layer)
        build_coach(layer, room, rule_set, view, self.hint, self._charted)

    def _clue_table(self, layer: Layer, area: Area) -> None:
        names = [self._name(seat) for seat in SEATS]
        build_clues(layer, area, self.match.game.rules.rule_set, self.view, names)

    def _status(self, view: Json) -> str:
        if view["over"]:
            return self._verdict()[0]
        if self.match.game.computer_to_move:
            return self.texts("board.thinking")
        role = "leads" if view["turn"] == view["leader"] else "follows"
        if self._shared:
            return self.texts(f"blackwhite.turn.{role}", name=self._name(view["turn"]))
        return self.texts(f"blackwhite.your_turn.{role}")

    def _last_result(self, view: Json) -> str:
        if not view["results"]:
            return ""
        number, winner = len(view["results"]), view["results"][-1]
        if winner is None:
            return self.texts("blackwhite.tied", round=number)
        return self.texts("blackwhite.taken", round=number, name=self._name(winner))

    def _peek_button(self, layer: Layer) -> None:
        tip = [Line(self.texts("keys.blackwhite.peek"))]
        peek = Behaviour("peek", self._toggle_peek, self.hindrance, tip.copy, "blackwhite.peek")
        text = self.texts("blackwhite.hide" if self._peeking else "blackwhite.peek")
        layer.button(_PEEK, peek, text, icon("board_eye"))

    def _toggle_peek(self) -> None:
        self._peeking = not self._peeking

    def show_hint(self, command: str) -> None:
        super().show_hint(command)
        self.control.text, self.control.suggested = command.split()[1], True

    # Moves

    def lay_pieces(self, events: Sequence[object]) -> None:
        bidders = [event.seat for event in events if isinstance(event, BidMade)]
        for seat in SEATS:
            lay_seat(self.scene, self.match.game, seat, just_bid=seat in bidders)

    def show_events(self, events: Sequence[object]) -> None:
        self._peeking, self.control.text = False, ""
        super().show_events(events)

    def announce(self, events: Sequence[object]) -> None:
        audio, game = self.host.audio, self.match.game
        for event in events:
            if isinstance(event, BidMade):
                audio.event("board/bid")
            elif isinstance(event, RoundEnded):
                lost = not self._shared and event.winner == COMPUTER_SEAT
                audio.event(
                    "board/" + ("round_lost" if lost else "round_won" if event.winner else "tie")
                )
                if event.round == game.rules.rule_set.rounds and not game.over:
                    points = game.rules.rule_set.extra_points
                    self.host.notifier.show(
                        self.texts("blackwhite.extra", points=points), theme.GOLD
                    )
        if events and not self.hindrance():
            audio.event("board/your_turn")

    # Dialogs

    def update(self, seconds: float) -> None:
        super().update(seconds)
        seen = self.still_for >= PAUSE_SECONDS or not self.match.history
        if self._awaits_hand_over and seen and not (self.dialogs or self.host.replaying):
            self.host.audio.event("board/your_turn")
            self.dialogs.open(HandOver(self.dialogs, self._hand_over, self.back))

    def _hand_over(self) -> Card:
        def take_over() -> None:
            self._handed_over_at = len(self.match.history)
            self.dialogs.close()

        title = self.texts("blackwhite.hand_over.title", name=self._name(self.match.game.turn or 1))
        subtitle = self._last_result(self.view) if self.view["leader"] == self.view["turn"] else ""
        subtitle = subtitle or self.texts("blackwhite.hand_over.note")
        choices = [self.choice("ready", "check", take_over), self.choice("menu", "menu", self.back)]
        return Card(title, subtitle, self._clues_in_well, choices, size=(920, 430))

    def _clues_in_well(self, layer: Layer, well: Area) -> None:
        self._clue_table(layer, well.inset(12))

    def _verdict(self) -> tuple[str, theme.Colour]:
        winner = self.view["winner"]
        return self.verdict(self._name(winner) if winner else None, not self._shared)

    def result(self) -> Card:
        (title, colour), (first, second) = self._verdict(), self.view["wins"]
        subtitle = self.texts("blackwhite.result", first=first, second=second)
        choices = self.ways_on()
        choices.insert(-1, self.share_choice())  # only now that the bids are no secret
        return Card(title, subtitle, self._clues_in_well, choices, colour, (920, 430))
