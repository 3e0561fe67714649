"""Measures Defense against its targets of balance."""
