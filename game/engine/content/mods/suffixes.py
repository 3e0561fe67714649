"""The kinds of file that the game reads."""

from game.engine.file_names import SOUND_SUFFIXES as SOUND_SUFFIXES
from game.engine.pictures.formats import READABLE_SUFFIXES

MANIFEST_NAMES = ("mod.yaml", "mod.yml")
SHEET_SUFFIXES = (".csv", ".tsv")
TABLE_SUFFIXES = (".yaml", ".yml", ".json", *SHEET_SUFFIXES)
PICTURE_SUFFIXES = READABLE_SUFFIXES
FONT_SUFFIXES = (".ttf", ".otf", ".ttc")
MAP_SUFFIXES = (".json", ".tmj", ".tmx")
_TILED_SUFFIXES = (*MAP_SUFFIXES, ".tsj", ".tsx", ".tj", ".tx", ".tiled-project", ".xml")
DATA_SUFFIXES = (
    *TABLE_SUFFIXES,
    *PICTURE_SUFFIXES,
    *FONT_SUFFIXES,
    *_TILED_SUFFIXES,
    *SOUND_SUFFIXES,
    ".zip",
)
