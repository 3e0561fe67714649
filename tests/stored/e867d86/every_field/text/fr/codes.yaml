share: Share code
about: Whoever enters this code in the launcher starts this game from its beginning, with the same options and the same luck.
copy: Copy the code
copied: "Copied {code}"
enter: Enter a code
hint: Type or paste the code that you were given. Capitals and dashes don't matter.
paste: Paste
play: Play
found: "{game} · seed {seed}"
other_rules: The code was made with another version of the rules, so the game may go differently.
other_data: The code was made with other mods or other numbers, so the game may go differently.
refusal:
  mistyped: This is not a whole code. Check it for a wrong, missing or swapped symbol.
  newer: This code is from a newer Madang, or is mistyped. Check it, and update the game.
  lacking: "This code needs a mod or a release that isn't here: {cause}"
  own_map: A code can't carry a map file. Send the map with the seed.
  secret: The code would give the computer's bids away. It is shown when the game is over.
