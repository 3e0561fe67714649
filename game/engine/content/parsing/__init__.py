"""YAML, JSON and CSV, read into values that remember their file, line and column."""
