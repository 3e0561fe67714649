large: 땅을 끌어 움직이고 휠을 돌려 확대하세요. {key} 키를 누르면 지도 전체가 보입니다.
legend:
  near: "사거리 {range} 안"
  far: "사거리 {range} 안"
  beyond: 닿지 않음
  slot: 자리
  wall: 성벽
  solid: 막힌 타일
project_written: "지도를 만들려면 Tiled에서 이 파일을 여세요: {file}"
unplayable: "아직 플레이할 수 없습니다: {file}"
mend: 이 창을 열어 두세요. 파일을 고쳐 저장하면 바로 게임이 시작됩니다.
