"""The coach's part of the game screen: values on the legal moves, and the way to the review."""

from collections.abc import Callable
from functools import partial

from game.engine.board.view.ai_worker import Analyser
from game.engine.board.view.dialogs import choice
from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import Behaviour, Card, CardDialog, Choice, DialogStack, Layer, theme, tip_of
from game.engine.gui.layout import FILL, column, row
from game.engine.sim.match import Match
from game.modes.othello.coach import Rating, rate
from game.modes.othello.mode import MODE
from game.modes.othello.rules import Othello
from game.modes.othello.schema import COACH


class CoachPanel:
    """It is off as each game begins, since a game that it helps in is not counted."""

    def __init__(
        self, match: Match[Othello], dialogs: DialogStack, open_review: Callable[[], None]
    ) -> None:
        self._match, self._dialogs, self._texts = match, dialogs, dialogs.texts
        self._open_review = open_review
        self.analyser = Analyser(partial(rate, match.game.rules.othello_levels[COACH]))
        self._is_on = False

    @property
    def _advises(self) -> bool:
        return self._is_on and not self._match.game.computer_to_move and not self._match.game.over

    @property
    def rating(self) -> Rating | None:
        """The rating to show now."""
        return self.analyser.results.get(self._match.game.position) if self._advises else None

    def update(self) -> None:
        self.analyser.update([self._match.game.position] if self._advises else [])

    def build(self, layer: Layer, area: Area) -> None:
        caption, buttons = column(area, 28, 48, gap=4)
        layer.text(caption, self._caption, theme.SMALL, theme.MUTED, "center")
        left, right = buttons.columns(2)
        text, tip = self._texts("othello.coach.button"), tip_of(self._texts("othello.coach.tip"))
        action = partial(self._with_consent, self._toggle)
        toggle = Behaviour("coach", action, tip=tip, key="othello.coach")
        layer.button(
            left, toggle, text, icon("board_coach"), theme.chosen_while(lambda: self._is_on)
        )
        review = self.review_choice()
        layer.button(right, review.behaviour, review.text, icon(review.icon))

    def review_choice(self) -> Choice:
        def refusal() -> str | None:
            return None if self._match.moves else self._texts("othello.review.nothing")

        tip = tip_of(self._texts("othello.review.tip"))
        action = partial(self._with_consent, self._open_review)
        behaviour = Behaviour("review", action, refusal, tip, "othello.review")
        return Choice(self._texts("othello.review.button"), "board_review", behaviour)

    def _caption(self) -> str:
        if not (rating := self.rating):
            return self._texts("othello.coach.working") if self._advises else ""
        basis = self._texts("othello.exact" if rating.exact else "othello.estimated")
        return self._texts("othello.coach.values", basis=basis)

    def _toggle(self) -> None:
        self._is_on = not self._is_on

    def _with_consent(self, action: Callable[[], None]) -> None:
        """Asks first, if the action would keep the game from counting in the player's results."""
        match, dialogs, texts = self._match, self._dialogs, self._texts
        if match.game.over or not match.counts or not MODE.summary.record_name(match):
            action()
            return

        def agree() -> None:
            match.counts = False
            dialogs.close()
            action()

        def explain(layer: Layer, well: Area) -> None:
            picture, words = row(well, 124, FILL)
            layer.picture(icon("board_coach"), picture.centre, 76)
            words = words.padded(top=30, right=20)
            layer.text(words, texts("othello.coach.explanation"), wrap=True)

        def card() -> Card:
            agreed = Choice(texts("othello.coach.agree"), "board_coach", Behaviour("agree", agree))
            choices = [choice(texts, "keep", "play", dialogs.close), agreed]
            title, cost = texts("othello.coach.ask"), texts("othello.coach.cost")
            return Card(title, cost, explain, choices, size=(620, 316))

        dialogs.open(CardDialog(dialogs, card))
