"""The rules of Defense. They use no window, clock or file."""
