# The game's own font, which comes with Arcade.
latin: Liberation Sans
regular_file: ":system:fonts/ttf/Liberation/Liberation_Sans_Regular.ttf"
bold_file: ":system:fonts/ttf/Liberation/Liberation_Sans_Bold.ttf"

# Korean is drawn in the first of these that the system has.
hangul:
  - Malgun Gothic
  - Apple SD Gothic Neo
  - Noto Sans CJK KR
  - Noto Sans KR
  - NanumBarunGothic
  - NanumGothic
