"""The monsters, each drawn as a function of its step in the walk."""
