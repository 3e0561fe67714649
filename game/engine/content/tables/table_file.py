"""A table's file, and what loading must know of the mod that it comes from."""

from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple


class TableFile(NamedTuple):
    path: Path
    turn: int = 0
    """Its mod's place in the load order."""
    mod: str = ""
    """Its mod's name, which is empty for the game's own files."""
    other_mods: Collection[Path] = ()
    """Replacing a value from one of these files gives a warning."""
    only_texts: bool = False
    """Whether it is in a translation's own folder."""
