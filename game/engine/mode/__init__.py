"""What a game implements so that the launcher, the command line and the lab can run it."""
