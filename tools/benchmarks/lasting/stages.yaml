fields:
  endless_growth: 1.005
