# {name:이/가} picks the particle that fits the word: game/engine/korean.py lists the pairs.
unknown_command: "'{word}' 명령은 없습니다. ({mend})"
unknown_word: "'{word}'에 해당하는 것이 없습니다. ({mend})"
usage: "이렇게 입력하세요: {usage}"
over: 게임이 끝났습니다.
nothing_to_undo: 더 무를 것이 없습니다.
nothing_to_redo: 되살릴 것이 없습니다.
no_undo: 이 게임에서는 무르기를 할 수 없습니다.
no_transcripts: 이 게임에는 기보가 없습니다.
