title: 설정
language: 언어 (Language)
volume: 전체 음량
music_volume: 배경 음악
battle_volume: 전투 소리
interface_volume: 조작 소리
full_screen: 전체 화면
scale: 화면 크기 (픽셀)
animation_speed: 애니메이션 속도
reduced_motion: 움직임 줄이기
ask_about_tryouts: 시험 플레이를 바꾸기 전에 묻기
"on": 켬
"off": 끔
fit: 창에 맞춤
size: "{width} × {height}"
languages:
  system: 시스템 설정
  en: English
  ko: 한국어
tips:
  language: 한국어를 쓰려면 시스템에 한글 글꼴이 있어야 합니다.
  volume: 모든 소리의 크기입니다.
  music_volume: 게임마다 흐르는 음악입니다.
  battle_volume: 공격처럼 쉴 새 없이 나는 소리입니다.
  interface_volume: 클릭, 이동, 팡파르 소리입니다.
  full_screen: 화면을 가득 채웁니다.
  scale: 게임을 얼마나 크게 그릴지 정합니다. 창 크기도 따라 바뀝니다.
  animation_speed: 움직이고 사라지는 빠르기입니다. 규칙에는 영향이 없습니다.
  reduced_motion: 흔들림과 번쩍임을 없애고, 말을 곧바로 옮깁니다.
  ask_about_tryouts: 맵을 시험할 때, 저장된 시험 플레이를 바꾸기 전에 물어볼지 정합니다.
no_font: "한글 글꼴이 없어 영어로 표시합니다. Noto Sans CJK나 나눔 글꼴을 설치하세요 (데비안·우분투: apt install fonts-nanum)."
no_font_for: "'{language}' 언어의 글자가 있는 글꼴이 없어 영어로 표시합니다. 그 글자가 있는 글꼴(.ttf, .otf)을 모드 폴더에 넣거나 Noto 글꼴을 설치하세요."
no_letter: "글꼴에 없는 글자는 네모로 보입니다 ({letter}). 그 글자가 있는 글꼴(.ttf, .otf)을 모드 폴더에 넣거나 Noto 글꼴을 설치하세요."
keys: 단축키
keys_hint: 동작을 고른 뒤 새 키를 누르세요. Esc를 누르면 그대로 둡니다.
press_key: 키를 누르세요
reset_keys: 기본 키로 되돌리기
pad: 게임패드
pad_hint: 동작을 고른 뒤 새 버튼을 누르세요. 방향 키나 Esc를 누르면 그대로 둡니다.
press_button: 버튼 누르기
reset_pad: 기본 버튼으로 되돌리기
key_taken: "{key} 키는 이미 쓰고 있습니다: {action}"
