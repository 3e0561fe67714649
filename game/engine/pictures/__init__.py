"""Picture files, and the frames and clips in them. Nothing here needs a window."""
