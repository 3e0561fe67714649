"""The ability language. docs/abilities.md is its manual.

grammar.py reads a row, compiler.py turns it into closures, and dispatch.py runs those.
"""
