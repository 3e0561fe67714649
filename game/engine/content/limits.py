"""The size limits of a mod. They are far above real use, and docs/modding.md lists them."""

MAX_TABLE_BYTES = 8 * 1024 * 1024
MAX_DEPTH = 40
MAX_ALIASED_VALUES = 200_000
MAX_TABLE_VALUES = 1_000_000
"""Applies to each file, and to each table after every `extends` is expanded."""
MAX_TEXT_LENGTH = 5000
MAX_FORMULA_LENGTH = 300
MAX_FORMULA_DEPTH = 20
MAX_MOD_FILES = 10_000
MAX_UNPACKED_BYTES = 256 * 1024 * 1024
MAX_SOUND_BYTES = 128 * 1024 * 1024
"""Applies to the file, and to what it decodes to."""
MAX_FONT_BYTES = 64 * 1024 * 1024
MAX_PROBLEMS = 200
"""Applies to each file or table. More usually have one cause, and suggesting fixes is slow."""
