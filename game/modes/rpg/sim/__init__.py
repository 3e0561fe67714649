"""The rules of the RPG. They use no window, clock or file."""
