"""Colours, and the few that drawing needs before there is a theme."""

Colour = tuple[int, int, int, int]


def colour(text: str, alpha: int = 255) -> Colour:
    red, green, blue = bytes.fromhex(text.removeprefix("#"))
    return red, green, blue, alpha


WHITE = colour("#ffffff")
NIGHT = colour("#16121f")
INK = colour("#2b2033")
