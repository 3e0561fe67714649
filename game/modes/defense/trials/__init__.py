"""Short battles on the real rules that tell what a unit is worth. They know no ability by name."""
