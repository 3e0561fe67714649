"""Draws the units and the enemies.

Figures stand on y=200 around x=100 and face right. They may overrun that box: each is measured
and fitted to its frame afterwards.
"""
