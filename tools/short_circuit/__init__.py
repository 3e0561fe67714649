"""The pictures, map and sounds of examples/mods/short_circuit."""
