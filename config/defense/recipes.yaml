# Repeat an ingredient to require two of it.

# Rares
hunter:
  result: hunter
  ingredients: [archer, archer, peddler]
cannon:
  result: cannon
  ingredients: [slinger, torchbearer, torchbearer]
shaman:
  result: shaman
  ingredients: [snow_child, snow_child, torchbearer]
smith:
  result: smith
  ingredients: [spearman, spearman, slinger]
drummer:
  result: drummer
  ingredients: [peddler, archer, snow_child]
mason:
  result: mason
  ingredients: [slinger, spearman, peddler]

# Epics
hwacha:
  result: hwacha
  ingredients: [cannon, hunter, archer]
frost_weaver:
  result: frost_weaver
  ingredients: [shaman, mason, snow_child]
monk:
  result: monk
  ingredients: [drummer, mason, slinger]
sword_dancer:
  result: sword_dancer
  ingredients: [smith, hunter, spearman]
sage:
  result: sage
  ingredients: [shaman, smith, peddler]
fire_dancer:
  result: fire_dancer
  ingredients: [drummer, cannon, torchbearer]

# Legendaries
general:
  result: general
  ingredients: [sword_dancer, hwacha, drummer]
haetae:
  result: haetae
  ingredients: [monk, fire_dancer, smith]
thunder_lord:
  result: thunder_lord
  ingredients: [sage, monk, shaman]
turtle_ship:
  result: turtle_ship
  ingredients: [hwacha, frost_weaver, cannon]
moon_rabbit:
  result: moon_rabbit
  ingredients: [frost_weaver, sage, hunter]

# Mythics
azure_dragon:
  result: azure_dragon
  ingredients: [thunder_lord, turtle_ship, sword_dancer]
white_tiger:
  result: white_tiger
  ingredients: [general, haetae, frost_weaver]
phoenix:
  result: phoenix
  ingredients: [moon_rabbit, general, fire_dancer]
