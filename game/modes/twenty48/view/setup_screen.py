"""Choosing a board, and how to play."""

from functools import partial

from game.engine.board.view.controls import Cells
from game.engine.board.view.renderer import art
from game.engine.board.view.setup import Answer, Question, SetupScreen
from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import Behaviour, Choice, Layer, theme
from game.engine.gui.layout import FILL, column
from game.engine.text import Texts
from game.modes.twenty48.mode import MODE
from game.modes.twenty48.rules import GAME_ID, Twenty48Rules
from game.modes.twenty48.schema import Board
from game.modes.twenty48.scores import best_name
from game.modes.twenty48.view.puzzle_browser import TightSpots
from game.modes.twenty48.view.top_ten import TopTen


def _tiles(*values: int) -> list[str]:
    return [art(f"tile_{value}") for value in values]


_HELP_PICTURES = {
    "slide": [icon("back"), *_tiles(8, 2, 4)],
    "merge": [*_tiles(8, 8), icon("play"), *_tiles(16)],
    "spawn": [icon("odds"), icon("play"), *_tiles(2, 4)],
    "win": [*_tiles(2048), icon("play"), icon("star")],
    "end": _tiles(2, 16, 4, 8),
    "help": [icon("board_undo"), icon("board_redo"), icon("board_hint")],
}


class Twenty48Setup(SetupScreen):
    mode = MODE
    help_pictures = _HELP_PICTURES
    rules: Twenty48Rules

    @staticmethod
    def help_facts(rules: Twenty48Rules, texts: Texts) -> dict[str, object]:
        total = sum(rules.odds.values())
        spawns = ", ".join(f"{tile} ({weight / total:.0%})" for tile, weight in rules.odds.items())
        return {"spawns": spawns, "target": rules.board.target, "board": rules.board.name}

    def questions(self) -> list[Question]:
        answers: dict[str | None, Answer] = {}
        for board_id, board in sorted(self.rules.boards.items(), key=lambda item: item[1].size):
            best = self.host.records.best(GAME_ID, best_name(board_id))
            note = self.texts("2048.setup.note", target=board.target)
            figure = partial(self._figure, board, best)
            answers[board_id] = Answer(self.texts.name(board.name), note, figure=figure)
        return [Question("board_id", self.texts("2048.setup.board"), answers)]

    def side_choices(self) -> list[Choice]:
        return [TightSpots.choice(self.host)]

    def other_choice(self) -> Choice:
        def show() -> None:
            self.dialogs.open(TopTen(self.dialogs, self.rules, self.host.records.of(GAME_ID)))

        return Choice(self.texts("2048.top.button"), "star", Behaviour("top ten", show))

    def _figure(self, board: Board, best: int, layer: Layer, area: Area) -> None:
        preview, words = column(area.padded(left=8, right=8), FILL, 64)
        cells = Cells(preview.centred(preview.width - 16, preview.width - 16), board.size)
        for cell in range(board.size**2):
            layer.picture(art("tile"), cells.centre(cell), cells.pitch * 0.92).color = theme.PAPER
        name, record = column(words, 20, 20, gap=8)
        layer.text(name, self.texts.name(board.name), theme.HEADING, align="center")
        layer.text(record, self.texts("2048.setup.best", best=best), align="center")
