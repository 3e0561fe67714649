"""The screens of puzzles and lessons."""
