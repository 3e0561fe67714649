"""The defenders, one module a tier."""
