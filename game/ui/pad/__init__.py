"""The gamepad: finding it, reading it, and showing what its controls do."""
