"""The balance lab: plays many seeded games of any mode, and tells what happened."""
