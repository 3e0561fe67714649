"""Puts any ability or buff into words, from its rules. The texts are in `ability.yaml`."""
