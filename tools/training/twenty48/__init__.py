"""Trains the networks that value a 2048 grid."""
