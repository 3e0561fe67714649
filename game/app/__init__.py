"""What makes it Madang: the window, the launcher, autosave, replays and hot reload."""
