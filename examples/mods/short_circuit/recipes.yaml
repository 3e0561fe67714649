$clear: true

coil:    {result: coil,    ingredients: [capacitor, capacitor, led]}
fan:     {result: fan,     ingredients: [resistor, resistor, capacitor]}
battery: {result: battery, ingredients: [led, led, resistor]}
valve:   {result: valve,   ingredients: [coil, battery, led]}

processor:
  result: processor
  ingredients: [coil, fan, battery]
  price: 60                     # for each try
  chance: 0.6                   # a failure costs the price, and leaves the units
