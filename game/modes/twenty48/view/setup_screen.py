"""Choosing a board, and how to play."""

from functools import partial

from game.engine.board.view.controls import Cells
from game.engine.board.view.scene import art
from game.engine.board.view.setup import Answer, Question, SetupScreen
from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import theme
from game.engine.gui.help import HelpPage, plain_page, topics_of
from game.engine.gui.layer import Layer
from game.engine.input.inputs import Inputs
from game.engine.text import Texts
from game.modes.twenty48.mode import MODE
from game.modes.twenty48.rules import GAME_ID, Twenty48Rules
from game.modes.twenty48.schema import Board
from game.modes.twenty48.view.rules_facts import facts


def _tiles(*values: int) -> list[str]:
    return [art(f"tile_{value}") for value in values]


_TOPICS = {
    "slide": [icon("back"), *_tiles(8, 2, 4)],
    "merge": [*_tiles(8, 8), icon("play"), *_tiles(16)],
    "spawn": [icon("odds"), icon("play"), *_tiles(2, 4)],
    "win": [*_tiles(2048), icon("play"), icon("star")],
    "end": _tiles(2, 16, 4, 8),
    "help": [icon("board_undo"), icon("board_redo"), icon("board_hint")],
}


def how_to_play(rules: Twenty48Rules, texts: Texts, inputs: Inputs) -> HelpPage:
    return plain_page(topics_of(texts, GAME_ID, _TOPICS, facts(rules, texts)), inputs, GAME_ID)


def record_name(board_id: str) -> str:
    return f"best/{board_id}"


class Twenty48Setup(SetupScreen):
    mode = MODE
    rules: Twenty48Rules

    def questions(self) -> list[Question]:
        answers: dict[str | None, Answer] = {}
        for board_id, board in sorted(self.rules.boards.items(), key=lambda item: item[1].size):
            best = self.host.records.best(GAME_ID, record_name(board_id))
            note = self.texts("2048.setup.note", target=board.target)
            figure = partial(self._figure, board, best)
            answers[board_id] = Answer(self.texts.name(board.name), note, figure=figure)
        return [Question("board_id", self.texts("2048.setup.board"), answers)]

    def _figure(self, board: Board, best: int, layer: Layer, area: Area) -> None:
        x, width = area.centre[0], area.width - 16
        cells = Cells(
            area._replace(height=area.height - 64).centred(width - 16, width - 16), board.size
        )
        for cell in range(board.size**2):
            layer.picture(art("tile"), cells.centre(cell), cells.pitch * 0.92).color = theme.PAPER
        name, record = self.texts.name(board.name), self.texts("2048.setup.best", best=best)
        layer.label(name, (x, area.bottom - 54), theme.HEADING, align="center", width=width)
        layer.label(record, (x, area.bottom - 26), theme.BODY, align="center", width=width)
