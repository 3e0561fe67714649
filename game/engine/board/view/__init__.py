"""What the table games share on screen: input, animation, the AI worker and dialogs."""
