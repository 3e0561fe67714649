"""The RPG: a turn-based battle engine, the classic battle on it, and a campaign to walk."""
