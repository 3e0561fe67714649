# Why a command was refused, in any game.
unknown_command: "There is no command '{word}'; {mend}"
unknown_word: "There is no '{word}' here; {mend}"
usage: "Write it as: {usage}"
over: La partie est finie.
nothing_to_undo: There is no move to take back.
nothing_to_redo: There is no move to play again.
no_undo: Moves can't be taken back in this game.
no_transcripts: This game has no transcripts.
