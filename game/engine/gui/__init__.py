"""Screens, dialogs, widgets, layout and the focus."""
