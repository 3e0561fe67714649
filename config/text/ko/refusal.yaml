# {name:이/가} picks the particle that fits the word: game/core/korean.py lists the pairs.
unknown_command: "'{word}' 명령은 없습니다. ({mend})"
unknown_word: "'{word}'에 해당하는 것이 없습니다. ({mend})"
usage: "이렇게 입력하세요: {usage}"
over: 게임이 끝났습니다.
