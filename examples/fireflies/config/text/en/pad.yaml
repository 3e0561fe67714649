steer:
  fireflies: Walk
