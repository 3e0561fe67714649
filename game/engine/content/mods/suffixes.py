"""The kinds of file that the game reads."""

SHEET_SUFFIXES = (".csv", ".tsv")
TABLE_SUFFIXES = (".yaml", ".yml", ".json", *SHEET_SUFFIXES)
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".bmp", ".gif", ".webp", ".tga", ".tif", ".tiff")
"""Those that a map may use. A table takes only PNG."""
_TILED_SUFFIXES = (".tmj", ".tmx", ".tsj", ".tsx", ".tj", ".tx", ".tiled-project", ".xml")
DATA_SUFFIXES = (*TABLE_SUFFIXES, *PICTURE_SUFFIXES, *_TILED_SUFFIXES, ".wav", ".zip")
