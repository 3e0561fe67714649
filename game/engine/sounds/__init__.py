"""Sound files, with no device. The game and `madang check` share this, so they always agree."""
