# {name:이/가} picks the particle that fits the word: game/engine/korean.py lists the pairs.
unknown_command: "'{word}' 명령은 없습니다. ({mend})"
unknown_word: "'{word}'에 해당하는 것이 없습니다. ({mend})"
usage: "이렇게 입력하세요: {usage}"
over: 게임이 끝났습니다.
nothing_to_undo: 더 무를 것이 없습니다.
nothing_to_redo: 되살릴 것이 없습니다.
no_undo: 이 게임에서는 무르기를 할 수 없습니다.
no_transcripts: 이 게임에는 기보가 없습니다.
clipboard_empty: 클립보드에 글이 없거나, 붙여넣기에는 너무 깁니다.
clipboard_unreadable: 클립보드의 글이 유니코드가 아니어서 읽을 수 없습니다. 필요한 부분만 복사하세요.
clipboard_too_long: 클립보드의 글이 너무 깁니다. 필요한 부분만 복사하세요.
