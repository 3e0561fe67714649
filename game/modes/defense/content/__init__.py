"""The rows of Defense's tables, their checks, and its maps."""
