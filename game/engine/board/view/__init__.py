"""What the table games share on screen: drawing, input, the AI worker, panels and dialogs."""
