hunter:
  result: hunter
  ingredients: [archer, archer, peddler]
