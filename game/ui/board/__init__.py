"""What the table games share on screen: input, animation, thinking, and their dialogs."""
