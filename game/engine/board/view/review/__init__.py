"""The review on screen. A game supplies a `ReviewBoard`, and its `BoardScreen` names that."""
