"""The animations that show the events of a battle."""
