"""Tools for developers; none of them ships with the game."""
