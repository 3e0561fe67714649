"""Data files: read with their lines, patched by mods, and checked into rows."""
