"""The panels that open over a screen."""
