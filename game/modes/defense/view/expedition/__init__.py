"""The panels and dialogs of an expedition. Its two screens are in `screens`."""
