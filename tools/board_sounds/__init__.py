"""The sounds of the table games, played on the instruments of tools/sound."""
