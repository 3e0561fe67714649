# Why a command was refused, in any game.
unknown_command: "There is no command '{word}'; {mend}"
unknown_word: "There is no '{word}' here; {mend}"
usage: "Write it as: {usage}"
over: The game is over.
nothing_to_undo: There is no move to take back.
nothing_to_redo: There is no move to play again.
no_undo: Moves can't be taken back in this game.
no_transcripts: This game has no transcripts.
clipboard_empty: The clipboard holds no text, or far too much to paste.
clipboard_unreadable: The clipboard's text is not Unicode, so it can't be read. Copy only the part that you need.
clipboard_too_long: The clipboard's text is too long. Copy only the part that you need.
