"""What any game can stand on. It knows no game by name."""
