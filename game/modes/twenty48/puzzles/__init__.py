"""2048's tight spots: nearly full boards to escape from."""
