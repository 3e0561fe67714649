"""The sandbox on screen: its palette, its log, and placing things."""
