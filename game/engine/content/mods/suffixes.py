"""The kinds of file that the game reads."""

SHEET_SUFFIXES = (".csv", ".tsv")
TABLE_SUFFIXES = (".yaml", ".yml", ".json", *SHEET_SUFFIXES)
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".bmp", ".gif", ".webp", ".tga", ".tif", ".tiff")
"""Those that a map may use. A table takes only PNG."""
FONT_SUFFIXES = (".ttf", ".otf", ".ttc")
MAP_SUFFIXES = (".json", ".tmj", ".tmx")
_TILED_SUFFIXES = (*MAP_SUFFIXES, ".tsj", ".tsx", ".tj", ".tx", ".tiled-project", ".xml")
DATA_SUFFIXES = (
    *TABLE_SUFFIXES,
    *PICTURE_SUFFIXES,
    *FONT_SUFFIXES,
    *_TILED_SUFFIXES,
    ".wav",
    ".zip",
)
