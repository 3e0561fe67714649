"""The records of Othello's one table."""

from game.data.records import Picture, Record, Text


class Disc(Record):
    name: Text
    """Shown on screen."""
    sprite: Picture
    """Its picture."""


SCHEMAS = {"discs": Disc}
DISC_IDS = {"X": "black", "O": "white"}
