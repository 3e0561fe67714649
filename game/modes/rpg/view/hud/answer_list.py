"""The answers to a dialogue's question, as buttons above the speech box."""

from collections.abc import Callable
from functools import partial

from game.engine.graphics.geometry import Area
from game.engine.gui import Behaviour, Layer, PagedCells, theme, tip_of
from game.engine.gui.layout import FILL, column, row
from game.modes.rpg.content.quest_rows import Choice
from game.modes.rpg.view.controller import Controller

_NUMBER_KEYS = 5
_ROWS, _HEIGHT, _GAP = 6, 50, 6
_NARROWEST, _WIDEST, _MARGINS = 260, 780, 64


def is_answer(button_name: str) -> bool:
    return button_name.startswith(("choose ", "more answers"))


def _width_for(layer: Layer, texts: list[str]) -> float:
    """No more than they need, since they cover the map."""
    ruler = Layer(layer.canvas)
    longest = max(ruler.label(text, (0, 0), theme.PROSE).width for text in texts)
    ruler.clear()
    return min(_WIDEST, max(_NARROWEST, longest + _MARGINS))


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
    width = _width_for(layer, [controller.texts.name(each.text) for each in choices])
    area = Area(below.right - width, below.y - 10 - height, width, height)
    cells = column(area, *[_HEIGHT] * rows, gap=_GAP)
    PagedCells("answers", controller.texts, cells).fill(layer, list(enumerate(choices, 1)), put)
