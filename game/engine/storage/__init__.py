"""The player's own files: saves, replays, records, settings and share codes."""
