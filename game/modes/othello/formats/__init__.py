"""Games and boards as other Othello programs write them."""
