# yaml-language-server: $schema=schemas/recipes.schema.json
frost_archer:
  result: frost_archer
  ingredients: [archer, archer, snow_child]
