"""Textures, sprites, cameras and tile maps."""
