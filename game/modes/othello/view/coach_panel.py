"""The coach's part of the game screen: values on the legal moves, and the way to the review."""

from collections.abc import Callable
from functools import partial

from game.engine.board.view.screen import BoardScreen
from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import theme
from game.engine.gui.card import Card, CardDialog
from game.engine.gui.layer import Layer
from game.engine.gui.menu import Choice
from game.engine.gui.widgets import Behaviour, Line
from game.engine.sim.match import Match
from game.modes.othello.coach import Rating
from game.modes.othello.mode import MODE
from game.modes.othello.rules import Othello
from game.modes.othello.schema import COACH
from game.modes.othello.view.analyst import Analyst
from game.modes.othello.view.review_screen import ReviewScreen


class CoachPanel:
    """It is off as each game begins, since a game that it helps in is not counted."""

    def __init__(self, screen: BoardScreen, match: Match[Othello]) -> None:
        self._screen, self._match, self._texts = screen, match, screen.texts
        self._analyst = Analyst(match.game.rules.othello_levels[COACH])
        self._is_on = False

    @property
    def _advises(self) -> bool:
        return self._is_on and not self._match.game.computer_to_move and not self._match.game.over

    @property
    def rating(self) -> Rating | None:
        """The one to show now."""
        return self._analyst.ratings.get(self._match.game.position) if self._advises else None

    def update(self) -> None:
        self._analyst.work_on([self._match.game.position] if self._advises else [])

    def rest(self) -> None:
        self._analyst.rest()

    def build(self, layer: Layer, area: Area) -> None:
        def style() -> theme.ButtonStyle:
            return theme.CHOSEN if self._is_on else theme.PLAIN

        texts, at = self._texts, (area.centre[0], area.y + 14)
        layer.label(self._caption, at, theme.SMALL, theme.MUTED, "center", area.width)
        left, right = area._replace(y=area.bottom - 48, height=48).columns(2)
        tip = [Line(texts("othello.coach.tip"))]
        toggle = Behaviour("coach", self._toggle, tip=tip.copy, key="othello.coach")
        layer.button(left, toggle, texts("othello.coach.button"), icon("board_coach"), style)
        review = self.review_choice()
        layer.button(right, review.behaviour, review.text, icon(review.icon))

    def review_choice(self) -> Choice:
        def refusal() -> str | None:
            return None if self._match.moves else self._texts("othello.review.nothing")

        tip = [Line(self._texts("othello.review.tip"))]
        action = partial(self._with_consent, self._review)
        behaviour = Behaviour("review", action, refusal, tip.copy, "othello.review")
        return Choice(self._texts("othello.review.button"), "board_review", behaviour)

    def _caption(self) -> str:
        if not (rating := self.rating):
            return self._texts("othello.coach.working") if self._advises else ""
        basis = self._texts("othello.exact" if rating.exact else "othello.estimated")
        return self._texts("othello.coach.values", basis=basis)

    def _toggle(self) -> None:
        self._with_consent(self._flip)

    def _flip(self) -> None:
        self._is_on = not self._is_on

    def _review(self) -> None:
        self._screen.dialogs.clear()
        self._screen.host.notifier.hide()
        self._screen.host.show_view(ReviewScreen(self._screen, self._match, self._analyst))

    def _with_consent(self, action: Callable[[], None]) -> None:
        """Asks first, if the action would take the game out of the player's record."""
        match, screen, texts = self._match, self._screen, self._texts
        if match.game.over or not match.counts or not MODE.summary.record_name(match):
            action()
            return

        def agree() -> None:
            match.counts = False
            screen.dialogs.close()
            action()

        def explain(layer: Layer, well: Area) -> None:
            layer.picture(icon("board_coach"), (well.x + 62, well.centre[1]), 76)
            at, width = (well.x + 124, well.y + 30), well.width - 144
            layer.label(texts("othello.coach.explanation"), at, width=width, wrap=True)

        def card() -> Card:
            agreed = Choice(texts("othello.coach.agree"), "board_coach", Behaviour("agree", agree))
            choices = [screen.choice("keep", "play", screen.dialogs.close), agreed]
            title, cost = texts("othello.coach.ask"), texts("othello.coach.cost")
            return Card(title, cost, explain, choices, size=(620, 316))

        screen.dialogs.open(CardDialog(screen.dialogs, card))
