name: 반딧불이
pitch: 등불이 꺼지기 전에 반딧불이를 모두 잡으세요.
record: "최고 남은 불빛 {light}"
playing: "불빛 {light}"
won: "모두 잡았습니다! 남은 불빛 {light}"
lost: 등불이 꺼졌습니다.
blocked: 길이 막혀 있습니다.
other_map: 이 게임을 시작한 뒤에 맵이 바뀌었습니다. 게임은 원래의 울타리대로 계속됩니다.
help:
  walk_title: 걷기
  walk: 방향을 누르거나 가고 싶은 쪽을 클릭하면 한 걸음 걷습니다. 걷거나 기다릴 때마다 불빛이 하나 줄어듭니다.
  catch_title: 잡기
  catch: 같은 칸이나 바로 옆 칸의 반딧불이는 잡혀서 불빛을 더해 줍니다.
  win_title: 승리
  win: 불빛이 다하기 전에 모두 잡으면 이깁니다. 남은 불빛이 점수입니다.
