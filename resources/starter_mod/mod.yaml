# yaml-language-server: $schema=schemas/mod.schema.json
name: My mod
version: "1.0"
description: Stronger archers, and a Frost Archer to combine them into.
dependencies: []
