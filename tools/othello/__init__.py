"""Measures the Othello players."""
