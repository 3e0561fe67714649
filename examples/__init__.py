"""A small game to read first, and mods for Defense."""
