"""Expeditions: a run of several battles, with relics that carry on from one to the next."""
