title: 모드
open_folder: 모드 폴더 열기
check_again: 다시 검사
enable: 켜기
disable: 끄기
earlier: 먼저 불러오기
later: 나중에 불러오기
first: 이미 맨 위에 있습니다.
last: 이미 맨 아래에 있습니다.
order: 모드는 위에서부터 차례로 불러옵니다. 같은 값을 바꾸면 아래쪽 모드가 적용됩니다.
state:
  checking: 검사 중…
  enabled: 켜짐
  disabled: 꺼짐
  broken: 오류가 있어 제외됨
  warned: "켜짐. 경고 {count}개"
  given: 명령줄에서 지정됨
  replaced: "제외됨. 대신 쓰는 모드: {mod}"
given: --mod로 지정한 모드는 항상 켜져 있고 마지막에 불러옵니다.
version: "버전 {version}"
author: "만든 이: {author}"
needs: "필요한 모드: {mods}"
needed_by: "이 모드가 필요한 모드: {mods}"
needs_first: "{mod}에 필요한 {needed:을/를} 먼저 불러와야 합니다."
changes: "바꾸는 것: {tables}"
more_errors: "오류가 {count}개 더 있습니다. 모드 화면이나 'madang check'로 볼 수 있습니다."
copied: "파일 {count}개를 복사했습니다. 이미 있는 {kept}개는 그대로 두었습니다."
packed: "만든 파일: {file} (파일 {count}개, {size} kB)"
schemas_written: "{folder}에 편집기용 스키마를 만들었습니다."
no_problems: 문제가 없습니다.
problems: "문제 {count}개"
none: 아직 모드가 없습니다
how: 모드의 zip 파일을 이 창에 끌어다 놓거나 모드 폴더에 넣으세요.
make: 직접 만들려면 '새 모드'를 누르세요.
folder: "모드 폴더: {folder}"
checked: 모드를 다시 검사했습니다.
leaving: 모드 검사가 끝나면 바로 이 화면을 닫습니다.
unsettled: 모드 파일이 계속 바뀌고 있습니다. 검사가 끝날 때까지는 이전 모드를 그대로 씁니다.
manual: 설명서
manual_at: "설명서(영어): {file}"
left_out: "오류가 있어 제외한 모드: {mods}. 이유는 모드 화면에서 볼 수 있습니다."
replaced: "제외한 모드: {mods}. 대신 다른 버전을 불러왔습니다."
created: |-
  {folder}에 예제 모드를 만들었습니다. units.yaml을 고친 다음 실행하세요:
    madang check "{folder}"
    madang play defense --mod "{folder}"
new: 새 모드
new_tip: Tiled 프로젝트가 든 작은 모드를 만들고 그 폴더를 엽니다.
edit: 이 모드의 폴더 열기
pack: 묶기
pack_tip: 모드를 검사하고 나눠 줄 zip 파일을 만듭니다.
refresh: 편집기 파일 갱신
refresh_tip: 편집기와 Tiled에 최신 필드와 직접 만든 id를 알려 주고, Tiled의 F5와 F6이 이 마당을 실행하게 합니다. Tiled를 먼저 닫으세요. 표, 지도, 설정은 그대로 둡니다.
refreshed: 편집기 스키마와 Tiled 프로젝트를 갱신했습니다.
outdated: 편집기 파일이 다른 마당에서 만든 것입니다. 편집하기 전에 '편집기 파일 갱신'을 누르세요.
unnamed: 나눠 주기 전에 mod.yaml에서 이름을 지어 주세요. 이름이 같은 모드는 서로를 대신합니다.
fix_first: 오류를 먼저 고치세요.
busy: 작업 중…
made: "모드를 만들었습니다: {folder}. units.yaml부터 고쳐 보세요."
packed_to: "묶었습니다: {file}"
installed: "설치했습니다: {mods}"
not_a_mod: "설치하지 않았습니다: {file}. 모드가 맞다면 mod.yaml을 추가하거나 모드 폴더에 직접 넣으세요."
not_droppable: "{file} 파일은 열 수 없습니다. 모드의 zip, Tiled 지도, 저장한 게임, 오델로 기보를 놓으세요."
help:
  install_title: 모드 설치하기
  install: 모드는 유닛, 스테이지, 괴물, 글을 바꾸는 폴더나 zip 파일입니다. 이 창에 끌어다 놓거나, 모드 폴더에 넣은 뒤 다시 검사하세요.
  order_title: 켜고 순서 정하기
  order: 원하는 모드를 켜세요. 둘이 같은 값을 바꾸면 아래쪽이 이깁니다. 잘못된 모드는 빼고, 파일과 줄을 알려 줍니다.
  make_title: 직접 만들기
  make: "'새 모드'가 바로 돌아가는 모드를 만들어 줍니다. 게임 중에 파일을 저장하면 곧바로 반영됩니다. '묶기'는 나눠 줄 zip 파일을 만듭니다."
