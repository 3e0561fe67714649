"""Redraws the table games' pictures: python -m tools.art.boards"""

from tools.art.boards import cards, furniture, pieces
from tools.art.boards.icons import ICONS
from tools.art.effects.paint import picture as centred_picture
from tools.art.render import save
from tools.art.terrain.svg import at, picture

_ROWS = {"trap": "XOO*", "flipped": "XXXX", "stuck": "OOX"}


def main() -> None:
    small = {name: getattr(pieces, name)() for name in ("tile", "hollow", "dot", "cursor")}
    small |= {"lamp_lit": pieces.lamp(True), "lamp_dark": pieces.lamp(False)}
    small |= {f"tile_{value}": cards.numbered_tile(value) for value in (2, 4, 8, 16, 2048)}
    for colour in ("black", "white"):
        small |= {f"disc_{colour}": pieces.disc(colour), f"token_{colour}": pieces.token(colour)}
    for name, body in small.items():
        save(picture(at(192, 192, body, 3), 384, 384), f"sprites/boards/{name}.png")
    for name, marks in _ROWS.items():
        # A little wider than its cells, or the game would take it for a strip of frames.
        row = picture(at(1, 0, cards.row_of_discs(marks)), 128 * len(marks) + 2, 128)
        save(row, f"sprites/boards/row_{name}.png")
    for name, body in (("othello", furniture.othello_board()), ("tray", furniture.tray())):
        save(picture(at(0, 0, body, 2), 1280, 1280), f"sprites/boards/{name}.png")
    for draw in ICONS:
        save(centred_picture(draw(), 128, 128), f"sprites/icons/board_{draw.__name__}.png")
    for name, body in (
        ("othello", cards.othello_card()),
        ("2048", cards.twenty48_card()),
        ("blackwhite", cards.blackwhite_card()),
    ):
        save(picture(body, 640, 640).convert("RGB"), f"sprites/scenes/{name}.png")


if __name__ == "__main__":
    main()
