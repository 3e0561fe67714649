"""The balance lab: plays many seeded games of any mode, and reports what happened."""
