"""The screens and dialogs that belong to no game."""
