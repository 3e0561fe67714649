large: 땅을 끌어 움직이고 휠을 돌려 확대하세요. {key} 키를 누르면 지도 전체가 보입니다.
legend:
  near: "사거리 {range} 안"
  far: "사거리 {range} 안"
  beyond: 닿지 않음
  slot: 자리
  wall: 성벽
  solid: 막힌 타일
project_written: "지도를 만들려면 Tiled에서 이 파일을 여세요: {file}"
not_a_level: "플레이할 맵이 아니라 오토매핑 규칙, 타일셋 또는 템플릿이어서 건너뛰었습니다: {file}"
unplayable: "아직 플레이할 수 없습니다: {file}"
mend: 이 창을 열어 두세요. 파일을 고쳐 저장하면 바로 게임이 시작됩니다.
help:
  title: 맵 고치기
  classes_title: 뜻은 클래스가 정합니다
  classes: 게임은 레이어 이름이 아니라 오브젝트의 클래스를 읽습니다. 디펜스 맵에는 lane과 slots, 그리고 wall이나 순환로가, RPG 맵에는 start가 필요합니다.
  faults_title: 문제 읽기
  faults: 문제마다 파일과 잘못된 곳, 고치는 법이 나옵니다. 터미널에도 함께 나옵니다.
  save_title: Tiled에서 저장하기
  save: 이 창은 열어 두세요. 저장할 때마다 맵을 다시 검사하고, 문제가 없으면 게임을 시작합니다.
