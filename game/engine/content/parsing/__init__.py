"""Reads YAML, JSON and CSV into values that remember their file, line and column."""
