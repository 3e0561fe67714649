"""Interface and status icons, drawn in the same paint as the effects."""
