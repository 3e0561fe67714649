"""Keys and gamepads, mapped to named actions."""
