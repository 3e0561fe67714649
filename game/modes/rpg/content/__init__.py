"""The rows of the RPG's tables, their checks, and its maps."""
