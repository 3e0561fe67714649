"""Missiles, rays, bursts and tintable overlays."""
