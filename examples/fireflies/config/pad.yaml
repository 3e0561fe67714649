# This is added to Madang's own config/pad.yaml, which explains the names.
controls:
  fireflies: {left: [left], right: [right], up: [up], down: [down], wait: [a], again: [x]}
