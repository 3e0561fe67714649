"""The map with its characters, and the fighters of a battle."""
