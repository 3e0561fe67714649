"""Data tables: read with their lines, patched by mods, and checked into records."""
