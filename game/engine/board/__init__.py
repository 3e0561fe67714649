"""What the table games share."""
