"""Opening mods, and finding the files in them."""
