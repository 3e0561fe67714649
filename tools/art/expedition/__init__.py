"""The pictures of Defense's expeditions."""
