steer:
  fireflies: 걷기
