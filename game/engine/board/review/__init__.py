"""Review and retry for any table game, without a window. Start with `reviewer.py`."""
