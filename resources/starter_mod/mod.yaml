# yaml-language-server: $schema=schemas/mod.schema.json
# Before you share it, give it a name of its own. Mods of the same name replace each other.
name: My mod
author: ""
version: "1.0"
description: Stronger archers, and a Frost Archer to combine them into.
dependencies: []
