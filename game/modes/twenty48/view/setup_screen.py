"""Choosing a board, and how to play."""

from game.modes.twenty48.mode import MODE
from game.modes.twenty48.rules import GAME_ID, Twenty48Rules
from game.ui.board.dialogs import rules_page
from game.ui.board.scene import art
from game.ui.board.setup import Answer, Question, SetupScreen
from game.ui.help import Help
from game.ui.screen import Screen
from game.ui.textures import icon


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


def how_to_play(screen: Screen) -> Help:
    return rules_page(screen, GAME_ID, _TOPICS)


def record_name(board_id: str) -> str:
    return f"best/{board_id}"


class Twenty48Setup(SetupScreen):
    mode = MODE
    rules: Twenty48Rules

    def questions(self) -> list[Question]:
        answers: dict[str | None, Answer] = {}
        for board_id, board in sorted(self.rules.boards.items(), key=lambda item: item[1].size):
            best = self.window.progress.best(GAME_ID, record_name(board_id))
            note = self.texts("2048.setup.note", target=board.target, best=best)
            answers[board_id] = Answer(self.texts.name(board.name), note)
        return [Question("board_id", self.texts("2048.setup.board"), answers)]

    def rules_page(self) -> Help:
        return how_to_play(self)
