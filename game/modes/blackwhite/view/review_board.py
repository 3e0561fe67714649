"""The board of Black and White 2's review: what the seat that bids knew, and no more."""

from collections.abc import Mapping

from game.engine.board.review.reviewer import Analysis
from game.engine.board.view.controls import NumberEntry
from game.engine.board.view.renderer import art
from game.engine.board.view.review.board import REVIEW_BOARD, BoardParts, ReviewBoard
from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import Layer, theme, tip_of
from game.engine.gui.layout import FILL, column, row
from game.engine.sim.game import Json
from game.modes.blackwhite.mode import MODE
from game.modes.blackwhite.reviewer import bid_of
from game.modes.blackwhite.view.clue_table import build_clue_table
from game.modes.blackwhite.view.coach_panel import build_own_points, build_rival_points
from game.modes.blackwhite.view.keypad import build_keypad
from game.modes.blackwhite.view.mix_chart import axis_end, build_mix_chart

_TITLE, _CLUES, _FACTS, _ADVICE = column(REVIEW_BOARD.inset(14), 34, 182, 104, FILL, gap=10)
_TRIES, _KEYPAD = row(_ADVICE, FILL, 320, gap=10)
_TRIES_SHOWN = 6
_BAR = theme.colour("#8f82c0")


class BlackWhiteReviewBoard(ReviewBoard):
    uses_digits = True
    control: NumberEntry

    def __init__(self, parts: BoardParts) -> None:
        super().__init__(parts)
        self.control = NumberEntry(parts.play, parts.audio, "bid")

    def begin_try(self) -> None:
        self.control.text = ""

    def side_picture(self, side: int) -> str:
        rules = self.parts.rules
        if rules.opponent:
            return icon("board_computer" if side + 1 == rules.computer else "board_player")
        return art("lamp_lit" if side else "lamp_dark")  # black and white would read as bids

    def build(self, layer: Layer) -> None:
        layer.box(REVIEW_BOARD, theme.PANEL)
        layer.section(lambda: self.scene, self._position)
        layer.section(lambda: self.scene.is_trying, self._keypad)

    def _keypad(self, layer: Layer) -> None:
        if self.scene.is_trying:
            build_keypad(layer, _KEYPAD, self.parts.texts, self.control, lambda: None, masked=False)

    def _position(self, layer: Layer) -> None:
        scene, texts, rules = self.scene, self.parts.texts, self.parts.rules
        view = scene.game.view(None if scene.side is None else scene.side + 1)
        names = MODE.reviewer.side_names(rules, texts)
        title, tally = row(_TITLE.padded(4, 0, 4), FILL, 90)
        layer.text(title, self._title(view), theme.HEADING, theme.GOLD)
        layer.text(tally, "{} : {}".format(*view["wins"]), theme.SUBTITLE, align="right")
        build_clue_table(layer, _CLUES, rules.rule_set, view, names)
        if scene.side is None:
            self._note(layer, _FACTS._replace(height=_ADVICE.bottom - _FACTS.y), "method")
            return
        own, rival = row(_FACTS, 130, FILL, gap=10)
        build_own_points(layer, own, texts, view)
        build_rival_points(layer, rival, texts, rules.rule_set, view)
        if scene.is_trying:
            self._tries(layer)
        elif scene.analysis:
            self._charts(layer, scene.analysis)
        else:
            self._note(layer, _ADVICE, "hidden" if scene.verdict else "method")

    def _title(self, view: Json) -> str:
        texts, rules = self.parts.texts, self.parts.rules
        if view["seat"] is None:
            return texts("blackwhite.review.all_bids")
        if rules.opponent and view["seat"] == rules.own_seat:
            return texts("blackwhite.review.you_knew", round=view["round"])
        name = MODE.reviewer.side_names(rules, texts)[view["seat"] - 1]
        return texts("blackwhite.review.knew", round=view["round"], name=name)

    def _note(self, layer: Layer, well: Area, name: str) -> None:
        layer.box(well, theme.WELL)
        picture, words = row(well.centred(well.width - 40, 80), 84, FILL)
        layer.picture(icon("lock" if name == "hidden" else "board_coach"), picture.centre, 52)
        text = self.parts.texts(f"blackwhite.review.{name}")
        layer.text(words.padded(top=22), text, colour=theme.MUTED, wrap=True)

    def _tries(self, layer: Layer) -> None:
        texts = self.parts.texts
        layer.box(_TRIES, theme.WELL)
        title, *lines = column(_TRIES.padded(16, 8, 16, 8), 32, *[FILL] * _TRIES_SHOWN)
        layer.text(title, texts("blackwhite.review.tries"), theme.STRONG, theme.GOLD)
        for line, (move, verdict) in zip(lines, self.scene.tries[-_TRIES_SHOWN:], strict=False):
            bid, grade, cost = row(line, 50, FILL, 60)
            colour = theme.colour(verdict.grade.colour)
            layer.text(bid, str(bid_of(move)), theme.STRONG)
            layer.text(grade, texts.name(verdict.grade.name), theme.STRONG, colour)
            layer.text(cost, MODE.reviewer.loss_text(verdict, texts), theme.STRONG, colour, "right")

    def _charts(self, layer: Layer, analysis: Analysis) -> None:
        if not analysis.detail.by_book:
            self._note(layer, _ADVICE, "unlearned")
            return
        texts, move = self.parts.texts, self.scene.proposed or self.scene.played or analysis.best
        rooms = []
        for well, key in zip(
            column(_ADVICE, FILL, FILL, gap=10),
            ("blackwhite.coach.mix", "blackwhite.review.worths"),
            strict=True,
        ):
            layer.box(well, theme.WELL)
            title = well.padded(16, 4, 16)._replace(height=26)
            layer.text(title, texts(key), theme.STRONG, theme.GOLD)
            rooms.append(well.padded(16, 30, 16, 5))
        white_from, most = self.parts.rules.rule_set.white_from, len(analysis.values) - 1
        build_mix_chart(layer, rooms[0], texts, analysis.detail.mix, white_from, bid_of(move), most)
        self._worths(layer, rooms[1], analysis.values, move)

    def _worths(self, layer: Layer, room: Area, worths: Mapping[str, float], marked: str) -> None:
        """Its bars stand under those of the mix."""
        unit, top = room.width / (axis_end(len(worths) - 1) + 1), max(0.01, *worths.values())
        bars = room.padded(top=16, bottom=4)
        for bid, (move, worth) in enumerate(worths.items()):
            strip = bars._replace(x=bars.x + bid * unit, width=unit)
            height, percent = max(1, bars.height * worth / top), round(100 * worth)
            bar = Area(strip.x + 1, bars.bottom - height, max(2, unit - 2), height)
            layer.fill(bar, theme.GOLD if move == marked else _BAR)
            tip = self.parts.texts("blackwhite.review.worth", bid=bid, percent=percent)
            layer.hotspot(strip, tip_of(tip))
            if move == marked:
                at = max(bar.centre[0], room.x + 8), bars.y - 8
                layer.label(f"{bid}: {percent}%", at, theme.SMALL, theme.GOLD, "center")
