name: Fireflies
pitch: Catch every firefly before your lantern burns out.
record: "Most light left: {light}"
playing: "Light: {light}"
won: "You caught them all! Light left: {light}"
lost: The lantern has burnt out.
blocked: Something is in the way.
other_map: The map has changed since this game began. It goes on with the hedges that it had.
help:
  walk_title: Walk
  walk: Press a direction, or click where you want to go, to take one step. Each step burns one light, and so does waiting.
  catch_title: Catch
  catch: A firefly is caught when it is in your cell or beside it, and adds to your light.
  win_title: Win
  win: Catch them all before the light is gone. The light that is left is your score.
