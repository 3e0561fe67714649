"""The dialogs that belong to no game."""
