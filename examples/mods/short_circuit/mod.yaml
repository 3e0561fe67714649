name: {en: Short Circuit, ko: 쇼트 서킷}
version: "1.0"
description:
  en: A conversion of Defense. Solder parts onto a circuit board, and keep the bugs from filling its memory.
  ko: 디펜스를 통째로 바꿉니다. 회로 기판에 부품을 꽂아, 버그가 메모리를 가득 채우지 못하게 막으세요.
