# Why a command was refused, in any game.
unknown_command: "There is no command '{word}'; {mend}"
unknown_word: "There is no '{word}' here; {mend}"
usage: "Write it as: {usage}"
over: The game is over.
