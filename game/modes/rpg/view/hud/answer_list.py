"""The answers to a dialogue's question, as buttons above the speech box."""

from collections.abc import Callable
from functools import partial

from game.engine.graphics.geometry import Area
from game.engine.gui import Behaviour, Layer, PagedCells, theme, tip_of
from game.engine.gui.layout import FILL, column, row
from game.modes.rpg.content.quest_rows import Choice
from game.modes.rpg.view.controller import Controller

_NUMBER_KEYS = 5
_ROWS, _WIDTH, _HEIGHT, _GAP = 6, 640, 50, 6


def is_answer(button_name: str) -> bool:
    return button_name.startswith(("choose ", "more answers"))


def put_answers(
    layer: Layer,
    below: Area,
    choices: list[Choice],
    controller: Controller,
    on_answer: Callable[[], None],
) -> None:
    def answer(command: str) -> None:
        on_answer()
        controller.send(command)

    def put(part: Layer, cell: Area, entry: tuple[int, Choice]) -> None:
        number, text = entry[0], controller.texts.name(entry[1].text)
        command = f"choose {number}"
        digit, words = row(cell.padded(left=12, right=12, bottom=3), 26, FILL, gap=6)
        part.text(digit, str(number), theme.HEADING, theme.GOLD, "center")
        label = part.text(words, text, theme.PROSE)
        key = f"rpg.target_{number}" if number <= _NUMBER_KEYS else None
        tip = None if label.shown == text else tip_of(text)
        part.button(cell, Behaviour(command, partial(answer, command), tip=tip, key=key))

    rows = min(len(choices), _ROWS)
    height = rows * (_HEIGHT + _GAP) - _GAP
    area = Area(below.right - _WIDTH, below.y - 10 - height, _WIDTH, height)
    cells = column(area, *[_HEIGHT] * rows, gap=_GAP)
    PagedCells("answers", controller.texts, cells).fill(layer, list(enumerate(choices, 1)), put)
