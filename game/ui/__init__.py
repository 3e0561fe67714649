"""The window, the launcher, and the widgets and drawing tools that all games share."""
