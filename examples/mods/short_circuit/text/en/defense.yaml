# A few of the game's own texts, reworded. `madang copy text/en/defense.yaml DIR` has them all.
name: Short Circuit
pitch: Draw parts, solder them together, and debug the board.
shop:
  token_tip: "{draws} plain parts in a row earn a token, which buys the part of your choice. So far: {run}."
notice:
  token: Your bad luck earned a token. Spend it on the part of your choice.
