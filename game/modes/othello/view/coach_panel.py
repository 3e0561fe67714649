"""The coach's part of the game screen: values on the legal moves, and the way to the review."""

from collections.abc import Callable
from functools import partial

from game.engine.board.view.ai_worker import Analyser
from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import Behaviour, Choice, Layer, theme, tip_of
from game.engine.gui.layout import column
from game.engine.sim.match import Match
from game.engine.text import Texts
from game.modes.othello.coach import Rating, rate
from game.modes.othello.rules import Othello
from game.modes.othello.schema import COACH


class CoachPanel:
    """It is off as each game begins, since a game that it helps in is not counted."""

    def __init__(
        self,
        match: Match[Othello],
        texts: Texts,
        with_help: Callable[[Callable[[], None]], None],
    ) -> None:
        self._match, self._texts, self._with_help = match, texts, with_help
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
        if self._advises and not self._match.assisted:  # switched on at the end, before an undo
            self._is_on = False
            self._with_help(self._toggle)
        self.analyser.update([self._match.game.position] if self._advises else [])

    def build(self, layer: Layer, area: Area, review: Choice) -> None:
        caption, buttons = column(area, 24, 48, gap=4)
        layer.text(caption, self._caption, theme.SMALL, theme.MUTED, "center")
        left, right = buttons.columns(2)
        text, tip = self._texts("othello.coach.button"), tip_of(self._texts("othello.coach.tip"))
        action = partial(self._with_help, self._toggle)
        toggle = Behaviour("coach", action, tip=tip, key="othello.coach")
        layer.button(
            left, toggle, text, icon("board_coach"), theme.chosen_while(lambda: self._is_on)
        )
        layer.button(right, review.behaviour, review.text, icon(review.icon))

    def _caption(self) -> str:
        if not (rating := self.rating):
            return self._texts("othello.coach.working") if self._advises else ""
        basis = self._texts("othello.exact" if rating.exact else "othello.estimated")
        return self._texts("othello.coach.values", basis=basis)

    def _toggle(self) -> None:
        self._is_on = not self._is_on
