fan_dancer:
  result: fan_dancer
  ingredients: [fan_pupil, fan_pupil, snow_child]
wind_mistress:
  result: wind_mistress
  ingredients: [fan_dancer, fan_dancer, drummer]
