standard:
  interest: 0.15
  interest_limit: {multiply: 2}
  repair_price: {start: {add: 20}}
