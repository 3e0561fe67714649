"""The bars and panels around the field."""
