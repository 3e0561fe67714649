fireflies:
  title: Fireflies
  left: Step left
  right: Step right
  up: Step up
  down: Step down
  wait: Wait
  again: New game
