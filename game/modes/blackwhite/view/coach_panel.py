"""One seat's secrets: its own points, the range of the rival's, and how master would bid."""

from dataclasses import dataclass

from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import Layer, theme
from game.engine.gui.layout import FILL, column, row
from game.engine.sim.game import Json
from game.engine.text import Texts
from game.modes.blackwhite.book import fitting_book, learned_mix
from game.modes.blackwhite.clues import Clues, read_clues
from game.modes.blackwhite.schema import RuleSet
from game.modes.blackwhite.view.mix_chart import build_mix_chart

_GAP = 10


def _title_and_body(well: Area) -> list[Area]:
    return column(well.padded(left=16, right=16), 40, FILL, gap=4)


def has_chart(rules: RuleSet, view: Json) -> bool:
    opening = Clues(rules.points, rules.rounds, rules.wins, [], None)
    return fitting_book(rules, opening if view["over"] else read_clues(rules, view)) is not None


def build_own_points(layer: Layer, well: Area, texts: Texts, view: Json) -> None:
    layer.box(well, theme.WELL)
    caption, points = column(well, 40, 56)
    layer.text(caption, texts("blackwhite.points"), theme.STRONG, theme.MUTED, "center")
    if view["seat"] is None:
        layer.picture(icon("lock"), points.centre, 48)
    else:
        layer.text(points.inset(6), str(view["points"]), theme.SCORE, align="center")


def build_rival_points(layer: Layer, well: Area, texts: Texts, rules: RuleSet, view: Json) -> None:
    layer.box(well, theme.WELL)
    title, body = _title_and_body(well)
    layer.text(title, texts("blackwhite.coach.title"), theme.STRONG, theme.GOLD)
    words, bar = column(body, 16, 16, gap=18)
    low, high = view["opponent_points"]
    key = f"blackwhite.coach.{'exact' if low == high else 'range'}"
    layer.text(words, texts(key, low=low, high=high), theme.STRONG)
    unit = bar.width / (max(rules.points, high) + 1)
    _, possible = row(bar, low * unit, max(2, (high - low + 1) * unit))
    layer.fill(bar, theme.PLAIN.rest.fill)
    layer.fill(possible, theme.GOLD)


@dataclass
class CoachPanel:
    texts: Texts
    rules: RuleSet
    view: Json
    hinted_bid: int | None
    shows_chart: bool

    def build(self, layer: Layer, room: Area) -> None:
        """For the public view it shows a lock."""
        texts, view = self.texts, self.view
        own, rest = row(room, 130, FILL, gap=_GAP)
        build_own_points(layer, own, texts, view)
        if view["seat"] is None:
            title, body = _title_and_body(rest)
            layer.text(title, texts("blackwhite.coach.title"), theme.STRONG, theme.GOLD)
            layer.box(rest, theme.WELL)
            self._note(layer, body, "refusal.over" if view["over"] else "blackwhite.coach.hidden")
            return
        rival, advice = row(rest, round(0.38 * rest.width), FILL, gap=_GAP)
        build_rival_points(layer, rival, texts, self.rules, view)
        self._advice(layer, advice)

    def _note(self, layer: Layer, area: Area, key: str) -> None:
        layer.text(area, self.texts(key), colour=theme.MUTED, wrap=True)

    def _advice(self, layer: Layer, well: Area) -> None:
        layer.box(well, theme.WELL)
        texts, view, (title, body) = self.texts, self.view, _title_and_body(well)
        left, right = row(title, FILL, 104, gap=6)
        layer.text(left, texts("blackwhite.coach.mix"), theme.STRONG, theme.GOLD)
        if self.hinted_bid is not None:
            text = texts("blackwhite.coach.hint", bid=self.hinted_bid)
            layer.text(right, text, theme.STRONG, theme.GOOD, "right")
        if view["over"]:
            self._note(layer, body, "refusal.over")
        elif not self.shows_chart:
            key = "off" if has_chart(self.rules, view) else "unlearned"
            self._note(layer, body, f"blackwhite.coach.{key}")
        elif view["turn"] != view["seat"]:
            self._note(layer, body, "blackwhite.coach.waiting")
        elif mix := learned_mix(self.rules, view):
            chart = well.padded(16, 30, 16, 5)
            build_mix_chart(layer, chart, texts, mix, self.rules.white_from, self.hinted_bid)
        else:
            self._note(layer, body, "blackwhite.coach.unlearned")
