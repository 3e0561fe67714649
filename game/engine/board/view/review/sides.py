"""A card for each side of a review, with its accuracy and the mistakes that mattered."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from game.engine.board.review.review import MoveReview
from game.engine.board.review.study import Study
from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import Behaviour, Layer, Line, theme
from game.engine.gui.layout import FILL, column, grid, row
from game.engine.text import Texts

_ROWS = 3


@dataclass
class SideCards:
    study: Study
    texts: Texts
    pictures: Sequence[str | None]
    go_to: Callable[[int], None]

    def build(self, layer: Layer, area: Area) -> None:
        for side, card in enumerate(area.columns(len(self.pictures), 8)):
            layer.box(card, theme.WELL)
            heading, body = column(card.padded(6, 4, 6, 6), 48, FILL, gap=4)
            self._heading(layer, heading, side)
            layer.section(partial(self._state, side), partial(self._list, area=body, side=side))

    def _heading(self, layer: Layer, area: Area, side: int) -> None:
        review, texts, picture = self.study.review, self.texts, self.pictures[side]
        known: tuple[int, float | None] = 0, None

        def figure() -> str:
            nonlocal known
            if known[0] != review.done:  # a long game has too many moves to add up in each frame
                known = review.done, review.accuracy(side)
            return "-" if known[1] is None else f"{known[1]:.0f}%"

        def colour() -> theme.Colour:
            return theme.GOLD if review.is_done else theme.MUTED

        face, words, number = row(area.padded(4, 0, 4), 34 if picture else 0, FILL, 76)
        if picture:
            layer.picture(picture, (face.x + 14, face.centre[1]), 28)
        name, caption = column(words.padded(top=4), 22, 18)
        layer.text(name, review.reviewer.side_names(review.rules, texts)[side], theme.STRONG)
        layer.text(caption, texts("review.accuracy"), theme.SMALL, theme.MUTED)
        layer.text(number, figure, theme.SUBTITLE, colour, "right")
        layer.hotspot(area, partial(self._tally, side))

    def _tally(self, side: int) -> list[Line]:
        verdicts = sorted(self.study.review.verdicts(side), key=lambda each: -each.accuracy)
        grades = {each.grade_id: each.grade for each in verdicts}
        counts = Counter(each.grade_id for each in verdicts)
        return [Line(self.texts("review.accuracy_tip"))] + [
            Line(f"{self.texts.name(grade.name)}: {counts[name]}", theme.colour(grade.colour))
            for name, grade in grades.items()
        ]

    def _state(self, side: int) -> object:
        study = self.study
        listed = [(m.ply, study.hides(m), m.ply in study.solved) for m in self._listed(side)]
        return listed, study.review.is_done

    def _listed(self, side: int) -> list[MoveReview]:
        return [each for each in self.study.review.worst(side) if not self.study.conceals(each.ply)]

    def _list(self, layer: Layer, area: Area, side: int) -> None:
        review, columns = self.study.review, 3 - len(self.pictures)
        cells = grid(area, columns, (area.height + 4) / _ROWS - 4, row_gap=4)
        for mistake, cell in zip(self._listed(side)[: columns * _ROWS], cells, strict=False):
            self._mistake(layer, cell, mistake)
        if review.is_done and not review.worst(side):
            layer.text(area, self.texts("review.flawless"), colour=theme.GOOD, align="center")

    def _mistake(self, layer: Layer, area: Area, mistake: MoveReview) -> None:
        study, texts, number = self.study, self.texts, mistake.ply + 1
        reviewer, grade = study.review.reviewer, mistake.verdict.grade
        behaviour = Behaviour(f"mistake {number}", partial(self.go_to, mistake.ply))

        def style() -> theme.ButtonStyle:
            return theme.CARD_CHOSEN if study.ply == mistake.ply else theme.PLAIN

        layer.button(area, behaviour, style=style)
        inside, colour = area.padded(8, 0, 8, 2), theme.colour(grade.colour)
        name = texts("review.listed", number=number, move=reviewer.move_name(mistake.move, texts))
        played = layer.text(inside._replace(width=inside.width * 0.46), name, theme.STRONG)
        cost = reviewer.loss_text(mistake.verdict, texts)
        loss = layer.text(row(inside, FILL, 52)[1], cost, theme.STRONG, colour, "right")
        between = inside.padded(played.width + 6, 0, loss.width + 6)
        if mistake.ply in study.solved:
            layer.picture(icon("check"), between.centre, 20)
        elif study.hides(mistake):
            layer.text(between, texts.name(grade.name), theme.SMALL, colour, "center")
        else:
            better = texts("review.better", move=reviewer.move_name(mistake.analysis.best, texts))
            layer.text(between, better, theme.SMALL, align="center")
