"""What a review says about the position on its board."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.engine.board.review.retry import BestLine, Retry
from game.engine.board.review.reviewer import Verdict
from game.engine.board.review.study import Study
from game.engine.graphics.geometry import Area
from game.engine.gui import Behaviour, Layer, Line, theme
from game.engine.gui.layout import FILL, column
from game.engine.text import Texts

_Words = tuple[str, Line, str]
"""A title, a verdict and an explanation."""


@dataclass
class Comment:
    study: Study
    texts: Texts
    step_to: Callable[[int], None]

    def build(self, layer: Layer, area: Area) -> None:
        layer.box(area, theme.WELL)
        top, middle, rest = column(area.padded(14, 8, 14, 8), 30, 24, FILL, gap=3)
        title, verdict = layer.text(top, "", theme.LEAD), layer.text(middle, "", theme.STRONG)
        explanation = layer.text(rest.padded(top=3), "", wrap=True)

        def refresh() -> None:
            heading, line, more = self._words()
            title.show(heading, theme.PAPER)
            verdict.show(line.text, line.colour)
            explanation.show(more, theme.PAPER)

        layer.each_frame(refresh)
        layer.section(self._line_state, partial(self._line_moves, area=rest.padded(top=6)))

    def _name(self, move: str) -> str:
        return self.study.review.reviewer.move_name(move, self.texts)

    def _graded(self, verdict: Verdict, move: str = "") -> Line:
        texts = self.texts
        cost = self.study.review.reviewer.loss_text(verdict, texts) if verdict.loss else ""
        parts = move and self._name(move), texts.name(verdict.grade.name), cost
        return Line(" · ".join(filter(None, parts)), theme.colour(verdict.grade.colour))

    def _words(self) -> _Words:
        study, texts = self.study, self.texts
        if study.retry:
            return self._trying(study.retry)
        if study.line:
            return self._showing(study.line)
        if study.scene.played is None:
            ending = study.review.reviewer.ending(study.scene.game, texts)
            count = texts("review.count", moves=len(study.review.moves))
            return ending, Line(count, theme.MUTED), texts("review.how")
        return self._browsing(study.scene.played)

    def _browsing(self, played: str) -> _Words:
        study, texts, review = self.study, self.texts, self.study.review
        names = review.reviewer.side_names(review.rules, texts)
        key = "review.played" if len(names) > 1 else "review.played_alone"
        name = names[study.scene.side or 0]
        title = texts(key, number=study.ply + 1, name=name, move=self._name(played))
        if not (move := study.move):
            waits = review.awaits(study.scene.game)
            key = "board.thinking" if waits else "review.refusal.no_decision"
            return title, Line(texts(key), theme.MUTED), ""
        forced = Line(texts("review.forced"), theme.MUTED)
        verdict = forced if move.is_forced else self._graded(move.verdict)
        if study.hides(move):
            return title, verdict, texts("review.invitation")
        return title, verdict, review.reviewer.comparison(move.analysis, played, texts)

    def _trying(self, retry: Retry) -> _Words:
        texts, played = self.texts, retry.played
        key = "review.retry.other" if played.verdict.is_good else "review.retry.better"
        title = texts(key, move=self._name(played.move))
        if not retry.tries:
            return title, self._graded(played.verdict, played.move), texts("review.retry.how")
        move, verdict = retry.tries[-1]
        improves = verdict.loss < played.verdict.loss
        reply = "same" if move == played.move else "closer" if improves else "no_better"
        return title, self._graded(verdict, move), texts(f"review.retry.{reply}")

    def _showing(self, line: BestLine) -> _Words:
        study, texts, move = self.study, self.texts, self.study.move
        assert move
        if found := study.found:
            verdict = self._graded(found.verdict, found.move)
            if found.verdict.loss:
                best = texts("review.better", move=self._name(move.analysis.best))
                verdict = Line(f"{verdict.text} · {best}", verdict.colour)
            return texts("review.retry.found"), verdict, ""
        verdict = Line(study.review.reviewer.comparison(move.analysis, line.moves[0], texts))
        return texts("review.line.title", move=self._name(line.moves[0])), verdict, ""

    def _line_state(self) -> object:
        return self.study.line and (self.study.line, len(self.study.line.moves))

    def _line_moves(self, layer: Layer, area: Area) -> None:
        if not (line := self.study.line):
            return
        cells = area.columns(max(4, self.study.review.reviewer.line_length), 4)
        for step, (move, cell) in enumerate(zip(line.moves, cells, strict=False), 1):
            style = theme.chosen_while(partial(self._is_at, step))
            behaviour = Behaviour(f"step {step}", partial(self.step_to, step))
            layer.button(cell, behaviour, self._name(move), style=style)
        if not line.is_complete:
            layer.text(cells[len(line.moves)], "...", colour=theme.MUTED, align="center")

    def _is_at(self, step: int) -> bool:
        return self.study.step == step
