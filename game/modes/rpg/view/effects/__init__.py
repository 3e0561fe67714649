"""What shows the rules' events for a moment."""
